//! A fighter's size, health and ways of getting about.

use super::Fighter;
use super::layout::{BodyRecord, BodyView, HeaderRecord, ending_at};
use crate::Length;

/// A `body` block, merged over the rules'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Body {
    /// Half the width of its hurtbox.
    pub hurt_half: Length,
    /// Half the width of its push box.
    pub push_width: Length,
    /// How tall it stands; `None` if it is as tall as any box.
    pub height: Option<Length>,
    /// How tall it is while it crouches, which is never more than its `height`.
    pub crouch_height: Option<Length>,
    /// The damage that knocks it out; `None` if nothing does.
    pub health: Option<i32>,
    /// How far it walks forward each frame.
    pub walk: Length,
    /// How far it walks back each frame.
    pub back_walk: Length,
    /// How it jumps, if it can.
    pub jump: Option<Jump>,
}

/// A [`Body`]'s jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Jump {
    /// The frames on the ground before it takes off.
    pub startup: i32,
    /// The frames from taking off to landing, which is on the last of them.
    pub frames: i32,
    /// How high the feet rise.
    pub height: Length,
    /// How far a jump forward or back carries.
    pub distance: Length,
}

impl<R> Fighter<'_, R> {
    /// Its own body.
    #[inline]
    #[must_use]
    pub const fn body(self) -> Body {
        self.nth_body(0)
    }

    /// The rules' body, which the compiler holds it to, and which a query assumes unless it is given a defender.
    #[inline]
    #[must_use]
    pub const fn rules_body(self) -> Body {
        self.nth_body(1)
    }

    /// Half the width of its hurtbox.
    #[inline]
    #[must_use]
    pub const fn hurt_half(self) -> Length {
        self.body().hurt_half
    }

    /// Half the width of its push box.
    #[inline]
    #[must_use]
    pub const fn push_width(self) -> Length {
        self.body().push_width
    }

    #[inline]
    const fn nth_body(self, index: usize) -> Body {
        let end = HeaderRecord::SIZE + (index + 1) * BodyRecord::SIZE;
        let record = BodyView(ending_at(self.bytes, end).expect("two bodies follow the header"));
        Body {
            hurt_half: record.hurt_half(),
            push_width: record.push_width(),
            height: record.height(),
            crouch_height: record.crouch_height(),
            health: record.health(),
            walk: record.walk(),
            back_walk: record.back_walk(),
            jump: match record.jump_frames() {
                Some(frames) => Some(Jump {
                    startup: record.jump_startup(),
                    frames,
                    height: record.jump_height(),
                    distance: record.jump_distance(),
                }),
                None => None,
            },
        }
    }
}
