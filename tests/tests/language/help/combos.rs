//! The helps of combos that drop, on random fighters.

use std::collections::BTreeSet;

use fastrand::Rng;
use framedata::spec::Step;
use framedata::spec::{Cancel, FighterSpec, MoveSpec, RulesSpec};
use framedata::{Class, Length, Problem, RuleSet, Rules, Tag, validate};

use super::quoted;
use super::values::write;
use crate::games::{Open, fighter_of, jab, key, with_combo};

fn hundredths(rng: &mut Rng, most: i64) -> Option<Length> {
    Some(Length::from_raw(rng.i64(0..=most) * 1_000_000))
}

fn some_move(rng: &mut Rng) -> MoveSpec {
    let mut spec = MoveSpec {
        startup: Some(rng.i32(3..=14)),
        on_hit: Some(rng.i32(0..=12)),
        hit_pushback: hundredths(rng, 20),
        meter_cost: Some([0, 0, 60][rng.usize(..3)]),
        juggle_cost: Some(rng.i32(0..=5)),
        ..jab()
    };
    match rng.u8(..8) {
        0 => (spec.on_hit, spec.hitstun) = (None, Some(rng.i32(8..=20))),
        1 | 2 => (spec.on_hit, spec.knockdown, spec.launch) = (None, Some(rng.i32(10..=30)), Some(rng.i32(2..=10))),
        3 => spec.cancels = Some(vec![Cancel::Any(Class::Light)]),
        4 => (spec.on_hit, spec.knockdown) = (None, Some(20)),
        _ => {}
    }
    spec
}

fn block<'s>(spec: &'s mut FighterSpec, key: &str) -> &'s mut MoveSpec {
    &mut spec.moves.iter_mut().find(|it| it.0 == key).unwrap().1
}

/// The fighter after each choice of `help`, with a word for the kind of choice.
fn followed(spec: &FighterSpec, help: &str, step: usize) -> Vec<(String, FighterSpec)> {
    let (mends, others) = match help.split_once("; or put a move there") {
        Some(both) => both,
        None if help.ends_with("would connect there") => ("", help),
        None => (help, ""),
    };
    let mended = mends.split(", or ").filter(|it| !it.is_empty()).map(|choice| {
        let (mut spec, mut names) = (spec.clone(), Vec::from_iter(quoted(choice)));
        match names.pop() {
            None => spec.combos.as_mut().unwrap()[0].1.moves.truncate(step),
            Some(on) if choice.starts_with("add") => {
                block(&mut spec, on).cancels.get_or_insert_default().push(Cancel::Move(names[0].into()));
                return ("cancels".to_owned(), spec);
            }
            Some(on) => names.iter().for_each(|edit| {
                let (field, value) = edit.split_once(": ").unwrap();
                write(block(&mut spec, on), field, value);
            }),
        }
        (names.first().map_or("end", |edit| edit.split(':').next().unwrap()).to_owned(), spec)
    });
    let replaced = quoted(others).map(|other| {
        let mut spec = spec.clone();
        spec.combos.as_mut().unwrap()[0].1.moves[step] = other.into();
        ("another move".to_owned(), spec)
    });
    mended.chain(replaced).collect()
}

fn dropping_step(problem: &Problem) -> Option<usize> {
    match (problem.tag, problem.place.steps.last()) {
        (Tag::Combo, Some(&Step::Index(step))) => Some(step),
        _ => None,
    }
}

/// Its message, less the amounts.
fn reason(problem: &Problem) -> String {
    problem.message.replace("frames", "frame").replace(|it: char| it.is_ascii_digit() || it == '.', "")
}

#[test]
fn following_the_help_of_a_combo_takes_it_past_the_drop() {
    let rules = RuleSet::new(RulesSpec { juggle_limit: Some(4), ..Open::rules().spec().clone() }).unwrap();
    let mut kinds = BTreeSet::new();
    for seed in 0..2_000 {
        let rng = &mut Rng::with_seed(seed);
        let route: Vec<_> = (0..rng.usize(2..=3)).map(|_| rng.usize(..4)).collect();
        let spec = with_combo(fighter_of((0..4).map(|_| some_move(rng))), &route);
        for problem in validate(&spec, &rules) {
            let step = dropping_step(&problem).unwrap_or_else(|| panic!("seed {seed}:\n{problem}"));
            for (kind, mended) in followed(&spec, problem.help.as_ref().unwrap(), step) {
                // A move can drop for several reasons, and each has its own help.
                let is_unmended = |left: &Problem| {
                    dropping_step(left) < Some(step) || left.place == problem.place && reason(left) == reason(&problem)
                };
                let left = validate(&mended, &rules).into_iter().find(is_unmended);
                let route: Vec<_> = route.iter().copied().map(key).collect();
                assert_eq!(left, None, "seed {seed}, {route:?}, after \"{kind}\" for:\n{problem}");
                kinds.insert(kind);
            }
        }
    }
    let expected = "advance,another move,cancels,end,hit_pushback,hitstun,juggle_cost,launch,meter_cost,on_hit,startup";
    assert_eq!(Vec::from_iter(kinds).join(","), expected);
}
