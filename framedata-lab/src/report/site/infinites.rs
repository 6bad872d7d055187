//! A fighter's infinites against the rules' body, as `combos` gives them.

use askama::Template;

use super::combo::ComboCard;
use crate::ask::infinites::Verdict;
use framedata_core::known::{KnownPart, Role};
use framedata_core::{Fighter, RouteLimits, RouteSearch, Situation, Untyped};

pub struct InfiniteCards {
    /// That there is none, or what is unsettled.
    pub sentences: Vec<String>,
    /// The markup of each that was found.
    pub cards: Vec<String>,
}

impl InfiniteCards {
    pub fn new(fighter: Fighter<'_, Untyped>, id: &str) -> askama::Result<Self> {
        let known = KnownPart::new(fighter, Role::Loop, None);
        let infinites = RouteSearch::new(known.fighter(), Situation::DEFAULT, RouteLimits::default()).infinites();
        let card = |(number, infinite)| ComboCard::of_infinite((fighter, id), number, infinite).render();
        Ok(Self {
            sentences: Verdict::new(&known, &infinites).sentences(""),
            cards: (1..).zip(infinites.iter()).map(card).collect::<Result<_, _>>()?,
        })
    }
}
