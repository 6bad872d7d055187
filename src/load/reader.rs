//! Reads the blocks of some files as the macros would.

use std::collections::HashSet;
use std::collections::hash_map::{Entry, HashMap};
use std::mem;

use framedata_syntax::{Errors, Item, Token, check, items, tokens};
use proc_macro2::{Span, TokenTree};

use super::cfg::Attributes;
use super::files::File;
use super::games::{Game, Games, Written};
use super::left_out::{Fate, Gate, LeftOut, Reason};
use super::macros::{self, Macro, Macros};
use super::outline::Call;
use super::{LoadError, LocatedProblem};
use crate::{Emberline, OwnedFighter, Problem, RuleSet, Rules, Tag};

/// Fighters and rules together.
const MAX_ITEMS: usize = 4_096;
/// A few words make an echo of a thousand moves, so the size of a text does not bound its work.
const MAX_MOVES_SOLVED: usize = 250_000;

/// How to read.
pub(super) struct Settings {
    /// `None` to take them from the text.
    pub rules: Option<RuleSet>,
    pub features: Vec<String>,
    /// Whether fighters will be told apart by name.
    pub needs_distinct_names: bool,
}

pub(super) struct Loaded<R> {
    pub fighters: Vec<OwnedFighter<R>>,
    pub left_out: Vec<LocatedProblem>,
}

/// The fighters of `files`, by their origins and then their paths.
pub(super) fn read<R>(files: &mut [File], left_out: LeftOut, settings: &Settings) -> Result<Loaded<R>, LoadError> {
    let mut order: Vec<_> = (0..files.len()).filter(|&position| files[position].fate.is_some()).collect();
    order.sort_by_key(|&position| (files[position].is_outside, files[position].origin, &files[position].source.path));
    refuse_faults(files, &order)?;
    let mut reader = Reader {
        errors: files.iter_mut().map(|file| mem::take(&mut file.outline.errors)).collect(),
        files,
        settings,
        left_out,
        defined: HashSet::new(),
        named: HashMap::new(),
        own_games: HashSet::new(),
        other_games: HashMap::new(),
        missing_games: HashSet::new(),
        items: 0,
        moves_solved: 0,
        has_stopped: false,
    };
    let [rules, fighters] = reader.sort_calls(&order);
    let games = settings.rules.as_ref().map_or_else(|| Games::Written(reader.read_rules(rules)), Games::given);
    let fighters = reader.read_fighters(fighters, games);
    reader.finish(fighters, &order)
}

/// As in the compiler, these come alone: the rules may be in such a file.
fn refuse_faults(files: &mut [File], order: &[usize]) -> Result<(), LoadError> {
    let mut not_rust = Vec::new();
    for &position in order {
        let is_read = files[position].is_read();
        match files[position].fault.take_if(|_| is_read) {
            Some(LoadError::Problems(problems)) => not_rust.extend(problems),
            Some(fault) => return Err(fault),
            None => {}
        }
    }
    if not_rust.is_empty() { Ok(()) } else { Err(LoadError::Problems(not_rust)) }
}

/// Each with the position of its file.
type Calls = Vec<(usize, Call)>;

struct Reader<'r> {
    files: &'r mut [File],
    settings: &'r Settings,
    /// For each file.
    errors: Vec<Errors>,
    left_out: LeftOut,
    /// The file, scope and name of each item so far.
    defined: HashSet<(usize, usize, String)>,
    /// Where the fighter of each name is.
    named: HashMap<String, (usize, Span)>,
    /// The names of the rules that fighters are for: inside the roster's paths, only outside them, and in vain.
    own_games: HashSet<String>,
    other_games: HashMap<String, Gate>,
    missing_games: HashSet<String>,
    items: usize,
    moves_solved: usize,
    /// Whether a limit has been passed, and reported.
    has_stopped: bool,
}

