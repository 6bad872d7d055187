//! A move's frames as a strip, one mark for each. The marks differ in shape as well as in colour.

use std::io::{self, Write};
use std::iter;

use anstyle::{AnsiColor, Style};

use super::Move;
use crate::output::{line, styled};
use framedata_core::play::Mark;
use framedata_core::{Fact, Hit, Phase, Untyped};

const FRAMES_PER_LINE: i32 = 60;
const FRAMES_PER_TICK: usize = 10;

/// A label, and a mark for each frame from the first.
pub type Strip = (&'static str, Vec<Option<Sign>>);

/// A character, its meaning and its style.
pub type Sign = (&'static str, &'static str, Style);

const STARTUP: Sign = (Phase::Startup.sign(), "startup", AnsiColor::Green.on_default());
const ACTIVE: Sign = (Phase::Active.sign(), "active", AnsiColor::Red.on_default().bold());
const GAP: Sign = (Phase::Gap.sign(), "between hits", AnsiColor::Yellow.on_default());
const RECOVERY: Sign = (Phase::Recovery.sign(), "recovery", AnsiColor::Blue.on_default());
const UTILITY: Sign = (Phase::Utility.sign(), "no attack", AnsiColor::Cyan.on_default());
const INVULNERABLE: Sign = ("^", "invulnerable", AnsiColor::Magenta.on_default());
const PARTLY_INVULNERABLE: Sign = ("'", "invulnerable to some hits", AnsiColor::Magenta.on_default());
const ARMOR: Sign = ("@", "armour", AnsiColor::Magenta.on_default());
const LIMB: Sign = ("o", "limb out", AnsiColor::Cyan.on_default());
const STUN: Sign = ("x", "stunned", AnsiColor::Yellow.on_default());
const DOWN: Sign = ("_", "down", AnsiColor::Yellow.on_default());

pub fn write(out: &mut dyn Write, mv: Move) -> io::Result<()> {
    match mv.unknown_of(&[Fact::Total, Fact::WhiffTotal]) {
        Some(unknown) => line(out, &format!("No frame meter: {unknown}.")),
        None => write_strips(out, &strips(mv)),
    }
}

pub fn write_strips(out: &mut dyn Write, strips: &[Strip]) -> io::Result<()> {
    let length = strips.iter().map(|(_, marks)| marks.len()).max().unwrap_or(0) as i32;
    for first in (1..=length).step_by(FRAMES_PER_LINE as usize) {
        let ticks = (first..=length.min(first + FRAMES_PER_LINE - 1)).step_by(FRAMES_PER_TICK);
        let ruler: String = ticks.map(|frame| format!("{frame:<FRAMES_PER_TICK$}")).collect();
        writeln!(out, "frame     {}", ruler.trim_end())?;
        for (label, marks) in strips {
            let marks = marks.iter().skip(first as usize - 1).take(FRAMES_PER_LINE as usize);
            let drawn: String =
                marks.map(|mark| mark.map_or(" ".into(), |(sign, _, style)| styled(style, sign))).collect();
            if !drawn.trim().is_empty() {
                writeln!(out, "{label:<10}{}", drawn.trim_end())?;
            }
        }
    }
    let used = [STARTUP, ACTIVE, GAP, RECOVERY, UTILITY, INVULNERABLE, PARTLY_INVULNERABLE, ARMOR, LIMB, STUN, DOWN]
        .into_iter()
        .filter(|&mark| strips.iter().any(|(_, marks)| marks.contains(&Some(mark))));
    let legend: Vec<_> = used.map(|(sign, meaning, style)| format!("{} {meaning}", styled(style, sign))).collect();
    writeln!(out, "{:10}{}", "", legend.join("  "))
}

fn strips<'a>(mv: Move<'a>) -> Vec<Strip> {
    let phases = |touched| {
        mv.frame_meter(touched).flat_map(|(phase, frames)| iter::repeat_n(Some(sign_of(phase)), frames)).collect()
    };
    let during = |mark_on: &dyn Fn(i32) -> Option<Sign>| (1..=mv.total().max(mv.whiff_total())).map(mark_on).collect();
    // Each hit replaces what is left of the stun before it. A freeze of the defender alone counts as stun.
    let landings: Vec<_> = mv.hits().map(|hit| (hit, mv.lands_on(hit))).collect();
    let stun = |mark_after: &dyn Fn(Hit<'a, Untyped>, i32) -> Option<Sign>| {
        let mark_on = |frame| {
            let &(hit, landed) = landings.iter().rfind(|&&(_, landed)| landed < frame)?;
            mark_after(hit, (frame - landed - mv.freeze(hit)).max(1))
        };
        let held = mv.blockstun().max(mv.hitstun()).max(mv.down_frames().unwrap_or(0));
        let end = landings.last().map_or(0, |&(hit, landed)| landed + mv.freeze(hit)) + held;
        let mut marks: Vec<_> = (1..=end).map(mark_on).collect();
        marks.truncate(marks.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        marks
    };
    let is_down = |hit, frames| Some(hit) == mv.last_hit() && mv.down_frames().is_some_and(|down| frames <= down);

    let mut strips = vec![("move", phases(true))];
    if mv.whiff_total() != mv.total() {
        strips.push(("whiffed", phases(false)));
    }
    let shield = |frame| match mv.invulnerable().any(|range| range.frames().contains(&frame)) {
        true if mv.is_invulnerable_at(frame) => Some(INVULNERABLE),
        is_partly => is_partly.then_some(PARTLY_INVULNERABLE),
    };
    let armor = |frame| mv.armor().filter(|it| (it.first_frame..=it.last_frame).contains(&frame)).and(Some(ARMOR));
    let limb = |frame| mv.hurtboxes().any(|limb| limb.is_out_on(frame)).then_some(LIMB);
    let on_block = stun(&|hit, frames| (frames <= hit.blockstun()).then_some(STUN));
    let on_hit =
        stun(&|hit, frames| (frames <= hit.hitstun()).then_some(STUN).or(is_down(hit, frames).then_some(DOWN)));
    // When a projectile lands, and for how long it freezes the defender, is part of its stun.
    let landing: &[Fact] =
        if mv.projectile().is_some() { &[Fact::Gap, Fact::Active, Fact::Hitstop, Fact::Hits] } else { &[] };
    let is_stun_known =
        |facts: &[Fact]| !mv.all_placeholders().has_any(facts) && !mv.all_placeholders().has_any(landing);
    let optional = [
        (mv.is_known(Fact::Invulnerable), ("", during(&shield))),
        (mv.is_known(Fact::Armor), ("", during(&armor))),
        (mv.is_known(Fact::Hurtboxes), ("", during(&limb))),
        (is_stun_known(&[Fact::Blockstun, Fact::OnBlock]), ("on block", on_block)),
        (is_stun_known(&[Fact::Hitstun, Fact::Knockdown]), ("on hit", on_hit)),
    ];
    strips.extend(optional.into_iter().filter_map(|(is_known, strip)| is_known.then_some(strip)));
    strips.retain(|(_, marks)| marks.iter().any(Option::is_some));
    strips
}

/// The sign for what a player of a match did on one frame.
pub fn sign_of_mark(mark: Mark) -> Sign {
    match mark {
        Mark::Move(phase) => sign_of(phase),
        Mark::Down => DOWN,
        _ => STUN,
    }
}

fn sign_of(phase: Phase) -> Sign {
    match phase {
        Phase::Startup => STARTUP,
        Phase::Active => ACTIVE,
        Phase::Gap => GAP,
        Phase::Recovery => RECOVERY,
        Phase::Utility => UTILITY,
    }
}
