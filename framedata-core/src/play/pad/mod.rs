//! From a stick and buttons to an [`Input`].

mod chord;
mod history;
mod motion;
mod notation;
mod reading;

use self::history::{Frames, History};
#[cfg(feature = "std")]
pub(crate) use self::notation::in_the_air;
pub use self::notation::{Command, CommandError};
use self::reading::Reading;
use super::{Direction, Facing, Input, Match};
use crate::Fighter;

/// The frames by which a press may come early, not counting hitstop.
const BUFFER: usize = 4;
/// The frames by which the buttons of a chord may be apart.
const SPREAD: u8 = 2;

/// What a player holds on one frame. Left and right are the screen's, and opposite directions cancel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Controls {
    /// Towards lower `x`.
    pub left: bool,
    /// Towards higher `x`.
    pub right: bool,
    /// Up, which jumps.
    pub up: bool,
    /// Down, which crouches.
    pub down: bool,
    /// A bit for each of [`Fighter::buttons`], from the lowest.
    pub buttons: u16,
}

impl Controls {
    /// Nothing at all.
    pub const NONE: Self = Self { left: false, right: false, up: false, down: false, buttons: 0 };

    /// Just the stick, as a player with this `facing` would hold it.
    #[must_use]
    pub const fn toward(direction: Direction, facing: Facing) -> Self {
        let rightward = if matches!(facing, Facing::Right) { direction.lean() } else { -direction.lean() };
        Self { left: rightward < 0, right: rightward > 0, up: direction.is_up(), down: direction.is_down(), buttons: 0 }
    }

    /// The same, holding the button at this index of [`Fighter::buttons`] too. There is none past the sixteenth.
    #[must_use]
    pub const fn pressing(self, button: usize) -> Self {
        if button < u16::BITS as usize { Self { buttons: self.buttons | 1 << button, ..self } } else { self }
    }
}

/// One player's recent [`Controls`], which it reads as the commands in the moves' `input`s.
///
/// It is plain `Copy` data, to be saved and rolled back with the [`Match`]. It holds no move, so it outlasts a reload.
///
/// ```
/// use framedata::play::{Controls, Match, Pad};
/// use roster::{ASH, BELL};
///
/// let (cast, mut pad) = ([BELL, ASH], Pad::default());
/// let game = Match::new(cast, BELL.point_blank());
/// let input = pad.read(&game, cast, 0, Controls { buttons: 1, ..Controls::NONE });
/// assert_eq!(input.press, Some(BELL.named("stand_light").id()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pad {
    stick: History,
    frozen: Frames,
    /// The frames since it last started a move.
    unspent: Frames,
    /// The latest first. There are several, so that a second press does not wipe out a motion that waits in hitstop.
    presses: [Press; 4],
    held: u16,
}

/// Buttons that went down together, `age` frames ago.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Press {
    buttons: u16,
    age: u8,
}

impl Pad {
    /// A pad that nobody has touched.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// The input of `side` for the next step of `game`. Call it once before every step, those of hitstop included.
    ///
    /// It presses a move only on the frame that the match will start it.
    ///
    /// # Panics
    ///
    /// If `side` is not 0 or 1.
    pub fn read<R>(&mut self, game: &Match, cast: [Fighter<'_, R>; 2], side: usize, controls: Controls) -> Input {
        self.record(controls, game.hitstop() > 0 || game.player(side).is_frozen());
        let input = Reading::new(self, game, cast.map(Fighter::untyped), side).input();
        if input.press.is_some() {
            (self.unspent, self.presses) = Default::default();
        }
        input
    }

    fn record(&mut self, controls: Controls, is_frozen: bool) {
        self.stick.push(controls);
        self.frozen.push(is_frozen);
        self.unspent.push(true);
        for press in &mut self.presses {
            press.age = press.age.saturating_add(1);
        }
        let buttons = controls.buttons & !self.held;
        self.held = controls.buttons;
        match &mut self.presses {
            _ if buttons == 0 => {}
            [latest, ..] if latest.buttons != 0 && latest.age <= SPREAD => latest.buttons |= buttons,
            presses => {
                presses.rotate_right(1);
                presses[0] = Press { buttons, age: 0 };
            }
        }
    }

    /// The frames on which a command may have ended and still count.
    fn buffer(&self) -> Frames {
        let oldest = (!self.frozen).ages().nth(BUFFER);
        oldest.map_or(self.unspent, |age| self.unspent & Frames::since(age))
    }
}
