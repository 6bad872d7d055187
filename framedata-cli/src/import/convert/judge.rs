//! Asks the core what a move's numbers come to, and whether it is sound.

use framedata::spec::OwnedMove;
use framedata::spec::{HitSpec, MoveSpec};
use framedata::{Class, Length, RuleSet, Untyped, build_move};
use framedata_core::schema::MAX_AMOUNT;

use crate::import::notation::frames::Span;
use crate::import::notation::levels::UNBLOCKABLE;
use crate::import::options::Options;
use crate::import::placeholders;
use crate::import::reason::Reason;

pub struct Judge {
    /// An imported game's, with only placeholders for names.
    rules: RuleSet,
}

/// What a move's frames come to without a recovery. Each frame of that adds one to both.
#[derive(Clone, Copy)]
pub struct Measure {
    pub total: i32,
    /// The stun that frees both fighters on the same frame. Each frame more is a frame of advantage.
    pub even_stun: i32,
}

impl Judge {
    pub fn new(options: &Options) -> Self {
        let (mut rules, mut defaults) = (placeholders::rules(), placeholders::attack(placeholders::REACH, options));
        (rules.levels, rules.unblockable) = (vec![placeholders::LEVEL.into()], vec![UNBLOCKABLE.into()]);
        (rules.clips, rules.full_meter) = (vec![placeholders::CLIP.into()], Some(MAX_AMOUNT));
        defaults.placeholders.clear();
        rules.placeholders.clear();
        let attacks = Class::ALL.iter().filter(|&&class| class != Class::Utility);
        rules.defaults = attacks.map(|&class| (class, defaults.clone())).collect();
        Self { rules: RuleSet::new(rules).expect("these rules are sound") }
    }

    /// The names that `spec` uses are the rules' to declare, and are not looked at.
    pub fn check(&self, key: &str, spec: &MoveSpec, is_blockable: bool) -> Result<OwnedMove<Untyped>, Reason> {
        let mut nameless = MoveSpec { clip: Some(placeholders::CLIP.into()), numbers: None, ..spec.clone() };
        (nameless.level, nameless.requires) = ((!is_blockable).then(|| UNBLOCKABLE.into()), None);
        nameless.hits.iter_mut().flatten().for_each(|hit| hit.level = None);
        nameless.placeholders.clear();
        let built = build_move(key, Length::ONE, &nameless, &self.rules);
        built.map_err(|problems| Reason::Refused(problems[0].message.clone()))
    }

    pub fn measure(&self, startup: i32, hits: &[Span]) -> Result<Measure, Reason> {
        // The least advantage that any frames can have a stun for.
        let on_hit = 1;
        let spec = MoveSpec { class: Some(Class::Medium), on_hit: Some(on_hit), ..framed(startup, hits, 0) };
        let built = self.check("move", &spec, false)?;
        Ok(Measure { total: built.get().total(), even_stun: built.get().hitstun() - on_hit })
    }
}

/// A move with only these frames.
pub fn framed(startup: i32, hits: &[Span], recovery: i32) -> MoveSpec {
    let mut spec = MoveSpec { startup: Some(startup), recovery: Some(recovery), ..MoveSpec::default() };
    spec.active = Some(hits[0].active).filter(|&first| hits.iter().all(|hit| hit.active == first));
    let hit = |&Span { gap, active }| HitSpec {
        gap: (gap > 0).then_some(gap),
        active: spec.active.is_none().then_some(active),
        ..HitSpec::default()
    };
    spec.hits = (hits.len() > 1).then(|| hits.iter().map(hit).collect());
    spec
}
