//! Health, meter, the move in progress and the combo, over the stage.

use egui::{Align, Color32, Label, Rect, RichText, Sense, Ui, vec2};
use framedata::play::{Activity, Event};

use super::{theme, within};
use crate::Room;

/// The steps for which a combo's count stays after its last hit.
const COMBO_STAYS: usize = 150;

pub fn show(ui: &mut Ui, room: &Room) {
    let whole = ui.max_rect().shrink2(vec2(22.0, 14.0));
    let (left, right) = whole.split_left_right_at_fraction(0.5);
    let halves = [left.with_max_x(left.right() - 26.0), right.with_min_x(right.left() + 26.0)];
    for (side, align) in [Align::Min, Align::Max].into_iter().enumerate() {
        within(ui, halves[side], align, |ui| one_side(ui, room, side));
    }
}

fn one_side(ui: &mut Ui, room: &Room, side: usize) {
    let (fighter, player, other) = (room.cast()[side], room.game().player(side), room.game().player(1 - side));
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        ui.add(Label::new(RichText::new(fighter.name()).size(20.0).color(theme::SIDES[side])).truncate());
        let health =
            player.health().map_or_else(|| format!("{} taken", player.damage_taken()), |left| format!("{left} health"));
        ui.weak(format!("{health}, {} meter", player.meter()));
    });
    if let Some((left, full)) = player.health().zip(fighter.body().health) {
        let is_in_a_combo = matches!(player.activity(), Activity::Hitstun | Activity::Falling | Activity::Down);
        let before = left + if is_in_a_combo { player.combo_damage() } else { 0 };
        let shares = [(before as f32 / full as f32, theme::RED), (left as f32 / full as f32, theme::GOLD)];
        bar(ui, side, [1.0, 15.0], &shares);
    }
    if fighter.full_meter() > 0 {
        bar(ui, side, [0.45, 7.0], &[(player.meter() as f32 / fighter.full_meter() as f32, theme::BLUE)]);
    }

    let doing = player.current_move(fighter).zip(player.current());
    let doing = doing.map(|(current, (_, frame))| format!("{}, frame {frame}", current.name()));
    ui.add(Label::new(RichText::new(doing.unwrap_or_default()).color(theme::DIM)).truncate());

    let is_a_hit = |event| matches!(event, Event::Hit { attacker, .. } if attacker == side);
    if room.recent_events().take(COMBO_STAYS).flatten().any(is_a_hit) {
        let moves =
            if other.combo_moves() == 1 { "1 move".to_owned() } else { format!("{} moves", other.combo_moves()) };
        ui.label(RichText::new(moves).size(30.0).color(theme::GOLD));
        ui.label(RichText::new(format!("{} damage", other.combo_damage())).size(17.0));
    }
}

/// Takes its share of the width and its height. Each fill grows from the side's own edge.
fn bar(ui: &mut Ui, side: usize, [width, height]: [f32; 2], fills: &[(f32, Color32)]) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width() * width, height), Sense::hover());
    ui.painter().rect_filled(whole.expand(1.5), 4.0, theme::WELL);
    for &(share, colour) in fills.iter().filter(|&&(share, _)| share > 0.0) {
        let size = vec2(whole.width() * share.min(1.0), height);
        let corner = if side == 0 { whole.min } else { whole.max - size };
        ui.painter().rect_filled(Rect::from_min_size(corner, size), 3.0, colour);
    }
}
