//! The packed form of a fighter, declared once for its writer and its readers.
//!
//! It has three parts: the moves by id; the bytes of a header and of the lists that it and the moves point to; and the
//! text.

#[cfg(feature = "std")]
use super::encoding::put;
pub(crate) use super::encoding::{ABSENT, Extent, ending_at};
use super::encoding::{Short, Written, read, read_i64, read_u16, read_u32, read_written, records, width};
use crate::Length;

records! {
    HeaderRecord / HeaderView {
        slot_count: u16,
        reach: Length,
        hurt_half: Length,
        push_width: Length,
        full_meter: i32,
        name: Extent,
        notes: Extent,
        scaling: Extent,
        openers: Extent,
        combos: Extent,
        level_names: Extent,
        number_names: Extent,
        window_names: Extent,
    }

    MoveRecord / MoveView {
        id: u16,
        class: u8,
        stance: u8,
        follow_up: bool,
        blockable: bool,
        is_named: bool,
        clip: u16,
        startup: Short,
        active: i32,
        recovery: Short,
        whiff_total: i32,
        total: i32,
        on_block: Short,
        on_hit: Short,
        knockdown: Short,
        blockstun: Short,
        hitstun: Short,
        damage: i32,
        meter_cost: i32,
        meter_gain: i32,
        invulnerable_first: Short,
        invulnerable_last: i32,
        projectile_life: Short,
        hit_pushback: Written,
        // Every punish search reads these, which is faster at their full width.
        projectile_speed: Length,
        max_range: Length,
        melee_range: Length,
        advance: Length,
        block_pushback: Length,
        // Its lists lie end to end, as do its strings.
        lists_start: u32,
        hits_size: u16,
        cancels_size: u8,
        numbers_size: u16,
        windows_size: u32,
        key: Extent,
        name_size: u32,
        clip_name_size: u32,
        input_size: u32,
        notes_size: u32,
    }

    HitRecord / HitView {
        index: u8,
        level: u8,
        first_frame: i32,
        active: Short,
        damage: i32,
        chip: i32,
        hitstop: Short,
        blockstun: Short,
        hitstun: Short,
        x: Written,
        y: Written,
        w: Length,
        h: Written,
    }

    WindowRecord / WindowView {
        kind: u8,
        first_frame: Short,
        last_frame: i32,
        x: Written,
        y: Written,
        w: Written,
        h: Written,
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
        Extent { start: self.lists_start(), size: self.hits_size() as u32 }
    }

    #[inline]
    pub const fn cancels(self) -> Extent {
        self.hits().then(self.cancels_size() as u32)
    }

    #[inline]
    pub const fn numbers(self) -> Extent {
        self.cancels().then(self.numbers_size() as u32)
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

/// Where a move's bit lies in another's `cancels`: the byte, and the mask within it.
#[inline]
pub(crate) const fn cancel_bit(id: usize) -> (usize, u8) {
    (id / 8, 1 << (id % 8))
}
