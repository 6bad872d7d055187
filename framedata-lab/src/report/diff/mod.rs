//! `diff`: patch notes against an earlier export.

mod balance;
mod changes;
mod effects;
mod headlines;
mod pairing;
mod prose;
mod values;

use std::io::{self, Write};

use serde::Serialize;

use self::balance::Shift;
use self::changes::Change;
use self::effects::{JoinChange, PunishChange, Versions};
use self::pairing::Pairing;
use self::prose::Style;
use super::export::document::Document;
use crate::audited::KnownCast;
use crate::output::write_json;
use framedata_core::{Fighter, OwnedFighter, Untyped};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Format {
    /// For a terminal
    Text,
    /// For a release page or a pull request
    Markdown,
    /// For other programs
    Json,
}

/// The way from an earlier export to today's roster.
pub struct Patch<'a> {
    changes: Vec<Change>,
    /// Each fighter of both versions, with its old self if that differs.
    kept: Vec<(Option<OwnedFighter<Untyped>>, Fighter<'a, Untyped>)>,
    /// For each of those, whether it may play otherwise than it did.
    plays_otherwise: Vec<bool>,
    joined: Vec<Fighter<'a, Untyped>>,
}

/// What it did to the audit, what changed, and then what else follows from that.
#[derive(Serialize)]
struct Notes<'a> {
    changed: bool,
    /// `None` if it was not asked for.
    audit: Option<Vec<Shift<'a>>>,
    changes: &'a [Change],
    links: Vec<JoinChange<'a>>,
    cancels: Vec<JoinChange<'a>>,
    punishes: Vec<PunishChange<'a>>,
    #[serde(skip)]
    has_placeholders: bool,
    #[serde(skip)]
    is_all_audited: bool,
}

impl<'a> Patch<'a> {
    /// The error continues a sentence that begins with the old file's name.
    pub fn new(mut old: Document, fighters: &[Fighter<'a, Untyped>]) -> Result<Self, String> {
        let new = Document::new(fighters);
        let (mut kept, mut plays_otherwise) = (Vec::new(), Vec::new());
        for (then, now) in Pairing::new(&old.fighters, &new.fighters, |fighter| &fighter.name).kept() {
            let old = &mut old.fighters[then];
            let rebuilt = (*old != new.fighters[now]).then(|| old.rebuild()).transpose();
            let rebuilt = rebuilt.map_err(|fault| format!("is a damaged export: in {}, {fault}", old.name))?;
            rebuilt.iter().for_each(|rebuilt| old.rework(rebuilt));
            let rebuilt = rebuilt.filter(|_| *old != new.fighters[now]);
            // A rebuilt fighter lacks clips and the like, so its checksum is only comparable with that of another.
            plays_otherwise.push(rebuilt.as_ref().is_some_and(|old| {
                !new.fighters[now].rebuild().is_ok_and(|new| plays_alike([old.fighter(), new.fighter()]))
            }));
            kept.push((rebuilt, fighters[now]));
        }
        let cast = Pairing::new(&old.fighters, &new.fighters, |fighter| &fighter.name);
        let changes = changes::of_cast(&cast).map_err(|error| format!("cannot be compared: {error}"))?;
        let joined = fighters.iter().zip(cast.pairs()).filter(|(_, (old, _))| old.is_none()).map(|(&it, _)| it);
        Ok(Self { changes, kept, plays_otherwise, joined: joined.collect() })
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn write(&self, format: Format, audits: bool, out: &mut dyn Write) -> io::Result<()> {
        let cast: Vec<_> =
            self.kept.iter().map(|(old, new)| Versions::new(old.as_ref().map(OwnedFighter::fighter), *new)).collect();
        let (links, cancels) = effects::joins(&cast);
        let punishes = effects::punishes(&cast);
        let has_placeholders = cast.iter().any(Versions::has_placeholders);
        let then = self.kept.iter().zip(&self.plays_otherwise).map(|((old, new), &plays_otherwise)| {
            old.as_ref().filter(|_| plays_otherwise).map_or(*new, OwnedFighter::fighter)
        });
        let now = self.kept.iter().map(|&(_, new)| new).chain(self.joined.iter().copied());
        let [then, now] = [then.collect::<Vec<_>>(), now.collect()].map(|cast| KnownCast::new(&cast));
        let notes = Notes {
            changed: !self.is_empty(),
            audit: audits.then(|| {
                if self.is_empty() { Vec::new() } else { balance::shifts(&then, &now, &self.plays_otherwise) }
            }),
            changes: &self.changes,
            links,
            cancels,
            punishes,
            has_placeholders,
            is_all_audited: then.caveats().chain(now.caveats()).next().is_none(),
        };
        match format {
            Format::Text => prose::write(&notes, Style::Text, out),
            Format::Markdown => prose::write(&notes, Style::Markdown, out),
            Format::Json => write_json(&notes, out),
        }
    }
}

fn plays_alike(versions: [Fighter<'_, Untyped>; 2]) -> bool {
    let is_whole = |it: &Fighter<'_, Untyped>| it.is_all_known() && it.left_out().next().is_none();
    versions[0].checksum() == versions[1].checksum() && versions.iter().all(is_whole)
}
