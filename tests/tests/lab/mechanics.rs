//! Questions about counter-hits, states, dashes, armour and limbs, with answers worked out from the manual.

use framedata::{Route, fighter, rules};
use serde_json::{Value, json};

use crate::lab::sample::{FOX, PAIR};
use crate::run::{column, run, run_json};

rules! {
    /// Point blank is 40. A standard move reaches a body 70 away on frame 4 of 22.
    pub Gym {
        hurt_half: 20, push_width: 20, scaling: [100, 50], counter_scaling: 150,
        levels: [mid], clips: [swing], states: [rage],
        body { height: 100, crouch_height: 60 }
        defaults {
            light {
                clip: swing, level: mid, startup: 4, active: 1, blockstun: 16, on_block: -2, on_hit: 2, damage: 20,
                counter_hit: 2, punish_counter: 4, hitbox: { x: 0, y: 30, w: 50, h: 10 },
            }
            utility { clip: swing }
        }
        slots { jab { class: light } }
    }
}

fighter! {
    pub ACE for Gym {
        jab { cancels: [stance, flash] }
        move high { class: light, startup: 5, hitbox { y: 70 } }
        move flash { class: light, startup: 6, damage: 50, requires: [rage] }
        move shove { class: light, startup: 20, block_pushback: 50, hit_pushback: 50, cancels: [dash] }
        move stance { class: utility, duration: 15 }
        move dash { class: utility, duration: 12, advance: 30 }
        combos {
            opening: { moves: [jab, jab, flash], on: counter, with: [rage] },
            far: { moves: [jab, stance, jab], distance: 70 },
        }
    }

    pub TANK for Gym {
        jab { startup: 3 }
        /// It recovers on frames 12 to 28, and the leg is out to 100 until frame 17.
        move kick { class: light, startup: 10, active: 2, hurtboxes: [{ frames: 10..=17, x: 20, y: 30, w: 80, h: 10 }] }
        move ram { class: light, startup: 10, on_hit: 12, damage: 90, spends: [rage], armor { frames: 1..=10 } }
    }

    pub RUNNER for Gym {
        jab { cancels: [step] }
        move daze { class: light, on_hit: 17 }
        move dash { class: utility, duration: 12 }
        move step { class: utility, duration: 30, cancels: [{ into: [jab], frames: 5.. }] }
    }
}

#[track_caller]
fn text(line: &str) -> String {
    run(&[ACE, TANK], line).text()
}

#[track_caller]
fn data(line: &str) -> Value {
    run_json(&[ACE, TANK], line)
}

/// Some fields of each item of a list.
fn rows(list: &Value, pointers: &[&str]) -> Value {
    let row = |item: &Value| Value::from_iter(pointers.iter().map(|at| item.pointer(at).cloned().unwrap_or_default()));
    list.as_array().unwrap().iter().map(row).collect()
}

/// What follows one hit with no utility move on the way.
fn direct_links(question: &str) -> Value {
    let mut follows = data(&format!("links {question}"))["moves"][0]["follows"].take();
    follows.as_array_mut().unwrap().retain(|it| it["via"].is_null() && it["by"] == "link");
    rows(&follows, &["/move", "/window"])
}

#[test]
fn a_whiff_is_punished_from_as_far_as_its_limb_is_out() {
    let punishes = |options: &str| {
        let whiffed = &data(&format!("whiff ace tank kick{options}"))["whiffed"][0];
        assert_eq!([&whiffed["range"], &whiffed["recovery"]], [70, 17]);
        rows(&whiffed["punishes"], &["/with", "/from", "/window", "/best_route/damage"])
    };
    // The jab lands on frames 15 to 17, as a punish counter. `high` passes over the leg.
    assert_eq!(punishes(""), json!([["jab", 150, 3, 30]]));
    assert_eq!(punishes(" --distance 100"), json!([["jab", 100, 3, 100]]));
    assert_eq!(punishes(" --distance 151"), json!([]));
    for holding in [" --state rage", " --with rage"] {
        assert_eq!(punishes(holding), json!([["jab", 150, 3, 30], ["flash", 150, 1, 75]]));
    }
}

