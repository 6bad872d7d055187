//! Which tool is expanding the macro, so that a build does not pay for what only editors and docs show.

use std::env;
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
        // rust-analyzer's macro server does not start without this, whatever its name. `cfg(rust_analyzer)` would not
        // do: it is set only in the user's own crates, where rustc warns of it.
        if env::var_os("RUST_ANALYZER_INTERNALS_DO_NOT_USE").is_some() {
            return Host::Editor;
        }
        let program = env::current_exe().unwrap_or_default();
        let is_rustdoc = program.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"rustdoc"));
        if is_rustdoc { Host::Rustdoc } else { Host::Compiler }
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
