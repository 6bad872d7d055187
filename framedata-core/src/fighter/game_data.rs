//! What a move holds under the game's own names: its clip, level, numbers and windows.
//!
//! A [`Rules`] type gives these as enums, and [`Untyped`] as names.

use super::Move;
use super::layout::{IntView, WindowView};
use crate::{Hitbox, Named, Rules, Untyped};

/// A stretch of a move's frames that means something to the game alone, such as a guard point or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// The first frame, counting from 1.
    pub first_frame: i32,
    /// The last frame.
    pub last_frame: i32,
    /// Its box, if it has one, as written: the fighter's reach scales hitboxes alone.
    pub area: Option<Hitbox>,
}

impl Window {
    #[inline]
    pub(super) const fn read(record: WindowView<'_>) -> Self {
        let area = record.area();
        Self {
            first_frame: record.first_frame(),
            last_frame: record.last_frame(),
            area: if area.w.to_raw() > 0 { Some(area) } else { None },
        }
    }
}

impl<'a, R> Move<'a, R> {
    /// The name of its clip in the rules.
    #[must_use]
    pub const fn clip_key(self) -> &'a str {
        self.record.clip_name().of_text(self.fighter.text)
    }

    /// The name of its first hit's level in the rules; `None` for a utility move.
    #[must_use]
    pub const fn level_key(self) -> Option<&'a str> {
        match self.hit(0) {
            Some(first) => Some(first.level_key()),
            None => None,
        }
    }

    /// Each of the rules' numbers by name, with its value on this move.
    pub fn numbers(self) -> impl Iterator<Item = (&'a str, i32)> + Clone {
        let names = self.fighter.names(self.fighter.header().number_names());
        names.enumerate().map(move |(index, name)| (name, self.number_by_index(index)))
    }

    /// Each of its windows, with the name of its kind.
    pub fn windows(self) -> impl Iterator<Item = (&'a str, Window)> + Clone {
        let names = self.fighter.header().window_names();
        self.window_records()
            .map(move |record| (self.fighter.name_in(names, record.kind() as usize), Window::read(record)))
    }

    /// A move that writes no numbers stores none.
    #[inline]
    pub(super) const fn number_by_index(self, index: usize) -> i32 {
        let values = self.fighter.list(self.record.numbers());
        if index < values.len() { IntView(&values[index]).value() } else { 0 }
    }

    #[inline]
    fn windows_by_index(self, kind: usize, frame: i32) -> impl Iterator<Item = Window> + Clone + use<'a, R> {
        self.window_records()
            .filter(move |record| {
                record.kind() as usize == kind && record.first_frame() <= frame && frame <= record.last_frame()
            })
            .map(Window::read)
    }

    #[inline]
    fn window_records(self) -> impl Iterator<Item = WindowView<'a>> + Clone {
        self.fighter.list(self.record.windows()).iter().map(WindowView)
    }
}

impl<'a, R: Rules> Move<'a, R> {
    /// The animation to play.
    #[inline]
    #[must_use]
    pub const fn clip(self) -> R::Clip {
        R::Clip::ALL[self.record.clip() as usize]
    }

    /// How its first hit must be blocked; `None` for a utility move.
    #[inline]
    #[must_use]
    pub const fn level(self) -> Option<R::Level> {
        match self.hit(0) {
            Some(first) => Some(first.level()),
            None => None,
        }
    }

    /// One of the game's own integers; 0 unless the move sets it.
    #[inline]
    #[must_use]
    pub fn number(self, kind: R::Number) -> i32 {
        self.number_by_index(kind.index())
    }

    /// Its windows of one kind that are open on `frame`, counting from 1.
    #[inline]
    pub fn windows_at(self, kind: R::Window, frame: i32) -> impl Iterator<Item = Window> + Clone + use<'a, R> {
        self.windows_by_index(kind.index(), frame)
    }
}

impl<'a> Move<'a, Untyped> {
    /// The animation to play.
    #[must_use]
    pub const fn clip(self) -> &'a str {
        self.clip_key()
    }

    /// How its first hit must be blocked; `None` for a utility move.
    #[must_use]
    pub const fn level(self) -> Option<&'a str> {
        self.level_key()
    }

    /// One of the game's own integers, 0 unless the move sets it; `None` if the rules have no such number.
    #[inline]
    #[must_use]
    pub fn number(self, kind: &str) -> Option<i32> {
        self.numbers().find_map(|(name, value)| (name == kind).then_some(value))
    }

    /// Its windows of one kind that are open on `frame`, counting from 1.
    #[inline]
    pub fn windows_at(self, kind: &str, frame: i32) -> impl Iterator<Item = Window> + Clone + use<'a> {
        let kind = self.fighter.names(self.fighter.header().window_names()).position(|name| name == kind);
        kind.into_iter().flat_map(move |kind| self.windows_by_index(kind, frame))
    }
}
