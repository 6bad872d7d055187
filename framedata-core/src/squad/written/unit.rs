//! A unit's block.

use super::check_fields;
use super::teleporters::TELEPORT_TIME;
use crate::schema::{Block, Kind, MAX_FRAMES, Names, block};
use crate::squad::{BuffCheck, MAX_HITS, Movement, Target};
use crate::wording::listed;
use crate::{Place, Problem, Tag};

const MAX_ATTACKS: usize = 8;
const MAX_HEALS: usize = 8;
const MAX_BUFFS: usize = 64;

const FRAMES: Kind = Kind::List(&Kind::ANY_FRAMES, MAX_HITS);
const TARGET: Kind = Kind::Choice(Target::WORDS);

block! {
    /// A unit as written.
    pub struct UnitBlock("a unit"), marked marks {
        /// The name to show. It defaults to the item's: `ENSA_TAYA` gives "Ensa Taya".
        name: Option<String> = Kind::Text,
        /// It runs to the enemy, at this speed type: 1 is the slowest and 5 the fastest.
        moving: Option<i32> = Kind::Int(1, 5),
        /// It teleports to the enemy, in this many frames or in the time of a measured unit, such as `zeis`.
        teleporting: Option<i32> = TELEPORT_TIME,
        /// It attacks in place, after this many frames.
        stationary: Option<i32> = Kind::ANY_FRAMES,
        /// Its attacks.
        attacks: Vec<AttackBlock> = Kind::List(&Kind::Block(AttackBlock::SCHEMA), MAX_ATTACKS),
        /// The buffs that it gives the squad. Buffs of one name are one buff, whichever unit gives it.
        buffs: Vec<(String, BuffBlock)> = Kind::Map(&Kind::Name(Names::New), &Kind::Block(BuffBlock::SCHEMA)),
        /// Its heals.
        heals: Vec<HealBlock> = Kind::List(&Kind::Block(HealBlock::SCHEMA), MAX_HEALS),
        /// Frames from arrival until it turns back. Default: until its last hit, buff or tick.
        animation: Option<i32> = Kind::ANY_FRAMES,
    }
}

block! {
    /// An attack as written.
    pub struct AttackBlock("an attack"), marked marks {
        /// The effect delay: frames from arrival until the attack starts.
        delay: i32 = Kind::ANY_FRAMES; required,
        /// The frame of each hit, counted from the attack's start, in order.
        hits: Vec<i32> = FRAMES; required,
        /// Which enemies it hits. Default `all`.
        target: Option<Target> = TARGET,
    }
}

block! {
    /// A buff as written.
    pub struct BuffBlock("a buff"), marked marks {
        /// The effect delay: frames from arrival until the buff is applied.
        delay: i32 = Kind::ANY_FRAMES; required,
        /// Whether the game looks for it as each hit lands, not as an attack starts.
        per_hit: bool = Kind::Flag,
        /// With `per_hit`: whether it counts only for hits that spark.
        on_spark: bool = Kind::Flag,
    }
}

block! {
    /// A heal as written.
    pub struct HealBlock("a heal"), marked marks {
        /// The effect delay: frames from arrival until the heal starts.
        delay: i32 = Kind::ANY_FRAMES; required,
        /// The frame of each tick, counted from the heal's start, in order.
        ticks: Vec<i32> = FRAMES; required,
    }
}

impl UnitBlock {
    /// How it gets to the enemy, if it says.
    pub fn movement(&self) -> Option<Movement> {
        self.movements().into_iter().find_map(|(_, movement)| movement)
    }

