//! Fighters like a released game's. A unit is about a metre, and a full meter is three bars of 100.

use std::ops::RangeInclusive;

use framedata::spec::{
    ArmorSpec, BodySpec, Cancel, CancelSpec, FighterSpec, Frames, GuardSpec, HitSpec, HurtboxSpec, JumpSpec, MoveSpec,
    RulesSpec,
};
use framedata::{Class, Contact, Hitbox, Length, Projectile, ProjectileHitstop, RuleSet, Stance};

use super::dice::{Dice, STATES, key, names};
use super::{Recipe, hundredths};

const BAR: i32 = 100;
const INSTALL: &str = STATES[0];

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Light,
    Medium,
    Heavy,
    Launcher,
    Sweep,
    JumpAttack,
    Throw,
    Dash,
    /// A quick dash that costs a bar, and that a medium may cancel into.
    Rush,
    Install,
    Fireball,
    Uppercut,
    Special,
    /// A special that costs a bar.
    Enhanced,
    Super,
}

/// Every fighter's moves begin with these, and go on with `FURTHER_ROLES` round and round.
const FIRST_ROLES: [Role; 20] = {
    use Role::*;
    [
        Light, Medium, Heavy, Fireball, Uppercut, Super, JumpAttack, Dash, Launcher, Sweep, //
        Throw, Light, Medium, Special, Enhanced, Rush, Medium, JumpAttack, Install, Special,
    ]
};
const FURTHER_ROLES: [Role; 13] = {
    use Role::*;
    [
        Heavy, Light, Special, Medium, Enhanced, JumpAttack, Uppercut, Special, Fireball, Medium, Enhanced, Launcher,
        Super,
    ]
};

pub fn rules(recipe: Recipe) -> RulesSpec {
    RulesSpec {
        hurt_half: hundredths(40),
        push_width: hundredths(35),
        full_meter: Some(3 * BAR),
        scaling: Some(vec![100, 100, 80, 70, 60, 50, 40, 30]),
        levels: names(&["mid", "low", "high"]),
        unblockable: names(&["grab"]),
        clips: names(&["swing"]),
        guard: GuardSpec { standing: Some(names(&["mid", "high"])), crouching: Some(names(&["mid", "low"])) },
        stage: recipe.has_arena.then(|| hundredths(760)),
        body: BodySpec { height: Some(hundredths(170)), crouch_height: Some(hundredths(115)), ..BodySpec::default() },
        counter_scaling: recipe.mechanics.counter_hits.then_some(120),
        juggle_limit: recipe.mechanics.juggles.then_some(6),
        throw_protection: Some(2),
        projectile_hitstop: Some(ProjectileHitstop::Defender),
        states: vec![INSTALL.into()],
        ..RulesSpec::default()
    }
}

impl Dice {
    pub(super) fn believable_fighter(&mut self, links: u32, rules: &RuleSet) -> FighterSpec {
        let (reach, body) = (self.length(95..=115), self.believable_body());
        let all_roles = FIRST_ROLES.into_iter().chain(FURTHER_ROLES.into_iter().cycle());
        let roles: Vec<_> = (0..self.recipe.moves).zip(all_roles).collect();
        let key_of = |wanted| roles.iter().find(|&&(_, role)| role == wanted).map(|&(index, _)| key(index));
        let (rush, has_install) = (key_of(Role::Rush), key_of(Role::Install).is_some());
        let moves = roles.iter().map(|&(index, role)| {
            let mut spec = self.sound_move(reach, rules, |it| {
                let requires = it.maybe(20, |_| vec![INSTALL.into()]).filter(|_| has_install && role == Role::Special);
                MoveSpec { clip: Some("swing".into()), requires, ..it.move_for(role, links) }
            });
            if let Some(rush) = rush.clone().filter(|_| role == Role::Medium && self.recipe.mechanics.cancel_windows) {
                let window = spec.startup.map(|startup| frames(startup + 1, startup + 4));
                let (into, on) = (vec![Cancel::Move(rush)], Some(vec![Contact::Hit, Contact::Block]));
                spec.cancels.get_or_insert_default().push(Cancel::Window(CancelSpec { into, on, frames: window }));
            }
            (key(index), MoveSpec { name: Some(format!("{role:?} {index}")), input: Some(input(role).into()), ..spec })
        });
        FighterSpec { reach: Some(reach), body: Some(body), moves: moves.collect(), ..FighterSpec::default() }
    }

    fn believable_body(&mut self) -> BodySpec {
        let has_arena = self.recipe.has_arena;
        BodySpec {
            hurt_half: Some(self.length(36..=48)),
            push_width: Some(self.length(32..=40)),
            height: Some(self.length(155..=200)),
            crouch_height: Some(self.length(105..=130)),
            health: has_arena.then(|| self.rng.i32(9..=11) * 100),
            walk: has_arena.then(|| self.length(35..=55) / 10),
            back_walk: has_arena.then(|| self.length(25..=35) / 10),
            jump: has_arena.then(|| JumpSpec {
                startup: Some(4),
                frames: Some(self.rng.i32(36..=42)),
                height: Some(self.length(190..=220)),
                distance: Some(self.length(160..=210)),
                ..JumpSpec::default()
            }),
            ..BodySpec::default()
        }
    }

