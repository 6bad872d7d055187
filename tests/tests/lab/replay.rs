//! `replay`, as a designer and as another engine's test use it.

use framedata::play::{Direction, Event, Input, Match};
use framedata::{Length, Situation};
use roster::ROSTER;
use serde_json::{Value, json};

use crate::run::{column, run, run_json};

fn replays(line: &str) -> Vec<Value> {
    let mut answer = run_json(ROSTER, &format!("replay {line}"));
    serde_json::from_value(answer["replays"].take()).unwrap()
}

/// What the manual tells a studio to do with its own engine.
fn play(replay: &Value) {
    let cast = [0, 1].map(|side| *ROSTER.iter().find(|it| replay["fighters"][side] == it.name()).unwrap());
    let length = |value: &Value| value.to_string().parse::<Length>().unwrap();
    let situation = Situation::DEFAULT.at(length(&replay["distance"]));
    let mut game = Match::in_situation(cast, &if replay["corner"] == true { situation.cornered() } else { situation });
    (0..2).for_each(|side| assert_eq!(game.player(side).position().x, length(&replay["positions"][side])));
    (0..2).for_each(|side| game.player_mut(side).set_meter(replay["meter"][side].as_i64().unwrap() as i32));
    let (mut held, mut contacts) = ([Input::NONE; 2], Vec::new());
    for step in 1..=replay["steps"].as_i64().unwrap() {
        for change in replay["inputs"].as_array().unwrap().iter().filter(|change| change["step"] == step) {
            let side = change["side"].as_u64().unwrap() as usize;
            let press = change["press"].as_str().map(|key| cast[side].named(key).id());
            let word = change["direction"].as_str().unwrap().replace('_', "");
            let direction =
                Direction::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(&word)).unwrap();
            assert_eq!(change["crouch"], direction == Direction::Down);
            held[side] = Input { guard: change["guard"] == true, press, direction };
        }
        for event in game.step(cast, held) {
            if let Event::Hit { attacker, id, damage, .. } | Event::Blocked { attacker, id, damage, .. } = event {
                contacts.push(json!([
                    step,
                    cast[attacker].by_id(id).key(),
                    matches!(event, Event::Blocked { .. }),
                    damage
                ]));
            }
        }
    }
    let expected = replay["contacts"].as_array().unwrap().iter();
    assert_eq!(
        contacts,
        Vec::from_iter(expected.map(|it| json!([it["step"], it["move"], it["blocked"], it["damage"]])))
    );
    assert_eq!(replay["end"]["damage_taken"], json!([0, 1].map(|side| game.player(side).damage_taken())));
    assert_eq!(replay["end"]["distance"].to_string(), game.distance().to_string());
}

#[test]
fn the_inputs_of_every_replay_give_its_contacts() {
    let all = [replays("--all"), replays("--all --vs flint")].concat();
    all.iter().for_each(play);
    for kind in ["combo", "punish", "string"] {
        assert!(all.iter().filter(|replay| replay["kind"] == kind).count() > 30, "{kind}");
    }
    for step in ["walk", "jump "] {
        assert!(all.iter().any(|replay| replay["name"].as_str().unwrap().contains(step)), "{step}");
    }
    assert!(all.iter().any(|replay| replay["kind"] == "punish" && replay["corner"] == true));
    let punishes = all.iter().filter(|replay| replay["kind"] == "punish");
    assert!(punishes.map(|it| &it["end"]["damage_taken"][0]).all(|damage| damage.as_i64() > Some(0)));
}

#[test]
fn every_listed_combo_deals_its_damage_to_every_member_of_the_cast() {
    for (fighter, defender) in ROSTER.iter().flat_map(|fighter| ROSTER.iter().map(move |defender| (fighter, defender)))
    {
        for combo in fighter.combos() {
            let replay = &replays(&format!("{} {} --vs {}", fighter.name(), combo.key(), defender.name()))[0];
            assert_eq!(replay["end"]["damage_taken"], json!([0, combo.damage()]));
        }
    }
}

#[test]
fn a_reply_is_played_at_its_best_timing() {
    let replay = &replays("sable stand_light riposte --vs ash --reply stand_medium")[0];
    assert_eq!(column(&replay["contacts"], "attacker"), json!([0, 1]));
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    for (line, reason) in [
        ("bell stand_light stand_heavy", "drops at `stand_heavy`: it is 5 frames too late"),
        ("bell stand_light --punish stand_light", "`stand_light` does not punish `stand_light`"),
        ("bell throw --blocked", "`throw` cannot be blocked"),
        ("bell super super --blocked", "A full meter does not pay for both"),
        ("bell stand_light stand_light stand_light --blocked", "Only a string of two attacks may have a gap"),
        ("bell walk", "drops at `walk`"),
        ("bell --infinite", "the search finds 0 infinites of Bell"),
        ("bell stand_light --no-walk", "cannot be used with"),
        ("flint kindle --blocked", "is a follow-up"),
    ] {
        run(ROSTER, &format!("replay {line}")).assert_refused(reason);
    }
}

#[test]
fn every_field_is_documented() {
    fn check(value: &Value, manual: &str) {
        for (key, member) in value.as_object().into_iter().flatten() {
            assert!(manual.contains(&format!("`{key}`")), "`{key}` is not documented");
            check(member, manual);
        }
        value.as_array().into_iter().flatten().for_each(|item| check(item, manual));
    }
    check(&replays("bell confirm")[0], include_str!("../../../docs/play.md"));
}
