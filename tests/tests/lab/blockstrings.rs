//! Gaps, worked out from the manual.

use framedata::spec::{Cancel, MoveSpec};
use framedata::{Rules, build};

use crate::games::{Open, fighter_of, jab, key};

#[test]
fn blockstun_18_cancelled_into_startup_23_leaves_4() {
    let first = MoveSpec { blockstun: Some(18), cancels: Some(vec![Cancel::Move(key(1))]), ..jab() };
    let owned = build(&fighter_of([first, MoveSpec { startup: Some(23), ..jab() }]), &Open::rules()).unwrap();
    let gap = owned.fighter().named("m0").gap(owned.fighter().named("m1")).unwrap();
    assert_eq!((gap.frames(), gap.is_cancel()), (4, true));
}
