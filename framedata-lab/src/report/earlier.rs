//! Tells an earlier report, which a new one may replace, from a file of the user's.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::export::spreadsheet::NOT_KNOWN;
use super::export::{self, Format};
use framedata_core::{Fighter, Untyped};

/// Far over the report of the largest roster. A larger file is not read.
const MAX_BYTES: u64 = 1 << 30;

// What every page has had since the first release.
const PAGE_START: &str = "<!doctype html>\n<html lang=\"en\">\n<head>\n";
const PAGE_MARKS: [&str; 2] = ["content=\"default-src 'none'; style-src", "<template class=\"box-key\">"];
const PAGE_END: &str = "</script>\n</body>\n</html>";

/// The columns of the first release. Later ones are learnt from an export of today.
const FIRST_CSV_COLUMNS: &str = "fighter,key,name,input,class,stance,level,startup,active,recovery,total,on_block,\
    on_hit,knockdown,damage,max_range,reach,hits,whiff_recovery,blockstun,hitstun,hitstop,chip,counter_hit,\
    punish_counter,juggle_cost,meter_cost,meter_gain,block_pushback,hit_pushback,advance,projectile_speed,\
    projectile_life,invulnerable_first,invulnerable_last,follow_up,launch,cancels,clip,notes,invulnerable_ranges,armor,\
    hurtboxes,cancel_windows,requires,spends,grants";
const FIRST_MOVE_COLUMNS: &str =
    "Move,Input,Startup,Active,Recovery,Total,On block,On hit,Damage,Range,Class,Level,Cancels,Notes";
const FIRST_COMBO_COLUMNS: &str = "Combo,Route,Damage,Tightest link";
/// A Markdown table has these only if a row needs them.
const OPTIONAL_COLUMNS: [&str; 2] = ["Mechanics", "Starts"];

/// A kind of report.
#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Page,
    Export(Format, &'a [Fighter<'a, Untyped>]),
}

impl Kind<'_> {
    /// As it follows "an earlier".
    pub fn name(self) -> &'static str {
        match self {
            Self::Page => "frame-data page",
            Self::Export(Format::Json, _) => "JSON export",
            Self::Export(Format::Csv, _) => "CSV export",
            Self::Export(Format::Markdown, _) => "Markdown export",
        }
    }

    /// Whether `file` is empty, or a report of this kind to which nothing has been added.
    pub fn may_replace(self, file: &Path) -> bool {
        let is_readable = fs::metadata(file).is_ok_and(|it| it.len() <= MAX_BYTES);
        let Some(Ok(text)) = is_readable.then(|| fs::read_to_string(file)) else { return false };
        // Git and editors change these.
        let text = text.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n");
        match self {
            _ if text.is_empty() => true,
            Self::Page => is_page(&text),
            Self::Export(Format::Json, _) => is_json_export(&text, file),
            Self::Export(Format::Csv, fighters) => is_csv_export(&text, &exported(Format::Csv, fighters)),
            Self::Export(Format::Markdown, fighters) => {
                is_markdown_export(&text, &exported(Format::Markdown, fighters))
            }
        }
    }
}

fn exported(format: Format, fighters: &[Fighter<'_, Untyped>]) -> String {
    let mut bytes = Vec::new();
    // Memory takes every write.
    let _ = export::write(format, fighters, &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

fn is_page(text: &str) -> bool {
    text.starts_with(PAGE_START) && text.ends_with(PAGE_END) && PAGE_MARKS.iter().all(|mark| text.contains(mark))
}

/// A field that does not survive being read and written again is the user's.
fn is_json_export(text: &str, file: &Path) -> bool {
    let understood = export::read(file).ok().and_then(|document| serde_json::to_string(&document).ok());
    let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
    parse(text).zip(understood.as_deref().and_then(parse)).is_some_and(|(old, known)| has_only_fields_of(&old, &known))
}

fn has_only_fields_of(old: &Value, known: &Value) -> bool {
    match (old, known) {
        (Value::Object(old), Value::Object(known)) => {
            old.iter().all(|(key, old)| known.get(key).is_some_and(|known| has_only_fields_of(old, known)))
        }
        (Value::Array(old), Value::Array(known)) => old.iter().zip(known).all(|(old, it)| has_only_fields_of(old, it)),
        _ => true,
    }
}

fn is_csv_export(text: &str, today: &str) -> bool {
    let [mut old, mut today] = [text, today].map(|text| csv::Reader::from_reader(text.as_bytes()));
    let (Ok(columns), Ok(known)) = (old.headers(), today.headers()) else { return false };
    let columns: Vec<_> = columns.iter().filter(|column| !column.starts_with("numbers.")).collect();
    // The reader refuses a row that is longer than the header.
    are_our_columns(&columns, FIRST_CSV_COLUMNS, &Vec::from_iter(known.iter().chain(NOT_KNOWN)))
        && old.byte_records().all(|row| row.is_ok())
}

/// Whether `columns` are the `first` release's in their order, with no others but those `known` today.
fn are_our_columns(columns: &[&str], first: &str, known: &[&str]) -> bool {
    let first: Vec<_> = first.split(',').collect();
    let (kept, added): (Vec<&str>, Vec<&str>) = columns.iter().partition(|column| first.contains(column));
    kept == first && added.iter().all(|column| known.contains(column))
}

/// A title, and for each fighter a heading, paragraphs of notes, and tables.
fn is_markdown_export(text: &str, today: &str) -> bool {
    let headers = today.split("\n\n").filter_map(|block| block.lines().next()).filter(|line| line.starts_with('|'));
    let known: Vec<_> = headers.flat_map(cells).chain(OPTIONAL_COLUMNS).collect();
    let is_table = |block: &str, first| {
        let columns = cells(block.lines().next().unwrap_or_default());
        let is_row = |line: &str| line.starts_with('|') && cells(line).len() == columns.len();
        are_our_columns(&columns, first, &known) && block.lines().all(is_row)
    };
    // The export escapes whatever would begin other markup.
    let is_paragraph = |block: &&str| !block.contains('\n') && !block.starts_with(['#', '|', '-', '*', '>', '`', '[']);
    let is_fighter = |section: &str| {
        let blocks: Vec<_> = section.split("\n\n").skip(1).skip_while(is_paragraph).collect();
        match blocks[..] {
            [moves] => is_table(moves, FIRST_MOVE_COLUMNS),
            [moves, combos] => is_table(moves, FIRST_MOVE_COLUMNS) && is_table(combos, FIRST_COMBO_COLUMNS),
            _ => false,
        }
    };
    let mut sections = text.split("\n\n## ");
    sections.next() == Some("# Frame data") && sections.all(is_fighter)
}

fn cells(row: &str) -> Vec<&str> {
    row.trim_start_matches('|').trim_end_matches('|').split(" | ").map(str::trim).collect()
}
