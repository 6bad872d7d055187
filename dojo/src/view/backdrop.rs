//! The sky, the floor and the walls.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, pos2, vec2};
use framedata::Length;

use super::camera::Camera;
use super::theme;

pub fn paint(painter: &Painter, camera: Camera, stage: Option<Length>) {
    let view = camera.view;
    let horizon = camera.floor() - view.height() * 0.07;
    let (sky, floor) = view.split_top_bottom_at_y(horizon);
    fill_down_from(painter, [sky.left_top(), sky.right_top()], horizon, theme::SKY);

    // What is far away slides by slowly.
    let slid = camera.centre / camera.unit;
    let sun = pos2(view.center().x - slid * 6.0, horizon - sky.height() * 0.42);
    for (radius, strength) in [(0.42, 0.03), (0.33, 0.05), (0.26, 0.22)] {
        painter.circle_filled(sun, sky.height() * radius, theme::SUN.gamma_multiply(strength));
    }
    for (colour, (height, speed)) in theme::HILLS.into_iter().zip([(0.27, 0.10), (0.13, 0.26)]) {
        let ridge = (0..=96).map(|step| {
            let across = step as f32 / 96.0;
            let along = across * view.aspect_ratio() * 3.0 + slid * speed + height * 40.0;
            let rise = 1.0 + 0.3 * along.sin() + 0.16 * (2.3 * along).sin() + 0.06 * (5.9 * along).sin();
            pos2(view.left() + across * view.width(), horizon - sky.height() * height * rise)
        });
        fill_down_from(painter, ridge, horizon, [colour, colour.lerp_to_gamma(theme::SKY[1], 0.25)]);
    }

    fill_down_from(painter, [floor.left_top(), floor.right_top()], floor.bottom(), theme::FLOOR);
    boards(painter, camera, floor);
    for outward in [-1.0, 1.0] {
        if let Some(wall) = stage.map(|stage| camera.at(outward * stage.to_f32(), 0.0).x) {
            let beyond = Rect::from_two_pos(pos2(wall, view.top()), pos2(wall + outward * view.width(), view.bottom()));
            painter.rect_filled(beyond, 0.0, theme::WELL.gamma_multiply(0.8));
            let edge = [wall, wall + outward * 4.0].map(|x| pos2(x, view.top() + view.height() * 0.15));
            fill_down_from(painter, edge, view.bottom(), [Color32::TRANSPARENT, theme::SUN]);
        }
    }
}

/// Lines that run away from the viewer, a round length apart, so that the floor is a ruler.
fn boards(painter: &Painter, camera: Camera, floor: Rect) {
    let spacing = 10.0_f32.powf((60.0 / camera.zoom).log10().ceil());
    let spacing = if spacing * camera.zoom > 150.0 { spacing / 2.0 } else { spacing };
    let (middle, count) = ((camera.centre / spacing).round(), (floor.width() / (spacing * camera.zoom)) as i32 + 1);
    for board in (-count..=count).map(|index| middle + index as f32) {
        let aside = camera.at(board * spacing, 0.0).x - floor.center().x;
        let end = |y: f32| pos2(floor.center().x + aside * (1.0 + (y - camera.floor()) / floor.height() * 0.5), y);
        let colour = if board == 0.0 { theme::SUN.gamma_multiply(0.3) } else { Color32::from_white_alpha(9) };
        painter.line_segment([end(floor.top()), end(floor.bottom())], Stroke::new(1.5, colour));
    }
    let edge = Rect::from_min_size(floor.min, vec2(floor.width(), 2.0));
    painter.rect_filled(edge, 0.0, theme::SUN.gamma_multiply(0.18));
}

/// Fills from a line down to `bottom`, from the first colour to the second.
fn fill_down_from(painter: &Painter, line: impl IntoIterator<Item = Pos2>, bottom: f32, colours: [Color32; 2]) {
    let mut mesh = Mesh::default();
    for (point, top) in line.into_iter().zip((0..).step_by(2)) {
        mesh.colored_vertex(point, colours[0]);
        mesh.colored_vertex(pos2(point.x, bottom), colours[1]);
        if top > 0 {
            mesh.add_triangle(top - 2, top - 1, top);
            mesh.add_triangle(top - 1, top, top + 1);
        }
    }
    painter.add(mesh);
}
