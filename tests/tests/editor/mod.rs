//! The real rust-analyzer, over LSP: `cargo test --workspace --test suite editor:: -- --ignored`.

mod completion;
mod diagnostics;
mod hover;
mod navigation;
mod project;
