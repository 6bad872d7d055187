//! Gamepads, through gilrs.

use gilrs::{Axis, Button, Gilrs};

use super::Hands;
use super::feed::{BUTTONS, DIRECTIONS, Switches};

/// In the order of [`Switches`].
const LAYOUT: [Button; DIRECTIONS + BUTTONS] = [
    Button::DPadUp,
    Button::DPadLeft,
    Button::DPadDown,
    Button::DPadRight,
    Button::West,
    Button::North,
    Button::RightTrigger,
    Button::South,
    Button::East,
    Button::RightTrigger2,
    Button::LeftTrigger,
    Button::LeftTrigger2,
];

/// How far a stick must lean. At full tilt, this gives each of the eight directions about the same angle.
const LEAN: f32 = 0.38;

/// The first two gamepads that are connected, one for each side.
pub struct Gamepads(Gilrs);

impl Gamepads {
    /// Starts to listen for gamepads, which may be plugged in later.
    ///
    /// # Errors
    ///
    /// Why the system does not allow it.
    pub fn new() -> Result<Self, String> {
        Gilrs::new().map(Self).map_err(|error| error.to_string())
    }

    /// Tells `hands` of each change since the last call.
    pub fn poll(&mut self, hands: &mut Hands) {
        while self.0.next_event().is_some() {
            let mut connected =
                self.0.gamepads().map(|(_, it)| held(|button| it.is_pressed(button), |axis| it.value(axis)));
            for feed in &mut hands.gamepads {
                feed.push(connected.next().unwrap_or(0));
            }
        }
    }
}

fn held(is_pressed: impl Fn(Button) -> bool, axis: impl Fn(Axis) -> f32) -> Switches {
    let (right, up) = (axis(Axis::LeftStickX), axis(Axis::LeftStickY));
    let leans = [up, -right, -up, right];
    let is_held = |&index: &usize| is_pressed(LAYOUT[index]) || leans.get(index).is_some_and(|&lean| lean > LEAN);
    (0..LAYOUT.len()).filter(is_held).map(|index| 1 << index).sum()
}

#[cfg(test)]
mod tests {
    use framedata::play::Controls;

    use super::super::feed::controls;
    use super::*;

    #[test]
    fn the_stick_and_the_d_pad_both_steer() {
        let stick = |x, y| controls(held(|_| false, |axis| if axis == Axis::LeftStickX { x } else { y }));
        assert_eq!(stick(0.2, -0.3), Controls::NONE);
        assert_eq!(stick(0.7, -0.7), Controls { right: true, down: true, ..Controls::NONE });
        assert_eq!(stick(-0.95, 0.3), Controls { left: true, ..Controls::NONE });

        let pressed = controls(held(|button| [Button::DPadUp, Button::North].contains(&button), |_| 0.0));
        assert_eq!(pressed, Controls { up: true, ..Controls::NONE }.pressing(1));
    }
}
