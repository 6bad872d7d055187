//! What hover says, in Markdown. Every number in it is the core's.

use framedata_core::schema::{Field, Kind, Names};
use framedata_core::spec::RulesSpec;
use framedata_core::{Draft, Join, Phase, Route, Untyped};

use crate::fighter::text_block;

type Move<'a> = framedata_core::Move<'a, Untyped>;

pub const ANY: &str = "With a class, as in `any special`: the moves of that class that are as grounded or \
                       airborne as this one, less follow-ups and itself.";
const UNSOLVED: &str = "Not solved: it has an error, or builds on something that has.";
/// The most moves that one line names.
const MAX_NAMED: usize = 12;
/// The most frames of one phase that the meter draws.
const MAX_DRAWN: usize = 60;

pub fn field(field: &Field) -> String {
    match &field.kind {
        Kind::Int(least, most) => {
            format!("{}\n\nTakes a whole number from {least} to {most}.", field.doc)
        }
        Kind::Length(least, most) => {
            format!("{}\n\nTakes a number from {least} to {most}.", field.doc)
        }
        kind => format!("{}\n\nTakes {}.", field.doc, kind.description()),
    }
}

/// A name that the rules declare.
pub fn declared(names: Names, name: &str, rules: &RulesSpec) -> &'static str {
    match names {
        Names::Levels if rules.unblockable.iter().any(|level| level == name) => "A level that cannot be blocked.",
        Names::Levels => "A level that can be blocked.",
        Names::Clips => "One of the game's animations.",
        Names::Numbers => "One of the game's own integers.",
        Names::Windows => "One of the game's own stretches of frames.",
        _ => "A slot: a move that every fighter has.",
    }
}

pub fn solved_move(key: &str, draft: Option<&Draft>) -> String {
    let found = draft.and_then(|draft| Some((draft, draft.fighter().get(key)?)));
    let Some((draft, of)) = found.filter(|(draft, of)| draft.is_sound(of.id())) else {
        return UNSOLVED.to_owned();
    };
    let input = of.input().map(|input| format!(" ({input})")).unwrap_or_default();
    let mut lines = vec![format!("{}{input}: {} {}", of.name(), of.stance(), of.class())];
    if of.is_attack() {
        lines.extend([frames(of), outcome(of)]);
    } else {
        lines.push(format!("total {}", of.total()));
    }
    lines.extend([String::new(), meter(of), String::new()]);
    if of.is_attack() {
        lines.push(format!("links into: {}", named(links(of, draft))));
    }
    lines.push(format!("cancels into: {}", named(of.cancels().map(|it| it.key().to_owned()))));
    lines.extend(punish(of, draft));
    if !of.notes().is_empty() {
        lines.extend([String::new(), of.notes().to_owned()]);
    }
    text_block(&lines.join("\n"))
}

fn frames(of: Move<'_>) -> String {
    let (startup, active, recovery) = (of.startup(), of.active_text(), of.recovery());
    format!("startup {startup}, active {active}, recovery {recovery}, total {}", of.total())
}

fn outcome(of: Move<'_>) -> String {
    let on_block = match of.on_block() {
        Some(advantage) => format!("on block {advantage:+}, "),
        None if of.is_blockable() => String::new(),
        None => "unblockable, ".to_owned(),
    };
    let on_hit = match (of.on_hit(), of.knockdown()) {
        (Some(advantage), _) => format!("on hit {advantage:+}, "),
        (_, Some(advantage)) => format!("knockdown {advantage:+}, "),
        _ => String::new(),
    };
    format!("{on_block}{on_hit}damage {}, range {}", of.damage(), of.max_range())
}

/// A character for each frame.
fn meter(of: Move<'_>) -> String {
    let phases: Vec<_> = (1..).map_while(|frame| of.phase_at(frame, true)).collect();
    let draw = |run: &[Phase]| {
        let mark = match run[0] {
            Phase::Startup => "-",
            Phase::Active => "#",
            Phase::Gap => ".",
            Phase::Recovery | Phase::Utility => "=",
        };
        match run.len() {
            frames @ ..=MAX_DRAWN => mark.repeat(frames),
            frames => format!("{mark}{mark}({frames}){mark}{mark}"),
        }
    };
    phases.chunk_by(Phase::eq).map(draw).collect()
}

/// The openers that are fast enough after a hit and, if a route can start with `of`, still connect.
fn links<'a>(of: Move<'a>, draft: &'a Draft) -> impl Iterator<Item = String> {
    let route = Route::start(of).ok();
    let openers = draft.fighter().openers().filter(|next| draft.is_sound(next.id()));
    openers
        .map_while(move |next| Some((next, of.link_window(next)?)))
        .filter_map(move |(next, window)| match route.map(|route| route.then(next)) {
            Some(Err(_)) => None,
            Some(Ok(route)) => Some((next, route.join().filter(|it| it.is_link()).map_or(window, Join::window))),
            None => Some((next, window)),
        })
        .map(|(next, window)| format!("{} ({window}f)", next.key()))
}

fn punish(of: Move<'_>, draft: &Draft) -> Vec<String> {
    let fighter = draft.fighter();
    let Some(opening) = of.opening(fighter.point_blank()) else { return Vec::new() };
    if opening.frames <= 0 {
        return vec!["punished by: nothing".to_owned()];
    }
    let fastest = match fighter.punish_options(of).find(|with| draft.is_sound(with.id())) {
        Some(with) => format!("{} (startup {})", with.key(), with.startup()),
        None => "nothing".to_owned(),
    };
    vec![
        format!("punished by: startup {} or less, with range {}", opening.frames, opening.distance),
        format!("fastest in a mirror match: {fastest}"),
    ]
}

fn named(mut moves: impl Iterator<Item = String>) -> String {
    let first = moves.by_ref().take(MAX_NAMED).collect::<Vec<_>>().join(", ");
    match moves.next() {
        _ if first.is_empty() => "nothing".to_owned(),
        Some(_) => first + " and more",
        None => first,
    }
}

pub fn combo(key: &str, draft: Option<&Draft>) -> String {
    let sound = draft.and_then(|draft| {
        let combo = draft.fighter().combos().find(|combo| combo.key() == key)?;
        let is_sound = combo.moves().all(|of| draft.is_sound(of.id()));
        (is_sound && combo.steps().count() == combo.moves().len().max(1)).then_some(combo)
    });
    let Some(combo) = sound else { return UNSOLVED.to_owned() };
    let link = match combo.tightest_link() {
        Some(window) => format!("tightest link {window}f"),
        None => "no links".to_owned(),
    };
    let width = combo.moves().map(|of| of.key().chars().count()).max().unwrap_or(0);
    let mut text = format!("damage {}, {link}\n", combo.damage());
    for step in combo.steps() {
        let join = match step.join() {
            Some(join) if join.is_link() => format!("link ({}f)", join.window()),
            Some(_) => "cancel".to_owned(),
            None => String::new(),
        };
        text += &format!("\n{:width$}  {join:10} {:>5}", step.last().key(), step.damage());
    }
    text_block(&text)
}
