//! Walks, jumps and the corner in the lab's answers, and that `replay` plays what they claim.

use framedata::{Fighter, fighter, rules};
use framedata_referee::random::{Draft, Recipe};
use framedata_referee::rounds;
use serde_json::{Value, json};

use super::sample::{FOX, PAIR};
use crate::run::{column, run, run_json};

rules! {
    /// Point blank is 70, and `strong` has a range of 150.
    pub Walled {
        hurt_half: 40, push_width: 35, stage: 700, levels: [mid], clips: [c],
        body { height: 170, health: 1000, walk: 3 }
        defaults { special { clip: c, level: mid, blockstun: 24 } }
        slots {
            strong {
                class: medium, clip: c, level: mid, startup: 6, active: 3, blockstun: 16, on_block: -1, on_hit: 3, damage: 60,
                block_pushback: 22, hit_pushback: 18, hitbox: { x: 20, y: 85, w: 90, h: 40 },
            }
        }
    }
}

fighter! {
    /// `shove` leaves 156 between them, two frames of walking too far; `blast` leaves 270.
    PLAIN for Walled {
        strong {}
        move shove { like: strong, on_block: -9, block_pushback: 86, on_hit: 9, hit_pushback: 86, startup: 20 }
        move blast { like: shove, block_pushback: 200, on_hit: 0 }
        combos { step_in: [shove, walk, strong], pinned: { moves: [shove, walk, strong], corner: true } }
    }
    pub WALKER for Walled { strong { on_hit: 12 } }
    /// The same loop, on a body of its own that is too thin for it.
    THIN for Walled { strong { on_hit: 12 } body { hurt_half: 5 } }
    pub CORNERER for Walled {
        strong { advance: 20, cancels: [shot] }
        move shot {
            class: special, startup: 12, active: 1, on_block: 1, on_hit: 6, damage: 60, block_pushback: 50, hit_pushback: 90,
            hitbox: { x: 40, y: 80, w: 45, h: 40 }, projectile: { speed: 6, life: 100 },
        }
    }
    CHIPPER for Walled {
        strong { cancels: [rush] }
        move rush {
            class: special, startup: 14, active: 2, on_block: 6, knockdown: 30, damage: 80, chip: 20, advance: 60,
            block_pushback: 20, hitbox: { x: 20, y: 80, w: 60, h: 40 },
        }
    }
}

pub const CAST: &[Fighter<Walled>] = &[PLAIN, WALKER, THIN, CORNERER, CHIPPER];

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// As `replay` takes them.
fn steps(route: &Value) -> String {
    Vec::from_iter(items(&route["steps"]).map(|step| step["move"].as_str().unwrap())).join(" ")
}

#[test]
fn a_punish_that_needs_a_walk_says_so() {
    let shove = &run_json(CAST, "punish walker plain shove")["blocked"][0];
    assert_eq!((&shove["safety"], &shove["punishes"][0]["window"]), (&json!("punishable"), &json!(2)));
    let walk = json!([{ "move": "walk", "by": null, "window": null, "direction": "forward", "frames": 2 }]);
    assert_eq!(shove["punishes"][0]["after"], walk);
    assert!(run(CAST, "punish walker plain").text().contains("strong (2) after walk 2"));
    assert_eq!(run_json(CAST, "replay plain shove --punish walk strong")["replays"][0]["end"]["damage_taken"][0], 60);

    let still = run(CAST, "punish walker plain shove --no-walk").text();
    assert!(still.contains("from 70, without walking\n") && still.contains("safe only through pushback"), "{still}");
}

#[test]
fn a_named_move_says_from_how_far_it_is_safe() {
    // Three frames of walking and the range of `strong`, less the pushback.
    assert_eq!(run_json(CAST, "punish walker plain shove")["blocked"][0]["safe_beyond"], 3 * 3 + 150 - 86);
    assert_eq!(run_json(CAST, "punish walker plain shove --distance 73")["blocked"][0]["safety"], "punishable");
    assert_eq!(run_json(CAST, "punish walker plain shove --distance 73.01")["blocked"][0]["safety"], "pushback");
}

