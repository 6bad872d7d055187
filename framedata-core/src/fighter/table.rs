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

fn write_cell(out: &mut dyn Write, of: Move<'_, Untyped>, heading: &str) -> fmt::Result {
    match (heading, of.on_block(), of.on_hit(), of.knockdown()) {
        ("move", ..) => out.write_str(of.key()),
        ("total", ..) => write!(out, "{}", of.total()),
        _ if !of.is_attack() => out.write_str("-"),
        ("level", ..) => out.write_str(of.level_key().unwrap_or_default()),
        ("startup", ..) => write!(out, "{}", of.startup()),
        ("active", ..) => write!(out, "{}", of.active_text()),
        ("recovery", ..) => write!(out, "{}", of.recovery()),
        ("block", Some(advantage), ..) | ("hit", _, Some(advantage), _) => {
            write!(out, "{advantage:+}")
        }
        ("hit", .., Some(knockdown)) => write!(out, "KD {knockdown:+}"),
        ("damage", ..) => write!(out, "{}", of.damage()),
        ("range", ..) => write!(out, "{}", of.max_range()),
        _ => out.write_str("-"),
    }
}

fn cell_width(of: Move<'_, Untyped>, heading: &str) -> usize {
    struct Count(usize);

    impl Write for Count {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }

    let mut count = Count(0);
    write_cell(&mut count, of, heading).map_or(0, |()| count.0)
}

impl fmt::Display for FrameTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for letter in self.0.name().chars() {
            f.write_char(if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter })?;
        }
        writeln!(f, " (reach {})", self.0.reach())?;

        let widths =
            HEADINGS.map(|heading| self.0.moves().map(|of| cell_width(of, heading)).fold(heading.len(), usize::max));
        // The row of headings is the one without a move.
        for row in [None].into_iter().chain(self.0.moves().map(Some)) {
            for (column, (heading, width)) in HEADINGS.into_iter().zip(widths).enumerate() {
                let padding = width - row.map_or(heading.len(), |of| cell_width(of, heading));
                let (before, after) = if column < NAME_COLUMNS { (0, padding) } else { (padding, 0) };
                write!(f, "{:1$}", "", before + if column > 0 { 2 } else { 0 })?;
                match row {
                    Some(of) => write_cell(f, of, heading)?,
                    None => f.write_str(heading)?,
                }
                write!(f, "{:after$}", "")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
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
