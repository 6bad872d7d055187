//! Why a command gave no answer, and how that ends the process.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::Renderer;
use anstyle::AnsiColor;

use super::output::styled;
use crate::LoadError;
use crate::terminal::plain_lines;

#[derive(Debug)]
pub(super) enum Error {
    Usage(clap::Error),
    Input(String),
    Output(io::Error),
    Roster(LoadError),
}

impl Error {
    /// A mistake in what the user asked, which exits with 2.
    pub fn input(message: impl Into<String>) -> Self {
        Self::Input(message.into())
    }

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
            Self::Roster(error @ (LoadError::Unreadable { .. } | LoadError::NoFighters)) => {
                let help = "`--roster` names the roster's files or folders; the default is `src`";
                (2, format!("{}\nnote: {help}", error.draw(&Renderer::styled())))
            }
            Self::Roster(error) => (1, error.draw(&Renderer::styled())),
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

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Roster(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
