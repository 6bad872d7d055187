//! How patch notes open: with what the patch did to the audit.

use framedata::OwnedFighter;
use framedata_referee::random::{Draft, Mechanics, Recipe};
use serde_json::{Value, json};

use crate::lab::audit::{RULES, load};
use crate::reports::{diff, export};
use crate::run::Outcome;

const KITE: &str = "KITE for G { strong { on_hit: 11 } }";
const LOOPING: &str = "KITE for G { strong { on_hit: 12 } }";

fn notes(old: &str, new: &str, options: &[&str]) -> Outcome {
    let casts = [old, new].map(|fighters| load(RULES, fighters));
    let [old, new] = casts.each_ref().map(|cast| cast.iter().map(OwnedFighter::fighter).collect::<Vec<_>>());
    diff(export(&old, "json"), &new, options)
}

/// The first section, without its title.
fn opening(old: &str, new: &str) -> String {
    let text = notes(old, new, &[]).text();
    let rest = text.strip_prefix("Infinites, damage and reversals\n===============================\n\n").unwrap();
    rest.split_once("\nWhat changed\n").unwrap().0.to_owned()
}

#[test]
fn a_patch_that_makes_an_infinite_names_it_in_each_format() {
    let lap = "strong, then again and again: walk 6, strong (1)";
    assert!(
        opening(KITE, LOOPING).starts_with(&format!("Kite\n  gained: an infinite on hit against Kite\n    {lap}\n"))
    );
    assert!(opening(LOOPING, KITE).starts_with(&format!("Kite\n  lost: an infinite on hit against Kite\n    {lap}\n")));
    let markdown = notes(KITE, LOOPING, &["--format", "markdown"]).text();
    let start =
        "## Infinites, damage and reversals\n\n### Kite\n\n- gained: an infinite on hit against Kite\n  - strong,";
    assert!(markdown.starts_with(start), "{markdown}");

    let change = &notes(KITE, LOOPING, &["--format", "json"]).json()["audit"][0]["infinites"][0];
    assert_eq!(
        [&change["change"], &change["blocked"], &change["defenders"]],
        [&json!("gained"), &json!(false), &json!(["Kite"])]
    );
    assert_eq!(change["loops"][0]["lap"][0]["move"], "walk");
    assert_eq!(notes(KITE, LOOPING, &["--format", "json", "--no-audit"]).json()["audit"], Value::Null);
    assert!(notes(KITE, LOOPING, &["--no-audit"]).text().starts_with("What changed\n"));
}

#[test]
fn a_faster_walk_makes_an_infinite_too() {
    let faster = "KITE for G { body { walk: 4 } strong { on_hit: 11 } }";
    assert!(opening(KITE, faster).starts_with("Kite\n  gained: an infinite on hit"));
    assert!(opening(faster, KITE).starts_with("Kite\n  lost: an infinite on hit"));
}

#[test]
fn a_second_loop_is_named_beside_the_first() {
    let opening =
        opening(LOOPING, "KITE for G { strong { on_hit: 12 } move low { like: strong, startup: 7, on_hit: 14 } }");
    assert!(
        opening.contains("still has an infinite on hit against Kite, now also") && opening.contains("low ("),
        "{opening}"
    );
}

#[test]
fn a_body_changes_what_others_can_do() {
    let cast = |body: &str| format!("{LOOPING} CROW for G {{ body {{ {body} }} strong {{}} }}");
    assert!(
        opening(&cast("height: 60"), &cast("height: 100"))
            .starts_with("Kite\n  gained: an infinite on hit against Crow\n")
    );
    assert_eq!(
        opening(&cast(""), &cast("health: 600")),
        "Kite\n  most damage: 480 (48%) on Kite → 480 (80%) on Crow\n\n\
         Crow\n  most damage: 60 (6%) on Kite → 60 (10%) on Crow\n"
    );
}

#[test]
fn one_who_joins_is_audited_for_infinites() {
    let opening = opening(KITE, &format!("{KITE} CROW for G {{ strong {{ on_hit: 12 }} }}"));
    assert!(opening.starts_with("Crow\n  gained: an infinite on hit against everyone\n"), "{opening}");
}

#[test]
fn damage_the_fastest_move_and_reversals_are_told() {
    let old = "KITE for G {
        strong { cancels: [burst] }
        move burst { class: special, startup: 9, damage: 300, meter_cost: 100, invulnerable: 1..=9 }
        move upper { class: special, startup: 7, invulnerable: 1..=5 }
        move ram { class: special, startup: 15 }
    }";
    let new = old.replace("300", "340").replace("1..=9", "1..=4").replace("7, invulnerable: 1..=5", "5");
    assert_eq!(
        opening(old, &new.replace("15 }", "15, armor: { frames: 1..=8 } }")),
        "\
Kite
  most damage with meter: 360 (36%) on Kite → 400 (40%) on Kite
  fastest move: strong (6) → upper (5)
  reversal: burst (1–9 to all) → burst (1–4 to all)
  reversal gained: ram (1–8 armour for 1 hit)
  reversal lost: upper (1–5 to all)
"
    );
}

#[test]
fn what_has_only_become_known_is_no_change() {
    let nothing = |verb| format!("No infinite, most damage, fastest move or reversal {verb} changed.\n");
    assert_eq!(opening(LOOPING, &LOOPING.replace("12", "12, name: \"Chop\", chip: 1")), nothing("has"));
    assert_eq!(opening(&KITE.replace("11", "11?"), KITE), nothing("is known to have"));
    let opening = opening(&KITE.replace("11", "11?"), LOOPING);
    assert!(opening.starts_with("Kite\n  found: an infinite on hit against Kite, which was not settled"), "{opening}");
}

/// The old fighter is built again from its export, and must lose nothing that a search plays with.
#[test]
fn a_change_that_no_search_sees_changes_no_audit() {
    for seed in 0..8 {
        let cast = Draft::new(seed, 1, Recipe { moves: 3, mechanics: Mechanics::ALL, ..Recipe::default() }).build();
        let mut old: Value = serde_json::from_str(&export(&[cast[0].fighter()], "json")).unwrap();
        let moves = old["fighters"][0]["moves"].as_array_mut().unwrap();
        let Some(blockable) = moves.iter_mut().find(|it| it["blockable"] == true) else { continue };
        blockable["hits"][0]["chip"] = json!(blockable["hits"][0]["chip"].as_i64().unwrap() + 1);
        let notes = diff(old.to_string(), &[cast[0].fighter()], &["--format", "json"]).json();
        assert_eq!((&notes["changed"], &notes["audit"]), (&json!(true), &json!([])), "seed {seed}");
    }
}
