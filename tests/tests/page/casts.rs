//! What the pages are made of.

use std::sync::LazyLock;

use framedata::lab::Lab;
use framedata::squad::{squad, unit};
use framedata::{OwnedFighter, Untyped, fighter, rules};
use framedata_referee::random::{Draft, Recipe};

use super::page;

pub static SAMPLE: LazyLock<String> = LazyLock::new(|| page(&sample()));
pub static NEON: LazyLock<String> = LazyLock::new(|| page(&neon()));
pub static FULL_SIZE: LazyLock<String> = LazyLock::new(|| page(&full_size()));
pub static AWKWARD: LazyLock<String> = LazyLock::new(|| page(&awkward()));

/// Three of each fighter's moves are no attacks.
pub const FULL_SIZE_ATTACKS: usize = 17 * 37;

pub fn sample() -> Lab<'static> {
    Lab::new().fighters(roster::ROSTER).squads(roster::SQUADS)
}

pub fn neon() -> Lab<'static> {
    Lab::new().fighters(roster::neon::ROSTER)
}

/// As large as the roster of a released game.
pub fn full_size() -> Lab<'static> {
    static CAST: LazyLock<Vec<OwnedFighter<Untyped>>> = LazyLock::new(|| believable(17, 40));
    Lab::new().fighters(&CAST.iter().map(OwnedFighter::fighter).collect::<Vec<_>>())
}

/// Fighters with eight combos each. They share a body and a few pushbacks, since the page searches for routes
/// from each distance that a block leaves.
pub fn believable(fighters: usize, moves: u32) -> Vec<OwnedFighter<Untyped>> {
    let mut draft = Draft::new(1, fighters, Recipe { grain: 2_000, ..Recipe::believable(moves) });
    let body = draft.fighters[0].body.clone();
    draft.fighters.iter_mut().for_each(|fighter| fighter.body.clone_from(&body));
    draft.with_combos(8).build()
}

pub fn awkward() -> Lab<'static> {
    Lab::new().fighters(&[SKIP, THEME, CAST, TOP, LONG, MARKUP, TURNED]).squads(&[CROWD])
}

rules! {
    pub Wide {
        hurt_half: 40, push_width: 35,
        levels: [mid, a_level_that_must_be_blocked_standing], clips: [any_clip],
        body { height: 170, jump { startup: 4, frames: 40, height: 200, distance: 190 } }
        windows: [a_window_with_a_name_that_goes_on_and_on_and_on_and_on],
        defaults {
            light { clip: any_clip, level: mid, active: 2, blockstun: 12, damage: 20, hitbox: { x: 20, y: 90, w: 70, h: 20 } }
        }
        slots { jab { class: light } }
    }
}

fighter! {
    /// One paragraph,
    /// on two lines.
    ///
    /// Another, with https://example.org/an/address/that/is/far/too/long/to/fit/on/one/line/of/a/phone.
    SKIP for Wide {
        jab { input: "5P", startup: 4, on_block: -6, on_hit: 6 }
        move poke { like: jab, name: "Low Poke", input: "5P", startup: 5 }
        move dive { like: jab, stance: airborne, input: "j.P/K?", active: 6, on_block: 2, on_hit: 9, hitbox: { x: 20, y: 0, w: 70, h: 30 } }
        combos { jump_in: [dive, jab, jab] }
    }
    THEME for Wide { like: SKIP }
    CAST for Wide { like: SKIP }
    TOP for Wide { like: SKIP }
    LONG for Wide {
        like: SKIP,
        name: "Wolfeschlegelsteinhausenbergerdorff the Elder, Keeper of the Ninth Gate",
        move an_unbroken_key_that_is_longer_than_any_phone_is_wide {
            like: jab, input: "632146632146632146632146632146PPP+KKK", level: a_level_that_must_be_blocked_standing,
            active: 1, damage: 1_000_000, chip: 100_000, on_block: -1_000, knockdown: 1_000, hitbox: { x: 20, y: 90, w: 12_345.6789, h: 20 },
            hits: [{}, { gap: 1 }, { gap: 1 }, { gap: 1 }, { gap: 1 }, { gap: 1 }, { gap: 1 }, { gap: 1 }, { gap: 1 }, {}],
            windows { a_window_with_a_name_that_goes_on_and_on_and_on_and_on: 2..=3 }
        }
        combos { a_combo_with_a_key_that_is_longer_than_a_phone_is_wide: [jab, an_unbroken_key_that_is_longer_than_any_phone_is_wide] }
    }
    MARKUP for Wide { like: SKIP, name: "</title><i>Odd", jab { name: "<script>" } }
    TURNED for Wide { like: SKIP, name: "Tur\u{202e}ned", jab { name: "אגרוף" } }
}

unit! {
    BARD {
        name: "Taliesin Pen Beirdd, Chief of the Bards of the West",
        stationary: 0,
        attacks: [{ delay: 1, hits: [1, 2, 3, 900, 9_000] }],
        buffs { a_buff_with_a_name_that_is_longer_than_a_phone_is_wide { delay: 5 } }
    }
}

squad! {
    CROWD { swipes: [{ unit: BARD, position: top_left }, { unit: BARD, position: top_right, recast: true, wait: 7 }] }
}