#[test]
fn the_corner_is_added_where_its_verdict_differs() {
    let answer = run_json(roster::ROSTER, "punish ash bell");
    let entry = |key: &str| items(&answer["blocked"]).find(|it| it["move"] == key).unwrap();
    assert_eq!([&entry("special1")["safety"], &entry("special1")["in_corner"]["safety"]], ["pushback", "punishable"]);
    assert!(entry("stand_light")["in_corner"].is_null() && entry("super")["in_corner"].is_null());

    let cornered = run_json(roster::ROSTER, "punish ash bell special1 --corner");
    assert_eq!([&answer["corner"], &cornered["corner"]], [false, true]);
    assert_eq!(cornered["blocked"][0]["punishes"], entry("special1")["in_corner"]["punishes"]);
    let with = run_json(roster::ROSTER, "punish ash bell special1 --with stand_light");
    assert_eq!(column(&with["blocked"][0]["in_corner"]["punishes"], "with"), json!(["stand_light"]));
}

#[test]
fn there_is_no_corner_without_a_stage() {
    let questions: [&[&str]; 7] = [
        &["punish", FOX, FOX],
        &["whiff", FOX, FOX],
        &["links", FOX],
        &["combos", FOX],
        &["gaps", FOX],
        &["meaty", FOX, "sweep", "jab"],
        &["replay", FOX, "jab"],
    ];
    for question in questions {
        run(PAIR, &[question, &["--corner"]].concat()).assert_refused("the rules have no `stage`");
    }
}

#[test]
fn a_drop_that_a_walk_mends_follows_after_it() {
    let after = &run_json(CAST, "links plain shove")["moves"][0];
    assert_eq!((&after["follows"][0]["move"], &after["follows"][0]["via"]["frames"]), (&json!("strong"), &json!(2)));
    assert_eq!(after["drops"], json!([]));
}

#[test]
fn the_corners_best_is_added_if_it_deals_more() {
    let [mid_stage, corner] = ["", "--corner"].map(|place| run_json(CAST, &format!("combos cornerer {place}")));
    assert_eq!(mid_stage["in_corner"]["steps"], corner["routes"][0]["steps"]);
    assert!(mid_stage["in_corner"]["damage"].as_i64() > mid_stage["routes"][0]["damage"].as_i64());
    assert!(corner["in_corner"].is_null() && run_json(CAST, "combos chipper")["in_corner"].is_null());
}

#[test]
fn each_infinite_says_where_it_works_and_is_played_for_as_long_as_asked() {
    for (name, blocked, corner) in
        [("walker", false, false), ("thin", false, false), ("cornerer", false, true), ("chipper", true, false)]
    {
        let found = &run_json(CAST, &format!("combos {name}"))["infinites"][0];
        assert_eq!([&found["blocked"], &found["corner"]], [blocked, corner], "{name}");
        let replay = &run_json(CAST, &format!("replay {name} --infinite --laps 12"))["replays"][0];
        let attacks = |steps: &Value| items(steps).filter(|step| step["move"] != "walk").count();
        assert_eq!(items(&replay["contacts"]).count(), attacks(&found["lead_in"]) + 12 * attacks(&found["lap"]));
        assert!(items(&replay["contacts"]).all(|contact| contact["blocked"] == blocked), "{name}");
        assert_eq!([&replay["corner"], &replay["rules_body"]], [corner, name == "thin"]);
    }
    assert!(run(CAST, "combos walker --no-walk").text().contains("No infinite, without walking: that is proved"));
    assert!(items(&run_json(CAST, "replay --all")["replays"]).filter(|it| it["kind"] == "infinite").count() >= 4);
}

#[test]
fn a_blockstring_of_any_length_is_played() {
    let replay = &run_json(CAST, "replay chipper strong rush strong rush strong --blocked")["replays"][0];
    assert_eq!(column(&replay["contacts"], "blocked"), json!([true, true, true, true, true]));
}

