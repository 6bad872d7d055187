//! The packed form of a fighter, declared once for its writer and its readers.
//!
//! It has three parts: the moves by id; the bytes of a header and of the lists that it and the moves point to; and the
//! text. All is little-endian.

use core::mem::offset_of;

use crate::Length;

/// Where a list lies in the bytes, or a string in the text: its first byte, and its size in bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub start: u32,
    pub size: u32,
}

impl Extent {
    #[inline]
    pub const fn of_bytes(self, bytes: &[u8]) -> &[u8] {
        bytes.split_at(self.start as usize).1.split_at(self.size as usize).0
    }

    #[inline]
    pub const fn of_text(self, text: &str) -> &str {
        text.split_at(self.start as usize).1.split_at(self.size as usize).0
    }
}

/// The record that stops short of the byte `end`. Cutting there takes one bounds check, and no division.
#[inline]
pub(crate) const fn ending_at<const SIZE: usize>(bytes: &[u8], end: usize) -> Option<&[u8; SIZE]> {
    match bytes.split_at_checked(end) {
        Some((before, _)) => before.last_chunk(),
        None => None,
    }
}

/// Stands for an advantage that the move does not have.
pub(crate) const ABSENT: i32 = i32::MIN;

// A few bytes indexed one by one are a single load once optimised, and the cheapest form before that.
#[inline]
const fn read_u16(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

#[inline]
const fn read_i32(bytes: &[u8], at: usize) -> i32 {
    i32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

// Eight are not always joined into one load.
#[inline]
const fn read_i64(bytes: &[u8], at: usize) -> i64 {
    i64::from_le_bytes(*bytes.split_at(at).1.first_chunk().expect("a field lies inside its record"))
}

#[inline]
const fn read_extent(bytes: &[u8], at: usize) -> Extent {
    let both = read_i64(bytes, at);
    Extent { start: both as u32, size: (both >> 32) as u32 }
}

macro_rules! read {
    (bool, $bytes:expr, $at:expr) => {
        $bytes[$at] != 0
    };
    (u8, $bytes:expr, $at:expr) => {
        $bytes[$at]
    };
    (u16, $bytes:expr, $at:expr) => {
        read_u16($bytes, $at)
    };
    (i32, $bytes:expr, $at:expr) => {
        read_i32($bytes, $at)
    };
    (Length, $bytes:expr, $at:expr) => {
        Length::from_raw(read_i64($bytes, $at))
    };
    (Extent, $bytes:expr, $at:expr) => {
        read_extent($bytes, $at)
    };
}

/// A field's bytes, as the low end of an integer.
#[cfg(feature = "std")]
macro_rules! bits {
    (Length, $value:expr) => {
        $value.to_raw()
    };
    (Extent, $value:expr) => {
        $value.start as i64 | ($value.size as i64) << 32
    };
    ($int:ty, $value:expr) => {
        $value as i64
    };
}

/// Writes over bytes that are zero.
#[cfg(feature = "std")]
fn put(bytes: &mut [u8], mut at: usize, size: usize, mut bits: i64) {
    let end = at + size;
    while at < end && bits != 0 {
        bytes[at] = bits as u8;
        (at, bits) = (at + 1, bits >> 8);
    }
}

/// Declares a record to fill in and write, and a view that reads each field at its constant offset.
macro_rules! records {
    ($($record:ident / $view:ident { $($field:ident: $type:tt,)+ })+) => {$(
        #[derive(Clone, Copy, Default)]
        #[repr(C, packed)]
        pub(crate) struct $record {
            $(pub $field: $type,)+
        }

        #[cfg(feature = "std")]
        impl $record {
            pub fn to_bytes(self) -> [u8; size_of::<$record>()] {
                let mut bytes = [0; size_of::<$record>()];
                $(put(&mut bytes, offset_of!($record, $field), size_of::<$type>(), bits!($type, self.$field));)+
                bytes
            }
        }

        #[derive(Clone, Copy)]
        pub(crate) struct $view<'a>(pub &'a [u8; size_of::<$record>()]);

        impl $view<'_> {
            $(
                #[inline]
                pub const fn $field(self) -> $type {
                    read!($type, self.0, offset_of!($record, $field))
                }
            )+
        }
    )+};
}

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
        clip: u16,
        startup: i32,
        active: i32,
        recovery: i32,
        whiff_total: i32,
        total: i32,
        on_block: i32,
        on_hit: i32,
        knockdown: i32,
        blockstun: i32,
        hitstun: i32,
        damage: i32,
        meter_cost: i32,
        meter_gain: i32,
        invulnerable_first: i32,
        invulnerable_last: i32,
        projectile_life: i32,
        projectile_speed: Length,
        max_range: Length,
        melee_range: Length,
        advance: Length,
        block_pushback: Length,
        hit_pushback: Length,
        hits: Extent,
        cancels: Extent,
        numbers: Extent,
        windows: Extent,
        key: Extent,
        name: Extent,
        input: Extent,
        notes: Extent,
        clip_name: Extent,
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

/// Where a move's bit lies in another's `cancels`: the byte, and the mask within it.
#[inline]
pub(crate) const fn cancel_bit(id: usize) -> (usize, u8) {
    (id / 8, 1 << (id % 8))
}
