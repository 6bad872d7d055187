//! The packed form of a fighter, declared once for its writer and its readers.
//!
//! It has three parts: the moves by id; the bytes of a header, two bodies, and the lists that the header and the moves
//! point to; and the text.

use super::encoding::{Codec, records};
pub(crate) use super::encoding::{Extent, ending_at};
use crate::Length;
use crate::fields::move_fields;

macro_rules! declare_move_record {
    ($($(#[doc = $doc:literal])+ $variant:ident $key:ident: $type:ty = $kind:expr $(; plain on $carrier:ident)?,)+) => {
        declare_move_record! { plain $($($carrier $key: $type,)?)+ }
    };
    (plain $($carrier:ident $key:ident: $type:ty,)+) => {
        records! {
            MoveRecord / MoveView {
                id: u16,
                class: u8,
                stance: u8,
                follow_up: bool,
                blockable: bool,
                is_named: bool,
                clip: u16,
                startup: i32,
                active: i32,
                recovery: i32,
                whiff_total: i32,
                total: i32,
                on_block: Option<i32>,
                on_hit: Option<i32>,
                knockdown: Option<i32>,
                invulnerable_first: i32,
                invulnerable_last: i32,
                projectile_life: i32,
                projectile_speed: Length,
                $($key: $type,)+
                // Its lists lie end to end, as do its strings.
                lists_start: u32,
                hits_size: u32,
                cancels_size: u32,
                numbers_size: u32,
                windows_size: u32,
                key: Extent,
                name_size: u32,
                clip_name_size: u32,
                input_size: u32,
                notes_size: u32,
            }
        }
    };
}

move_fields!(declare_move_record);

records! {
    HeaderRecord / HeaderView {
        // A hash of all the rest, by which a constant can tell two fighters apart.
        identity: u64,
        slot_count: u16,
        reach: Length,
        stage: Option<Length>,
        full_meter: i32,
        name: Extent,
        notes: Extent,
        scaling: Extent,
        openers: Extent,
        combos: Extent,
        levels: Extent,
        number_names: Extent,
        window_names: Extent,
        button_names: Extent,
        // The constant's name follows this much text. It is no part of the fighter, nor of its identity.
        text_size: u32,
    }

    // The fighter's own follows the header, and the rules' follows that.
    BodyRecord / BodyView {
        hurt_half: Length,
        push_width: Length,
        height: Option<Length>,
        crouch_height: Option<Length>,
        health: Option<i32>,
        walk: Length,
        back_walk: Length,
        jump_startup: i32,
        jump_frames: Option<i32>,
        jump_height: Length,
        jump_distance: Length,
    }

    LevelRecord / LevelView {
        name: Extent,
        is_stopped_standing: bool,
        is_stopped_crouching: bool,
    }

    HitRecord / HitView {
        index: u8,
        level: u8,
        first_frame: i32,
        active: i32,
        damage: i32,
        chip: i32,
        hitstop: i32,
        blockstun: i32,
        hitstun: i32,
        x: Length,
        y: Length,
        w: Length,
        h: Length,
    }

    WindowRecord / WindowView {
        kind: u8,
        first_frame: i32,
        last_frame: i32,
        x: Length,
        y: Length,
        w: Length,
        h: Length,
    }

    ComboRecord / ComboView {
        key: Extent,
        moves: Extent,
    }

    IdRecord / IdView {
        id: u16,
    }

    IntRecord / IntView {
        value: i32,
    }

    NameRecord / NameView {
        text: Extent,
    }
}

impl MoveView<'_> {
    #[inline]
    pub const fn hits(self) -> Extent {
        Extent { start: self.lists_start(), size: self.hits_size() }
    }

    #[inline]
    pub const fn cancels(self) -> Extent {
        self.hits().then(self.cancels_size())
    }

    #[inline]
    pub const fn numbers(self) -> Extent {
        self.cancels().then(self.numbers_size())
    }

    #[inline]
    pub const fn windows(self) -> Extent {
        self.numbers().then(self.windows_size())
    }

    #[inline]
    pub const fn name(self) -> Extent {
        self.key().then(self.name_size())
    }

    #[inline]
    pub const fn clip_name(self) -> Extent {
        self.name().then(self.clip_name_size())
    }

    #[inline]
    pub const fn input(self) -> Extent {
        self.clip_name().then(self.input_size())
    }

    #[inline]
    pub const fn notes(self) -> Extent {
        self.input().then(self.notes_size())
    }
}

impl LevelView<'_> {
    #[inline]
    pub const fn is_stopped(self, is_crouching: bool) -> bool {
        if is_crouching { self.is_stopped_crouching() } else { self.is_stopped_standing() }
    }
}

/// Where a move's bit lies in another's `cancels`: the byte, and the mask within it.
#[inline]
pub(crate) const fn cancel_bit(id: usize) -> (usize, u8) {
    (id / 8, 1 << (id % 8))
}
