//! A move's class and stance: from their columns, or else from the notation in its name and input.

use super::timing::flag;
use super::{Remark, Row};
use crate::import::layout::{Field, folded};
use crate::import::notation::normalized;
use framedata::{Class, Stance};

#[rustfmt::skip]
const STRENGTHS: &[(Class, &[&str], &[&str])] = &[
    // Words, and then letters, which count only behind a direction.
    (Class::Light, &["lp", "lk", "light", "jab", "short", "weak"], &["l", "a", "p", "k"]),
    (Class::Medium, &["mp", "mk", "medium", "strong"], &["m", "b", "s"]),
    (Class::Heavy, &["hp", "hk", "hs", "heavy", "fierce", "roundhouse"], &["h", "c", "d"]),
];

/// The first that a cell holds counts.
#[rustfmt::skip]
const KINDS: &[(Class, &[&str])] = &[
    (Class::Throw, &["throw", "grab", "投げ"]),
    (Class::Super, &["super", "ultra", "overdrive", "hyper", "critical", "distortion", "fatal", "超必", "スーパー"]),
    (Class::Special, &["special", "skill", "trigger", "drive", "必殺"]),
    (Class::Utility, &["utility", "movement", "taunt", "dash"]),
    (Class::Light, &["light"]),
    (Class::Medium, &["medium"]),
    (Class::Heavy, &["heavy"]),
];

const JAPANESE: &[(&str, Class)] =
    &[("弱", Class::Light), ("強", Class::Heavy), ("中p", Class::Medium), ("中k", Class::Medium)];
const MOTIONS: &[&str] = &["qcf", "qcb", "hcf", "hcb", "dp", "rdp"];
const AERIALS: &[&str] = &["nair", "fair", "bair", "uair", "dair", "zair"];

/// What a move is called: its input, and then its name.
pub struct Spelling {
    texts: Vec<String>,
    has_input: bool,
}

impl Spelling {
    pub fn of(row: &Row<'_>) -> Self {
        let texts = [Field::Input, Field::Name].into_iter().filter_map(|field| row.text(field)).map(normalized);
        Self { texts: texts.collect(), has_input: row.text(Field::Input).is_some() }
    }

    fn all_words(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().flat_map(|text| words(text))
    }

    /// A motion makes a special, or a super if it is a long one, and a button a normal of its strength.
    fn class(&self) -> Option<Class> {
        let directions = |word: &str| {
            let motion = word.trim_start_matches(['j', '.']);
            let button = motion.trim_start_matches(|letter: char| letter.is_ascii_digit());
            if button.is_empty() && motion.len() < 3 { 0 } else { motion.len() - button.len() }
        };
        let first = self.texts.first()?.replace(['[', ']'], "");
        match words(&first).map(|word| if MOTIONS.contains(&word) { 3 } else { directions(word) }).max()? {
            6.. => Some(Class::Super),
            2.. => Some(Class::Special),
            _ if is_version(&first) => Some(Class::Special),
            _ => self.strength(),
        }
    }

    fn strength(&self) -> Option<Class> {
        self.texts.iter().find_map(|text| {
            let in_japanese = || JAPANESE.iter().find(|(mark, _)| text.contains(mark)).map(|&(_, class)| class);
            words(&text.replace(['[', ']'], "")).find_map(strength).or_else(in_japanese)
        })
    }

    fn is_airborne(&self) -> bool {
        let is_jump = |text: &String| {
            let words: Vec<_> = words(text).collect();
            let has_marker =
                words.first().and_then(|first| first.trim_start_matches('n').strip_prefix('j')).is_some_and(|rest| {
                    rest.starts_with(|it: char| it == '.' || it.is_ascii_digit()) || rest.is_empty() || is_button(rest)
                });
            has_marker
                || ["(air)", "(in air)", "ジャンプ", "空中"].iter().any(|mark| text.contains(mark))
                || words
                    .windows(2)
                    .any(|it| matches!(it[0], "jump" | "jumping") && (is_button(it[1]) || it[1].len() == 1))
        };
        // Where there is an input, it would say so: `Air Raid` can start on the ground.
        let is_aerial = || match self.all_words().collect::<Vec<_>>()[..] {
            [.., "anti", "air"] => false,
            ["air" | "aerial", ..] | [.., "air" | "aerial"] => true,
            [first, ..] => AERIALS.contains(&first),
            [] => false,
        };
        self.texts.iter().any(is_jump) || !self.has_input && is_aerial()
    }

