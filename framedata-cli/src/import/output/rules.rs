//! The rules that a roster needs, with its placeholders and what its moves share in their `defaults`.

use std::collections::{BTreeMap, HashSet};

use framedata::spec::{MoveSpec, RulesSpec};
use framedata::{Class, Length};
use framedata_core::schema::Block;

use crate::import::convert::Roster;
use crate::import::options::Options;
use crate::import::placeholders;

/// Takes what they share out of the moves.
pub fn extract(roster: &mut Roster<'_>, options: &Options) -> RulesSpec {
    let mut rules = placeholders::rules();
    let entries = roster.fighters.iter_mut().flat_map(|fighter| &mut fighter.entries);
    let mut moves: Vec<_> = entries.filter_map(|entry| entry.verdict.as_deref_mut().ok()).collect();
    let longest = moves.iter().filter_map(|it| it.hitbox?.w).max();
    // A range is a distance between origins, in a unit that is not known, so only bodies of no width are sure to fit it.
    rules.push_width = if longest.is_some() { Length::ZERO } else { Length::ONE };
    rules.full_meter = moves.iter().map(|it| it.meter_cost).fold(rules.full_meter, Option::max);
    if moves.iter().all(|it| it.waivers.is_empty()) {
        rules.waivable.clear();
    }
    rules.numbers = distinct(moves.iter().flat_map(|it| it.numbers.iter().flatten()).map(|(name, _)| name));
    rules.states = distinct(moves.iter().flat_map(|it| it.requires.iter().flatten()));

    let stand_ins = placeholders::attack(longest.unwrap_or(placeholders::REACH), options);
    for &class in Class::ALL {
        let of_class = moves.iter_mut().map(|it| &mut **it).filter(|it| it.class == Some(class)).collect();
        let defaults = defaults(of_class, stand_ins.clone());
        rules.defaults.extend((!defaults.written().is_empty()).then_some((class, defaults)));
    }

    let blocks = || rules.defaults.iter().map(|(_, block)| block).chain(moves.iter().map(|it| &**it));
    let of_hits = blocks().flat_map(|block| block.hits.iter().flatten()).map(|hit| &hit.level);
    let levels = distinct(blocks().map(|block| &block.level).chain(of_hits).flatten());
    rules.clips = distinct(blocks().filter_map(|block| block.clip.as_ref()));
    (rules.levels, rules.unblockable) = levels.into_iter().partition(|name| roster.levels.is_blockable(name));
    rules
}

/// Starts from the placeholders. Of the other fields, most belong to a group that a move's own would replace.
fn defaults(mut moves: Vec<&mut MoveSpec>, mut defaults: MoveSpec) -> MoveSpec {
    macro_rules! share {
        ($($key:ident),+) => { $(share(&mut moves, &mut defaults, stringify!($key), |it| &mut it.$key);)+ };
    }
    share!(clip, meter_cost, meter_gain, advance);
    if moves.iter().all(|it| it.cancels.is_some()) {
        defaults.cancels = None;
        defaults.placeholders.remove("cancels");
        for block in moves.iter_mut().filter(|it| !it.placeholders.contains("cancels")) {
            block.cancels.take_if(|cancels| cancels.is_empty());
        }
    }
    moves.retain(|it| it.duration.is_none());
    if moves.is_empty() {
        defaults.hitbox = None;
        defaults.placeholders.remove("hitbox");
    }
    share!(level, damage, hitstop, counter_hit, punish_counter, juggle_cost, hit_pushback);
    moves.retain(|it| {
        it.on_block.or(it.blockstun).is_some() || it.hits.iter().flatten().any(|it| it.blockstun.is_some())
    });
    share!(chip, block_pushback);
    defaults
}

/// The placeholder stays while a move needs it. Otherwise a known value that most of them have takes its place.
fn share<T: Clone + Ord>(
    moves: &mut [&mut MoveSpec],
    defaults: &mut MoveSpec,
    key: &str,
    field: fn(&mut MoveSpec) -> &mut Option<T>,
) {
    for block in moves.iter_mut().filter(|block| block.placeholders.contains(key)) {
        if field(block).take_if(|value| Some(&*value) == field(defaults).as_ref()).is_some() {
            block.placeholders.remove(key);
        }
    }
    let mut counts = BTreeMap::new();
    for block in &mut *moves {
        let Some(value) = field(block).clone() else { return };
        *counts.entry(value).or_insert(0) += usize::from(!block.placeholders.contains(key));
    }
    let common = counts.into_iter().find(|&(_, count)| count > 1 && 2 * count > moves.len()).map(|(value, _)| value);
    for block in moves.iter_mut().filter(|block| !block.placeholders.contains(key)) {
        field(block).take_if(|value| Some(&*value) == common.as_ref());
    }
    *field(defaults) = common;
    defaults.placeholders.remove(key);
}

/// In the order in which they first appear.
fn distinct<'n>(names: impl Iterator<Item = &'n String>) -> Vec<String> {
    let mut seen = HashSet::new();
    names.filter(|&name| seen.insert(name)).cloned().collect()
}
