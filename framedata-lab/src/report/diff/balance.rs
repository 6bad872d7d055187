//! What a patch did to the audit: to infinites, the most damage, the fastest move and the reversals.

use std::collections::BTreeMap;

use framedata_core::known::KnownPart;
use framedata_core::{Body, RouteLimits};
use serde::Serialize;

use super::pairing::Pairing;
use crate::audited::{self, Damage, Fastest, Findings, KnownCast, Loop, Matchup, Reversal, Verdict, distinct_loops};

/// What has changed in one fighter's audit.
#[derive(Serialize)]
pub struct Shift<'a> {
    pub fighter: &'a str,
    pub infinites: Vec<InfiniteChange<'a>>,
    pub most_damage: Vec<Versus<Damage<'a>>>,
    pub fastest: Option<Versus<Fastest<'a>>>,
    pub reversals: Vec<Versus<Reversal<'a>>>,
}

/// Then and now; `None` where there is no such thing.
#[derive(Serialize)]
pub struct Versus<T> {
    pub old: Option<T>,
    pub new: Option<T>,
}

#[derive(Serialize)]
pub struct InfiniteChange<'a> {
    pub change: Turn,
    pub blocked: bool,
    pub defenders: Vec<&'a str>,
    /// The new loops, or else those that are gone.
    pub loops: Vec<Loop<'a>>,
    /// The moves that cannot be ruled out now.
    pub unsettled: Vec<&'a str>,
    #[serde(skip)]
    pub whom: String,
}

/// How the verdict on one matchup has turned, the worst news first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Gained,
    /// It was not settled before, so it may not be new.
    Found,
    /// There is still one, and other moves are listed.
    Changed,
    Unsettled,
    /// The moves that are known have lost theirs.
    NoLongerFound,
    Lost,
    RuledOut,
}

/// `new` has the fighters of `old` in the same places, and then any who join. `is_changed` is for the play of the first.
pub fn shifts<'a>(old: &'a KnownCast<'a>, new: &'a KnownCast<'a>, is_changed: &[bool]) -> Vec<Shift<'a>> {
    let target = |body: &Body| (body.shape(), body.health);
    let (then, now): (Vec<_>, Vec<_>) =
        (old.bodies.iter().map(target).collect(), new.bodies.iter().map(target).collect());
    let are_bodies_changed = !now.starts_with(&then) || now.iter().any(|it| !then.contains(it));
    let places = (0..new.attackers.len()).filter(|&at| are_bodies_changed || is_changed.get(at) != Some(&false));

    let earlier = places.clone().filter(|&at| at < old.attackers.len()).map(|at| (old, at));
    let asked: Vec<_> = places.clone().map(|at| (new, at)).chain(earlier).collect();
    let findings = audited::audit(&asked, RouteLimits::default(), None);
    let (later, earlier) = findings.split_at(places.clone().count());

    let are_the_same_bodies_known = new.defenders.starts_with(&old.defenders)
        && new.defenders[old.defenders.len()..]
            .iter()
            .all(|&name| old.attackers.iter().all(|it| it.whole.name() != name));
    let shifts = places.enumerate().map(|(index, at)| {
        // Where more is known of one version, the answers differ for that reason alone.
        let is_comparable = are_the_same_bodies_known
            && old.attackers.get(at).is_some_and(|old| passed_over(old) == passed_over(&new.attackers[at]));
        Shift::new(earlier.get(index), &later[index], is_comparable)
    });
    shifts.filter(|it| !it.is_empty()).collect()
}

fn passed_over<'a>(known: &KnownPart<'a>) -> Vec<&'a str> {
    known.set_aside.iter().map(|(it, _)| it.key()).chain(known.whole.left_out()).collect()
}

