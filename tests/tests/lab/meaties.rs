//! Meaty setups, worked out from the manual.

use framedata::query::MeatyError;
use framedata::spec::MoveSpec;
use framedata::{Class, Rules, build};

use crate::games::{Open, fighter_of, jab, length};

#[test]
fn a_dash_and_a_whiff_recovery_count_in_full() {
    let sweep = MoveSpec { on_hit: None, knockdown: Some(35), meter_cost: Some(1), ..jab() };
    let dash =
        MoveSpec { class: Some(Class::Utility), clip: Some("step".into()), duration: Some(11), ..MoveSpec::default() };
    let poke = MoveSpec { whiff_recovery: Some(13), ..jab() };
    let owned = build(&fighter_of([sweep, dash, poke]), &Open::rules()).unwrap();
    let setups = owned.fighter().named("m0").meaty_setups(owned.fighter().named("m2")).unwrap();
    let setups: Vec<_> =
        setups.map(|it| (it.whiffs().map(|it| it.key()).collect(), it.active_frame(), it.on_hit())).collect();
    assert_eq!(setups, [(vec!["m1", "m2"], 2, Some(7))]);
}

#[test]
fn a_setup_must_reach_and_be_paid_for() {
    let sweep =
        MoveSpec { on_hit: None, knockdown: Some(16), hit_pushback: Some(length("1")), meter_cost: Some(60), ..jab() };
    let step = |advance| MoveSpec {
        class: Some(Class::Utility),
        clip: Some("step".into()),
        duration: Some(11),
        advance: Some(length(advance)),
        ..MoveSpec::default()
    };
    let owned = build(&fighter_of([sweep, jab(), step("0.83"), step("0.84")]), &Open::rules()).unwrap();
    let (sweep, jab) = (owned.fighter().named("m0"), owned.fighter().named("m1"));
    let whiffs = sweep.meaty_setups(jab).unwrap().flat_map(|setup| setup.whiffs()).map(|it| it.key());
    assert_eq!(Vec::from_iter(whiffs), ["m3"]);
    assert_eq!(sweep.meaty_setups(sweep).err(), Some(MeatyError::Unaffordable));
}
