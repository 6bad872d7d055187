//! The compiler holds a combo to the rules' body. This tries it on the real ones.

use serde::Serialize;

use framedata_core::known::Role;
use framedata_core::{Act, Combo, Fighter, Untyped};

/// One way in which a listed combo fails.
#[derive(Serialize)]
pub struct ComboDrop<'a> {
    pub combo: &'a str,
    /// The fighters on whom it does.
    pub on: Vec<&'a str>,
    /// The step that does not follow.
    pub at: &'a str,
    pub reason: String,
}

pub fn on_cast<'a>(combo: Combo<'a, Untyped>, cast: &[Fighter<'a, Untyped>]) -> Vec<ComboDrop<'a>> {
    let mut drops: Vec<ComboDrop<'a>> = Vec::new();
    for defender in cast.iter().filter(|&&it| combo.unknown_as(Role::Link, Some(it)).is_none()) {
        let Err(drop) = combo.against(defender.body().standing()) else { continue };
        let (at, reason) = (combo.acts().nth(drop.step).map_or("", Act::key), drop.reason.to_string());
        match drops.iter_mut().find(|known| known.at == at && known.reason == reason) {
            Some(known) => known.on.push(defender.name()),
            None => drops.push(ComboDrop { combo: combo.key(), on: vec![defender.name()], at, reason }),
        }
    }
    drops
}
