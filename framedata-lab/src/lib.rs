//! A command line that answers a designer's questions about a roster.
//!
//! ```no_run
//! # use std::process::ExitCode;
//! # mod framedata { pub use {framedata_core::*, framedata_lab as lab}; }
//! # const ROSTER: &[framedata::Fighter<framedata::Untyped>] = &[];
//! fn main() -> ExitCode {
//!     framedata::lab::main(ROSTER)
//! }
//! ```
//!
//! It only presents: each answer is a call on [`Fighter`] or [`Move`](framedata_core::Move) that a game can make too.

mod ask;
mod audited;
mod caveats;
mod error;
mod facts;
mod names;
mod output;
mod progress;
mod report;
#[doc(hidden)]
pub mod shared;
#[cfg(feature = "squad")]
mod squad;
mod values;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use self::error::Error;
use self::shared::{FighterCommand, answer, answer_plainly, command_line};
#[cfg(feature = "squad")]
use framedata_core::squad::Squad;
use framedata_core::{Fighter, Untyped};

/// Answers the process's command line about `roster`. For squads, use a [`Lab`].
#[must_use]
pub fn main<R>(roster: &[Fighter<'_, R>]) -> ExitCode {
    Lab::new().fighters(roster).main()
}

/// What the command line answers questions about: fighters, squads or both.
#[derive(Clone, Debug, Default)]
pub struct Lab<'a> {
    pub(crate) fighters: Vec<Fighter<'a, Untyped>>,
    #[cfg(feature = "squad")]
    pub(crate) squads: Vec<Squad<'a>>,
}

impl<'a> Lab<'a> {
    /// A lab with nothing in it yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds fighters.
    #[must_use]
    pub fn fighters<R>(mut self, roster: &[Fighter<'a, R>]) -> Self {
        self.fighters.extend(roster.iter().map(|fighter| fighter.untyped()));
        self
    }

    /// Adds squads.
    #[cfg(feature = "squad")]
    #[must_use]
    pub fn squads(mut self, squads: &[Squad<'a>]) -> Self {
        self.squads.extend(squads);
        self
    }

    /// Answers the process's command line. The exit code is 0 for an answer, 2 for bad input, and 1 for any other failure.
    #[must_use]
    pub fn main(&self) -> ExitCode {
        answer(&mut anstream::stdout().lock(), &mut anstream::stderr(), |out| self.dispatch(std::env::args_os(), out))
    }

    /// Answers `arguments`, which leave out the program's name, without colour: for a test or a game's own console.
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        out: &mut (dyn Write + 'static),
        errors: &mut (dyn Write + 'static),
    ) -> ExitCode {
        answer_plainly(out, errors, |out| self.dispatch(command_line("lab", arguments), out))
    }

    fn dispatch(&self, arguments: impl Iterator<Item = OsString>, out: &mut dyn Write) -> Result<ExitCode, Error> {
        let Arguments { command, default } = Arguments::try_parse_from(arguments)?;
        self.check_names()?;
        match command.unwrap_or_else(|| Command::Fighters(default.into())) {
            Command::Fighters(command) => command.run(self, out),
            #[cfg(feature = "squad")]
            Command::Squad(command) => squad::run(command, self, out),
        }
    }
}

/// Answers questions about this roster's frame data
#[derive(Debug, Parser)]
#[command(args_conflicts_with_subcommands = true, after_help = ask::EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    default: ask::TableOptions,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Fighters(FighterCommand),
    #[cfg(feature = "squad")]
    #[command(flatten)]
    Squad(squad::Command),
}
