//! `framedata import`, on small sheets of our own.

mod cases;
mod command;
mod export;
mod files;
mod hidden;
mod layout;
mod moves;
mod notations;
mod sequences;
mod text;
mod workbook;

use std::fs;
use std::process::ExitCode;

use framedata::parts::Fact;
use framedata::{Fighter, Move, OwnedFighter, Untyped, load_untyped};

use crate::run::Program::Framedata;
use crate::run::{Outcome, run};

const HEADER: &str = "Move,Startup,Active,Recovery,On block,On hit";

/// What the command gave for sheets that it took.
struct Imported {
    module: String,
    summary: String,
    fighters: Vec<OwnedFighter<Untyped>>,
}

impl Imported {
    fn fighter(&self) -> Fighter<'_, Untyped> {
        self.fighters[0].fighter()
    }

    fn named(&self, name: &str) -> Move<'_, Untyped> {
        let found = self.fighter().moves().find(|it| it.name() == name);
        found.unwrap_or_else(|| panic!("no move `{name}` in\n{}", self.module))
    }

    fn all_frames(&self) -> Vec<String> {
        self.fighter().moves().map(frames).collect()
    }

    /// Of the move with this name, when it is blocked.
    fn punishers(&self, name: &str) -> Vec<&str> {
        self.fighter().punish_options(self.named(name)).map(Move::name).collect()
    }

    /// Each fighter's name, with those of its moves.
    fn cast(&self) -> Vec<String> {
        let names = |fighter: Fighter<'_, Untyped>| fighter.moves().map(Move::name).collect::<Vec<_>>().join(", ");
        self.fighters.iter().map(|it| format!("{}: {}", it.fighter().name(), names(it.fighter()))).collect()
    }
}

/// Imports files with these names and contents. An error is what the command printed.
fn try_files(files: &[(&str, &[u8])], options: &[&str]) -> Result<Imported, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.path().join(name).to_str().unwrap().to_owned()).collect();
    for (path, (_, contents)) in paths.iter().zip(files) {
        fs::write(path, contents).unwrap();
    }
    let arguments = [&["import"], &paths.iter().map(String::as_str).collect::<Vec<_>>()[..], options].concat();
    let Outcome { code, out: module, errors: summary } = run(Framedata, &arguments);
    if code != ExitCode::SUCCESS {
        assert_eq!((code, module.as_str()), (ExitCode::from(2), ""), "{summary}");
        return Err(summary);
    }
    let fighters = load_untyped(&module).unwrap_or_else(|error| panic!("{error}\n{module}"));
    Ok(Imported { module, summary, fighters })
}

fn import_with(sheet: impl AsRef<[u8]>, options: &[&str]) -> Imported {
    try_files(&[("Kite.csv", sheet.as_ref())], options).unwrap_or_else(|error| panic!("{error}"))
}

fn import(sheet: impl AsRef<[u8]>) -> Imported {
    import_with(sheet, &[])
}

fn refusal(sheet: impl AsRef<[u8]>, options: &[&str]) -> String {
    try_files(&[("Kite.csv", sheet.as_ref())], options).map(|imported| imported.module).unwrap_err()
}

/// A CSV text, in which each cell is quoted.
fn quoted(rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| format!("\"{}\"", cell.replace('"', "\"\""));
    rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\n").collect()
}

/// Startup, active frames, recovery and advantages, each with a `?` if it is a placeholder.
fn frames(mv: Move<'_, Untyped>) -> String {
    let on_hit = match mv.on_hit() {
        Some(frames) => (format!("{frames:+}"), Fact::OnHit),
        None => (format!("KD{:+}", mv.knockdown().unwrap()), Fact::Knockdown),
    };
    let values = [
        (mv.startup().to_string(), Fact::Startup),
        (mv.active_text().to_string(), Fact::Active),
        (mv.recovery().to_string(), Fact::Recovery),
        (mv.on_block().map_or("-".into(), |frames| format!("{frames:+}")), Fact::OnBlock),
        on_hit,
    ];
    values.map(|(text, fact)| if mv.is_known(fact) { text } else { text + "?" }).join(" ")
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}
