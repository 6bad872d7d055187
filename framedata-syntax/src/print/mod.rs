//! Writes specs as the source that reads back as them, a move a line.
//!
//! It works from the fields' declarations, as reading does, so a new field needs nothing here.

#[cfg(test)]
mod round_trip_tests;
mod text;
mod values;

use std::collections::BTreeMap;

use framedata_core::schema::{Block, Kind, View};
use framedata_core::spec::{FighterSpec, MoveSpec, RulesSpec};

pub use self::text::comment;
use self::text::{doc, string};
use self::values::{Entry, Marked, entries, inline_block, map_entries};

const INDENT: &str = "    ";
/// Short entries share a line up to this many bytes.
const WIDTH: usize = 110;

/// What a comment stands above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Above {
    /// The field with this key.
    Field(&'static str),
    /// The own move at this position. The position after the last is the end of the block.
    Move(usize),
}

/// Lines of plain comment. An empty one is an empty line.
pub type Comments = BTreeMap<Above, Vec<String>>;

/// A `rules!` block. `head` is what stands before the braces, such as `pub Duel`.
pub fn rules(head: &str, spec: &RulesSpec, comments: &Comments) -> String {
    item("rules", "", head, &fields(spec, &RulesSpec::default(), comments))
}

/// A `fighter!` block. `head` is as in `pub KITE for Duel`, and `parent` names the fighter that the spec is `like`.
pub fn fighter(head: &str, spec: &FighterSpec, parent: Option<&str>, comments: &Comments) -> String {
    let like = FighterSpec::LIKE.key;
    let sign = Marked::of(&spec.placeholders).under(like).sign();
    let mut body = Vec::from_iter(parent.map(|parent| format!("{like}: {parent}{sign},")));
    body.extend(fields(spec, &FighterSpec::default(), comments));
    body.push(String::new());
    for (key, block) in &spec.slots {
        push_move(key, block, &mut body);
    }
    for (position, (key, block)) in spec.moves.iter().enumerate() {
        body.extend(comment_lines(comments, Above::Move(position)));
        push_move(&format!("move {key}"), block, &mut body);
    }
    body.extend(comment_lines(comments, Above::Move(spec.moves.len())));
    body.extend(spec.removed.iter().map(|key| format!("move {key}: none,")));
    item("fighter", &spec.notes, head, &body)
}

fn item(macro_name: &str, notes: &str, head: &str, body: &[String]) -> String {
    let mut source = format!("{macro_name}! {{\n");
    for line in notes.lines().map(doc).chain([format!("{head} {{")]) {
        source.extend([INDENT, &line, "\n"]);
    }
    let mut is_gap_due = false;
    for line in body.iter().skip_while(|line| line.is_empty()) {
        if !line.is_empty() {
            source.extend([if is_gap_due { "\n" } else { "" }, INDENT, INDENT, line, "\n"]);
        }
        is_gap_due = line.is_empty();
    }
    source + INDENT + "}\n}\n"
}

/// The lines of an item's own fields.
fn fields(spec: &dyn Block, blank: &dyn Block, comments: &Comments) -> Vec<String> {
    let (mut lines, mut is_line_open) = (Vec::<String>::new(), false);
    let marked = spec.placeholders().map(Marked::of).unwrap_or_default();
    for Entry { field, view, value } in entries(spec, Some(blank), &marked) {
        let (key, before) = (field.key, lines.len());
        lines.extend(comment_lines(comments, Above::Field(key)));
        let has_comment = lines.len() > before;
        let is_short = match (view, &field.kind) {
            (View::Map(map), Kind::Map(keys, blocks @ Kind::Block(_))) if map.count() > 0 => {
                lines.push(format!("{key} {{"));
                let printed = map_entries(map, keys, blocks, &Marked::default());
                for (index, (key, block)) in printed.into_iter().enumerate() {
                    match map.entry(index).1 {
                        View::Block(long) if block.len() > WIDTH => lines.extend(wrapped(&key, long)),
                        _ => lines.push(format!("{INDENT}{key} {block}")),
                    }
                }
                lines.push(format!("}}{}", marked.under(key).sign()));
                false
            }
            (View::Map(_) | View::Block(_), _) if value.starts_with('{') => {
                lines.push(format!("{key} {value}"));
                false
            }
            _ => {
                let entry = format!("{key}: {value},");
                match lines.last_mut() {
                    Some(line) if is_line_open && !has_comment && line.len() + entry.len() < WIDTH => {
                        line.extend([" ", &entry]);
                    }
                    _ => lines.push(entry),
                }
                true
            }
        };
        is_line_open = is_short;
    }
    lines
}

/// A block that is too long for one line, inside another.
fn wrapped(key: &str, block: &dyn Block) -> Vec<String> {
    let mut lines = vec![format!("{INDENT}{key} {{")];
    for Entry { field, value, .. } in entries(block, None, &Marked::default()) {
        let entry = format!("{}: {value},", field.key);
        match &mut lines[..] {
            [_, .., line] if line.len() + entry.len() < WIDTH => line.extend([" ", &entry]),
            _ => lines.push(format!("{INDENT}{INDENT}{entry}")),
        }
    }
    lines.push(format!("{INDENT}}}"));
    lines
}

fn push_move(key: &str, block: &MoveSpec, lines: &mut Vec<String>) {
    lines.extend(block.notes.lines().map(doc));
    for waiver in &block.waivers {
        lines.push(format!("#[allow({}, reason = {})]", waiver.tag, string(&waiver.reason)));
    }
    lines.push(format!("{key} {}", inline_block(block, None, &Marked::default())));
}

fn comment_lines(comments: &Comments, place: Above) -> impl Iterator<Item = String> {
    comments.get(&place).into_iter().flatten().map(|line| if line.is_empty() { String::new() } else { comment(line) })
}
