//! Draws the room, and says what was clicked. Nothing here changes the match.

mod backdrop;
mod camera;
mod figure;
mod frame_meter;
mod hud;
mod keys;
mod lists;
mod notices;
mod pose;
mod show_me;
mod stage;
mod theme;
mod toolbar;

use egui::{CentralPanel, Frame, Margin, Panel, Ui};

use self::camera::Camera;
use self::lists::Tab;
use crate::clock::Clock;
use crate::{Action, Hands, Room};

#[derive(Default)]
pub struct View {
    pub hides_boxes: bool,
    tab: Tab,
    camera: Option<Camera>,
    notices: notices::Notices,
}

impl View {
    pub fn show(&mut self, ui: &mut Ui, room: &Room, hands: &Hands, clock: &Clock) -> Vec<Action> {
        if ui.ctx().cumulative_pass_nr() == 0 {
            theme::install(ui.ctx());
        }
        let mut actions = Vec::new();
        let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(12, 9));
        Panel::right("lists").frame(frame).resizable(false).exact_size(316.0).show(ui, |ui| {
            lists::show(ui, room, &mut self.tab, &mut actions);
        });
        Panel::top("toolbar").frame(frame).resizable(false).show(ui, |ui| {
            toolbar::show(ui, room, clock, self.hides_boxes, &mut actions);
        });
        Panel::bottom("meter").frame(frame).resizable(false).show(ui, |ui| {
            frame_meter::show(ui, room);
            ui.separator();
            keys::show(ui, room, hands);
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let aim = Camera::on(room, ui.max_rect());
            let camera = self.camera.map_or(aim, |camera| camera.eased_to(aim, ui.input(|input| input.unstable_dt)));
            self.camera = Some(camera);
            backdrop::paint(ui.painter(), camera, room.cast()[0].stage());
            stage::paint(ui.painter(), camera, room, !self.hides_boxes);
            hud::show(ui, room);
            self.notices.show(ui, room, clock);
        });
        actions
    }
}

/// Lays `content` out inside `area`, without moving `ui` on.
fn within(ui: &mut Ui, area: egui::Rect, align: egui::Align, content: impl FnOnce(&mut Ui)) {
    content(&mut ui.new_child(egui::UiBuilder::new().max_rect(area).layout(egui::Layout::top_down(align))));
}
