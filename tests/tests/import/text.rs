//! A cell's text stays text, and each name gives a key of its own.

use crate::import::{HEADER, import, quoted};

#[deny(warnings)]
#[rustfmt::skip]
#[path = "awkward.rs"]
mod awkward;

const NAMES: &[&str] = &[
    "5LP",
    "type",
    "move",
    "none",
    "name",
    "Self",
    "_",
    "???",
    "Jab",
    "jab",
    "Jab v2",
    "1+2",
    "1, 2",
    "5[B]",
    "5B",
    "波動拳",
    "Удар",
    "É",
    "🔥",
    "say \"hi\" \\",
    "*/ /*",
    "two\nlines",
    "```\npanic!()\n```",
    "\u{202e}evil\u{1b}[2J",
    "{0} #[x]",
];

/// Each name is a move's name and notes, and stands in a row that is left as a comment.
fn sheet() -> String {
    let mut sheet = format!("Fighter,{HEADER},Guard,Notes\n");
    for name in NAMES {
        sheet += &quoted(&[&["2B", name, "4", "3", "8", "-1", "5", name, name]]);
    }
    for name in ["Game", "roster", "Self", "2b!", "春麗", "a\n\"*/\u{202e}"] {
        sheet += &quoted(&[&[name, "Jab", "4", "3", "8", "-1", "5"], &[name, name, "", "4"], &["", name]]);
    }
    sheet
}

/// `awkward.rs` is that sheet's module, so the compiler sees it too.
#[test]
fn awkward_text_compiles_without_a_warning() {
    assert_eq!(import(sheet()).module, include_str!("awkward.rs"));
    let fighters: Vec<_> = awkward::ROSTER.iter().map(|fighter| fighter.name()).collect();
    assert_eq!(fighters, ["2B", "Game", "roster", "Self", "2b!", "春麗", "a\n\"*/\u{202e}"]);

    let moves = || awkward::FIGHTER_2B.moves();
    assert!(moves().map(|it| it.name()).eq(NAMES.iter().copied()));
    for mv in moves().filter(|it| it.name() != "none") {
        assert_eq!(mv.notes().lines().next(), Some(mv.name().replace('\n', " ").as_str()));
    }
}

#[test]
fn the_summary_cannot_command_a_terminal() {
    let imported = import(format!("Fighter,{HEADER},\u{1b}[2J\nA,Jab,4,3,8,-1,5\n\u{9b}2J\u{202e},Kick,,4"));
    assert!(!imported.summary.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{:?}", imported.summary);
    assert!(imported.summary.contains("2J\u{fffd}` is left as comments: no row of it is a move"));
}

#[test]
fn a_long_name_gives_a_short_key() {
    let name = "Very long ".repeat(100) + "name";
    let imported = import(format!("{HEADER}\n{name},4,3,8,-1,5\n{name}s,4,3,8,-1,5"));
    assert!(imported.fighter().moves().map(|it| it.key().len()).eq([48, 51]));
    assert_eq!(imported.fighter().moves().next().unwrap().name(), name);
}
