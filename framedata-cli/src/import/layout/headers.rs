//! What a header may mean.

use std::collections::HashMap;
use std::iter::once;

use crate::import::field::{Field, LOOSE_HEADERS, TORN_HEADERS};
use crate::import::options::Column;
use crate::import::sheet::Line;
use crate::import::text::{folded, normalized, squeezed};

/// A longer cell is prose, unless `--column` names it.
const MAX_HEADER: usize = 80;
/// What can end a header, and what can lead to one, without changing its meaning.
const UNITS: &str = "frames frame フレーム 프레임 帧 f value";
const PATHS: &str = "framedata frames frame timing data stats move moves";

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
        Self { usual, named: named.iter().map(|column| (squeezed(&column.header), column.field)).collect() }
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
            // `Startup (air)`, `発生 (Startup)` and `ground.startup` give way to a plain `Startup`.
            let mut parts = header.split(['(', '[', '\n']);
            let (first, second) = (parts.next()?, parts.next().filter(|_| !header.is_ascii()));
            let last = first.rsplit_once('.').map(|(_, last)| last);
            let claim = once(first).chain(second).chain(last).find_map(|part| self.whole(part))?;
            Some(if let Claim::Sure(field) = claim { Claim::Loose(LOOSE_HEADERS.len(), vec![field]) } else { claim })
        })
    }

    /// With or without a unit.
    fn whole(&self, header: &str) -> Option<Claim> {
        let folded = folded(header);
        let ends = once("").chain(PATHS.split(' ')).filter_map(|path| folded.strip_prefix(path));
        let mut cores = ends.flat_map(|end| once("").chain(UNITS.split(' ')).filter_map(|unit| end.strip_suffix(unit)));
        cores.find_map(|core| self.usual.get(core)).cloned()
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
        let claim = |cell| match self.named.get(&squeezed(cell)) {
            Some(&field) => field,
            None => Some(self.usual_claim(cell)?.fields()[0]),
        };
        let mut fields: Vec<_> = line.filled().filter_map(|(_, cell)| claim(cell)).collect();
        fields.sort();
        fields.dedup();
        fields
    }
}

/// What `--column` can call a column: its header, or its number from 1, as in `#3`.
pub fn spellings(header: &str, column: usize) -> [String; 2] {
    [format!("#{}", column + 1), squeezed(header)]
}
