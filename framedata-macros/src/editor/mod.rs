//! Completion, hover and go-to-definition, by showing rust-analyzer a block's names as Rust names.
//!
//! Beside each item goes its *shadow*: a path for each name in the block, such as `levels::mid`, into a module that
//! holds just the names that are valid there, with their meanings as docs. A compiler is never given one.

mod fighter;
mod hover;
mod rules;
mod shadow;
mod walk;

use proc_macro2::TokenStream;

pub use self::fighter::Roster;
pub use self::rules::rules;
use self::shadow::Shadow;
use crate::host::{Host, host};

/// The shadow of a block that holds the fields of `schema`. It must be emitted before the block's item and errors.
#[cfg(feature = "squad")]
pub fn block(body: &crate::syntax::Block, schema: &framedata_core::schema::Schema) -> TokenStream {
    shadow(|shadow| shadow.fields(body, schema, ""))
}

/// What `draw` makes, if an editor is there to see it.
fn shadow(draw: impl FnOnce(&mut Shadow)) -> TokenStream {
    if host() != Host::Editor {
        return TokenStream::new();
    }
    let mut shadow = Shadow::default();
    draw(&mut shadow);
    shadow.finish()
}
