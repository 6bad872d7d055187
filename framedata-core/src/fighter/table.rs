//! A fighter's numbers as plain text.

use core::fmt::{self, Write};

use super::{Fighter, Move};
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

const HEADINGS: [&str; 10] =
    ["move", "level", "startup", "active", "recovery", "total", "block", "hit", "damage", "range"];
/// How many columns hold names, which align left.
const NAME_COLUMNS: usize = 2;

/// The row of headings is the one without a move.
type Row<'a> = Option<Move<'a, Untyped>>;

fn write_cell(out: &mut dyn Write, row: Row<'_>, heading: &str) -> fmt::Result {
    let Some(mv) = row else { return out.write_str(heading) };
    match (heading, mv.on_block(), mv.on_hit(), mv.knockdown()) {
        ("move", ..) => out.write_str(mv.key()),
        ("total", ..) => write!(out, "{}", mv.total()),
        _ if !mv.is_attack() => out.write_str("-"),
        ("level", ..) => out.write_str(mv.level_key().unwrap_or_default()),
        ("startup", ..) => write!(out, "{}", mv.startup()),
        ("active", ..) => write!(out, "{}", mv.active_text()),
        ("recovery", ..) => write!(out, "{}", mv.recovery()),
        ("block", Some(advantage), ..) | ("hit", _, Some(advantage), _) => {
            write!(out, "{advantage:+}")
        }
        ("hit", .., Some(knockdown)) => write!(out, "KD {knockdown:+}"),
        ("damage", ..) => write!(out, "{}", mv.damage()),
        ("range", ..) => write!(out, "{}", mv.max_range()),
        _ => out.write_str("-"),
    }
}

fn cell_width(row: Row<'_>, heading: &str) -> usize {
    struct Count(usize);

    impl Write for Count {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }

    let mut count = Count(0);
    write_cell(&mut count, row, heading).map_or(0, |()| count.0)
}

impl fmt::Display for FrameTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for letter in self.0.name().chars() {
            f.write_char(if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter })?;
        }
        writeln!(f, " (reach {})", self.0.reach())?;

        let mut widths = [0; HEADINGS.len()];
        widen(&mut widths, None);
        for mv in self.0.moves() {
            widen(&mut widths, Some(mv));
        }
        write_row(f, None, &widths)?;
        for mv in self.0.moves() {
            write_row(f, Some(mv), &widths)?;
        }
        Ok(())
    }
}

fn widen(widths: &mut [usize], row: Row<'_>) {
    for column in 0..HEADINGS.len() {
        widths[column] = widths[column].max(cell_width(row, HEADINGS[column]));
    }
}

fn write_row(out: &mut dyn Write, row: Row<'_>, widths: &[usize]) -> fmt::Result {
    for column in 0..HEADINGS.len() {
        let padding = widths[column] - cell_width(row, HEADINGS[column]);
        let (before, after) = if column < NAME_COLUMNS { (0, padding) } else { (padding, 0) };
        write!(out, "{:1$}", "", before + if column > 0 { 2 } else { 0 })?;
        write_cell(out, row, HEADINGS[column])?;
        write!(out, "{:after$}", "")?;
    }
    writeln!(out)
}

impl<'a, R> Move<'a, R> {
    /// Its active frames as frame tables write them: `3`, `2(6)4` for two hits with a gap, `2*4` for two without.
    #[must_use]
    pub const fn active_text(self) -> impl fmt::Display + use<'a, R> {
        ActiveText(self.untyped())
    }
}

struct ActiveText<'a>(Move<'a, Untyped>);

impl fmt::Display for ActiveText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut previous_end = None;
        for hit in self.0.hits() {
            match previous_end.map(|end: i32| hit.first_frame() - end - 1) {
                None => {}
                Some(0) => f.write_str("*")?,
                Some(gap) => write!(f, "({gap})")?,
            }
            write!(f, "{}", hit.active())?;
            previous_end = Some(hit.last_frame());
        }
        Ok(())
    }
}
