//! The lines with which patch notes open.

use std::fmt::Display;

use super::balance::{InfiniteChange, Shift, Turn, Versus};
use crate::audited::{Damage, on_hit_or_block};

/// Each with its depth. They are not yet escaped.
pub fn lines(shift: &Shift<'_>) -> Vec<(usize, String)> {
    let infinites = shift.infinites.iter().flat_map(|change| {
        [(0, infinite(change))].into_iter().chain(change.loops.iter().map(|it| (1, it.to_string())))
    });
    let fastest = shift.fastest.iter().map(|it| format!("fastest move: {}", arrow(it)));
    let reversals = shift.reversals.iter().map(|it| match it {
        Versus { old: None, new: Some(new) } => format!("reversal gained: {new}"),
        Versus { old: Some(old), new: None } => format!("reversal lost: {old}"),
        _ => format!("reversal: {}", arrow(it)),
    });
    let others = most_damage(&shift.most_damage).into_iter().chain(fastest).chain(reversals);
    infinites.chain(others.map(|line| (0, line))).collect()
}

fn infinite(InfiniteChange { change, blocked, whom, unsettled, .. }: &InfiniteChange<'_>) -> String {
    let what = format!("an infinite {} against {whom}", on_hit_or_block(*blocked));
    match change {
        Turn::Gained => format!("gained: {what}"),
        Turn::Found => format!("found: {what}, which was not settled before"),
        Turn::Changed => format!("still has {what}, now also found as"),
        Turn::Unsettled => format!("now unsettled: {what}, with {}", unsettled.join(", ")),
        Turn::NoLongerFound => format!("no longer found: {what}"),
        Turn::Lost => format!("lost: {what}"),
        Turn::RuledOut => format!("ruled out: {what}, which was unsettled"),
    }
}

/// Starts that differ only in their meter, or only in their place, share a line if it reads the same for each.
fn most_damage(changes: &[Versus<Damage<'_>>]) -> Vec<String> {
    let told: Vec<_> =
        changes.iter().filter_map(|it| Some((it.new.as_ref().or(it.old.as_ref())?, arrow(it)))).collect();
    let mut lines = Vec::new();
    for (start, figures) in &told {
        let reads_so = |corner, with_meter| {
            told.iter().any(|(it, other)| (it.corner, it.with_meter, other) == (corner, with_meter, figures))
        };
        let for_any_meter = |corner| reads_so(corner, true) && reads_so(corner, false);
        let is_anywhere = reads_so(!start.corner, start.with_meter) && for_any_meter(false) == for_any_meter(true);
        let words = [(!is_anywhere).then(|| start.place()), (!for_any_meter(start.corner)).then(|| start.meter())];
        let words: String = words.into_iter().flatten().map(|words| format!(" {words}")).collect();
        let line = format!("most damage{words}: {figures}");
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn arrow(Versus { old, new }: &Versus<impl Display>) -> String {
    let [old, new] = [old, new].map(|it| it.as_ref().map_or("none".to_owned(), ToString::to_string));
    format!("{old} → {new}")
}