#[test]
fn a_move_that_is_ducked_whiffs_at_any_distance() {
    let punishes = |options: &str| {
        let whiffed = &data(&format!("whiff tank ace high{options}"))["whiffed"][0];
        rows(&whiffed["punishes"], &["/with", "/from", "/window"])
    };
    assert_eq!(punishes(""), json!([]));
    assert_eq!(punishes(" --crouching"), json!([["jab", 70, 18 - 3 + 1], ["kick", 70, 18 - 10 + 1]]));
}

#[test]
fn whiff_says_why_it_has_no_answer() {
    assert_eq!(column(&data("whiff ace tank --with jab")["whiffed"], "move"), json!(["kick"]));
    for (question, reason) in [
        ("ace tank kick --distance 70", "`kick` does not miss from there: its range is 70."),
        ("ace tank kick --distance 70 --with jab", "`kick` does not miss from there: its range is 70."),
        ("ace tank kick --with high", "`high` does not reach `kick` in time."),
        ("ace tank --with high", "`high` does not reach any whiffed move in time."),
        ("ace tank kick --with flash", "`flash` requires `rage`: add `--state rage`."),
        ("ace tank kick --with dash", "`dash` cannot punish: only a grounded attack that is no follow-up can."),
        ("tank ace dash", "`dash` is no attack."),
    ] {
        assert_eq!(text(&format!("whiff {question}")).lines().last(), Some(reason), "{question}");
    }
}

#[test]
fn links_take_a_counter_a_crouch_and_a_state() {
    assert_eq!(direct_links("ace jab"), json!([]));
    assert_eq!(direct_links("ace jab --on counter"), json!([["jab", 1]]));
    assert_eq!(direct_links("ace jab --on Punish"), json!([["jab", 3], ["high", 2]]));
    assert_eq!(direct_links("ace jab --on counter --counter 1"), json!([["jab", 2], ["high", 1]]));
    assert_eq!(direct_links("ace jab --on punish --crouching"), json!([["jab", 3]]));
    for holding in ["--state rage", "--with RAGE"] {
        assert_eq!(direct_links(&format!("ace high --on punish {holding}"))[2], json!(["flash", 1]));
    }
    let heading = "Ace: after a hit with jab from 40, on a punish counter, on a crouching defender, with rage\n";
    assert!(text("links ace jab --on punish --crouching --with rage").starts_with(heading));
}

#[test]
fn a_situation_that_cannot_be_is_refused_with_the_reason() {
    for (line, reason) in [
        ("links ace --state rag", "no state is named `rag`; did you mean `rage`?"),
        ("combos ace --with rage,calm", "no state is named `calm`"),
        ("gaps ace --vs tank --vs-state rag", "no state is named `rag`"),
        ("gaps ace --vs-state rage", "--vs <FIGHTER>"),
        ("links ace --on trade", "[possible values: counter, punish]"),
        ("gaps ace jab high jab", "`high` is an attack, and only a utility move can come between two"),
        ("replay ace jab flash", "`flash` requires `rage`: add `--state rage`"),
        ("replay ace opening --on punish", "`on: counter`; to start it otherwise, write its moves: `jab jab flash`"),
        ("replay ace far --distance 50", "`far` is listed with `distance: 70`"),
    ] {
        run(&[ACE, TANK], line).assert_refused(reason);
    }
    run(PAIR, &["links", FOX, "--state", "rage"])
        .assert_refused("there is no state `rage`: the rules name no `states`");
}

#[test]
fn blockstun_16_into_a_15_frame_stance_is_plus_1() {
    let gaps = data("gaps ace jab stance jab");
    assert_eq!(gaps["utility_cancels"], json!([{ "first": "jab", "move": "stance", "advantage": 1 }]));
    assert_eq!(rows(&gaps["strings"], &["/via/by", "/by", "/gap"])[0], json!(["cancel", "link", 2]));

    let on_hit = &data("links ace jab")["moves"][0];
    assert_eq!(on_hit["utility_cancels"], json!([{ "move": "stance", "advantage": 20 - 15 }]));
    let follows = rows(&on_hit["follows"], &["/via/move", "/move", "/window"]);
    assert_eq!(follows, json!([["stance", "jab", 2], ["stance", "high", 1]]));
}

