//! The largest squad that compiles, and the ways in which a unit can be named.

use framedata::squad::{Search, Squad, squad, unit};

/// Eight attacks of 32 hits, with every number at its limit.
macro_rules! largest_unit {
    ($($hit:literal)*) => { largest_unit! { @ { delay: 9_999, hits: [$($hit, $hit, $hit, $hit),*] } } };
    (@ $attack:tt) => {
        unit! {
            LARGEST {
                teleporting: 9_999,
                attacks: [$attack, $attack, $attack, $attack, $attack, $attack, $attack, $attack],
                buffs { last { delay: 9_999 } }
                animation: 9_999,
            }
        }
    };
}
largest_unit!(0 1 2 3 4 5 6 9_999);

squad! {
    FULL {
        enemies: 6,
        swipes: [
            { unit: LARGEST, position: top_left, recast: true },
            { unit: LARGEST, position: top_right, recast: true },
            { unit: LARGEST, position: middle_left, recast: true },
            { unit: LARGEST, position: middle_right, recast: true },
            { unit: LARGEST, position: bottom_left, recast: true },
            { unit: LARGEST, position: bottom_right, recast: true },
        ],
    }
}

#[test]
fn the_largest_squad_is_counted_at_compile_time_and_searched() {
    // Six members cast twice, on six enemies, and each attack sparks with its seven twins.
    const HITS: u32 = 256 * 6 * 2 * 6;
    const _: () = assert!(FULL.landed_hits() == HITS && FULL.sparked_hits() == HITS);
    assert_eq!(FULL.hit_frames(0).last(), Some(9_999 * 5 + 6));
    let search = (0..6).fold(Search::new(), |search, member| search.pin_order(member, member));
    assert_eq!(FULL.optimize_with(&search).unwrap()[0].sparked_hits(), HITS);
}

#[test]
fn a_unit_is_named_as_any_constant_is() {
    macro_rules! solo {
        ($unit:path) => {{
            squad! { SOLO { swipes: [{ unit: $unit, position: top_left }] } }
            SOLO
        }};
    }
    use roster::squads::ZEIS;
    let squads: [Squad; 3] = [solo!(ZEIS), solo!(roster::squads::ZEIS), solo!(crate::squad::limits::LARGEST)];
    let names = squads.map(|squad| squad.swipes()[0].unit.unwrap().name());
    assert_eq!(names, ["Zeis", "Zeis", "Largest"]);
}
