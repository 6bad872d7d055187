//! An attack's frames and advantages: the row's own, then those that follow from them, and then those assumed.

use super::judge::{Measure, framed};
use super::timing::Timing;
use super::{Converter, Reason, Remark, Row};
use crate::import::layout::Field;
use crate::import::notation::advantage::{Outcome, outcome};
use crate::import::notation::frames::Span;
use framedata::spec::MoveSpec;

pub struct Solver<'a, 's> {
    pub converter: &'a Converter<'s>,
    pub row: &'a mut Row<'s>,
    pub timing: &'a Timing,
    pub key: &'a str,
    pub is_blockable: bool,
    pub is_airborne: bool,
}

impl Solver<'_, '_> {
    pub fn solve(mut self) -> Result<MoveSpec, Reason> {
        let options = self.converter.options;
        let lacking = lacking(self.is_blockable, |field| self.has(field) || options.assumed(field).is_some());
        if !lacking.is_empty() {
            return Err(Reason::Lacks(lacking));
        }
        let startup = self.timing.startup.or_else(|| self.assumed(Field::Startup)).ok_or(lacks(Field::Startup))?;
        let hits = self.hits(startup)?;
        let on_block = self.advantage(Field::OnBlock, self.timing.on_block.filter(|_| self.is_blockable));
        let on_hit = match self.advantage(Field::OnHit, self.timing.on_hit) {
            Some(Outcome::Knockdown(None)) => Some(Outcome::Knockdown(self.assumed(Field::Knockdown))),
            on_hit => on_hit,
        };
        let recovery = self.recovery(self.measure(startup, &hits, 0)?, on_block, on_hit)?;

        let mut spec = framed(startup, &hits, recovery);
        match (on_block, self.is_blockable) {
            (_, false) => self.row.keep(Field::Blockstun),
            (Some(on_block), _) => spec.on_block = on_block.frames(),
            // How soon it lands, and so its advantage, depends on its height.
            (None, _) if self.is_airborne => spec.blockstun = self.needed_stun(Field::Blockstun),
            (None, _) => {
                let even = self.measure(startup, &hits, recovery)?.even_stun;
                spec.on_block = self.needed_stun(Field::Blockstun).map(|blockstun| blockstun - even);
            }
        }
        match on_hit {
            None => spec.hitstun = Some(self.needed_stun(Field::Hitstun).ok_or(lacks(Field::OnHit))?),
            Some(Outcome::Advantage(frames)) => spec.on_hit = Some(frames),
            Some(Outcome::Knockdown(frames)) => {
                spec.knockdown = frames;
                self.row.remarks.extend(frames.is_none().then_some(Remark::NoKnockdown));
                self.knock_down(&mut spec);
            }
        }
        self.add_counters(on_hit, &mut spec);
        Ok(spec)
    }

    /// Whether the row itself gives it.
    fn has(&self, field: Field) -> bool {
        let timing = self.timing;
        match field {
            Field::Startup => timing.startup.is_some(),
            Field::Active => timing.hits.is_some(),
            Field::Recovery => timing.recovery.is_some(),
            Field::Total => timing.total.is_some(),
            Field::OnBlock => timing.on_block.is_some(),
            Field::OnHit => timing.on_hit.is_some(),
            _ => self.stun(field).is_some(),
        }
    }

    fn assumed(&mut self, field: Field) -> Option<i32> {
        Some(self.row.assume(field, self.converter.options.assumed(field)?))
    }

    fn measure(&self, startup: i32, hits: &[Span], recovery: i32) -> Result<Measure, Reason> {
        self.converter.judge.measure(self.key, startup, hits, recovery)
    }

    /// The last hit's, as the language counts it. Nothing follows from it where a cell has more to say.
    fn stun(&self, field: Field) -> Option<i32> {
        let advantage = if field == Field::Blockstun { Field::OnBlock } else { Field::OnHit };
        if [field, advantage, Field::Active, Field::Projectile].into_iter().any(|it| self.row.is_kept(it)) {
            return None;
        }
        let stuns = if field == Field::Blockstun { &self.timing.blockstun } else { &self.timing.hitstun };
        Some(stuns.as_ref()?.last()? - self.converter.counting.stun).filter(|&stun| stun > 0)
    }

    /// For want of an advantage.
    fn needed_stun(&mut self, field: Field) -> Option<i32> {
        let stun = self.stun(field);
        self.row.remarks.extend(stun.map(|_| Remark::SolvedFromStun));
        stun.or_else(|| self.assumed(field))
    }

    /// One is assumed only if no stun of the row's own gives it.
    fn advantage(&mut self, field: Field, written: Option<Outcome>) -> Option<Outcome> {
        let (stun, applies) =
            if field == Field::OnBlock { (Field::Blockstun, self.is_blockable) } else { (Field::Hitstun, true) };
        let has_recovery = self.has(Field::Recovery) || self.has(Field::Total);
        if written.is_some() || !applies || self.has(stun) && has_recovery {
            return written;
        }
        self.assumed(field).map(Outcome::Advantage)
    }

