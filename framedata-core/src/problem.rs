//! A mistake in a spec, and where it is.

use std::ops::Deref;
use std::{fmt, slice, vec};

use crate::vocabulary::words;

words! {
    /// The check that a [`Problem`] fails.
    Tag {
        /// The tokens do not follow the grammar.
        Syntax = "syntax",
        /// A field is unknown, repeated, missing, misplaced, of the wrong kind or out of range.
        Field = "field",
        /// A slot of the rules has no block.
        MissingSlot = "missing_slot",
        /// A level is not the rules'.
        UnknownLevel = "unknown_level",
        /// A clip is not the rules'.
        UnknownClip = "unknown_clip",
        /// A cancel names no move or class.
        UnknownCancel = "unknown_cancel",
        /// An attack deals no damage, or a hit deals less.
        Damage = "damage",
        /// A hitbox is empty.
        Hitbox = "hitbox",
        /// An advantage disagrees with the frames.
        Advantage = "advantage",
        /// An attack's recovery is under the minimum.
        MinRecovery = "min_recovery",
        /// A hit's stun ends before the next hit.
        Hits = "hits",
        /// A route in `combos` drops.
        Combo = "combo",
        /// An attack does not connect at point blank.
        PointBlank = "point_blank",
        /// A light is worse on block than the limit.
        LightOnBlock = "light_on_block",
        /// No light links into a medium.
        LightLinksMedium = "light_links_medium",
        /// No medium cancels into a special.
        MediumCancelsSpecial = "medium_cancels_special",
        /// A slot lacks its projectile.
        Projectile = "projectile",
        /// No super costs a full meter.
        SuperCost = "super_cost",
        /// An `input` is malformed, or cannot be told from another.
        Input = "input",
        /// A fighter has an infinite, or is not proved to have none.
        Infinite = "infinite",
    }
}

/// One step into a spec.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A field, a move, or a name in a block.
    Key(String),
    /// An item of a list, from 0.
    Index(usize),
    /// One of a move's waivers, from 0.
    Waiver(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// The thing to change, such as `spin.hits[1].active`. Without steps, it is the whole item.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// The way in from the item.
    pub steps: Vec<Step>,
    /// Whether the last key is meant, not its value.
    pub is_key: bool,
}

#[doc(hidden)]
impl Place {
    /// The value that one step leads to.
    pub fn at(step: impl Into<Step>) -> Self {
        Self::default().then(step)
    }

    /// The value one step further in.
    #[must_use]
    pub fn then(mut self, step: impl Into<Step>) -> Self {
        self.steps.push(step.into());
        Self { is_key: false, ..self }
    }

    /// The key of this value.
    #[must_use]
    pub fn key(self) -> Self {
        Self { is_key: true, ..self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut dot = "";
        for step in &self.steps {
            match step {
                Step::Key(key) => write!(f, "{dot}{key}")?,
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Waiver(index) => write!(f, ".waivers[{index}]")?,
            }
            dot = ".";
        }
        Ok(())
    }
}

/// One mistake. It displays as the text of the compile error that the macros give for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The check that fails.
    pub tag: Tag,
    /// The thing to change.
    pub place: Place,
    /// What is wrong, in one line.
    pub message: String,
    /// The arithmetic, and where inherited values came from.
    pub notes: Vec<String>,
    /// A change that clears it.
    pub help: Option<String>,
}

#[doc(hidden)]
impl Problem {
    pub fn new(tag: Tag, message: impl Into<String>) -> Self {
        Self { tag, place: Place::default(), message: message.into(), notes: Vec::new(), help: None }
    }

    #[must_use]
    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    #[must_use]
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn headline(&self) -> String {
        format!("{} [{}]", self.message, self.tag)
    }

    /// Moves problems found in a part of a spec out to the whole.
    pub fn nest(problems: &mut [Self], step: impl Into<Step> + Copy) {
        for problem in problems {
            problem.place.steps.insert(0, step.into());
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        for note in &self.notes {
            write!(f, "\nnote: {note}")?;
        }
        match &self.help {
            Some(help) => write!(f, "\nhelp: {help}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Problem {}

/// Every mistake in a spec, as one error. It reads as a slice of [`Problem`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl From<Vec<Problem>> for Problems {
    fn from(problems: Vec<Problem>) -> Self {
        Self(problems)
    }
}

impl Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}

impl<const N: usize> PartialEq<[Problem; N]> for Problems {
    fn eq(&self, other: &[Problem; N]) -> bool {
        self.0 == other
    }
}

impl IntoIterator for Problems {
    type Item = Problem;
    type IntoIter = vec::IntoIter<Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'p> IntoIterator for &'p Problems {
    type Item = &'p Problem;
    type IntoIter = slice::Iter<'p, Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// Each problem after its place, with a blank line between them.
impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.0.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n\n" };
            let colon = if problem.place.steps.is_empty() { "" } else { ": " };
            write!(f, "{gap}{}{colon}{problem}", problem.place)?;
        }
        Ok(())
    }
}

impl std::error::Error for Problems {}
