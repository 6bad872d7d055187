//! A move's boxes, to scale, against a body at point blank.

use askama::Template;

use super::drawing::{Area, Drawing, WIDTH};
use framedata_core::{Hitbox, Length, Move, Situation, Stance, Untyped};

#[derive(Template)]
#[template(path = "diagram.html")]
pub struct Diagram {
    /// Back to front, from the fighter's feet where the move connects.
    areas: Vec<(&'static str, Area)>,
    drawing: Drawing,
    /// Where the ruler of its range begins and ends.
    ruler: Option<[i32; 2]>,
}

impl Diagram {
    pub fn new(mv: Move<'_, Untyped>) -> Self {
        let areas = areas(mv);
        let drawing = Drawing::fitting(areas.iter().map(|&(_, area)| area));
        let ends = [Length::ZERO, mv.max_range()].map(|end| drawing.x((end - mv.advance()).to_f32()));
        Self { areas, drawing, ruler: mv.is_attack().then_some(ends) }
    }
}

fn areas(mv: Move<'_, Untyped>) -> Vec<(&'static str, Area)> {
    let fighter = mv.fighter();
    let attacker = |at| Area::of_body(fighter.body(), mv.stance() == Stance::Crouching, at, Length::ZERO);
    let defender = |at| Area::of_body(fighter.rules_body(), false, at, Length::ZERO);

    let mut areas = Vec::new();
    if mv.advance() != Length::ZERO {
        areas.push(("before", attacker(-mv.advance())));
    }
    if mv.is_attack() {
        areas.push(("furthest", defender(mv.max_range() - mv.advance())));
    }
    areas.extend([
        ("attacker", attacker(Length::ZERO)),
        ("defender", defender(mv.against(Situation::DEFAULT).contact_distance())),
    ]);
    areas.extend(mv.hurtboxes().map(|limb| ("limb", limb.area.into())));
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
