//! What the columns under one header hold.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use framedata_core::wording::listed;

use super::headers::{Claim, Headers};
use crate::import::field::{ADVANTAGE, Field};
use crate::import::notation::{frames, tokens};
use crate::import::sheet::Line;
use crate::import::text::{flag, folded, is_among, is_blank, is_number, normalized};

/// Headers that, together, only `export --format csv` writes.
const EXPORT_MARKS: [&str; 3] = ["key", "maxrange", "whiffrecovery"];
/// Its columns that mean something else in other sheets.
const EXPORT_ONLY: &str = "key reach counterhit punishcounter";
/// Before the name of each of the game's own numbers there.
pub const NUMBERS: &str = "numbers.";

/// How many unknown columns are searched for names.
const MAX_NAME_COLUMNS: usize = 16;

/// The columns under one header row.
pub struct Layout {
    pub headers: Vec<String>,
    /// By column.
    pub fields: Vec<Option<Field>>,
    /// By field.
    columns: [Option<usize>; Field::ALL.len()],
    /// In the lab's own CSV export, each column by its folded header.
    pub exported: HashMap<String, usize>,
    /// Whether active frames are given by their numbers, as in `5-7` for a startup of 5, and not as a count.
    pub numbers_frames: bool,
    /// What was decided of headers that could be read another way.
    pub doubts: Vec<String>,
}

impl Layout {
    pub fn new(headers: Vec<String>, lines: &[Line], known: &Headers) -> Result<Self, String> {
        let folded: Vec<_> = headers.iter().map(|header| folded(header)).collect();
        let is_export = EXPORT_MARKS.iter().all(|mark| folded.iter().any(|header| header == mark));
        let mut claims = Vec::new();
        for (column, header) in headers.iter().enumerate() {
            if !(is_export && (is_among(&folded[column], EXPORT_ONLY) || header.starts_with(NUMBERS))) {
                claims.extend(known.claim(header, column).map(|claim| (claim, column)));
            }
        }
        claims.sort();

        let (fields, columns) = (vec![None; headers.len()], [None; Field::ALL.len()]);
        let exported = folded.iter().filter(|_| is_export).cloned().zip(0..).collect();
        let mut layout = Self { headers, fields, columns, exported, numbers_frames: false, doubts: Vec::new() };
        let mut holders = [const { None }; Field::ALL.len()];
        for (claim, column) in &claims {
            if let Some(field) = layout.settle(claim, *column, &holders)? {
                layout.assign(*column, field);
                holders[field as usize] = Some(claim);
            }
        }
        layout.correct_by_cells(lines, |field| matches!(holders[field as usize], Some(Claim::Loose(..))));
        let claimed: HashSet<_> = claims.iter().map(|&(_, column)| column).collect();
        layout.find_names(lines, (0..folded.len()).filter(|column| !claimed.contains(column)), &folded);
        layout.note_doubts(&folded)?;
        layout.numbers_frames = layout.has_numbered_frames(lines).unwrap_or_default();
        Ok(layout)
    }

    pub fn is_export(&self) -> bool {
        !self.exported.is_empty()
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        self.column(field).is_some()
    }

    fn assign(&mut self, column: usize, field: Field) {
        self.fields[column] = Some(field);
        self.columns[field as usize] = Some(column);
    }

    /// The field that a claim gets, given the claims that hold fields already.
    fn settle(&self, claim: &Claim, column: usize, holders: &[Option<&Claim>]) -> Result<Option<Field>, String> {
        let is_free = |field: &Field| field.is_prose() || !self.has(*field);
        let free: Vec<_> = claim.fields().iter().copied().filter(is_free).collect();
        let has_rival = |&field: &Field| holders[field as usize] == Some(claim) && !field.is_prose();
        match (claim.fields().first().copied().filter(has_rival), claim) {
            (Some(field), _) if field.is_timing() => Err(self.fit_one(field, column)),
            (Some(field), Claim::Named(_) | Claim::Sure(_)) => Err(self.fit_one(field, column)),
            (_, Claim::Torn(_)) if free.len() > 1 => Err(self.fits_several(column, &free)),
            _ => Ok(free.first().copied()),
        }
    }

    fn fit_one(&self, field: Field, column: usize) -> String {
        let (one, other) = (&self.headers[self.column(field).unwrap_or_default()], &self.headers[column]);
        let (key, number) = (field.key(), column + 1);
        format!(
            "the headers `{one}` and `{other}` both fit `{key}`\n\
             help: leave one out by its number, as in `--column \"#{number}=ignore\"`, or give it another field"
        )
    }

