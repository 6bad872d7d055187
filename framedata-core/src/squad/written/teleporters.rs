//! The teleport times that players have measured.

use crate::schema::{Kind, Word};

macro_rules! measured {
    ($($name:ident: $frames:literal,)+) => {
        Kind::NamedFrames(
            &[$(Word { key: stringify!($name), doc: concat!("Teleports in ", $frames, " frames.") }),+],
            &[$($frames),+],
        )
    };
}

pub(super) const TELEPORT_TIME: Kind = measured! {
    arthur: 10,
    carrol: 22,
    ciara: 31,
    diastima: 20,
    gabriela: 29,
    kalon: 44,
    licht: 14,
    mariela: 39,
    neferet: 33,
    zalvard: 16,
    zeis: 24,
    zenia: 17,
};
