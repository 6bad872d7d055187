//! Values at the stated limits do not overflow, and values past them are refused.

use framedata::parts::Window;
use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveSpec, RulesSpec, WindowSpec};
use framedata::{Hitbox, Length, Move, Problems, Projectile, RuleSet, Rules, Situation, Tag, build, fighter, rules};

use crate::games::{Open, fighter_of, hitbox, jab, key, length, problems, tags, with_combo};

rules! {
    Vast {
        hurt_half: 1_000_000, push_width: 1_000_000, full_meter: 1_000_000, scaling: [1_000],
        levels: [mid], clips: [swing], numbers: [juggle],
        slots { shot { class: special, clip: swing, level: mid } }
    }
}

fighter! {
    TITAN for Vast {
        reach: 100,
        shot {
            startup: 9_999, active: 9_999, blockstun: 9_999, on_block: -9_999, on_hit: 9_999, whiff_recovery: 9_999,
            damage: 1_000_000, chip: 1_000_000, hitstop: 9_999, meter_cost: 1_000_000, meter_gain: 1_000_000,
            advance: 1_000_000, block_pushback: 1_000_000, hit_pushback: 1_000_000,
            hitbox: { x: 1_000_000, y: -1_000_000, w: 1_000_000, h: 1_000_000 },
            projectile: { speed: 1_000_000, life: 9_999 },
            numbers { juggle: -1_000_000 }
        }
    }
}

#[test]
fn every_field_at_its_limit_is_solved_exactly() {
    let shot = TITAN.named("shot");
    assert_eq!((shot.recovery(), shot.total(), shot.hitstun()), (10_000, 29_997, 29_997));
    assert_eq!(shot.reach(), length("101_000_000"));
    assert_eq!(shot.max_range(), length("10_102_000_000"));
    assert_eq!(shot.against(Situation::DEFAULT.at(shot.max_range())).arrival(), Some(19_998));
    assert_eq!(shot.number(VastNumber::Juggle), -1_000_000);
    assert!(TITAN.can_punish(shot));
    assert!(TITAN.frame_table().to_string().contains("29997"));
}

#[test]
fn the_most_extreme_values_come_back_as_written() {
    let (shot, most) = (TITAN.named("shot"), length("1_000_000"));
    assert_eq!(shot.hitbox(), Some(Hitbox { x: most, y: -most, w: most * 100, h: most }));
    assert_eq!((shot.advance(), shot.block_pushback(), shot.hit_pushback()), (most, most, most));
    assert_eq!(shot.projectile(), Some(Projectile { speed: most, life: 9_999 }));
    assert_eq!((shot.on_block(), shot.on_hit(), shot.hitstop()), (Some(-9_999), Some(9_999), 9_999));
    assert_eq!([shot.chip(), shot.meter_cost(), shot.meter_gain()], [1_000_000; 3]);

    let (x, y) = (length("-999_999.9999"), length("-0.0001"));
    let window = WindowSpec { frames: (9_999..).into(), x: Some(x), y: Some(y), w: Some(-x), h: Some(-y) };
    let slow = HitSpec { gap: Some(9_999), ..HitSpec::default() };
    let mut spec = MoveSpec {
        active: Some(9_999),
        blockstun: Some(9_999),
        on_block: Some(-9_999),
        hits: Some([vec![HitSpec::default()], vec![slow; 63]].concat()),
        invulnerable: Some(vec![(9_999..).into()]),
        windows: Some(vec![("armor".into(), vec![window; 3_000])]),
        cancels: Some(vec![Cancel::Move(key(1_023))]),
        name: Some(String::new()),
        notes: "n".repeat(70_000),
        ..jab()
    };
    (spec.on_hit, spec.knockdown) = (None, Some(-9_999));
    let built = build(&fighter_of([spec].into_iter().chain(vec![jab(); 1_023])), &Open::rules()).unwrap();
    let (long, total) = (built.fighter().named("m0"), 4 + 127 * 9_999 + 10_000);
    assert_eq!((long.total(), long.knockdown(),), (total, Some(-9_999)));
    assert!(long.invulnerable().map(|range| range.frames()).eq([9_999..=total]));
    assert_eq!(long.last_hit().unwrap().first_frame(), 5 + 126 * 9_999);
    assert_eq!(long.hit(62).unwrap().hitstun(), 19_998);
    let window = Window { first_frame: 9_999, last_frame: total, area: Some(Hitbox { x, y, w: -x, h: -y }) };
    assert_eq!(Vec::from_iter(long.windows()), [("armor", window); 3_000]);
    assert_eq!(Vec::from_iter(long.cancels().map(Move::key)), ["m1023"]);
    assert_eq!((long.name(), long.notes().len()), ("", 70_000));
}

