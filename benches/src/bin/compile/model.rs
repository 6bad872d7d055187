//! What a game would write without framedata: plain structs, and a `const fn` builder with Emberline's checks.
//!
//! The benchmark copies this file into the crates that it generates. Lengths are in ten-thousandths.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Light,
    Medium,
    Heavy,
    Special,
    Super,
    Throw,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Standing,
    Crouching,
    Airborne,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Mid,
    Low,
    Overhead,
    Throw,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    Jab,
    Strike,
    Smash,
    LowJab,
    LowKick,
    Sweep,
    JumpKick,
    Throw,
    Cast,
    Uppercut,
    Rush,
    Super,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hitbox {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub key: &'static str,
    pub name: &'static str,
    pub class: Class,
    pub stance: Stance,
    pub level: Level,
    pub clip: Clip,
    pub startup: i32,
    pub active: i32,
    pub recovery: i32,
    pub blockstun: i32,
    pub hitstun: i32,
    pub hitstop: i32,
    pub on_block: Option<i32>,
    pub on_hit: Option<i32>,
    pub knockdown: Option<i32>,
    pub damage: i32,
    pub meter_cost: i32,
    pub block_pushback: i32,
    pub hit_pushback: i32,
    pub hitbox: Hitbox,
    /// Speed and life.
    pub projectile: Option<(i32, i32)>,
    pub invulnerable: Option<(i32, i32)>,
    /// The gap and the active frames of each hit after the first.
    pub more_hits: &'static [(i32, i32)],
    pub cancels: &'static [u16],
}

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub name: &'static str,
    pub reach: i32,
    pub moves: &'static [Move],
}

pub const SLOTS: [(&str, Class, Stance, Level, Clip); 11] = [
    ("stand_light", Class::Light, Stance::Standing, Level::Mid, Clip::Jab),
    ("stand_medium", Class::Medium, Stance::Standing, Level::Mid, Clip::Strike),
    ("stand_heavy", Class::Heavy, Stance::Standing, Level::Mid, Clip::Smash),
    ("crouch_light", Class::Light, Stance::Crouching, Level::Mid, Clip::LowJab),
    ("crouch_medium", Class::Medium, Stance::Crouching, Level::Low, Clip::LowKick),
    ("crouch_heavy", Class::Heavy, Stance::Crouching, Level::Low, Clip::Sweep),
    ("jump_attack", Class::Medium, Stance::Airborne, Level::Overhead, Clip::JumpKick),
    ("throw", Class::Throw, Stance::Standing, Level::Throw, Clip::Throw),
    ("special1", Class::Special, Stance::Standing, Level::Mid, Clip::Cast),
    ("special2", Class::Special, Stance::Standing, Level::Mid, Clip::Uppercut),
    ("super", Class::Super, Stance::Standing, Level::Mid, Clip::Super),
];

macro_rules! setters {
    ($($field:ident($($argument:ident: $type:ty),+) = $value:expr;)+) => {$(
        pub const fn $field(mut self, $($argument: $type),+) -> Self {
            self.$field = $value;
            self
        }
    )+};
}

impl Move {
    pub const BLANK: Self = Self {
        key: "",
        name: "",
        class: Class::Light,
        stance: Stance::Standing,
        level: Level::Mid,
        clip: Clip::Jab,
        startup: 0,
        active: 0,
        recovery: 0,
        blockstun: 0,
        hitstun: 0,
        hitstop: 0,
        on_block: None,
        on_hit: None,
        knockdown: None,
        damage: 0,
        meter_cost: 0,
        block_pushback: 0,
        hit_pushback: 0,
        hitbox: Hitbox { x: 0, y: 0, w: 0, h: 0 },
        projectile: None,
        invulnerable: None,
        more_hits: &[],
        cancels: &[],
    };

    pub const fn own(key: &'static str, class: Class, clip: Clip) -> Self {
        let defaults = [
            (11, 8, 2000, 1200),
            (15, 10, 3000, 2000),
            (19, 12, 4000, 3000),
            (21, 12, 4500, 3500),
            (25, 16, 3000, 4000),
            (0, 0, 0, 0),
        ];
        let (blockstun, hitstop, block_pushback, hit_pushback) = defaults[class as usize];
        Self { key, class, clip, blockstun, hitstop, block_pushback, hit_pushback, ..Self::BLANK }
    }

    pub const fn slot(index: usize) -> Self {
        let (key, class, stance, level, clip) = SLOTS[index];
        Self { stance, level, ..Self::own(key, class, clip) }
    }

