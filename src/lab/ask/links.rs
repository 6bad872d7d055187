//! `links`: what really follows a hit.

use std::io::{self, Write};

use serde::Serialize;

use super::Move;
use super::options::{Counter, Spacing, Versus, against, one_or_all, optional_move};
use super::routes::{By, Step};
use crate::lab::output::{Answer, Output, exact, heading, line, or_dash, table};
use crate::lab::{Error, Lab};
use crate::{Length, Route, RouteError, RouteLimits, RouteSearch, Target, Untyped};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  links bell\n  links bell stand_medium --counter 2")]
pub struct Arguments {
    /// Whose moves
    fighter: String,
    /// The move that hits [default: each attack]
    #[arg(value_name = "MOVE")]
    first: Option<String>,
    #[command(flatten)]
    counter: Counter,
    #[command(flatten)]
    versus: Versus,
    #[command(flatten)]
    spacing: Spacing,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Links<'a> {
    fighter: &'a str,
    vs: Option<&'a str>,
    #[serde(serialize_with = "exact")]
    distance: Length,
    counter: u16,
    moves: Vec<After<'a>>,
    why_empty: Option<String>,
}

#[derive(Serialize)]
struct After<'a> {
    #[serde(rename = "move")]
    key: &'a str,
    follows: Vec<Step<'a>>,
    /// What a frame table or the list of cancels promises, and fails.
    drops: Vec<Dropped<'a>>,
    why_empty: Option<String>,
}

#[derive(Serialize)]
struct Dropped<'a> {
    #[serde(rename = "move")]
    key: &'a str,
    reason: String,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let fighter = lab.fighter(&arguments.fighter)?;
    let first = optional_move(fighter, arguments.first.as_deref())?;
    let defender = arguments.versus.of(fighter, lab)?;
    let (distance, counter) = (arguments.spacing.between(fighter, defender.body)?, arguments.counter.counter);
    let target = defender.body.standing();
    let search = RouteSearch::against(fighter, target, RouteLimits::default());
    let moves: Vec<_> = one_or_all(fighter, first)
        .filter(|it| it.is_attack() || first.is_some())
        .map(|it| match search.lead_in(it, distance) {
            Some(route) => after(route.end().countered(counter)),
            None => After {
                key: it.key(),
                follows: vec![],
                drops: vec![],
                why_empty: Some(why_no_hit(it, target, distance)),
            },
        })
        .collect();
    let why_empty = moves.is_empty().then(|| format!("{} has no attacks.", fighter.name()));
    Ok(arguments
        .output
        .write(&Links { fighter: fighter.name(), vs: defender.name(), distance, counter, moves, why_empty }, out)?)
}

fn after(route: Route<'_, Untyped>) -> After<'_> {
    let first = route.last();
    let (mut follows, mut drops) = (Vec::new(), Vec::new());
    for next in first.fighter().moves() {
        match route.then(next) {
            Ok(longer) => follows.push(Step::from(longer)),
            Err(RouteError::NotAnAttack | RouteError::Unblockable) => {}
            Err(reason) if first.can_cancel_into(next) || (first.links(next) && next.is_opener()) => {
                drops.push(Dropped { key: next.key(), reason: reason.to_string() });
            }
            Err(_) => {}
        }
    }
    let why_empty = follows.is_empty().then(|| match first.on_hit() {
        None if first.hitstun() == 0 => "it knocks down, and no cancel connects".to_owned(),
        None => "it knocks down, and nothing lands while the defender falls".to_owned(),
        Some(_) => {
            format!("it is {:+} on hit, and no link or cancel lands in time at {}", route.advantage(), route.distance())
        }
    });
    After { key: first.key(), follows, drops, why_empty }
}

fn why_no_hit(it: Move, target: Target, distance: Length) -> String {
    match Route::start_against(it.against(target), distance, it.fighter().full_meter()) {
        Ok(_) | Err(RouteError::FollowUpFirst) => "it is a follow-up that no route leads to".to_owned(),
        Err(reason) if it.against(target).connects_at(distance) => format!("a route needs every hit, and {reason}"),
        Err(reason) => reason.to_string(),
    }
}

impl Answer for Links<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let hit = if self.counter > 0 { format!("counter-hit (+{})", self.counter) } else { "hit".to_owned() };
        let from = format!("from {}{}", self.distance, against(self.vs));
        if let [only] = self.moves.as_slice() {
            heading(out, &format!("{}: after a {hit} with {} {from}", self.fighter, only.key))?;
            return only.write_in_full(out);
        }
        heading(out, &format!("{}: after a {hit} {from}", self.fighter))?;
        match &self.why_empty {
            Some(reason) => line(out, reason),
            None => table(out, &["after", "by", "follows (window)"], self.moves.iter().flat_map(After::summary)),
        }
    }
}

impl After<'_> {
    fn summary(&self) -> Vec<[String; 3]> {
        let row = |by: By| {
            let steps = self.follows.iter().filter(|step| step.by == Some(by));
            let names: Vec<_> = steps.map(|step| format!("{} ({})", step.key, or_dash(step.window))).collect();
            (!names.is_empty()).then(|| [self.key.to_owned(), by.to_string(), names.join(", ")])
        };
        match &self.why_empty {
            Some(reason) => {
                vec![[self.key.to_owned(), "-".to_owned(), format!("nothing: {reason}")]]
            }
            None => [By::Link, By::Cancel].into_iter().filter_map(row).collect(),
        }
    }

    fn write_in_full(&self, out: &mut dyn Write) -> io::Result<()> {
        let cells = |step: &Step| [step.key.to_owned(), or_dash(step.by), or_dash(step.window)];
        match &self.why_empty {
            Some(reason) => line(out, &format!("Nothing follows: {reason}."))?,
            None => table(out, &["follows", "by", ">window"], self.follows.iter().map(cells))?,
        }
        if !self.drops.is_empty() {
            writeln!(out)?;
            table(out, &["drops", "because"], self.drops.iter().map(|it| [it.key.to_owned(), it.reason.clone()]))?;
        }
        Ok(())
    }
}
