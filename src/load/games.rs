//! Which rules a fighter's `for` means. Without the compiler, a path is known by its last name.

use framedata_core::wording::listed;
use framedata_syntax::Item;

use crate::{Emberline, Problem, RuleSet, Rules, Tag};

#[derive(Clone)]
pub(super) struct Game {
    pub rules: RuleSet,
    pub is_sound: bool,
}

pub(super) enum Games {
    /// The caller's. Rules that were made at run time have no name, and take the first that a fighter gives.
    Given { rules: RuleSet, name: Option<String> },
    /// Those of the `rules!` blocks, and Emberline.
    Written(Vec<Written>),
}

pub(super) struct Written {
    pub name: String,
    /// The position of its source.
    pub source: usize,
    pub game: Game,
}

impl Games {
    pub fn given(rules: &RuleSet) -> Self {
        Self::Given { rules: rules.clone(), name: rules.type_name().map(str::to_owned) }
    }

    pub fn for_fighter(&mut self, fighter: &Item<'_>, source: usize) -> Result<Game, Problem> {
        let wanted = fighter.rules_name().unwrap_or(Emberline::TYPE_NAME);
        match self {
            _ if fighter.has_unknown_rules() => Ok(emberline()),
            Self::Given { rules, name } => match name.get_or_insert_with(|| wanted.to_owned()) {
                name if name == wanted => Ok(Game { rules: rules.clone(), is_sound: true }),
                name => Err(for_other_rules(fighter.name.text, wanted, name)),
            },
            Self::Written(_) if fighter.rules.is_none() => Ok(emberline()),
            Self::Written(all) => written(all, wanted, source),
        }
    }
}

/// Rules in the fighter's own source come before others of the same name.
fn written(all: &[Written], wanted: &str, source: usize) -> Result<Game, Problem> {
    let (near, far): (Vec<_>, Vec<_>) =
        all.iter().filter(|rules| rules.name == wanted).partition(|rules| rules.source == source);
    match (&near[..], &far[..]) {
        ([only], _) | ([], [only]) => Ok(only.game.clone()),
        ([], []) if wanted == Emberline::TYPE_NAME => Ok(emberline()),
        ([], []) => {
            let known = all.iter().map(|rules| rules.name.as_str()).chain([Emberline::TYPE_NAME]);
            Err(Problem::new(Tag::Field, format!("no `rules!` block that was read defines `{wanted}`"))
                .help(format!("load the file that has it too, or write {}", listed(known, "or"))))
        }
        _ => Err(Problem::new(Tag::Field, format!("more than one `rules!` block defines `{wanted}`"))
            .note("without the compiler, rules are known by their name alone")
            .help("rename one, or load them apart")),
    }
}

fn emberline() -> Game {
    Game { rules: Emberline::rules().untyped(), is_sound: true }
}

fn for_other_rules(fighter: &str, written: &str, given: &str) -> Problem {
    Problem::new(Tag::Field, format!("`{fighter}` is for the rules `{written}`, but is loaded under `{given}`"))
        .help(format!("write `{fighter} for {given}`, or load it under its own rules"))
}
