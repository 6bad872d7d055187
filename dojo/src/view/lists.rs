//! The side panel: who plays, what the dummy does, and the moves and combos to click.

use egui::text::LayoutJob;
use egui::{Button, ComboBox, FontId, Grid, RichText, ScrollArea, TextFormat, Ui, vec2};
use framedata::__private::known::Role;
use framedata::play::Command;
use framedata::{Counter, Fact, States};

use super::hud::counter_name;
use super::theme;
use crate::room::Dummy;
use crate::{Action, Move, Room};

const ROW: f32 = 24.0;
const UNKNOWN: &str = "?";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    OwnMoves,
    OtherMoves,
    ShowMe,
}

pub fn show(ui: &mut Ui, room: &Room, tab: &mut Tab, actions: &mut Vec<Action>) {
    Grid::new("picks").min_col_width(46.0).show(ui, |ui| {
        for (side, picked) in room.roster.picks().into_iter().enumerate() {
            let names = room.roster.fighters().map(|fighter| fighter.name());
            let title = RichText::new(format!("P{}", side + 1)).color(theme::SIDES[side]);
            actions.extend(choice(ui, title, names, picked).map(|fighter| Action::Pick { side, fighter }));
        }
        let picked = Dummy::ALL.iter().position(|&(dummy, _)| dummy == room.training.dummy).unwrap_or(0);
        let chosen = choice(ui, RichText::new("Dummy").weak(), Dummy::ALL.iter().map(|&(_, name)| name), picked);
        actions.extend(chosen.map(|index| Action::Dummy(Dummy::ALL[index].0)));

        let counters = [None, Some(Counter::Hit), Some(Counter::Punish)];
        let picked = counters.iter().position(|&it| it == room.training.counter).unwrap_or(0);
        let chosen = choice(ui, RichText::new("First hit").weak(), counters.into_iter().map(counter_name), picked);
        actions.extend(chosen.map(|index| Action::Counter(counters[index])));
    });
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        for (value, name) in [(Tab::OwnMoves, "P1 moves"), (Tab::OtherMoves, "P2 moves"), (Tab::ShowMe, "Show me")] {
            ui.selectable_value(tab, value, name);
        }
    });
    ui.separator();
    ui.spacing_mut().item_spacing.y = 2.0;
    let scroll = ScrollArea::vertical().id_salt(*tab as u8).auto_shrink(false);
    match tab {
        Tab::OwnMoves => moves(ui, scroll, room, 0, actions),
        Tab::OtherMoves => moves(ui, scroll, room, 1, actions),
        Tab::ShowMe => _ = scroll.show(ui, |ui| combos(ui, room, actions)),
    }
}

/// A row of the grid. Gives the option that has just been chosen.
fn choice<'a>(
    ui: &mut Ui,
    title: RichText,
    options: impl Iterator<Item = &'a str> + Clone,
    picked: usize,
) -> Option<usize> {
    let (id, mut chosen) = (title.text().to_owned(), picked);
    let label = ui.label(title);
    let list = ComboBox::from_id_salt(id).width(228.0).height(400.0).truncate();
    let list = list.selected_text(options.clone().nth(picked).unwrap_or_default()).show_ui(ui, |ui| {
        options.enumerate().for_each(|(index, name)| _ = ui.selectable_value(&mut chosen, index, name));
    });
    list.response.labelled_by(label.id);
    ui.end_row();
    (chosen != picked).then_some(chosen)
}

fn moves(ui: &mut Ui, scroll: ScrollArea, room: &Room, side: usize, actions: &mut Vec<Action>) {
    let (fighter, current) = (room.cast()[side], room.game().player(side).current().map(|(id, _)| id));
    states(ui, room, side, actions);
    let left_out: Vec<_> = fighter.left_out().collect();
    if !left_out.is_empty() {
        ui.weak(RichText::new(format!("Left out: {}", left_out.len())).small()).on_hover_text(left_out.join(", "));
    }
    ui.horizontal(|ui| {
        ui.weak(RichText::new("Click one to start it.").small());
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.weak(RichText::new("startup, on block").small())
        });
    });
    scroll.show_rows(ui, ROW, fighter.move_count(), |ui, rows| {
        for it in fighter.moves().take(rows.end).skip(rows.start) {
            let row = Button::selectable(current == Some(it.id()), (input(it), it.name())).right_text(figures(it));
            let response = ui.add(row.truncate().min_size(vec2(ui.available_width(), ROW)));
            let response = response.on_hover_ui(|ui| particulars(ui, it));
            actions.extend(response.clicked().then_some(Action::Start { side, id: it.id() }));
        }
    });
}

