//! A fighter's infinites as `combos` and the page present them: found, none or unsettled.

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use super::Fighter;
use super::options::own_distance;
use super::routes::Steps;
use crate::output::{exact, first_few, heading, line};
use framedata_core::known::KnownPart;
use framedata_core::{Infinite, Infinites, Length, Situation, Untyped};

const MOST_NAMED: usize = 8;

#[derive(Serialize)]
pub struct Verdict<'a> {
    pub infinites: Vec<Loop<'a>>,
    infinites_complete: bool,
    /// The attacks that could not be ruled out.
    infinites_unsettled: Unsettled<'a>,
    /// Whether no move is set aside or left out.
    #[serde(skip)]
    is_all_known: bool,
}

#[derive(Serialize)]
pub struct Unsettled<'a> {
    pub on_hit: Vec<&'a str>,
    pub on_block: Vec<&'a str>,
}

#[derive(Clone, Serialize)]
pub struct Loop<'a> {
    pub lead_in: Steps<'a>,
    pub lap: Steps<'a>,
    pub blocked: bool,
    pub corner: bool,
    crouching: bool,
    /// `None` for point blank.
    #[serde(serialize_with = "exact")]
    distance: Option<Length>,
}

impl<'a> Verdict<'a> {
    pub fn new(known: &KnownPart<'_>, infinites: &Infinites<'a, Untyped>) -> Self {
        Self {
            infinites: infinites.iter().map(|it| Loop::new(known.whole, it)).collect(),
            infinites_complete: infinites.is_complete() && known.is_complete(),
            infinites_unsettled: Unsettled::new(infinites),
            is_all_known: known.is_complete(),
        }
    }

    /// All that there is to say besides the loops, of a question that is `narrowed` in these words.
    pub fn sentences(&self, narrowed: &str) -> Vec<String> {
        let Unsettled { on_hit, on_block } = &self.infinites_unsettled;
        let open = [("hit", on_hit), ("block", on_block)].into_iter().filter(|(_, keys)| !keys.is_empty());
        let mut sentences = Vec::from_iter(open.map(|(on, keys)| {
            let keys = first_few(keys, MOST_NAMED);
            format!(
                "Infinites on {on} are unsettled{narrowed}: none was found, but a loop through {keys} is not ruled out."
            )
        }));
        if sentences.is_empty() && self.infinites.is_empty() {
            sentences.push(match self.is_all_known {
                true => {
                    format!("No infinite{narrowed}: that is proved, on hit and on block, for every distance and place.")
                }
                false => format!("Infinites are unsettled{narrowed}: none was found, but not every move is counted."),
            });
        }
        sentences
    }

    pub fn write_text(&self, out: &mut dyn Write, narrowed: &str) -> io::Result<()> {
        if !self.infinites.is_empty() {
            heading(out, &format!("Infinites that were found{narrowed}; `replay --infinite N` plays one"))?;
        }
        (1..).zip(&self.infinites).try_for_each(|(number, it)| line(out, &format!("{number}. {it}")))?;
        self.sentences(narrowed).iter().try_for_each(|sentence| line(out, sentence))
    }
}

impl<'a> Unsettled<'a> {
    pub fn new(infinites: &Infinites<'a, Untyped>) -> Self {
        let [on_hit, on_block] =
            [false, true].map(|is_blocked| infinites.unsettled(is_blocked).iter().map(|it| it.key()).collect());
        Self { on_hit, on_block }
    }
}

impl<'a> Loop<'a> {
    pub fn new(fighter: Fighter, infinite: &Infinite<'a, Untyped>) -> Self {
        let situation = infinite.situation();
        Self {
            lead_in: infinite.lead_in().into(),
            lap: infinite.lap().into(),
            blocked: infinite.is_blocked(),
            corner: infinite.needs_the_corner(),
            crouching: situation.is_crouching,
            distance: own_distance(fighter, situation, Situation { distance: None, ..situation }),
        }
    }

    /// Such as `on hit, in the corner`.
    pub fn conditions(&self) -> String {
        let on = format!("on {}", if self.blocked { "block" } else { "hit" });
        Vec::from_iter([on].into_iter().chain(self.start())).join(", ")
    }

    /// A phrase for each way in which its start is not the usual one.
    pub fn start(&self) -> impl Iterator<Item = String> + use<> {
        let phrases = [
            self.corner.then(|| "in the corner".to_owned()),
            self.crouching.then(|| "on a crouching defender".to_owned()),
            self.distance.map(|distance| format!("from {distance}")),
        ];
        phrases.into_iter().flatten()
    }
}

impl fmt::Display for Loop<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "infinite {}: {}, then again and again: {}",
            self.conditions(),
            self.lead_in.brief(),
            self.lap.brief()
        )
    }
}
