//! What people write in a cell. These readers know no sheet, and no row.

pub mod advantage;
pub mod amounts;
pub mod date;
pub mod frames;
pub mod levels;
pub mod prerequisite;
mod reading;
pub mod spelling;
mod tokens;

pub use self::reading::{Fit, Reading};
pub use self::tokens::{Token, tokens};
