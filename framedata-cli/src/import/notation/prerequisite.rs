//! What a move's input or name says must come before it.

use super::spelling::{MOTIONS, is_button};
use crate::import::text::{folded, is_among, plain};

/// In characters. The rest of a longer text is prose.
const MAX_COMMAND: usize = 200;
const DIRECTIONS: &str = "f b u d n df db uf ub ff bb dd uu fff or";
/// Back turned, rising, running, crouched and side-stepping, as 3D games write them.
const STANCES: &str = "bt ws wr fc hfc wc ss ssl ssr";
/// Words before a command that ask for no more than a jump, a crouch or a distance.
const NO_STANCES: &str = "j nj dj sj fj tk air jump c cr crouch s st stand cl close far ex od sa ca cs lv lvl level \
                          up down back fwd side hold low mid high ch tc super throw taunt";
const CONDITIONS: &str = "after during while from when opponent grounded stance rage heat install wakeup";
/// In a bracket behind a command, these name a way to do it, or what it leads to.
const PLAIN_VARIANTS: &str = "air ground hold held tap mash charge charged cl close far near max whiff hit block to or \
                              sa vs first st low high forward back";
/// In any cell that says what a move is, without spaces and marks.
const KINDS: &str = "followup targetcombo guardcancel alphacounter deadangle vreversal drivereversal 派生 中に 後に";
/// In notes, likewise. They can also be said of one property of a move.
const HINTS: &str =
    "onlyduring onlyafter onlywhile onlyfrom onlyavailable onlyusable canonlybe followupto followupfrom";

#[derive(Debug, PartialEq)]
pub enum Prerequisite {
    /// It comes out of the move with this command.
    Move(String),
    /// It is a string that begins with this command. Its row may be of the whole string, or of the last part.
    String { first: String, before: String },
    /// It is this command with a remark, which may name an install.
    Variant(String),
    /// A stance, an install or a situation.
    Setup,
}

/// `is_input` if the text is known to be a command, and not a name.
pub fn prerequisite(text: &str, is_input: bool) -> Option<Prerequisite> {
    let text = plain(&text.chars().take(MAX_COMMAND).collect::<String>()).replace("->", ">").replace(" xx ", ">");
    let (command, remark) = text.split_at(text.find('(').unwrap_or(text.len()));
    let is_notation = is_input || command.contains(|letter: char| letter.is_ascii_digit());
    let conditions = if is_notation { &text } else { remark }.to_lowercase();
    let is_condition = |word: &str| is_among(word, CONDITIONS) || matches!(word, "vt" | "enhanced");
    if let Some(before) = earlier_move(&text) {
        Some(Prerequisite::Move(before))
    } else if is_dependent_kind(&text)
        || starts_with_stance(command.trim())
        || words(&conditions).any(is_condition) && !words(&conditions).any(|word| is_among(word, "to close near"))
    {
        Some(Prerequisite::Setup)
    } else {
        let remarked = || variant(&text).filter(|_| is_notation);
        string(command.trim()).or_else(|| prefixed(command.trim()).filter(|_| is_input)).or_else(remarked)
    }
}

pub fn is_dependent_kind(cell: &str) -> bool {
    let cell = folded(cell);
    KINDS.split(' ').any(|kind| cell.contains(kind))
}

pub fn hints_at_one(notes: &str) -> bool {
    let notes = folded(notes);
    HINTS.split(' ').any(|hint| notes.contains(hint))
}

/// Of `5LP > 5MP`, `623K~P`, `623K-P`, `5HK x2` or `Jab 2`. But `1~2` and `b~f` are quick presses of one command.
fn earlier_move(text: &str) -> Option<String> {
    let (at, _) = text
        .rmatch_indices(['>', '→', '~', '-'])
        .take(4)
        .find(|&(at, joint)| {
            let (before, after) = (text[..at].trim_end_matches([' ', ']']), &text[at + joint.len()..]);
            let last = before.rsplit([' ', '+', '~', '>', '.', '[']).next().unwrap_or_default();
            let ends_in_button = last.ends_with(char::is_alphabetic) && (!is_directions(last) || last == "D");
            let is_numpad = last.starts_with(|letter: char| letter.is_ascii_digit());
            !after.trim().is_empty()
                && before.matches('(').count() == before.matches(')').count()
                && match joint {
                    ">" => !is_directions(before) || ends_in_button,
                    "-" => ends_in_button && is_numpad && starts_command(after.trim(), true),
                    _ => ends_in_button,
                }
        })
        .or_else(|| {
            let (before, last) = text.rsplit_once(' ')?;
            let is_repeat =
                last.strip_prefix(['x', 'X']).is_some() && before.starts_with(|it: char| it.is_ascii_digit());
            let is_later = matches!(last.trim_start_matches(['x', 'X']).parse(), Ok(2..=9));
            (is_later && (is_repeat || is_among(&before.to_lowercase(), "jab rekka"))).then_some((before.len(), " "))
        })?;
    Some(text[..at].to_owned())
}

