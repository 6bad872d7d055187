//! The one grammar of all the macros, read into a tree with spans. The parser carries on after a mistake.

mod item;
mod parse;
mod tree;
mod values;

pub use self::item::{Item, is_keyword, items};
pub use self::parse::{flatten, is_punct};
pub use self::tree::{Attribute, Block, Entry, Form, Name, Node};
