//! A fighter's part of the page: its body, its table and its combos.

use askama::Template;

use super::combo::ComboCard;
use super::row::Row;
use crate::lab::report::body::body_facts;
use crate::lab::report::columns::COLUMNS;
use crate::lab::report::joins::joins;
use crate::lab::report::text::{counted, label, paragraphs};
use crate::{Class, Fighter, Untyped};

#[derive(Template)]
#[template(path = "fighter.html")]
pub struct FighterSection<'a> {
    pub fighter: Fighter<'a, Untyped>,
    pub id: String,
    pub cast: &'a [Fighter<'a, Untyped>],
}

impl FighterSection<'_> {
    fn classes(&self) -> impl Iterator<Item = Class> {
        Class::ALL.iter().copied().filter(|&class| self.fighter.moves().any(|mv| mv.class() == class))
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.fighter.moves().zip(joins(self.fighter)).map(|(mv, joins)| Row { fighter_id: &self.id, mv, joins })
    }

    fn combos(&self) -> impl Iterator<Item = ComboCard<'_>> {
        self.fighter.combos().map(|combo| ComboCard::new((self.fighter, &self.id), combo, self.cast))
    }
}
