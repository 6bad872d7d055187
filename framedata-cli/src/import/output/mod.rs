//! The module's text.

mod rules;

use framedata_core::wording::listed;
use framedata_syntax::print::{self, Above, Comments};

use self::rules::Rules;
pub use self::rules::lenient_rules;
use super::cast::{Entry, Member};
use super::convert::{Levels, Reason, excerpt, one_line};
use super::keys::{Keys, key};
use super::options::Options;
use framedata::spec::FighterSpec;
use framedata::{Problem, Problems, RuleSet, Step, validate};

pub const ROSTER: &str = "ROSTER";

pub struct Module {
    pub text: String,
    pub fighters: usize,
    pub placeholders: Vec<String>,
    /// A sentence for each fighter that is left as comments as a whole.
    pub refusals: Vec<String>,
}

/// Each fighter is built as `fighter!` will build it. The rows of one that fails are given that as their reason.
pub fn write(
    cast: &mut [Member<'_>],
    levels: &Levels,
    options: &Options,
    names_sheets: bool,
) -> Result<Module, Problems> {
    let rules = rules::extract(cast, levels);
    let checked = RuleSet::new(rules.spec.clone())?;
    let mut text = opening(options) + &print::rules(&format!("pub {}", options.rules), &rules.spec, &remarks(&rules));
    let (mut taken, mut constants, mut refusals) = (Keys::default(), Vec::new(), Vec::new());
    for reserved in [ROSTER, &options.rules] {
        taken.distinct(reserved.to_lowercase());
    }
    for member in cast {
        text.push('\n');
        match fighter(member, &checked) {
            Ok(spec) if !spec.moves.is_empty() => {
                let constant = taken.distinct(key(member.name, "fighter")).to_uppercase();
                let head = format!("pub {constant} for {}", options.rules);
                text += &print::fighter(&head, &spec, None, &comments(member, names_sheets));
                constants.push(constant);
            }
            verdict => {
                let why = verdict.map_or_else(|problem| refuse(member, &problem), |_| "no row of it is a move".into());
                let heading = format!("`{}` is left as comments: {why}", one_line(member.name));
                for line in [&heading].into_iter().chain(comments(member, names_sheets).values().flatten()) {
                    text.extend([&print::comment(line), "\n"]);
                }
                refusals.push(heading);
            }
        }
    }
    text += &roster(&constants, &options.rules);
    Ok(Module { text, fighters: constants.len(), placeholders: rules.placeholders, refusals })
}

fn opening(options: &Options) -> String {
    let mut text = String::from("// Brought in from a spreadsheet by `framedata import`, and now yours to edit.\n");
    if !options.assumptions.is_empty() {
        let assumed = listed(options.assumptions.iter().map(|it| format!("{}: {}", it.field.key(), it.value)), "and");
        text += &format!("// Assumed where the sheet gives none: {assumed}.\n");
    }
    text + "\nuse framedata::{fighter, rules};\n\n"
}

fn remarks(rules: &Rules) -> Comments {
    let mut bodies = vec!["The two widths are placeholders, at which no attack misses at point blank.".to_owned()];
    if rules.has_ranges {
        bodies.push("A move's own `hitbox: { w }` gives it the sheet's range.".into());
    }
    let mut defaults = vec![String::new()];
    if !rules.placeholders.is_empty() {
        defaults.push(format!("Placeholders for what the sheet lacks: {}.", listed(&rules.placeholders, "and")));
        defaults.push("They decide no punish: these boxes reach, and push nobody back.".into());
    }
    [("hurt_half", bodies), ("defaults", defaults), ("slots", vec![String::new()])]
        .map(|(key, lines)| (Above::Field(key), lines))
        .into()
}

fn fighter(member: &Member<'_>, rules: &RuleSet) -> Result<FighterSpec, Box<Problem>> {
    let moves = member.entries.iter().filter_map(|it| Some((it.key.clone(), it.verdict.as_deref().ok()?.clone())));
    let mut spec = FighterSpec { name: Some(member.name.to_owned()), moves: moves.collect(), ..FighterSpec::default() };
    let mut problems = validate(&spec, rules);
    // The move that led into a follow-up may be a comment.
    if spec.moves.iter().any(|(_, block)| block.follow_up.is_some()) && !problems.is_empty() {
        for (key, block) in &mut spec.moves {
            let place = [Step::from(key.as_str()), Step::from("follow_up")];
            if problems.iter().any(|problem| problem.place.steps == place) {
                block.follow_up = None;
                block.notes =
                    format!("{}\nA follow-up, but no move here cancels into it.", block.notes).trim().to_owned();
            }
        }
        problems = validate(&spec, rules);
    }
    problems.into_iter().next().map_or(Ok(spec), |problem| Err(problem.into()))
}

fn refuse(member: &mut Member<'_>, problem: &Problem) -> String {
    for entry in member.entries.iter_mut().filter(|entry| entry.verdict.is_ok()) {
        entry.verdict = Err(Reason::Fighter);
    }
    problem.message.clone()
}

/// Section titles, and the rows that are no moves, each where it stood.
fn comments(member: &Member<'_>, names_sheets: bool) -> Comments {
    let titles = |index| member.titles.get(&index).into_iter().flatten().flat_map(|it| [String::new(), one_line(it)]);
    let (mut comments, mut position) = (Comments::new(), 0);
    for (index, Entry { row, verdict, .. }) in member.entries.iter().enumerate() {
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
    comments.entry(Above::Move(position)).or_default().extend(titles(member.entries.len()));
    comments
}

fn roster(constants: &[String], rules: &str) -> String {
    let list = match constants.join(", ") {
        short if short.len() < 40 => short,
        _ => format!("\n    {},\n", constants.join(",\n    ")),
    };
    let head = format!("pub const {ROSTER}: &[framedata::Fighter<{rules}>]");
    format!("\n/// Every fighter above.\n#[allow(dead_code)]\n{head} = &[{list}];\n")
}
