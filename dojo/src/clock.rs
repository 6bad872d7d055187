//! Sixty steps a second, whatever the display does.

use std::time::Duration;

const STEPS_A_SECOND: f64 = 60.0;
const SLOW_MOTION: f64 = 0.25;
/// After a longer stall, as when the window is dragged, the match goes on from where it was.
const LONGEST_CATCH_UP: f64 = 0.25;

pub struct Clock {
    pub is_paused: bool,
    pub is_slow: bool,
    last: Option<f64>,
    /// The part of a step that has gone by.
    owed: f64,
}

impl Default for Clock {
    /// It starts half way, so that the jitter of a 60 Hz display does not give its frames no step and then two.
    fn default() -> Self {
        Self { is_paused: false, is_slow: false, last: None, owed: 0.5 }
    }
}

impl Clock {
    /// `now` is in seconds.
    pub fn steps_due(&mut self, now: f64) -> usize {
        let elapsed = (now - self.last.replace(now).unwrap_or(now)).clamp(0.0, LONGEST_CATCH_UP);
        if !self.is_paused {
            self.owed += elapsed * STEPS_A_SECOND * if self.is_slow { SLOW_MOTION } else { 1.0 };
        }
        let due = self.owed.floor();
        self.owed -= due;
        due as usize
    }

    /// While no step is near, the files and the gamepads are still looked at as often.
    pub fn until_next_step(&self) -> Duration {
        let steps = if self.is_paused || self.is_slow { 1.0 } else { 1.0 - self.owed };
        Duration::from_secs_f64(steps / STEPS_A_SECOND)
    }
}
