//! A `?` follows its value through the layers, and into what is solved from it.

use framedata::parts::Fact::{self, *};
use framedata::spec::MoveSpec;
use framedata::{Length, Move, Rules as _, build_move, fighter, rules};

rules! {
    Sketch {
        hurt_half: 20, push_width: 10, levels: [mid], clips: [any], numbers: [heat, chill], windows: [glow],
        body { height: 170, health: 100? }
        defaults {
            light { clip: any, level: mid, hitbox: { x: 0, y: 0, w: 50, h: 10 }, damage: 5 }
            heavy { clip: any, level: mid?, hitbox: { x: 0, y: 0, w: 50, h: 10 }?, damage: 1?, knockdown: 0? }
        }
        slots { jab { class: light, startup: 4, active: 2, blockstun: 9, on_block: -1, hitstun: 14 } }
    }
}

fighter! {
    KITE for Sketch {
        left_out: ["Dive Kick", "236P"],
        jab {}
        move sheet { class: light, startup: 5, active: 1?, recovery: 20?, on_block: -3, on_hit: 2 }
        move slow { like: jab, startup: 9? }
        move unsafe { like: jab, on_block: -9? }
        move mended { like: unsafe, on_block: -2 }
        move low { like: jab, hitbox: { y: 1?, w: 40 } }
        move twice { like: jab, active: 2, hits: [{ damage: 5? }, { gap: 2? }] }
        move bare { class: heavy, startup: 9, active: 2, recovery: 20, on_block: -8 }
        move boxed { like: bare, class: heavy, level: mid, hitbox { x: 1, w: 9 }, on_hit: 1, damage: 9 }
        move copy { like: jab?, startup: 3 }
        move dash { class: utility, clip: any, duration: 20?, invulnerable: 7.., numbers { heat: 1?, chill: 2? } }
        move roll { like: dash, duration: 20, numbers { heat: 1 }, windows { glow: 1..=8? } }
        move whole { like: jab, damage: 9, cancels: [jab] }?
    }
    HAWK for Sketch { like: KITE, reach: 1.5?, body { height: 160?, health: 90 } move slow { startup: 9 } }
    CROW for Sketch { like: HAWK, reach: 1, left_out: none, body: none }

    PLAIN for Sketch { jab { damage: 7, invulnerable: 7.. } }
    MARKED for Sketch { jab { damage: 7?, invulnerable: 7..? } }
}

#[track_caller]
fn assert_unknown<R>(mv: Move<'_, R>, facts: &[Fact]) {
    assert_eq!(mv.placeholders().iter().collect::<Vec<_>>(), facts, "{}", mv.key());
}

#[test]
fn a_mark_passes_into_exactly_what_is_solved_from_it() {
    assert_unknown(KITE.named("jab"), &[]);
    assert_unknown(KITE.named("sheet"), &[Active, Blockstun, Recovery, WhiffRecovery, Hitstun, Total, WhiffTotal]);
    assert_unknown(KITE.named("slow"), &[Startup, Total, WhiffTotal]);
    assert_unknown(KITE.named("unsafe"), &[OnBlock, Recovery, WhiffRecovery, OnHit, Total, WhiffTotal]);
    assert_unknown(KITE.named("low"), &[Hitbox, MaxRange, Y]);
    assert_unknown(KITE.named("twice"), &[Active, Damage, Total, WhiffTotal, Gap]);
    assert_unknown(KITE.named("dash"), &[Invulnerable, Numbers, Duration, Total, WhiffTotal]);
    assert!(
        KITE.named("twice").hit_placeholders(0).has(Damage) && !KITE.named("twice").hit_placeholders(1).has(Damage)
    );
}

#[test]
fn a_mark_follows_the_layers_until_its_key_is_written() {
    assert_unknown(KITE.named("mended"), &[]);
    assert_unknown(KITE.named("bare"), &[Level, Hitstun, Knockdown, Damage, Hitbox, MaxRange, Reach, X, Y, W, H]);
    assert_unknown(KITE.named("boxed"), &[Hitbox, MaxRange, Y, H]);
    assert!(KITE.named("roll").placeholder_keys().eq(["numbers.chill", "windows.glow"]));
    assert!(KITE.named("copy").is_known(Startup) && !KITE.named("copy").is_known(OnBlock));
    assert!(!KITE.named("whole").is_known(Damage) && !KITE.named("whole").is_known(Cancels));
    assert_unknown(HAWK.named("slow"), &[Hitbox, MaxRange, Reach, W]);
    assert_unknown(CROW.named("slow"), &[]);
}

#[test]
fn a_body_and_what_is_left_out_are_inherited() {
    assert!(KITE.placeholders().eq(["body.health", "rules.body.health"]));
    assert!(HAWK.placeholders().eq(["body.crouch_height", "body.height", "reach", "rules.body.health"]));
    assert!(CROW.placeholders().eq(KITE.placeholders()));
    assert!(HAWK.left_out().eq(["Dive Kick", "236P"]));
    assert_eq!(CROW.left_out().count(), 0);
}

#[test]
fn the_checksum_ignores_the_mark() {
    assert_eq!(MARKED.checksum(), PLAIN.checksum());
    assert_unknown(MARKED.named("jab"), &[Damage, Invulnerable]);
}

#[test]
fn a_spec_says_the_same_by_paths() {
    let mut spec = MoveSpec { startup: Some(9), placeholders: ["startup".into()].into(), ..MoveSpec::default() };
    let built = build_move("jab", Length::ONE, &spec, &Sketch::rules()).unwrap();
    assert_unknown(built.get(), &[Startup, Total, WhiffTotal]);

    spec.placeholders.insert("hitbox.x".into());
    let problems = build_move("jab", Length::ONE, &spec, &Sketch::rules()).unwrap_err();
    assert_eq!(problems[0].message, "`hitbox.x` is among the `placeholders` of a move, but has no value there");
}
