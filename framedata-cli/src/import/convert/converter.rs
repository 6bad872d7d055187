//! Puts one row's move together.

use framedata::Stance;
use framedata::spec::MoveSpec;

use super::counting::Counting;
use super::exported::Names;
use super::fighter::{Entry, Fighter};
use super::judge::Judge;
use super::kind::{self, Nature};
use super::level::Levels;
use super::solve::Solver;
use super::strike;
use super::timing::Timing;
use crate::import::cast::Member;
use crate::import::field::Field;
use crate::import::keys::{Keys, key};
use crate::import::layout::Table;
use crate::import::notation::amounts::per_hit;
use crate::import::notation::spelling::Spelling;
use crate::import::notation::{Reading, date, levels};
use crate::import::options::Options;
use crate::import::placeholders::{self, marked};
use crate::import::reason::{Reason, Remark};
use crate::import::row::Row;

/// The language's limit.
const MAX_MOVES: usize = 1_024;

pub struct Converter<'o> {
    options: &'o Options,
    judge: Judge,
    pub counting: Counting,
    pub levels: Levels,
    names: Names,
}

impl<'o> Converter<'o> {
    pub fn new(tables: &[Table<'_>], options: &'o Options) -> Self {
        let judge = Judge::new(options);
        Self { options, counting: Counting::of(tables, &judge), judge, levels: Levels::new(), names: Names::new() }
    }

    /// Without what needs its other moves.
    pub fn fighter<'s>(&mut self, Member { name, rows, titles }: Member<'s>) -> Fighter<'s> {
        let (mut keys, mut moves) = (Keys::default(), 0);
        let entries = rows.into_iter().map(|mut row| {
            let key = keys.distinct(key_of(&row));
            let verdict = if moves < MAX_MOVES { self.convert(&mut row, &key) } else { Err(Reason::Full(MAX_MOVES)) };
            moves += usize::from(verdict.is_ok());
            Entry { row, key, verdict: verdict.map(Box::new) }
        });
        Fighter { name, entries: entries.collect(), titles }
    }

    fn convert(&mut self, row: &mut Row<'_>, key: &str) -> Result<MoveSpec, Reason> {
        if row.overflows() {
            return Err(Reason::Overflow);
        }
        let (mut timing, spelling) = (Timing::read(row), Spelling::of(row.text(Field::Input), row.text(Field::Name)));
        let (nature, stance) = (kind::nature(row, &timing, &spelling), kind::stance(row, &spelling));
        let (mut spec, is_blockable) = match nature {
            Nature::Harmless => (self.harmless(row, &timing), true),
            _ if row.cell(Field::Startup).is_none() && self.options.assumed(Field::Startup).is_none() => {
                return Err(Reason::NoStartup);
            }
            Nature::Attack => self.attack(row, &timing, &spelling, stance)?,
            Nature::Unclear => {
                timing.startup = timing.startup.map(|startup| startup.doubtful_if(true));
                row.keep(Field::Startup);
                row.remarks.insert(Remark::MayNotHit);
                self.attack(row, &timing, &spelling, stance)?
            }
        };
        (spec.stance, spec.input) = (stance, row.text(Field::Input).map(Into::into));
        spec.name = row.name().filter(|&name| name != key).map(Into::into);
        if [Field::Name, Field::Input]
            .iter()
            .any(|&it| row.peek(it, |cell| Some(date::is_whole_date(cell))) == Some(true))
        {
            row.remarks.insert(Remark::Date);
        }
        if row.table.layout.is_export() {
            self.names.add_exported(row, is_blockable, &mut spec);
        }
        if spec.duration.is_none() {
            strike::add_range(row, &mut spec);
        }
        self.add_stun(row, &mut spec);
        self.judge.check(key, &spec, is_blockable)?;
        Ok(spec)
    }

    fn harmless(&self, row: &mut Row<'_>, timing: &Timing) -> MoveSpec {
        let length = timing.total.or(timing.recovery.filter(|_| row.cell(Field::Startup).is_none()));
        let length = length.filter(|length| length.value > 0);
        if timing.recovery != length {
            row.keep(Field::Recovery);
        }
        for field in [Field::Startup, Field::Active, Field::Level] {
            row.keep(field);
        }
        row.remarks.insert(Remark::NoAttack);
        let mut spec = MoveSpec { class: Some(kind::harmless_class(row)), ..MoveSpec::default() };
        let length = length.unwrap_or(placeholders::number(Field::Total, self.options));
        spec.duration = marked(&mut spec.placeholders, "duration", length);
        spec
    }

    /// Also returns whether it can be blocked.
    fn attack(
        &mut self,
        row: &mut Row<'_>,
        timing: &Timing,
        spelling: &Spelling,
        stance: Option<Stance>,
    ) -> Result<(MoveSpec, bool), Reason> {
        let (levels, is_blockable) = self.levels.read(row, timing);
        let is_throw = levels.as_ref().is_some_and(|it| it.value[0] == levels::THROW);
        let (options, judge, counting) = (self.options, &self.judge, self.counting);
        let is_airborne = stance == Some(Stance::Airborne);
        let mut spec = Solver { options, judge, counting, row, timing, is_blockable, is_airborne }.solve()?;
        spec.class = marked(&mut spec.placeholders, "class", kind::attack_class(row, spelling, is_throw));
        strike::add_levels(row, levels, &mut spec);
        strike::add_damage(row, &mut spec);
        strike::add_chip(row, is_blockable, &mut spec);
        strike::add_hitstop(row, &mut spec);
        Ok((spec, is_blockable))
    }

    /// The game's own number of that name.
    fn add_stun(&mut self, row: &mut Row<'_>, spec: &mut MoveSpec) {
        let hits = row.hit_count;
        let Some(stun) = row.read(Field::Stun, |cell| per_hit(cell, hits)) else { return };
        let is_listed = stun.value.len() > 1;
        let sum: Reading<i32> = stun.map(|stun| stun.iter().sum());
        if !self.names.add_number(Field::Stun.key(), sum, spec) || is_listed {
            row.keep(Field::Stun);
        }
    }
}

fn key_of(row: &Row<'_>) -> String {
    let input = row.text(Field::Input);
    // Spelt in ASCII, a name in Japanese or Chinese says less than its input does.
    let is_telling = |name: &&str| name.chars().all(|letter| letter < '⺀') || !input.is_some_and(str::is_ascii);
    let name = row.exported("key").or(row.text(Field::Name).filter(is_telling)).or(input);
    name.map_or_else(|| format!("row_{}", row.line.number), |name| key(name, "m"))
}
