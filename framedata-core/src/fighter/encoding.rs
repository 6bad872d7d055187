//! How each type of field is stored in a record. All is little-endian.
//!
//! The compiler escapes, unescapes and caches every packed byte on every build, so there are narrow types too.

use crate::Length;

/// A frame count that is written, or solved from one hit: at most three times the limit of 9,999. Two bytes.
pub(crate) type Short = i32;

/// A length as it is written: to 1,000,000, with four decimals. Five bytes.
pub(crate) type Written = Length;

/// Stands for an advantage that the move does not have.
pub(crate) const ABSENT: Short = i16::MIN as Short;

/// Where a list lies in the bytes, or a string in the text: its first byte, and its size in bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub start: u32,
    pub size: u32,
}

impl Extent {
    /// What lies right behind this.
    #[inline]
    pub const fn then(self, size: u32) -> Self {
        Self { start: self.start + self.size, size }
    }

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

// A few bytes indexed one by one are a single load once optimised, and the cheapest form before that.
#[inline]
pub(super) const fn read_u16(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

#[inline]
pub(super) const fn read_u32(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

// Eight are not always joined into one load.
#[inline]
pub(super) const fn read_i64(bytes: &[u8], at: usize) -> i64 {
    i64::from_le_bytes(*bytes.split_at(at).1.first_chunk().expect("a field lies inside its record"))
}

#[inline]
pub(super) const fn read_written(bytes: &[u8], at: usize) -> Written {
    let steps = (read_u32(bytes, at + 1) as i32 as i64) << 8 | bytes[at] as i64;
    Length::from_raw(steps * Length::STEP.to_raw())
}

#[rustfmt::skip]
macro_rules! width {
    (Short) => { 2 };
    (Written) => { 5 };
    ($plain:ty) => { size_of::<$plain>() };
}

#[rustfmt::skip]
macro_rules! read {
    (bool, $bytes:expr, $at:expr) => { $bytes[$at] != 0 };
    (u8, $bytes:expr, $at:expr) => { $bytes[$at] };
    (u16, $bytes:expr, $at:expr) => { read_u16($bytes, $at) };
    (u32, $bytes:expr, $at:expr) => { read_u32($bytes, $at) };
    (i32, $bytes:expr, $at:expr) => { read_u32($bytes, $at) as i32 };
    (Short, $bytes:expr, $at:expr) => { read_u16($bytes, $at) as i16 as Short };
    (Written, $bytes:expr, $at:expr) => { read_written($bytes, $at) };
    (Length, $bytes:expr, $at:expr) => { Length::from_raw(read_i64($bytes, $at)) };
    (Extent, $bytes:expr, $at:expr) => { Extent { start: read_u32($bytes, $at), size: read_u32($bytes, $at + 4) } };
}

/// Fills the first bytes of an array, and gives the rest. A pattern needs no bounds check, even unoptimised.
#[cfg(feature = "std")]
#[rustfmt::skip]
macro_rules! put {
    (bool, $bytes:expr, $value:expr) => { put!([a], $bytes, $value) };
    (u8, $bytes:expr, $value:expr) => { put!([a], $bytes, $value) };
    (u16, $bytes:expr, $value:expr) => { put!([a b], $bytes, $value) };
    (u32, $bytes:expr, $value:expr) => { put!([a b c d], $bytes, $value) };
    (i32, $bytes:expr, $value:expr) => { put!([a b c d], $bytes, $value) };
    (Short, $bytes:expr, $value:expr) => { put!([a b], $bytes, $value) };
    (Written, $bytes:expr, $value:expr) => { put!([a b c d e], $bytes, $value.to_raw() / Length::STEP.to_raw()) };
    (Length, $bytes:expr, $value:expr) => { put!([a b c d e f g h], $bytes, $value.to_raw()) };
    (Extent, $bytes:expr, $value:expr) => { put!(u32, put!(u32, $bytes, $value.start), $value.size) };
    ([$($byte:ident)+], $bytes:expr, $value:expr) => {{
        let [$($byte,)+ rest @ ..] = $bytes;
        [$(*$byte,)+ ..] = ($value as i64).to_le_bytes();
        rest
    }};
}

/// Declares a record to fill in and write, and a view that reads each field at its constant offset.
macro_rules! records {
    ($($record:ident / $view:ident { $($field:ident: $type:tt,)+ })+) => {$(
        #[derive(Clone, Copy, Default)]
        pub(crate) struct $record {
            $(#[cfg(feature = "std")] pub $field: $type,)+
        }

        impl $record {
            pub const SIZE: usize = 0 $(+ width!($type))+;

            #[cfg(feature = "std")]
            pub fn to_bytes(self) -> [u8; Self::SIZE] {
                let mut bytes = [0; Self::SIZE];
                let rest = &mut bytes;
                $(let rest = put!($type, rest, self.$field);)+
                let [] = rest;
                bytes
            }
        }

        #[derive(Clone, Copy)]
        pub(crate) struct $view<'a>(pub &'a [u8; $record::SIZE]);

        const _: () = {
            #[repr(C)]
            struct Stored {
                $($field: [u8; width!($type)],)+
            }

            impl $view<'_> {
                $(
                    #[inline]
                    pub const fn $field(self) -> $type {
                        read!($type, self.0, core::mem::offset_of!(Stored, $field))
                    }
                )+
            }
        };
    )+};
}

#[cfg(feature = "std")]
pub(super) use put;
pub(super) use {read, records, width};
