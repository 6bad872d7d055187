//! A small engine that steps two fighters frame by frame. Its whole state is `Copy + Hash`, as rollback netcode needs.
//!
//! Run it with `cargo run --example engine`. It leaves out walking, jumping, projectiles and hitstop.

use std::hash::{DefaultHasher, Hash, Hasher};

use framedata::{Fighter, Length, Move, MoveId, fighter, rules};

rules! {
    /// A two-button game.
    pub Spar {
        hurt_half: 0.4, push_width: 0.6, levels: [mid], clips: [punch, kick],
        slots {
            jab  { class: light, clip: punch, level: mid, blockstun: 11, block_pushback: 0.1, hit_pushback: 0.1 }
            kick { class: heavy, clip: kick,  level: mid, blockstun: 16, block_pushback: 0.2, hit_pushback: 0.3 }
        }
    }
}

fighter! {
    /// Both players' fighter.
    pub BOXER for Spar {
        jab { startup: 4, active: 2, on_block: 1, on_hit: 5, damage: 30, hitbox: { x: 0.3, y: 1.2, w: 0.9, h: 0.2 } }
        kick {
            startup: 9, active: 2, on_block: -8, knockdown: 20, damage: 40, chip: 5, advance: 0.3,
            hitbox: { x: 0.3, y: 0.8, w: 1.0, h: 0.3 }, hits: [{}, { gap: 4, damage: 60 }],
        }
    }
}

const CAST: [Fighter<Spar>; 2] = [BOXER, BOXER];

#[derive(Clone, Copy, Debug)]
enum Input {
    Nothing,
    Guard,
    Press(MoveId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Action {
    Idle,
    Guarding,
    Attacking { id: MoveId, frame: i32, last_landed: Option<usize> },
    Stunned { frames_left: i32, is_blocking: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct State {
    actions: [Action; 2],
    health: [i32; 2],
    distance: Length,
}

impl State {
    const START: Self = Self { actions: [Action::Idle; 2], health: [1000; 2], distance: Spar::POINT_BLANK };

    fn step(mut self, inputs: [Input; 2]) -> Self {
        for side in 0..2 {
            self.actions[side] = next_action(CAST[side], self.actions[side], inputs[side]);
        }
        // Both sides strike from the same snapshot, so that neither wins a tie.
        let before = self;
        for side in 0..2 {
            self.strike(side, before);
        }
        self
    }

    /// The move that one side is in, and its frame.
    fn current(self, side: usize) -> Option<(Move<'static, Spar>, i32)> {
        let Action::Attacking { id, frame, .. } = self.actions[side] else { return None };
        Some((CAST[side].by_id(id), frame))
    }

    fn strike(&mut self, side: usize, before: Self) {
        let Action::Attacking { id, frame, last_landed } = before.actions[side] else { return };
        let (attack, other) = (CAST[side].by_id(id), 1 - side);
        if frame == attack.startup() {
            self.distance = attack.closed(self.distance);
        }
        let Some(hit) = attack.hit_at(frame).filter(|hit| last_landed != Some(hit.index())) else {
            return;
        };
        let is_evaded = before.current(other).is_some_and(|(reply, frame)| reply.is_invulnerable_at(frame));
        if is_evaded || hit.hitbox().reach() < self.distance - Spar::HURT_HALF {
            return;
        }

        let is_last = attack.last_hit() == Some(hit);
        let is_blocking = attack.is_blockable()
            && matches!(before.actions[other], Action::Guarding | Action::Stunned { is_blocking: true, .. });
        let (damage, frames_left, pushback) = if is_blocking {
            (hit.chip(), hit.blockstun(), attack.block_pushback())
        } else {
            (hit.damage(), attack.down_frames().filter(|_| is_last).unwrap_or(hit.hitstun()), attack.hit_pushback())
        };
        self.health[other] -= damage;
        self.actions[other] = Action::Stunned { frames_left, is_blocking };
        if is_last {
            self.distance += pushback;
        }
        if let Action::Attacking { last_landed, .. } = &mut self.actions[side] {
            *last_landed = Some(hit.index());
        }
    }
}

fn next_action(fighter: Fighter<Spar>, action: Action, input: Input) -> Action {
    match (action, input) {
        (Action::Attacking { id, frame, last_landed }, _)
            if fighter.by_id(id).phase_at(frame + 1, last_landed.is_some()).is_some() =>
        {
            Action::Attacking { id, frame: frame + 1, last_landed }
        }
        (Action::Stunned { frames_left: left @ 1.., is_blocking }, _) => {
            Action::Stunned { frames_left: left - 1, is_blocking }
        }
        (_, Input::Press(id)) => Action::Attacking { id, frame: 1, last_landed: None },
        (_, Input::Guard) => Action::Guarding,
        (_, Input::Nothing) => Action::Idle,
    }
}

/// The first player kicks and then holds guard. The second blocks, and mashes jab: the kick is -8, so the jab lands.
fn script(frame: i32) -> [Input; 2] {
    let press = |key| Input::Press(BOXER.named(key).id());
    match frame {
        1 => [press("kick"), Input::Guard],
        2..=15 => [Input::Guard; 2],
        16..=32 => [Input::Guard, press("jab")],
        _ => [Input::Guard, Input::Nothing],
    }
}

fn main() {
    let mut history = vec![State::START];
    for frame in 1..=60 {
        let before = history[history.len() - 1];
        let state = before.step(script(frame));
        if state.health != before.health {
            println!("frame {frame:2}: health {:?}, {} apart", state.health, state.distance);
        }
        history.push(state);
    }

    let replayed = (21..=60).map(script).fold(history[20], State::step);
    assert_eq!(replayed, history[60]);
    let mut hasher = DefaultHasher::new();
    replayed.hash(&mut hasher);
    println!("rolled back to frame 20 and replayed to the same state, {:016x}", hasher.finish());
}
