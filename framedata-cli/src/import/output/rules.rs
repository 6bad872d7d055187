//! The rules that a cast needs, with its placeholders and what its moves share in their `defaults`.

use std::collections::{BTreeMap, HashSet};

use framedata_core::schema::{Block, FieldSet};

use crate::import::cast::Member;
use crate::import::convert::Levels;
use crate::import::placeholders;
use framedata::spec::{HitboxSpec, MoveSpec, RulesSpec};
use framedata::{Class, Length, Tag};

pub struct Rules {
    pub spec: RulesSpec,
    /// Those that stand in `defaults`.
    pub placeholders: Vec<String>,
    pub has_ranges: bool,
}

/// Rules that refuse nothing that a game could have shipped.
pub fn lenient_rules() -> RulesSpec {
    let mut rules = RulesSpec { waivable: vec![Tag::Damage], ..RulesSpec::default() };
    rules.require.min_recovery = Some(0);
    rules
}

/// Takes what they share out of the moves.
pub fn extract(cast: &mut [Member<'_>], levels: &Levels) -> Rules {
    let mut spec = lenient_rules();
    let mut moves: Vec<_> = cast.iter_mut().flat_map(Member::moves_mut).collect();
    let longest = moves.iter().filter_map(|it| it.hitbox?.w).max();
    // A range is a distance between origins, in a unit that is not known, so only bodies of no width are sure to fit it.
    spec.push_width = if longest.is_some() { Length::ZERO } else { Length::ONE };
    spec.full_meter = moves.iter().filter_map(|it| it.meter_cost).max().filter(|&cost| cost > spec.full_meter());
    if moves.iter().all(|it| it.waivers.is_empty()) {
        spec.waivable.clear();
    }
    spec.numbers = distinct(moves.iter().flat_map(|it| it.numbers.iter().flatten()).map(|(name, _)| name));

    let mut stand_ins = FieldSet::EMPTY;
    for &class in Class::ALL {
        let mut of_class: Vec<_> = moves.iter_mut().map(|it| &mut **it).filter(|it| it.class == Some(class)).collect();
        name_rare_lack_of_level(&mut of_class);
        let mut defaults = needed_placeholders(&of_class, longest.unwrap_or(placeholders::REACH));
        of_class.iter_mut().for_each(|block| keep_only_width(block));
        stand_ins |= defaults.written();
        share_all(&mut of_class, &mut defaults);
        if !defaults.written().is_empty() {
            spec.defaults.push((class, defaults));
        }
    }

    let blocks = || spec.defaults.iter().map(|(_, block)| block).chain(moves.iter().map(|it| &**it));
    let of_hits = blocks().flat_map(|block| block.hits.iter().flatten()).map(|hit| &hit.level);
    let names = distinct(blocks().map(|block| &block.level).chain(of_hits).flatten());
    spec.clips = distinct(blocks().filter_map(|block| block.clip.as_ref()));
    (spec.levels, spec.unblockable) = names.into_iter().partition(|name| levels.is_blockable(name));
    let placeholders =
        stand_ins.positions().map(|position| placeholders::described(MoveSpec::SCHEMA.fields[position].key)).collect();
    Rules { spec, placeholders, has_ranges: longest.is_some() }
}

/// Then the level that most have can be the default.
fn name_rare_lack_of_level(moves: &mut [&mut MoveSpec]) {
    let count = moves.len();
    let lacking: Vec<_> = moves.iter_mut().filter(|it| it.duration.is_none() && it.level.is_none()).collect();
    if 2 * lacking.len() < count {
        lacking.into_iter().for_each(|block| block.level = Some(placeholders::LEVEL.into()));
    }
}

/// The rest of a box is the placeholder's.
fn keep_only_width(block: &mut MoveSpec) {
    block.hitbox = block.hitbox.map(|hitbox| HitboxSpec { w: hitbox.w, ..HitboxSpec::default() });
}

fn needed_placeholders(moves: &[&mut MoveSpec], reach: Length) -> MoveSpec {
    let some_attack = |lacks: fn(&MoveSpec) -> bool| moves.iter().any(|it| it.duration.is_none() && lacks(it));
    let all = placeholders::attack(reach);
    MoveSpec {
        clip: all.clip.filter(|_| moves.iter().any(|it| it.clip.is_none())),
        level: all.level.filter(|_| some_attack(|it| it.level.is_none())),
        knockdown: all.knockdown.filter(|_| some_attack(|it| it.knockdown.or(it.on_hit).or(it.hitstun).is_none())),
        damage: all.damage.filter(|_| some_attack(|it| it.damage.is_none())),
        hitbox: all.hitbox.filter(|_| some_attack(|_| true)),
        ..MoveSpec::default()
    }
}

/// Of the other fields, most belong to a group that a move's own advantages would replace.
fn share_all(moves: &mut Vec<&mut MoveSpec>, defaults: &mut MoveSpec) {
    share(moves, defaults, |it| &mut it.clip);
    moves.retain(|it| it.duration.is_none());
    share(moves, defaults, |it| &mut it.level);
    share(moves, defaults, |it| &mut it.damage);
    share(moves, defaults, |it| &mut it.chip);
    share(moves, defaults, |it| &mut it.hitstop);
    share(moves, defaults, |it| &mut it.counter_hit);
    share(moves, defaults, |it| &mut it.punish_counter);
    if moves.iter().all(|it| it.hits.is_none()) {
        share(moves, defaults, |it| &mut it.active);
    }
}

/// Moves a value that most of them write into `defaults`, unless one that writes none would then inherit it.
fn share<T: Clone + Ord>(
    moves: &mut [&mut MoveSpec],
    defaults: &mut MoveSpec,
    field: fn(&mut MoveSpec) -> &mut Option<T>,
) {
    let mut counts = BTreeMap::new();
    for block in &mut *moves {
        let Some(value) = field(block) else { return };
        *counts.entry(value.clone()).or_insert(0) += 1;
    }
    let Some((common, _)) = counts.into_iter().find(|&(_, count)| count > 1 && 2 * count > moves.len()) else { return };
    for block in moves {
        field(block).take_if(|value| *value == common);
    }
    *field(defaults) = Some(common);
}

/// In the order in which they first appear.
fn distinct<'n>(names: impl Iterator<Item = &'n String>) -> Vec<String> {
    let mut seen = HashSet::new();
    names.filter(|&name| seen.insert(name)).cloned().collect()
}
