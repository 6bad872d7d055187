//! The lab, over the Emberline cast.

use std::process::ExitCode;

fn main() -> ExitCode {
    framedata::lab::main(roster::ROSTER)
}
