//! Fighters that a simpler model of contact gets wrong, each with the right answer.

use framedata::{Fighter, fighter, rules};
use serde_json::json;

use crate::run::{column, run, run_json};

rules! { G {
    hurt_half: 24, push_width: 18, levels: [high], clips: [c],
    defaults {
        light   { clip: c, level: high, startup: 4,  active: 2, blockstun: 11, on_block: -1, on_hit: 2, damage: 10, hitbox: { x: 10, y: 60, w: 30, h: 12 } }
        special { clip: c, level: high, startup: 10, active: 2, blockstun: 12, on_block: -2, on_hit: 0, damage: 50, hitbox: { x: 10, y: 60, w: 30, h: 12 } }
    }
    slots { jab { class: light } }
    require { point_blank: true }
} }

fighter! {
    LONG for G { jab {} move two { class: special, active: 2, hits: [{}, { gap: 6, hitbox: { x: 10, y: 60, w: 90, h: 12 } }] } }
    GHOST for G { jab {} move phase { class: special, on_block: -10, invulnerable: 1.. } }
    LATE for G { jab {} move shot { class: special, whiff_recovery: 40, projectile: { speed: 2, life: 100 } } }
    SLOW for G { jab {} move shot { class: special, projectile: { speed: 2, life: 100 } } }
    HOLEY for G { jab { cancels: [two] } move two { class: special, active: 2, hits: [{ blockstun: 3 }, { gap: 30 }] } }
    LUNGE for G { jab { block_pushback: 30, cancels: [lunge] } move lunge { class: special, startup: 45, advance: 30 } }
    POKE for G { jab { block_pushback: 100, cancels: [beam] } move beam { class: special, startup: 25, hitbox: { x: 0, y: 0, w: 400, h: 9 } } }
    SHOT for G { jab {} move shot { class: special, startup: 5, projectile: { speed: 4, life: 100 } } }
    DELAY for G {
        jab {}
        move slow { class: special, projectile: { speed: 2, life: 100 } }
        move beam { class: special, startup: 5, on_hit: -5, hitbox: { x: 0, y: 0, w: 400, h: 9 } }
        move slower_beam { like: beam, startup: 30 }
    }
    REACH for G {
        jab {}
        move shove { class: special, hit_pushback: 60, cancels: [poke] }
        move poke { class: special, blockstun: 30, hitbox: { x: 0, y: 0, w: 90, h: 9 }, cancels: [shot] }
        move shot { class: special, startup: 13, projectile: { speed: 2, life: 50 }, cancels: [ender] }
        move ender { class: special, follow_up: true, startup: 20, on_hit: 12, hitbox: { x: 0, y: 0, w: 90, h: 9 } }
        combos { c: [shove, poke, shot, ender] }
    }
    BATTERY for G { jab { on_hit: 6, meter_cost: 30, meter_gain: 50 } }
    THIN for G { jab { on_hit: 6, hit_pushback: 20 } body { hurt_half: 10 } combos { c: [jab, jab] } }
}

const CAST: &[Fighter<G>] = &[LONG, GHOST, LATE, SLOW, HOLEY, LUNGE, POKE, SHOT, DELAY, REACH, BATTERY, THIN];

#[test]
fn advantage_counts_from_the_last_hit_that_lands_and_the_frame_that_the_move_ends() {
    assert_eq!(run_json(CAST, "punish long long two --distance 100")["blocked"][0]["advantage"], -2);
    assert_eq!(run_json(CAST, "punish late late shot --distance 204")["blocked"][0]["advantage"], 41);
    assert!(run(CAST, "links slow shot --distance 68").text().contains("it is +2 on hit"));
}

#[test]
fn a_blocked_moves_own_invulnerability_counts() {
    let blocked = &run_json(CAST, "punish ghost ghost phase")["blocked"][0];
    assert_eq!((&blocked["safety"], &blocked["punishes"]), (&json!("invulnerable"), &json!([])));
}

#[test]
fn a_hole_is_reported_and_is_no_true_blockstring() {
    let strings = &run_json(CAST, "gaps holey jab two --vs holey")["strings"];
    assert_eq!(column(strings, "by"), json!(["cancel", "link", "hole"]));
    assert_eq!((&strings[0]["kind"], &strings[2]["gap"]), (&json!("has a hole"), &json!(28)));
    assert_eq!(strings[2]["replies"]["interrupts"], json!(["jab", "two"]));
    let hole = &run_json(CAST, "show holey two")["holes"][0];
    assert_eq!((&hole["frames"], &hole["interrupts"][0]), (&json!(28), &json!({"fighter": "Long", "with": "jab"})));
    assert!(run(CAST, "show holey two").text().contains("before hit 2       28  Long's jab"));
}

#[test]
fn a_reply_meets_the_attacker_where_they_have_got_to() {
    let lunge = &run_json(CAST, "gaps lunge jab lunge --vs lunge")["strings"][0];
    assert_eq!((&lunge["gap"], &lunge["replies"]["interrupts"]), (&json!(33), &json!(["jab"])));
    assert_eq!(run_json(CAST, "gaps poke jab beam --vs shot")["strings"][0]["replies"]["trades"], json!(["shot"]));
}

#[test]
fn a_link_may_wait_for_a_projectile() {
    let follows = &run_json(CAST, "links delay slow --distance 136")["moves"][0]["follows"];
    assert_eq!((column(follows, "move"), column(follows, "window")), (json!(["beam", "slower_beam"]), json!([14, 7])));
}

#[test]
fn a_follow_up_is_found_by_a_way_in_that_is_not_the_nearest() {
    assert_eq!(column(&run_json(CAST, "links reach ender")["moves"][0]["follows"], "move"), json!(["poke"]));
}

#[test]
fn a_loop_that_pays_for_itself_is_an_infinite() {
    assert!(run(CAST, "combos battery").text().contains("infinite on hit: jab, then again and again: jab (3)\n"));
}

#[test]
fn a_listed_combo_that_drops_on_a_real_body_is_named() {
    let drop = json!([{"combo": "c", "on": ["Thin"], "at": "jab", "reason": "it falls 6 short"}]);
    assert_eq!(run_json(CAST, "combos thin")["drops"], drop);
    assert!(run(CAST, "combos thin").text().contains("c      Thin  jab  it falls 6 short"));
}