    /// It may be unsound.
    fn move_for(&mut self, role: Role, links: u32) -> MoveSpec {
        let pose = |duration| MoveSpec { class: Some(Class::Utility), duration: Some(duration), ..MoveSpec::default() };
        match role {
            Role::Light => self.normal(Class::Light, links),
            Role::Medium => self.normal(Class::Medium, links),
            Role::Heavy => self.normal(Class::Heavy, links),
            Role::Launcher => MoveSpec {
                launch: Some(self.rng.i32(8..=16)),
                hitbox: Some(self.area(50..=70, 60..=80, 130).into()),
                juggle_cost: Some(4),
                ..self.knocking_down(Class::Heavy, -14..=-7)
            },
            Role::Sweep => MoveSpec {
                stance: Some(Stance::Crouching),
                level: Some("low".into()),
                hitbox: Some(self.area(0..=0, 110..=140, 25).into()),
                cancels: None,
                ..self.knocking_down(Class::Heavy, -14..=-9)
            },
            Role::JumpAttack => MoveSpec {
                stance: Some(Stance::Airborne),
                level: Some("high".into()),
                active: Some(self.rng.i32(4..=8)),
                recovery: Some(self.rng.i32(4..=7)),
                hitstun: Some(self.rng.i32(16..=21)),
                hitbox: Some(self.area(-20..=10, 60..=90, 70).into()),
                cancels: None,
                ..self.strike(Class::Medium)
            },
            Role::Throw => MoveSpec {
                class: Some(Class::Throw),
                level: Some("grab".into()),
                startup: Some(5),
                active: Some(3),
                recovery: Some(self.rng.i32(21..=25)),
                knockdown: Some(self.rng.i32(15..=30)),
                damage: Some(120),
                hitbox: Some(self.area(40..=40, 30..=40, 60).into()),
                ..MoveSpec::default()
            },
            Role::Dash => MoveSpec { advance: Some(self.shift(90..=150)), ..pose(self.rng.i32(16..=23)) },
            Role::Rush => {
                MoveSpec { advance: Some(self.shift(50..=80)), meter_cost: Some(BAR), ..pose(self.rng.i32(9..=12)) }
            }
            Role::Install => {
                MoveSpec { meter_cost: Some(2 * BAR), grants: Some(vec![(INSTALL.into(), 600)]), ..pose(12) }
            }
            Role::Fireball if self.recipe.projectiles > 0 => self.fireball(),
            Role::Fireball | Role::Special => self.special(),
            Role::Uppercut => MoveSpec {
                startup: Some(self.rng.i32(5..=7)),
                active: Some(self.rng.i32(6..=10)),
                invulnerable: Some(vec![(1..=8).into()]),
                advance: Some(self.shift(10..=40)),
                hitbox: Some(self.area(50..=70, 65..=85, 140).into()),
                ..self.knocking_down(Class::Special, -36..=-20)
            },
            Role::Enhanced => self.enhanced(),
            Role::Super => MoveSpec {
                meter_cost: Some(self.rng.i32(1..=3) * BAR),
                meter_gain: None,
                hits: Some(hits(3)),
                invulnerable: Some(vec![(1..=10).into()]),
                advance: Some(self.shift(30..=100)),
                ..self.knocking_down(Class::Super, -50..=-20)
            },
        }
    }

    /// What every blockable attack of a class has. It lacks its advantages.
    fn strike(&mut self, class: Class) -> MoveSpec {
        let (startup, blockstun, damage, width, pushback, hitstop) = match class {
            Class::Light => (4..=5, 9..=11, 20..=30, 50..=75, 20..=30, 9),
            Class::Medium => (6..=9, 14..=18, 50..=70, 75..=115, 25..=40, 11),
            Class::Heavy => (9..=16, 17..=22, 80..=100, 90..=135, 30..=50, 13),
            Class::Special => (10..=22, 18..=24, 80..=130, 70..=110, 30..=60, 12),
            _ => (6..=12, 22..=26, 70..=130, 90..=130, 20..=40, 10),
        };
        let (hit_pushback, damage) = (self.shift(pushback), self.rng.i32(damage));
        let stronger = [Class::Special, Class::Super].into_iter().filter(|&other| other > class);
        MoveSpec {
            class: Some(class),
            level: Some("mid".into()),
            startup: Some(self.rng.i32(startup)),
            active: Some(self.rng.i32(2..=4)),
            blockstun: Some(self.rng.i32(blockstun)),
            damage: Some(damage),
            chip: (class >= Class::Special).then_some(damage / 4),
            hitstop: Some(hitstop),
            hitbox: Some(self.area(55..=95, width, 35).into()),
            hit_pushback: Some(hit_pushback),
            block_pushback: Some(hit_pushback + self.shift(0..=10)),
            meter_gain: Some(damage / 6),
            counter_hit: Some(2),
            punish_counter: Some(4),
            juggle_cost: Some(self.rng.i32(2..=4)),
            cancels: self.maybe(if class == Class::Light { 90 } else { 60 }, |_| stronger.map(Cancel::Any).collect()),
            ..MoveSpec::default()
        }
    }

