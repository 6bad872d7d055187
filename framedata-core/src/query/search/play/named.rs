//! The line that does just what a route names.

use super::{Between, Bout, Line, best_of};
use crate::play::{Direction, Input};
use crate::{Act, Move, Stance};

impl<'a, R> Bout<'_, 'a, R> {
    /// The best line that does just what `acts` name, or the index of the first that fails.
    pub fn named(&self, acts: &[Act<'a, R>]) -> Result<Line, usize> {
        let opens_in_the_air = acts.iter().find_map(|act| act.as_move()).is_some_and(|it| it.is_in(Stance::Airborne));
        // Most jump-ins work low, from a jump on the spot, and the compiler should not try the hundreds of other ways.
        if self.needs_every_hit
            && opens_in_the_air
            && let Ok(line) = self.named_after(acts, Self::open_low)
        {
            return Ok(line);
        }
        let moves_about = |act: &Act<'a, R>| act.as_move().is_none_or(|it| it.is_in(Stance::Airborne));
        self.named_after(acts, Self::open).or_else(|step| match acts.iter().any(moves_about) {
            true => Bout { is_thorough: true, ..*self }.named_after(acts, Bout::open),
            false => Err(step),
        })
    }

    /// The lines in which `first` lands on the last frames of a jump straight up.
    fn open_low(&self, first: Move<'a, R>) -> Vec<Line> {
        let jumped = self.given(&self.start(self.situation.distance.unwrap_or_default()), Input::hold(Direction::Up));
        let waits = jumped.map(|line| self.waits(&line)).unwrap_or_default();
        let mut landed = Vec::new();
        for line in
            waits.iter().rev().filter(|line| line.attacker().is_airborne()).skip(first.startup() as usize - 1).take(2)
        {
            self.strike(line, first, &mut landed);
        }
        landed
    }

    fn named_after(&self, acts: &[Act<'a, R>], open: fn(&Self, Move<'a, R>) -> Vec<Line>) -> Result<Line, usize> {
        let (mut lines, mut done, mut all_hits) = (Vec::new(), 0, 0);
        if let Some(foreign) = acts.iter().position(|act| act.as_move().is_some_and(|it| !self.bound.fighter.owns(it)))
        {
            return Err(foreign);
        }
        // A projectile that does not land by itself may still do so once a later attack holds the defender.
        let mut unlanded = None;
        for (index, attack) in acts.iter().enumerate().filter_map(|(index, act)| Some((index, act.as_attack()?))) {
            lines = match &acts[done..index] {
                between if done > 0 => self.extend(&lines, Between::Named(between), attack),
                between if self.opened.is_some() => {
                    self.extend(&[self.start(Default::default())], Between::Named(between), attack)
                }
                [] => open(self, attack),
                [Act::Jump] if attack.is_in(Stance::Airborne) && self.bound.body.jump.is_some() => open(self, attack),
                _ => return Err(0),
            };
            if lines.is_empty() {
                return Err(unlanded.unwrap_or(index));
            }
            unlanded = if best_of(&lines).is_some() { None } else { unlanded.or(Some(index)) };
            (done, all_hits) = (index + 1, all_hits + attack.hit_count());
        }
        lines.retain(|line| !self.needs_every_hit || line.end.is_some_and(|(_, hits, _)| hits == all_hits));
        let best = best_of(&lines).filter(|_| done == acts.len());
        best.map(|(_, line)| line.clone()).ok_or(unlanded.unwrap_or(acts.len().saturating_sub(1)))
    }
}
