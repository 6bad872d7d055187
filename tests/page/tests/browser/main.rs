//! The page in Chromium, on a phone and at a desk.

mod address;
mod casts;
mod content;
mod driver;
mod figures;
mod layout;

use std::process::ExitCode;

use framedata::lab::Lab;

fn ask(lab: &Lab<'_>, arguments: &[&str]) -> String {
    let mut out = Vec::new();
    assert_eq!(lab.run(arguments, &mut out, &mut std::io::stderr()), ExitCode::SUCCESS);
    String::from_utf8(out).unwrap()
}

fn page(lab: &Lab<'_>) -> String {
    ask(lab, &["site", "-", "--title", "Frames"])
}

fn json(lab: &Lab<'_>, arguments: &[&str]) -> serde_json::Value {
    serde_json::from_str(&ask(lab, &[arguments, &["--format", "json"]].concat())).unwrap()
}
