//! The side panel's combos, infinites and routes, each of which a click plays.

use egui::text::LayoutJob;
use egui::{Button, FontId, TextFormat, Ui, vec2};
use framedata::__private::known::Role;

use super::lists::{ROW, UNKNOWN};
use super::theme;
use crate::room::routes::{Answer, inputs};
use crate::{Action, Room};

pub fn show(ui: &mut Ui, room: &Room, actions: &mut Vec<Action>) {
    let fighter = room.cast()[0];
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.weak(if fighter.combos().next().is_some() { "Listed combos" } else { "It lists no combos." });
    for (index, combo) in fighter.combos().enumerate() {
        let unproved = combo.unknown_as(Role::Link, None).map(|_| "not proved".to_owned());
        let name: Vec<_> = [combo.key().to_owned()].into_iter().chain(combo.start_in_words()).chain(unproved).collect();
        let damage = combo.unknown_as(Role::Route, None).map_or(combo.damage().to_string(), |_| UNKNOWN.to_owned());
        let is_clicked = route(ui, &name.join(", "), &damage, &inputs(combo.steps()));
        actions.extend(is_clicked.then_some(Action::ShowCombo(index)));
    }
    let (loops, routes) = (room.searches.loops(), room.searches.routes());
    actions.extend(list(ui, loops_title(loops), loops).map(Action::ShowLoop));
    actions.extend(list(ui, &routes_title(room, routes), routes).map(Action::ShowRoute));
}

fn loops_title(loops: Option<&Answer>) -> &'static str {
    match loops {
        None => "Searching for infinites",
        Some(loops) if !loops.found.is_empty() => "Infinites",
        Some(Answer { is_proved: false, .. }) => "No infinite is found, but that is unsettled.",
        Some(Answer { is_all_known: false, .. }) => "No infinite is known.",
        Some(_) => "It has no infinite.",
    }
}

fn routes_title(room: &Room, routes: Option<&Answer>) -> String {
    let Some(routes) = routes else { return "Searching for routes".to_owned() };
    let [fighter, defender] = room.cast();
    let place = if room.training.is_cornered() { " in the corner" } else { "" };
    let unknown = fighter.moves().find_map(|it| it.unknown_as(Role::Route, Some(defender)));
    match (&routes.found[..], unknown) {
        ([], Some(unknown)) => format!("No routes: {unknown}."),
        ([], None) if !routes.is_proved => "No route is found, but there may be one.".to_owned(),
        ([], None) => "No attack reaches from point blank.".to_owned(),
        _ if !routes.is_proved => format!("Routes found{place}: another may deal more"),
        _ if !routes.is_all_known => format!("The best routes{place} of the moves that are known"),
        _ => format!("The best routes{place}"),
    }
}

/// Gives the one that has just been clicked.
fn list(ui: &mut Ui, title: &str, answer: Option<&Answer>) -> Option<usize> {
    ui.add_space(10.0);
    ui.weak(title);
    let found = answer.into_iter().flat_map(|it| &it.found).enumerate();
    found
        .fold(None, |clicked, (index, it)| route(ui, &it.notation, &it.figure, &it.inputs).then_some(index).or(clicked))
}

/// A button with a route's name, and under that its damage and what to press.
fn route(ui: &mut Ui, name: &str, figure: &str, inputs: &str) -> bool {
    let mut text = LayoutJob::default();
    text.append(name, 0.0, TextFormat::simple(FontId::proportional(13.5), theme::TEXT));
    text.append(&format!("\n{figure} "), 0.0, TextFormat::simple(FontId::monospace(12.0), theme::DIM));
    text.append(inputs, 0.0, TextFormat::simple(FontId::monospace(12.0), theme::GOLD));
    ui.add(Button::selectable(false, text).right_text("").wrap().min_size(vec2(ui.available_width(), ROW))).clicked()
}
