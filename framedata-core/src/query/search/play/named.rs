//! The line that does just what a route names.

use super::{Between, Bout, Line, best_of};
use crate::{Act, Stance};

impl<'a, R> Bout<'_, 'a, R> {
    /// The best line that does just what `acts` name, or the index of the first that fails.
    pub fn named(&self, acts: &[Act<'a, R>]) -> Result<Line, usize> {
        let moves_about = |act: &Act<'a, R>| act.as_move().is_none_or(|it| it.is_in(Stance::Airborne));
        match self.named_once(acts) {
            Err(_) if acts.iter().any(moves_about) => Bout { is_thorough: true, ..*self }.named_once(acts),
            line => line,
        }
    }

    fn named_once(&self, acts: &[Act<'a, R>]) -> Result<Line, usize> {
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
                [] => self.open(attack),
                [Act::Jump] if attack.is_in(Stance::Airborne) && self.bound.body.jump.is_some() => self.open(attack),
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
