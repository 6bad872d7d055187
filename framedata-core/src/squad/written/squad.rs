//! A squad's block.

use super::check_fields;
use crate::schema::{Block, Kind, block};
use crate::squad::{MAX_MEMBERS, Position};
use crate::wording::listed;
use crate::{Place, Problem, Tag};

const MAX_ENEMIES: i32 = 6;
const POSITION: Kind = Kind::Choice(Position::WORDS);

block! {
    /// A squad as written.
    pub struct SquadBlock("a squad"), marked marks {
        /// The name to show. It defaults to the item's: `BOSS_TEAM` gives "Boss Team".
        name: Option<String> = Kind::Text,
        /// Whether the game's cut-in setting is on. Default `false`.
        cut_in: bool = Kind::Flag,
        /// How many enemies it faces, from 1 to 6. Default 6.
        enemies: Option<i32> = Kind::Int(1, MAX_ENEMIES),
        /// Its 1 to 6 members, in swipe order.
        swipes: Vec<SwipeBlock> = Kind::List(&Kind::Block(SwipeBlock::SCHEMA), MAX_MEMBERS); required,
    }
}

block! {
    /// A member as written.
    pub struct SwipeBlock("a member"), marked marks {
        /// A `unit!` constant. Without one, the member delays later swipes but its own timing does not matter.
        unit: Option<String> = Kind::Path,
        /// Where it stands.
        position: Option<Position> = POSITION; required,
        /// Whether it goes once more as soon as it is home.
        recast: bool = Kind::Flag,
        /// The frames that the player holds back before this swipe, which delay it and every later one. Default 0.
        wait: i32 = Kind::ANY_FRAMES,
    }
}

impl SquadBlock {
    /// `enemies`, or its default.
    pub fn enemies(&self) -> u32 {
        self.enemies.unwrap_or(MAX_ENEMIES).unsigned_abs()
    }

    /// Every mistake that shows without looking inside a unit.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = check_fields(self);
        if !self.is_read("swipes") {
            return problems;
        }
        match self.swipes.len() {
            0 => problems.push(
                Problem::new(Tag::Field, "this squad has no members")
                    .help("add one, as in `{ unit: NAME, position: top_left }`")
                    .at(Place::at("swipes")),
            ),
            1..=MAX_MEMBERS => self.check_positions(&mut problems),
            // Too many have been reported, and must share positions.
            _ => {}
        }
        problems
    }

    fn check_positions(&self, problems: &mut Vec<Problem>) {
        let taken: Vec<_> =
            (self.swipes.iter()).map(|swipe| swipe.position.filter(|_| swipe.is_read("position"))).collect();
        for (index, &position) in taken.iter().enumerate() {
            if let Some(position) = position
                && let Some(holder) = taken[..index].iter().position(|&it| it == Some(position))
            {
                let free = Position::ALL.iter().filter(|&&free| !taken.contains(&Some(free)));
                let problem = Problem::new(Tag::Field, format!("`{position}` is taken twice"))
                    .note(format!("swipe {} already stands there", holder + 1))
                    .help(format!("write {}", listed(free, "or")));
                problems.push(problem.at(Place::at("swipes").then(index).then("position")));
            }
        }
    }
}

impl SwipeBlock {
    /// What to say against one enemy, if the member [needs its way out](crate::squad::Swipe::needs_way_out).
    pub fn unknown_way_out(&self) -> Problem {
        self.unknown("is a moving unit, and its travel to a lone enemy")
            .help("face 2 or more `enemies`, or use a teleporting or stationary unit")
    }

    /// What to say against one enemy, if the member [needs its way home](crate::squad::Swipe::needs_way_home).
    pub fn unknown_way_home(&self) -> Problem {
        self.unknown("recasts once it is home, and its way home from a lone enemy")
            .help("face 2 or more `enemies`, or remove `recast`")
    }

    fn unknown(&self, what: &str) -> Problem {
        let unit = self.unit.as_deref().unwrap_or_default();
        Problem::new(Tag::Field, format!("`{unit}` {what} takes an unknown time"))
            .note("a lone enemy is met where it stands, and only the way to the centre has been measured")
    }
}
