//! A fighter's numbers as plain text.

use core::fmt::{self, Write};
use core::iter;

use super::{Cell, Column, Fighter, Move};
use crate::Untyped;

/// A fighter's numbers as aligned text, one line a move. See [`Fighter::frame_table`].
#[derive(Clone, Copy, Debug)]
pub struct FrameTable<'a>(Fighter<'a, Untyped>);

impl<'a, R> Fighter<'a, R> {
    /// Its numbers as aligned text, to print.
    #[must_use]
    pub const fn frame_table(self) -> FrameTable<'a> {
        FrameTable(self.untyped())
    }
}

const COLUMNS: [Column; 10] = [
    Column::MOVE,
    Column::LEVEL,
    Column::STARTUP,
    Column::ACTIVE,
    Column::RECOVERY,
    Column::TOTAL,
    Column::BLOCK,
    Column::HIT,
    Column::DAMAGE,
    Column::RANGE,
];

/// The row of headings is the one without a move.
type Row<'a> = Option<Move<'a, Untyped>>;

fn cell<'a>(row: Row<'a>, column: &Column) -> Cell<'a> {
    row.map_or(Cell::Text(column.key), column.cell)
}

fn width(cell: Cell<'_>) -> usize {
    struct Count(usize);

    impl Write for Count {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }

    let mut count = Count(0);
    write!(count, "{cell}").map_or(0, |()| count.0)
}

impl fmt::Display for FrameTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_plainly(f, self.0.name())?;
        writeln!(f, " (reach {})", self.0.reach_cell())?;

        let mut rows = iter::once(None).chain(self.0.moves().map(Some));
        let widths = COLUMNS.map(|column| rows.clone().map(|row| width(cell(row, &column))).max().unwrap_or(0));
        rows.try_for_each(|row| write_row(f, row, widths))?;

        let mut left_out = self.0.left_out();
        let Some(first) = left_out.next() else { return Ok(()) };
        f.write_str("left out: ")?;
        iter::once(first).chain(left_out.flat_map(|name| [", ", name])).try_for_each(|text| write_plainly(f, text))?;
        writeln!(f)
    }
}

fn write_plainly(out: &mut dyn Write, text: &str) -> fmt::Result {
    text.chars()
        .try_for_each(|letter| out.write_char(if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter }))
}

fn write_row(out: &mut dyn Write, row: Row<'_>, widths: [usize; COLUMNS.len()]) -> fmt::Result {
    let mut gutter = "";
    for (column, room) in COLUMNS.iter().zip(widths) {
        let cell = cell(row, column);
        let padding = room - width(cell);
        let (before, after) = if column.is_number { (padding, 0) } else { (0, padding) };
        write!(out, "{gutter}{:before$}{cell}{:after$}", "", "")?;
        gutter = "  ";
    }
    writeln!(out)
}
