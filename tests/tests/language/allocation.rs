//! No question to a finished fighter allocates.

use framedata::Situation;
use std::hint::black_box;
use std::io::Write;

use framedata::{Emberline, Fighter, Route};
use roster::ROSTER;

fn ask_everything(fighter: Fighter<Emberline>) {
    black_box(fighter.checksum());
    write!(black_box(&mut [0_u8; 8192][..]), "{}", fighter.frame_table()).unwrap();
    for combo in fighter.combos() {
        black_box((combo.damage(), combo.tightest_link()));
    }
    for first in fighter.moves() {
        black_box((
            fighter.get(first.key()),
            first.cancels().count(),
            first.numbers().count(),
            first.windows().count(),
        ));
        for frame in 0..=first.total() {
            black_box((first.phase_at(frame, true), first.hit_at(frame).map(|hit| (hit.hitbox(), hit.level()))));
        }
        for second in fighter.moves() {
            let route = Route::start(first).and_then(|route| route.then(second));
            black_box((first.links(second), first.can_cancel_into(second), route.is_ok()));
        }
        for defender in ROSTER {
            black_box((
                defender.can_punish(first),
                defender.punishes(first.against(Situation::DEFAULT.at(first.max_range()))).count(),
            ));
        }
    }
}

#[test]
fn no_query_allocates() {
    let counted = allocation_counter::measure(|| ROSTER.iter().copied().for_each(ask_everything));
    assert_eq!(counted.count_total, 0);

    let control = allocation_counter::measure(|| drop(black_box(ROSTER[0].frame_table().to_string())));
    assert!(control.count_total > 0, "the counter is not counting");
}
