//! Lines to tables: where they are, and what their columns hold.

mod columns;
mod headers;
mod table;

pub use self::columns::{Layout, NUMBERS};
pub use self::headers::{Headers, spellings};
pub use self::table::{Table, tables};
