//! Finds what a name on the command line means.

use framedata_core::wording::listed;

use super::{Error, Lab};
use crate::{Fighter, Move, Untyped};

const MOST_SUGGESTED: usize = 3;
/// The Jaro-Winkler similarity under which a name is no likely slip.
const LEAST_SIMILARITY: f64 = 0.7;
/// Similarity takes quadratic time, so only this much of a name is compared.
const MOST_COMPARED: usize = 100;

impl<'a> Lab<'a> {
    pub(super) fn cast(&self) -> Result<&[Fighter<'a, Untyped>], Error> {
        match self.fighters.as_slice() {
            [] => Err(Error::input("this lab has no fighters; `--help` lists its other commands")),
            cast => Ok(cast),
        }
    }

    pub(super) fn fighter(&self, written: &str) -> Result<Fighter<'a, Untyped>, Error> {
        find("fighter", written, self.cast()?.iter().map(|&fighter| (fighter, [fighter.name()])))
    }
}

pub(super) fn find_move<'a>(fighter: Fighter<'a, Untyped>, written: &str) -> Result<Move<'a, Untyped>, Error> {
    find(&format!("move of {}", fighter.name()), written, fighter.moves().map(|it| (it, names_of(it))))
}

pub(super) fn names_of<'a>(it: Move<'a, Untyped>) -> [&'a str; 3] {
    [it.key(), it.name(), it.input().unwrap_or(it.key())]
}

/// The one `kind` of thing that `written` names. Each comes with its names, the one that identifies it first.
pub(super) fn find<'n, T, const N: usize>(
    kind: &str,
    written: &str,
    known: impl Iterator<Item = (T, [&'n str; N])>,
) -> Result<T, Error> {
    let mut known: Vec<_> = known.collect();
    let closeness: Vec<_> = known.iter().map(|(_, names)| closeness(written, names)).collect();
    let Some(closest) = closeness.iter().flatten().min() else {
        return Err(unknown(kind, written, known.iter().map(|&(_, names)| names)));
    };
    match *(0..known.len()).filter(|&index| closeness[index] == Some(*closest)).collect::<Vec<_>>() {
        [index] => Ok(known.swap_remove(index).0),
        ref several => {
            let names = listed(several.iter().map(|&index| known[index].1[0]), "or");
            Err(Error::input(format!("`{written}` names more than one {kind}: {names}")))
        }
    }
}

/// Lower is closer: the identifying name beats the others, and then an exact spelling beats a loose one.
pub(super) fn closeness(written: &str, names: &[&str]) -> Option<(bool, bool)> {
    let wanted = folded(written);
    let matching = names.iter().enumerate().filter(|(_, name)| folded(name) == wanted);
    matching.map(|(rank, &name)| (rank > 0, name != written)).min()
}

pub(super) fn unknown<'n, const N: usize>(
    kind: &str,
    written: &str,
    known: impl Iterator<Item = [&'n str; N]>,
) -> Error {
    let start = |name| folded(name).chars().take(MOST_COMPARED).collect::<String>();
    let wanted = start(written);
    let similarity = |name| {
        let name = start(name);
        // A slip for one word of a name, as `hevy` is for `stand_heavy`, counts a little less.
        let by_word = name.split('_').map(|word| strsim::jaro_winkler(&wanted, word) * 0.9);
        by_word.fold(strsim::jaro_winkler(&wanted, &name), f64::max)
    };
    let mut ranked: Vec<_> =
        known.map(|names| (names.map(similarity).into_iter().fold(0.0, f64::max), names[0])).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    ranked.dedup();
    let near = ranked.iter().take(MOST_SUGGESTED).filter(|(similarity, _)| *similarity >= LEAST_SIMILARITY).count();
    let names = |count| listed(ranked.iter().take(count).map(|(_, name)| name), "or");
    let help = match near {
        0 if ranked.is_empty() => "there are none".to_owned(),
        0 => format!("write {}", names(ranked.len())),
        _ => format!("did you mean {}?", names(near)),
    };
    Error::input(format!("no {kind} is named `{written}`; {help}"))
}

/// `Iron Bell`, `IRON_BELL` and `iron-bell` are one name.
fn folded(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}
