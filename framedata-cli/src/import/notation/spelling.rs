//! What a move's name and input say of its class and stance.

use framedata::{Class, Stance};

use crate::import::text::{folded, is_among, normalized};

/// Words, and then letters, which count only behind a direction.
const STRENGTHS: &[(Class, &str, &str)] = &[
    (Class::Light, "lp lk light jab short weak", "l a p k"),
    (Class::Medium, "mp mk medium strong", "m b s"),
    (Class::Heavy, "hp hk hs heavy fierce roundhouse", "h c d"),
];

/// The first that a cell holds counts.
const KINDS: &[(Class, &str)] = &[
    (Class::Throw, "throw grab 投げ"),
    (Class::Super, "super ultra overdrive hyper critical distortion fatal 超必 スーパー"),
    (Class::Special, "special skill trigger drive 必殺"),
    (Class::Utility, "utility movement taunt dash"),
    (Class::Light, "light"),
    (Class::Medium, "medium"),
    (Class::Heavy, "heavy"),
];

const JAPANESE: &[(&str, Class)] =
    &[("弱", Class::Light), ("強", Class::Heavy), ("中p", Class::Medium), ("中k", Class::Medium)];
pub const MOTIONS: &str = "qcf qcb hcf hcb dp rdp";
const AERIALS: &str = "nair fair bair uair dair zair";
const NO_ATTACKS: &str = "taunt parry dash backdash teleport stance dodge roll sidestep feint 挑発";

/// What a move is called: its input, and then its name.
pub struct Spelling {
    texts: Vec<String>,
    has_input: bool,
}

impl Spelling {
    pub fn of(input: Option<&str>, name: Option<&str>) -> Self {
        Self { texts: input.into_iter().chain(name).map(normalized).collect(), has_input: input.is_some() }
    }

    /// Whether it ends as the name of a move does that hits nobody.
    pub fn is_no_attack(&self) -> bool {
        self.all_words().last().is_some_and(|word| is_among(word, NO_ATTACKS))
    }

    /// `None` for standing, which is the default.
    pub fn stance(&self) -> Option<Stance> {
        if self.is_airborne() { Some(Stance::Airborne) } else { self.is_crouching().then_some(Stance::Crouching) }
    }

    fn all_words(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().flat_map(|text| words(text))
    }

    /// A motion makes a special, or a super if it is a long one, and a button a normal of its strength.
    pub fn class(&self) -> Option<Class> {
        let directions = |word: &str| {
            let motion = word.trim_start_matches(['j', '.']);
            let button = motion.trim_start_matches(|letter: char| letter.is_ascii_digit());
            if button.is_empty() && motion.len() < 3 { 0 } else { motion.len() - button.len() }
        };
        let first = self.texts.first()?.replace(['[', ']'], "");
        match words(&first).map(|word| if is_among(word, MOTIONS) { 3 } else { directions(word) }).max()? {
            6.. => Some(Class::Super),
            2.. => Some(Class::Special),
            _ if is_version(&first) => Some(Class::Special),
            _ => self.strength(),
        }
    }

    pub fn strength(&self) -> Option<Class> {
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
            [first, ..] => is_among(first, AERIALS),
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

pub fn is_button(word: &str) -> bool {
    STRENGTHS.iter().any(|(_, words, letters)| is_among(word, words) || is_among(word, letters))
}

/// Of `lp`, `5lp`, `cr.lp`, `jlp` or `5a`.
fn strength(word: &str) -> Option<Class> {
    let marked = word.rsplit_once(|it: char| it == '.' || it.is_ascii_digit()).map(|(_, button)| button);
    let marked = marked.or(word.strip_prefix('j'));
    let has = |words, letters| {
        is_among(word, words) || marked.is_some_and(|button| is_among(button, words) || is_among(button, letters))
    };
    STRENGTHS.iter().find(|(_, words, letters)| has(words, letters)).map(|&(class, ..)| class)
}

/// Whether a kind or a level is that of a move which waits to be hit. Its startup is then not that of an attack.
pub fn is_counter(cell: &str) -> bool {
    let cell = folded(cell);
    ["parry", "counter", "reversal", "absorb", "当て身"].iter().any(|word| cell.contains(word))
}

/// Of a cell in a column of kinds.
pub fn class_of_kind(cell: &str) -> Option<Class> {
    let cell = folded(cell);
    KINDS.iter().find(|(_, words)| words.split(' ').any(|word| cell.contains(word))).map(|&(class, _)| class)
}
