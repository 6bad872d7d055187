//! Takes one fighter from its block to the core's verdict.

use framedata_core::spec::FighterSpec;
use framedata_core::{Draft, RuleSet};

use super::spec::{self, Earlier};
use crate::editor::Roster;
use crate::locate::locate;
use crate::syntax::{Block, Item, skim};

pub struct Checker<'c> {
    pub rules: &'c RuleSet,
    /// Whether the rules have no errors of their own.
    pub are_sound: bool,
    pub earlier: &'c [Earlier],
}

pub struct Checked {
    pub spec: FighterSpec,
    /// `None` without rules to hold it to.
    pub draft: Option<Draft>,
}

impl Checker<'_> {
    /// Reads the block as text, which has no spans. `None` if it is not plain, or has a mistake to point at.
    pub fn quickly(&self, item: &Item<'_>) -> Option<Checked> {
        if !self.are_sound || !item.errors.is_empty() {
            return None;
        }
        let (text, mut item) = (item.body_text(), item.clone());
        let checked = self.check(&mut item, &skim(&text)?);
        let is_sound = item.errors.is_empty() && checked.draft.as_ref()?.problems.is_empty();
        if is_sound { Some(checked) } else { None }
    }

    /// Gives `item` its errors, and `roster` its names. `None` if the cursor is in it, and completion needs no more.
    pub fn with_spans(&self, item: &mut Item<'_>, mut roster: Option<&mut Roster>) -> Option<Checked> {
        let tokens = item.body_tokens();
        let body = item.parse_body(&tokens);
        if let Some(roster) = &mut roster {
            roster.walk(&body, self.rules);
            if roster.shadow.has_cursor() {
                return None;
            }
        }
        let checked = self.check(item, &body);
        if let Some(draft) = &checked.draft {
            locate(&draft.problems, item, &body);
        }
        if let Some(roster) = roster {
            roster.define(item, &body, self.rules, checked.draft.as_ref());
        }
        Some(checked)
    }

    fn check(&self, item: &mut Item<'_>, body: &Block<'_>) -> Checked {
        let spec = spec::read(item, body, self.rules, self.earlier);
        let draft =
            if self.are_sound && !item.has_unknown_rules() { Some(Draft::new(&spec, self.rules)) } else { None };
        Checked { spec, draft }
    }
}
