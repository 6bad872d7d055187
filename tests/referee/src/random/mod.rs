//! Random games, with odd boxes, several hits, projectiles, advance, invulnerability, meter, bodies and every mechanic.
//!
//! No draw is of a `usize`, so a seed gives the same game on every platform.

mod mechanics;

use std::ops::RangeInclusive;

use fastrand::Rng;
use framedata::spec::{BodySpec, Cancel, FighterSpec, GuardSpec, HitSpec, JumpSpec, MoveSpec, RulesSpec};
use framedata::{
    Class, Fighter, Hitbox, Length, OwnedFighter, Projectile, RuleSet, Stance, States, Untyped, build, build_move,
};

use crate::bout::Matchup;

/// What a random game is like.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// How many moves each fighter has.
    pub moves: u32,
    /// Advance and pushback are multiples of this many ten-thousandths.
    pub grain: i64,
    /// The percent of attacks that are projectiles.
    pub projectiles: u32,
    /// Whether there are walls, health and jumps, of which no query speaks.
    pub has_arena: bool,
    /// Whether there are counter-hits, cancel windows, juggles, armour, limbs and states.
    pub has_mechanics: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { moves: 7, grain: 100, projectiles: 30, has_arena: false, has_mechanics: true }
    }
}

/// Two fighters under one set of rules.
pub struct Game([(OwnedFighter<Untyped>, States); 2]);

impl Game {
    /// The game of this seed.
    #[must_use]
    pub fn new(seed: u64, recipe: Recipe) -> Self {
        let mut dice = Dice { rng: Rng::with_seed(seed), recipe };
        let rules = RuleSet::new(dice.rules()).expect("random rules are sound");
        Self([(); 2].map(|()| {
            let fighter = build(&dice.fighter(&rules), &rules).expect("a random fighter is sound");
            let held = dice.held(fighter.fighter());
            (fighter, held)
        }))
    }

    /// Its fighters.
    #[must_use]
    pub fn cast(&self) -> [Fighter<'_, Untyped>; 2] {
        self.0.each_ref().map(|(owned, _)| owned.fighter())
    }

    /// Its fighters, each holding some states.
    #[must_use]
    pub fn matchup(&self) -> Matchup<'_> {
        Matchup { cast: self.cast(), states: self.0.each_ref().map(|&(_, held)| held) }
    }
}

/// So many hundredths of a unit.
#[must_use]
pub fn hundredths(count: i64) -> Length {
    Length::from_raw(count * 1_000_000)
}

struct Dice {
    rng: Rng,
    recipe: Recipe,
}

impl Dice {
    fn percent(&mut self, chance: u32) -> bool {
        self.rng.u32(..100) < chance
    }

    fn maybe<T>(&mut self, chance: u32, draw: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.percent(chance).then(|| draw(self))
    }

    fn length(&mut self, range: RangeInclusive<i64>) -> Length {
        hundredths(self.rng.i64(range))
    }

    /// A length of so many hundredths, in the recipe's grain.
    fn shift(&mut self, range: RangeInclusive<i64>) -> Length {
        let grain = self.recipe.grain;
        Length::from_raw(self.rng.i64(range.start() * 100 / grain..=range.end() * 100 / grain) * grain * 10_000)
    }

    fn rules(&mut self) -> RulesSpec {
        let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
        let guard = GuardSpec { standing: Some(names(&["mid", "high"])), crouching: Some(names(&["mid", "low"])) };
        let has_heights = self.percent(70);
        let mut rules = RulesSpec {
            hurt_half: hundredths(40),
            push_width: hundredths(50),
            scaling: Some(vec![100, 90, 75, 33]),
            levels: names(&["mid", "low", "high"]),
            unblockable: names(&["grab"]),
            clips: names(&["swing"]),
            guard: if self.percent(70) { guard } else { GuardSpec::default() },
            stage: self.recipe.has_arena.then(|| self.length(200..=500)),
            body: if has_heights { self.heights() } else { BodySpec::default() },
            ..RulesSpec::default()
        };
        rules.require.min_recovery = Some(0);
        if self.recipe.has_mechanics { self.rules_with_mechanics(rules) } else { rules }
    }

    fn heights(&mut self) -> BodySpec {
        BodySpec {
            height: Some(self.length(150..=200)),
            crouch_height: Some(self.length(80..=130)),
            ..BodySpec::default()
        }
    }

    fn fighter(&mut self, rules: &RuleSet) -> FighterSpec {
        let mut body = if rules.spec().body.height.is_some() { self.heights() } else { BodySpec::default() };
        (body.hurt_half, body.push_width) =
            (self.maybe(50, |it| it.length(20..=60)), self.maybe(50, |it| it.shift(30..=70)));
        if self.recipe.has_arena {
            (body.walk, body.back_walk) = (Some(self.length(1..=9)), Some(self.length(1..=6)));
            body.health = Some(self.rng.i32(2_000..=9_000));
            body.jump = self.maybe(85, |it| JumpSpec {
                startup: Some(it.rng.i32(0..=4)),
                frames: Some(it.rng.i32(1..=45)),
                height: Some(it.length(50..=250)),
                distance: Some(it.length(0..=300)),
                ..JumpSpec::default()
            });
        }
        let (reach, count) = (self.length(90..=130), self.recipe.moves);
        let is_sound = |spec: &MoveSpec| build_move("alone", reach, spec, rules).is_ok();
        let mut moves: Vec<_> = (0..count)
            .map(|index| (key(index), std::iter::repeat_with(|| self.any_move()).find(is_sound).expect("it repeats")))
            .collect();
        moves[0].1.cancels.get_or_insert_default().push(Cancel::Move(key(count - 1)));
        moves[count as usize - 1].1.follow_up = Some(true);
        if self.recipe.has_mechanics {
            self.connect(&mut moves, |spec| build_move("alone", reach, spec, rules).expect("it is sound"));
        }
        FighterSpec { reach: Some(reach), body: Some(body), moves, ..FighterSpec::default() }
    }

