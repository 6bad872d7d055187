//! Each compile error, as the user sees it. After a deliberate change, `TRYBUILD=overwrite` rewrites the snapshots.

use std::fs;

use framedata::Tag;

#[test]
fn mistakes_give_their_errors() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("ui/fighter/*.rs");
    cases.compile_fail("ui/rules/*.rs");
    cases.compile_fail("ui/squad/*.rs");
}

fn snapshots() -> String {
    let files = ["ui/fighter", "ui/rules"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let snapshots = paths.filter(|path| path.extension().is_some_and(|extension| extension == "stderr"));
    snapshots.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_tag_has_a_snapshot_and_a_section_in_the_manual() {
    let (snapshots, manual) = (snapshots(), include_str!("../../../docs/checks.md"));
    for tag in Tag::ALL {
        assert!(snapshots.contains(&format!("[{tag}]")), "no snapshot of `{tag}`");
        assert!(manual.contains(&format!("### `{tag}`")), "no section on `{tag}`");
    }
}

#[test]
fn every_error_that_the_manual_quotes_is_real() {
    let snapshots = snapshots();
    let quoted = include_str!("../../../docs/checks.md").lines().map(str::trim);
    for line in quoted.filter(|line| ["error: ", "note: ", "help: "].iter().any(|start| line.starts_with(start))) {
        assert!(snapshots.contains(line), "no snapshot has: {line}");
    }
}
