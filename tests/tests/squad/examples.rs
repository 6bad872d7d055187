//! The published worked examples, and one small case for each rule that they leave out.

use framedata::squad::{Cast, Movement, Squad, seconds, squad, unit};

unit! {
    FELICE {
        name: "Eternal Goddess Felice",
        moving: 4,
        attacks: [{ delay: 1, hits: [23, 26, 29] }],
        buffs { bb_mod { delay: 0 } spark_boost { delay: 0, per_hit: true, on_spark: true } }
        heals: [{ delay: 0, ticks: [10, 20] }],
        animation: 120,
    }
    ZEIS { teleporting: zeis, attacks: [{ delay: 1, hits: [40, 43, 46] }], buffs { fire { delay: 0 } } }
    ENSA_TAYA { stationary: 0, attacks: [{ delay: 1, hits: [91, 94, 97] }], buffs { bb_mod { delay: 0 } } }
}

squad! {
    TEAM {
        swipes: [
            { position: top_right },
            { unit: ZEIS, position: top_left },
            { unit: FELICE, position: middle_right },
        ],
    }
    CUT_IN {
        cut_in: true,
        swipes: [
            { unit: ZEIS, position: top_left },
            { unit: ZEIS, position: top_right },
            { unit: FELICE, position: middle_left, recast: true },
            { position: middle_right },
            { position: bottom_left },
            { unit: ENSA_TAYA, position: bottom_right, recast: true },
        ],
    }
}

/// A member's start, arrival, first buff and first attack, then its first three hits.
fn frames(squad: Squad, member: usize) -> ([i32; 4], Vec<i32>) {
    let cast = squad.cast(member).unwrap();
    let (buff, attack) = (cast.buffs().next().unwrap(), cast.attacks().next().unwrap());
    assert!(buff.reaches(attack));
    let hits = squad.hit_frames(member).take(3).collect();
    ([cast.start(), cast.arrival(), buff.frame(), attack.start()], hits)
}

#[test]
fn a_moving_unit_swiped_third() {
    assert_eq!(frames(TEAM, 2), ([4, 23, 23, 24], vec![47, 50, 53]));
}

#[test]
fn a_teleporter_swiped_second() {
    assert_eq!(frames(TEAM, 1), ([2, 26, 26, 27], vec![67, 70, 73]));
}

#[test]
fn a_stationary_unit_swiped_sixth_with_cut_in() {
    assert_eq!(frames(CUT_IN, 5), ([5, 5, 5, 6], vec![97, 100, 103]));
}

#[test]
fn mifune_buffs_his_own_attack_with_no_frame_to_spare() {
    unit! {
        MIFUNE {
            moving: 5,
            attacks: [{ delay: 1, hits: [30] }],
            buffs { attack_up { delay: 0 } slow_buff { delay: 1 } }
        }
    }
    squad! {
        DUO { cut_in: true, swipes: [{ position: top_left }, { unit: MIFUNE, position: top_right }] }
    }
    assert_eq!(frames(DUO, 1), ([1, 10, 10, 11], vec![41]));
    let late = DUO.timeline().late_buffs().map(|late| (late.buff.name(), late.frames));
    assert_eq!(late.collect::<Vec<_>>(), [("slow_buff", 1)]);
}

#[test]
fn each_swipe_delays_the_later_ones_by_two_frames() {
    unit! { ROZALIA { moving: 3 } AZURAI { moving: 3 } LASSWELL { moving: 3 } }
    squad! {
        TRIO {
            swipes: [
                { unit: ROZALIA, position: top_left },
                { unit: AZURAI, position: top_right },
                { unit: LASSWELL, position: middle_left },
            ],
        }
    }
    assert_eq!(TRIO.timeline().casts().map(Cast::start).collect::<Vec<_>>(), [0, 2, 4]);
}

#[test]
fn with_cut_in_teleporters_start_six_frames_early_and_two_apart() {
    assert_eq!([0, 1, 2].map(|member| CUT_IN.cast(member).unwrap().start()), [-6, -4, 2]);
    assert_eq!(*CUT_IN.timeline().frames().start(), -6);
}

#[test]
fn the_twelve_teleport_times() {
    macro_rules! movements {
        ($($name:ident)+) => { [$({ unit! { UNIT { teleporting: $name } } UNIT.movement() }),+] };
    }
    let known = movements!(zeis arthur ciara kalon neferet gabriela mariela zenia carrol zalvard diastima licht);
    let times = [24, 10, 31, 44, 33, 29, 39, 17, 22, 16, 20, 14];
    assert_eq!(known, times.map(Movement::Teleporting));
}

#[test]
fn a_recast_starts_when_the_unit_is_home() {
    let felice = CUT_IN.cast(2).unwrap();
    assert_eq!((felice.arrival(), felice.turn(), felice.home()), (11, 131, Some(139)));
    assert_eq!(CUT_IN.hit_frames(2).collect::<Vec<_>>(), [35, 38, 41, 172, 175, 178]);
    assert_eq!(felice.recast().unwrap().heal_frames().collect::<Vec<_>>(), [158, 168]);

    // Without `animation` it turns back on its last hit, and a stationary unit has no way to go.
    assert_eq!(CUT_IN.cast(5).unwrap().home(), Some(103));
    assert_eq!(CUT_IN.hit_frames(5).collect::<Vec<_>>(), [97, 100, 103, 195, 198, 201]);
}

#[test]
fn a_single_target_hit_sparks_on_one_enemy_and_a_unit_sparks_with_itself() {
    unit! {
        TWO_HANDED {
            stationary: 0,
            attacks: [{ delay: 0, hits: [5, 9, 9] }, { delay: 1, hits: [4, 20], target: single }],
        }
    }
    squad! { SOLO { enemies: 4, swipes: [{ unit: TWO_HANDED, position: top_left }] } }
    const _: () = assert!(SOLO.landed_hits() == 3 * 4 + 2 && SOLO.sparked_hits() == 2);
    assert_eq!(SOLO.hit_frames(0).collect::<Vec<_>>(), [5, 5, 9, 9, 21]);
    assert_eq!(SOLO.mean_share(), 2.0 / 14.0);
}

#[test]
fn against_one_enemy_a_teleporter_hits_but_has_no_known_way_home() {
    squad! {
        BOSS {
            enemies: 1,
            swipes: [{ unit: ZEIS, position: top_left }, { unit: ENSA_TAYA, position: top_right, recast: true }],
        }
    }
    assert_eq!(BOSS.hit_frames(0).collect::<Vec<_>>(), [65, 68, 71]);
    assert_eq!([0, 1].map(|member| BOSS.cast(member).unwrap().home()), [None, Some(100)]);
}

#[test]
fn names_default_to_the_items() {
    let names = [FELICE.name(), ENSA_TAYA.name(), CUT_IN.name()];
    assert_eq!(names, ["Eternal Goddess Felice", "Ensa Taya", "Cut In"]);
}

#[test]
fn a_frame_is_a_sixtieth_of_a_second() {
    assert_eq!([90, -6].map(seconds), [1.5, -0.1]);
}
