//! The frame meter, which the lab, the page and hover each draw.

use core::iter;

use super::Move;
use crate::Phase;

impl<R> Move<'_, R> {
    /// Each run of frames in one phase, with its length. `touched` is as for [`phase_at`](Self::phase_at).
    #[doc(hidden)]
    pub fn frame_meter(self, touched: bool) -> impl Iterator<Item = (Phase, usize)> {
        let mut phases = (1..).map_while(move |frame| self.phase_at(frame, touched)).peekable();
        iter::from_fn(move || {
            let phase = phases.next()?;
            Some((phase, 1 + iter::from_fn(|| phases.next_if_eq(&phase)).count()))
        })
    }
}

#[doc(hidden)]
impl Phase {
    /// What stands for one of its frames in text.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Startup => "-",
            Self::Active => "#",
            Self::Gap => ".",
            Self::Recovery => "=",
            Self::Utility => "~",
        }
    }

    /// Its name in one word.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Startup => "startup",
            Self::Active => "active",
            Self::Gap => "gap",
            Self::Recovery => "recovery",
            Self::Utility => "utility",
        }
    }
}