    fn fits_several(&self, column: usize, fields: &[Field]) -> String {
        let (header, keys) = (&self.headers[column], listed(fields.iter().map(|field| field.key()), "and"));
        let first = fields[0].key();
        format!(
            "the header `{header}` fits {keys}\n\
             help: say which, as in `--column \"{header}={first}\"`, or leave it out with `--column \"{header}=ignore\"`"
        )
    }

    /// Some games call `High` and `Low` a move's type or its hit, and some head the advantage on block `Guard`.
    fn correct_by_cells(&mut self, lines: &[Line], is_loose: impl Fn(Field) -> bool) {
        let is_level: fn(&str) -> bool = |cell| is_among(&folded(cell), "high mid low overhead h m l");
        let is_advantage: fn(&str) -> bool = |cell| cell.starts_with(['+', '-', '±']) || is_number(cell);
        let is_guard = self.column(Field::Level).is_some_and(|column| folded(&self.headers[column]) == "guard");
        for (from, to, applies, fits) in [
            (Field::OnBlock, Field::Level, is_loose(Field::OnBlock), is_level),
            (Field::OnHit, Field::Level, is_loose(Field::OnHit), is_level),
            (Field::Class, Field::Level, true, |cell| is_among(&folded(cell), "high mid low overhead")),
            (Field::Level, Field::OnBlock, is_guard, is_advantage),
        ] {
            let Some(column) = self.column(from).filter(|_| applies && !self.has(to)) else { continue };
            let cells = || lines.iter().map(|line| line.cell(column)).filter(|cell| !is_blank(cell));
            if 2 * cells().filter(|cell| fits(&normalized(cell))).count() > cells().count() {
                self.columns[from as usize] = None;
                self.assign(column, to);
            }
        }
    }

    /// Of the columns that no header explains, the one whose cells look most like names.
    fn find_names(&mut self, lines: &[Line], unclaimed: impl Iterator<Item = usize>, folded: &[String]) {
        if self.has(Field::Name) {
            return;
        }
        let timing = self.fields.iter().position(|field| field.is_some_and(Field::is_timing)).unwrap_or_default();
        let likeness = |column: usize| {
            let cells =
                lines.iter().map(|line| line.cell(column)).filter(|cell| !is_blank(cell) && !cell.contains("://"));
            let names: HashSet<_> = cells.filter(|cell| flag(cell).is_none() || is_number(cell)).collect();
            let words = names.iter().filter(|name| !is_number(name)).count();
            let is_headed = folded[column].ends_with("name") && 2 * words > lines.len();
            // Beside inputs, only what differs from row to row is a name, and not a group or an index.
            let fits = match self.has(Field::Input) {
                true => is_headed || folded[column].is_empty() && column < timing && 2 * words > lines.len(),
                false => is_headed || column < timing && !names.is_empty(),
            };
            fits.then_some((is_headed, words, names.len(), Reverse(column)))
        };
        if let Some((.., Reverse(column))) = unclaimed.take(MAX_NAME_COLUMNS).filter_map(likeness).max() {
            self.assign(column, Field::Name);
        }
    }

    fn has_numbered_frames(&self, lines: &[Line]) -> Option<bool> {
        let columns = [self.column(Field::Startup)?, self.column(Field::Active)?];
        let (mut filled, mut numbered, mut has_range) = (0, 0, false);
        for line in lines.iter().filter(|line| !is_blank(line.cell(columns[1]))) {
            let [startup, active] = columns.map(|column| normalized(line.cell(column)));
            let Some(startup) = frames::startup(&tokens(&startup)) else { continue };
            filled += 1;
            if let Some(hits) = frames::numbered_hits(&tokens(&active), startup.value) {
                (numbered, has_range) = (numbered + 1, has_range || hits.value[0].active > 1);
            }
        }
        Some(has_range && 2 * numbered > filled)
    }

    fn note_doubts(&mut self, folded: &[String]) -> Result<(), String> {
        let is_headed = |field, words| self.column(field).filter(|&it| is_among(&folded[it], words));
        if is_headed(Field::Name, "name") == Some(0)
            && is_headed(Field::Input, "move attack").is_some()
            && !self.has(Field::Fighter)
        {
            return Err(self.fits_several(0, &[Field::Fighter, Field::Name]));
        }
        let advantage = is_headed(Field::OnBlock, ADVANTAGE);
        let doubts = [
            (advantage.filter(|_| !self.has(Field::OnHit)), "fits `on_block` and `on_hit`, and is read as `on_block`"),
            (is_headed(Field::Stun, "stun"), "is read as the game's own number, not as `blockstun` or `hitstun`"),
        ];
        for (column, decision) in doubts {
            self.doubts
                .extend(column.map(|it| format!("`{}` {decision}; `--column` can say otherwise", self.headers[it])));
        }
        Ok(())
    }
}
