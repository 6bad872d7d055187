//! Reports: a frame-data page, exports, and patch notes.

pub mod body;
mod columns;
mod diff;
pub mod drops;
mod earlier;
pub mod export;
pub mod file;
mod joins;
mod site;
pub mod text;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use self::earlier::Kind;
use self::file::{check_replaceable, is_standard_output, shown, write_to};
use super::{Error, Lab};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Write the frame data as one web page that works offline
    #[command(after_help = "Example:\n  site frames.html --title \"Emberline 1.2\"")]
    Site {
        /// The page to write; `-` is standard output
        #[arg(value_name = "FILE.html")]
        file: PathBuf,
        /// The page's heading
        #[arg(long, default_value = "Frame data")]
        title: String,
        /// Search a large cast as fully as a small one, which may take hours
        #[arg(long)]
        thorough: bool,
        /// Replace the file even if it is not an earlier page
        #[arg(long)]
        force: bool,
    },
    /// Write every move with its solved values as JSON, CSV or Markdown
    #[command(after_help = "Examples:\n  export --output v1.json\n  export --format csv --output moves.csv")]
    Export {
        /// What to write [default: json, or what the output file's extension says]
        #[arg(long, value_enum, ignore_case = true)]
        format: Option<export::Format>,
        /// The file to write, which a failure leaves as it was; `-` is standard output
        #[arg(long, short, value_name = "FILE", default_value = "-")]
        output: PathBuf,
        /// Replace the file even if it is not an earlier export in this format
        #[arg(long)]
        force: bool,
    },
    /// Write patch notes against an earlier export: what changed, and what follows from it
    #[command(after_help = "Examples:\n  diff v1.json --format markdown\n  diff v1.json --check")]
    Diff {
        /// An earlier JSON export
        #[arg(value_name = "OLD.json")]
        old: PathBuf,
        /// What to write
        #[arg(long, value_enum, ignore_case = true, default_value = "text")]
        format: diff::Format,
        /// Exit with 1 if anything changed
        #[arg(long)]
        check: bool,
        /// Leave out infinites, damage and reversals, which can take a large cast a minute
        #[arg(long)]
        no_audit: bool,
    },
}

pub(super) fn run(command: Command, lab: &Lab<'_>, out: &mut dyn Write) -> Result<ExitCode, Error> {
    match command {
        Command::Site { file, title, thorough, force } => {
            if !force {
                check_replaceable(&file, Kind::Page)?;
            }
            write_to(&file, out, |page| site::write(lab, &title, thorough, page))?;
            if !is_standard_output(&file) {
                writeln!(out, "Wrote {}", shown(&file))?;
            }
        }
        Command::Export { format, output, force } => {
            let format = format.unwrap_or_else(|| export::Format::of_file(&output));
            if !force {
                check_replaceable(&output, Kind::Export(format, &lab.fighters))?;
            }
            write_to(&output, out, |file| export::write(format, &lab.fighters, file))?;
        }
        Command::Diff { old, format, check, no_audit } => {
            let patch = export::read(&old)
                .and_then(|old| diff::Patch::new(old, &lab.fighters))
                .map_err(|fault| Error::input(format!("{} {}", shown(&old), fault)))?;
            let written = patch.write(format, !no_audit, out);
            // The verdict stands even if the reader has gone, as `head` does.
            if check && !patch.is_empty() {
                return Ok(ExitCode::FAILURE);
            }
            written?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
