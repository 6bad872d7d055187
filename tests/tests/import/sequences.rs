//! Moves that need something first.

use framedata::parts::Fact;

use crate::import::{HEADER, Imported, import, quoted};

/// Each move is its command and its startup, and all are -20 on block.
fn with(header: &str, moves: &[(&str, i32)]) -> Imported {
    let rows =
        moves.iter().map(|(command, startup)| quoted(&[&[command, &startup.to_string(), "3", "30", "-20", "2"]]));
    import(HEADER.replace("Move", header) + "\n" + &rows.collect::<String>())
}

#[test]
fn a_later_part_is_a_follow_up_of_the_move_before() {
    for (first, later) in [
        ("5LP", "5LP > 5MP"),
        ("5LP", "5LP->5MP"),
        ("623K", "623K~P"),
        ("623K", "623K-P"),
        ("5HK", "5HK x2"),
        ("Jab", "Jab 2"),
        ("2LK", "2LK, 2MK"),
        ("5A", "5AA"),
    ] {
        let imported = with("Move", &[(first, 9), (later, 5)]);
        assert!(imported.named(later).follow_up() && imported.named(first).can_cancel_into(imported.named(later)));
        assert!(!imported.named(first).is_known(Fact::Cancels));
        assert_eq!(imported.punishers(first), [first], "{later}");
    }
}

#[test]
fn a_stance_an_install_or_a_missing_move_is_a_state() {
    for command in [
        "BT.1",
        "BT 1",
        "ws2",
        "FC+d/f+4",
        "H.2+3",
        "DEN 1",
        "NSS BT 1",
        "in rage d/f+1+2",
        "236P (during install)",
        "HPHK (VT1)",
        "623K~P",
        "P (after 6MP)",
    ] {
        let imported = with("Command", &[("1", 9), (command, 5)]);
        let needy = imported.named(command);
        assert!(!needy.requires().is_empty() && needy.is_known(Fact::Requires), "{command}");
        assert_eq!(imported.punishers("1"), ["1"], "{command}");
    }
}

#[test]
fn a_remark_that_may_name_an_install_is_a_placeholder() {
    for (plain, other) in [("236P", "236P (wind)"), ("2MP", "2MP RAVENOUS"), ("2", "Mount 2"), ("1", "3, 4")] {
        let imported = with("Command", &[(plain, 9), (other, 5)]);
        assert!(!imported.named(other).is_known(Fact::Requires), "{other}");
        assert_eq!(imported.punishers(plain), [plain], "{other}");
    }
}

#[test]
fn motions_whole_strings_and_names_are_openers() {
    let commands = ["1", "1, 2", "f, F+2", "1~2", "b~f+1", "d/f+1+2", "c.S", "cr.MK", "5HP (hold)", "EX 236P", "qcf+1"];
    let names = ["H.U.G.", "DRAG N BITE", "Counter, Strike!", "Hit-and-Run", "Rage Fist"];
    for (header, moves) in [("Command", &commands[..]), ("Move", &names)] {
        let imported = with(header, &Vec::from_iter(moves.iter().map(|&it| (it, 10))));
        assert_eq!(imported.punishers(moves[0]), moves);
    }
}

#[test]
fn other_columns_can_say_so() {
    let imported = import(format!(
        "{HEADER},Stance,Type,Notes
         Kick,9,3,30,-20,2,standing,normal,
         Peck,5,3,30,-20,2,Crane,normal,
         Ender,5,3,30,-20,2,,Target combo,
         Blast,5,3,30,-20,2,,special,Only during Overdrive.
         ,5,3,30,-20,2,,,"
    ));
    assert_eq!(imported.cast(), ["Kite: Kick, Peck, Ender, Blast, row_6"]);
    assert_eq!(imported.punishers("Kick"), ["Kick"]);
}
