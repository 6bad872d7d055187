//! Lengths, hashes and serde.

use std::collections::HashSet;

use framedata::play::{Input, Match};
use framedata::{Length, MoveId};
use serde_json::{from_str, to_string};

use crate::play::dojo::{DojoLevel, DojoSlot, GIANT, PUPIL, attack, start, units};

#[test]
fn a_length_has_a_size_a_sum_and_a_quotient_that_rounds_towards_zero() {
    assert_eq!(
        [units(2) / 3, units(-2) / 3, units(2) / -3].map(|it| it.to_string()),
        ["0.66666666", "-0.66666666", "-0.66666666"]
    );
    let (least, most) = (Length::from_raw(i64::MIN), Length::from_raw(i64::MAX));
    assert_eq!([units(-2).abs(), least.abs(), least / -1], [units(2), most, most]);
    assert_eq!([[1, 2].map(units).iter().sum::<Length>(), [most, most].into_iter().sum()], [units(3), most]);
}

#[test]
fn moves_and_fighters_are_keys() {
    assert_eq!(HashSet::from([PUPIL, GIANT, PUPIL]).len(), 2);
    let moves: HashSet<_> = [PUPIL, GIANT, PUPIL].into_iter().flat_map(|fighter| fighter.moves()).collect();
    assert_eq!(moves.len(), 2 * PUPIL.move_count());
}

#[test]
fn serde_writes_lengths_exactly_and_names_as_the_rules_do() {
    let values =
        ("-92233720368.54775807".parse::<Length>().unwrap(), MoveId::from_raw(7), DojoLevel::Overhead, DojoSlot::Jab);
    let json = r#"["-92233720368.54775807",7,"overhead","jab"]"#;
    assert_eq!((to_string(&values).unwrap().as_str(), from_str(json).unwrap()), (json, values));
    assert_eq!(bincode::deserialize(&bincode::serialize(&values).unwrap()).ok(), Some(values));
    assert!(from_str::<DojoLevel>(r#""high""#).unwrap_err().to_string().contains("a name from the rules"));
    assert!(from_str::<Length>("1.5").unwrap_err().to_string().contains("a length in a string"));
}

#[test]
fn a_match_comes_back_from_serde_whole() {
    let mut game = start(300);
    attack(&mut game, "shot", Input::GUARD.crouching(), 5);
    assert_eq!(from_str::<Match>(&to_string(&game).unwrap()).unwrap(), game);
    assert_eq!(bincode::deserialize::<Match>(&bincode::serialize(&game).unwrap()).unwrap(), game);
}