/// Of `1, 2`, `2LK,2MK` or `5AA`. Directions before a comma are a motion, and `PP` is two buttons at once.
fn string(command: &str) -> Option<Prerequisite> {
    let mut joints = command.match_indices(',').take(16).map(|(at, _)| at).filter(|&at| !is_directions(&command[..at]));
    let (first, last) = joints.next().map(|first| (first, joints.last().unwrap_or(first))).or_else(|| {
        let button = command.chars().next_back().filter(|letter| "ABCLMH".contains(*letter))?;
        let first = command.trim_end_matches(button).len() + 1;
        (first <= 2 && first < command.len()).then_some((first, command.len() - 1))
    })?;
    let start = command[..first].trim().to_lowercase();
    // A name can have a comma too.
    if !is_button(&start) && !start.contains(|letter: char| letter.is_ascii_digit() || "+.".contains(letter)) {
        return None;
    }
    Some(Prerequisite::String { first: command[..first].into(), before: command[..last].into() })
}

/// Of `BT.1`, `ws2`, `H.2+3`, `FC+d/f+4`, `DEN 1` or `NSS BT 1`.
fn starts_with_stance(command: &str) -> bool {
    let rest = command.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let (written, next) = (&command[..command.len() - rest.len()], rest.trim_start_matches(['.', ' ', '+']));
    let head = written.to_lowercase();
    if is_among(&head, STANCES) || matches!(head.as_str(), "h" | "r") && rest.starts_with('.') {
        return starts_command(next, head.len() > 1) || head.len() > 1 && starts_with_stance(next);
    }
    let is_motion = next.bytes().take(2).filter(u8::is_ascii_digit).count() == 2;
    let is_plain = head.len() < 2 || is_directions(&head) || is_button(&head) || is_among(&head, NO_STANCES);
    let is_abbreviation = written.bytes().all(|it| it.is_ascii_uppercase()) && (head.len() <= 4 || !is_motion);
    !is_plain
        && next != rest
        && if rest.starts_with('.') {
            starts_command(next, true)
        } else {
            is_abbreviation && (starts_command(next, false) || starts_with_stance(next))
        }
}

/// Of `Mount 2`.
fn prefixed(command: &str) -> Option<Prerequisite> {
    let (head, last) = (command.split(' ').next()?.to_lowercase(), command.rsplit_once(' ')?.1);
    let is_word = head.len() > 2 && head.chars().all(char::is_alphabetic);
    let is_plain = is_directions(&head) || is_button(&head) || is_among(&head, NO_STANCES);
    (is_word && !is_plain).then(|| Prerequisite::Variant(last.into()))
}

/// Of `236P (wind)` or `5LP CHARGED`.
fn variant(text: &str) -> Option<Prerequisite> {
    let (command, remark) = text.split_at(text.find([' ', '('])?);
    let remark = remark.trim_start().to_lowercase();
    let is_remark = remark.starts_with(|letter: char| letter == '(' || letter.is_alphabetic());
    (is_remark && !words(&remark).any(|word| is_among(word, PLAIN_VARIANTS)))
        .then(|| Prerequisite::Variant(command.into()))
}

fn starts_command(text: &str, may_be_button: bool) -> bool {
    let text = text.to_lowercase();
    let first = text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    // As `H.U.G.` and `DRAG N BITE` do.
    let goes_on_as_name = text[first.len()..].starts_with('.')
        || text[first.len()..].strip_prefix(' ').and_then(|rest| words(rest).next()).is_some_and(|word| word.len() > 3);
    text.starts_with(|letter: char| letter.is_ascii_digit())
        || !first.is_empty() && !goes_on_as_name && (is_directions(first) || may_be_button && is_button(first))
}

fn is_directions(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut parts = text.split([' ', ',', '/', '>', '~']).map(|part| part.trim_matches(['[', ']']));
    parts.all(|part| part.is_empty() || is_among(part, DIRECTIONS) || is_among(part, MOTIONS))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic())
}
