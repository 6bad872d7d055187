//! Which macro a call means. Without the compiler, a macro is known by its last name, or by one that `use` gives it.

use std::collections::HashMap;

use framedata_syntax::{Errors, Item, Token, items, tokens};
use proc_macro2::{Delimiter, TokenTree};

use super::files::File;
use super::outline::Call;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Macro {
    Fighter,
    Rules,
    /// `unit!` or `squad!`, whose input looks like a fighter's.
    Squad,
    /// One of another name, whose input looks like a fighter. Another crate may have renamed it.
    Suspect,
}

const OURS: [(&str, Macro); 4] =
    [("fighter", Macro::Fighter), ("rules", Macro::Rules), ("unit", Macro::Squad), ("squad", Macro::Squad)];

pub(super) struct Macros {
    /// What a name means in the file that gives it.
    local: HashMap<(usize, String), Macro>,
    /// What it means in the others, which may import it.
    exported: HashMap<String, Macro>,
}

impl Macros {
    pub fn new(files: &[File]) -> Self {
        let mut renamings: HashMap<&str, Vec<(usize, &str)>> = HashMap::new();
        for (position, file) in files.iter().enumerate().filter(|(_, file)| file.fate.is_some()) {
            for [old, new] in &file.outline.renamings {
                renamings.entry(old).or_default().push((position, new));
            }
        }
        let mut macros = Self { local: HashMap::new(), exported: HashMap::new() };
        let mut known = OURS.to_vec();
        while let Some((old, meaning)) = known.pop() {
            macros.exported.insert(old.to_owned(), meaning);
            for (file, new) in renamings.remove(old).unwrap_or_default() {
                macros.local.insert((file, new.to_owned()), meaning);
                known.push((new, meaning));
            }
        }
        macros
    }

    pub fn callee(&self, call: &Call, file: usize) -> Option<Macro> {
        let own = OURS.iter().find(|(name, _)| *name == call.name).map(|(_, meaning)| meaning);
        if let Some(&meaning) = own.or_else(|| self.local.get(&(file, call.name.clone()))) {
            return Some(meaning);
        }
        // In another file, the name may as well be another macro's.
        let is_body = |token| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        if !call.input.clone().into_iter().any(is_body) {
            return None;
        }
        let is_suspect = || with_items(call, |mut items| items.first_mut().is_some_and(looks_like_a_fighter));
        self.exported.get(&call.name).copied().or_else(|| is_suspect().then_some(Macro::Suspect))
    }
}

/// The names of the items in a call that is not read.
pub(super) fn names(call: &Call) -> Vec<String> {
    with_items(call, |items| items.iter().map(|item| item.name.text.to_owned()).collect())
}

fn with_items<T>(call: &Call, look: impl FnOnce(Vec<Item<'_>>) -> T) -> T {
    let ignored = &mut Errors::default();
    look(items(&tokens(call.input.clone(), ignored), ignored))
}

/// A fighter's head, and a move or a `like` in its body.
fn looks_like_a_fighter(item: &mut Item<'_>) -> bool {
    let is_constant = !item.name.text.contains(char::is_lowercase);
    let has_head = item.errors.is_empty() && (is_constant || item.rules.is_some() || !item.visibility.is_empty());
    let is_entry = |pair: &[Token]| match pair {
        [Token::Ident(key, _), Token::Group(Delimiter::Brace, _)] => !key.text().contains(char::is_uppercase),
        [key, Token::Punct(':', ..)] => key.is_word("like"),
        _ => false,
    };
    has_head && item.body_tokens().windows(2).any(is_entry)
}