impl Reader<'_> {
    /// The calls of `rules!` and of `fighter!` that are to be read.
    fn sort_calls(&mut self, order: &[usize]) -> [Calls; 2] {
        let (macros, mut rules, mut fighters) = (Macros::new(self.files), Vec::new(), Vec::new());
        for &file in order {
            let of_file = self.files[file].fate.unwrap_or(Fate::Test);
            for call in mem::take(&mut self.files[file].outline.calls) {
                match (macros.callee(&call, file), of_file.then(call.fate)) {
                    (None | Some(Macro::Squad), _) | (_, Fate::Test) => {}
                    (Some(Macro::Rules), _) if self.settings.rules.is_some() => {}
                    (_, Fate::LeftOut(gate)) => self.left_out.add(gate, macros::names(&call)),
                    (Some(Macro::Suspect), _) => {
                        self.left_out.add(Gate::new(file, call.span, Reason::UnknownMacro), macros::names(&call));
                    }
                    (Some(Macro::Rules), _) => rules.push((file, call)),
                    (Some(Macro::Fighter), _) => fighters.push((file, call)),
                }
            }
        }
        [rules, fighters]
    }

    fn read_rules(&mut self, calls: Calls) -> Vec<Written> {
        let mut written = Vec::new();
        for (file, call) in calls {
            self.each_item(file, call, |_, item, is_kept| {
                if is_kept {
                    let tokens = item.body_tokens();
                    let body = item.parse_body(&tokens);
                    let game = Game { rules: check::rules(item, &body), is_sound: item.errors.is_empty() };
                    written.push(Written { name: item.name.text.to_owned(), source: file, game });
                }
                true
            });
        }
        written
    }

    fn read_fighters<R>(&mut self, calls: Calls, mut games: Games) -> Vec<OwnedFighter<R>> {
        let mut fighters = Vec::new();
        for (file, call) in calls {
            let mut by_rules = HashMap::new();
            // One that is left out is solved too, since an echo may be `like` it.
            self.each_item(file, call, |reader, item, is_kept| {
                let (game, at_game) = game_of(item);
                if is_kept && reader.leaves_out_for_its_game(file, item) {
                    return true;
                }
                let checker = match by_rules.entry(item.rules_spelling()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => match games.for_fighter(item, file) {
                        Ok(game) => new.insert(check::Fighters::new(game.rules, game.is_sound)),
                        Err(problem) => {
                            reader.missing_games.extend(is_kept.then(|| game.to_owned()));
                            item.errors.push(at_game, problem);
                            return false;
                        }
                    },
                };
                let tokens = item.body_tokens();
                let body = item.parse_body(&tokens);
                let Some(draft) = checker.check(item, &body) else { return false };
                reader.moves_solved += draft.fighter().move_count() * checker.last_lineage();
                let Ok(fighter) = draft.finish() else { return false };
                if is_kept {
                    reader.claim_name(fighter.fighter().name(), file, item);
                    fighters.push(fighter);
                }
                true
            });
        }
        fighters
    }

    /// A crate may take in a second game by `#[path]`, which is no part of the roster in its own folder.
    fn leaves_out_for_its_game(&mut self, file: usize, item: &Item<'_>) -> bool {
        let (game, at_game) = game_of(item);
        if !self.files[file].is_outside {
            self.own_games.insert(game.to_owned());
        }
        let is_other = !self.own_games.is_empty() && !self.own_games.contains(game);
        if is_other {
            let gate = self.other_games.entry(game.to_owned()).or_insert(Gate::new(file, at_game, Reason::OtherGame));
            self.left_out.add(*gate, [item.name.text.to_owned()]);
        }
        is_other
    }

    fn claim_name(&mut self, name: &str, file: usize, item: &mut Item<'_>) {
        if !self.settings.needs_distinct_names {
            return;
        }
        if let Some(earlier) = self.named.insert(name.to_owned(), (file, item.name.span)) {
            let [first, second] =
                [earlier, (file, item.name.span)].map(|(file, span)| self.files[file].source.place(span.start().line));
            let message = format!("two fighters are named `{name}`: at {first} and at {second}");
            item.errors
                .push(item.name.span, Problem::new(Tag::Field, message).help("give one another `name`, or remove it"));
        }
    }

    /// `read` takes each item and whether it is kept, and tells whether it came to something.
    fn each_item(&mut self, file: usize, call: Call, mut read: impl FnMut(&mut Self, &mut Item<'_>, bool) -> bool) {
        if self.has_stopped {
            return;
        }
        if let Some(obstacle) = call.obstacle {
            return self.errors[file].push(call.span, obstacle.problem());
        }
        let input = tokens(call.input, &mut self.errors[file]);
        // The mistakes of items that are left out. They count only if they break an echo that is kept.
        let mut muffled = Errors::default();
        for mut item in items(&input, &mut self.errors[file]) {
            let (name, fate) = (item.name, self.fate_of(&item, file));
            let is_repeated = fate.is_read() && !self.defined.insert((file, call.scope, name.text.to_owned()));
            if is_repeated {
                item.errors.push(name.span, Problem::repeated(name.text).help("rename or remove one of the two"));
            }
            let is_sound = read(self, &mut item, fate.is_read() && !is_repeated);
            if let Fate::LeftOut(gate) = fate {
                self.left_out.add(gate, [name.text.to_owned()]);
            }
            match fate {
                Fate::Read if !is_sound && item.errors.is_empty() => self.errors[file].extend(mem::take(&mut muffled)),
                Fate::Read => self.errors[file].extend(item.errors),
                _ => muffled.extend(item.errors),
            }
            self.items += 1;
            if let Some(problem) = self.passed_limit() {
                self.has_stopped = true;
                return self.errors[file].push(name.span, problem);
            }
        }
    }

    fn fate_of(&self, item: &Item<'_>, file: usize) -> Fate {
        let mut attributes = Attributes::new(&self.settings.features, file);
        for token in item.attribute_tokens() {
            if let TokenTree::Group(attribute) = token.to_tree() {
                attributes.add(attribute.stream(), attribute.span());
            }
        }
        attributes.fate
    }

    fn passed_limit(&self) -> Option<Problem> {
        let (limit, what) = if self.items > MAX_ITEMS {
            (MAX_ITEMS, "fighters and rules")
        } else if self.moves_solved > MAX_MOVES_SOLVED {
            (MAX_MOVES_SOLVED, "moves to solve")
        } else if self.errors.iter().map(Errors::count).sum::<usize>() > Errors::LIMIT {
            (Errors::LIMIT, "mistakes")
        } else {
            return None;
        };
        Some(Problem::new(Tag::Field, format!("the roster has over {limit} {what}, so reading stopped here")))
    }

    fn finish<R>(mut self, fighters: Vec<OwnedFighter<R>>, order: &[usize]) -> Result<Loaded<R>, LoadError> {
        let mut problems = Vec::new();
        for &file in order.iter().filter(|&&file| self.files[file].is_read()) {
            let errors = self.errors[file].sorted(|span| span.start()).into_iter();
            problems.extend(errors.map(|error| LocatedProblem::at_tokens(&self.files[file].source, error)));
        }
        if problems.is_empty() {
            return Ok(Loaded { fighters, left_out: self.left_out.problems(self.files) });
        }
        self.left_out.retain(|name| self.missing_games.contains(name));
        problems.extend(self.left_out.problems(self.files));
        Err(LoadError::Problems(problems))
    }
}

/// The name of a fighter's rules, and where it stands, or else the fighter's own does.
fn game_of<'t>(fighter: &Item<'t>) -> (&'t str, Span) {
    let path_end = fighter.rules.and_then(<[Token]>::last);
    (fighter.rules_name().unwrap_or(Emberline::TYPE_NAME), path_end.map_or(fighter.name.span, Token::span))
}
