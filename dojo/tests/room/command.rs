//! The program itself.

use std::fs;
use std::process::Command;

use crate::visit::EMBERLINE;

/// Its exit code and its errors, on a machine without a display.
fn refusal(path: &str) -> (Option<i32>, String) {
    let mut dojo = Command::new(env!("CARGO_BIN_EXE_framedata-dojo"));
    let output = dojo.arg(path).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_missing_folder_is_named() {
    let (code, errors) = refusal("no/such/folder");
    assert!(code == Some(2) && errors.starts_with("error: cannot read `no/such/folder`"), "{errors}");
}

#[test]
fn a_roster_with_errors_gets_them_all() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "fighter! { pub KITE { stand_light { startp: 4 } } }").unwrap();
    let (code, errors) = refusal(file.path().to_str().unwrap());
    assert!(code == Some(1) && errors.contains("`startp`") && errors.contains("without errors to start"), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_machine_without_a_display_is_told_so() {
    let (code, errors) = refusal(EMBERLINE);
    assert!(code == Some(2) && errors.contains("cannot open a window: it needs a display"), "{errors}");
}
