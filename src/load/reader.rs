//! Reads the blocks of some sources as the macros would.

use std::collections::HashSet;
use std::collections::hash_map::{Entry, HashMap};
use std::{panic, thread};

use framedata_syntax::{Errors, Item, Token, check, items, to_stream, tokens};

use super::calls::{self, Call, Macro, Obstacle};
use super::games::{Game, Games, Written};
use super::{LoadError, LocatedProblem, Source};
use crate::{OwnedFighter, Problem, RuleSet, Tag};

extern crate proc_macro;

/// Fighters and rules together.
const MAX_ITEMS: usize = 4_096;
/// A few words make an echo of a thousand moves, so the size of a text does not bound its work.
const MAX_MOVES_SOLVED: usize = 250_000;

/// The fighters of `sources`, under the `given` rules or else those that the sources define.
pub(super) fn read<R>(sources: &[Source], given: Option<&RuleSet>) -> Result<Vec<OwnedFighter<R>>, LoadError> {
    on_own_thread(|| Reader::new(sources)?.read(given))
}

/// proc-macro2 keeps a copy of each text until its thread ends, and clearing those would break the caller's own spans.
fn on_own_thread<T: Send>(work: impl Fn() -> T + Sync) -> T {
    // Inside a procedural macro, tokens are the compiler's, and exist only on its thread.
    if proc_macro::is_available() {
        return work();
    }
    thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, &work) {
        Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        // As on the web, which has no threads.
        Err(_) => work(),
    })
}

struct Reader<'s> {
    sources: &'s [Source],
    /// Each with the position of its source.
    calls: Vec<(usize, Call)>,
    /// For each source.
    errors: Vec<Errors>,
    /// The source, scope and name of each item so far.
    defined: HashSet<(usize, usize, String)>,
    moves_solved: usize,
    /// Whether a limit has been passed, and reported.
    has_stopped: bool,
}

impl<'s> Reader<'s> {
    fn new(sources: &'s [Source]) -> Result<Self, LoadError> {
        let (mut calls, mut errors, mut not_rust) = (Vec::new(), Vec::new(), Vec::new());
        for (index, source) in sources.iter().enumerate() {
            errors.push(Errors::default());
            match source.tokens() {
                Ok(file) => calls.extend(calls::find(file, &mut errors[index]).into_iter().map(|call| (index, call))),
                Err(problem) => not_rust.push(*problem),
            }
        }
        // As in the compiler, these come alone: the rules may be in such a file.
        if !not_rust.is_empty() {
            return Err(LoadError::Problems(not_rust));
        }
        Ok(Self { sources, calls, errors, defined: HashSet::new(), moves_solved: 0, has_stopped: false })
    }

    fn read<R>(mut self, given: Option<&RuleSet>) -> Result<Vec<OwnedFighter<R>>, LoadError> {
        let (rules, fighters) = self.calls.drain(..).partition(|(_, call)| call.callee == Macro::Rules);
        let games = given.map_or_else(|| Games::Written(self.read_rules(rules)), Games::given);
        let fighters = self.read_fighters(fighters, games);

        let problems: Vec<_> = (self.sources.iter().zip(&self.errors))
            .flat_map(|(source, errors)| {
                errors.sorted(|span| span.start()).into_iter().map(|error| LocatedProblem::at_tokens(source, error))
            })
            .collect();
        if problems.is_empty() { Ok(fighters) } else { Err(LoadError::Problems(problems)) }
    }

    fn read_rules(&mut self, calls: Vec<(usize, Call)>) -> Vec<Written> {
        let mut written = Vec::new();
        for (source, call) in calls {
            self.each_item(source, call, |item| {
                let tokens = item.body_tokens();
                let body = item.parse_body(&tokens);
                let game = Game { rules: check::rules(item, &body), is_sound: item.errors.is_empty() };
                written.push(Written { name: item.name.text.to_owned(), source, game });
                0
            });
        }
        written
    }

    fn read_fighters<R>(&mut self, calls: Vec<(usize, Call)>, mut games: Games) -> Vec<OwnedFighter<R>> {
        let mut fighters = Vec::new();
        for (source, call) in calls {
            let mut by_rules = HashMap::new();
            self.each_item(source, call, |item| {
                let checker = match by_rules.entry(item.rules_spelling()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => match games.for_fighter(item, source) {
                        Ok(game) => new.insert(check::Fighters::new(game.rules, game.is_sound)),
                        Err(problem) => {
                            let path_end = item.rules.and_then(<[Token]>::last);
                            item.errors.push(path_end.map_or(item.name.span, Token::span), problem);
                            return 0;
                        }
                    },
                };
                let tokens = item.body_tokens();
                let body = item.parse_body(&tokens);
                let Some(draft) = checker.check(item, &body) else { return 0 };
                let moves_solved = draft.fighter().move_count() * checker.last_lineage();
                fighters.extend(draft.finish().ok());
                moves_solved
            });
        }
        fighters
    }

    /// `read` takes each item that can be loaded, and returns how many moves it has solved.
    fn each_item(&mut self, source: usize, call: Call, mut read: impl FnMut(&mut Item<'_>) -> usize) {
        if self.has_stopped {
            return;
        }
        if let Some(obstacle) = call.obstacle {
            return self.errors[source].push(call.span, obstacle.problem());
        }
        let input = tokens(call.input, &mut self.errors[source]);
        for mut item in items(&input, &mut self.errors[source]) {
            let name = item.name;
            if calls::has_cfg(to_stream(item.attribute_tokens())) {
                item.errors.push(name.span, Obstacle::Cfg.problem());
            } else {
                self.moves_solved += read(&mut item);
            }
            if !self.defined.insert((source, call.scope, name.text.to_owned())) {
                item.errors.push(name.span, Problem::repeated(name.text).help("rename or remove one of the two"));
            }
            self.errors[source].extend(item.errors);
            if let Some(problem) = self.passed_limit() {
                self.has_stopped = true;
                return self.errors[source].push(name.span, problem);
            }
        }
    }

    fn passed_limit(&self) -> Option<Problem> {
        let (limit, what) = if self.defined.len() > MAX_ITEMS {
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
}
