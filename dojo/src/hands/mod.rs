//! What the players hold, from the keyboard and from gamepads.

mod feed;
mod gamepads;
pub(crate) mod keyboard;

use framedata::play::Controls;

use self::feed::{Feed, Switches};
pub use self::gamepads::Gamepads;

/// Two sets of keys and two gamepads. Against a dummy, all four play for the first player.
#[derive(Default)]
pub struct Hands {
    keys: [Feed; 2],
    gamepads: [Feed; 2],
}

impl Hands {
    /// What each side holds for the next step.
    pub(crate) fn next(&mut self, has_two_players: bool) -> [Controls; 2] {
        let [first, second] = [0, 1].map(|side| self.keys[side].next() | self.gamepads[side].next());
        if has_two_players { [first, second] } else { [first | second, 0] }.map(feed::controls)
    }

    /// Forgets what has been held and let go since the last step.
    pub(crate) fn catch_up(&mut self) {
        self.keys.iter_mut().chain(&mut self.gamepads).for_each(Feed::catch_up);
    }

    /// What is held right now on one side's keys or gamepad.
    pub(crate) fn held(&self, side: usize) -> Switches {
        self.keys[side].latest() | self.gamepads[side].latest()
    }
}
