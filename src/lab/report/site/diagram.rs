//! A move's boxes, to scale, against a body at point blank.

use askama::Template;

use crate::{Body, Hitbox, Length, Move, Stance, Untyped};

/// The drawing's own units, about a pixel each.
const WIDTH: f32 = 440.0;
const MOST_HEIGHT: f32 = 190.0;
const MARGIN: f32 = 12.0;

/// A body without a height is drawn this many half-widths tall.
const STANDING: f32 = 4.5;
const CROUCHING: f32 = 2.9;

#[derive(Template)]
#[template(path = "diagram.html")]
pub struct Diagram {
    shapes: Vec<Shape>,
    ground: i32,
    /// Where the ruler under the ground begins, where it passes point blank, and where it ends.
    origin: i32,
    near: i32,
    far: i32,
    point_blank: Length,
    range: Option<Length>,
    height: i32,
}

struct Shape {
    kind: &'static str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

/// In the game's units, from the fighter's feet where the move connects.
#[derive(Clone, Copy)]
struct Area {
    left: f32,
    bottom: f32,
    right: f32,
    top: f32,
}

impl Diagram {
    pub fn new(mv: Move<'_, Untyped>) -> Self {
        let areas = areas(mv);
        let least = |edge: fn(&Area) -> f32| areas.iter().map(|(_, area)| edge(area)).fold(0.0, f32::min);
        let (left, right) = (least(|area| area.left), -least(|area| -area.right));
        let (bottom, top) = (least(|area| area.bottom), -least(|area| -area.top));
        // One factor for both axes. The limit keeps a drawing of nothing finite.
        let scale = ((WIDTH - 2.0 * MARGIN) / (right - left)).min(MOST_HEIGHT / (top - bottom)).min(1e9);
        let x = |at: f32| (WIDTH / 2.0 + (at - (left + right) / 2.0) * scale).round() as i32;
        let y = |at: f32| (MARGIN + (top - at) * scale).round() as i32;

        let shape = |&(kind, area): &(&'static str, Area)| Shape {
            kind,
            x: x(area.left),
            y: y(area.top),
            width: (x(area.right) - x(area.left)).max(1),
            height: (y(area.bottom) - y(area.top)).max(1),
        };
        let point_blank = mv.fighter().point_blank();
        Self {
            shapes: areas.iter().map(shape).collect(),
            ground: y(0.0),
            origin: x(-mv.advance().to_f32()),
            near: x(point_blank.to_f32()),
            far: x((mv.max_range() - mv.advance()).to_f32()),
            point_blank,
            range: mv.is_attack().then(|| mv.max_range()),
            height: y(bottom),
        }
    }
}

/// Back to front.
fn areas(mv: Move<'_, Untyped>) -> Vec<(&'static str, Area)> {
    let fighter = mv.fighter();
    let body = |body: Body, is_crouching: bool, at: Length| {
        let (half, at) = (body.hurt_half.to_f32(), at.to_f32());
        let (height, guide) = if is_crouching { (body.crouch_height, CROUCHING) } else { (body.height, STANDING) };
        Area { left: at - half, bottom: 0.0, right: at + half, top: height.map_or(half * guide, Length::to_f32) }
    };
    let attacker = |at| body(fighter.body(), mv.stance() == Stance::Crouching, at);
    let defender = |at| body(fighter.rules_body(), false, at);

    let mut areas = Vec::new();
    if mv.advance() != Length::ZERO {
        areas.push(("before", attacker(-mv.advance())));
    }
    if mv.is_attack() {
        areas.push(("furthest", defender(mv.max_range() - mv.advance())));
    }
    areas.extend([("attacker", attacker(Length::ZERO)), ("defender", defender(fighter.point_blank()))]);
    areas.extend(mv.windows().filter_map(|(_, window)| Some(("window", window.area?.into()))));
    if let (Some(projectile), Some(hitbox)) = (mv.projectile(), mv.hitbox()) {
        areas.push(("flight", Hitbox { w: hitbox.w + projectile.flight(), ..hitbox }.into()));
        areas.push(("flight", Hitbox { x: hitbox.x + projectile.flight(), ..hitbox }.into()));
    }
    let mut hitboxes: Vec<_> = mv.hits().map(|hit| hit.hitbox()).collect();
    hitboxes.dedup();
    areas.extend(hitboxes.into_iter().map(|hitbox| ("hitbox", hitbox.into())));
    areas
}

impl From<Hitbox> for Area {
    fn from(hitbox: Hitbox) -> Self {
        let [left, bottom, right, top] = [hitbox.x, hitbox.y, hitbox.reach(), hitbox.y + hitbox.h].map(Length::to_f32);
        Self { left, bottom, right, top }
    }
}
