//! Text, tables and JSON, none of which lets a name command the terminal.

use std::borrow::Borrow;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use comfy_table::{CellAlignment, presets};
use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;

use framedata_core::Length;
use framedata_core::terminal::is_command;
pub(super) use framedata_core::terminal::plain;

/// The `--format` option, to flatten into a command's arguments.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct Output {
    /// How to write the answer
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

/// What a command found. Its fields are the JSON.
pub(super) trait Answer: Serialize {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl Output {
    pub fn write(self, answer: &impl Answer, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Text => answer.write_text(out),
            Format::Json => write_json(answer, out),
        }
    }

    /// The same, followed by sentences on what the answer does not know.
    pub fn write_with(
        self,
        answer: &impl Answer,
        caveats: impl IntoIterator<Item = String>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut distinct = Vec::new();
        for caveat in caveats {
            if !distinct.contains(&caveat) {
                distinct.push(caveat);
            }
        }
        if distinct.is_empty() {
            self.write(answer, out)
        } else {
            self.write(&Qualified { answer, caveats: distinct }, out)
        }
    }
}

#[derive(Serialize)]
struct Qualified<'a, A> {
    #[serde(flatten)]
    answer: &'a A,
    caveats: Vec<String>,
}

impl<A: Answer> Answer for Qualified<'_, A> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.answer.write_text(out)?;
        writeln!(out)?;
        self.caveats.iter().try_for_each(|caveat| line(out, caveat))
    }
}

/// `text`, made [`plain`], in a style that reaches only a terminal that wants it.
pub(super) fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", plain(text))
}

pub(super) fn heading(out: &mut dyn Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}", styled(Style::new().bold(), text))
}

pub(super) fn line(out: &mut dyn Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}", plain(text))
}

/// Writes aligned columns of [`plain`] cells. A heading that starts with `>` aligns its column right.
pub(super) fn table(
    out: &mut dyn Write,
    headings: &[&str],
    rows: impl IntoIterator<Item: IntoIterator<Item = String>>,
) -> io::Result<()> {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING).set_header(headings.iter().map(|heading| heading.trim_start_matches('>')));
    for row in rows {
        table.add_row(row.into_iter().map(|cell| plain(&cell)));
    }
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    for (index, row) in table.lines().enumerate() {
        let style = if index == 0 { Style::new().dimmed() } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", row.trim_end())?;
    }
    Ok(())
}

/// A cell for a value that may not apply.
pub(super) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// A cell that names at most `most` things, and counts the rest.
pub(super) fn first_few(names: &[impl Borrow<str>], most: usize) -> String {
    let (named, rest) = names.split_at(names.len().min(most));
    if rest.is_empty() { named.join(", ") } else { format!("{} and {} more", named.join(", "), rest.len()) }
}

/// A cell for an advantage.
pub(super) fn signed(frames: Option<i32>) -> String {
    or_dash(frames.map(|frames| format!("{frames:+}")))
}

pub(super) fn write_json(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(Escaping(out), value)?;
    writeln!(out)
}

/// JSON lets some control characters stand as they are, and a terminal would obey them.
struct Escaping<'w>(&'w mut dyn Write);

impl Write for Escaping<'_> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        if json.is_ascii() && !json.contains(&0x7f) {
            return self.0.write(json);
        }
        for letter in str::from_utf8(json).map_err(io::Error::other)?.chars() {
            if is_command(letter) {
                write!(self.0, "\\u{:04x}", u32::from(letter))?;
            } else {
                write!(self.0, "{letter}")?;
            }
        }
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// For `serialize_with`: a length as a JSON number that never passes through a float.
pub(super) fn exact<S: Serializer>(length: &(impl Copy + Into<Option<Length>>), to: S) -> Result<S::Ok, S::Error> {
    let number = (*length).into().map(|length| RawValue::from_string(length.to_string()));
    number.transpose().map_err(ser::Error::custom)?.serialize(to)
}
