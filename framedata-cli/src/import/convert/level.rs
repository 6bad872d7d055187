//! A move's levels, and whether it can be blocked at all.

use std::collections::HashMap;

use framedata::Class;

use super::kind::written_class;
use super::timing::Timing;
use crate::import::field::Field;
use crate::import::keys::Glossary;
use crate::import::notation::Reading;
use crate::import::notation::advantage::outcome;
use crate::import::notation::levels::{THROW, UNBLOCKABLE, levels, unblockable, unblockable_aside};
use crate::import::placeholders;
use crate::import::row::{Row, UNKNOWN};

/// The levels that have been met. None is both blockable and unblockable.
pub struct Levels {
    glossary: Glossary,
    is_blockable: HashMap<String, bool>,
}

impl Levels {
    pub(super) fn new() -> Self {
        let mut levels = Self { glossary: Glossary::new("levels", "level"), is_blockable: HashMap::new() };
        for (name, is_blockable) in [(placeholders::LEVEL, true), (THROW, false), (UNBLOCKABLE, false)] {
            levels.name(name, is_blockable);
        }
        levels
    }

    pub fn is_blockable(&self, name: &str) -> bool {
        self.is_blockable[name]
    }

    fn name(&mut self, written: &str, is_blockable: bool) -> Option<String> {
        let name = self.glossary.name(written)?;
        (*self.is_blockable.entry(name.clone()).or_insert(is_blockable) == is_blockable).then_some(name)
    }

    /// One level, or one for each hit, and whether they can be blocked. The first hit decides that for all.
    pub(super) fn read(&mut self, row: &mut Row<'_>, timing: &Timing) -> (Option<Reading<Vec<String>>>, bool) {
        let (written, is_blockable) = if row.table.layout.is_export() {
            let key = row.text(Field::Level).filter(|&key| key != UNKNOWN);
            let is_blockable = row.cell(Field::OnBlock).or(row.cell(Field::Blockstun)).is_some();
            (key.map(|key| Reading::whole(vec![key.to_owned()])), is_blockable)
        } else {
            let written = row.read(Field::Level, levels);
            match unblockable_level(row, written.as_ref(), timing.sides[0].outcome.is_some()) {
                Some(level) => {
                    if written.is_some_and(|written| written.value != [level.value]) {
                        row.keep(Field::Level);
                    }
                    (Some(level.map(|name| vec![name.to_owned()])), false)
                }
                None => (written, true),
            }
        };
        let named = written.and_then(|Reading { value, fit }| {
            let names: Vec<_> = value.iter().map_while(|name| self.name(name, is_blockable)).collect();
            let is_cut_short = names.len() < value.len();
            if is_cut_short {
                row.keep(Field::Level);
            }
            (!names.is_empty()).then(|| Reading { value: names, fit }.doubtful_if(is_cut_short && row.hit_count > 1))
        });
        (named.or((!is_blockable).then(|| Reading::placeholder(vec![UNBLOCKABLE.into()]))), is_blockable)
    }
}

fn unblockable_level(
    row: &Row<'_>,
    written: Option<&Reading<Vec<String>>>,
    has_advantage: bool,
) -> Option<Reading<&'static str>> {
    match written.map(|written| (written.value[0].as_str(), written.fit)) {
        // Where a throw has an advantage on block, that is of its break.
        Some((THROW, fit)) => Some(Reading { value: THROW, fit }),
        Some((UNBLOCKABLE, fit)) => Some(Reading { value: UNBLOCKABLE, fit }.doubtful_if(has_advantage)),
        _ if has_advantage => None,
        _ if written_class(row) == Some(Class::Throw) => Some(Reading::whole(THROW)),
        _ => {
            let said = row.peek(Field::OnBlock, |cell| unblockable(cell.get(..1)?)).map(Reading::whole);
            // A knockdown on block can also be a guard that breaks.
            let knocks_down =
                || row.peek(Field::OnBlock, outcome).filter(|it| it.value.is_knockdown()).map(|_| UNBLOCKABLE);
            said.or_else(|| row.peek(Field::Level, unblockable_aside).or_else(knocks_down).map(Reading::placeholder))
        }
    }
}
