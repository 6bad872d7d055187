//! Where a sheet's tables are, and what their columns hold.

mod field;
mod headers;
mod table;

use framedata_core::wording::listed;

pub use self::field::Field;
use self::headers::Claim;
pub use self::headers::{Headers, folded, spelling, spellings};
pub use self::table::{Table, tables};

/// Headers that, together, only `export --format csv` writes.
const EXPORT_MARKS: [&str; 3] = ["key", "maxrange", "whiffrecovery"];
/// Its columns that mean something else in other sheets.
const EXPORT_ONLY: [&str; 4] = ["key", "reach", "counterhit", "punishcounter"];

/// The columns under one header row.
pub struct Layout {
    pub headers: Vec<String>,
    /// By column.
    pub fields: Vec<Option<Field>>,
    /// By field.
    columns: [Option<usize>; Field::ALL.len()],
    /// Whether it is the lab's own CSV export.
    pub is_export: bool,
    /// What was decided of headers that could be read another way.
    pub doubts: Vec<String>,
}

impl Layout {
    fn new(headers: Vec<String>, known: &Headers) -> Result<Self, String> {
        let folded: Vec<_> = headers.iter().map(|header| folded(header)).collect();
        let is_export = EXPORT_MARKS.iter().all(|mark| folded.iter().any(|header| header == mark));
        let mut claims = Vec::new();
        for (column, header) in headers.iter().enumerate() {
            if !(is_export && EXPORT_ONLY.contains(&folded[column].as_str())) {
                claims.extend(known.claim(header, column).map(|claim| (claim, column)));
            }
        }
        claims.sort();

        let (fields, columns) = (vec![None; headers.len()], [None; Field::ALL.len()]);
        let mut layout = Self { headers, fields, columns, is_export, doubts: Vec::new() };
        let mut holders = [const { None }; Field::ALL.len()];
        for (claim, column) in &claims {
            if let Some(field) = layout.settle(claim, *column, &holders)? {
                layout.assign(*column, field);
                holders[field as usize] = Some(claim);
            }
        }
        layout.find_names(|column| claims.iter().all(|&(_, claimed)| claimed != column));
        layout.note_doubts(&folded)?;
        Ok(layout)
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

    /// Moves are named in the first column, whatever stands above it.
    fn find_names(&mut self, is_unclaimed: impl Fn(usize) -> bool) {
        if !self.has(Field::Name) && !self.has(Field::Input) {
            let before_timing = self.fields.iter().take_while(|field| !field.is_some_and(Field::is_timing)).count();
            let unclaimed = || (0..before_timing).filter(|&column| is_unclaimed(column));
            if let Some(column) = unclaimed().find(|&it| !self.headers[it].is_empty()).or(unclaimed().next_back()) {
                self.assign(column, Field::Name);
            }
        }
    }

    fn note_doubts(&mut self, folded: &[String]) -> Result<(), String> {
        let is_headed = |field, words: &[&str]| self.column(field).filter(|&it| words.contains(&folded[it].as_str()));
        if is_headed(Field::Name, &["name"]) == Some(0)
            && is_headed(Field::Input, &["move", "attack"]).is_some()
            && !self.has(Field::Fighter)
        {
            return Err(self.fits_several(0, &[Field::Fighter, Field::Name]));
        }
        let advantage = is_headed(Field::OnBlock, &["advantage", "adv", "frameadvantage", "frameadv"]);
        let doubts = [
            (advantage.filter(|_| !self.has(Field::OnHit)), "fits `on_block` and `on_hit`, and is read as `on_block`"),
            (is_headed(Field::Stun, &["stun"]), "is read as the game's own number, not as `blockstun` or `hitstun`"),
        ];
        for (column, decision) in doubts {
            self.doubts
                .extend(column.map(|it| format!("`{}` {decision}; `--column` can say otherwise", self.headers[it])));
        }
        Ok(())
    }
}
