//! The frame table of a document, which the page and the Markdown export share.

use framedata_core::{Cell, Column};

/// A move's name and input come before these.
pub const COLUMNS: [Column; 10] = [
    Column::STARTUP,
    Column::ACTIVE,
    Column::RECOVERY,
    Column::TOTAL,
    Column::BLOCK,
    Column::HIT,
    Column::DAMAGE,
    Column::RANGE,
    Column::CLASS,
    Column::LEVEL,
];

/// A document leaves a cell empty where a terminal has a dash, and gives zero no sign.
pub fn text(cell: Cell<'_>) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Advantage(0) => "0".to_owned(),
        _ => cell.to_string(),
    }
}