#[test]
fn every_route_that_is_listed_is_replayed_for_its_damage() {
    fn check<R>(cast: &[Fighter<'_, R>], place: &str) {
        for name in cast.iter().map(|it| it.name()) {
            for route in
                items(&run_json(cast, &format!("combos {name} --vs {name} --top 3 --length 5 {place}"))["routes"])
            {
                let from = route["distance"].as_number().map(|it| format!("--distance {it}")).unwrap_or_default();
                let replay = run_json(cast, &format!("replay {name} {} {from} {place}", steps(route)));
                assert_eq!(replay["replays"][0]["end"]["damage_taken"][1], route["damage"], "{name}: {route}");
            }
        }
    }
    for place in ["", "--corner"] {
        check(&[roster::BELL], place);
        check(roster::neon::ROSTER, place);
    }
}

#[test]
fn every_punish_that_is_listed_is_replayed_for_its_damage() {
    let cast = roster::neon::ROSTER;
    for (defender, attacker) in [("rin", "goro"), ("goro", "vex"), ("vex", "rin")].into_iter().take(rounds(1) as usize)
    {
        for (command, list, place) in
            [("punish", "blocked", ""), ("punish", "blocked", "--corner"), ("whiff", "whiffed", "")]
        {
            for open in items(&run_json(cast, &format!("{command} {defender} {attacker} --length 4 {place}"))[list]) {
                let open_move = cast.iter().find(|it| it.name().eq_ignore_ascii_case(attacker)).unwrap();
                let open_move = open_move.named(open["move"].as_str().unwrap());
                // Nobody who stands still starts these.
                let is_played = open_move.is_opener() && open_move.needs().is_empty();
                for punish in items(&open["punishes"]).filter(|it| is_played && !it["best_route"].is_null()) {
                    let from = punish["from"].as_number().map(|it| format!("--distance {it}")).unwrap_or_default();
                    let (key, route) = (open_move.key(), &punish["best_route"]);
                    let line =
                        format!("replay {attacker} {key} --vs {defender} {from} {place} --punish {}", steps(route));
                    assert_eq!(
                        run_json(cast, &line)["replays"][0]["end"]["damage_taken"][0],
                        route["damage"],
                        "{line}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_large_fighters_punishes_are_not_each_searched_and_still_replay() {
    let cast = Draft::new(3, 1, Recipe::believable(40)).build();
    let (fighter, name) = ([cast[0].fighter()], cast[0].fighter().name());
    let answer = run_json(&fighter, &["whiff", name, name, "--length", "4", "--min-window", "2"]);
    assert!(answer["routes_complete"] == false && answer["caveats"][0].as_str().unwrap().contains("too many punishes"));
    let whiffed = items(&answer["whiffed"]).filter(|it| fighter[0].named(it["move"].as_str().unwrap()).is_opener());
    let punishes = whiffed.flat_map(|it| items(&it["punishes"]).map(move |punish| (&it["move"], punish)));
    let mut longest = 0;
    for (key, punish) in punishes.filter(|(_, it)| it["best_route"]["steps"][1].is_object()).take(12) {
        let (route, from) = (&punish["best_route"], punish["from"].to_string());
        assert!(items(&route["steps"]).all(|step| step["by"] != "link" || step["window"] != 1), "{route}");
        let (line, steps) = (["replay", name, key.as_str().unwrap(), "--distance", &from, "--punish"], steps(route));
        let replay = run_json(&fighter, &Vec::from_iter(line.into_iter().chain(steps.split(' '))));
        assert_eq!(replay["replays"][0]["end"]["damage_taken"][0], route["damage"], "{key}: {route}");
        longest = longest.max(items(&route["steps"]).count());
    }
    assert!(longest >= 2);
}

#[test]
fn a_combos_walks_and_corner_survive_the_export() {
    let combos = &run(CAST, "export").json()["fighters"][0]["combos"];
    assert_eq!(
        (&combos[0]["moves"], column(combos, "corner")),
        (&json!(["shove", "walk", "strong"]), json!([false, true]))
    );
    assert!(run(CAST, "export --format markdown").text().contains("shove → walk → strong"));

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, run(roster::neon::ROSTER, "export").text()).unwrap();
    run(roster::neon::ROSTER, &["diff", file.path().to_str().unwrap(), "--check"]).text();
}
