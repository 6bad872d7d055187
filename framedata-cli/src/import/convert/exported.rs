//! The columns that only the lab's own CSV export has.

use framedata::spec::{Frames, HitSpec, MoveSpec};
use framedata::{Length, Move, Projectile, Stance, Untyped};
use framedata_core::schema::{Block, MAX_AMOUNT, Target, Written, written_at};

use crate::import::field::Field;
use crate::import::keys::Glossary;
use crate::import::layout::NUMBERS;
use crate::import::notation::Reading;
use crate::import::placeholders::{self, marked};
use crate::import::row::{Row, UNKNOWN};

/// The clips and the game's own numbers that have been met.
pub struct Names {
    clips: Glossary,
    numbers: Glossary,
}

impl Names {
    pub fn new() -> Self {
        Self { clips: Glossary::new("clips", "clip"), numbers: Glossary::new("numbers", "number") }
    }

    pub fn add_exported(&mut self, row: &Row<'_>, is_blockable: bool, spec: &mut MoveSpec) {
        // The export has no value for a placeholder, so the least will do.
        let cell = |key| row.exported(key).map(|cell| if cell == UNKNOWN { "1" } else { cell });
        let count = |key| cell(key).and_then(|cell| cell.parse().ok());
        let is_unknown = |key| row.exported(key) == Some(UNKNOWN);
        spec.clip = row.exported("clip").filter(|&clip| clip != UNKNOWN).and_then(|clip| self.clips.name(clip));
        spec.follow_up =
            cell("follow_up").map(|it| it.eq_ignore_ascii_case("true")).filter(|&it| it || is_unknown("follow_up"));
        spec.requires = cell("requires").or(cell("spends")).map(|_| vec![placeholders::SETUP.into()]);
        spec.stance = spec.stance.or(row.is_unknown(Field::Stance).then_some(Stance::Standing));
        spec.whiff_recovery = match is_unknown("whiff_recovery") {
            true => spec.recovery.filter(|_| !spec.placeholders.contains("recovery")),
            false => count("whiff_recovery").filter(|&it| Some(it) != spec.recovery || is_unknown("recovery")),
        };
        spec.hits = spec.hits.take().or(is_unknown("hits").then(|| vec![HitSpec::default()]));
        spec.launch = spec.knockdown.filter(|_| is_unknown("launch") && spec.hitstun.is_none());
        if let (Some(speed), Some(life)) = (cell("projectile_speed").and_then(decimal), count("projectile_life")) {
            spec.projectile = Some(Projectile { speed, life }.into());
        }
        spec.invulnerable =
            count("invulnerable_first").map(|first| vec![Frames { first, last: count("invulnerable_last") }.into()]);

        for key in Move::<Untyped>::PLAIN_KEYS {
            set_plain(key, row.exported(key).unwrap_or_default(), spec);
        }
        spec.block_pushback.take_if(|_| !is_blockable);
        for (header, cell) in row.others().filter(|&(_, cell)| decimal(cell) != Some(Length::ZERO)) {
            if let Some(name) = header.to_lowercase().strip_prefix(NUMBERS) {
                self.add_number(name, cell.parse().map_or(Reading::placeholder(0), Reading::whole), spec);
            }
        }
        for path in row.exported("placeholders").unwrap_or_default().split(' ').filter(|path| !path.contains('[')) {
            let path = if path == "spends" { "requires" } else { path };
            if written_at(spec, path) == Written::Value {
                spec.placeholders.insert(path.to_owned());
            }
        }
    }

    /// Returns whether the move can have it.
    pub fn add_number(&mut self, name: &str, number: Reading<i32>, spec: &mut MoveSpec) -> bool {
        let name = self.numbers.name(name).filter(|name| spec.numbers.iter().flatten().all(|(other, _)| other != name));
        let Some(name) = name.filter(|_| (-MAX_AMOUNT..=MAX_AMOUNT).contains(&number.value)) else { return false };
        let value = marked(&mut spec.placeholders, &format!("numbers.{name}"), number);
        spec.numbers.get_or_insert_default().extend(value.map(|value| (name, value)));
        true
    }
}

/// Through the field's declaration, so that a new one needs nothing here.
fn set_plain(key: &str, cell: &str, spec: &mut MoveSpec) {
    let value = if cell == UNKNOWN { Some(Length::ZERO) } else { decimal(cell) };
    let Some(value) = value else { return };
    match spec.index_of(key).and_then(|index| spec.field_mut(index)) {
        Some(Target::Int(int)) => *int = value.to_string().parse().unwrap_or_default(),
        Some(Target::Length(length)) => *length = value,
        _ => {}
    }
}

/// A spreadsheet may have saved it with a decimal comma.
fn decimal(cell: &str) -> Option<Length> {
    cell.replace(',', ".").parse().ok()
}
