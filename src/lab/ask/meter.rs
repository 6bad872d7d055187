//! A move's frames as a strip, one mark for each. The marks differ in shape as well as in colour.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::Move;
use crate::Phase;
use crate::lab::output::styled;

const FRAMES_PER_LINE: i32 = 60;
const FRAMES_PER_TICK: usize = 10;

type Mark = (&'static str, &'static str, Style);

const STARTUP: Mark = ("-", "startup", AnsiColor::Green.on_default());
const ACTIVE: Mark = ("#", "active", AnsiColor::Red.on_default().bold());
const GAP: Mark = (".", "between hits", AnsiColor::Yellow.on_default());
const RECOVERY: Mark = ("=", "recovery", AnsiColor::Blue.on_default());
const UTILITY: Mark = ("~", "no attack", AnsiColor::Cyan.on_default());
const INVULNERABLE: Mark = ("^", "invulnerable", AnsiColor::Magenta.on_default());
const STUN: Mark = ("x", "defender stunned", AnsiColor::Yellow.on_default());
const DOWN: Mark = ("_", "defender down", AnsiColor::Yellow.on_default());

pub fn write(out: &mut dyn Write, of: Move) -> io::Result<()> {
    let strips = strips(of);
    let length = strips.iter().map(|(_, marks)| marks.len()).max().unwrap_or(0) as i32;
    for first in (1..=length).step_by(FRAMES_PER_LINE as usize) {
        let ticks = (first..=length.min(first + FRAMES_PER_LINE - 1)).step_by(FRAMES_PER_TICK);
        let ruler: String = ticks.map(|frame| format!("{frame:<FRAMES_PER_TICK$}")).collect();
        writeln!(out, "frame     {}", ruler.trim_end())?;
        for (label, marks) in &strips {
            let marks = marks.iter().skip(first as usize - 1).take(FRAMES_PER_LINE as usize);
            let drawn: String =
                marks.map(|mark| mark.map_or(" ".into(), |(sign, _, style)| styled(style, sign))).collect();
            if !drawn.trim().is_empty() {
                writeln!(out, "{label:<10}{}", drawn.trim_end())?;
            }
        }
    }
    let used = [STARTUP, ACTIVE, GAP, RECOVERY, UTILITY, INVULNERABLE, STUN, DOWN]
        .into_iter()
        .filter(|&mark| strips.iter().any(|(_, marks)| marks.contains(&Some(mark))));
    let legend: Vec<_> = used.map(|(sign, meaning, style)| format!("{} {meaning}", styled(style, sign))).collect();
    writeln!(out, "{:10}{}", "", legend.join("  "))
}

/// Each strip's label, and its marks from frame 1.
fn strips(of: Move) -> Vec<(&'static str, Vec<Option<Mark>>)> {
    let phases = |touched| (1..).map_while(|frame| of.phase_at(frame, touched)).map(|it| Some(mark_of(it))).collect();
    let stretch = |first: i32, last: i32, mark| (1..=last).map(|frame| (frame >= first).then_some(mark)).collect();
    let contact = of.last_hit().map_or(0, |hit| hit.first_frame());
    let after_contact = |frames: i32, mark| stretch(contact + 1, contact + frames, mark);

    let mut strips = vec![("move", phases(true))];
    if of.whiff_total() != of.total() {
        strips.push(("whiffed", phases(false)));
    }
    strips.extend(of.invulnerable().map(|frames| ("", stretch(*frames.start(), *frames.end(), INVULNERABLE))));
    strips.push(("on block", after_contact(of.blockstun(), STUN)));
    strips.push((
        "on hit",
        of.down_frames().map_or_else(|| after_contact(of.hitstun(), STUN), |down| after_contact(down, DOWN)),
    ));
    strips
}

fn mark_of(phase: Phase) -> Mark {
    match phase {
        Phase::Startup => STARTUP,
        Phase::Active => ACTIVE,
        Phase::Gap => GAP,
        Phase::Recovery => RECOVERY,
        Phase::Utility => UTILITY,
    }
}