#[test]
fn queries_take_any_distance_and_frame() {
    let shot = TITAN.named("shot");
    let from = |raw| shot.against(Situation::DEFAULT.at(Length::from_raw(raw)));
    assert_eq!(from(i64::MAX).arrival(), None);
    assert_eq!(from(i64::MIN).arrival(), Some(9_999));
    assert_eq!(TITAN.punishes(from(i64::MAX)).count(), 0);
    for frame in [i32::MIN, 0, i32::MAX] {
        assert_eq!((shot.phase_at(frame, true), shot.hit_at(frame)), (None, None));
    }
}

fn with_hits(count: usize) -> MoveSpec {
    MoveSpec { hits: Some(vec![HitSpec::default(); count]), damage: Some(1_000_000), ..jab() }
}

#[test]
fn the_largest_combo_is_summed_exactly() {
    let rules = RuleSet::new(RulesSpec { scaling: Some(vec![1_000]), ..Open::rules().spec().clone() }).unwrap();
    let built = build(&with_combo(fighter_of([with_hits(64)]), &[0; 64]), &rules).unwrap();
    assert_eq!(built.fighter().combos().next().unwrap().damage(), 64 * 64 * 10_000_000);
}

#[test]
fn the_longest_chain_of_likes_is_followed() {
    let like = |index| MoveSpec { like: Some(key(index)), ..MoveSpec::default() };
    let built = build(&fighter_of((1..1_024).map(like).chain([jab()])), &Open::rules()).unwrap();
    assert_eq!(built.fighter().moves().filter(|each| each.recovery() == 10).count(), 1_024);
}

#[test]
fn one_past_each_limit_is_one_field_error() {
    let moves = [
        with_hits(65),
        MoveSpec { startup: Some(10_000), ..jab() },
        MoveSpec { on_block: Some(-10_000), ..jab() },
        MoveSpec { damage: Some(1_000_001), ..jab() },
        MoveSpec { meter_gain: Some(1_000_001), ..jab() },
        MoveSpec { numbers: Some(vec![("juggle".into(), 1_000_001)]), ..jab() },
        MoveSpec { hitbox: hitbox("0", "1_000_000.0001"), ..jab() },
        MoveSpec { hitbox: hitbox("0.00001", "1"), ..jab() },
        MoveSpec { projectile: Some(Projectile { speed: length("1"), life: 10_000 }.into()), ..jab() },
    ];
    let fighters = [
        with_combo(fighter_of([jab()]), &[0; 65]),
        FighterSpec { reach: Some(length("100.0001")), ..fighter_of([jab()]) },
        FighterSpec { reach: Some(length("1.00001")), ..fighter_of([jab()]) },
    ];
    for (case, spec) in moves.map(|spec| fighter_of([spec])).iter().chain(&fighters).enumerate() {
        assert_eq!(tags::<Open>(spec), [Tag::Field], "case {case}");
    }
    let scaled = RulesSpec { scaling: Some(vec![1_001]), ..Open::rules().spec().clone() };
    assert_eq!(RuleSet::new(scaled).unwrap_err().len(), 1);
}

/// These take too many names to be written out as compile errors.
#[test]
fn too_many_moves_slots_or_echoes_name_their_limit() {
    let messages = |problems: Problems| problems.into_iter().map(|problem| problem.message).collect::<Vec<_>>();
    let crowd = fighter_of(vec![jab(); 1_025]);
    assert_eq!(messages(problems::<Open>(&crowd)), ["`m1024` is one move too many: the limit is 1024 a fighter"]);

    let rules = RuleSet::new(RulesSpec { slots: crowd.moves, ..Open::rules().spec().clone() });
    assert_eq!(messages(rules.unwrap_err()), ["there are 1025 slots, over the limit of 1024 moves a fighter"]);

    let echo = |parent: FighterSpec| FighterSpec { like: Some(parent.into()), ..FighterSpec::default() };
    let longest = (0..64).fold(fighter_of([jab()]), |parent, _| echo(parent));
    assert_eq!(problems::<Open>(&longest), []);
    assert_eq!(
        messages(problems::<Open>(&echo(longest))),
        ["this fighter is the last of a `like` chain that is over the limit of 64"]
    );
}

#[test]
fn the_ends_of_each_type_are_refused_without_overflow() {
    for (int, raw) in [(i32::MIN, i64::MIN), (i32::MAX, i64::MAX)] {
        let (frames, far) = (Some(int), Some(Length::from_raw(raw)));
        let moves = [
            MoveSpec { startup: frames, active: frames, ..jab() },
            MoveSpec { blockstun: frames, on_block: frames, ..jab() },
            MoveSpec { recovery: frames, on_hit: frames, ..jab() },
            MoveSpec { advance: far, invulnerable: Some(vec![(int..=int).into()]), ..jab() },
        ];
        let spec = FighterSpec { reach: far, ..with_combo(fighter_of(moves), &[0, 1, 2, 3]) };
        assert_eq!(tags::<Open>(&spec), [Tag::Field; 9]);
    }
}
