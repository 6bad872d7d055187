//! Gaps, worked out from the manual.

use framedata::spec::{Cancel, MoveSpec};
use framedata::{Aim, Rules, build};

use crate::games::{Open, fighter_of, jab, key};

#[test]
fn blockstun_18_cancelled_into_startup_23_leaves_4() {
    let first = MoveSpec { blockstun: Some(18), cancels: Some(vec![Cancel::Move(key(1))]), ..jab() };
    let owned = build(&fighter_of([first, MoveSpec { startup: Some(23), ..jab() }]), &Open::rules()).unwrap();
    let gap = owned.fighter().named("m0").gap(owned.fighter().named("m1")).unwrap();
    assert_eq!((gap.frames(), gap.is_cancel()), (4, true));
}

#[test]
fn a_dash_cut_short_lets_a_later_hit_reach_though_the_first_never_does() {
    let source = "
        rules! { Game { hurt_half: 20, push_width: 10, levels: [mid], clips: [any], slots {} } }
        fighter! {
            KITE for Game {
                move jab {
                    class: light, clip: any, level: mid, damage: 1, startup: 4, active: 1, blockstun: 9, on_block: 0,
                    on_hit: 1, hitbox: { x: 0, y: 0, w: 10, h: 10 }, block_pushback: 100, cancels: [dash],
                }
                move dash { class: utility, clip: any, duration: 10, advance: 60, cancels: [twice] }
                move twice { like: jab, active: 1, hits: [{}, { gap: 2, hitbox: { x: 100, y: 0, w: 20, h: 10 } }] }
            }
        }";
    let owned = framedata::load_untyped(source).unwrap_or_else(|error| panic!("{error}"));
    let [jab, dash, twice] = ["jab", "dash", "twice"].map(|key| owned[0].fighter().named(key));
    let gaps = Aim::from(jab).gaps_through(dash, twice);
    let found = gaps.map(|gap| (gap.is_cancel(), gap.start_frame(), gap.closing_hit().index()));
    assert_eq!(Vec::from_iter(found), [(true, 6, 1)]);
}
