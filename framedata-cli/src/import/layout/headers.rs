//! What a header may mean.

use std::collections::HashMap;

use super::field::{Field, LOOSE_HEADERS, TORN_HEADERS};
use crate::import::notation::normalized;
use crate::import::options::Column;
use crate::import::sheet::Line;

/// A longer cell is prose, unless `--column` names it.
const MAX_HEADER: usize = 80;

/// What a header asks for. Those that come first are settled first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// By `--column`, which can also leave it unread.
    Named(Option<Field>),
    Sure(Field),
    /// The first of these that is free, in order of rank.
    Loose(usize, Vec<Field>),
    /// The only one of these that is free.
    Torn(Vec<Field>),
}

impl Claim {
    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Named(field) => field.as_slice(),
            Self::Sure(field) => std::slice::from_ref(field),
            Self::Loose(_, fields) | Self::Torn(fields) => fields,
        }
    }
}

/// The usual headers, and those that the user has named.
pub struct Headers {
    usual: HashMap<&'static str, Claim>,
    named: HashMap<String, Option<Field>>,
}

impl Headers {
    pub fn new(named: &[Column]) -> Self {
        let mut usual = HashMap::new();
        for &field in Field::ALL {
            usual.extend(field.headers().map(|header| (header, Claim::Sure(field))));
        }
        for (rank, (headers, fields)) in LOOSE_HEADERS.iter().enumerate() {
            usual.extend(headers.split(' ').map(|header| (header, Claim::Loose(rank, fields.to_vec()))));
        }
        for (headers, fields) in TORN_HEADERS {
            usual.extend(headers.split(' ').map(|header| (header, Claim::Torn(fields.to_vec()))));
        }
        Self { usual, named: named.iter().map(|column| (spelling(&column.header), column.field)).collect() }
    }

    /// Of the header in this `column`, from 0.
    pub fn claim(&self, header: &str, column: usize) -> Option<Claim> {
        if !self.named.is_empty()
            && let Some(&field) = spellings(header, column).iter().find_map(|spelling| self.named.get(spelling))
        {
            return Some(Claim::Named(field));
        }
        self.usual_claim(header)
    }

    fn usual_claim(&self, header: &str) -> Option<Claim> {
        if header.len() > MAX_HEADER {
            return None;
        }
        let header = normalized(header);
        self.whole(&header).or_else(|| self.joined(&header)).or_else(|| {
            // `Startup (air)` gives way to a plain `Startup`.
            let claim = self.whole(header.split(['(', '[']).next()?)?;
            Some(if let Claim::Sure(field) = claim { Claim::Loose(LOOSE_HEADERS.len(), vec![field]) } else { claim })
        })
    }

    /// With or without a unit.
    fn whole(&self, header: &str) -> Option<Claim> {
        let folded = folded(header);
        let bare = ["frames", "frame", "フレーム", "f"].iter().filter_map(|unit| folded.strip_suffix(unit));
        [folded.as_str()].into_iter().chain(bare).find_map(|header| self.usual.get(header)).cloned()
    }

    /// Two headers in one, as in `Hit / Block`.
    fn joined(&self, header: &str) -> Option<Claim> {
        let (one, other) = ["/", "&", " and ", " or "].iter().find_map(|joint| header.split_once(joint))?;
        let fields = vec![self.whole(one)?.fields()[0], self.whole(other)?.fields()[0]];
        let is_torn = fields[0] != fields[1] && fields.iter().any(|field| field.is_timing());
        Some(if is_torn { Claim::Torn(fields) } else { Claim::Loose(LOOSE_HEADERS.len(), fields) })
    }

    /// The first field that each of a line's cells would ask for as a header, without repeats.
    pub fn fields(&self, line: &Line) -> Vec<Field> {
        // A column's number names a cell of every line, and so says nothing of which is the header.
        let claim = |cell| match self.named.get(&spelling(cell)) {
            Some(&field) => field,
            None => Some(self.usual_claim(cell)?.fields()[0]),
        };
        let mut fields: Vec<_> = line.filled().filter_map(|(_, cell)| claim(cell)).collect();
        fields.sort();
        fields.dedup();
        fields
    }
}

/// Only its letters and digits, in lower case.
pub fn folded(header: &str) -> String {
    header.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// As `--column` is compared with a header: in any case, and with any spaces.
pub fn spelling(header: &str) -> String {
    header.split_whitespace().collect::<String>().to_lowercase()
}

/// What `--column` can call a column: its header, or its number from 1, as in `#3`.
pub fn spellings(header: &str, column: usize) -> [String; 2] {
    [format!("#{}", column + 1), spelling(header)]
}
