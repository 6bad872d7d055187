//! The fields that merge with what they inherit, by key or by `..`.

use framedata::{Hitbox, Length, Move, Projectile, fighter, rules};

rules! {
    Merged {
        hurt_half: 20, push_width: 20, levels: [mid], clips: [swing], numbers: [stun, drive], windows: [glow, trail],
        defaults {
            light { clip: swing, level: mid, blockstun: 11, hitbox { x: 10, h: 20 }, numbers { stun: 5 }, cancels: [dash] }
            special { clip: swing, level: mid, blockstun: 20, hitstop: 9 }
        }
        slots { dash { class: utility, clip: swing, duration: 12 } }
    }
}

fighter! {
    KITE for Merged {
        dash {}
        move jab {
            class: light, startup: 4, active: 2, on_block: 0, on_hit: 4, damage: 9, hitbox { y: 90, w: 50 },
            numbers { drive: 2 }, windows { glow { frames: 1..=2 } },
        }
        move long { like: jab, hitbox { w: 70 }, windows { trail { frames: 3..=4 } }, cancels: [.., jab] }
        move bare { like: long, numbers { stun: none }, windows { glow: none }, cancels: [jab] }
        move shot { like: jab, projectile { speed: 4, life: 30 } }
        move fast { like: shot, projectile { speed: 8 } }
        move pose { class: special, duration: 30 }
    }
}

#[test]
fn a_box_or_a_projectile_changes_only_the_keys_that_are_written() {
    let [x, y, w, h, speed] = [10, 90, 70, 20, 8].map(|units| Length::ONE * units);
    assert_eq!(KITE.named("long").hit(0).unwrap().hitbox(), Hitbox { x, y, w, h });
    assert_eq!(KITE.named("fast").projectile(), Some(Projectile { speed, life: 30 }));
}

#[test]
fn numbers_and_windows_keep_every_key_until_it_is_dropped() {
    let numbers = |key| [MergedNumber::Stun, MergedNumber::Drive].map(|number| KITE.named(key).number(number));
    assert_eq!([numbers("jab"), numbers("bare")], [[5, 2], [0, 2]]);
    let windows = |key| Vec::from_iter(KITE.named(key).windows().map(|(kind, _)| kind));
    assert_eq!(windows("long"), ["glow", "trail"]);
    assert_eq!(windows("bare"), ["trail"]);
}

#[test]
fn cancels_keep_the_inherited_list_only_where_it_is_asked_for() {
    let cancels = |key| Vec::from_iter(KITE.named(key).cancels().map(Move::key));
    assert_eq!([cancels("long"), cancels("bare")], [vec!["dash", "jab"], vec!["jab"]]);
}

#[test]
fn a_duration_drops_the_inherited_fields_of_an_attack() {
    let pose = KITE.named("pose");
    assert_eq!((pose.is_attack(), pose.total(), pose.blockstun(), pose.hitstop()), (false, 30, 0, 0));
}