impl<'a> Shift<'a> {
    fn new(old: Option<&Findings<'a>>, new: &Findings<'a>, is_comparable: bool) -> Self {
        let infinites = [false, true].into_iter().flat_map(|is_blocked| infinites(old, new, is_blocked, is_comparable));
        let (fighter, infinites) = (new.fighter, infinites.collect());
        let Some(old) = old.filter(|_| is_comparable) else {
            return Self { fighter, infinites, most_damage: Vec::new(), fastest: None, reversals: Vec::new() };
        };
        let starts = 0..old.most_damage.len().max(new.most_damage.len());
        let most_damage = starts.map(|at| Versus::new(old.most_damage.get(at), new.most_damage.get(at)));
        let figures = |it: &Option<Damage>| it.as_ref().map(|it| (it.damage, it.share));
        let reversals = Pairing::new(&old.reversals, &new.reversals, |it| it.key);
        let is_unknown = |it: &Reversal| [old, new].iter().any(|version| version.unknown_reversals.contains(&it.key));
        Self {
            fighter,
            infinites,
            most_damage: most_damage.filter(|it| figures(&it.old) != figures(&it.new)).collect(),
            fastest: (old.fastest != new.fastest).then_some(Versus { old: old.fastest, new: new.fastest }),
            reversals: reversals
                .pairs()
                .filter(|(old, new)| old != new && !old.or(*new).is_some_and(is_unknown))
                .map(|(old, new)| Versus::new(old, new))
                .collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.infinites.is_empty() && self.most_damage.is_empty() && self.fastest.is_none() && self.reversals.is_empty()
    }
}

impl<T: Clone> Versus<T> {
    fn new(old: Option<&T>, new: Option<&T>) -> Self {
        Self { old: old.cloned(), new: new.cloned() }
    }
}

fn infinites<'a>(
    old: Option<&Findings<'a>>,
    new: &Findings<'a>,
    is_blocked: bool,
    is_comparable: bool,
) -> Vec<InfiniteChange<'a>> {
    let is_in = |it: &Loop, matchup: &Matchup| matchup.loops(is_blocked).any(|other| other.attacks == it.attacks);
    let mut turns: BTreeMap<Turn, Vec<(Option<&Matchup>, &Matchup)>> = BTreeMap::new();
    for now in &new.matchups {
        let then = old.and_then(|old| old.matchups.iter().find(|it| it.defender == now.defender));
        // A matchup is new if one of the two has just joined, and otherwise it was passed over.
        let absent = if old.is_none() || is_comparable { Verdict::None } else { Verdict::Unknown };
        let turn = match (then.map_or(absent, |it| it.verdict(is_blocked)), now.verdict(is_blocked)) {
            (Verdict::None, Verdict::Found) => Turn::Gained,
            (Verdict::Unknown | Verdict::Unsettled, Verdict::Found) => Turn::Found,
            (_, Verdict::Found) if then.is_some_and(|then| !now.loops(is_blocked).all(|it| is_in(it, then))) => {
                Turn::Changed
            }
            (Verdict::None | Verdict::Unknown | Verdict::Found, Verdict::Unsettled) => Turn::Unsettled,
            (Verdict::Found, Verdict::Unknown) if is_comparable => Turn::NoLongerFound,
            (Verdict::Found, Verdict::None) => Turn::Lost,
            (Verdict::Unsettled, Verdict::None) => Turn::RuledOut,
            _ => continue,
        };
        turns.entry(turn).or_default().push((then, now));
    }
    let changes = turns.into_iter().map(|(change, matchups)| {
        let (earlier, later) = (matchups.iter().filter_map(|it| it.0), matchups.iter().map(|it| it.1));
        let loops = match change {
            Turn::Gained | Turn::Found | Turn::Changed => distinct_loops(later.clone(), is_blocked),
            Turn::NoLongerFound | Turn::Lost => distinct_loops(earlier.clone(), is_blocked),
            Turn::Unsettled | Turn::RuledOut => Vec::new(),
        };
        let is_news = |it: &Loop| change != Turn::Changed || !earlier.clone().all(|then| is_in(it, then));
        let defenders: Vec<_> = later.clone().map(|it| it.defender).collect();
        InfiniteChange {
            change,
            blocked: is_blocked,
            whom: new.whom(&defenders),
            defenders,
            loops: loops.into_iter().map(|(it, _)| it.clone()).filter(is_news).collect(),
            unsettled: Matchup::suspects(later, is_blocked),
        }
    });
    changes.collect()
}
