//! The crates in `outside/`, built away from this workspace: renamed dependency, no `std`, both editions, strict lints.

use std::fs;
use std::process::Output;

use serde_json::Value;

use crate::cargo::{self, checkout, messages};

/// Runs cargo on the two crates, with `source` for the code of the one that depends on the other.
pub fn cargo(arguments: &[&str], edition: &str, source: &str) -> Output {
    let root = checkout();
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap();
    let manifest = |name: &str, alias: &str| {
        format!(
            r#"
            package = {{ name = "{name}", edition = "{edition}" }}
            lints.rust = {{ warnings = "deny", missing_docs = "deny", unsafe_code = "forbid" }}
            lints.clippy = {{ pedantic = "deny" }}
            dependencies.{alias} = {{ package = "framedata", path = {root:?}, default-features = false, features = ["squad"] }}
            "#
        )
    };
    let rest = r#"
        dependencies.game.path = "game"
        lib.crate-type = ["staticlib"]
        profile.dev.panic = "abort"
        [workspace]
    "#;
    let bell = read("roster/src/bell.rs");
    let files = [
        ("Cargo.toml", manifest("cast", "fd") + rest),
        ("src/lib.rs", source.to_owned()),
        ("src/bell.rs", bell[bell.find("fighter! {").unwrap()..].to_owned()),
        ("game/Cargo.toml", manifest("game", "frames")),
        ("game/src/lib.rs", read("tests/outside/game.rs")),
    ];
    cargo::cargo(&[arguments, &["--workspace"]].concat(), &files.map(|(path, text)| (path.to_owned(), text)))
}

fn assert_passes(subcommand: &str, edition: &str) {
    let output = cargo(&[subcommand], edition, include_str!("../../outside/cast.rs"));
    assert!(output.status.success(), "edition {edition}:\n{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_users_crates_build_without_a_warning() {
    assert_passes("build", "2021");
    assert_passes("build", "2024");
}

/// It has no snapshot, since the words are rustc's and change with its version.
#[test]
fn only_the_enum_of_the_states_passes_for_states() {
    let source = "#![no_std]
        #![allow(missing_docs)]
        #[panic_handler] fn panic(_: &core::panic::PanicInfo<'_>) -> ! { loop {} }
        fd::rules! { pub Duel {
            hurt_half: 1, push_width: 1, levels: [mid], clips: [step], states: [rage], slots { dash { class: utility } }
        } }
        pub fn right(player: &mut fd::play::Player) { player.set_states(DuelState::Rage, None) }
        pub fn wrong(player: &mut fd::play::Player) { player.set_states(DuelSlot::Dash, None) }";
    let output = cargo(&["build", "--message-format=json"], "2024", source);
    let place =
        |span: &Value| Some(&source[span["byte_start"].as_u64()? as usize..span["byte_end"].as_u64()? as usize]);
    let describe = |it: Value| {
        let span = it["spans"].as_array()?.iter().find(|span| span["is_primary"] == true)?;
        Some(format!("{} at {}", it["code"]["code"], place(span)?))
    };
    assert_eq!(Vec::from_iter(messages(&output).filter_map(describe)), ["\"E0277\" at DuelSlot::Dash"]);
}

#[test]
#[ignore = "needs clippy"]
fn a_users_crates_pass_pedantic_clippy() {
    assert_passes("clippy", "2021");
    assert_passes("clippy", "2024");
}
