//! What can stand in a cell.

use framedata::parts::Fact;

use crate::import::{Imported, assert_has, frames, import, quoted};

const HEADERS: [&str; 7] = ["Move", "Startup", "Active", "Recovery", "On block", "On hit", "Damage"];

/// A sheet with a plain move, and then `Kick`, which differs from it in these cells.
fn with(cells: &[(&str, &str)]) -> Imported {
    let plain = ["Jab", "5", "3", "20", "-2", "4", "0"];
    let mut kick = plain;
    for &(header, cell) in [("Move", "Kick")].iter().chain(cells) {
        kick[HEADERS.iter().position(|&it| it == header).unwrap()] = cell;
    }
    import(quoted(&[&HEADERS, &plain, &kick]))
}

/// Each case is a cell, the value that it gives, with a `?` if that is a placeholder, and whether it is all that the cell says.
#[track_caller]
fn assert_read(header: &str, cases: &[(&str, &str, bool)]) {
    let column = HEADERS.iter().position(|&it| it == header).unwrap();
    for &(cell, value, is_whole) in cases {
        let imported = with(&[(header, cell)]);
        let kick = imported.named("Kick");
        let mut expected = ["5", "3", "20", "-2", "+4"];
        expected[column - 1] = value;
        assert_eq!(frames(kick), expected.join(" "), "{cell}");
        let notes = if is_whole { String::new() } else { format!("{header}: {}", cell.replace('\n', " ")) };
        assert_eq!(kick.notes(), notes, "{cell}");
    }
}

#[test]
fn counts_of_frames() {
    #[rustfmt::skip]
    assert_read("Startup", &[
        ("13", "13", true), ("i13", "13", true), ("13F", "13", true), ("13.0", "13", true), ("１３", "13", true),
        ("i15~16", "15", false), (",i20", "20", true), ("7+2", "9", false), ("12 + 15 + 5", "32", false),
        ("20(18)", "20", false), ("16(18)+10", "26", false), ("12/15", "12?", false), ("19~", "19?", false), ("12?", "12?", false), ("31 to 46", "31", false),
        ("16s cs4~", "16", false), ("12 (ground)\n10 (air)", "12", false),
    ]);
    #[rustfmt::skip]
    assert_read("Recovery", &[
        ("r25", "25", true), ("21+12", "33", false), ("3+18(3+10)", "21", false), ("14+3 land", "17", false),
        ("6*+12L", "18?", false), ("24 (40 on whiff)", "24", false), ("~(16)", "16?", false), ("20/24", "20?", false), ("12 land", "12?", false), ("18-22+14", "32", false),
    ]);
}

#[test]
fn several_hits() {
    #[rustfmt::skip]
    assert_read("Active", &[
        ("2(3)2", "2(3)2", true), ("2*8", "2*8", true), ("4, (9), 4", "4(9)4", true), ("25 x4", "25*25*25*25", true),
        ("2,2", "2*2", true), ("3×2", "3*3", true), ("14 (15)\n2", "14(15)2", true), ("5(6)11*7", "5(6)11*7", true),
        ("[1, (3)] x2, 1", "1(3)1(3)1", true), ("2, [(4), 2] x2", "2(4)2(4)2", true), ("2(3)x2", "2(3)2", true),
        ("12(2)", "12", false), ("3 → 3 → 4", "3?", false), ("10 or 16", "10?", false), ("3/3", "3?", false), ("1+31", "32", false),
        ("3, (10), 3...", "3(10)3?", false), ("3, (5 or 3), 3", "3(5)3?", false), ("8 [1, 1]", "8", false),
    ]);
}

#[test]
fn advantages() {
    #[rustfmt::skip]
    assert_read("On block", &[
        ("+3", "+3", true), ("3", "+3", true), ("±0", "+0", true), ("+/-0", "+0", true), ("Even", "+0", true),
        ("−4", "-4", true), ("–4", "-4", true), ("- 4", "-4", true), ("＋３", "+3", true), ("=+7", "+7", true),
        ("-3(-1)", "-3", false), ("+4 [+10]", "+4", false), ("-2~7", "-2", false), ("-9s", "-9", false),
        ("-15 to -7", "-15", false), ("up to 15", "+15?", false), ("-2/-8", "-2?", false), ("+5~-3", "+5?", false), ("(10)", "+10?", false),
    ]);
    #[rustfmt::skip]
    assert_read("On hit", &[
        ("KD +27", "KD+27", true), ("kd-3", "KD-3", true), ("+27 KD", "KD+27", false), ("HKD +46", "KD+46", false),
        ("KD (+27)", "KD+27", false), ("Wall Bounce +49(65)", "KD+49", false), ("+20a", "KD+20", false), ("+9k", "+9?", false),
        ("8 (KD)", "+8?", false), ("KD", "KD+0?", false), ("Launch (JG?)", "KD+0?", false), ("D", "KD+0?", false),
        ("KD or -20", "KD+0?", false), ("KD 2nd hit", "KD+0?", false), ("KD (10)", "KD+0?", false),
    ]);
}

