//! Checks a roster's source files and answers questions about it, with no roster crate and no compiler.

fn main() -> std::process::ExitCode {
    framedata_cli::main()
}
