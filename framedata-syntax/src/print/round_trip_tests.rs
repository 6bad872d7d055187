//! `read(print(spec)) == spec`, for random values in every declared field.

use std::sync::Arc;

use fastrand::Rng;
use framedata_core::schema::{Block, FieldSet, Kind, Map, Target, View, Written, written_at};
use framedata_core::spec::{Cancel, CancelSpec, FighterSpec, Frames, MoveSpec, RulesSpec, Waiver};
use framedata_core::{Class, Length, RuleSet, Tag};

use super::{Above, Comments};
use crate::read::{self, Earlier};
use crate::{Errors, Item, Token, items, tokens};

const NAMES: &[&str] = &["jab", "super", "type", "self", "_5lp", "é", "波動", "true", "any", "move"];
const PIECES: &[&str] = &[
    "a",
    " ",
    "\"",
    "'",
    "\\",
    "\\n",
    "*/",
    "/*",
    "//",
    "/",
    "!",
    "\n",
    "\r",
    "\t",
    "\0",
    "```",
    "}",
    "é",
    "e\u{301}",
    "波",
    "\u{202e}",
    "\u{2028}",
    "\u{a0}",
    "\u{1b}[2J",
];

#[test]
fn rules_read_back_as_they_were() {
    for seed in 0..200 {
        let (mut rng, mut spec) = (Rng::with_seed(seed), RulesSpec::default());
        fill_block(&mut spec, &mut rng);
        let source = super::rules("pub Duel", &spec, &comments(&mut rng));
        let read = read_item(&source, |item, body| {
            let mut spec = RulesSpec::default();
            read::block(body, item.name.span.into(), &mut spec, &mut item.errors);
            spec
        });
        assert_eq!(read, spec, "seed {seed}:\n{source}");
    }
}

#[test]
fn fighters_read_back_as_they_were() {
    let slots = vec![("dash".to_owned(), MoveSpec::default())];
    let rules = RuleSet::unchecked(RulesSpec { slots, ..RulesSpec::default() });
    let parent = Earlier { name: "KITE".into(), spec: Arc::default() };
    for seed in 0..200 {
        let (rng, mut spec) = (&mut Rng::with_seed(seed), FighterSpec::default());
        fill_block(&mut spec, rng);
        // Reading gives a fighter without a name that of its item.
        spec.name = Some(text(rng));
        spec.marks.cleared -= spec.bit("name");
        spec.constant = "HAWK".into();
        spec.notes = notes(rng);
        spec.like = rng.bool().then(|| Arc::clone(&parent.spec));
        spec.placeholders.extend((spec.like.is_some() && rng.bool()).then(|| "like".into()));
        spec.slots = several(rng, |rng| ("dash".into(), random_move(rng)));
        spec.moves = several(rng, |rng| (name(rng), random_move(rng)));
        spec.removed = several(rng, name);

        let like = spec.like.as_ref().map(|_| parent.name.as_str());
        let source = super::fighter("pub HAWK for Duel", &spec, like, &comments(rng));
        let read = read_item(&source, |item, body| read::fighter(item, body, &rules, std::slice::from_ref(&parent)));
        assert_eq!(read, spec, "seed {seed}:\n{source}");
        assert!(!source.contains(['\r', '\0', '\u{1b}', '\u{202e}']), "seed {seed}: {source:?}");
    }
}

#[test]
fn only_what_differs_from_a_blank_spec_is_written() {
    let light = MoveSpec { blockstun: Some(9), follow_up: Some(false), ..MoveSpec::default() };
    let mut spec =
        RulesSpec { levels: vec!["high".into()], defaults: vec![(Class::Light, light)], ..Default::default() };
    spec.require.min_recovery = Some(0);
    let comments = Comments::from([(Above::Field("defaults"), vec![String::new(), "Shared.".into()])]);
    let expected = "\
rules! {
    Duel {
        hurt_half: 0, push_width: 0, levels: [high], clips: [],

        // Shared.
        defaults {
            light { blockstun: 9, follow_up: false }
        }
        slots {}
        require { min_recovery: 0 }
    }
}
";
    assert_eq!(super::rules("Duel", &spec, &comments), expected);
}

/// Reads the one item of a macro call, which must have no mistake.
fn read_item<T>(source: &str, read: impl FnOnce(&mut Item<'_>, &crate::Block<'_>) -> T) -> T {
    let mut errors = Errors::default();
    let call = tokens(source.parse().expect(source), &mut errors);
    let [_, _, Token::Group(_, input)] = &call[..] else { panic!("not one call:\n{source}") };
    let input = tokens(input.original.stream(), &mut errors);
    let [item] = &mut items(&input, &mut errors)[..] else { panic!("not one item:\n{source}") };
    let body = item.body_tokens();
    let body = item.parse_body(&body);
    let spec = read(item, &body);
    assert!(errors.is_empty() && item.errors.is_empty(), "{source}");
    spec
}

