//! What holds on only some of a move's frames, to draw under its frame meter.

use std::ops::RangeInclusive;

use crate::output::first_few;
use crate::report::text::counted;
use framedata_core::{Armor, Contact, Move, Untyped};

const MOST_NAMED: usize = 4;

pub struct Track {
    /// Its class in the page's styles.
    pub kind: &'static str,
    pub name: String,
    pub frames: RangeInclusive<i32>,
}

pub fn tracks(mv: Move<'_, Untyped>) -> Vec<Track> {
    let mut tracks = Vec::new();
    let mut add = |kind, name, frames| tracks.push(Track { kind, name, frames });
    for range in mv.invulnerable_ranges() {
        match range.to().collect::<Vec<_>>().join(", ") {
            _ if range.is_full() => add("invulnerable", "invulnerable".to_owned(), range.frames()),
            to => add("partly-invulnerable", format!("invulnerable to {to}"), range.frames()),
        }
    }
    if let Some(Armor { first_frame, last_frame, hits, damage, then, .. }) = mv.armor() {
        let then = then.map(|id| format!(", then {}", mv.fighter().by_id(id).name())).unwrap_or_default();
        add(
            "armor",
            format!("armour for {} at {damage}% damage{then}", counted(hits, "hit")),
            first_frame..=last_frame,
        );
    }
    for limb in mv.hurtboxes() {
        add("limb", "a limb can be hit".to_owned(), limb.first_frame..=limb.last_frame);
    }
    for window in mv.cancel_windows() {
        let into = first_few(&window.moves().map(Move::name).collect::<Vec<_>>(), MOST_NAMED);
        add("cancel", format!("cancels{} into {into}", condition(mv, window.on())), window.frames());
    }
    if let Some((frames, on)) = usual_cancel(mv) {
        let which = if mv.cancel_windows().next().is_some() { "other cancels" } else { "cancels" };
        add("cancel", format!("{which}{}", condition(mv, on.into_iter())), frames);
    }
    for (name, window) in mv.windows() {
        add("window", name.to_owned(), window.first_frame..=window.last_frame);
    }
    tracks
}

/// When the cancels that have no window of their own are open, if it has any.
fn usual_cancel(mv: Move<'_, Untyped>) -> Option<(RangeInclusive<i32>, Vec<Contact>)> {
    let next = mv.cancels().find(|&next| mv.cancel_windows().all(|window| window.moves().all(|it| it != next)))?;
    let open_on = |contact| (1..=mv.total()).filter(move |&frame| mv.can_cancel_at(next, frame, contact));
    let on: Vec<_> = Contact::ALL.iter().copied().filter(|&contact| open_on(contact).next().is_some()).collect();
    let frames = on.iter().flat_map(|&contact| open_on(contact));
    Some((frames.clone().min()?..=frames.max()?, on))
}

/// A utility move never touches, so it has no need of one.
fn condition(mv: Move<'_, Untyped>, on: impl Iterator<Item = Contact>) -> String {
    if mv.is_attack() {
        format!(" on {}", on.map(Contact::key).collect::<Vec<_>>().join(" or "))
    } else {
        String::new()
    }
}
