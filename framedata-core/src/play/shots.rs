//! A player's projectiles.

use super::{Event, Events, Facing, Player, Point};
use crate::contact::MOST_PROJECTILES;
use crate::{Fighter, Hit, Hitbox, Move, MoveId};

/// A projectile in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Shot {
    pub id: MoveId,
    /// Where its owner stood at the launch.
    pub origin: Point,
    pub facing: Facing,
    /// The frames that it has flown.
    pub age: u16,
    pub minds_height: bool,
    /// Whether its owner has started nothing since, so that its touch is that of the move in progress.
    pub is_current: bool,
}

impl Shot {
    /// Its move, its hit, and the stretch of the world that it has swept since it had flown for `since` frames.
    #[inline]
    pub fn sweep<'a, R>(self, fighter: Fighter<'a, R>, since: u16) -> Option<(Move<'a, R>, Hit<'a, R>, Hitbox)> {
        let attack = fighter.get_by_id(self.id)?;
        let (hit, projectile) = (attack.hit(0)?, attack.projectile()?);
        Some((
            attack,
            hit,
            self.facing.place(projectile.swept(hit.hitbox(), since.into(), self.age.into()), self.origin),
        ))
    }
}

/// Oldest first, with the empty places last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Shots([Option<Shot>; MOST_PROJECTILES]);

impl Shots {
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    #[inline]
    pub const fn is_full(&self) -> bool {
        self.0[MOST_PROJECTILES - 1].is_some()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Shot> + Clone {
        self.0.iter().map_while(|shot| *shot)
    }

    /// Changes each in turn, and drops those for which `change` gives nothing.
    #[inline]
    pub fn update(&mut self, mut change: impl FnMut(usize, Shot) -> Option<Shot>) {
        let mut kept = 0;
        for index in 0..MOST_PROJECTILES {
            let Some(shot) = self.0[index].take() else { break };
            self.0[kept] = change(index, shot);
            kept += usize::from(self.0[kept].is_some());
        }
    }

    /// Says that their owner has gone on to another move.
    #[inline]
    pub fn disown(&mut self) {
        self.update(|_, shot| Some(Shot { is_current: false, ..shot }));
    }
}

impl Player {
    /// Its projectiles fly on, and its move may launch one more.
    #[inline]
    pub(super) fn launch<R>(&mut self, side: usize, fighter: Fighter<'_, R>, events: &mut Events) {
        self.shots.update(|_, shot| Some(Shot { age: shot.age.saturating_add(1), ..shot }));
        if let Some((attack, action)) = self.action(fighter)
            && action.frame == attack.startup()
            && attack.projectile().is_some()
            && let Some(place) = self.shots.0.iter_mut().find(|place| place.is_none())
        {
            let (id, origin, facing, minds_height) = (action.id, self.position, self.facing, action.minds_height);
            *place = Some(Shot { id, origin, facing, age: 0, minds_height, is_current: true });
            events.push(Event::Launched { side, id });
        }
    }
}
