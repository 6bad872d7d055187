//! Which tool is expanding the macro, so that a build does not pay for what only editors and docs show.

use std::sync::LazyLock;

use crate::tokens::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Host {
    Compiler,
    Rustdoc,
    Editor,
}

pub fn host() -> Host {
    static HOST: LazyLock<Host> = LazyLock::new(|| {
        let program = std::env::current_exe().unwrap_or_default();
        match program.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
            name if name.contains("rust-analyzer") => Host::Editor,
            name if name.starts_with("rustdoc") => Host::Rustdoc,
            _ => Host::Compiler,
        }
    });
    *HOST
}

/// The file, line and column of a token. Only a compiler has them to give.
#[cfg(not(test))]
pub fn position(span: Span) -> Option<(String, usize, usize)> {
    (host() != Host::Editor).then(|| (span.file(), span.line(), span.column()))
}

#[cfg(test)]
pub fn position(_: Span) -> Option<(String, usize, usize)> {
    None
}
