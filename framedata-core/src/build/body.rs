//! Merges `body` blocks by key, and checks what comes of them.

use crate::schema::{AnyName, Block, check_block};
use crate::spec::{BodySpec, FighterSpec, JumpSpec, RulesSpec};
use crate::wording::listed;
use crate::{Body, Jump, Length, Place, Problem, Tag};

/// A fighter's body, and whether that is what its author meant.
pub(super) fn of_fighter(lineage: &[&FighterSpec], rules: &RulesSpec, problems: &mut Vec<Problem>) -> (Body, bool) {
    let (mut merged, mut is_known) = (rules.body.clone(), true);
    for spec in lineage {
        if spec.clears("body") {
            (merged, is_known) = (rules.body.clone(), true);
        }
        is_known &= spec.is_read("body");
        match &spec.body {
            Some(block) if is_sound(block) => merged = merged.under(block),
            Some(_) => is_known = false,
            None => {}
        }
    }
    let (body, before) = (merged.resolve(rules), problems.len());
    if let (true, Some(own)) = (is_known, lineage.last().and_then(|own| own.body.as_ref())) {
        check(own, &merged, body, rules.stage, Place::at("body").then("push_width"), problems);
    }
    (body, is_known && problems.len() == before)
}

pub(super) fn check_rules(rules: &RulesSpec, problems: &mut Vec<Problem>) {
    for (key, width) in [("hurt_half", rules.body.hurt_half), ("push_width", rules.body.push_width)] {
        if width.is_some() {
            let problem = Problem::new(Tag::Field, format!("the rules' `{key}` does not go in their `body`"));
            problems.push(problem.help("write it beside `body`").at(Place::at("body").then(key).key()));
        }
    }
    if rules.is_read("body") && is_sound(&rules.body) {
        let stage = rules.stage.filter(|&stage| rules.is_read("stage") && stage > Length::ZERO);
        check(&rules.body, &rules.body, rules.body.resolve(rules), stage, Place::at("stage"), problems);
    }
}

fn is_sound(block: &BodySpec) -> bool {
    let is_jump_read = block.jump.as_ref().is_none_or(|jump| jump.marks.unreadable.is_empty());
    check_block(block, &AnyName, &mut Vec::new()).1.is_empty() && is_jump_read
}

/// A body that is too wide for the stage is blamed on `width`.
fn check(
    own: &BodySpec,
    merged: &BodySpec,
    body: Body,
    stage: Option<Length>,
    width: Place,
    problems: &mut Vec<Problem>,
) {
    if let (Some(height), Some(crouch_height)) = (body.height, own.crouch_height)
        && crouch_height > height
    {
        let message = format!("the body is taller crouching, at {crouch_height}, than standing, at {height}");
        let problem = Problem::new(Tag::Field, message).help(format!("write `crouch_height: {height}` or less"));
        problems.push(problem.at(Place::at("body").then("crouch_height")));
    }
    if let (Some(jump), None) = (&merged.jump, body.jump) {
        let written = jump.written();
        let keys = listed(JumpSpec::SCHEMA.keys().into_iter().filter(|key| !written.intersects(jump.bit(key))), "and");
        let problem = Problem::new(Tag::Field, format!("a jump must have {keys}")).help(format!("add {keys}"));
        problems.push(problem.at(Place::at("body").then("jump").key()));
    }
    let needed = body.point_blank(body);
    if let Some(stage) = stage.filter(|&stage| stage < needed) {
        let message =
            format!("two bodies with a `push_width` of {} do not fit on a `stage` of {stage}", body.push_width);
        let problem = Problem::new(Tag::Field, message).note("`stage` is from the centre to each wall");
        problems.push(problem.help(format!("give the rules `stage: {needed}` or more")).at(width));
    }
}

/// `$under` with each of these fields as `$over` writes or clears it.
macro_rules! merged {
    ($spec:ident { $($field:ident),+ ; $($rest:tt)* }, $under:expr, $over:expr) => {
        $spec {
            $($field: $over.$field.or($under.$field.filter(|_| !$over.clears(stringify!($field)))),)+
            marks: Default::default(),
            $($rest)*
        }
    };
}

impl BodySpec {
    fn under(self, over: &Self) -> Self {
        let jump = match (self.jump.filter(|_| !over.clears("jump")), &over.jump) {
            (Some(under), Some(over)) => Some(merged!(JumpSpec { startup, frames, height, distance; }, under, over)),
            (under, over) => under.or(over.clone()),
        };
        merged!(BodySpec { hurt_half, push_width, height, crouch_height, health, walk, back_walk; jump }, self, over)
    }

    pub(super) fn resolve(&self, rules: &RulesSpec) -> Body {
        let jump = |jump: &JumpSpec| {
            Some(Jump { startup: jump.startup?, frames: jump.frames?, height: jump.height?, distance: jump.distance? })
        };
        Body {
            hurt_half: self.hurt_half.unwrap_or(rules.hurt_half),
            push_width: self.push_width.unwrap_or(rules.push_width),
            height: self.height,
            crouch_height: self.crouch_height.into_iter().chain(self.height).min(),
            health: self.health,
            walk: self.walk.unwrap_or_default(),
            back_walk: self.back_walk.unwrap_or_default(),
            jump: self.jump.as_ref().and_then(jump),
        }
    }
}
