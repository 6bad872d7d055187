//! `diff`: patch notes against an earlier export.

mod changes;
mod effects;
mod pairing;
mod prose;
mod values;

use std::io::{self, Write};

use serde::Serialize;

use self::changes::Change;
use self::effects::{JoinChange, PunishChange, Versions};
use self::pairing::Pairing;
use self::prose::Style;
use super::export::document::Document;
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
}

/// What changed, and then what follows from it.
#[derive(Serialize)]
struct Notes<'a> {
    changed: bool,
    changes: &'a [Change],
    links: Vec<JoinChange<'a>>,
    cancels: Vec<JoinChange<'a>>,
    punishes: Vec<PunishChange<'a>>,
    #[serde(skip)]
    has_placeholders: bool,
}

impl<'a> Patch<'a> {
    /// The error continues a sentence that begins with the old file's name.
    pub fn new(mut old: Document, fighters: &[Fighter<'a, Untyped>]) -> Result<Self, String> {
        let new = Document::new(fighters);
        let mut kept = Vec::new();
        for (then, now) in Pairing::new(&old.fighters, &new.fighters, |fighter| &fighter.name).kept() {
            let old = &mut old.fighters[then];
            let rebuilt = (*old != new.fighters[now]).then(|| old.rebuild()).transpose();
            let rebuilt = rebuilt.map_err(|fault| format!("is a damaged export: in {}, {fault}", old.name))?;
            rebuilt.iter().for_each(|rebuilt| old.rework(rebuilt));
            kept.push((rebuilt.filter(|_| *old != new.fighters[now]), fighters[now]));
        }
        let cast = Pairing::new(&old.fighters, &new.fighters, |fighter| &fighter.name);
        let changes = changes::of_cast(&cast).map_err(|error| format!("cannot be compared: {error}"))?;
        Ok(Self { changes, kept })
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let cast: Vec<_> =
            self.kept.iter().map(|(old, new)| Versions::new(old.as_ref().map(OwnedFighter::fighter), *new)).collect();
        let (links, cancels) = effects::joins(&cast);
        let punishes = effects::punishes(&cast);
        let has_placeholders = cast.iter().any(Versions::has_placeholders);
        let notes =
            Notes { changed: !self.is_empty(), changes: &self.changes, links, cancels, punishes, has_placeholders };
        match format {
            Format::Text => prose::write(&notes, Style::Text, out),
            Format::Markdown => prose::write(&notes, Style::Markdown, out),
            Format::Json => write_json(&notes, out),
        }
    }
}
