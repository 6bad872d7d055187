//! How a move must be blocked. Games mean different things by `mid` and `high`, so a level is only a name.

use super::reading::Reading;
use super::tokens::Token::{self, Aside, Mark, Number, Word};
use super::tokens::tokens;
use crate::import::text::is_among;

pub const THROW: &str = "throw";
pub const UNBLOCKABLE: &str = "unblockable";

/// Each level, with the words for it.
const SPELLINGS: &[(&str, &str)] = &[
    ("high", "high h hi 上 上段"),
    ("mid", "mid m middle 中 中段"),
    ("low", "low l lo 下 下段"),
    ("overhead", "overhead oh"),
    ("special mid", "sm smid"),
    ("special low", "sl slow"),
    (THROW, "throw t th grab 投 投げ"),
    (UNBLOCKABLE, "unblockable u ub unbl ガード不能"),
];
/// These mean that any of those guards will do.
const EITHER_GUARD: &str = "hl lh hml";

/// The level of each hit: `H`, `Mid`, `L*H`, `h, h, m (TJ)`, `H H M`, `mmh`, `s.M`, `th(h)`.
pub fn levels(cell: &[Token<'_>]) -> Option<Reading<Vec<String>>> {
    let parts = cell.split(|token| matches!(token, Mark(',' | '*' | '>' | ';')));
    let mut names = Vec::new();
    for part in parts.skip_while(|part| part.is_empty()) {
        let Some(more) = by_hit(part).or_else(|| Some(vec![of_one_hit(part)?])) else { break };
        names.extend(more);
    }
    let is_partial = cell.iter().any(|token| !matches!(token, Word(_) | Mark(',' | '*' | '.')));
    (!names.is_empty()).then(|| Reading::whole(names).partial_if(is_partial).doubtful_if(cell.contains(&Mark('?'))))
}

/// Whether it is a way to block, and not any other word that stands in such a column.
pub fn is_usual(name: &str) -> bool {
    SPELLINGS.iter().any(|&(usual, _)| usual == name)
}

/// `throw` or `unblockable`, if a word says so.
pub fn unblockable(cell: &[Token<'_>]) -> Option<&'static str> {
    cell.iter().find_map(|token| match token {
        Mark('!') => Some(UNBLOCKABLE),
        Word(word) => spelt_out(word).filter(|name| [THROW, UNBLOCKABLE].contains(name)),
        _ => None,
    })
}

/// The same in brackets, as in `h(Throw)`. That can also be a strike that turns into a throw.
pub fn unblockable_aside(cell: &[Token<'_>]) -> Option<&'static str> {
    if let [_, Aside(inside), ..] | [Aside(inside), ..] = cell { unblockable(&tokens(inside)) } else { None }
}

/// Where nothing but a space, if that, parts the hits.
fn by_hit(mut rest: &[Token<'_>]) -> Option<Vec<String>> {
    let mut names = Vec::new();
    loop {
        rest = match rest {
            [] => return (!names.is_empty()).then_some(names),
            [Word("high"), Word("low")]
            | [Word("low"), Word("high")]
            | [Word(_), Word("throw" | "grab" | "unblockable"), ..]
                if names.is_empty() =>
            {
                return None;
            }
            [Word("s"), Mark('.' | '-'), Word(word), rest @ ..] | [Word("special"), Word(word), rest @ ..] => {
                names.push(format!("special {}", spelt_out(word)?));
                rest
            }
            [Aside(_) | Mark('?'), rest @ ..] | [Word("x"), Number(_), rest @ ..] => rest,
            [Word(word), rest @ ..] => {
                match spelt_out(word) {
                    Some(name) => names.push(name.into()),
                    None if is_among(word, EITHER_GUARD) || !word.chars().all(|it| "hml上中下".contains(it)) => {
                        return None;
                    }
                    None => names.extend(word.chars().filter_map(|it| spelt_out(&it.to_string())).map(String::from)),
                }
                rest
            }
            _ => return None,
        };
    }
}

fn of_one_hit(part: &[Token<'_>]) -> Option<String> {
    let words = part.iter().filter(|token| **token != Mark('/')).map_while(|token| match *token {
        Word("x" | "or") => None,
        Word(word) => Some(spelt_out(word).unwrap_or(word).to_owned()),
        Number(number) => Some(number.to_string()),
        _ => None,
    });
    let name = unblockable(part).map_or_else(|| words.collect::<Vec<_>>().join(" "), String::from);
    (!name.is_empty()).then_some(name)
}

fn spelt_out(word: &str) -> Option<&'static str> {
    SPELLINGS.iter().find(|(_, words)| is_among(word, words)).map(|&(name, _)| name)
}
