//! From a row to a move, or to the reason why it is none.

mod counting;
mod exported;
mod judge;
mod kind;
mod level;
mod reason;
mod row;
mod solve;
mod strike;
mod timing;

pub use self::counting::Counting;
use self::judge::Judge;
use self::kind::Spelling;
pub use self::level::Levels;
pub use self::reason::{Reason, Remark};
pub use self::row::{Row, excerpt, one_line};
use self::solve::Solver;
pub use self::solve::lacking;
use self::timing::Timing;
pub use self::timing::numbers_frames;
use super::keys::Glossary;
use super::layout::{Field, Table};
use super::notation::amounts::per_hit;
use super::options::Options;
use framedata::spec::MoveSpec;
use framedata::{Class, Stance};

pub struct Converter<'s> {
    options: &'s Options,
    judge: Judge,
    pub counting: Counting,
    pub levels: Levels,
    clips: Glossary,
    numbers: Glossary,
}

impl<'s> Converter<'s> {
    pub fn new(tables: &[Table<'_>], options: &'s Options) -> Self {
        let judge = Judge::new();
        let (clips, numbers) = (Glossary::new("clips", "clip"), Glossary::new("numbers", "number"));
        Self { options, counting: Counting::of(tables, &judge), judge, levels: Levels::new(), clips, numbers }
    }

    /// A move that the core has built, without its `cancels`, which need the other moves.
    pub fn convert(&mut self, row: &mut Row<'s>, key: &str, numbers_frames: bool) -> Result<MoveSpec, Reason> {
        row.check_cells()?;
        let name = row.text(Field::Name).or(row.text(Field::Input)).ok_or(Reason::Lacks(vec![Field::Name]))?;
        let (timing, spelling) = (Timing::read(row, numbers_frames), Spelling::of(row));
        if let Some(field) = timing.unreadable(row, |field| self.options.assumed(field).is_some()) {
            return Err(Reason::Unreadable(field));
        }
        let stance = kind::stance(row, &spelling);
        let (mut spec, is_blockable) = match timing.duration(row) {
            Some(duration) => (Self::harmless(row, &timing, duration), true),
            None => self.attack(row, &timing, &spelling, key, stance)?,
        };
        (spec.stance, spec.input) = (stance, row.text(Field::Input).map(Into::into));
        spec.name = (name != key).then(|| name.into());
        if row.table.layout.is_export {
            self.add_exported(row, &mut spec);
        }
        if spec.duration.is_none() {
            self.add_range(row, is_blockable, &mut spec);
        }
        if let Some(stun) = row.read(Field::Stun, |cell| per_hit(cell, 1))
            && (!self.add_number(Field::Stun.key(), Some(stun.iter().sum()), &mut spec) || stun.len() > 1)
        {
            row.keep(Field::Stun);
        }
        self.judge.build(key, &spec, is_blockable)?;
        Ok(spec)
    }

    fn harmless(row: &mut Row<'_>, timing: &Timing, duration: i32) -> MoveSpec {
        row.remarks.insert(Remark::NoAttack);
        row.keep(Field::Startup);
        if timing.recovery != Some(duration) {
            row.keep(Field::Recovery);
        }
        MoveSpec { class: Some(kind::harmless_class(row)), duration: Some(duration), ..MoveSpec::default() }
    }

    /// Also returns whether it can be blocked.
    fn attack(
        &mut self,
        row: &mut Row<'s>,
        timing: &Timing,
        spelling: &Spelling,
        key: &str,
        stance: Option<Stance>,
    ) -> Result<(MoveSpec, bool), Reason> {
        let unblockable = self.levels.of_unblockable(row, timing);
        let (is_blockable, is_airborne) = (unblockable.is_none(), stance == Some(Stance::Airborne));
        let class = kind::attack_class(row, spelling, unblockable.as_deref() == Some(level::THROW));
        let is_projectile = timing::flag(row, Field::Projectile).unwrap_or(row.cell(Field::Projectile).is_some());
        let has_more_hits = row.cell(Field::Hits).is_some_and(|hits| hits.parse() != Ok(row.hit_count));
        for (field, is_lost) in [(Field::Projectile, is_projectile), (Field::Hits, has_more_hits)] {
            if is_lost {
                row.keep(field);
            }
        }

        let mut spec = Solver { converter: self, row, timing, key, is_blockable, is_airborne }.solve()?;
        spec.class = Some(class);
        self.add_earlier_stuns(row, timing, is_blockable, &mut spec);
        self.counting.check(row, timing, &self.judge, !is_airborne && is_simple(row, &spec));
        match unblockable {
            Some(level) => spec.level = Some(level),
            None => self.levels.add_blockable(row, &mut spec),
        }
        strike::add_damage(row, self.options.assumed(Field::Damage), &mut spec);
        strike::add_chip(row, is_blockable, &mut spec);
        strike::add_hitstop(row, &mut spec);
        Ok((spec, is_blockable))
    }
}

/// Whether it is a normal that hits once from where it stands, and each of whose timing cells is one number.
fn is_simple(row: &Row<'_>, spec: &MoveSpec) -> bool {
    let has_excuse =
        |&field: &Field| row.is_kept(field) && (field.is_timing() || matches!(field, Field::Projectile | Field::Hits));
    matches!(spec.class, Some(Class::Light | Class::Medium | Class::Heavy))
        && spec.hits.is_none()
        && row.exported("projectile_life").is_none()
        && !Field::ALL.iter().any(has_excuse)
}

/// The value that all have.
fn shared<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|other| other == *first))
}
