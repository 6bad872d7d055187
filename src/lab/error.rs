//! Why a command gave no answer, and how that ends the process.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;

use super::output::styled;
use crate::terminal::plain_lines;

#[derive(Debug)]
pub(super) enum Error {
    Usage(clap::Error),
    Input(String),
    Output(io::Error),
}

impl Error {
    /// A mistake in what the user asked, which exits with 2.
    pub fn input(message: impl Into<String>) -> Self {
        Self::Input(message.into())
    }

    pub fn report(self, errors: &mut dyn Write) -> ExitCode {
        let (code, message) = match self {
            // The reader has all that it wants, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, format!("cannot write the answer: {error}")),
            Self::Input(message) => (2, message),
            Self::Usage(mistake) => (2, mistake.to_string().trim_start_matches("error: ").to_owned()),
        };
        let label = styled(AnsiColor::Red.on_default().bold(), "error:");
        // A failure to report has nowhere to be reported.
        let _ = writeln!(errors, "{label} {}", plain_lines(message.trim_end()));
        ExitCode::from(code)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
