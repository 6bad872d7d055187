//! The real rust-analyzer, over LSP: `cargo test -p framedata-tests --test editor -- --ignored`.

mod completion;
mod diagnostics;
mod hover;
mod navigation;
mod project;