#[test]
fn damage_is_kept_by_hit_or_in_its_sum() {
    for (active, damage, by_hit, is_known) in [
        ("3", "1,200", &[1200][..], true),
        ("3", "7,20", &[27], true),
        ("3", "8.6%", &[9], true),
        ("3", "50*70 (120)", &[120], true),
        ("3", "240*2 (468)", &[480], true),
        ("3", "300, [300 (35)]", &[300], true),
        ("2*2", "17*9", &[17, 9], true),
        ("2*2", "500*2", &[500, 500], true),
        ("2*2", "0/70", &[0, 70], true),
        ("2x3", "200 x2, 250 (50 x3)", &[200, 200, 250], true),
        ("2x4", "[30, 20] x2", &[30, 20, 30, 20], true),
        ("3", "0", &[0], true),
        ("3", "225 / 250", &[225], false),
        ("3", "17*9", &[153], false),
        ("3", "20~40", &[20], false),
        ("2x3", "100", &[33, 33, 34], false),
        ("3", "", &[1], false),
    ] {
        let imported = with(&[("Active", active), ("Damage", damage)]);
        let kick = imported.named("Kick");
        let read: Vec<_> = kick.hits().map(|hit| hit.damage()).collect();
        assert_eq!((&read[..], kick.is_known(Fact::Damage)), (by_hit, is_known), "{damage}");
        assert!(is_known || kick.notes().ends_with(damage), "{damage}");
    }
}

#[test]
fn a_second_recovery_leaves_that_of_a_whiff_unknown() {
    for (cell, is_known) in [("20(24)", false), ("20 (24 on whiff)", false), ("8+12", true)] {
        assert_eq!(with(&[("Recovery", cell)]).named("Kick").is_known(Fact::WhiffRecovery), is_known, "{cell}");
    }
}

#[test]
fn a_cell_that_gives_no_number_is_a_placeholder() {
    let startups = ["?", "Run+15", "9+12+Drink", "js1~", "5.5", "-3", "0", "#REF!", "45815", "99999999999999999999"];
    for (header, value, cells) in [
        ("Startup", "60?", &startups[..]),
        ("Active", "1?", &["until landing", "17, (varies), 3", "(3) 2", "2 x0", "1x65", "2 x9999999", "[[[[[["]),
        ("Recovery", "20?", &["until landing + 14", "X"]),
        ("On block", "+0?", &["see notes", "1+2", "±2", "2nd hit +3"]),
    ] {
        assert_read(header, &Vec::from_iter(cells.iter().map(|&cell| (cell, value, false))));
    }
}

#[test]
fn a_date_is_named_as_one() {
    for date in ["2014-12-10T15:00:00.000Z", "3/4/2024", "03.04.2024", "2-Mar", "Mar-02", "4 March", "4:10", "3月4日"]
    {
        for (header, fact) in [("Active", Fact::Active), ("Damage", Fact::Damage)] {
            let imported = with(&[(header, date)]);
            assert!(!imported.named("Kick").is_known(fact), "{date}");
            assert_has(&imported.summary, &["1  with a cell that a spreadsheet has turned into a date"]);
        }
    }
    let says_date = |name| with(&[("Move", name)]).summary.contains("into a date");
    assert_eq!(["May 5", "2027-01-02"].map(says_date), [false, true]);
}

#[test]
fn active_frames_can_be_given_by_their_numbers() {
    let imported = import(
        "Move,Startup,Active frames,Total frames,On shield,On hit
         Jab,2,2—3,19,-14,0
         Tilt,5,5,25,-13,0
         Smash,5,5-6/14-15,43,-20,0
         Dash,6,6-9(10-25),37,-19,0",
    );
    let read: Vec<_> = imported.fighter().moves().map(frames).collect();
    assert_eq!(read, ["2 2 16 -14 +0", "5 1 20 -13 +0", "5 2(7)2 28 -20 +0", "6 20 12 -19 +0"]);
    // Here they are counts, though one happens to be its startup.
    assert_eq!(frames(with(&[("Active", "5-7")]).named("Kick")), "5 5? 20 -2 +4");
}
