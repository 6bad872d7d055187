//! From a row's cells to a move's fields.

use framedata::{Class, Stance};

use crate::import::{HEADER, assert_has, frames, import};

#[test]
fn what_a_sheet_lacks_stands_once_in_the_defaults_and_decides_no_answer() {
    let imported = import(format!("{HEADER}\nJab,4,3,8,-1,5\nKick,9,3,20,-8,KD\nSweep,10,3,25,-9,KD"));
    let placeholders = "`clip`, `level: unspecified`, `knockdown: 0`, `damage: 1` and `hitbox`";
    assert_has(&imported.module, &[&format!("// Placeholders for what the sheet lacks: {placeholders}.")]);
    assert!(imported.module.lines().filter(|line| line.contains("move ")).all(|line| !line.contains("hitbox")));

    let fighter = imported.fighter();
    for blocked in fighter.moves() {
        let fast_enough = fighter.moves().filter(|it| it.startup() <= -blocked.on_block().unwrap());
        assert!(fighter.punish_options(blocked).eq(fast_enough), "{}", blocked.name());
    }
    assert!(!imported.named("Kick").links(imported.named("Jab")));
}

#[test]
fn the_other_columns_become_fields() {
    let imported = import(format!(
        "{HEADER},Input,Type,Guard,Damage,Chip,Hitstop,Stun,Range,Counter hit,Punish counter,Cancel,Invuln,Notes
         Jab,4,3,8,-1,5,5LP,normal,H,30,,8,70,0.95,+7,+9,sp su,,Chains.
         Spin,9,2(4)3,20,-8,KD +30,214K,special,L*M,\"40, 60\",10x2,\"6, 9\",100,1.5,KD +32,Crumple,ch,1-5,"
    ));
    let (jab, spin) = (imported.named("Jab"), imported.named("Spin"));
    assert_eq!((jab.input(), jab.class(), jab.level_key()), (Some("5LP"), Class::Light, Some("high")));
    assert_eq!((jab.damage(), jab.hitstop(), jab.number("stun"), jab.notes()), (30, 8, Some(70), "Chains."));
    assert_eq!((jab.max_range().to_string(), jab.counter_hit(), jab.punish_counter()), ("0.95".into(), 2, 4));
    assert!(jab.can_cancel_into(spin));

    let hits: Vec<_> = spin.hits().map(|hit| (hit.level_key(), hit.damage(), hit.chip(), hit.hitstop())).collect();
    assert_eq!(hits, [("low", 40, 10, 6), ("mid", 60, 10, 9)]);
    assert_eq!((spin.counter_hit(), spin.punish_counter()), (2, 0));
    assert_eq!(spin.notes(), "Invulnerability: 1-5\nOn punish counter: Crumple\nCancels: ch");
}

#[test]
fn class_and_stance_follow_from_the_notation() {
    use Class::{Heavy, Light, Medium, Special, Super};
    use Stance::{Airborne, Crouching, Standing};

    for (name, class, stance) in [
        ("5LP", Light, Standing),
        ("cr.MK", Medium, Crouching),
        ("2C", Heavy, Crouching),
        ("j.H", Heavy, Airborne),
        ("JLK", Light, Airborne),
        ("Jab", Light, Standing),
        ("Jump HP", Heavy, Airborne),
        ("vertical jump+3", Medium, Airborne),
        ("Neutral Air", Medium, Airborne),
        ("Anti Air", Medium, Standing),
        ("j.236A", Special, Airborne),
        ("[4]6P", Special, Standing),
        ("EX Uppercut", Special, Standing),
        ("236236K", Super, Standing),
        ("d/f+2", Medium, Standing),
    ] {
        let imported = import(format!("{HEADER}\n{name},4,3,8,-1,5"));
        assert_eq!((imported.named(name).class(), imported.named(name).stance()), (class, stance), "{name}");
    }
}

#[test]
fn a_throw_needs_no_advantage_on_block() {
    let imported = import(format!(
        "{HEADER},Move type\nToss,5,3,23,,KD +18,Throw\nSlam,40,3,23,KD,KD +18,High\nPoke,5,3,23,,2,Low\nJab,5,3,23,1,2,Mid"
    ));
    let levels: Vec<_> = imported.fighter().moves().map(|it| (it.level_key().unwrap(), it.is_blockable())).collect();
    assert_eq!(levels, [("throw", false), ("unblockable", false), ("mid", true)]);
    assert_has(&imported.module, &["// Row 4: no `on_block`"]);
}

#[test]
fn a_knockdown_can_have_columns_of_its_own() {
    let imported = import(format!(
        "{HEADER},Knockdown,Knockdown adv\nA,5,3,23,-9,,HKD,27\nB,5,3,23,-9,30,yes,\nC,5,3,23,-9,2,no,\nD,5,3,23,-9,KD,12,
         E,5,3,23,-9,30,1,\nF,5,3,23,-9,,0,"
    ));
    let on_hit: Vec<_> = imported.fighter().moves().map(|it| (it.on_hit(), it.knockdown())).collect();
    assert_eq!(on_hit, [(None, Some(27)), (None, Some(30)), (Some(2), None), (None, Some(12)), (None, Some(30))]);
}

