//! `load` against the macros, as the real compiler runs them.

use std::collections::BTreeSet;
use std::fs;
use std::process::Output;

use framedata::{Emberline, Rules, load, load_untyped};
use framedata_referee::rounds;
use serde_json::Value;

use crate::cargo::{self, checkout, messages};
use crate::load::mutants::{mutant, valid};
use crate::load::sample::{ASH, BELL};

/// Runs cargo on a program with a module `case_N` for each of `cases`.
fn cargo(arguments: &[&str], cases: &[String], main: &str) -> Output {
    let root = checkout();
    let manifest = format!(
        "package = {{ name = 'cases', edition = '2024' }}
         bin = [{{ name = 'cases', path = 'main.rs' }}]
         dependencies.framedata = {{ path = {root:?}, features = ['load', 'squad'] }}
         workspace = {{}}"
    );
    let modules: String = (0..cases.len()).map(|index| format!("mod case_{index};\n")).collect();
    let mut files =
        vec![("Cargo.toml".into(), manifest), ("main.rs".into(), format!("{modules} fn main() {{ {main} }}"))];
    files.extend(cases.iter().enumerate().map(|(index, case)| (format!("case_{index}.rs"), case.clone())));
    cargo::cargo(arguments, &files)
}

#[test]
fn seeded_blocks_give_the_same_problems_and_the_same_fighters() {
    let with_windows_endings = format!("\u{feff}{}", valid().replace('\n', "\r\n"));
    let cases: Vec<_> = (0..rounds(100)).map(mutant).chain([valid(), with_windows_endings]).collect();
    let (mut loaded, mut sound) = (BTreeSet::new(), Vec::new());
    for (index, case) in cases.iter().enumerate() {
        match load_untyped(case) {
            Ok(_) => sound.push(case.clone()),
            Err(error) => loaded.extend(
                error.problems().iter().map(|it| format!("case_{index}.rs:{}:{} {}", it.line, it.column, it.problem)),
            ),
        }
    }
    assert!(
        (7..50).contains(&(100 * sound.len() / cases.len())) && sound.contains(&valid()),
        "{} are sound",
        sound.len()
    );

    let output = cargo(&["build", "--message-format=json"], &cases, "");
    let describe = |error: Value| {
        let (span, message) = (&error["spans"][0], error["message"].as_str()?);
        Some(format!("{}:{}:{} {message}", span["file_name"].as_str()?, span["line_start"], span["column_start"]))
    };
    let compiled: BTreeSet<_> = messages(&output).filter(|it| it["level"] == "error").filter_map(describe).collect();
    let (only_loaded, only_compiled) = (&loaded - &compiled, &compiled - &loaded);
    assert!(loaded == compiled, "only from `load`: {only_loaded:#?}\nonly from rustc: {only_compiled:#?}");

    let compare = |index| {
        format!(
            "let loaded = framedata::load_untyped(include_str!(\"case_{index}.rs\")).unwrap();
             assert_eq!([loaded[0].fighter(), loaded[1].fighter()], [case_{index}::KITE, case_{index}::HAWK].map(|it| it.untyped()));"
        )
    };
    let run = cargo(&["run"], &sound, &(0..sound.len()).map(compare).collect::<String>());
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
}

#[test]
fn the_cast_loads_as_it_compiles() {
    let loaded = load(&format!("{ASH}{BELL}"), &Emberline::rules()).unwrap();
    let loaded: Vec<_> = loaded.iter().map(|owned| owned.fighter()).collect();
    assert_eq!(loaded, [roster::ASH, roster::CINDER, roster::BELL]);
}

/// Each error's text and place, without the source line, which trybuild numbers in its own way.
fn headings(report: &str) -> BTreeSet<String> {
    let heading = |error: &str| {
        let (message, rest) = error.split_once("-->")?;
        Some(format!("{} at {}", message.trim(), rest.lines().next()?.split_once(':')?.1))
    };
    format!("\n{report}").split("\nerror").filter_map(heading).collect()
}

#[test]
fn each_snapshot_of_a_compile_error_is_what_load_displays() {
    let (game, mut compared) = (fs::read_to_string("ui/game.rs").unwrap(), 0);
    for file in ["ui/fighter", "ui/rules"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        if path.extension().unwrap() == "rs" && !text.contains("macro_rules!") {
            let text = if text.contains("../game.rs") { text + &game } else { text };
            let snapshot = fs::read_to_string(path.with_extension("stderr")).unwrap();
            assert_eq!(headings(&load_untyped(&text).unwrap_err().to_string()), headings(&snapshot), "{path:?}");
            compared += headings(&snapshot).len();
        }
    }
    assert!(compared > 150, "only {compared} errors were compared");
}
