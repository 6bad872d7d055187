//! Prints the digest of some long matches, for `.ci/platforms` to compare between builds.
//!
//! WebAssembly has nowhere to print. So a build with `FRAMEDATA_DIGEST` set exits with 1 unless it comes to that.

use std::process::ExitCode;

fn main() -> ExitCode {
    let digest = framedata_referee::mash::digest_of_long_matches().to_string();
    println!("{digest}");
    ExitCode::from(u8::from(option_env!("FRAMEDATA_DIGEST").is_some_and(|expected| expected != digest)))
}
