//! Two small fighters whose answers can be worked out from the manual.

use framedata::{Fighter, fighter, rules};

rules! {
    /// Point blank is 1, and a standard box has a range of 1.5.
    pub Dojo {
        hurt_half: 0.5, push_width: 0.5, scaling: [100, 50], levels: [mid], unblockable: [grab], clips: [any_clip],
        numbers: [juggle], windows: [armor],
        defaults {
            light   { clip: any_clip, level: mid, active: 2, blockstun: 12, hitbox: { x: 0, y: 0, w: 1, h: 1 } }
            special { clip: any_clip, level: mid, active: 3, blockstun: 18, hitbox: { x: 0, y: 0, w: 1, h: 1 } }
        }
        slots { jab { class: light } }
    }
}

fighter! {
    /// Has one of everything.
    pub IRON_FOX for Dojo {
        jab { name: "Quick Paw", input: "5LP", startup: 4, on_block: 1, on_hit: 5, damage: 20, hit_pushback: 0.3, cancels: [shove, finish] }
        /// Keeps them out.
        move shove { class: special, startup: 15, on_block: -8, on_hit: 2, damage: 60, block_pushback: 0.6, numbers { juggle: 2 }, windows { armor: 1..=4 } }
        move sweep { class: special, startup: 8, on_block: -6, knockdown: 25, damage: 80 }
        move finish { class: special, startup: 9, on_block: -20, knockdown: 5, damage: 200, meter_cost: 100, invulnerable: 1..=9 }
        move hug { class: special, level: grab, startup: 5, recovery: 30, knockdown: 10, damage: 90 }
        move dash { class: utility, clip: any_clip, duration: 17 }
    }

    /// Has names that would command a terminal, and a loop.
    pub OWL for Dojo {
        name: "O\u{1b}[2Jw\u{9b}l\u{7}",
        jab { name: "Peck\u{1b}]0;x\u{7}\u{7f}", input: "5\u{85}\u{202e}P", startup: 5, on_block: 0, on_hit: 5, damage: 10 }
        move left { like: jab, name: "Wing", on_hit: 0 }
        move right { like: left, name: "Wing" }
    }
}

pub const FOX: &str = "iron fox";
pub const PAIR: &[Fighter<Dojo>] = &[IRON_FOX, OWL];
