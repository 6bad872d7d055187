//! Finds what a name on the command line means.

use std::collections::{BTreeSet, HashMap};

use framedata_core::wording::{listed, nearest};

use super::{Error, Lab};
use framedata_core::{Act, Fighter, Move, Untyped};

const MOST_SUGGESTED: usize = 3;

impl<'a> Lab<'a> {
    pub(super) fn cast(&self) -> Result<&[Fighter<'a, Untyped>], Error> {
        match self.fighters.as_slice() {
            [] => Err(Error::input("this lab has no fighters; `--help` lists its other commands")),
            cast => Ok(cast),
        }
    }

    /// Refuses two fighters, or two squads, of one name: answers, addresses and patch notes all go by it.
    #[doc(hidden)]
    pub fn check_names(&self) -> Result<(), Error> {
        refuse_namesakes("fighter", self.fighters.iter().map(|fighter| (fighter.name(), fighter.constant())))?;
        #[cfg(feature = "squad")]
        refuse_namesakes("squad", self.squads.iter().map(|squad| (squad.name(), "")))?;
        Ok(())
    }

    pub(super) fn fighter(&self, written: &str) -> Result<Fighter<'a, Untyped>, Error> {
        find("fighter", written, self.cast()?.iter().map(|&fighter| (fighter, names_of_fighter(fighter))))
    }
}

/// Each thing comes as its name and its constant, if that is known.
fn refuse_namesakes<'n>(kind: &str, things: impl Iterator<Item = (&'n str, &'n str)>) -> Result<(), Error> {
    let described = |(place, constant): (usize, &str)| match constant {
        "" => format!("{kind} {place}"),
        _ => format!("{kind} {place} (`{constant}`)"),
    };
    let mut seen = HashMap::new();
    for (place, (name, constant)) in (1..).zip(things) {
        if let Some(earlier) = seen.insert(name, (place, constant)) {
            let [first, second] = [earlier, (place, constant)].map(described);
            let help = "give one of them another `name`, or leave it out";
            return Err(Error::input(format!("{first} and {second} are both named `{name}`; {help}")));
        }
    }
    Ok(())
}

fn names_of_fighter(fighter: Fighter<'_, Untyped>) -> [&str; 2] {
    [fighter.name(), if fighter.constant().is_empty() { fighter.name() } else { fighter.constant() }]
}

pub(super) fn find_move<'a>(fighter: Fighter<'a, Untyped>, written: &str) -> Result<Move<'a, Untyped>, Error> {
    find(&format!("move of {}", fighter.name()), written, fighter.moves().map(|it| (it, names_of(it))))
}

/// A move, or else `walk` or `jump`.
pub(super) fn find_act<'a>(fighter: Fighter<'a, Untyped>, written: &str) -> Result<Act<'a, Untyped>, Error> {
    // These two words are what answers print, so they come before a move's name or input.
    fighter
        .act(&folded(written))
        .filter(|act| act.as_move().is_none())
        .map_or_else(|| find_move(fighter, written).map(Act::Move), Ok)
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
    // Each way to spell a thing, with the name that identifies it.
    let spellings: Vec<_> = known.flat_map(|names| names.map(|name| (folded(name), names[0]))).collect();
    let whole = spellings.iter().map(|(spelling, name)| (spelling.as_str(), *name));
    // `hevy` is a slip for one word of `stand_heavy`.
    let words = whole.clone().flat_map(|(spelling, name)| spelling.split('_').map(move |word| (word, name)));
    let wanted = folded(written);
    let help = match likeliest(&wanted, whole.clone()).or_else(|| likeliest(&wanted, words)) {
        Some(names) => format!("did you mean {}?", listed(names.iter().take(MOST_SUGGESTED), "or")),
        None if spellings.is_empty() => "there are none".to_owned(),
        None => format!("write {}", listed(whole.map(|(_, name)| name).collect::<BTreeSet<_>>(), "or")),
    };
    Error::input(format!("no {kind} is named `{written}`; {help}"))
}

/// The names that have the spelling which the compiler would suggest for `wanted`.
fn likeliest<'s, 'n>(
    wanted: &str,
    spellings: impl Iterator<Item = (&'s str, &'n str)> + Clone,
) -> Option<BTreeSet<&'n str>> {
    let distinct: BTreeSet<_> = spellings.clone().map(|(spelling, _)| spelling).collect();
    let meant = nearest(wanted, &Vec::from_iter(distinct))?;
    Some(spellings.filter(|&(spelling, _)| spelling == meant).map(|(_, name)| name).collect())
}

/// `Iron Bell`, `IRON_BELL` and `iron-bell` are one name.
fn folded(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}