#[test]
fn a_dash_makes_up_for_pushback() {
    // The shove leaves them 90 apart, and the dash 60, at +8 on hit and +4 on block.
    let follows = rows(&data("links ace shove --on punish")["moves"][0]["follows"], &["/via/move", "/move", "/window"]);
    assert_eq!(follows, json!([["dash", "jab", 4 + 5], ["dash", "high", 4 + 4]]));
    assert_eq!(
        rows(&data("gaps ace shove dash jab")["strings"], &["/gap", "/kind"])[0],
        json!([-1, "true blockstring"])
    );
    assert_eq!(data("links ace shove --distance 51")["moves"][0]["follows"], json!([]));
}

#[test]
fn a_route_through_a_utility_move_has_the_window_of_its_link() {
    let window = |keys: [&str; 3]| {
        Route::steps(keys.map(|key| RUNNER.named(key)), framedata::Situation::DEFAULT)
            .last()
            .unwrap()
            .unwrap()
            .link_window()
    };
    assert_eq!(window(["daze", "dash", "jab"]), Some(17 - 12 - 4 + 1));
    // The jab lands on the eighth frame after the step starts.
    assert_eq!(window(["daze", "step", "jab"]), Some(17 - 8 + 1));
    assert_eq!(window(["jab", "step", "jab"]), None);
}

#[test]
fn an_armoured_move_is_not_interrupted_by_what_it_absorbs() {
    let verdict = |second| {
        let strings = &data(&format!("gaps tank jab {second} --vs ace --with rage"))["strings"];
        rows(strings, &["/gap", "/kind", "/replies/interrupts"])
    };
    assert_eq!(verdict("kick"), json!([[11, "interruptible", ["jab", "high"]]]));
    assert_eq!(verdict("ram"), json!([[11, "frame trap", []]]));
}

#[test]
fn a_defender_who_holds_the_state_replies_with_armour() {
    let replies =
        |options: &str| data(&format!("gaps ace high jab --vs tank{options}"))["strings"][0]["replies"].take();
    assert_eq!(replies(""), json!({ "interrupts": ["jab"], "trades": [], "reverses": [] }));
    assert_eq!(replies(" --state rage"), replies(""));
    assert_eq!(replies(" --vs-state rage")["absorbs"], json!(["ram"]));
    assert!(text("gaps ace high jab --vs tank --vs-state rage").contains("interrupts: jab; armour: ram"));
}

#[test]
fn routes_use_only_the_states_that_are_held_and_not_yet_spent() {
    let most_uses = |question: &str, key: &str| {
        let routes = data(&format!("combos {question} --top 500 --length 4"))["routes"].take();
        let uses = |route: &Value| route["steps"].as_array().unwrap().iter().filter(|it| it["move"] == key).count();
        routes.as_array().unwrap().iter().map(uses).max()
    };
    assert_eq!([most_uses("ace", "flash"), most_uses("tank", "ram")], [Some(0); 2]);
    assert_eq!(most_uses("tank --with rage", "ram"), Some(1));
    // On a punish counter, one flash links into another.
    assert_eq!(data("combos ace --with rage --on punish --length 2")["routes"][0]["damage"], 75 + 25);
}

#[test]
fn a_listed_combo_is_replayed_from_its_own_start() {
    let replay = &data("replay ace opening")["replays"][0];
    assert_eq!([&replay["on"], &replay["states"]], [&json!("counter"), &json!([["rage"], []])]);
    assert_eq!(
        rows(&replay["contacts"], &["/frame", "/move", "/counter", "/damage"]),
        json!([[4, "jab", "counter", 30], [22 + 4, "jab", null, 10], [26 + 6, "flash", null, 25]])
    );
    assert_eq!(text("replay ace opening --on counter"), text("replay ace opening"));
    assert_eq!(data("replay ace far")["replays"][0]["distance"], 70);
}
