//! From each row to a move, or to the reason why it is none.

mod converter;
mod counting;
mod exported;
mod fighter;
mod judge;
mod kind;
mod level;
mod sequence;
mod solve;
mod strike;
mod timing;

use self::converter::Converter;
use self::counting::Counting;
pub use self::fighter::{Entry, Fighter};
use self::level::Levels;
use super::cast::Member;
use super::layout::Table;
use super::options::Options;

pub struct Roster<'s> {
    pub fighters: Vec<Fighter<'s>>,
    pub levels: Levels,
    pub counting: Counting,
}

impl<'s> Roster<'s> {
    pub fn entries(&self) -> impl Iterator<Item = &Entry<'s>> {
        self.fighters.iter().flat_map(|fighter| &fighter.entries)
    }
}

pub fn roster<'s>(cast: Vec<Member<'s>>, tables: &[Table<'_>], options: &Options) -> Roster<'s> {
    let mut converter = Converter::new(tables, options);
    let mut fighters: Vec<_> = cast.into_iter().map(|member| converter.fighter(member)).collect();
    for fighter in &mut fighters {
        sequence::link(&mut fighter.entries);
        fighter.add_notes();
    }
    Roster { fighters, levels: converter.levels, counting: converter.counting }
}
