//! One fighter's audit. The fields are the JSON.

use std::collections::BTreeSet;

use framedata_core::known::KnownPart;
use framedata_core::{Audit, Fighter, Infinite, MostDamage, Move, Untyped};
use serde::Serialize;

use super::{KnownCast, unknown_reversals};
use crate::ask::infinites::{self, Unsettled};
use crate::ask::routes::Steps;

#[derive(Serialize)]
pub struct Findings<'a> {
    pub fighter: &'a str,
    pub passes: bool,
    /// Whether no move, and no body of the cast, was passed over.
    pub all_known: bool,
    pub fastest: Option<Fastest<'a>>,
    pub reversals: Vec<Reversal<'a>>,
    #[serde(skip)]
    pub unknown_reversals: Vec<&'a str>,
    /// The worst of the matchups'.
    pub most_damage: Vec<Damage<'a>>,
    pub matchups: Vec<Matchup<'a>>,
}

#[derive(Serialize)]
pub struct Matchup<'a> {
    pub defender: &'a str,
    pub on_hit: Verdict,
    pub on_block: Verdict,
    pub infinites: Vec<Loop<'a>>,
    pub infinites_complete: bool,
    pub infinites_unsettled: Unsettled<'a>,
    pub fastest: Option<Fastest<'a>>,
    pub most_damage: Vec<Damage<'a>>,
}

/// Whether there is an infinite, from the best case to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    None,
    /// The moves that are known have none.
    Unknown,
    Unsettled,
    Found,
}

#[derive(Clone, Serialize)]
pub struct Loop<'a> {
    #[serde(flatten)]
    pub told: infinites::Loop<'a>,
    /// Those of its lap. With other timing, it is still the same loop.
    #[serde(skip)]
    pub attacks: BTreeSet<&'a str>,
}

#[derive(Clone, Serialize)]
pub struct Damage<'a> {
    pub corner: bool,
    pub with_meter: bool,
    pub defender: &'a str,
    pub damage: i64,
    pub health: Option<i32>,
    pub share: Option<f64>,
    pub complete: bool,
    pub steps: Option<Steps<'a>>,
    #[serde(skip)]
    pub is_too_much: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Fastest<'a> {
    #[serde(rename = "move")]
    pub key: &'a str,
    pub startup: i32,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Reversal<'a> {
    #[serde(rename = "move")]
    pub key: &'a str,
    pub invulnerable: Vec<Invulnerable<'a>>,
    pub armor: Option<Armor>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Invulnerable<'a> {
    pub last_frame: i32,
    /// Empty if everything misses.
    pub to: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Armor {
    pub last_frame: i32,
    pub hits: i32,
}

impl<'a> Findings<'a> {
    pub(super) fn new(
        audit: &Audit<'a, Untyped>,
        known: &KnownPart<'a>,
        cast: &KnownCast<'a>,
        max_share: Option<f64>,
    ) -> Self {
        let all_known = known.is_complete() && cast.defenders.len() == cast.attackers.len();
        let are_shares_known = max_share.is_none() || cast.bodies.iter().all(|body| body.health.is_some());
        let damage = |most: Vec<MostDamage<'a, Untyped>>, is_known: bool| {
            let damage = |it: &MostDamage<'a, Untyped>| Damage {
                corner: it.is_cornered,
                with_meter: it.has_meter,
                defender: cast.defenders[it.defender],
                damage: it.damage(),
                health: it.health,
                share: it.share(),
                complete: it.is_complete && is_known,
                steps: it.route.as_ref().map(|route| route.steps().into()),
                is_too_much: max_share.is_some_and(|max_share| it.exceeds(max_share)),
            };
            most.iter().map(damage).collect()
        };
        let matchups = audit.matchups().iter().zip(&cast.defenders).map(|(matchup, &defender)| {
            let infinites = matchup.infinites();
            let [on_hit, on_block] = [false, true].map(|is_blocked| match infinites.unsettled(is_blocked) {
                _ if infinites.iter().any(|it| it.is_blocked() == is_blocked) => Verdict::Found,
                [_, ..] => Verdict::Unsettled,
                [] if known.is_complete() => Verdict::None,
                [] => Verdict::Unknown,
            });
            Matchup {
                defender,
                on_hit,
                on_block,
                infinites: infinites.iter().map(|it| Loop::new(known.whole, it)).collect(),
                infinites_complete: infinites.is_complete() && known.is_complete(),
                infinites_unsettled: Unsettled::new(infinites),
                fastest: matchup.fastest().map(Fastest::from),
                most_damage: damage(matchup.most_damage(), known.is_complete()),
            }
        });
        let unknown_reversals: Vec<_> = unknown_reversals(known).collect();
        let reversals = audit.reversals().into_iter().filter(|it| !unknown_reversals.contains(&it.with.key()));
        Self {
            fighter: known.whole.name(),
            passes: all_known && are_shares_known && audit.passes(max_share),
            all_known,
            fastest: audit.fastest().map(Fastest::from),
            reversals: reversals.map(Reversal::from).collect(),
            unknown_reversals,
            most_damage: damage(audit.most_damage(), all_known),
            matchups: matchups.collect(),
        }
    }
}

impl<'a> Matchup<'a> {
    pub fn verdict(&self, is_blocked: bool) -> Verdict {
        if is_blocked { self.on_block } else { self.on_hit }
    }

    pub fn unsettled(&self, is_blocked: bool) -> &[&'a str] {
        if is_blocked { &self.infinites_unsettled.on_block } else { &self.infinites_unsettled.on_hit }
    }

    pub fn loops(&self, is_blocked: bool) -> impl Iterator<Item = &Loop<'a>> {
        self.infinites.iter().filter(move |it| it.told.blocked == is_blocked)
    }
}

impl<'a> Loop<'a> {
    fn new(fighter: Fighter<'_, Untyped>, it: &Infinite<'a, Untyped>) -> Self {
        Self {
            told: infinites::Loop::new(fighter, it),
            attacks: it.lap().iter().filter_map(|step| step.act.as_attack()).map(Move::key).collect(),
        }
    }
}

impl<'a> From<Move<'a, Untyped>> for Fastest<'a> {
    fn from(it: Move<'a, Untyped>) -> Self {
        Self { key: it.key(), startup: it.startup() }
    }
}

impl<'a> From<framedata_core::Reversal<'a, Untyped>> for Reversal<'a> {
    fn from(it: framedata_core::Reversal<'a, Untyped>) -> Self {
        let ranges = it.invulnerable.iter();
        Self {
            key: it.with.key(),
            invulnerable: ranges
                .map(|it| Invulnerable { last_frame: *it.frames().end(), to: it.to().collect() })
                .collect(),
            armor: it.armor.map(|it| Armor { last_frame: it.last_frame, hits: it.hits }),
        }
    }
}
