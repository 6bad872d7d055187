//! What is not known of a fighter: its placeholders, what is solved from them, and the moves that it left out.

use super::layout::{Extent, FactsView, PlaceholderView};
use super::{Fact, Facts, Fighter, Move};

impl<'a, R> Fighter<'a, R> {
    /// Its `left_out`: the names of moves that its source has, and that are not here.
    pub fn left_out(self) -> impl Iterator<Item = &'a str> + Clone {
        self.names(self.header().left_out())
    }

    /// The paths of the placeholders outside its moves: `reach`, `body.height`, `combos.trip`, `rules.scaling`.
    #[doc(hidden)]
    pub fn placeholders(self) -> impl Iterator<Item = &'a str> + Clone {
        self.names(self.header().placeholders())
    }

    /// Whether no part of the value at such a path is a placeholder.
    #[doc(hidden)]
    #[must_use]
    pub fn is_known(self, path: &str) -> bool {
        !self.placeholders().any(|marked| is_within(marked, path) || is_within(path, marked))
    }
}

impl<'a, R> Move<'a, R> {
    /// Whether `fact` is neither a placeholder, written as in `damage: 1?`, nor solved from one.
    #[inline]
    #[must_use]
    pub const fn is_known(self, fact: Fact) -> bool {
        !self.placeholders().has(fact)
    }

    /// All that is not [known](Self::is_known).
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn placeholders(self) -> Facts {
        if let Some(record) = self.placeholder_record() { Facts(record.facts()) } else { Facts::NONE }
    }

    /// The same for the hit at `index`.
    #[doc(hidden)]
    #[must_use]
    pub fn hit_placeholders(self, index: usize) -> Facts {
        let hit = self.placeholder_record().and_then(|record| self.fighter.list(record.hits()).get(index));
        hit.map_or(Facts::NONE, |hit| Facts(FactsView(hit).facts()))
    }

    /// The unknown keys of its `projectile`, `numbers` and `windows`, as in `numbers.guard_gain`.
    #[doc(hidden)]
    pub fn placeholder_keys(self) -> impl Iterator<Item = &'a str> + Clone {
        self.fighter.names(self.placeholder_record().map_or(Extent::default(), PlaceholderView::keys))
    }

    /// Whether one key of such a `field` is known.
    #[doc(hidden)]
    #[must_use]
    pub fn is_key_known(self, field: Fact, key: &str) -> bool {
        !self.placeholder_keys().any(|path| path.split_once('.') == Some((field.key(), key)))
    }

    #[inline]
    const fn placeholder_record(self) -> Option<PlaceholderView<'a>> {
        let records = self.fighter.list(self.fighter.header().move_placeholders());
        if records.is_empty() { None } else { Some(PlaceholderView(&records[self.id().index()])) }
    }
}

/// Whether `path` is `outer`, or leads inside it.
pub(crate) fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