    /// It may well be unsound.
    fn any_move(&mut self) -> MoveSpec {
        let first_shielded = self.rng.i32(1..=2) * self.rng.i32(1..=12);
        let common = MoveSpec {
            clip: Some("swing".into()),
            stance: self.maybe(35, |it| if it.percent(75) { Stance::Crouching } else { Stance::Airborne }),
            advance: self.maybe(50, |it| it.shift(-30..=90)),
            invulnerable: self.maybe(30, |it| vec![(first_shielded..=first_shielded + it.rng.i32(0..=20)).into()]),
            meter_cost: self.maybe(25, |it| it.rng.i32(1..=7) * 10),
            meter_gain: self.maybe(40, |it| it.rng.i32(1..=5) * 10),
            cancels: Some(
                (0..self.recipe.moves - 1).filter(|_| self.percent(35)).map(|it| Cancel::Move(key(it))).collect(),
            ),
            ..MoveSpec::default()
        };
        let plain = if self.percent(if self.recipe.has_mechanics { 18 } else { 8 }) {
            MoveSpec { class: Some(Class::Utility), duration: Some(self.rng.i32(1..=20)), ..common }
        } else {
            self.attack(common)
        };
        if self.recipe.has_mechanics { self.with_mechanics(plain) } else { plain }
    }

    fn attack(&mut self, common: MoveSpec) -> MoveSpec {
        let is_blockable = self.percent(88);
        let projectile = self.maybe(self.recipe.projectiles, |it| {
            Projectile { speed: it.length(2..=30), life: it.rng.i32(1..=40) }.into()
        });
        let knockdown = self.maybe(20, |it| it.rng.i32(0..=45));
        let hit_count = if projectile.is_none() && self.percent(40) { self.rng.u32(2..=3) } else { 0 };
        let hits: Vec<_> = (0..hit_count).map(|index| self.hit(index, is_blockable)).collect();
        MoveSpec {
            class: Some(Class::Special),
            level: Some(self.level(is_blockable)),
            startup: Some(self.rng.i32(1..=12)),
            active: Some(self.rng.i32(1..=5)),
            blockstun: is_blockable.then(|| self.rng.i32(1..=16)),
            on_block: is_blockable.then(|| self.rng.i32(-16..=4)),
            recovery: (!is_blockable).then(|| self.rng.i32(0..=20)),
            whiff_recovery: self.maybe(30, |it| it.rng.i32(0..=30)),
            hitstun: self.maybe(if knockdown.is_some() { 60 } else { 100 }, |it| it.rng.i32(6..=30)),
            knockdown,
            damage: Some(self.rng.i32(1..=99)),
            chip: is_blockable.then(|| self.rng.i32(0..=9)),
            hitstop: Some(self.rng.i32(0..=2)),
            hitbox: Some(self.hitbox().into()),
            block_pushback: is_blockable.then(|| self.shift(0..=70)),
            hit_pushback: Some(self.shift(0..=60)),
            hits: (!hits.is_empty()).then_some(hits),
            projectile,
            ..common
        }
    }

    fn hit(&mut self, index: u32, is_blockable: bool) -> HitSpec {
        HitSpec {
            gap: (index > 0).then(|| self.rng.i32(0..=3) * self.rng.i32(0..=4)),
            active: self.maybe(50, |it| it.rng.i32(1..=6)),
            damage: self.maybe(50, |it| it.rng.i32(0..=99)),
            level: self.maybe(30, |it| it.level(is_blockable)),
            hitbox: self.maybe(70, |it| it.hitbox().into()),
            blockstun: self.maybe(40, |it| it.rng.i32(1..=8)).filter(|_| is_blockable),
            ..HitSpec::default()
        }
    }

    fn level(&mut self, is_blockable: bool) -> String {
        if is_blockable { ["mid", "mid", "low", "high"][self.rng.u32(..4) as usize] } else { "grab" }.to_owned()
    }

    /// Some are too short, some beyond a near defender, and some over or under one.
    fn hitbox(&mut self) -> Hitbox {
        let (x, y) =
            (if self.percent(15) { 120..=240 } else { -20..=60 }, if self.percent(25) { -60..=210 } else { 0..=80 });
        Hitbox { x: self.length(x), y: self.length(y), w: self.length(20..=170), h: self.length(10..=50) }
    }
}

fn key(index: u32) -> String {
    format!("m{index}")
}
