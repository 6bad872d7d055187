//! The lab for the Neon cast.

fn main() -> std::process::ExitCode {
    framedata::lab::main(roster::neon::ROSTER)
}