    fn is_crouching(&self) -> bool {
        self.texts.iter().filter_map(|text| words(text).next()).any(|first| {
            matches!(first, "crouch" | "crouching" | "cr")
                || ["cr.", "しゃがみ"].iter().any(|start| first.starts_with(start))
                || first.strip_prefix('2').is_some_and(is_button)
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '.').filter(|word| !word.is_empty())
}

/// Of `EX Uppercut` or `H Fireball`: a strength, and then a name.
fn is_version(name: &str) -> bool {
    let is_strength = |word| matches!(word, "ex" | "od") || word.len() <= 2 && is_button(word);
    let is_name = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    name.split_once(' ').is_some_and(|(first, rest)| is_strength(first) && rest.split(' ').next().is_some_and(is_name))
}

fn is_button(word: &str) -> bool {
    STRENGTHS.iter().any(|(_, words, letters)| words.contains(&word) || letters.contains(&word))
}

/// Of `lp`, `5lp`, `cr.lp`, `jlp` or `5a`.
fn strength(word: &str) -> Option<Class> {
    let marked = word.rsplit_once(|it: char| it == '.' || it.is_ascii_digit()).map(|(_, button)| button);
    let marked = marked.or(word.strip_prefix('j'));
    let has = |words: &[&str], letters: &[&str]| {
        words.contains(&word) || marked.is_some_and(|button| words.contains(&button) || letters.contains(&button))
    };
    STRENGTHS.iter().find(|(_, words, letters)| has(words, letters)).map(|&(class, ..)| class)
}

/// What the row's own column says.
pub fn written_class(row: &Row<'_>) -> Option<Class> {
    let cell = folded(row.cell(Field::Class)?);
    KINDS.iter().find(|(_, words)| words.iter().any(|word| cell.contains(word))).map(|&(class, _)| class)
}

pub fn attack_class(row: &mut Row<'_>, spelling: &Spelling, is_throw: bool) -> Class {
    let is_normal = row.cell(Field::Class).is_some_and(|cell| folded(cell).contains("normal"));
    let class = match written_class(row) {
        Some(class) if class != Class::Utility => Some(class),
        _ if is_normal => spelling.strength(),
        _ if is_throw => Some(Class::Throw),
        _ => spelling.class(),
    };
    row.remarks.extend(class.is_none().then_some(Remark::NoClass));
    let class = class.unwrap_or(Class::Medium);
    if !is_normal {
        keep_other_kind(row, class);
    }
    class
}

/// For a move that is no attack.
pub fn harmless_class(row: &mut Row<'_>) -> Class {
    let class = written_class(row).filter(|class| matches!(class, Class::Special | Class::Super));
    let class = class.unwrap_or(Class::Utility);
    keep_other_kind(row, class);
    class
}

fn keep_other_kind(row: &mut Row<'_>, class: Class) {
    if row.cell(Field::Class).is_some_and(|cell| folded(cell) != class.key()) {
        row.keep(Field::Class);
    }
}

/// `None` for standing, which is the default.
pub fn stance(row: &mut Row<'_>, spelling: &Spelling) -> Option<Stance> {
    let written = match row.cell(Field::Stance).map(folded).as_deref() {
        Some("standing" | "stand") => return None,
        Some("crouching" | "crouch") => return Some(Stance::Crouching),
        Some("airborne" | "air" | "jumping" | "jump") => Some(true),
        _ => {
            row.keep(Field::Stance);
            flag(row, Field::Air)
        }
    };
    let is_guessed = written.is_none() && spelling.is_airborne();
    row.remarks.extend(is_guessed.then_some(Remark::Airborne));
    if is_guessed || written == Some(true) {
        Some(Stance::Airborne)
    } else {
        spelling.is_crouching().then_some(Stance::Crouching)
    }
}
