//! An attack's frames and advantages: the row's own, then those that follow from them, and then placeholders.

use framedata::spec::{HitSpec, MoveSpec};
use framedata_core::schema::MAX_FRAMES;

use super::counting::Counting;
use super::judge::{Judge, Measure, framed};
use super::timing::{Side, Timing};
use crate::import::field::Field;
use crate::import::notation::advantage::{Outcome, outcome};
use crate::import::notation::frames::{Span, has_other_case};
use crate::import::notation::{Fit, Reading};
use crate::import::options::Options;
use crate::import::placeholders::{self, marked};
use crate::import::reason::{Reason, Remark};
use crate::import::row::Row;

pub struct Solver<'a, 's> {
    pub options: &'a Options,
    pub judge: &'a Judge,
    pub counting: Counting,
    pub row: &'a mut Row<'s>,
    pub timing: &'a Timing,
    pub is_blockable: bool,
    pub is_airborne: bool,
}

impl<'a> Solver<'a, '_> {
    pub fn solve(mut self) -> Result<MoveSpec, Reason> {
        let startup = self.timing.startup.unwrap_or(self.placeholder(Field::Startup));
        let hits = self.hits(startup)?;
        let bare = self.judge.measure(startup.value, &hits.value)?;
        let recovery = self.recovery(bare, startup.is_sure(), &hits);

        let mut spec = framed(startup.value, &hits.value, recovery.value);
        for (key, is_doubtful) in [
            ("startup", !startup.is_sure()),
            ("active", !hits.is_sure() && spec.active.is_some()),
            ("hits", !hits.is_sure() && spec.hits.is_some()),
            ("recovery", !recovery.is_sure()),
        ] {
            spec.placeholders.extend(is_doubtful.then(|| key.to_owned()));
        }
        if recovery.is_sure() && self.row.peek(Field::Recovery, |cell| Some(has_other_case(cell))) == Some(true) {
            spec.whiff_recovery = marked(&mut spec.placeholders, "whiff_recovery", recovery.doubtful_if(true));
        }
        let even = Reading { value: bare.even_stun + recovery.value, fit: recovery.fit.max(hits.fit) };
        for side in self.sides() {
            self.add_side(side, even, &mut spec);
            self.add_earlier_stuns(side, &hits.value, &mut spec);
        }
        if !self.is_blockable {
            self.row.keep(Field::OnBlock);
            self.row.keep(Field::Blockstun);
        }
        self.add_counters(&mut spec);
        Ok(spec)
    }

    fn placeholder(&self, field: Field) -> Reading<i32> {
        placeholders::number(field, self.options)
    }

    fn sides(&self) -> &'a [Side] {
        &self.timing.sides[usize::from(!self.is_blockable)..]
    }

    /// The row's, as the language counts it.
    fn total(&self) -> Option<Reading<i32>> {
        Some(self.timing.total?.map(|total| total - self.counting.total))
    }

    /// The last hit's, as the language counts it.
    fn stun(&self, side: &Side) -> Option<Reading<i32>> {
        let Reading { value, fit } = side.stuns.as_ref()?;
        let last = Reading { value: value.last()? - self.counting.stun, fit: *fit };
        (last.value > 0).then(|| last.doubtful_if(value.len() > 1 && value.len() != self.row.hit_count))
    }

    fn assumed_stun(&self, side: &Side) -> Option<Reading<i32>> {
        self.options.assumed(side.fields[1]).map(Reading::placeholder)
    }

    fn hits(&self, startup: Reading<i32>) -> Result<Reading<Vec<Span>>, Reason> {
        let one_hit = |active| vec![Span { gap: 0, active }];
        let active = match (&self.timing.hits, self.timing.recovery, self.total()) {
            (Some(hits), ..) => return Ok(hits.clone()),
            (None, Some(recovery), Some(total)) if self.row.cell(Field::Active).is_none() => {
                let shortest = self.judge.measure(startup.value, &one_hit(1))?.total + recovery.value;
                Some(follows(1 + total.value - shortest, [startup.fit, recovery.fit, total.fit]))
            }
            _ => None,
        };
        Ok(active.filter(|active| active.value > 0).unwrap_or(self.placeholder(Field::Active)).map(one_hit))
    }

    fn recovery(&mut self, bare: Measure, is_startup_sure: bool, hits: &Reading<Vec<Span>>) -> Reading<i32> {
        let from_stun = |stun_of: fn(&Self, &Side) -> Option<Reading<i32>>| {
            self.sides().iter().find_map(|side| match (side.outcome?, stun_of(self, side)?) {
                (Reading { value: Outcome::Advantage(frames), fit }, stun) => {
                    Some(follows(stun.value - frames - bare.even_stun, [fit, stun.fit, hits.fit]))
                }
                _ => None,
            })
        };
        let from_total =
            self.total().map(|it| follows(it.value - bare.total, [it.fit, hits.fit]).doubtful_if(!is_startup_sure));
        let sources = [
            self.timing.recovery,
            from_total,
            // How soon it lands, and so its advantage, depends on its height.
            from_stun(Self::stun).map(|it| it.doubtful_if(self.is_airborne)),
            from_stun(Self::assumed_stun).filter(|_| self.options.assumed(Field::Recovery).is_none()),
        ];
        let found = sources.into_iter().flatten().find(|it| (0..=MAX_FRAMES).contains(&it.value));
        let mut recovery = found.unwrap_or(self.placeholder(Field::Recovery));

        match self.total() {
            Some(total) if !(is_startup_sure && hits.is_sure() && recovery.is_sure() && total.is_sure()) => {
                self.row.keep(Field::Total);
            }
            Some(total) if total.value != bare.total + recovery.value => {
                self.contradict(Field::Total, bare.total + recovery.value + self.counting.total, Remark::OtherTotal);
                self.row.keep(Field::Recovery);
                recovery.fit = Fit::Doubtful;
            }
            _ => {}
        }

        // The sheet's advantages stand, and each needs a frame of stun.
        let outcomes = self.sides().iter().filter_map(|side| side.outcome);
        let worst = outcomes.filter(|it| it.is_sure() || !recovery.is_sure()).filter_map(|it| it.value.frames()).min();
        match worst.map(|worst| 1 - bare.even_stun - worst).filter(|&least| least > recovery.value) {
            Some(least) => {
                self.row.remarks.extend(self.timing.recovery.map(|_| Remark::LongerRecovery));
                self.row.keep(Field::Recovery);
                Reading::placeholder(least)
            }
            None => recovery,
        }
    }

    fn contradict(&mut self, field: Field, solved: i32, remark: Remark) {
        let cell = self.row.cell(field).or(self.row.cell(Field::Recovery)).unwrap_or_default();
        self.row.keep_as(field, format!("{cell}; the other cells make it {solved}"));
        self.row.remarks.insert(remark);
    }

    /// `even` is the stun that would leave no advantage.
    fn add_side(&mut self, side: &Side, even: Reading<i32>, spec: &mut MoveSpec) {
        let ([field, stun_field], stun) = (side.fields, self.stun(side));
        let has_no_advantage = self.is_airborne && field == Field::OnBlock && self.row.cell(field).is_none();
        let assumed_stun = self.assumed_stun(side).filter(|_| self.options.assumed(field).is_none());
        let advantage = match (side.outcome, stun.or(assumed_stun)) {
            (Some(Reading { value: Outcome::Knockdown(frames), fit }), _) => {
                let frames = frames.map_or(self.placeholder(Field::Knockdown), |value| Reading { value, fit });
                return self.knock_down(playable(frames, even), even, stun, spec);
            }
            (Some(Reading { value: Outcome::Advantage(value), fit }), _) => Reading { value, fit },
            (None, stun) if has_no_advantage && (stun.is_some() || self.row.is_unknown(stun_field)) => {
                return write_stun(stun_field, stun.unwrap_or(Reading::placeholder(1)), spec);
            }
            (None, Some(stun)) => follows(stun.value - even.value, [stun.fit, even.fit]),
            (None, None) => self.placeholder(field),
        };
        let advantage = playable(advantage, even);
        let written = marked(&mut spec.placeholders, field.key(), advantage);
        *if field == Field::OnBlock { &mut spec.on_block } else { &mut spec.on_hit } = written;

        // A stun is left to be solved, unless the sheet knows it better than the other values do.
        let (solved, follows_surely) = (even.value + advantage.value, even.is_sure() && advantage.is_sure());
        match stun {
            Some(stun) if stun.value == solved && follows_surely => {}
            Some(stun) if stun.value == solved => write_stun(stun_field, stun, spec),
            Some(_) if follows_surely => {
                self.contradict(stun_field, solved + self.counting.stun, Remark::OtherStun);
                write_stun(stun_field, Reading::placeholder(solved), spec);
            }
            None if follows_surely && self.row.is_unknown(stun_field) => {
                write_stun(stun_field, Reading::placeholder(solved), spec);
            }
            _ => self.row.keep(stun_field),
        }
    }

    fn knock_down(
        &mut self,
        frames: Reading<i32>,
        even: Reading<i32>,
        stun: Option<Reading<i32>>,
        spec: &mut MoveSpec,
    ) {
        spec.knockdown = marked(&mut spec.placeholders, "knockdown", frames);
        // Only in the lab's own export does a hitstun surely mean that the defender can be hit while falling.
        let is_launch = self.row.table.layout.is_export() && self.row.cell(Field::Hits) == Some("1");
        match stun {
            Some(stun) if is_launch && stun.value <= even.value + frames.value => {
                write_stun(Field::Hitstun, stun, spec)
            }
            Some(_) => self.row.keep(Field::Hitstun),
            None => {}
        }
    }

    /// Earlier hits take the sheet's stuns, if it lists them and the language allows them.
    fn add_earlier_stuns(&mut self, side: &Side, spans: &[Span], spec: &mut MoveSpec) {
        let field = side.fields[1];
        let Some(stuns) = side.stuns.as_ref().filter(|stuns| stuns.value.len() > 1) else { return };
        let earlier = || stuns.value[..stuns.value.len() - 1].iter().map(|stun| stun - self.counting.stun);
        let least = |pair: &[Span]| if field == Field::Hitstun { pair[0].active + pair[1].gap } else { 1 };
        if stuns.is_sure()
            && stuns.value.len() == spans.len()
            && earlier().zip(spans.windows(2)).all(|(stun, pair)| stun >= least(pair))
        {
            spec.hits.iter_mut().flatten().zip(earlier()).for_each(|(hit, stun)| *stun_of(hit, field) = Some(stun));
        } else {
            self.row.keep(field);
        }
    }

    /// Sheets give the advantage after a counter-hit, and the language the frames that it adds.
    fn add_counters(&mut self, spec: &mut MoveSpec) {
        for (field, extra) in
            [(Field::CounterHit, &mut spec.counter_hit), (Field::PunishCounter, &mut spec.punish_counter)]
        {
            let is_as_on_hit = self.row.cell(field) == self.row.cell(Field::OnHit);
            let counter = if is_as_on_hit { self.timing.sides[1].outcome } else { self.row.read(field, outcome) };
            let added = self.timing.sides[1].outcome.zip(counter).and_then(|(plain, counter)| {
                let value = counter.value.frames()? - plain.value.frames()?;
                let is_alike = plain.value.is_knockdown() == counter.value.is_knockdown();
                is_alike.then_some(Reading { value, fit: plain.fit.max(counter.fit) })
            });
            match added.filter(|added| self.row.cell(field).is_some() && (0..=MAX_FRAMES).contains(&added.value)) {
                Some(added) => *extra = marked(&mut spec.placeholders, field.key(), added),
                None if is_as_on_hit => {}
                None => self.row.keep(field),
            }
        }
    }
}

/// Nothing follows surely from a cell that has more to say.
fn follows<const N: usize>(value: i32, sources: [Fit; N]) -> Reading<i32> {
    Reading::whole(value).doubtful_if(sources != [Fit::Whole; N])
}

/// A placeholder must leave a frame of stun too. The recovery has made room for any other advantage.
fn playable(advantage: Reading<i32>, even: Reading<i32>) -> Reading<i32> {
    advantage.map(|frames| frames.max(1 - even.value))
}

fn stun_of(hit: &mut HitSpec, field: Field) -> &mut Option<i32> {
    if field == Field::Blockstun { &mut hit.blockstun } else { &mut hit.hitstun }
}

/// On the last hit alone.
fn write_stun(field: Field, stun: Reading<i32>, spec: &mut MoveSpec) {
    let (path, place) = match spec.hits.as_deref_mut() {
        Some([earlier @ .., last]) => (format!("hits.{}.{}", earlier.len(), field.key()), stun_of(last, field)),
        _ if field == Field::Blockstun => (field.key().to_owned(), &mut spec.blockstun),
        _ => (field.key().to_owned(), &mut spec.hitstun),
    };
    *place = marked(&mut spec.placeholders, &path, stun);
}
