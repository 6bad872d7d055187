//! An invented cast of any size, for the page's tests and the benchmark of the reports.

use fastrand::Rng;
use framedata::spec::{Cancel, ComboSpec, FighterSpec, HitSpec, MoveSpec, RulesSpec};
use framedata::{
    Class, Fighter, Hitbox, Length, OwnedFighter, Projectile, RouteLimits, RouteSearch, RuleSet, Situation, Untyped,
    build,
};

/// For each fighter.
const COMBOS: usize = 8;

/// What to invent.
#[derive(Clone, Copy)]
pub struct Shape {
    /// How many fighters.
    pub fighters: usize,
    /// How many moves each has.
    pub moves: usize,
    /// How many different pushbacks on block there are. The page searches for routes from each.
    pub pushbacks: i64,
    /// This many of the fighters have one move in ten a frame slower.
    pub patched: usize,
}

/// The same cast for the same shape.
pub fn invented_cast(Shape { fighters, moves, pushbacks, patched }: Shape) -> Vec<OwnedFighter<Untyped>> {
    let rules = RulesSpec {
        hurt_half: hundredths(40),
        push_width: hundredths(35),
        scaling: Some(vec![100, 100, 80, 70, 60, 50, 40, 30]),
        levels: vec!["mid".into()],
        clips: vec!["strike".into()],
        ..RulesSpec::default()
    };
    let rules = RuleSet::new(rules).expect("the rules are valid");
    let mut rng = Rng::with_seed(1);
    let fighter = |number: usize| {
        let moves = (0..moves).map(|index| {
            let slower = i32::from(number < patched && index % 10 == 0);
            (format!("attack_{index}"), attack(&mut rng, index, slower, pushbacks))
        });
        let spec =
            FighterSpec { name: Some(format!("Fighter {number}")), moves: moves.collect(), ..FighterSpec::default() };
        let combos = Some(combos(build(&spec, &rules).expect("the fighter is valid").fighter()));
        build(&FighterSpec { combos, ..spec }, &rules).expect("its combos connect")
    };
    (0..fighters).map(fighter).collect()
}

/// The best route of up to five moves from each of its fastest starters.
fn combos(fighter: Fighter<'_, Untyped>) -> Vec<(String, ComboSpec)> {
    let mut search =
        RouteSearch::new(fighter, Situation::DEFAULT, RouteLimits { max_moves: 5, ..RouteLimits::default() });
    let routes = fighter.openers().filter_map(|first| search.best([first], 1).pop());
    let keys = routes.map(|route| route.moves().map(|it| it.key().to_owned()).collect::<Vec<_>>());
    keys.filter(|keys| keys.len() > 1).take(COMBOS).map(|keys| (format!("from_{}", keys[0]), keys.into())).collect()
}

fn attack(rng: &mut Rng, index: usize, slower: i32, pushbacks: i64) -> MoveSpec {
    let (class, startup, on_block) = match index % 7 {
        0 => (Class::Light, 4..7, -3..2),
        1 => (Class::Medium, 6..10, -6..2),
        2 => (Class::Heavy, 9..20, -12..1),
        6 => (Class::Super, 5..16, -50..-20),
        _ => (Class::Special, 5..30, -30..1),
    };
    let shoots = class == Class::Special && rng.u8(..5) == 0;
    let later_hit = HitSpec { gap: Some(2), ..HitSpec::default() };
    MoveSpec {
        class: Some(class),
        name: Some(format!("Rising Attack {index}")),
        input: Some("236HP".into()),
        clip: Some("strike".into()),
        level: Some("mid".into()),
        startup: Some(rng.i32(startup) + slower),
        active: Some(rng.i32(1..5)),
        hits: (class == Class::Super).then(|| vec![HitSpec::default(), later_hit.clone(), later_hit]),
        invulnerable: (class == Class::Super).then(|| vec![(1..=5).into()]),
        blockstun: Some(rng.i32(12..22)),
        on_block: Some(rng.i32(on_block) - slower),
        on_hit: Some(rng.i32(0..9)),
        damage: Some(rng.i32(20..200)),
        hitstop: Some(10),
        counter_hit: Some(2),
        punish_counter: Some(4),
        juggle_cost: Some(1),
        meter_gain: Some(5),
        block_pushback: Some(hundredths(10 + rng.i64(0..pushbacks) * 110 / pushbacks)),
        hit_pushback: Some(hundredths(rng.i64(10..60))),
        hitbox: Some(
            Hitbox { x: hundredths(30), y: Length::ONE, w: hundredths(rng.i64(40..160)), h: hundredths(30) }.into(),
        ),
        projectile: shoots.then(|| Projectile { speed: hundredths(rng.i64(4..15)), life: 40 }.into()),
        cancels: (class < Class::Special).then(|| vec![Cancel::Any(Class::Special), Cancel::Any(Class::Super)]),
        ..MoveSpec::default()
    }
}

fn hundredths(count: i64) -> Length {
    Length::from_raw(count * 1_000_000)
}
