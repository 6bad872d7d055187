//! A listed combo: its route, whom it drops on, and its animation.

use askama::Template;

use super::animation::Animation;
use super::drawing::WIDTH;
use super::escape::json;
use crate::ask::replay::scene::Scene;
use crate::caveats::or_unknown;
use crate::output::first_few;
use crate::report::drops::{self, ComboDrop};
use framedata_core::known::{Role, Unknown};
use framedata_core::{Combo, Fighter, Length, RouteStep, Untyped};

#[derive(Template)]
#[template(path = "combo.html")]
pub struct ComboCard<'a> {
    fighter_id: &'a str,
    combo: Combo<'a, Untyped>,
    drops: Vec<ComboDrop<'a>>,
    defender: Fighter<'a, Untyped>,
    /// Or why it cannot be played.
    animation: Result<Animation, Unknown<'a>>,
}

impl<'a> ComboCard<'a> {
    pub fn new(
        (fighter, fighter_id): (Fighter<'a, Untyped>, &'a str),
        combo: Combo<'a, Untyped>,
        cast: &[Fighter<'a, Untyped>],
    ) -> Self {
        let drops = drops::on_cast(combo, cast);
        let is_caught = |it: &&Fighter<'a, Untyped>| {
            combo.unknown_as(Role::Link, Some(**it)).is_none() && drops.iter().all(|drop| !drop.on.contains(&it.name()))
        };
        // The mirror, as in `replay`, unless it drops there and works on someone else.
        let defender = *[&fighter].into_iter().chain(cast).find(is_caught).unwrap_or(&fighter);
        let scene = Scene::combo([fighter, defender], defender.body().standing(), combo);
        let animate = || Animation::new(scene);
        let animation = combo.unknown_as(Role::Played, Some(defender)).map_or_else(|| Ok(animate()), Err);
        Self { fighter_id, combo, drops, defender, animation }
    }

    fn damage(&self) -> String {
        or_unknown(self.combo.unknown_as(Role::Route, None).is_none().then(|| self.combo.damage()))
    }

    /// Each step, with how far apart the one before left the fighters.
    fn steps(&self) -> impl Iterator<Item = (RouteStep<'a, Untyped>, Length)> {
        self.combo.steps().zip([Length::ZERO].into_iter().chain(self.combo.steps().map(|step| step.distance)))
    }
}
