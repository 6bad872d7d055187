//! Which files of a folder are read.

use std::process::Command;

use framedata::{LiveRoster, Rules};

use crate::load::sample::{Folder, MIME_RULES, Mime, mime, names};

/// The fighters of `path` in their order, and the lines about what is left out.
fn read(folder: &Folder, path: &str, features: &[&str]) -> (String, Vec<String>) {
    let roster = folder.open(path, features).unwrap();
    (names(roster.fighters()).concat(), roster.left_out().iter().map(|line| folder.relative(line)).collect())
}

fn refusal(files: &[(&str, &str)]) -> String {
    let folder = Folder::new(files);
    folder.relative(&folder.open("", &[]).unwrap_err().problems()[0].problem.message)
}

#[test]
fn the_files_that_are_read_are_those_that_rustc_reads() {
    let lib = r#"
        macro_rules! fighter { ($($all:tt)*) => {} }
        mod a; pub mod b; mod r#type; mod inline { pub(crate) mod deep { mod e; } }
        #[path = "odd/name.txt"] mod f;
        #[path = "moved"] mod unnamed { mod h; }
        #[cfg_attr(feature = "on", path = "i.rs")] #[cfg_attr(feature = "off", path = "no.rs")] mod choice;
        fn f() { #[path = "j.rs"] mod j; }
        include!("parts/k.rs");"#;
    let a = r#"@A mod m; #[path = "n.rs"] mod n; mod inner { #[path = "o.rs"] mod o; mod p; }
        #[path = "side"] mod x { mod q; } fn f() { mod y { #[path = "r.rs"] mod r; } }"#;
    let reached = [
        ("lib.rs", lib),
        ("a.rs", a),
        ("b/mod.rs", "@B mod c;"),
        ("b/c.rs", "@C"),
        ("type.rs", "@D"),
        ("inline/deep/e.rs", "@E"),
        ("odd/name.txt", "@F mod g;"),
        ("odd/g.rs", "@G"),
        ("moved/h.rs", "@H"),
        ("i.rs", "@I"),
        ("j.rs", "@J"),
        ("parts/k.rs", "@K mod l;"),
        ("parts/l.rs", "@L"),
        ("a/m.rs", "@M"),
        ("n.rs", "@N"),
        ("a/inner/o.rs", "@O"),
        ("a/inner/p.rs", "@P"),
        ("side/q.rs", "@Q"),
        ("y/r.rs", "@R"),
    ];
    let decoys = ["choice.rs", "no.rs", "l.rs", "m.rs", "a/n.rs", "inner/o.rs", "a/side/q.rs", "a/y/r.rs"];
    let folder = Folder::new(&[&reached[..], &decoys.map(|file| (file, "@DECOY compile_error!(\"\");"))].concat());
    let rustc = Command::new("rustc")
        .args([&folder.path("lib.rs"), "--crate-type=lib", "--emit=metadata", "--cfg", r#"feature="on""#, "--out-dir"])
        .arg(folder.path("out"))
        .output()
        .unwrap();
    assert!(rustc.status.success(), "{}", String::from_utf8_lossy(&rustc.stderr));

    let (fighters, left_out) = read(&folder, "", &["on"]);
    assert_eq!(fighters, "OPMACBIEJHNGFKLQDR");
    assert_eq!(left_out.iter().filter(|line| line.contains("`DECOY`")).count(), 7, "{left_out:?}");
}

#[test]
fn hidden_fighters_are_left_out_and_named_and_tests_are_passed_over() {
    let lib = r#"mod ash; // mod cut;
#[cfg(feature = "dlc")] mod dlc; #[cfg(test)] mod tests; mod inner;
#[cfg(unix)] mod absent; #[cfg(test)] mod no_tests; #[cfg(unix)] mod sockets;
cfg_if! { mod wrapped; } include!(concat!(env!("OUT_DIR"), "/made.rs"));"#;
    let folder = Folder::new(&[
        ("lib.rs", lib),
        ("ash.rs", "@A"),
        ("ash copy.rs", "@A"),
        ("cut.rs", "@CUT"),
        ("notes.rs", "not { Rust"),
        ("dlc.rs", "@D mod more;"),
        ("dlc/more.rs", "@E"),
        ("tests.rs", "@T mod more;"),
        ("tests/more.rs", "fighter! { broken"),
        ("inner.rs", "#![cfg(test)] @U mod absent;"),
        ("sockets.rs", "fn f() {}"),
        ("wrapped.rs", "@W"),
    ]);
    let (fighters, mut left_out) = read(&folder, "", &[]);
    assert_eq!(fighters, "A");
    assert_eq!(
        left_out,
        [
            r#"lib.rs:2:2: left out `mod dlc`, with `E` and `D`: it is under `#[cfg(feature = "dlc")]`"#,
            "lib.rs:3:2: left out `mod absent`: it is under `#[cfg(unix)]`",
            "lib.rs:4:15: left out `W`: `wrapped` stands inside a macro",
            "lib.rs:4:26: left out code: only the compiler can work out the path of this `include!`",
            "ash copy.rs:1:1: left out `A`: no `mod` line leads to this file",
            "cut.rs:1:1: left out `CUT`: no `mod` line leads to this file",
        ]
    );
    assert_eq!(read(&folder, "", &["dlc"]), ("AED".into(), left_out.split_off(1)));
}

#[test]
fn a_crate_is_read_by_its_library_and_its_program() {
    let folder = Folder::new(&[
        ("Cargo.toml", ""),
        ("src/lib.rs", "mod a; #[cfg(test)] mod b;"),
        ("src/main.rs", "mod a; mod b; @C"),
        ("src/a.rs", "@A"),
        ("src/b.rs", "@B"),
        ("target/package/src/lib.rs", "@A"),
        ("out/CACHEDIR.TAG", ""),
        ("out/a.rs", "@A"),
        ("tests/t.rs", "@T"),
        ("examples/e.rs", "@E"),
        ("benches/b.rs", "@B"),
    ]);
    for path in ["", ".", "src"] {
        assert_eq!(read(&folder, path, &[]), ("ABC".into(), vec![]), "{path}");
    }
    assert_eq!(read(&folder, "src/lib.rs", &[]).0, "A");
}

#[test]
fn a_workspace_is_read_by_its_crates() {
    let folder = Folder::new(&[
        ("Cargo.toml", ""),
        ("target/a.rs", "@A"),
        ("crates/cast/Cargo.toml", ""),
        ("crates/cast/src/lib.rs", "@A #[cfg(test)] mod t;"),
        ("crates/cast/src/t.rs", "@T"),
    ]);
    assert_eq!(read(&folder, "", &[]), ("A".into(), vec![]));
}

#[test]
fn a_folder_is_read_by_the_file_of_its_name_if_that_declares_modules() {
    let folder = Folder::new(&[("cast.rs", "mod a;"), ("cast/a.rs", "@A"), ("cast/b.rs", "@B")]);
    assert_eq!(read(&folder, "cast", &[]).0, "A");
    folder.write("cast.rs", "mod a; {");
    assert!(folder.open("cast", &[]).is_err());
    folder.write("cast.rs", "@C #[cfg(test)] mod tests;");
    assert_eq!(read(&folder, "cast", &[]), ("AB".into(), vec![]));
}

#[test]
fn a_plain_folder_gives_every_file_but_what_its_own_lines_hide_and_nothing_beyond_it() {
    let folder = Folder::new(&[
        ("mods/a.rs", "@T"),
        ("mods/b copy.rs", r#"@B include!("../private.rs");"#),
        ("mods/pack/mod.rs", "mod c;"),
        ("mods/pack/c.rs", "@C"),
        ("mods/pack/old.rs", "@C"),
        ("mods/tests/d.rs", "@D"),
        ("mods/z.rs", "@Z #[cfg(test)] mod a;"),
        ("private.rs", "@P"),
    ]);
    let (fighters, left_out) = read(&folder, "mods", &[]);
    assert_eq!((fighters.as_str(), left_out.len()), ("BCDZ", 2), "{left_out:?}");
    assert!(left_out.iter().any(|line| line.contains("leads out of a plain folder")), "{left_out:?}");
}

#[test]
fn a_tree_that_rustc_refuses_is_an_error() {
    assert_eq!(refusal(&[("lib.rs", "@A mod b;")]), "there is no file `b.rs` or `b/mod.rs`");
    assert_eq!(refusal(&[("lib.rs", r#"@A include!("b"); "#), ("b/x", "")]), "there is no file `b`");
    let twice = refusal(&[("lib.rs", "mod b;"), ("b.rs", "@A"), ("b/mod.rs", "@B")]);
    assert_eq!(twice, "this module has two files, `b.rs` and `b/mod.rs`");
    let circle = refusal(&[("lib.rs", "@A mod b;"), ("b.rs", r#"#[path = "lib.rs"] mod c;"#)]);
    assert_eq!(circle, "this leads back to `lib.rs`, in a circle");
    assert_eq!(refusal(&[("lib.rs", r#"@A include!("lib.rs");"#)]), circle);
    let crowd = refusal(&[("lib.rs", &"mod b;".repeat(10_001)), ("b.rs", "@B")]);
    assert_eq!(crowd, "the roster has over 10000 modules, so reading stopped here");
}

#[test]
fn a_roster_that_is_all_left_out_says_why() {
    let message = refusal(&[("main.rs", "fn main() {}"), ("cast.rs", "@A")]);
    assert_eq!(message, "left out `A`: no `mod` line leads to this file");
}

#[test]
fn two_fighters_of_one_name_are_an_error_that_names_both_files() {
    let named = mime("B", 9).replace("bow", r#"name: "A", bow"#);
    for other in ["\n@A", &format!("\n{named}")] {
        assert_eq!(
            refusal(&[("a.rs", "@A"), ("b.rs", other)]),
            "two fighters are named `A`: at `a.rs:1` and at `b.rs:2`"
        );
    }
}

#[test]
fn a_macro_may_be_renamed_in_another_file() {
    let folder = Folder::new(&[
        ("lib.rs", "mod a; mod b; mod z; fn f() { hero!(1); }"),
        ("a.rs", &format!("use crate::z::*; {}", mime("A", 9).replace("fighter", "hero"))),
        ("b.rs", &MIME_RULES.replace("rules", "crate::z::game")),
        ("z.rs", "pub use framedata::{fighter as hero, rules as game};"),
    ]);
    assert_eq!(names(LiveRoster::open_untyped([folder.path("")]).unwrap().fighters()), ["A"]);
}

#[test]
fn a_path_out_of_the_folder_is_followed_but_not_to_another_game() {
    let folder = Folder::new(&[
        ("src/lib.rs", r#"@Z #[path = "../a.rs"] mod a; #[path = "../duel.rs"] mod duel;"#),
        ("a.rs", "@A"),
        ("duel.rs", &mime("D", 9).replace("Mime", "Duel")),
    ]);
    let line = "src/../duel.rs:1:22: left out `D`: `Duel` is another game, outside the roster's paths";
    assert_eq!(read(&folder, "src", &[]), ("ZA".into(), vec![line.into()]));
    assert!(LiveRoster::open([folder.path("src"), folder.path("duel.rs")], &Mime::rules()).is_err());
}
