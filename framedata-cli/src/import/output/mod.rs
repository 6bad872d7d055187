//! The module's text.

mod rules;

use framedata::spec::FighterSpec;
use framedata::{RuleSet, validate};
use framedata_syntax::print::{self, Above, Comments};

use super::convert::{Entry, Fighter, Roster};
use super::keys::{Keys, key};
use super::options::{Options, ROSTER};
use super::text::{excerpt, one_line};

const OPENING: &str = "\
// Brought in from a spreadsheet by `framedata import`, and now yours to edit.
// A value that ends in `?` is a placeholder: it plays as written, and is shown as unknown.

use framedata::{fighter, rules};

";

/// What the moves share is taken out of them. Each fighter is then built as `fighter!` will build it.
pub fn module(roster: &mut Roster<'_>, options: &Options) -> Result<String, String> {
    let rules = rules::extract(roster, options);
    let checked =
        RuleSet::new(rules.clone()).map_err(|why| format!("the sheets need rules that cannot be written:\n{why}"))?;
    let gaps = ["defaults", "slots"].map(|key| (Above::Field(key), vec![String::new()]));
    let mut text = OPENING.to_owned() + &print::rules(&format!("pub {}", options.rules), &rules, &gaps.into());

    let first_sheet = roster.entries().next().map(|entry| std::ptr::from_ref(entry.row.table.sheet));
    let names_sheets = roster.entries().any(|entry| Some(std::ptr::from_ref(entry.row.table.sheet)) != first_sheet);
    let (mut taken, mut constants) = (Keys::default(), Vec::new());
    for reserved in [ROSTER, &options.rules] {
        taken.distinct(reserved.to_lowercase());
    }
    for fighter in &roster.fighters {
        let (spec, comments, name) = (spec(fighter), comments(fighter, names_sheets), one_line(fighter.name));
        text.push('\n');
        if spec.moves.is_empty() {
            let heading = format!("No row of `{name}` is a move.");
            for line in [&heading].into_iter().chain(comments.values().flatten()) {
                text.extend([&print::comment(line), "\n"]);
            }
        } else if let Some(problem) = validate(&spec, &checked).into_iter().next() {
            return Err(format!("`{name}` cannot be written: {}", problem.message));
        } else {
            let constant = taken.distinct(key(fighter.name, "fighter")).to_uppercase();
            text += &print::fighter(&format!("pub {constant} for {}", options.rules), &spec, None, &comments);
            constants.push(constant);
        }
    }
    Ok(text + &list(&constants, &options.rules))
}

fn spec(fighter: &Fighter<'_>) -> FighterSpec {
    let left_out = fighter.left_out();
    FighterSpec {
        name: Some(fighter.name.to_owned()),
        left_out: (!left_out.is_empty()).then_some(left_out),
        moves: fighter.moves().map(|(key, spec)| (key.to_owned(), spec.clone())).collect(),
        ..FighterSpec::default()
    }
}

/// Section titles, and the rows that are no moves, each where it stood.
fn comments(fighter: &Fighter<'_>, names_sheets: bool) -> Comments {
    let titles = |index| fighter.titles.get(&index).into_iter().flatten().flat_map(|it| [String::new(), one_line(it)]);
    let (mut comments, mut position) = (Comments::new(), 0);
    for (index, Entry { row, verdict, .. }) in fighter.entries.iter().enumerate() {
        let lines = comments.entry(Above::Move(position)).or_default();
        lines.extend(titles(index));
        match verdict {
            Ok(_) => position += 1,
            Err(reason) => {
                let place =
                    if names_sheets { format!("{}, row", excerpt(&row.table.sheet.name)) } else { "Row".into() };
                lines.extend([format!("{place} {}: {reason}", row.line.number), format!("    {}", row.transcript())]);
            }
        }
    }
    comments.entry(Above::Move(position)).or_default().extend(titles(fighter.entries.len()));
    comments
}

fn list(constants: &[String], rules: &str) -> String {
    let list = match constants.join(", ") {
        short if short.len() < 40 => short,
        _ => format!("\n    {},\n", constants.join(",\n    ")),
    };
    let head = format!("pub const {ROSTER}: &[framedata::Fighter<{rules}>]");
    format!("\n/// Every fighter above.\n#[allow(dead_code)]\n{head} = &[{list}];\n")
}
