//! The lab, over the Emberline cast and the sample squads.

use std::process::ExitCode;

use framedata::lab::Lab;

fn main() -> ExitCode {
    Lab::new().fighters(roster::ROSTER).squads(roster::SQUADS).main()
}
