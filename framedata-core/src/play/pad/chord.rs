//! The buttons of a command.

use super::CommandError;

/// Buttons that go down together. Each part is a set of buttons, of which it takes one; the smaller sets come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Chord {
    parts: [u16; Self::LARGEST],
    count: usize,
}

impl Chord {
    pub const LARGEST: usize = 4;

    pub fn parse<'a, 'b>(
        text: &'a str,
        buttons: impl Iterator<Item = &'b str> + Clone,
    ) -> Result<Self, CommandError<'a>> {
        let mut chord = Self::default();
        for mut letters in text.split(|it: char| it == '+' || it.is_whitespace()) {
            if let Some(other) = letters.chars().find(|it| !it.is_ascii_alphabetic()) {
                return Err(CommandError::Unexpected(other));
            }
            while !letters.is_empty() {
                let longest = buttons.clone().map(str::len).max().unwrap_or(0).min(letters.len());
                let part = |length| Some((length, buttons_named(&letters[..length], buttons.clone())?));
                let (length, part) = (1..=longest).rev().find_map(part).ok_or(CommandError::UnknownButton(letters))?;
                *chord.parts.get_mut(chord.count).ok_or(CommandError::TooManyButtons)? = part;
                (chord.count, letters) = (chord.count + 1, &letters[length..]);
            }
        }
        chord.parts[..chord.count].sort_unstable_by_key(|&part| (part.count_ones(), part));
        if chord.is_among(u16::MAX) { Ok(chord) } else { Err(CommandError::RepeatedButton) }
    }

    pub fn is_empty(self) -> bool {
        self.count == 0
    }

    pub fn count(self) -> usize {
        self.count
    }

    /// How many buttons its parts allow in all: `236HP` is narrower than `236P`.
    pub fn breadth(self) -> u32 {
        self.parts.iter().map(|part| part.count_ones()).sum()
    }

    /// Whether any of `pressed` is one of its buttons.
    pub fn shares(self, pressed: u16) -> bool {
        self.parts.iter().any(|part| part & pressed != 0)
    }

    /// Whether `pressed` has a button for each part. Two parts are apart or one inside the other, so any choice will do.
    pub fn is_among(self, pressed: u16) -> bool {
        let take_one = |left: u16, part: &u16| Some(left ^ 1_u16.checked_shl((left & part).trailing_zeros())?);
        self.parts[..self.count].iter().try_fold(pressed, take_one).is_some()
    }
}

/// The button of this name, or else the several whose names end so, as `LP`, `MP` and `HP` do in `P`.
fn buttons_named<'b>(name: &str, buttons: impl Iterator<Item = &'b str>) -> Option<u16> {
    let mut family = 0_u16;
    for (index, button) in (0..u16::BITS).zip(buttons) {
        match button.len().checked_sub(name.len()).and_then(|start| button.split_at_checked(start)) {
            Some(("", end)) if end.eq_ignore_ascii_case(name) => return Some(1 << index),
            Some((_, end)) if end.eq_ignore_ascii_case(name) => family |= 1 << index,
            _ => {}
        }
    }
    (family.count_ones() > 1).then_some(family)
}
