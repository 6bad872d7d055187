//! A game loop around [`Match`], with a rollback. Run it with `cargo run --example engine`.

use framedata::play::{Direction, Event, Input, Match};
use framedata::{Fighter, Length, fighter, rules};

rules! {
    /// A two-button game.
    pub Spar {
        hurt_half: 0.4, push_width: 0.6, stage: 6, levels: [mid], clips: [punch, kick],
        body { health: 60, walk: 0.05 }
        slots {
            jab  { class: light, clip: punch, level: mid, blockstun: 11, hitstop: 6, hit_pushback: 0.1 }
            kick { class: heavy, clip: kick,  level: mid, blockstun: 16, hitstop: 9, block_pushback: 0.2 }
        }
    }
}

fighter! {
    /// Both players' fighter.
    pub BOXER for Spar {
        jab  { startup: 4, active: 2, on_block: 1, on_hit: 5, damage: 30, hitbox: { x: 0.3, y: 1.2, w: 0.9, h: 0.2 } }
        kick { startup: 9, active: 2, on_block: -8, knockdown: 20, damage: 70, chip: 5, hitbox: { x: 0.3, y: 0.8, w: 1, h: 0.3 } }
        combos { one_two: [jab, jab] }
    }
}

const CAST: [Fighter<Spar>; 2] = [BOXER, BOXER];

/// Stands in for two pads. One walks up and kicks. The other blocks and holds jab, which punishes the kick and links.
fn inputs(frame: usize) -> [Input; 2] {
    let press = |key| Input::press(BOXER.named(key).id());
    match frame {
        ..20 => [Input::hold(Direction::Forward), Input::GUARD],
        20..30 => [press("kick"), Input::GUARD],
        _ => [Input::GUARD, press("jab")],
    }
}

fn main() {
    let mut game = Match::new(CAST, Length::from_units(2));
    let mut history = Vec::new();
    while !game.player(0).is_knocked_out() {
        let frame = history.len();
        history.push(game);
        for event in game.step(CAST, inputs(frame)) {
            match event {
                Event::Blocked { attacker, id, .. } => {
                    println!("{frame}: {attacker}'s {} is blocked", BOXER.by_id(id).key())
                }
                Event::Hit { attacker, damage, .. } => println!("{frame}: {attacker} hits for {damage}"),
                Event::KnockedOut { side } => println!("{frame}: {side} is knocked out"),
                _ => {}
            }
        }
    }

    let mut replayed = history[25];
    for frame in 25..history.len() {
        replayed.step(CAST, inputs(frame));
    }
    assert_eq!(replayed, game);
    println!("rolled back to frame 25, and came to the same state");
}
