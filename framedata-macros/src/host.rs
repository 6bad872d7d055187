//! Which tool is expanding the macro, so that a build does not pay for what only editors and docs show.

use std::sync::LazyLock;

use proc_macro2::Span;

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

/// The line and column of a token. An editor has none to give.
pub fn position(span: Span) -> (usize, usize) {
    compiler_span(span).map_or((0, 0), |span| (span.line(), span.column()))
}

pub fn file(span: Span) -> String {
    compiler_span(span).map(|span| span.file()).unwrap_or_default()
}

fn compiler_span(span: Span) -> Option<proc_macro::Span> {
    (proc_macro::is_available() && host() != Host::Editor).then(|| span.unwrap())
}
