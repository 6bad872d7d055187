//! What is still answered, and how the rest is refused.

use serde_json::json;

use super::Roster;
use crate::run::column;

/// As from a sheet: real startups and advantages, and little else.
const SKETCH: &str = r#"
rules! {
    Sheet {
        hurt_half: 1?, push_width: 1?, levels: [mid], clips: [any], slots {}
        defaults { light { clip: any, level: mid, damage: 1?, hitbox: { x: 0, y: 0, w: 1000, h: 1 }?, active: 1?, blockstun: 20? } }
    }
}
fighter! {
    KITE for Sheet {
        move jab { class: light, startup: 2, on_block: 0, on_hit: 5 }
        move kick { class: light, startup: 8, recovery: 24, blockstun: 20?, on_block: -4, knockdown: 0? }
        move poke { class: light, startup: 5, on_block: -1, on_hit: 1, cancels: [ender] }
        move ender { like: jab, follow_up: true, on_block: 0? }
        combos { basic: [jab, poke] }
    }
    CROW for Sheet { left_out: ["Dive <Kick>"], move slam { class: light, startup: 9, on_block: -2, on_hit: 0 } }
    HAWK for Sheet { move peck { class: light, startup: 30?, on_block: -2, on_hit: 0 } }
}
"#;

/// Finished, but for one move.
const DRAFT: &str = "
rules! {
    Game {
        hurt_half: 20, push_width: 18, levels: [mid], clips: [any], slots {}
        defaults { light { clip: any, level: mid, damage: 30, hitbox: { x: 0, y: 0, w: 50, h: 10 }, active: 2, blockstun: 12 } }
    }
}
fighter! {
    KITE for Game {
        move jab { class: light, startup: 4, on_block: -6, on_hit: 5, hit_pushback: 20, cancels: [draft] }
        move draft { class: light, startup: 3, on_block: -9, on_hit: 9, damage: 500, hitbox { w: 900? } }
    }
}
";

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(words.contains(phrase), "no `{phrase}` in:\n{text}");
    }
}

#[test]
fn tables_show_only_what_is_known() {
    let roster = Roster::new(SKETCH);
    assert_says(&roster.ask("table kite").text(), &["kick light mid 8 ? 24 ? -4 ? ? ?"]);
    assert_says(&roster.ask("table crow").text(), &["Crow has 1 move left out: Dive <Kick>."]);
    let row = &roster.ask("compare kick --format json").json()["moves"][0];
    assert_eq!([&row["startup"], &row["damage"]], [&json!(8), &json!(null)]);
    assert_eq!(row["placeholders"], json!(["active", "total", "on_hit", "knockdown", "damage", "range"]));
}

#[test]
fn punishes_and_links_follow_from_frames_alone() {
    let roster = Roster::new(SKETCH);
    let answer = roster.ask("punish kite kite --format json").json();
    assert_eq!(column(&answer["blocked"], "safety"), json!(["frames", "punishable", "frames", "unknown"]));
    assert_eq!(
        answer["blocked"][1]["punishes"],
        json!([{ "with": "jab", "window": 3, "after": [], "best_route": null, "why_no_route": "by frames alone", "by_frames_alone": true }])
    );
    let whiffed = &roster.ask("whiff kite kite kick --format json").json()["whiffed"][0];
    assert_eq!(column(&whiffed["punishes"], "window"), json!([23, 20, 17]));
    assert_says(&roster.ask("links kite").text(), &["jab link, by frames alone jab (4), poke (1)"]);
}

#[test]
fn a_move_is_not_safe_from_what_is_missing() {
    let roster = Roster::new(SKETCH);
    for (defender, caveat) in [("crow", "Crow has 1 move left out"), ("hawk", "the `startup` of `peck` is unknown")] {
        let answer = roster.ask(&format!("punish {defender} kite --format json")).json();
        assert_eq!(column(&answer["blocked"], "safety"), json!(["frames", "unknown", "unknown", "unknown"]));
        assert_says(&roster.ask(&format!("punish {defender} kite kick")).text(), &["has no known punish", caveat]);
    }
}

#[test]
fn what_needs_boxes_is_refused_with_the_reason() {
    let roster = Roster::new(SKETCH);
    for command in ["combos kite", "gaps kite", "meaty kite kick jab"] {
        assert_says(&roster.ask(command).text(), &["No answer: the `hitbox` of `"]);
    }
    let combos = roster.ask("combos kite --format json").json();
    assert_eq!(
        [&combos["routes"], &combos["infinites"], &combos["infinites_complete"]],
        [&json!([]), &json!([]), &json!(false)]
    );
    roster.ask("replay kite basic").assert_refused("the `hitbox` of `jab` is unknown");
    let page = roster.ask("site -").text();
    assert_says(&page, &["Not proved: the `hitbox` of `jab`", "The chart leaves out 6 attacks", "No boxes:"]);
    assert!(!page.contains("<Kick>"));
}

#[test]
fn one_unfinished_move_leaves_the_rest_exact() {
    let roster = Roster::new(DRAFT);
    assert_says(
        &roster.ask("punish kite kite").text(),
        &["jab -6 36 jab (3); by frames alone: draft (4) best, for 60 damage: jab, jab (2)"],
    );
    let combos = roster.ask("combos kite --format json").json();
    assert_eq!(column(&combos["routes"], "damage"), json!([60, 30]));
    assert_eq!(combos["caveats"], json!(["Not counted: Kite's draft; the `hitbox` of `draft` is unknown."]));
}

#[test]
fn patch_notes_follow_frames_and_do_not_call_the_unknown_safe() {
    let (old, new) = (
        Roster::new(SKETCH),
        Roster::new(
            &SKETCH
                .replace("startup: 9", "startup: 3")
                .replace("knockdown: 0?", "knockdown: 9")
                .replace("on_block: -2", "on_block: -3"),
        ),
    );
    let notes = new.since(&old, "").text();
    assert_says(&notes, &["knockdown: ? → +9", "slam, blocked Crow gains slam; it is now punishable; by frames alone"]);
    assert_says(&old.since(&new, "").text(), &["Crow loses slam; it now has no known punish"]);
}

#[test]
fn an_export_with_placeholders_is_replaced_by_a_later_one() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["moves.csv", "moves.md", "moves.json"] {
        let command = format!("export --output {}", folder.path().join(name).display());
        Roster::new(SKETCH).ask(&command).text();
        Roster::new(&DRAFT.replace('?', "")).ask(&command).text();
        assert!(!std::fs::read_to_string(folder.path().join(name)).unwrap().contains("Crow"));
    }
}
