//! The one grammar of all the macros, read into a tree with spans. The parser carries on after a mistake.

mod attribute;
mod item;
mod parse;
mod skim;
mod token;
mod tree;
mod values;

pub use self::attribute::{Attribute, Meaning};
pub use self::item::{Item, is_keyword, items};
pub use self::skim::skim;
pub use self::token::{Token, forwarded, input};
pub use self::tree::{Block, Entry, Form, Name, Node};
