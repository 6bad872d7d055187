//! The `framedata` command: the lab's fighter commands, on a roster that is read from its files, and `import`.

mod import;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, value_parser};

use framedata::{LiveRoster, LoadError, OwnedFighter};
use framedata_lab::Lab;
use framedata_lab::shared::{
    EXAMPLES, Error, FighterCommand, TableOptions, answer, answer_plainly, command_line, counted,
};

const ROSTER: &str = "roster";
const FEATURES: &str = "features";
const FEATURES_HELP: &str = "help: `--features a,b` turns features on";
/// The one command that reads no roster.
const IMPORT: &str = "import";

/// Checks a roster's source files, and answers questions about its frame data, without the compiler
#[derive(Debug, Parser)]
#[command(name = "framedata", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    default: TableOptions,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Every error in the roster, as the compiler gives them; exits with 1 if there is one
    Check,
    /// Turn frame-data spreadsheets into a Rust module of fighters
    Import(import::Options),
    #[command(flatten)]
    Fighters(FighterCommand),
}

/// Where the roster is, and how it is read.
struct RosterOptions {
    paths: Vec<PathBuf>,
    features: Vec<String>,
}

/// Answers the process's command line.
#[must_use]
pub fn main() -> ExitCode {
    let (errors, mut aside) = (&mut anstream::stderr(), Vec::new());
    let code = answer(&mut anstream::stdout().lock(), errors, |out| dispatch(std::env::args_os(), out, &mut aside));
    finish(code, &aside, errors)
}

/// As [`Lab::run`].
pub fn run(
    arguments: impl IntoIterator<Item: Into<OsString>>,
    out: &mut (dyn Write + 'static),
    errors: &mut (dyn Write + 'static),
) -> ExitCode {
    let mut aside = Vec::new();
    let code = answer_plainly(out, errors, |out| dispatch(command_line("framedata", arguments), out, &mut aside));
    finish(code, &aside, errors)
}

/// Says what is no part of the answer once that is all written, so that it stands last in a terminal.
fn finish(code: ExitCode, aside: &[u8], errors: &mut dyn Write) -> ExitCode {
    // A failure to report has nowhere to be reported.
    let _ = errors.write_all(aside);
    code
}

fn dispatch(
    arguments: impl Iterator<Item = OsString>,
    out: &mut dyn Write,
    aside: &mut dyn Write,
) -> Result<ExitCode, Error> {
    let (command, RosterOptions { paths, features }) = parse(arguments)?;
    let question = match command {
        Command::Import(options) => return import::run(&options, out, aside).map(|()| ExitCode::SUCCESS),
        Command::Check => None,
        Command::Fighters(question) => Some(question),
    };
    let features: Vec<_> = features.iter().flat_map(|list| list.split([',', ' '])).collect();
    let roster = LiveRoster::open_untyped_with(&paths, &features).map_err(refusal)?;
    for line in roster.left_out() {
        writeln!(aside, "note: {line}")?;
    }
    if roster.left_out().iter().any(|line| needs_a_feature(line)) {
        writeln!(aside, "{FEATURES_HELP}")?;
    }
    let mut fighters: Vec<_> = roster.fighters().iter().map(OwnedFighter::fighter).collect();
    // Files have no order of their own, and an echo must share its parent's.
    fighters.sort_by_cached_key(|fighter| fighter.name().to_lowercase());
    let lab = Lab::new().fighters(&fighters);
    if let Some(question) = question {
        return question.run(&lab, out);
    }
    let moves: usize = fighters.iter().map(|fighter| fighter.move_count()).sum();
    writeln!(out, "No errors in {} with {}", counted(fighters.len(), "fighter"), counted(moves, "move"))?;
    Ok(ExitCode::SUCCESS)
}

fn refusal(error: LoadError) -> Error {
    let report = error.styled();
    match error {
        LoadError::Unreadable { .. } | LoadError::NoFighters => {
            let help = "`--roster` names the roster's files or folders; the default is `src`";
            Error::Reported(2, format!("{report}\nnote: {help}"))
        }
        _ if error.problems().iter().any(|it| needs_a_feature(&it.problem.message)) => {
            Error::Reported(1, format!("{report}\n{FEATURES_HELP}"))
        }
        _ => Error::Reported(1, report),
    }
}

/// Whether a message quotes a condition on a feature.
fn needs_a_feature(message: &str) -> bool {
    message.split_once("#[cfg").is_some_and(|(_, condition)| condition.contains("feature"))
}

fn parse(arguments: impl Iterator<Item = OsString>) -> Result<(Command, RosterOptions), clap::Error> {
    // A global option would not do: its values after the command replace those before it.
    let roster = Arg::new(ROSTER)
        .long(ROSTER)
        .value_name("PATH")
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help("A Rust file, a folder of them, or a crate; can be repeated [default: src]");
    let features = Arg::new(FEATURES)
        .long(FEATURES)
        .value_name("A,B")
        .action(ArgAction::Append)
        .help("Read the code under `#[cfg(feature = ..)]` for these; can be repeated");
    let options = [roster, features];
    let with_roster =
        |command: clap::Command| if command.get_name() == IMPORT { command } else { command.args(&options) };
    let mut parser = Arguments::command().args(&options).mut_subcommands(with_roster);
    let matches = parser.try_get_matches_from_mut(arguments)?;
    if let Some((command, _)) = matches.subcommand()
        && let Some(option) = table_option(&parser, &matches)
    {
        let message = format!("`--{option}` cannot stand before `{command}`; a command's options go after it");
        return Err(parser.error(ErrorKind::ArgumentConflict, message));
    }

    let of_command = matches.subcommand().filter(|&(name, _)| name != IMPORT).map(|(_, matches)| matches);
    let levels = [Some(&matches), of_command].into_iter().flatten();
    let mut paths: Vec<PathBuf> =
        levels.clone().filter_map(|matches| matches.get_many(ROSTER)).flatten().cloned().collect();
    let features = levels.filter_map(|matches| matches.get_many(FEATURES)).flatten().cloned().collect();
    if paths.is_empty() {
        paths.push("src".into());
    }
    let Arguments { command, default } = Arguments::from_arg_matches(&matches)?;
    Ok((command.unwrap_or_else(|| Command::Fighters(default.into())), RosterOptions { paths, features }))
}

/// One of the default command's options, if any was written.
fn table_option<'p>(parser: &'p clap::Command, matches: &ArgMatches) -> Option<&'p str> {
    let is_written =
        |id: &str| ![ROSTER, FEATURES].contains(&id) && matches.value_source(id) == Some(ValueSource::CommandLine);
    let written = matches.ids().filter(|id| is_written(id.as_str()));
    written.filter_map(|id| parser.get_arguments().find(|option| option.get_id() == id)).find_map(Arg::get_long)
}