    /// Every mistake. With none, the block makes a valid unit.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = check_fields(self);
        problems.extend(self.check_movement());
        if self.is_read("attacks") {
            for (index, attack) in self.attacks.iter().enumerate() {
                let place = Place::at("attacks").then(index).then("hits");
                if attack.is_read("hits") {
                    problems.extend(check_frames("attack", "hits", &attack.hits, place));
                }
            }
            problems.extend(self.check_hit_count());
        }
        for (index, heal) in self.heals.iter().enumerate() {
            let place = Place::at("heals").then(index).then("ticks");
            if self.is_read("heals") && heal.is_read("ticks") {
                problems.extend(check_frames("heal", "ticks", &heal.ticks, place));
            }
        }
        self.check_buffs(&mut problems);
        problems
    }

    fn movements(&self) -> [(&'static str, Option<Movement>); 3] {
        [
            ("moving", self.moving.map(Movement::Moving)),
            ("teleporting", self.teleporting.map(Movement::Teleporting)),
            ("stationary", self.stationary.map(Movement::Stationary)),
        ]
    }

    fn check_movement(&self) -> Option<Problem> {
        let kinds = self.movements();
        let written: Vec<_> = kinds.iter().filter_map(|&(key, it)| it.map(|_| key)).collect();
        match written[..] {
            [] if kinds.iter().all(|(key, _)| self.is_read(key)) => Some(
                Problem::new(Tag::Field, "a unit must say how it gets to the enemy")
                    .help(format!("add {}", listed(kinds.map(|(key, _)| key), "or"))),
            ),
            [_, .., last] => {
                let kinds = listed(&written, "and");
                let message = format!("a unit has one kind of movement, but this has {kinds}");
                let problem = Problem::new(Tag::Field, message).help("keep only one");
                Some(problem.at(Place::at(last).key()))
            }
            _ => None,
        }
    }

    fn check_hit_count(&self) -> Option<Problem> {
        let counts = self.attacks.iter().map(|attack| attack.hits.len());
        let total: usize = counts.clone().sum();
        // One attack that is too long has been reported with its list.
        (total > MAX_HITS && counts.max() <= Some(MAX_HITS)).then(|| {
            let message = format!("the attacks have {total} hits, over the limit of {MAX_HITS} a unit");
            Problem::new(Tag::Field, message).at(Place::at("attacks").key())
        })
    }

    fn check_buffs(&self, problems: &mut Vec<Problem>) {
        if let Some((name, _)) = self.buffs.get(MAX_BUFFS) {
            let count = self.buffs.len();
            let message = format!("there are {count} buffs, over the limit of {MAX_BUFFS} a unit");
            let place = Place::at("buffs").then(&**name).key();
            problems.push(Problem::new(Tag::Field, message).at(place));
        }
        for (name, buff) in &self.buffs {
            if buff.on_spark && !buff.per_hit && buff.is_read("per_hit") {
                let problem = Problem::new(Tag::Field, format!("`{name}` is `on_spark`, but not `per_hit`"))
                    .note("whether a hit sparks is known only as it lands")
                    .help("write `per_hit: true`");
                problems.push(problem.at(Place::at("buffs").then(&**name).then("on_spark").key()));
            }
        }
    }
}

impl AttackBlock {
    /// `target`, or its default.
    pub fn target(&self) -> Target {
        self.target.unwrap_or(Target::All)
    }
}

impl BuffBlock {
    /// When the game looks for it.
    pub fn check(&self) -> BuffCheck {
        match (self.per_hit, self.on_spark) {
            (false, _) => BuffCheck::AtStart,
            (true, false) => BuffCheck::PerHit,
            (true, true) => BuffCheck::OnSpark,
        }
    }
}

/// There must be a frame, and none may come before the one written before it.
fn check_frames(owner: &str, key: &str, frames: &[i32], place: Place) -> Option<Problem> {
    if frames.is_empty() {
        let problem = Problem::new(Tag::Field, format!("this {owner} has no {key}"));
        return Some(problem.help(format!("add a frame, or remove the {owner}")).at(place));
    }
    // A frame out of range has been reported.
    let index = frames.windows(2).position(|pair| (0..pair[0]).contains(&pair[1]) && pair[0] <= MAX_FRAMES)?;
    let (earlier, frame) = (frames[index], frames[index + 1]);
    let problem = Problem::new(Tag::Field, format!("`{key}` is out of order: frame {frame} follows frame {earlier}"))
        .note(format!("each frame counts from the {owner}'s start, not from the one before"))
        .help("list the frames from first to last");
    Some(problem.at(place.then(index + 1)))
}
