//! The draws that both styles make. None is of a `usize`, so a seed gives the same game on every platform.

use std::ops::RangeInclusive;

use fastrand::Rng;
use framedata::spec::{FighterSpec, MoveSpec, RulesSpec};
use framedata::{Fighter, Length, RuleSet, States, Untyped, build_move};

use super::{Recipe, Style, believable, hundredths};

pub const STATES: [&str; 3] = ["install", "charge", "stance"];

pub struct Dice {
    pub rng: Rng,
    pub recipe: Recipe,
}

impl Dice {
    pub fn new(seed: u64, recipe: Recipe) -> Self {
        Self { rng: Rng::with_seed(seed), recipe }
    }

    pub fn rules(&mut self) -> RuleSet {
        let spec = match self.recipe.style {
            Style::Odd => self.odd_rules(),
            Style::Believable { .. } => believable::rules(self.recipe),
        };
        RuleSet::new(RulesSpec { stage: self.recipe.stage.or(spec.stage), ..spec }).expect("random rules are sound")
    }

    pub fn fighter(&mut self, number: usize, rules: &RuleSet) -> FighterSpec {
        let spec = match self.recipe.style {
            Style::Odd => self.odd_fighter(rules),
            Style::Believable { links } => self.believable_fighter(links, rules),
        };
        FighterSpec { name: Some(format!("Fighter {number}")), ..spec }
    }

    pub fn held(&mut self, fighter: Fighter<'_, Untyped>) -> States {
        STATES.iter().filter_map(|name| fighter.state(name)).filter(|_| self.percent(70)).collect()
    }

    /// Draws until the rules accept the move.
    pub fn sound_move(&mut self, reach: Length, rules: &RuleSet, draw: impl Fn(&mut Self) -> MoveSpec) -> MoveSpec {
        let mechanics = self.recipe.mechanics;
        let mut drawn = std::iter::repeat_with(|| mechanics.restrict(draw(self))).take(1_000);
        drawn.find(|spec| build_move("alone", reach, spec, rules).is_ok()).expect("some draw is sound")
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.rng.u32(..100) < chance
    }

    pub fn maybe<T>(&mut self, chance: u32, draw: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.percent(chance).then(|| draw(self))
    }

    /// A length of so many hundredths.
    pub fn length(&mut self, range: RangeInclusive<i64>) -> Length {
        hundredths(self.rng.i64(range))
    }

    /// A length of so many hundredths, in the recipe's grain.
    pub fn shift(&mut self, range: RangeInclusive<i64>) -> Length {
        let grain = self.recipe.grain;
        Length::from_raw(self.rng.i64(range.start() * 100 / grain..=range.end() * 100 / grain) * grain * 10_000)
    }
}

pub fn key(index: u32) -> String {
    format!("m{index}")
}

pub fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
