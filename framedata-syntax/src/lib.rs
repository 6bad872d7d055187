//! The language of `framedata`, for its macros and for `load`. Depend on that crate, which documents it.
//!
//! [`Token`]s become [`Item`]s, and an item's body a [`Block`]. [`check`] reads a block into a spec, asks the core for
//! its verdict, and puts each problem on its tokens. Every stage carries on after a mistake, so a run reports them all.
// A panic here would take an editor's help away just when a block is half typed, or end a game over a mod.
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod attribute;
pub mod check;
mod errors;
mod item;
mod keyword;
pub mod literal;
mod parse;
#[cfg(any(feature = "print", test))]
pub mod print;
mod read;
mod token;
mod tree;

pub use self::attribute::Attribute;
pub use self::errors::{Error, Errors, SpanRange};
pub use self::item::{Item, items};
pub use self::keyword::is_keyword;
pub use self::token::{Group, Token, Word, to_stream, tokens};
pub use self::tree::{Block, Entry, Form, Name, Node};
