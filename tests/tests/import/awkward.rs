// Brought in from a spreadsheet by `framedata import`, and now yours to edit.
// A value that ends in `?` is a placeholder: it plays as written, and is shown as unknown.

use framedata::{fighter, rules};

rules! {
    pub Game {
        hurt_half: 0?, push_width: 1?, full_meter: 100?, scaling: [100]?,
        levels: [unspecified, level_5_lp, type, level_move, name, level_self, jab, jab_v_2, level_1, level_5, level_5_b, bo_dong_quan, udar, e, say, two_lines],
        unblockable: [unblockable], clips: [placeholder], states: [setup],

        defaults {
            light {
                clip: placeholder?, level: unspecified?, counter_hit: 0?, punish_counter: 0?, damage: 1?,
                hitbox: { x: 0, y: 0, w: 1000, h: 1 }?, chip: 0?, hitstop: 0?, meter_cost: 0?, meter_gain: 0?,
                block_pushback: 0?, hit_pushback: 0?, advance: 0?, cancels: []?,
            }
            medium {
                clip: placeholder?, level: unspecified?, counter_hit: 0?, punish_counter: 0?, damage: 1?,
                hitbox: { x: 0, y: 0, w: 1000, h: 1 }?, chip: 0?, hitstop: 0?, meter_cost: 0?, meter_gain: 0?,
                block_pushback: 0?, hit_pushback: 0?, advance: 0?, cancels: []?,
            }
        }

        slots {}
        require { min_recovery: 0 }
    }
}

fighter! {
    pub FIGHTER_2B for Game {
        name: "2B",

        /// 5LP
        /// Level: 5LP
        move m_5lp { class: light, level: level_5_lp, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "5LP" }
        /// type
        move type { class: medium?, level: type, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5 }
        /// move
        move m_move { class: medium?, level: level_move, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "move" }
        move m_none { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "none" }
        /// name
        move name { class: medium?, level: name, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5 }
        /// Self
        move m_self { class: medium?, level: level_self, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Self" }
        /// _
        /// Level: _
        move m { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "_" }
        /// ???
        /// Level: ???
        move m_v2 { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "???" }
        /// Jab
        move jab { class: light, level: jab, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        /// jab
        move jab_v2 { class: light, level: jab, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "jab" }
        /// Jab v2
        /// Level: Jab v2
        move jab_v2_v2 { class: light, level: jab_v_2, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, requires: [setup]?, name: "Jab v2" }
        /// 1+2
        /// Level: 1+2
        move m_1and2 { class: medium?, level: level_1, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "1+2" }
        /// 1, 2
        /// Level: 1, 2
        move m_1_2 { class: medium?, level: level_1, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "1, 2" }
        /// 5[B]
        /// Level: 5[B]
        move m_5_hold_b { class: medium, level: level_5, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "5[B]" }
        /// 5B
        /// Level: 5B
        move m_5b { class: medium, level: level_5_b, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "5B" }
        /// 波動拳
        move bo_dong_quan { class: medium?, level: bo_dong_quan, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "波動拳" }
        /// Удар
        move udar { class: medium?, level: udar, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Удар" }
        /// É
        move e { class: medium?, level: e, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "É" }
        /// 🔥
        /// Level: 🔥
        move fire { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "🔥" }
        /// say "hi" \
        /// Level: say "hi" \
        move say_hi { class: medium?, level: say, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "say \"hi\" \\" }
        /// */ /*
        /// Level: */ /*
        move m_v3 { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "*/ /*" }
        /// two lines
        move two_lines { class: medium?, level: two_lines, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "two\nlines" }
        /// ``` panic!() ```
        /// Level: ``` panic!() ```
        /// On block: -1
        move panic { class: medium?, level: unblockable?, startup: 4, active: 3, recovery: 8, on_hit: 5, name: "```\npanic!()\n```" }
        #[doc = " \u{202e}evil\u{1b}[2J"]
        #[doc = " Level: \u{202e}evil\u{1b}[2J"]
        move evil_2j { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "\u{202e}evil\u{1b}[2J" }
        /// {0} #[x]
        /// Level: {0} #[x]
        move m_0_hold_x { class: medium?, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "{0} #[x]" }
    }
}

fighter! {
    pub GAME_V2 for Game {
        name: "Game", left_out: ["Game"],

        move jab { class: light, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 28: no `startup`
        //     name: Game | active: 4
    }
}

fighter! {
    pub ROSTER_V2 for Game {
        name: "roster", left_out: ["roster"],

        // Game
        move jab { class: light, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 31: no `startup`
        //     name: roster | active: 4
    }
}

fighter! {
    pub FIGHTER_SELF for Game {
        name: "Self", left_out: ["Self"],

        // roster
        move jab { class: light, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 34: no `startup`
        //     name: Self | active: 4
    }
}

fighter! {
    pub FIGHTER_2B_V2 for Game {
        name: "2b!", left_out: ["2b!"],

        // Self
        move jab { class: light, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 37: no `startup`
        //     name: 2b! | active: 4
    }
}

fighter! {
    pub CHUN_LI for Game {
        name: "春麗", left_out: ["春麗"],

        // 2b!
        move jab { class: light, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 40: no `startup`
        //     name: 春麗 | active: 4
    }
}

fighter! {
    pub A for Game {
        name: "a\n\"*/\u{202e}", left_out: ["a \"*/\u{202e}"],

        // 春麗
        move jab { class: light, startup: 4, active: 3, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 43: no `startup`
        //     name: a "*/\u{202e} | active: 4

        // a "*/\u{202e}
    }
}

/// Every fighter above.
#[allow(dead_code)]
pub const ROSTER: &[framedata::Fighter<Game>] = &[
    FIGHTER_2B,
    GAME_V2,
    ROSTER_V2,
    FIGHTER_SELF,
    FIGHTER_2B_V2,
    CHUN_LI,
    A,
];
