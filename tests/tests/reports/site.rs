//! The page as a file. `browser` tests what it does.

use framedata::lab::Lab;
use framedata::squad::{Attack, Buff, BuffCheck, Movement, Position, Squad, SquadSpec, Swipe, Target, Unit, UnitSpec};

use crate::cast::{BEFORE, ODD};
use crate::page;

#[test]
fn users_text_is_escaped() {
    let page = page(&Lab::new().fighters(&[ODD]));
    assert!(page.contains("&#60;script&#62;") && page.contains("&#60;b&#62;Bold"));
    assert_eq!(page.matches("<script>").count(), 1);
    assert!(!page.contains("<i>Odd"));
}

#[test]
fn the_page_refers_to_nothing_outside_itself() {
    let page = page(&Lab::new().fighters(BEFORE));
    assert!(!["src=", "url(", "@import", "http:", "https:"].iter().any(|outside| page.contains(outside)));
    assert!(page.split(" href=\"").skip(1).all(|link| link.starts_with('#') || link.starts_with("data:")));
}

#[test]
fn an_empty_roster_says_so() {
    assert!(page(&Lab::new()).contains("The roster is empty."));
}

#[test]
fn a_squad_shows_its_sparks_and_late_buffs() {
    const FIRST: UnitSpec = UnitSpec {
        name: "<First>",
        movement: Movement::Stationary(0),
        attacks: &[Attack { delay: 0, hits: &[12, 20], target: Target::All }],
        buffs: &[],
        heals: &[],
        animation: None,
    };
    const SECOND: UnitSpec = UnitSpec {
        name: "Second",
        attacks: &[Attack { delay: 1, hits: &[9], target: Target::All }],
        buffs: &[Buff { name: "boost", delay: 0, check: BuffCheck::AtStart }],
        ..FIRST
    };
    let swipe = |unit, position| Swipe { unit: Some(Unit::from_checked(unit)), position, recast: false };
    let swipes = &[swipe(&FIRST, Position::TopLeft), swipe(&SECOND, Position::TopRight)];
    let squad = Squad::from_checked(&SquadSpec { name: "Pair", cut_in: false, enemies: 1, swipes });

    let page = page(&Lab::new().squads(&[squad]));
    assert!(page.contains("2 of 3 hits spark"));
    assert_eq!([page.matches("Spark on frame 12<").count(), page.matches("Hit on frame 20<").count()], [2, 1]);
    assert!(page.contains("<b>boost</b> is 3 frames late for attack 1 of 1. &#60;First&#62;"));
    assert!(!page.contains("Punish matrix"));
}