#[test]
fn a_value_that_follows_from_the_others_can_be_left_out() {
    let imported = import(format!(
        "{HEADER},Total,Blockstun,Hitstun
         Full,4,3,8,-1,5,14,9,15
         No active,4,,8,-1,5,14,,
         No recovery,4,3,,-1,5,14,,
         Only stun,4,3,8,,,,9,15
         No lengths,4,3,,-1,5,,9,
         Varies,4,3,,-1~6,5~9,,9,15
         Dash,,,,,,18,,"
    ));
    for name in ["Full", "No active", "No recovery", "Only stun", "No lengths"] {
        assert_eq!(frames(imported.named(name)), "4 3 8 -1 +5", "{name}");
    }
    assert_eq!(imported.named("Dash").duration(), Some(18));
    assert_has(&imported.module, &["// Row 7: no `recovery`"]);
}

#[test]
fn stun_that_counts_the_frame_of_contact_is_reported_once() {
    let imported = import(format!(
        "{HEADER},Blockstun,Hitstun\nJab,4,3,8,-1,5,10,16\nKick,7,2,14,-3,,13,18\nTwo,7,2(6)2,14,-3,2,\"8, 13\",18"
    ));
    assert_eq!(imported.summary.matches("counts the frame of contact").count(), 1);
    let stuns: Vec<_> = imported.fighter().moves().map(|it| (it.blockstun(), it.hitstun(), it.notes())).collect();
    assert_eq!(stuns, [(9, 15, ""), (12, 17, ""), (12, 17, "")]);
    assert_eq!(imported.named("Two").hit(0).unwrap().blockstun(), 7);
}

#[test]
fn a_row_that_contradicts_itself_is_a_comment() {
    let imported = import(format!(
        "{HEADER},Blockstun,Total
         Jab,4,3,8,-1,5,9,14
         Kick,4,3,8,-1,5,12,14
         Knee,4,3,8,-1,5,9,20
         Flop,4,3,8,-30,5,,
         236P,4,3,8,-1,5,12,14"
    ));
    assert_eq!(imported.cast(), ["Kite: Jab, 236P"]);
    assert_has(
        &imported.module,
        &[
            "// Row 3: `blockstun` contradicts the other cells, which make it 9\n",
            "//     name: Kick | startup: 4 | active: 3 | recovery: 8 | on_block: -1 | on_hit: 5 | blockstun: 12 | total: 14\n",
            "// Row 4: `total` contradicts the other cells, which make it 14\n",
            "// Row 5: `flop` ",
        ],
    );
    // A special may travel before it touches.
    assert_eq!(imported.named("236P").notes(), "Blockstun: 12; the other cells make it 9");
}

#[test]
fn stun_that_often_differs_is_only_noted() {
    let imported = import(format!("{HEADER},Blockstun\n{}", "Kick,4,3,8,-1,5,12\n".repeat(11)));
    assert_eq!(imported.fighter().move_count(), 11);
    assert_has(&imported.summary, &["11  whose advantage gives another stun than the sheet's"]);
}

#[test]
fn a_fighter_past_a_limit_is_named_and_the_rest_are_written() {
    let rows = |fighter: &str, count| format!("{fighter},Jab,4,3,8,-1,5\n").repeat(count);
    let imported =
        import(format!("Fighter,{HEADER}\n{}{}Kite,Flurry,4,1x65,8,-1,5", rows("Hydra", 1025), rows("Kite", 1024)));
    assert_eq!(
        (imported.fighters.len(), imported.fighter().name(), imported.fighter().move_count()),
        (1, "Kite", 1024)
    );
    assert_has(
        &imported.summary,
        &["`Hydra` is left as comments", "the limit is 1024", "2050 rows read, 1024 written"],
    );
    assert_has(&imported.module, &["// Row 1026: the fighter is past a limit", "over the limit of 64"]);
}

#[test]
fn random_cells_never_give_a_module_that_fails_to_load() {
    const PIECES: &[&str] = &[
        "0", "1", "2", "7", "30", "9999", "9999999", "1.5", "-", "+", "±", "~", "*", ",", " ", "(", ")", "[", "]", "x",
        "KD", "total", "throw", "h", "m", "j.", "sp", "yes", "é", "\n",
    ];
    let others = "Total,Blockstun,Hitstun,Knockdown,CH,Damage,Chip,Hitstop,Stun,Range,Guard,Type,Input,Air,Cancel";
    let mut rng = fastrand::Rng::with_seed(15);
    for options in [&[][..], &["--assume", "active=2,blockstun=3,hitstun=1,knockdown=-2,damage=3"]] {
        let mut sheet = format!("{HEADER},{others}\n");
        for _ in 0..1_000 {
            let mut cell = |plain: &str, odds| match rng.u8(..odds) {
                0 => (0..rng.usize(..5)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect(),
                _ => plain.to_owned(),
            };
            let mut cells = ["Kick", "5", "2*2", "20", "-2", "4"].map(|plain| cell(plain, 5)).to_vec();
            cells.extend(others.split(',').map(|_| cell("", 3)));
            sheet += &super::quoted(&[&cells.iter().map(String::as_str).collect::<Vec<_>>()]);
        }
        let imported = super::import_with(sheet, options);
        assert!(imported.fighter().move_count() > 200, "{}", imported.summary);
    }
}
