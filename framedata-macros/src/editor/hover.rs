//! What hover says, in Markdown. Every number in it is the core's.

use std::fmt;

use framedata_core::schema::{Field, Kind, Names};
use framedata_core::spec::RulesSpec;
use framedata_core::{Draft, Join, Phase, Situation, Untyped};

use crate::markdown::text_block;

type Move<'a> = framedata_core::Move<'a, Untyped>;

pub const ANY: &str = "With a class, as in `any special`: the moves of that class that are as grounded or \
                       airborne as this one, less follow-ups and itself.";
pub const ANY_PROJECTILE: &str = "Every projectile, whatever its level.";
pub const NONE: &str = "Drops what would be inherited.";
pub const MOVE: &str = "Before a key, as in `move uppercut { .. }`: a move of the fighter's own, in no slot.";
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
        Names::States => "A state that a fighter can hold.",
        _ => "A slot: a move that every fighter has.",
    }
}

pub fn solved_move(key: &str, draft: Option<&Draft>) -> String {
    let Some((draft, subject)) = draft.and_then(|draft| Some((draft, draft.sound_move(key)?))) else {
        return UNSOLVED.to_owned();
    };
    let input = subject.input().map(|input| format!(" ({input})")).unwrap_or_default();
    let mut text = format!("{}{input}: {} {}\n", subject.name(), subject.stance(), subject.class());
    if subject.is_attack() {
        text += &format!(
            "{}\n{}\n\n{}\n\nlinks into: {}\n",
            frames(subject),
            outcome(subject),
            meter(subject),
            links(subject, draft)
        );
    } else {
        text += &format!("total {}\n\n{}\n\n", subject.total(), meter(subject));
    }
    text += &format!("cancels into: {}\n", cancels(subject));
    let extra_stun = [("counter_hit", subject.counter_hit()), ("punish_counter", subject.punish_counter())];
    for (key, frames) in extra_stun.into_iter().filter(|&(_, frames)| frames > 0) {
        let advantage = subject.on_hit().or(subject.knockdown()).unwrap_or_default() + frames;
        text += &format!("{key}: {frames}, so {advantage:+}\n");
    }
    for (key, value) in subject.mechanics_in_words() {
        text += &format!("{key}: {value}\n");
    }
    text += &format!("{}\n{}", punish(subject, draft), subject.notes());
    text_block(&text)
}

fn frames(subject: Move<'_>) -> String {
    let (startup, active, recovery) = (subject.startup(), subject.active_text(), subject.recovery());
    format!("startup {startup}, active {active}, recovery {recovery}, total {}", subject.total())
}

fn outcome(subject: Move<'_>) -> String {
    let on_block = match subject.on_block() {
        Some(advantage) => format!("on block {advantage:+}, "),
        None if subject.is_blockable() => String::new(),
        None => "unblockable, ".to_owned(),
    };
    let on_hit = match (subject.on_hit(), subject.knockdown()) {
        (Some(advantage), _) => format!("on hit {advantage:+}, "),
        (_, Some(advantage)) => format!("knockdown {advantage:+}, "),
        _ => String::new(),
    };
    format!("{on_block}{on_hit}damage {}, range {}", subject.damage(), subject.max_range())
}

/// A character for each frame.
fn meter(subject: Move<'_>) -> String {
    let draw = |(phase, frames): (Phase, usize)| match phase.sign() {
        sign if frames <= MAX_DRAWN => sign.repeat(frames),
        sign => format!("{sign}{sign}({frames}){sign}{sign}"),
    };
    subject.frame_meter(true).map(draw).collect()
}

/// The openers that are fast enough after a hit and, if a route can start with `subject`, still connect.
fn links<'a>(subject: Move<'a>, draft: &'a Draft) -> Line {
    let situation = Situation { states: subject.needs(), ..Situation::DEFAULT };
    let (route, mut line) = (subject.against(situation).route(), Line::default());
    for next in draft.fighter().openers() {
        if !draft.is_sound(next.id()) {
            continue;
        }
        let (Some(window), false) = (subject.link_window(next), line.is_full()) else { break };
        let window = match route.map(|route| route.then(next)) {
            Ok(Err(_)) => continue,
            Ok(Ok(route)) => route.join().filter(|it| it.is_link()).map_or(window, Join::window),
            Err(_) => window,
        };
        line.push(&format!("{} ({window}f)", next.key()));
    }
    line
}

fn cancels(subject: Move<'_>) -> Line {
    let (mut line, mut cancels) = (Line::default(), subject.cancels());
    while let (false, Some(next)) = (line.is_full(), cancels.next()) {
        line.push(next.key());
    }
    line
}

/// Lines that end in a newline, or nothing.
fn punish(subject: Move<'_>, draft: &Draft) -> String {
    let fighter = draft.fighter();
    let Some(exposure) = subject.against(Situation::DEFAULT).exposure() else { return String::new() };
    let (frames, distance) = (exposure.frames(), exposure.distance());
    if frames <= 0 {
        return "punished by: nothing\n".to_owned();
    }
    let fastest = match fighter.punish_options(subject).find(|with| draft.is_sound(with.id())) {
        Some(with) => format!("{} (startup {})", with.key(), with.startup()),
        None => "nothing".to_owned(),
    };
    format!("punished by: startup {frames} or less, with range {distance}\nfastest in a mirror match: {fastest}\n")
}

/// The first few of some moves.
#[derive(Default)]
struct Line {
    text: String,
    count: usize,
}

impl Line {
    fn push(&mut self, name: &str) {
        self.text += &match self.count {
            0 => name.to_owned(),
            MAX_NAMED => " and more".to_owned(),
            _ => format!(", {name}"),
        };
        self.count += 1;
    }

    fn is_full(&self) -> bool {
        self.count > MAX_NAMED
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.count == 0 { "nothing" } else { &self.text })
    }
}

pub fn combo(key: &str, draft: Option<&Draft>) -> String {
    let Some(combo) = draft.and_then(|draft| draft.sound_combo(key)) else { return UNSOLVED.to_owned() };
    let link = match combo.tightest_link() {
        Some(window) => format!("tightest link {window}f"),
        None => "no links".to_owned(),
    };
    let start: String = combo.start_in_words().iter().map(|words| format!(", {words}")).collect();
    let mut text = format!("damage {}, {link}{start}\n", combo.damage());
    let width = combo.moves().map(|step| step.key().chars().count()).max().unwrap_or_default();
    for step in combo.steps() {
        let join = match step.join() {
            Some(join) if join.is_link() && !step.last().is_attack() => "link".to_owned(),
            Some(join) if join.is_link() => format!("link ({}f)", join.window()),
            Some(_) => "cancel".to_owned(),
            None => String::new(),
        };
        text += &format!("\n{:width$}  {join:10} {:>5}", step.last().key(), step.damage());
    }
    text_block(&text)
}
