//! A small game with every mechanic, and bouts in it that are scripted step by step.

use framedata::play::{Event, Input, Match};
use framedata::{Counter, Fighter, fighter, rules};

use crate::play::dojo::units;

rules! {
    /// Point blank is 40. A standard move reaches a body 70 away on frame 3, lasts 11, and has a hitstun of 12.
    pub Ring {
        hurt_half: 20, push_width: 20, scaling: [100, 70], counter_scaling: 150,
        juggle_limit: 5, throw_protection: 2, projectile_hitstop: defender,
        levels: [mid, low], unblockable: [grab], clips: [swing], states: [rage, charge],
        body { walk: 3 }
        defaults {
            light {
                clip: swing, level: mid, startup: 3, active: 1, blockstun: 8, on_block: 0, on_hit: 4, damage: 21,
                counter_hit: 2, punish_counter: 4, hitbox: { x: 10, y: 30, w: 40, h: 10 },
            }
            utility { clip: swing }
        }
        slots { jab { class: light } }
    }
}

fighter! {
    /// Has one move for each mechanic.
    pub BOXER for Ring {
        jab { juggle_cost: 2 }
        move low { class: light, level: low }
        move shove { class: light, block_pushback: 30, hit_pushback: 30 }
        move double { class: light, active: 1, hits: [{}, { gap: 2 }], juggle_cost: 3 }
        move triple { class: light, active: 1, hits: [{}, { gap: 2 }, { gap: 2 }] }
        move sweep { class: light, knockdown: 10 }
        move launcher { class: light, knockdown: 30, launch: 12, juggle_cost: 5 }
        move grab { class: light, level: grab, startup: 1, recovery: 9 }
        move dash { class: utility, duration: 20 }

        /// Active on frames 10 and 11 of 18, and only at point blank.
        move slow { class: light, startup: 10, active: 2, hitbox { w: 10 } }
        move tank { like: slow, armor { frames: 2..=9, hits: 2, damage: 50 } }
        move brace { like: slow, armor { frames: 2..=9 } }
        move kick { like: slow, hurtboxes: [{ frames: 6..=12, x: 20, y: 0, w: 80, h: 50 }] }
        move parry { class: light, duration: 20, armor { frames: 1..=10, damage: 0, then: riposte } }
        move riposte { class: light, follow_up: true }
        move dodge { like: dash, invulnerable: [1..=3, { frames: 4..=12, to: [low, grab, projectile] }] }

        move feint {
            class: light,
            cancels: [
                { into: [dash], on: [hit], frames: 6..=8 },
                { into: [jab], on: [block] },
                { into: [dodge], on: [whiff], frames: 9..=10 },
            ],
        }

        move install { class: utility, duration: 5, grants { rage: 20 } }
        move flash { class: light, requires: [rage] }
        move ram { class: light, spends: [charge] }

        move shot { class: light, projectile: { speed: 10, life: 30 } }
        move twin { like: shot, active: 1, hits: [{}, { gap: 2 }], hitstop: 4, on_block: 2, on_hit: 6 }
        move mine { like: shot, projectile { speed: 0, life: 20 } }
    }
}

/// The steps, counted from 1, on which one side presses its moves.
pub type Presses<'a> = &'a [(i32, &'a str)];

/// How a hit touched, and its damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Hit(i32),
    Countered(Counter, i32),
    Blocked,
    Absorbed(i32),
}

/// What happened in a match that was played until all was quiet.
pub struct Bout {
    pub events: Vec<(i32, Event)>,
    /// For each side, the last step on which it was not free.
    pub busy_until: [i32; 2],
    pub end: Match,
}

impl Bout {
    /// Side 1 holds `defence` whenever it presses nothing.
    pub fn play<R>(fighter: Fighter<R>, mut game: Match, presses: [Presses; 2], defence: Input) -> Self {
        let (mut events, mut busy_until) = (Vec::new(), [0; 2]);
        for step in 1..=80 {
            let input = |side: usize| match presses[side].iter().find(|it| it.0 == step) {
                Some((_, key)) => Input::press(fighter.named(key).id()),
                None => [Input::NONE, defence][side],
            };
            events.extend(game.step([fighter; 2], [0, 1].map(input)).into_iter().map(|event| (step, event)));
            busy_until = [0, 1].map(|side| if game.player(side).is_free() { busy_until[side] } else { step });
        }
        Self { events, busy_until, end: game }
    }

    /// The hits of one side that touched, each with its step.
    pub fn touches(&self, side: usize) -> Vec<(i32, Touch)> {
        let touch = |&(step, event)| match event {
            Event::Hit { attacker, damage, counter, .. } => {
                Some((attacker, (step, counter.map_or(Touch::Hit(damage), |how| Touch::Countered(how, damage)))))
            }
            Event::Blocked { attacker, .. } => Some((attacker, (step, Touch::Blocked))),
            Event::Absorbed { attacker, damage, .. } => Some((attacker, (step, Touch::Absorbed(damage)))),
            _ => None,
        };
        self.events.iter().filter_map(touch).filter(|it| it.0 == side).map(|it| it.1).collect()
    }

    /// The steps on which the hits of side 0 touched.
    pub fn contacts(&self) -> Vec<i32> {
        self.touches(0).into_iter().map(|it| it.0).collect()
    }

    /// The steps on which one side started a move.
    pub fn starts(&self, of: usize) -> Vec<i32> {
        let starts = self.events.iter().filter(|it| matches!(it.1, Event::Started { side, .. } if side == of));
        starts.map(|it| it.0).collect()
    }

    /// That of side 0, once all is over.
    pub fn advantage(&self) -> i32 {
        self.busy_until[1] - self.busy_until[0]
    }
}

pub fn apart(distance: i32) -> Match {
    Match::new([BOXER; 2], units(distance))
}

/// Side 0 attacks one who holds `defence`.
pub fn solo(game: Match, presses: Presses, defence: Input) -> Bout {
    Bout::play(BOXER, game, [presses, &[]], defence)
}

/// The step before the first frame of the move that [`catch`] strikes into.
pub const LEAD: i32 = 10;

/// The first hit of `ours` comes out on this `frame` of `theirs`.
pub fn catch(distance: i32, ours: &str, theirs: &str, frame: i32) -> Bout {
    let start = LEAD + frame + 1 - BOXER.named(ours).startup();
    Bout::play(BOXER, apart(distance), [&[(start, ours)], &[(LEAD + 1, theirs)]], Input::NONE)
}