/// A switch for each of the rules' states.
fn states(ui: &mut Ui, room: &Room, side: usize, actions: &mut Vec<Action>) {
    let fighter = room.cast()[side];
    let states: Vec<_> =
        fighter.state_names(States::ALL).filter_map(|name| Some((name, fighter.state(name)?))).collect();
    if !states.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.weak("Give");
            for (name, state) in states {
                let switch = Button::new(name).selected(room.training.states[side].contains(state)).truncate();
                actions.extend(ui.add(switch).clicked().then_some(Action::ToggleState { side, state }));
            }
        });
        ui.add_space(4.0);
    }
}

/// Whether another move's armour starts it, so that it needs no input.
fn is_a_riposte(it: Move) -> bool {
    it.fighter().moves().any(|parry| parry.armor().is_some_and(|armor| armor.then == Some(it.id())))
}

fn input(it: Move) -> RichText {
    let (text, colour) = match it.input() {
        Some(text) => (text, if Command::of(it).is_ok() { theme::GOLD } else { theme::RED }),
        None if is_a_riposte(it) => ("armour", theme::DIM),
        None => ("-", theme::RED),
    };
    RichText::new(format!("{text:<8}")).monospace().color(colour)
}

fn particulars(ui: &mut Ui, it: Move) {
    let (stance, class) = (known(it, Fact::Stance, it.stance()), known(it, Fact::Class, it.class()));
    ui.label(format!("{}: {stance} {class}, {} frames", it.key(), known(it, Fact::Total, it.total())));
    for (key, words) in it.mechanics_in_words() {
        ui.weak(format!("{key}: {words}"));
    }
    if let Some(reason) = Command::of(it).err().filter(|_| !is_a_riposte(it)) {
        ui.colored_label(theme::RED, format!("No key starts it: {reason}."));
    }
}

/// `value`, or `?` if that is a placeholder.
fn known(it: Move, fact: Fact, value: impl ToString) -> String {
    if it.is_known(fact) { value.to_string() } else { UNKNOWN.to_owned() }
}

fn figures(it: Move) -> RichText {
    let startup = if it.is_attack() { known(it, Fact::Startup, it.startup()) } else { String::new() };
    let on_block = known(it, Fact::OnBlock, it.on_block().map(|frames| format!("{frames:+}")).unwrap_or_default());
    RichText::new(format!("{startup} {on_block:>3}")).monospace().color(theme::DIM)
}

fn combos(ui: &mut Ui, room: &Room, actions: &mut Vec<Action>) {
    let [fighter, defender] = room.cast();
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.weak(if fighter.combos().next().is_some() { "Listed combos" } else { "It lists no combos." });
    for (index, combo) in fighter.combos().enumerate() {
        let unproved = combo.unknown_as(Role::Link, None).map(|_| "not proved".to_owned());
        let name: Vec<_> = [combo.key().to_owned()].into_iter().chain(combo.start_in_words()).chain(unproved).collect();
        let damage = combo.unknown_as(Role::Route, None).is_none().then(|| combo.damage());
        let is_clicked = route(ui, &name.join(", "), damage, combo.moves());
        actions.extend(is_clicked.then_some(Action::ShowCombo(index)));
    }
    ui.add_space(10.0);
    let unknown = fighter.moves().find_map(|it| it.unknown_as(Role::Route, Some(defender)));
    ui.weak(match (room.routes.found(), unknown) {
        (None, _) => "Searching for the best routes".to_owned(),
        (Some([]), None) => "No attack reaches from point blank.".to_owned(),
        (Some([]), Some(unknown)) => format!("No routes: {unknown}."),
        (Some(_), None) => "The best routes".to_owned(),
        (Some(_), Some(_)) => "The best routes of the moves that are known".to_owned(),
    });
    for (index, found) in room.routes.found().into_iter().flatten().enumerate() {
        let is_clicked = route(
            ui,
            &found.notation,
            Some(found.damage),
            found.script.cues.iter().filter_map(|cue| fighter.get_by_id(cue.input.press?)),
        );
        actions.extend(is_clicked.then_some(Action::ShowRoute(index)));
    }
}

/// A button with a route's name, and under that its damage and what to press.
fn route<'a>(ui: &mut Ui, name: &str, damage: Option<i64>, moves: impl Iterator<Item = Move<'a>>) -> bool {
    let inputs: Vec<_> = moves.map(|it| it.input().unwrap_or(it.key())).collect();
    let damage = damage.map_or(UNKNOWN.to_owned(), |damage| damage.to_string());
    let mut text = LayoutJob::default();
    text.append(name, 0.0, TextFormat::simple(FontId::proportional(13.5), theme::TEXT));
    text.append(&format!("\n{damage} "), 0.0, TextFormat::simple(FontId::monospace(12.0), theme::DIM));
    text.append(&inputs.join(" "), 0.0, TextFormat::simple(FontId::monospace(12.0), theme::GOLD));
    ui.add(Button::selectable(false, text).right_text("").wrap().min_size(vec2(ui.available_width(), ROW))).clicked()
}
