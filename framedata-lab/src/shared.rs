//! What the `framedata` command shares with a roster's own lab. It is no promise to any other program.

use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

use anstream::StripStream;

pub use crate::ask::{EXAMPLES, TableOptions};
pub use crate::error::Error;
pub use crate::report::export::formulas::unguarded;
pub use crate::report::export::spreadsheet::MECHANICS;
pub use crate::report::file::{is_standard_output, shown, write_to};
pub use crate::report::text::counted;
use crate::{Lab, ask, progress, report};

pub fn command_line(
    program: &str,
    arguments: impl IntoIterator<Item: Into<OsString>>,
) -> impl Iterator<Item = OsString> {
    [program.into()].into_iter().chain(arguments.into_iter().map(Into::into))
}

/// As [`answer`], without colour.
pub fn answer_plainly(
    out: &mut (dyn Write + 'static),
    errors: &mut (dyn Write + 'static),
    command: impl FnOnce(&mut dyn Write) -> Result<ExitCode, Error>,
) -> ExitCode {
    progress::hidden(|| answer(&mut StripStream::new(out), &mut StripStream::new(errors), command))
}

/// Runs a command, and reports its failure. Styles are always written: the streams drop those that are not wanted.
pub fn answer(
    out: &mut dyn Write,
    errors: &mut dyn Write,
    command: impl FnOnce(&mut dyn Write) -> Result<ExitCode, Error>,
) -> ExitCode {
    let mut out = BufWriter::new(out);
    let answered = match command(&mut out) {
        Err(Error::Usage(help)) if !help.use_stderr() => {
            write!(out, "{}", help.render().ansi()).map(|()| ExitCode::SUCCESS).map_err(Error::from)
        }
        answered => answered,
    };
    match (answered, out.flush()) {
        (Err(error), _) => error.report(errors),
        (Ok(ExitCode::SUCCESS), Err(error)) => Error::from(error).report(errors),
        (Ok(code), _) => code,
    }
}

// The commands that the `framedata` binary has too. As a doc comment, this would be their parent's help.
#[derive(Debug, clap::Subcommand)]
pub enum FighterCommand {
    #[command(flatten)]
    Ask(ask::Command),
    #[command(flatten)]
    Report(report::Command),
}

impl FighterCommand {
    pub fn run(self, lab: &Lab<'_>, out: &mut dyn Write) -> Result<ExitCode, Error> {
        match self {
            Self::Ask(command) => ask::run(command, lab, out),
            Self::Report(command) => report::run(command, lab, out),
        }
    }
}

impl From<TableOptions> for FighterCommand {
    fn from(options: TableOptions) -> Self {
        Self::Ask(options.into())
    }
}