    fn hits(&mut self, startup: i32) -> Result<Vec<Span>, Reason> {
        let one_hit = |active| vec![Span { gap: 0, active }];
        match *self.timing {
            Timing { hits: Some(ref hits), .. } => Ok(hits.clone()),
            Timing { recovery: Some(recovery), total: Some(total), .. } => {
                self.row.remarks.insert(Remark::SolvedFromTotal);
                let shortest = self.measure(startup, &one_hit(1), recovery)?.total;
                Ok(one_hit(1 + total - self.converter.counting.total - shortest))
            }
            _ => self.assumed(Field::Active).map(one_hit).ok_or(lacks(Field::Active)),
        }
    }

    /// `bare` is the move's measure without a recovery, and each frame of that adds one to both figures.
    fn recovery(&mut self, bare: Measure, on_block: Option<Outcome>, on_hit: Option<Outcome>) -> Result<i32, Reason> {
        if let Some(recovery) = self.timing.recovery {
            return Ok(recovery);
        } else if let Some(total) = self.timing.total {
            self.row.remarks.insert(Remark::SolvedFromTotal);
            return Ok(total - self.converter.counting.total - bare.total);
        }
        let sides = [(Field::Blockstun, on_block), (Field::Hitstun, on_hit)];
        let from_stun = |stun_of: &dyn Fn(Field) -> Option<i32>| {
            sides.into_iter().find_map(|(field, outcome)| match outcome? {
                Outcome::Advantage(frames) => Some(stun_of(field)? - frames - bare.even_stun),
                Outcome::Knockdown(_) => None,
            })
        };
        if let Some(recovery) = from_stun(&|field| self.stun(field)).filter(|_| !self.is_airborne) {
            self.row.remarks.insert(Remark::SolvedFromStun);
            return Ok(recovery);
        }

        let options = self.converter.options;
        let assumed = options.assumed(Field::Recovery).or_else(|| from_stun(&|field| options.assumed(field)));
        let assumed = assumed.ok_or(lacks(Field::Recovery))?;
        // The sheet's advantages stand, and each needs a frame of stun.
        let worst = [on_block, on_hit].into_iter().flatten().map(|outcome| outcome.frames().unwrap_or(0)).min();
        let least = (1 - bare.even_stun - worst.unwrap_or(0)).max(0);
        if assumed >= least {
            return Ok(self.row.assume(Field::Recovery, assumed));
        }
        self.row.note_assumed(Field::Recovery, least);
        self.row.remarks.extend([Remark::Assumed, Remark::LongerRecovery]);
        Ok(least)
    }

    fn knock_down(&mut self, spec: &mut MoveSpec) {
        if spec.knockdown.is_none() {
            self.row.keep(Field::OnHit);
            self.row.keep(Field::Knockdown);
        }
        // Only here does a hitstun surely mean that the defender can be hit while falling.
        if self.row.table.layout.is_export && spec.knockdown.is_some() && !self.row.is_kept(Field::Hits) {
            spec.hitstun = self.stun(Field::Hitstun);
        } else {
            self.row.keep(Field::Hitstun);
        }
    }

    /// Sheets give the advantage after a counter-hit, and the language the frames that it adds.
    fn add_counters(&mut self, on_hit: Option<Outcome>, spec: &mut MoveSpec) {
        for (field, extra) in
            [(Field::CounterHit, &mut spec.counter_hit), (Field::PunishCounter, &mut spec.punish_counter)]
        {
            let is_as_on_hit = self.row.cell(field) == self.row.cell(Field::OnHit);
            match (self.timing.on_hit.and(on_hit), if is_as_on_hit { None } else { self.row.read(field, outcome) }) {
                (_, None) => {}
                (Some(Outcome::Advantage(plain)), Some(Outcome::Advantage(counter)))
                | (Some(Outcome::Knockdown(Some(plain))), Some(Outcome::Knockdown(Some(counter))))
                    if counter >= plain =>
                {
                    *extra = (counter > plain).then_some(counter - plain);
                }
                _ => self.row.keep(field),
            }
        }
    }
}

fn lacks(field: Field) -> Reason {
    Reason::Lacks(vec![field])
}

/// The fields that an attack needs and that do not follow from those it `has`. It serves a row and a whole table alike.
pub fn lacking(is_blockable: bool, has: impl Fn(Field) -> bool) -> Vec<Field> {
    use Field::{Active, Blockstun, Hitstun, OnBlock, OnHit, Recovery, Startup, Total};

    let has_both = |one, other| has(one) && has(other);
    let follows = [
        (Startup, false),
        (Active, has_both(Recovery, Total)),
        (Recovery, has(Total) || is_blockable && has_both(Blockstun, OnBlock) || has_both(Hitstun, OnHit)),
        (OnBlock, !is_blockable || has(Blockstun)),
        (OnHit, has(Hitstun)),
    ];
    follows.into_iter().filter(|&(field, follows)| !follows && !has(field)).map(|(field, _)| field).collect()
}
