//! Listed combos whose timing the compiler finds by playing the match, and `no_infinites`.

use framedata::play::{Direction, Script};
use framedata::{Fighter, Join, LoadError, Situation, Tag, fighter, load_untyped, rules};

rules! {
    Arena {
        hurt_half: 40, push_width: 35, stage: 700, levels: [mid], clips: [c], states: [charge], slots {}
        body { height: 170, walk: 3, back_walk: 2, jump { startup: 4, frames: 40, height: 200, distance: 190 } }
        defaults {
            medium {
                clip: c, level: mid, startup: 6, active: 3, blockstun: 16, on_block: -1, on_hit: 3, damage: 60,
                block_pushback: 22, hit_pushback: 30, hitbox: { x: 20, y: 85, w: 60, h: 40 },
            }
            utility { clip: c }
        }
    }
}

fighter! {
    KITE for Arena {
        move strong { class: medium, on_hit: 12, cancels: [shot, focus] }
        move air { class: medium, stance: airborne, active: 6, on_hit: 9, hitbox: { x: -20, y: -20, w: 100, h: 70 } }
        move launcher { class: medium, knockdown: 40, launch: 14 }
        move shot { class: medium, startup: 12, active: 1, on_hit: 6, hit_pushback: 90, projectile: { speed: 6, life: 100 } }
        move focus { class: utility, duration: 20, grants { charge: 60 }, cancels: [{ into: [blast], frames: 4.. }] }
        move blast { class: medium, spends: [charge] }

        combos {
            walking: [strong, strong, walk, strong],
            jump_in: [air, strong],
            juggle: [launcher, jump, air],
            cornered: { moves: [strong, shot, strong], corner: true },
            granted: [strong, focus, blast],
        }
    }
}

fn notation<R>(fighter: Fighter<'_, R>, key: &str) -> String {
    fighter.combos().find(|it| it.key() == key).unwrap().steps().map(|step| step.to_string()).collect()
}

#[test]
fn the_compiler_finds_the_timing() {
    // After two hits they are 130 apart, and `strong` reaches 120: four frames of walking, of the six to spare.
    assert_eq!(notation(KITE, "walking"), "strong, strong (7), walk 4, strong (3)");
    assert_eq!(notation(KITE, "cornered"), "strong > shot, strong (1)");
    assert_eq!(notation(KITE, "granted"), "strong > focus > blast");

    let juggle: Vec<_> = KITE.combos().nth(2).unwrap().steps().collect();
    assert!(matches!(juggle[1].direction, Direction::Up | Direction::UpForward));
    assert!(matches!(juggle[2].join, Some(Join::Link(1..))));
    let jump_in = KITE.combos().nth(1).unwrap();
    assert_eq!(Vec::from_iter(jump_in.steps().map(|step| step.act.key())), ["jump", "air", "strong"]);
    assert_eq!(Vec::from_iter(jump_in.acts().map(|act| act.key())), ["air", "strong"]);
}

#[test]
fn each_plays_for_its_damage() {
    for combo in KITE.combos() {
        let mut playback = Script::of_combo(combo, Situation::DEFAULT).start([KITE, KITE]);
        while !playback.is_over() {
            playback.step([KITE, KITE]);
        }
        let attacks = combo.moves().filter(|it| it.is_attack()).count();
        let defender = playback.game.player(1);
        assert_eq!((defender.combo_moves(), defender.combo_damage()), (attacks, combo.damage()), "{combo:?}");
        assert_eq!(combo.damage(), 60 * attacks as i64);
    }
}

#[test]
fn a_route_does_only_what_it_names() {
    let drops_at = |keys: &[&str], situation| {
        let acts: Vec<_> = keys.iter().map(|key| KITE.act(key).unwrap()).collect();
        KITE.route(&acts, situation).err().map(|drop| drop.step)
    };
    assert_eq!(drops_at(&["strong", "strong", "strong"], Situation::DEFAULT), Some(2));
    assert_eq!(drops_at(&["launcher", "air"], Situation::DEFAULT), Some(1));
    assert_eq!(drops_at(&["strong", "shot", "strong"], Situation::DEFAULT), Some(2));
    assert_eq!(drops_at(&["strong", "shot", "strong"], Situation::DEFAULT.cornered()), None);
    assert_eq!(drops_at(&["walk", "strong"], Situation::DEFAULT), Some(0));
    assert_eq!(drops_at(&["strong", "walk"], Situation::DEFAULT), Some(1));
    assert_eq!(drops_at(&[], Situation::DEFAULT), Some(0));
}

#[test]
fn a_move_keeps_the_key_of_a_step() {
    fighter! {
        OWN for Arena {
            move strong { class: medium, on_hit: 12 }
            move jump { class: medium, damage: 7 }
            combos { own: [strong, jump] }
        }
    }
    assert_eq!((notation(OWN, "own"), OWN.combos().next().unwrap().damage()), ("strong, jump (7)".into(), 67));
}

/// The tags of the problems of a fighter with these `moves`, under rules with these entries.
fn tags(entries: &str, moves: &str) -> Vec<Tag> {
    let text = format!(
        "rules! {{ G {{ hurt_half: 40, push_width: 35, levels: [mid], clips: [c], slots {{}} body {{ walk: 3 }} {entries}
            defaults {{ medium {{
                clip: c, level: mid, startup: 6, active: 3, blockstun: 16, on_block: -1, damage: 60, hit_pushback: 18,
                hitbox: {{ x: 20, y: 85, w: 90, h: 40 }},
            }} }}
        }} }}
        fighter! {{ F for G {{ {moves} }} }}"
    );
    match load_untyped(&text) {
        Ok(_) => Vec::new(),
        Err(LoadError::Problems(problems)) => problems.iter().map(|it| it.problem.tag).collect(),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn an_infinite_is_an_error_only_where_the_rules_ask() {
    let (asked, looping) = ("require { no_infinites: true }", "move a { class: medium, on_hit: 12 }");
    assert_eq!(tags("", looping), []);
    assert_eq!(tags(asked, looping), [Tag::Infinite]);
    assert_eq!(tags(asked, "move a { class: medium, on_hit: 11 }"), []);
}

#[test]
fn a_waiver_excuses_just_the_loops_of_its_move() {
    let rules = "require { no_infinites: true } waivable: [infinite],";
    let waived = "#[allow(infinite, reason = \"it is the boss\")] move a { class: medium, on_hit: 12 }";
    assert_eq!(tags(rules, waived), []);
    assert_eq!(tags(rules, &format!("{waived} move b {{ class: medium, on_hit: 12 }}")), [Tag::Infinite]);
    assert_eq!(tags("require { no_infinites: true }", waived), [Tag::Field]);
    assert_eq!(tags("waivable: [infinite],", waived), [Tag::Field]);
    assert_eq!(tags(rules, &waived.replace("12", "11")), [Tag::Field]);
}
