//! How a move must be blocked. Games mean different things by `mid` and `high`, so a level is only a name.

use std::collections::HashMap;

use super::kind::written_class;
use super::timing::Timing;
use super::{Row, shared};
use crate::import::keys::Glossary;
use crate::import::layout::Field;
use crate::import::notation::Token::{self, Aside, Mark, Number, Word};
use crate::import::notation::advantage::Outcome;
use crate::import::notation::{Reading, tokens};
use crate::import::placeholders;
use framedata::Class;
use framedata::spec::MoveSpec;

pub const THROW: &str = "throw";
const UNBLOCKABLE: &str = "unblockable";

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

    /// The level of a row that cannot be blocked. A row with an advantage on block can, whatever its level says.
    pub(super) fn of_unblockable(&mut self, row: &mut Row<'_>, timing: &Timing) -> Option<String> {
        let by_level = row.peek(Field::Level, |cell| {
            cell.iter().find_map(|token| match token {
                Aside(inside) => tokens(inside).iter().find_map(unblockable_word),
                _ => unblockable_word(token),
            })
        });
        let by_name = by_level.or((written_class(row) == Some(Class::Throw)).then_some(THROW));
        let level = match timing.on_block {
            Some(Outcome::Advantage(_)) => return None,
            Some(Outcome::Knockdown(_)) => by_name.unwrap_or(UNBLOCKABLE),
            None if row.table.layout.is_export => {
                let level = row.text(Field::Level).filter(|_| timing.blockstun.is_none())?;
                return self.name(level, false).or(Some(UNBLOCKABLE.into()));
            }
            None => by_name?,
        };
        row.keep(Field::OnBlock);
        if row.peek(Field::Level, |cell| Some(cell.len() > 1 || by_level.is_none())) == Some(true) {
            row.keep(Field::Level);
        }
        Some(level.into())
    }

    /// Gives a move its level, or one for each hit. It gets none if its cell names none that can be blocked.
    pub(super) fn add_blockable(&mut self, row: &mut Row<'_>, spec: &mut MoveSpec) {
        let written = match row.text(Field::Level) {
            Some(key) if row.table.layout.is_export => vec![key.to_owned()],
            _ => row.read(Field::Level, names).unwrap_or_default(),
        };
        let levels: Vec<_> = written.iter().map_while(|name| self.name(name, true)).collect();
        spec.level = levels.first().cloned();
        match &mut spec.hits {
            _ if levels.len() == written.len() && shared(levels.iter()).is_some() => {}
            Some(hits) if hits.len() == levels.len() => {
                for (hit, level) in hits.iter_mut().zip(levels) {
                    hit.level = Some(level).filter(|level| Some(level) != spec.level.as_ref());
                }
            }
            _ => row.keep(Field::Level),
        }
    }
}

fn unblockable_word(token: &Token<'_>) -> Option<&'static str> {
    match token {
        Word("t" | "th" | "throw" | "grab" | "投" | "投げ") => Some(THROW),
        Word("u" | "ub" | "unblockable" | "ガード不能") | Mark('!') => Some(UNBLOCKABLE),
        _ => None,
    }
}

/// `H`, `Mid`, `L*H`, `h, h, m (TJ)`.
fn names(cell: &[Token<'_>]) -> Option<Reading<Vec<String>>> {
    let (mut names, mut is_whole) = (Vec::new(), true);
    for hit in cell.split(|token| matches!(token, Mark(',' | '*' | '>'))) {
        // A letter for each hit, as in `mmh`. But `HL` means that either guard will do.
        if let [Word(letters), rest @ ..] = hit
            && letters.len() > 1
            && letters.chars().all(|letter| "hml".contains(letter))
            && !matches!(*letters, "hl" | "lh" | "hml")
        {
            names.extend((0..letters.len()).filter_map(|at| spelt_out(&Word(&letters[at..=at]))));
            is_whole &= rest.is_empty();
            continue;
        }
        let words: Vec<_> = hit.iter().filter(|token| **token != Mark('/')).map_while(spelt_out).collect();
        if words.is_empty() || hit.iter().take(words.len()).any(|token| unblockable_word(token).is_some()) {
            is_whole = false;
            break;
        }
        is_whole &= words.len() == hit.len();
        names.push(words.join(" "));
    }
    (!names.is_empty()).then_some(Reading { value: names, is_whole })
}

fn spelt_out(token: &Token<'_>) -> Option<String> {
    let word = match *token {
        Word("h" | "hi" | "上" | "上段") => "high",
        Word("m" | "middle" | "中" | "中段") => "mid",
        Word("l" | "lo" | "下" | "下段") => "low",
        Word("oh") => "overhead",
        Word("sm") => "special mid",
        Word("x" | "or") => return None,
        Word(word) => word,
        Number(number) => return Some(number.to_string()),
        _ => return None,
    };
    Some(word.to_owned())
}
