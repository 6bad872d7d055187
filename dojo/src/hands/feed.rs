//! One device's changes, shared out among the steps so that no tap falls between two.

use std::collections::VecDeque;

use framedata::play::Controls;

/// A bit for each of up, left, down and right, and then for each button.
pub type Switches = u16;

pub const DIRECTIONS: usize = 4;
/// How many of a game's buttons have a key, and a place on a gamepad.
pub const BUTTONS: usize = 8;

pub fn controls(held: Switches) -> Controls {
    let [up, left, down, right] = [0, 1, 2, 3].map(|bit| held >> bit & 1 == 1);
    Controls { left, right, up, down, buttons: held >> DIRECTIONS }
}

#[derive(Default)]
pub struct Feed {
    played: Switches,
    waiting: VecDeque<Switches>,
}

impl Feed {
    pub fn latest(&self) -> Switches {
        self.waiting.back().copied().unwrap_or(self.played)
    }

    pub fn push(&mut self, held: Switches) {
        if held != self.latest() {
            self.waiting.push_back(held);
        }
    }

    /// Takes all the changes that one step can show. A release after a press waits, as does a second press.
    pub fn next(&mut self) -> Switches {
        let (mut pressed, mut released) = (0, 0);
        while let Some(&held) = self.waiting.front() {
            let (down, up) = (held & !self.played, self.played & !held);
            if (up != 0 && pressed != 0) || down & released != 0 {
                break;
            }
            (pressed, released, self.played) = (pressed | down, released | up, held);
            self.waiting.pop_front();
        }
        self.played
    }

    pub fn catch_up(&mut self) {
        self.played = self.latest();
        self.waiting.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(changes: &[Switches]) -> [Switches; 4] {
        let mut feed = Feed::default();
        changes.iter().for_each(|&held| feed.push(held));
        [(); 4].map(|()| feed.next())
    }

    #[test]
    fn keys_that_go_down_together_share_a_step_and_each_tap_has_its_own() {
        assert_eq!(steps(&[0b01, 0b11]), [0b11; 4]);
        assert_eq!(steps(&[1, 0, 1, 0]), [1, 0, 1, 0]);
        assert_eq!(steps(&[0b01, 0b11, 0b10]), [0b11, 0b10, 0b10, 0b10]);
    }
}