fn random_move(rng: &mut Rng) -> MoveSpec {
    let waivers = several(rng, |rng| Waiver { tag: pick(rng, Tag::ALL), reason: text(rng) });
    let mut block = MoveSpec { notes: notes(rng), waivers, ..MoveSpec::default() };
    fill_block(&mut block, rng);
    block
}

fn fill_block(block: &mut dyn Block, rng: &mut Rng) {
    let schema = block.schema();
    for index in schema.every_field().positions() {
        if schema.required.intersects(FieldSet::only(index)) || rng.bool() {
            fill(block.field_mut(index).unwrap(), &schema.fields[index].kind, rng);
        } else if let (Some(marks), 0) = (block.marks_mut(), rng.u8(..4)) {
            marks.cleared |= FieldSet::only(index);
        }
    }
    let mut paths = Vec::new();
    add_paths(View::Block(block), "", &mut paths);
    paths.retain(|path| written_at(block, path) == Written::Value && rng.u8(..4) == 0);
    if let Some(placeholders) = block.placeholders_mut() {
        placeholders.extend(paths);
    }
}

/// The path of every value inside `view`.
fn add_paths(view: View<'_>, prefix: &str, paths: &mut Vec<String>) {
    let inside: Vec<_> = match view {
        View::Block(block) => {
            block.written().positions().map(|at| (block.schema().fields[at].key.to_owned(), block.field(at))).collect()
        }
        View::Cancel(Cancel::Window(window)) => return add_paths(View::Block(window), prefix, paths),
        View::List(list) => (0..list.count()).map(|at| (at.to_string(), list.item(at))).collect(),
        View::Map(map) if map.count() == 1 => match map.entry(0) {
            (View::Text(key), value) => vec![(key.to_owned(), value)],
            _ => return,
        },
        _ => return,
    };
    for (step, view) in inside {
        paths.push(format!("{prefix}{step}"));
        add_paths(view, &format!("{prefix}{step}."), paths);
    }
}

fn add_entry(map: &mut dyn Map, keys: &Kind, values: &Kind, rng: &mut Rng) {
    let (key, value) = map.push_blank();
    fill(key, keys, rng);
    fill(value, values, rng);
}

fn fill(target: Target<'_>, kind: &Kind, rng: &mut Rng) {
    match (target, kind) {
        (Target::Int(int), _) => *int = rng.i32(-1_000..1_000),
        (Target::Length(length), _) => *length = Length::from_raw(rng.i64(-1_000_000..1_000_000) * 10_000),
        (Target::Flag(flag), _) => *flag = rng.bool(),
        (Target::Text(string), Kind::Text) => *string = text(rng),
        (Target::Text(string), _) => *string = name(rng),
        (Target::Choice(choice), Kind::Choice(words)) => choice.choose(rng.usize(..words.len())),
        (Target::Frames(frames), _) => *frames = Frames { first: rng.i32(1..9), last: rng.bool().then_some(9) },
        (Target::Cancel(cancel), Kind::Cancel) if rng.u8(..4) == 0 => *cancel = Cancel::Inherited,
        (Target::Cancel(cancel), Kind::Cancel) if rng.u8(..3) == 0 => {
            let mut window = CancelSpec::default();
            fill_block(&mut window, rng);
            *cancel = Cancel::Window(window);
        }
        (Target::Cancel(cancel), _) if rng.bool() => *cancel = Cancel::Move(name(rng)),
        (Target::Cancel(cancel), _) => *cancel = Cancel::Any(pick(rng, Class::ALL)),
        (Target::List(list), Kind::List(item, _) | Kind::OneOrMany(item)) => {
            several(rng, |rng| fill(list.push_blank(), item, rng));
        }
        (Target::Map(map), Kind::Map(keys, values)) => {
            several(rng, |rng| add_entry(map, keys, values, rng));
        }
        (Target::Block(block), _) => fill_block(block, rng),
        _ => panic!("a field is not of its declared kind, {kind:?}"),
    }
}

fn comments(rng: &mut Rng) -> Comments {
    let places = [Above::Field("name"), Above::Field("levels"), Above::Field("slots"), Above::Move(0), Above::Move(1)];
    places.into_iter().map(|place| (place, several(rng, text))).collect()
}

fn several<T>(rng: &mut Rng, mut make: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..rng.usize(..3)).map(|_| make(rng)).collect()
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn name(rng: &mut Rng) -> String {
    pick(rng, NAMES).to_owned()
}

fn text(rng: &mut Rng) -> String {
    (0..rng.usize(..8)).map(|_| pick(rng, PIECES)).collect()
}

/// As doc comments give them, without space at the end of a line or around the whole.
fn notes(rng: &mut Rng) -> String {
    text(rng).split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n").trim().to_owned()
}