    fn normal(&mut self, class: Class, links: u32) -> MoveSpec {
        let (on_block, on_hit, linking_on_hit) = match class {
            Class::Light => (-3..=-1, 2..=5, 5..=6),
            Class::Medium => (-6..=1, 0..=4, 6..=8),
            _ => (-10..=1, 0..=4, 6..=9),
        };
        let on_hit = if self.percent(links) { linking_on_hit } else { on_hit };
        let mut spec = self.strike(class);
        if self.percent(25) {
            (spec.stance, spec.level) = (Some(Stance::Crouching), Some("low".into()));
            spec.hitbox.as_mut().expect("a strike has a box").y = Some(Length::ZERO);
        }
        let Hitbox { x, y, w, h } = spec.hitbox.as_ref().and_then(|it| it.whole()).expect("a strike has a box");
        let limb = spec.startup.map(|startup| HurtboxSpec { frames: frames(startup, startup + 7), x, y, w, h });
        MoveSpec {
            on_block: Some(self.rng.i32(on_block)),
            on_hit: Some(self.rng.i32(on_hit)),
            advance: self.maybe(30, |it| it.shift(5..=25)).filter(|_| class != Class::Light),
            hurtboxes: self.maybe(70, |_| limb.into_iter().collect()),
            ..spec
        }
    }

    fn knocking_down(&mut self, class: Class, on_block: RangeInclusive<i32>) -> MoveSpec {
        MoveSpec {
            on_block: Some(self.rng.i32(on_block)),
            knockdown: Some(self.rng.i32(22..=45)),
            ..self.strike(class)
        }
    }

    fn fireball(&mut self) -> MoveSpec {
        MoveSpec {
            startup: Some(self.rng.i32(12..=16)),
            active: Some(1),
            on_block: Some(self.rng.i32(-9..=-3)),
            on_hit: Some(self.rng.i32(-3..=2)),
            damage: Some(self.rng.i32(50..=70)),
            hitbox: Some(self.area(70..=90, 40..=55, 40).into()),
            projectile: Some(Projectile { speed: self.length(4..=10), life: self.rng.i32(70..=120) }.into()),
            ..self.strike(Class::Special)
        }
    }

    fn special(&mut self) -> MoveSpec {
        if self.percent(self.recipe.projectiles) {
            return self.fireball();
        }
        let mut spec = self.knocking_down(Class::Special, -16..=-3);
        if self.percent(30) {
            (spec.knockdown, spec.on_hit) = (None, Some(self.rng.i32(1..=3)));
        }
        if self.percent(25) {
            (spec.hits, spec.damage) = (Some(hits(2)), spec.damage.map(|damage| damage / 2));
        }
        MoveSpec { advance: self.maybe(70, |it| it.shift(30..=140)), ..spec }
    }

    fn enhanced(&mut self) -> MoveSpec {
        let plain = self.special();
        let armor =
            plain.startup.map(|last| ArmorSpec { frames: frames(2, last), hits: None, damage: None, then: None });
        MoveSpec {
            meter_cost: Some(BAR),
            meter_gain: None,
            damage: plain.damage.map(|damage| damage * 5 / 4),
            launch: self.maybe(50, |it| it.rng.i32(8..=18)).filter(|_| plain.knockdown.is_some()),
            armor: armor.filter(|_| plain.projectile.is_none() && self.percent(35)),
            ..plain
        }
    }

    /// A box that starts inside the attacker's own body, in hundredths.
    fn area(&mut self, y: RangeInclusive<i64>, width: RangeInclusive<i64>, height: i64) -> Hitbox {
        Hitbox { x: self.length(10..=30), y: self.length(y), w: self.length(width), h: hundredths(height) }
    }
}

fn frames(first: i32, last: i32) -> Frames {
    Frames { first, last: Some(last) }
}

fn hits(count: u32) -> Vec<HitSpec> {
    (0..count).map(|index| HitSpec { gap: (index > 0).then_some(3), ..HitSpec::default() }).collect()
}

/// Only to be shown: the rules have no `buttons`.
fn input(role: Role) -> &'static str {
    match role {
        Role::Light => "5L",
        Role::Medium => "5M",
        Role::Heavy | Role::Launcher | Role::Sweep => "2H",
        Role::JumpAttack => "j.M",
        Role::Throw => "LM",
        Role::Dash | Role::Rush => "66",
        Role::Fireball | Role::Special | Role::Enhanced => "236H",
        Role::Uppercut => "623H",
        Role::Install | Role::Super => "236236H",
    }
}
