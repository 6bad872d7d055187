//! The default game.

rules! {
    /// The default game: a `fighter!` block without `for` is held to these rules.
    pub Emberline {
        hurt_half: 0.40,
        push_width: 0.62,
        stage: 8,
        full_meter: 100,
        scaling: [100, 100, 80, 70, 60, 50],

        levels: [high, mid, low, overhead],
        unblockable: [throw],
        guard { standing: [high, mid, overhead], crouching: [high, mid, low] }
        clips: [jab, strike, smash, low_jab, low_kick, sweep, jump_kick, throw, cast, uppercut, rush, grab, super],

        body {
            height: 1.80, crouch_height: 1.30, health: 1000, walk: 0.045, back_walk: 0.032,
            jump { startup: 4, frames: 40, height: 2.10, distance: 2.00 }
        }

        defaults {
            light   { level: mid, blockstun: 11, hitstop: 8,  block_pushback: 0.20, hit_pushback: 0.12 }
            medium  { level: mid, blockstun: 15, hitstop: 10, block_pushback: 0.30, hit_pushback: 0.20 }
            heavy   { level: mid, blockstun: 19, hitstop: 12, block_pushback: 0.40, hit_pushback: 0.30 }
            special { level: mid, blockstun: 21, hitstop: 12, block_pushback: 0.45, hit_pushback: 0.35 }
            super   { level: mid, blockstun: 25, hitstop: 16, block_pushback: 0.30, hit_pushback: 0.40 }
            throw   { level: throw }
        }

        slots {
            stand_light   { class: light,  input: "5L",  clip: jab }
            stand_medium  { class: medium, input: "5M",  clip: strike }
            stand_heavy   { class: heavy,  input: "5H",  clip: smash }
            crouch_light  { class: light,  input: "2L",  clip: low_jab,   stance: crouching }
            crouch_medium { class: medium, input: "2M",  clip: low_kick,  stance: crouching, level: low }
            crouch_heavy  { class: heavy,  input: "2H",  clip: sweep,     stance: crouching, level: low }
            jump_attack   { class: medium, input: "j.M", clip: jump_kick, stance: airborne,  level: overhead }
            throw         { class: throw,  input: "PK",  clip: throw }
            special1      { class: special, clip: cast }
            special2      { class: special }
            super         { class: super,  clip: super }
        }

        require {
            min_recovery: 3,
            point_blank: true,
            light_on_block: -3,
            light_links_medium: [standing, crouching],
            medium_cancels_special: true,
            projectile: [special1],
            super_cost: true,
        }
    }
}
