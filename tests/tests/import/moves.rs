//! From a row's cells to a move's fields.

use framedata::parts::Fact;
use framedata::{Class, Stance};

use crate::import::{HEADER, assert_has, frames, import};

#[test]
fn what_a_sheet_lacks_stands_once_in_the_defaults() {
    let imported = import(format!("{HEADER}\nJab,4,3,8,-1,5\nKick,9,3,20,-8,KD\nSweep,10,3,25,-9,KD"));
    assert_has(&imported.module, &["level: unspecified?", "damage: 1?", "hitbox: { x: 0, y: 0, w: 1000, h: 1 }?"]);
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
    assert_eq!(
        (jab.damage(), jab.hitstop(), jab.number("stun"), jab.notes()),
        (30, 8, Some(70), "Chains.\nRange: 0.95")
    );
    assert_eq!((jab.max_range().to_string(), jab.counter_hit(), jab.punish_counter()), ("0.95".into(), 2, 4));
    assert!(jab.can_cancel_into(spin));

    let hits: Vec<_> = spin.hits().map(|hit| (hit.level_key(), hit.damage(), hit.chip(), hit.hitstop())).collect();
    assert_eq!(hits, [("low", 40, 10, 6), ("mid", 60, 10, 9)]);
    assert_eq!((spin.counter_hit(), spin.punish_counter()), (2, 0));
    assert_eq!(spin.notes(), "Invulnerability: 1-5\nOn punish counter: Crumple\nRange: 1.5\nCancels: ch");
    assert!(spin.is_known(Fact::CounterHit) && !spin.is_known(Fact::PunishCounter) && !spin.is_known(Fact::Cancels));
    assert!(jab.is_known(Fact::Cancels) && !jab.is_known(Fact::Chip) && !jab.is_known(Fact::MaxRange));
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
    assert_eq!(levels, [("throw", false), ("unblockable", false), ("low", true), ("mid", true)]);
    // A knockdown on block can also be a guard that breaks.
    assert!(imported.named("Toss").is_known(Fact::Level) && !imported.named("Slam").is_known(Fact::Level));
    assert_eq!(frames(imported.named("Poke")), "5 3 23 +0? +2");
}

#[test]
fn a_knockdown_can_have_columns_of_its_own() {
    let imported = import(format!(
        "{HEADER},Knockdown,Knockdown adv\nA,5,3,23,-9,,HKD,27\nB,5,3,23,-9,30,yes,\nC,5,3,23,-9,2,no,\nD,5,3,23,-9,KD,12,
         E,5,3,23,-9,30,1,\nF,5,3,23,-9,,0,"
    ));
    let on_hit: Vec<_> = imported.all_frames().iter().map(|it| it.replace("5 3 23 -9 ", "")).collect();
    assert_eq!(on_hit, ["KD+27", "KD+30", "+2", "KD+12", "KD+30", "+0?"]);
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
    assert_eq!(frames(imported.named("Varies")), "4 3 8? -1 +5");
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
fn a_value_that_its_row_contradicts_is_a_placeholder() {
    let imported = import(format!(
        "{HEADER},Blockstun,Total
         Jab,4,3,8,-1,5,9,14
         Kick,4,3,8,-1,5,12,14
         Knee,4,3,8,-1,5,9,20
         Flop,4,3,8,-30,5,,"
    ));
    assert_eq!(imported.all_frames(), ["4 3 8 -1 +5", "4 3 8 -1 +5", "4 3 8? -1 +5", "4 3 29? -30 +5"]);
    let moves = || imported.fighter().moves();
    assert!(moves().map(|it| it.is_known(Fact::Blockstun)).eq([true, false, true, false]));
    let notes = [
        "",
        "Blockstun: 12; the other cells make it 9",
        "Recovery: 8\nTotal: 20; the other cells make it 14",
        "Recovery: 8",
    ];
    assert_eq!(Vec::from_iter(moves().map(|it| it.notes())), notes);
}

#[test]
fn a_move_that_may_not_hit_is_no_punisher() {
    let imported = import(format!(
        "{HEADER},Damage,Type,Total
         Kick,9,3,30,-20,2,50,normal,
         5LP,4,,,,,,,
         Taunt,1,,,,,,,50
         Guard Up,1,8,20,,,,special,
         Catch,2,8,20,,KD,90,counter,"
    ));
    assert_eq!(imported.named("Taunt").duration(), Some(50));
    let timed = imported.fighter().openers().filter(|it| it.is_known(Fact::Startup));
    assert_eq!(Vec::from_iter(timed.map(|it| it.name())), ["5LP", "Kick"]);
    assert_eq!(imported.named("Guard Up").notes(), "Startup: 1");
}

#[test]
fn the_moves_past_a_fighters_limit_are_left_out() {
    let imported = import(format!("{HEADER}\n{}Last,4,3,8,-1,5", "Jab,4,3,8,-1,5\n".repeat(1024)));
    assert_eq!(imported.fighter().move_count(), 1024);
    assert!(imported.fighter().left_out().eq(["Last"]));
    assert_has(&imported.summary, &["1  the fighter has the limit of 1024 moves"]);
}

#[test]
fn random_cells_never_give_a_module_that_fails_to_load() {
    const PIECES: &[&str] = &[
        "0", "1", "2", "7", "30", "9999", "9999999", "1.5", "-", "+", "±", "~", "*", ",", " ", "(", ")", "[", "]", "x",
        "KD", "total", "throw", "h", "m", "j.", "sp", "yes", "é", "/", ">", "?", "a", "Kick", "\n",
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
        assert!(imported.fighter().move_count() > 900, "{}", imported.summary);
    }
}
