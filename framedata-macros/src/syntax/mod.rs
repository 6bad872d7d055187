//! The one grammar of all the macros, read into a tree with spans. The parser carries on after a mistake.

mod item;
mod lex;
mod parse;
mod token;
mod tree;
mod values;

pub use self::item::{Item, is_keyword, items};
pub use self::lex::lex;
pub use self::token::{Token, forwarded, input};
pub use self::tree::{Attribute, Block, Entry, Form, Name, Node};
