//! The crates in `outside/`, built away from this workspace: renamed dependency, no `std`, both editions, strict lints.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// Runs cargo on the two crates, with `source` for the code of the one that depends on the other.
pub fn cargo(arguments: &[&str], edition: &str, source: &str) -> Output {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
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
        profile.dev = { panic = "abort", debug = false }
        [workspace]
    "#;
    write("Cargo.toml", &(manifest("cast", "fd") + rest));
    write("Cargo.lock", &read("Cargo.lock"));
    write("src/lib.rs", source);
    let bell = read("roster/src/bell.rs");
    write("src/bell.rs", &bell[bell.find("fighter! {").unwrap()..]);
    write("game/Cargo.toml", &manifest("game", "frames"));
    write("game/src/lib.rs", &read("tests/outside/game.rs"));

    Command::new(env!("CARGO"))
        .args(arguments)
        .args(["--workspace", "--offline", "--quiet", "--target-dir"])
        .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("outside"))
        .current_dir(folder.path())
        .output()
        .unwrap()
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

#[test]
#[ignore = "needs clippy"]
fn a_users_crates_pass_pedantic_clippy() {
    assert_passes("clippy", "2021");
    assert_passes("clippy", "2024");
}
