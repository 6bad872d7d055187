//! An audit's findings in words.

use std::collections::BTreeSet;
use std::fmt;

use super::{Damage, Fastest, Findings, Loop, Matchup, Reversal};
use crate::output::first_few;
use crate::report::text::{counted, span};

const MOST_NAMED: usize = 3;

pub fn on_hit_or_block(is_blocked: bool) -> &'static str {
    if is_blocked { "on block" } else { "on hit" }
}

/// To a tenth of a percent.
fn percent(share: f64) -> String {
    format!("{}%", (share * 1e3).round() / 10.0)
}

/// The loops of some `matchups`, each once with the timing of the first that has it, and with all who do.
pub fn distinct_loops<'m, 'a: 'm>(
    matchups: impl IntoIterator<Item = &'m Matchup<'a>>,
    is_blocked: bool,
) -> Vec<(&'m Loop<'a>, Vec<&'a str>)> {
    let mut loops: Vec<(&Loop, Vec<_>)> = Vec::new();
    for (matchup, it) in matchups.into_iter().flat_map(|matchup| matchup.loops(is_blocked).map(move |it| (matchup, it)))
    {
        match loops.iter_mut().find(|(other, _)| other.attacks == it.attacks && other.told.corner == it.told.corner) {
            Some((_, defenders)) if defenders.contains(&matchup.defender) => {}
            Some((_, defenders)) => defenders.push(matchup.defender),
            None => loops.push((it, vec![matchup.defender])),
        }
    }
    loops
}

impl Findings<'_> {
    /// Names some of those that it was tried against.
    pub fn whom(&self, defenders: &[&str]) -> String {
        let is_everyone = self.all_known && defenders.len() == self.matchups.len() && defenders.len() > 1;
        if is_everyone { "everyone".to_owned() } else { first_few(defenders, MOST_NAMED) }
    }
}

impl<'a> Matchup<'a> {
    /// The moves that some `matchups` could not rule out.
    pub fn suspects<'m>(matchups: impl IntoIterator<Item = &'m Self>, is_blocked: bool) -> Vec<&'a str>
    where
        'a: 'm,
    {
        let keys: BTreeSet<_> = matchups.into_iter().flat_map(|it| it.unsettled(is_blocked)).copied().collect();
        keys.into_iter().collect()
    }
}

impl Damage<'_> {
    pub fn place(&self) -> &'static str {
        if self.corner { "in the corner" } else { "mid-stage" }
    }

    pub fn meter(&self) -> &'static str {
        if self.with_meter { "with meter" } else { "without meter" }
    }

    /// `380 (40%)`, or `at least 380 (40%)`.
    pub fn amount(&self) -> String {
        let share = self.share.map(|share| format!(" ({})", percent(share))).unwrap_or_default();
        format!("{}{}{share}", if self.complete { "" } else { "at least " }, self.damage)
    }
}

impl fmt::Display for Damage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.amount(), self.defender)
    }
}

impl fmt::Display for Loop<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.told.start().try_for_each(|phrase| write!(f, "{phrase}, "))?;
        write!(f, "{}, then again and again: {}", self.told.lead_in.brief(), self.told.lap.brief())
    }
}

impl fmt::Display for Fastest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.key, self.startup)
    }
}

impl fmt::Display for Reversal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = self.invulnerable.iter().map(|it| {
            let to = if it.to.is_empty() { "all".to_owned() } else { it.to.join("/") };
            format!("{} to {to}", span(&(1..=it.last_frame)))
        });
        let armor =
            self.armor.map(|it| format!("{} armour for {}", span(&(1..=it.last_frame)), counted(it.hits, "hit")));
        write!(f, "{} ({})", self.key, ranges.chain(armor).collect::<Vec<_>>().join(", "))
    }
}
