//! Why a command gave no answer, and how that ends the process.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;

use super::output::styled;
use framedata_core::terminal::plain_lines;

/// Why a command gave no answer.
#[derive(Debug)]
pub enum Error {
    /// The arguments do not parse, or ask for help.
    Usage(clap::Error),
    /// A mistake in what was asked.
    Input(String),
    /// The answer could not be written.
    Output(io::Error),
    /// An exit code, and a report that is ready to print.
    Reported(u8, String),
}

impl Error {
    /// A mistake in what the user asked, which exits with 2.
    pub fn input(message: impl Into<String>) -> Self {
        Self::Input(message.into())
    }

    /// Prints it, and gives the exit code.
    pub fn report(self, errors: &mut dyn Write) -> ExitCode {
        let labelled = |message: &str| {
            format!("{} {}", styled(AnsiColor::Red.on_default().bold(), "error:"), plain_lines(message.trim_end()))
        };
        let (code, report) = match self {
            // The reader has all that it wants, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (1, labelled(&format!("cannot write the answer: {error}"))),
            Self::Input(message) => (2, labelled(&message)),
            Self::Usage(mistake) => (2, labelled(mistake.to_string().trim_start_matches("error: "))),
            Self::Reported(code, report) => (code, report),
        };
        // A failure to report has nowhere to be reported.
        let _ = writeln!(errors, "{report}");
        ExitCode::from(code)
    }
}

impl From<clap::Error> for Error {
    fn from(error: clap::Error) -> Self {
        Self::Usage(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
