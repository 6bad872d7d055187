//! Builds an exported fighter again, so that the core can say what linked and punished back then.
//!
//! Storing those answers instead would make an export grow with the square of the cast. Only what they depend on is
//! carried over, under rules that require nothing.

use std::fmt::Display;

use super::document::{FighterData, HitData, MoveData};
use crate::spec::{Cancel, FighterSpec, HitSpec, MoveSpec, RulesSpec};
use crate::{Class, Hitbox, Length, OwnedFighter, Problem, Projectile, RuleSet, Stance, Untyped, build};

const BLOCKABLE: &str = "blockable";
const UNBLOCKABLE: &str = "unblockable";
const CLIP: &str = "clip";

impl FighterData {
    /// The error says which of the file's values no fighter can have.
    pub fn rebuild(&self) -> Result<OwnedFighter<Untyped>, String> {
        let mut rules = RulesSpec {
            hurt_half: self.rules.hurt_half.0,
            push_width: self.rules.push_width.0,
            full_meter: Some(self.rules.full_meter),
            levels: vec![BLOCKABLE.into()],
            unblockable: vec![UNBLOCKABLE.into()],
            clips: vec![CLIP.into()],
            ..RulesSpec::default()
        };
        rules.require.min_recovery = Some(0);
        let mut fighter =
            FighterSpec { name: Some(self.name.clone()), reach: Some(self.reach.0), ..FighterSpec::default() };
        for data in &self.moves {
            fighter.moves.push((data.key.clone(), data.spec(self.reach.0)?));
        }
        build(&fighter, &RuleSet::new(rules).map_err(first_problem)?).map_err(first_problem)
    }
}

impl MoveData {
    fn spec(&self, reach: Length) -> Result<MoveSpec, String> {
        let mut spec = MoveSpec {
            class: Some(word(Class::ALL, &self.class)?),
            stance: Some(word(Stance::ALL, &self.stance)?),
            name: Some(self.name.clone()),
            clip: Some(CLIP.into()),
            follow_up: Some(self.follow_up),
            cancels: Some(self.cancels.iter().cloned().map(Cancel::Move).collect()),
            meter_cost: Some(self.meter_cost),
            advance: Some(self.advance.0),
            ..MoveSpec::default()
        };
        let Some((last, earlier)) = self.hits.split_last() else {
            return Ok(MoveSpec { duration: Some(self.total), ..spec });
        };
        if !earlier.is_empty() {
            spec.hits = Some(self.hit_specs(reach));
        } else {
            spec.active = Some(self.active);
            spec.damage = Some(self.damage);
            spec.hitbox = Some(last.authored_box(reach));
        }
        Ok(MoveSpec {
            level: Some(if self.blockable { BLOCKABLE } else { UNBLOCKABLE }.into()),
            startup: Some(self.startup),
            blockstun: self.blockable.then_some(self.blockstun),
            on_block: self.on_block,
            recovery: self.on_block.is_none().then_some(self.recovery),
            on_hit: self.on_hit,
            knockdown: self.knockdown,
            hitstun: (self.on_hit.is_none() && self.hitstun > 0).then_some(self.hitstun),
            block_pushback: self.blockable.then_some(self.block_pushback.0),
            hit_pushback: Some(self.hit_pushback.0),
            projectile: self.projectile.as_ref().map(|it| Projectile { speed: it.speed.0, life: it.life }),
            ..spec
        })
    }

    /// The last hit takes its stun from the move.
    fn hit_specs(&self, reach: Length) -> Vec<HitSpec> {
        let spec = |(index, hit): (usize, &HitData)| {
            let before = index.checked_sub(1).map(|before| &self.hits[before]);
            HitSpec {
                gap: before.map(|it| hit.first_frame.saturating_sub(it.first_frame).saturating_sub(it.active)),
                active: Some(hit.active),
                damage: Some(hit.damage),
                hitbox: Some(hit.authored_box(reach)),
                hitstun: (index + 1 < self.hits.len()).then_some(hit.hitstun),
                ..HitSpec::default()
            }
        };
        self.hits.iter().enumerate().map(spec).collect()
    }
}

impl HitData {
    /// An exported width has been scaled by the fighter's reach, and `build` scales it again.
    fn authored_box(&self, reach: Length) -> Hitbox {
        let scaled = i128::from(self.hitbox.w.0.to_raw()) * i128::from(Length::ONE.to_raw());
        let width = scaled.checked_div(reach.to_raw().into()).and_then(|raw| i64::try_from(raw).ok());
        let w = Length::from_raw(width.unwrap_or(i64::MAX));
        Hitbox { x: self.hitbox.x.0, y: self.hitbox.y.0, w, h: self.hitbox.h.0 }
    }
}

fn word<T: Copy + Display>(all: &[T], key: &str) -> Result<T, String> {
    all.iter().copied().find(|word| word.to_string() == key).ok_or_else(|| format!("`{key}` is no class or stance"))
}

fn first_problem(problems: Vec<Problem>) -> String {
    let text = problems.first().map(ToString::to_string).unwrap_or_default();
    text.lines().next().unwrap_or_default().to_owned()
}
