// Brought in from a spreadsheet by `framedata import`, and now yours to edit.

use framedata::{fighter, rules};

rules! {
    pub Game {
        // The two widths are placeholders, at which no attack misses at point blank.
        hurt_half: 0, push_width: 1,
        levels: [unspecified, level_5_lp, type, level_move, name, level_self, jab, jab_v_2, level_1, level_5, level_5_b, bo_dong_quan, udar, e, say, two_lines],
        clips: [placeholder],

        // Placeholders for what the sheet lacks: `clip`, `level: unspecified`, `damage: 1` and `hitbox`.
        // They decide no punish: these boxes reach, and push nobody back.
        defaults {
            light { clip: placeholder, level: unspecified, active: 3, damage: 1, hitbox: { x: 0, y: 0, w: 1000, h: 1 } }
            medium { clip: placeholder, active: 3, damage: 1, hitbox: { x: 0, y: 0, w: 1000, h: 1 } }
        }

        slots {}
        require { min_recovery: 0 }
    }
}

fighter! {
    pub FIGHTER_2B for Game {
        name: "2B",

        /// 5LP
        move m_5lp { class: light, level: level_5_lp, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "5LP" }
        /// type
        move type { class: medium, level: type, startup: 4, on_block: -1, recovery: 8, on_hit: 5 }
        /// move
        move m_move { class: medium, level: level_move, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "move" }
        move m_none { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "none" }
        /// name
        move name { class: medium, level: name, startup: 4, on_block: -1, recovery: 8, on_hit: 5 }
        /// Self
        move m_self { class: medium, level: level_self, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Self" }
        /// _
        /// Level: _
        move m { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "_" }
        /// ???
        /// Level: ???
        move m_v2 { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "???" }
        /// Jab
        move jab { class: light, level: jab, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        /// jab
        move jab_v2 { class: light, level: jab, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "jab" }
        /// Jab v2
        move jab_v2_v2 { class: light, level: jab_v_2, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab v2" }
        /// 1+2
        /// Level: 1+2
        move m_1and2 { class: medium, level: level_1, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "1+2" }
        /// 1, 2
        /// Level: 1, 2
        move m_1_2 { class: medium, level: level_1, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "1, 2" }
        /// 5[B]
        /// Level: 5[B]
        move m_5_hold_b { class: medium, level: level_5, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "5[B]" }
        /// 5B
        move m_5b { class: medium, level: level_5_b, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "5B" }
        /// 波動拳
        move bo_dong_quan { class: medium, level: bo_dong_quan, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "波動拳" }
        /// Удар
        move udar { class: medium, level: udar, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Удар" }
        /// É
        move e { class: medium, level: e, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "É" }
        /// 🔥
        /// Level: 🔥
        move fire { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "🔥" }
        /// say "hi" \
        /// Level: say "hi" \
        move say_hi { class: medium, level: say, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "say \"hi\" \\" }
        /// */ /*
        /// Level: */ /*
        move m_v3 { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "*/ /*" }
        /// two lines
        move two_lines { class: medium, level: two_lines, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "two\nlines" }
        /// ``` panic!() ```
        /// Level: ``` panic!() ```
        move panic { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "```\npanic!()\n```" }
        #[doc = " \u{202e}evil\u{1b}[2J"]
        #[doc = " Level: \u{202e}evil\u{1b}[2J"]
        move evil_2j { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "\u{202e}evil\u{1b}[2J" }
        /// {0} #[x]
        /// Level: {0} #[x]
        move m_0_hold_x { class: medium, level: unspecified, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "{0} #[x]" }
    }
}

fighter! {
    pub GAME_V2 for Game {
        name: "Game",

        move jab { class: light, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 28: no `active`, `recovery`, `on_block` or `on_hit`
        //     name: Game | startup: 4
    }
}

fighter! {
    pub ROSTER_V2 for Game {
        name: "roster",

        // Game
        move jab { class: light, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 31: no `active`, `recovery`, `on_block` or `on_hit`
        //     name: roster | startup: 4
    }
}

fighter! {
    pub FIGHTER_SELF for Game {
        name: "Self",

        // roster
        move jab { class: light, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 34: no `active`, `recovery`, `on_block` or `on_hit`
        //     name: Self | startup: 4
    }
}

fighter! {
    pub FIGHTER_2B_V2 for Game {
        name: "2b!",

        // Self
        move jab { class: light, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 37: no `active`, `recovery`, `on_block` or `on_hit`
        //     name: 2b! | startup: 4
    }
}

fighter! {
    pub CHUN_LI for Game {
        name: "春麗",

        // 2b!
        move jab { class: light, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 40: no `active`, `recovery`, `on_block` or `on_hit`
        //     name: 春麗 | startup: 4
    }
}

fighter! {
    pub A for Game {
        name: "a\n\"*/\u{202e}",

        // 春麗
        move jab { class: light, startup: 4, on_block: -1, recovery: 8, on_hit: 5, name: "Jab" }
        // Row 43: no `active`, `recovery`, `on_block` or `on_hit`
        //     name: a "*/\u{202e} | startup: 4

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