    setters! {
        name(name: &'static str) = name;
        startup(frames: i32) = frames;
        active(frames: i32) = frames;
        recovery(frames: i32) = frames;
        on_block(frames: i32) = Some(frames);
        on_hit(frames: i32) = Some(frames);
        knockdown(frames: i32) = Some(frames);
        damage(damage: i32) = damage;
        meter_cost(meter: i32) = meter;
        hitbox(x: i32, y: i32, w: i32, h: i32) = Hitbox { x, y, w, h };
        projectile(speed: i32, life: i32) = Some((speed, life));
        invulnerable(first: i32, last: i32) = Some((first, last));
        more_hits(hits: &'static [(i32, i32)]) = hits;
        cancels(ids: &'static [u16]) = ids;
    }

    const fn solve(&mut self, reach: i32, move_count: usize) {
        let last_active = if let [.., (_, active)] = self.more_hits { *active } else { self.active };
        if let Some(on_block) = self.on_block {
            self.recovery = self.blockstun - (last_active - 1) - on_block;
            assert!(!matches!(self.class, Class::Light) || on_block >= -3, "a light is too minus");
        }
        if let Some(on_hit) = self.on_hit {
            self.hitstun = last_active - 1 + self.recovery + on_hit;
            assert!(self.hitstun >= 1, "no hitstun");
        }
        self.hitbox.w = self.hitbox.w * reach / 10_000;
        let flight = if let Some((speed, life)) = self.projectile { speed * life } else { 0 };
        assert!(self.on_block.is_none() == matches!(self.level, Level::Throw), "only a throw has no on_block");
        assert!(self.on_hit.is_some() != self.knockdown.is_some(), "write on_hit or knockdown");
        assert!(self.startup >= 1 && self.active >= 1 && self.recovery >= 3, "too few frames");
        assert!(self.damage > 0 && self.hitbox.w > 0 && self.hitbox.h > 0, "an empty attack");
        assert!(self.hitbox.x + self.hitbox.w + flight >= 8_400, "misses at point blank");
        if let Some((first, last)) = self.invulnerable {
            assert!(
                1 <= first && first <= last && last < self.startup + self.active + self.recovery,
                "outside the move"
            );
        }
        let mut cancels = self.cancels;
        while let [id, rest @ ..] = cancels {
            assert!((*id as usize) < move_count, "unknown cancel");
            cancels = rest;
        }
    }
}

pub const fn solve_all(reach: i32, moves: &mut [Move]) {
    let (mut id, mut medium_cancels, mut has_super) = (0, false, false);
    let (mut best_light, mut fastest_medium) = ([i32::MIN; 3], [i32::MAX; 3]);
    while id < moves.len() {
        let count = moves.len();
        moves[id].solve(reach, count);
        let (of, stance) = (&moves[id], moves[id].stance as usize);
        match (of.class, of.on_hit) {
            (Class::Light, Some(on_hit)) if on_hit > best_light[stance] => best_light[stance] = on_hit,
            (Class::Medium, _) if of.startup < fastest_medium[stance] => fastest_medium[stance] = of.startup,
            (Class::Super, _) => has_super |= of.meter_cost == 100,
            _ => {}
        }
        if let (Class::Medium, [first, ..]) = (of.class, of.cancels) {
            medium_cancels |= matches!(moves[*first as usize].class, Class::Special);
        }
        id += 1;
    }
    assert!(best_light[0] >= fastest_medium[0] && best_light[1] >= fastest_medium[1], "no light links into a medium");
    assert!(medium_cancels && has_super && moves[8].projectile.is_some(), "a required move is missing");
}

pub const fn solved<const N: usize>(reach: i32, mut moves: [Move; N]) -> [Move; N] {
    solve_all(reach, &mut moves);
    moves
}

/// A solved fighter as Rust source, leaving out what is blank.
pub fn literal(name: &str, reach: i32, moves: &[Move]) -> String {
    let mut text = format!("pub const {name}: Fighter = Fighter {{ name: {name:?}, reach: {reach}, moves: &[\n");
    for of in moves {
        text += "    Move { ";
        macro_rules! fields {
            ($($prefix:literal $field:ident)+) => {$(
                if of.$field != Move::BLANK.$field {
                    text += &format!("{}: {}{:?}, ", stringify!($field), $prefix, of.$field);
                }
            )+};
        }
        fields!("" key "" name "Class::" class "Stance::" stance "Level::" level "Clip::" clip "" startup "" active);
        fields!("" recovery "" blockstun "" hitstun "" hitstop "" on_block "" on_hit "" knockdown "" damage);
        fields!("" meter_cost "" block_pushback "" hit_pushback "" hitbox "" projectile "" invulnerable);
        fields!("&" more_hits "&" cancels);
        text += "..Move::BLANK },\n";
    }
    text + "] };\n"
}
