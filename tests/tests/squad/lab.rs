//! `timeline` and `optimize`, in a lab that has squads and no fighters.

use framedata::lab::Lab;
use framedata::squad::{Position, Score, Search, squad, unit};
use roster::squads::{MOTH, RAID};
use serde_json::{Value, json};

use crate::run::{run, run_json};
use crate::squad::waiting::PATIENT;

unit! {
    PRANK { name: "a\u{1b}[2J\nb", stationary: 0, attacks: [{ delay: 0, hits: [0, 9_000] }] }
    DRUM { stationary: 0, attacks: [{ delay: 1, hits: [4, 6] }], heals: [{ delay: 0, ticks: [2] }] }
    HORN { moving: 5, attacks: [{ delay: 1, hits: [0, 3] }], buffs { crit { delay: 0 } } }
}

squad! {
    BAND { enemies: 2, swipes: [{ unit: DRUM, position: top_right }, { unit: HORN, position: top_left }] }
    TWINS { swipes: [{ unit: MOTH, position: top_left }, { unit: MOTH, position: top_right }] }
    NOBODY { swipes: [{ position: top_left }] }
    ODD { swipes: [{ unit: PRANK, position: top_left }] }
}

fn lab() -> Lab<'static> {
    Lab::new().squads(roster::SQUADS).squads(&[BAND, TWINS, NOBODY, ODD, PATIENT])
}

fn text(command: &str) -> String {
    run(&lab(), command).text()
}

fn data(command: &str) -> Value {
    run_json(&lab(), command)
}

#[test]
fn the_timeline_marks_sparks_and_names_late_buffs() {
    let expected = "\
Band: 2 enemies, cut-in off
4 of 8 hits spark, mean share 50.0%

swipe  unit  position   start  arrival  first hit        home  sparks
1      Drum  top_right      0        0  5 (0.08s)   7 (0.12s)     2/4
2      Horn  top_left       2        6  7 (0.12s)  16 (0.27s)     2/4

frame  0         10
time   0.00s     0.17s
1      ..+..o.*           Drum
2        ----^*..o------  Horn

       * spark  o hit  ^ buff  + heal  - moving  . acting

buff  swipe  from    applied
crit  2      Horn  6 (0.10s)

buff  swipe  too late for  attack  by frames  hits missed
crit  1      Drum               1          6          2/2
";
    assert_eq!(text("timeline BAND"), expected);
}

#[test]
fn a_spark_on_one_of_many_enemies_has_a_mark_of_its_own() {
    let timeline = text("timeline raid");
    assert!(timeline.contains("x..x..x") && timeline.contains("x spark on one enemy"), "{timeline}");
}

#[test]
fn the_timeline_as_json_has_each_hit() {
    let timeline = data("timeline example");
    let hits = [47, 50, 53].map(|frame| json!({ "frame": frame, "landed": 6, "sparked": 0 }));
    assert_eq!(timeline["casts"][1]["attacks"], json!([{ "start": 24, "target": "all", "hits": hits }]));
    assert_eq!(timeline["members"][0]["unit"], Value::Null);
    assert_eq!(timeline["late_buffs"][0]["frames_late"], 3);
    assert_eq!(data("timeline boss")["casts"][0]["home"], Value::Null);
}

#[test]
fn each_option_of_optimize_reaches_the_search() {
    let three = || Search::new().results(3);
    let cases = [
        ("", three()),
        (" --top 7", Search::new().results(7)),
        (" --score mean-share", three().score(Score::MeanShare)),
        (" --demand attack_up,BB-MOD", three().demand("attack_up").demand("bb_mod")),
        (" --position anvil=Bottom-Right", three().pin_position(1, Position::BottomRight)),
    ];
    for (options, search) in cases {
        // The pins keep the search short.
        let printed = data(&format!("optimize raid --order 1=6 --order Shrike=5{options}"));
        let best = RAID.optimize_with(&search.pin_order(0, 5).pin_order(2, 4)).unwrap();
        let placements = printed["placements"].as_array().unwrap();
        assert_eq!(placements.len(), best.len());
        for (placement, squad) in placements.iter().zip(best) {
            assert_eq!(placement["sparked_hits"], squad.sparked_hits());
            for (index, swipe) in squad.swipes().iter().enumerate() {
                assert_eq!(placement["members"][index]["unit"], swipe.unit.unwrap().name());
                assert_eq!(placement["members"][index]["position"], swipe.position.key());
            }
        }
    }
}

#[test]
fn a_swipe_that_waits_is_told_with_its_wait() {
    let timeline = data("timeline patient");
    assert_eq!([&timeline["members"][1]["wait"], &timeline["casts"][1]["start"]], [7, 2 + 7]);
    let best = text("optimize patient");
    assert!(best.contains("\n2 (wait 7)  Quick"), "{best}");
}

#[test]
fn bad_input_exits_with_2_and_says_why() {
    let cases = [
        ("timeline riad", "no squad is named `riad`; did you mean `Raid`"),
        ("optimize band --position drum", "write the member, `=` and its place"),
        ("optimize band --position drum=top_lef", "did you mean `top_left`"),
        ("optimize band --position harp=top_left", "no member of Band is named `harp`"),
        ("optimize band --order 0=1", "Band has no swipe `0`; write `1` or `2`"),
        ("optimize band --order drum=3", "Band has no swipe `3`"),
        ("optimize band --order drum=1 --order horn=1", "two members are pinned to"),
        ("optimize twins --order moth=1", "`Moth` swipes more than once; write `1` or `2`"),
        ("optimize band --demand haste", "no buff of Band is named `haste`"),
        ("optimize band --demand crit", "no placement lets `crit` reach every attack"),
        ("optimize band --top 0", "1..=500"),
        ("table", "this lab has no fighters"),
    ];
    for (command, reason) in cases {
        run(&lab(), command).assert_refused(reason);
    }
    run(roster::ROSTER, "timeline raid").assert_refused("this lab has no squads");
}

#[test]
fn a_squad_of_placeholders_has_nothing_to_chart() {
    assert!(text("timeline nobody").ends_with("(anyone)  top_left\n"));
    assert!(text("optimize nobody").contains("1. 0 of 0 hits spark"));
}

#[test]
fn a_name_stays_text_and_a_long_wait_is_left_out() {
    let chart = text("timeline odd");
    assert!(chart.contains("a\u{fffd}[2J b"), "{chart}");
    assert_eq!(chart.matches("frame  ").count(), 2, "{chart}");
    assert!(text("optimize odd").contains("a\u{fffd}[2J b"));
}
