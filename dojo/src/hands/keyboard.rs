//! Two players' keys.

use egui::{Event, Key};

use super::Hands;
use super::feed::BUTTONS;
pub use super::feed::DIRECTIONS;

/// For each side, in the order of [`Switches`](super::Switches).
pub const KEYS: [[Key; DIRECTIONS + BUTTONS]; 2] = {
    use Key::{A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, B, D, F, G, H, I, J, K, L, M, N, O, R, S, T, U, V, W, Y};
    [[W, A, S, D, F, G, H, R, T, Y, V, B], [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, J, K, L, U, I, O, N, M]]
};

impl Hands {
    pub(crate) fn read_keyboard(&mut self, events: &[Event]) {
        for event in events {
            for (feed, keys) in self.keys.iter_mut().zip(KEYS) {
                match *event {
                    Event::Key { key, pressed, .. } => {
                        let bit = keys.iter().position(|&it| it == key).map_or(0, |index| 1 << index);
                        feed.push(if pressed { feed.latest() | bit } else { feed.latest() & !bit });
                    }
                    // The keys will be let go in the editor, where the dojo does not hear of it.
                    Event::WindowFocused(false) => feed.push(0),
                    _ => {}
                }
            }
        }
    }
}
