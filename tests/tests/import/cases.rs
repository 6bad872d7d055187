//! The small files in `sheets/`, each in a notation that real sheets use.

use framedata::parts::Fact;
use framedata::{Move, Untyped};

use crate::import::{Imported, assert_has, frames, try_files};

fn sheet(name: &str) -> Imported {
    let bytes = std::fs::read(format!("{}/tests/import/sheets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    try_files(&[(name, &bytes)], &[]).unwrap()
}

fn damage(mv: Move<'_, Untyped>) -> Vec<i32> {
    assert!(mv.is_known(Fact::Damage), "{}", mv.name());
    mv.hits().map(|hit| hit.damage()).collect()
}

#[test]
fn slashes_part_hits() {
    let imported = sheet("slash_damage.csv");
    let by_hit: Vec<_> = imported.fighter().moves().map(damage).collect();
    assert_eq!(by_hit, [vec![20, 40], vec![15, 15], vec![70], vec![24]]);
    assert_eq!(frames(imported.named("5S")), "7 3*3 13 +1 +4");
}

#[test]
fn the_first_hit_gives_the_level() {
    let imported = sheet("levels.csv");
    let levels: Vec<_> = imported.fighter().moves().map(|it| (it.level_key().unwrap(), it.is_blockable())).collect();
    let expected = [
        ("high", true),
        ("throw", false),
        ("high", true),
        ("special_mid", true),
        ("mid", true),
        ("unblockable", false),
    ];
    assert_eq!(levels, expected);
    assert!(imported.fighter().moves().all(|it| it.is_known(Fact::Level)));
    assert_eq!(frames(imported.named("3B")), "20 1 20 -18 KD+0?");
}

#[test]
fn a_launch_is_no_hitstun_and_a_stance_no_punisher() {
    let imported = sheet("down_suffix.csv");
    let string = imported.named("1,2,4,3");
    assert_eq!(frames(string), "10 1 21 -2 KD+24");
    assert!(imported.fighter().moves().all(|next| !string.links(next)));
    assert_eq!(imported.punishers("3"), [""; 0]);
}

#[test]
fn names_are_found_under_any_header() {
    let headless = sheet("headless_names.csv");
    assert_eq!(headless.cast(), ["headless_names: 立ち弱P, 足払い"]);
    assert_eq!(headless.all_frames(), ["3 2 7 +2 +4", "8 2 22 -11 KD+69"]);
    assert_eq!(sheet("name_column.csv").cast(), ["name_column: Tornado"]);
}

#[test]
fn a_move_with_a_doubtful_cell_still_punishes() {
    let imported = sheet("dropped_punisher.csv");
    let punishes = imported.fighter().punishes(imported.named("Kick"));
    assert_eq!(Vec::from_iter(punishes.map(|it| (it.with.name(), it.window))), [("Jab", 3)]);
    assert_eq!(frames(imported.named("Jab")), "2 2 12 -10? +0");
}

#[test]
fn only_what_the_sheet_gives_is_known() {
    use Fact::*;

    let imported = sheet("assumed_as_fact.csv");
    let mv = imported.named("A");
    assert!(mv.is_known(Startup) && mv.is_known(OnBlock));
    let timing = [Active, Recovery, WhiffRecovery, Total, Blockstun, Knockdown, Hitstop, CounterHit, PunishCounter];
    let rest = [Class, Level, Damage, Chip, Hitbox, MaxRange, BlockPushback, HitPushback, Advance, MeterCost, Cancels];
    for fact in timing.into_iter().chain(rest) {
        assert!(!mv.is_known(fact), "{fact:?}");
    }
    assert_has(&imported.module, &["hurt_half: 0?, push_width: 1?, full_meter: 100?, scaling: [100]?"]);
}

#[test]
fn a_date_in_any_language_is_no_frames() {
    let imported = sheet("dates.csv");
    let read = imported.all_frames();
    assert_eq!(read[..2], ["4 3 8 -1 +5", "8 1? 14 -3 +2"]);
    assert_eq!(read[2..], ["60? 3 14 -3 +2"; 6]);
    assert_eq!(imported.named("2HK").notes(), "Startup: 3-Okt");
}

#[test]
fn a_ditto_mark_is_the_cell_above() {
    let imported = sheet("ditto.tsv");
    assert_eq!(Vec::from_iter(imported.fighter().moves().map(Move::notes)), ["poke", "poke", "poke", ""]);
}

#[test]
fn what_is_hidden_is_counted_and_never_shown() {
    let imported = sheet("hidden.xlsx");
    assert_eq!(imported.cast(), ["Kite: 5LP, 5MP"]);
    assert_has(&imported.summary, &["Passed over: 2 hidden sheets, 1 hidden row, 1 hidden column\n"]);
    for secret in ["Secret", "v0", "(old)", "nerf", "Notes"] {
        assert!(!imported.module.contains(secret) && !imported.summary.contains(secret), "{secret}");
    }
}

#[test]
fn a_merged_cell_holds_for_each_of_its_rows() {
    let imported = sheet("merged.xlsx");
    assert_eq!(
        imported.all_frames(),
        ["14 3 30 -6 -2", "12 3 30 -6 -2", "10 3 30 -8 -2", "5 3 30 -20 KD+20", "7 3 30 -20 KD+20"]
    );
    assert_eq!(Vec::from_iter(imported.fighter().moves().flat_map(damage)), [60, 60, 60, 100, 120]);
}

#[test]
fn a_formula_without_a_value_is_unknown() {
    let imported = sheet("uncalculated.xlsx");
    assert_eq!(imported.all_frames(), ["4 3 8 +0? +0?", "10 3 24 +0? +0?"]);
    assert_has(&imported.summary, &["Never calculated, and so unknown: 4 formulas"]);
    assert_eq!(sheet("spill.xlsx").cast(), ["Kite: 5LP, 5MP"]);
}
