//! How the lab tells fighters apart.

use framedata::lab::Lab;
use framedata::{Fighter, fighter};
use roster::{BELL, SQUADS};

use crate::reports::cast::Yard;
use crate::reports::{diff, export, run};

macro_rules! mime {
    ($constant:ident, $name:literal) => {
        fighter! {
            $constant for Yard {
                name: $name,
                jab { startup: 4, on_block: -1, on_hit: 9 }
                kick { startup: 9, on_block: -4, on_hit: 1 }
            }
        }
    };
}

mime!(OLD_MAN, "Gen");
mime!(ELDER, "Gen");
mime!(GEN, "Pupil");

fn shown(roster: &[Fighter<'_, Yard>], name: &str) -> String {
    run(roster, &["show", name, "jab"]).text()
}

#[test]
fn a_fighter_is_found_by_its_constant_too() {
    assert_eq!(shown(&[GEN, OLD_MAN], "old-man"), shown(&[OLD_MAN], "Gen"));
    assert_eq!(shown(&[GEN, OLD_MAN], "GEN"), shown(&[OLD_MAN], "Gen"), "a name beats a constant");
    assert_eq!(shown(&[GEN], "GEN"), shown(&[GEN], "Pupil"));
}

#[test]
fn the_constant_is_no_part_of_the_fighter() {
    assert_eq!((OLD_MAN.constant(), ELDER.constant(), BELL.constant()), ("OLD_MAN", "ELDER", "BELL"));
    assert_eq!((OLD_MAN, OLD_MAN.checksum()), (ELDER, ELDER.checksum()));
    assert!(OLD_MAN.owns(ELDER.named("jab")));
}

#[test]
fn two_of_one_name_are_refused_and_both_are_named() {
    let (roster, cause) = ([OLD_MAN, GEN, ELDER], "fighter 1 (`OLD_MAN`) and fighter 3 (`ELDER`) are both named `Gen`");
    for command in [&[][..], &["export"], &["site", "-"], &["show", "pupil", "jab"]] {
        run(&Lab::new().fighters(&roster), command).assert_refused(cause);
    }
    diff(export(&[GEN], "json"), &roster, &["--check"]).assert_refused(cause);
    run(&Lab::new().squads(&[SQUADS[1]; 2]), &["site", "-"])
        .assert_refused("squad 1 and squad 2 are both named `Raid`");
    assert!(run(&Lab::new().fighters(&roster), &["--help"]).text().contains("Usage"));
}
