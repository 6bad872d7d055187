//! Where the module goes, and the manual's example.

use std::fs;
use std::process::ExitCode;

use crate::import::{HEADER, assert_has, import, import_with, refusal};
use crate::run::Program::Framedata;
use crate::run::run;

#[test]
fn no_file_is_overwritten_without_force_and_the_sheet_never() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["Kite.csv", "cast.rs", "page.html"].map(|name| folder.path().join(name));
    let [sheet, module, page] = paths.each_ref().map(|path| path.to_str().unwrap());
    let rows = format!("{HEADER}\nJab,4,3,8,-1,5");
    fs::write(sheet, &rows).unwrap();
    fs::write(module, "mine").unwrap();

    for (options, cause) in
        [(&["-o", module][..], "exists; `--force` replaces it"), (&["--force", "-o", sheet], "is being read")]
    {
        run(Framedata, &[&["import", sheet], options].concat()).assert_refused(cause);
    }
    assert_eq!([module, sheet].map(|path| fs::read_to_string(path).unwrap()), ["mine", &rows]);

    let out = run(Framedata, &["import", sheet, "--output", module, "--force"]).text();
    assert!(out.ends_with("cast.rs`\n1 row read, 1 written, 0 left as comments\n"), "{out}");
    assert_eq!(fs::read_to_string(module).unwrap(), import(&rows).module);
    let in_new_folder = folder.path().join("src/cast.rs");
    assert_eq!(run(Framedata, &["import", sheet, "-o", in_new_folder.to_str().unwrap()]).code, ExitCode::SUCCESS);
    assert_eq!(run(Framedata, &["site", page, "--roster", in_new_folder.to_str().unwrap()]).code, ExitCode::SUCCESS);
}

#[test]
fn the_rules_can_be_named() {
    let sheet = format!("{HEADER}\nJab,4,3,8,-1,5");
    assert_has(&import_with(&sheet, &["--rules", "KITE"]).module, &["pub KITE {", "pub KITE_V2 for KITE {"]);
    assert_has(&refusal(&sheet, &["--rules", "my game"]), &["write a Rust type's name"]);
}

/// The first block of this language after the page's first CSV, or that one.
fn block(page: &'static str, language: &str) -> &'static str {
    let example = &page[page.find("```csv").unwrap()..];
    example.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_manual_shows_what_its_sheet_gives() {
    let page = include_str!("../../../docs/import.md");
    let imported = import(block(page, "csv"));
    assert_eq!(imported.module, block(page, "rust"));
    assert_eq!(imported.summary, block(page, "text").replace("Wrote 1 fighter to `src/cast.rs`\n", ""));
}
