//! `optimize`: the swipe orders and positions that spark most.

use std::io::{self, Write};

use clap::value_parser;
use framedata_core::wording::listed;
use serde::Serialize;

use super::{Placement, find_squad, sparks_cell};
use crate::output::{Answer, Output, heading, line, table};
use crate::{Error, Lab, names};
use framedata_core::squad::{self, Position, Search, Squad};

const EXAMPLES: &str = "\
A MEMBER is a unit's name, or its swipe number in the squad as written.

Examples:
  optimize raid --top 1
  optimize raid --position anvil=top_left --order 2=1
  optimize raid --demand attack_up --score mean-share";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Which squad
    squad: String,
    /// Keep a member at a position, such as top_left
    #[arg(long, value_name = "MEMBER=POSITION", value_parser = pin)]
    position: Vec<(String, String)>,
    /// Keep a member at a place in the swipe order, from 1
    #[arg(long, value_name = "MEMBER=N", value_parser = pin)]
    order: Vec<(String, String)>,
    /// Accept only placements in which these buffs reach every attack
    #[arg(long, value_name = "BUFF", value_delimiter = ',')]
    demand: Vec<String>,
    /// What to maximise
    #[arg(long, value_enum, ignore_case = true, default_value = "sparked-hits")]
    score: Score,
    /// How many placements to list
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..=500))]
    top: u16,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Score {
    /// The squad's sparked hits
    #[value(alias = "sparked_hits")]
    SparkedHits,
    /// The mean of each unit's share, so that few hits count as much as many
    #[value(alias = "mean_share")]
    MeanShare,
}

fn pin(written: &str) -> Result<(String, String), &'static str> {
    let (member, place) = written.rsplit_once('=').ok_or("write the member, `=` and its place")?;
    Ok((member.to_owned(), place.to_owned()))
}

#[derive(Serialize)]
struct Best<'a> {
    squad: &'a str,
    as_written: Placement<'a>,
    placements: Vec<Placement<'a>>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let squad = find_squad(lab, &arguments.squad)?;
    let found = squad.optimize_with(&search(arguments, squad)?);
    let found = found.map_err(|why| Error::input(why.to_string()))?;
    let best = Best {
        squad: squad.name(),
        as_written: Placement::new(squad),
        placements: found.into_iter().map(Placement::new).collect(),
    };
    Ok(arguments.output.write(&best, out)?)
}

fn search(arguments: &Arguments, squad: Squad) -> Result<Search, Error> {
    let mut search = Search::new().results(arguments.top.into()).score(match arguments.score {
        Score::SparkedHits => squad::Score::SparkedHits,
        Score::MeanShare => squad::Score::MeanShare,
    });
    for (member, position) in &arguments.position {
        let positions = Position::ALL.iter().map(|&position| (position, [position.key()]));
        let position = names::find("position", position, positions)?;
        search = search.pin_position(find_member(squad, member)?, position);
    }
    for (member, place) in &arguments.order {
        search = search.pin_order(find_member(squad, member)?, swipe_index(squad, place)?);
    }
    for buff in &arguments.demand {
        let buffs = squad.timeline().buff_names().map(|name| (name, [name]));
        search = search.demand(names::find(&format!("buff of {}", squad.name()), buff, buffs)?);
    }
    Ok(search)
}

fn find_member(squad: Squad, written: &str) -> Result<usize, Error> {
    if written.trim().parse::<i64>().is_ok() {
        return swipe_index(squad, written);
    }
    let units = || squad.swipes().iter().map(|swipe| swipe.unit.map(|unit| unit.name()));
    let mut known: Vec<_> = units().flatten().collect();
    known.sort_unstable();
    known.dedup();
    let kind = format!("member of {}", squad.name());
    let name = names::find(&kind, written, known.into_iter().map(|name| (name, [name])))?;
    let members = units().enumerate().filter(|&(_, unit)| unit == Some(name));
    match *members.map(|(index, _)| index).collect::<Vec<_>>() {
        [member] => Ok(member),
        ref several => {
            let numbers = listed(several.iter().map(|index| index + 1), "or");
            Err(Error::input(format!("`{name}` swipes more than once; write {numbers}")))
        }
    }
}

fn swipe_index(squad: Squad, written: &str) -> Result<usize, Error> {
    let numbers = 1..=squad.swipes().len();
    match written.trim().parse() {
        Ok(number) if numbers.contains(&number) => Ok(number - 1),
        _ => Err(Error::input(format!("{} has no swipe `{written}`; write {}", squad.name(), listed(numbers, "or")))),
    }
}

impl Answer for Best<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        line(out, &format!("{} as written: {}", self.squad, self.as_written.summary()))?;
        for (rank, placement) in (1..).zip(&self.placements) {
            writeln!(out)?;
            heading(out, &format!("{rank}. {}", placement.summary()))?;
            let rows = placement.members.iter().map(|member| {
                [
                    if member.wait > 0 {
                        format!("{} (wait {})", member.swipe, member.wait)
                    } else {
                        member.swipe.to_string()
                    },
                    format!("{}{}", member.name(), if member.recast { " (recasts)" } else { "" }),
                    member.position.to_owned(),
                    sparks_cell(member.sparked_hits, member.landed_hits),
                ]
            });
            table(out, &["swipe", "unit", "position", ">sparks"], rows)?;
        }
        Ok(())
    }
}
