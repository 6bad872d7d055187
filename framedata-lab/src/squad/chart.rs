//! A squad's turn as a strip for each member, one mark a frame. The marks differ in shape as well as in colour.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::output::{plain, styled};
use framedata_core::squad::{Cast, Squad, TimedHit, seconds};

const FRAMES_PER_LINE: i32 = 60;
const FRAMES_PER_TICK: usize = 10;

/// Of two on one frame, the later here is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Travel,
    Wait,
    Heal,
    Buff,
    Hit,
    PartSpark,
    Spark,
}

impl Mark {
    const LEGEND: [Self; 7] =
        [Self::Spark, Self::PartSpark, Self::Hit, Self::Buff, Self::Heal, Self::Travel, Self::Wait];

    fn of_hit(hit: TimedHit) -> Self {
        match hit.sparked() {
            0 => Self::Hit,
            sparked if sparked < hit.landed() => Self::PartSpark,
            _ => Self::Spark,
        }
    }

    fn look(self) -> (&'static str, &'static str, Style) {
        match self {
            Self::Travel => ("-", "moving", AnsiColor::Blue.on_default()),
            Self::Wait => (".", "acting", Style::new().dimmed()),
            Self::Heal => ("+", "heal", AnsiColor::Green.on_default()),
            Self::Buff => ("^", "buff", AnsiColor::Magenta.on_default()),
            Self::Hit => ("o", "hit", AnsiColor::Red.on_default()),
            Self::PartSpark => ("x", "spark on one enemy", AnsiColor::Yellow.on_default()),
            Self::Spark => ("*", "spark", AnsiColor::Yellow.on_default().bold()),
        }
    }

    fn drawn(self) -> String {
        let (sign, _, style) = self.look();
        styled(style, sign)
    }
}

/// A member's marks by frame.
type Strip = BTreeMap<i32, Mark>;

pub fn write(out: &mut dyn Write, squad: Squad) -> io::Result<()> {
    let strips: Vec<_> =
        (0..squad.swipes().len()).filter_map(|member| squad.cast(member)).map(|cast| (cast, strip(cast))).collect();
    let (first, last) = squad.timeline().frames().into_inner();
    // Ticks fall on round frames, even when a teleporter starts before 0.
    let first = first - first.rem_euclid(FRAMES_PER_TICK as i32);
    for start in (first..=last).step_by(FRAMES_PER_LINE as usize) {
        let frames = start..=last.min(start + FRAMES_PER_LINE - 1);
        let mut marks = strips.iter().flat_map(|(_, strip)| strip.range(frames.clone()));
        // A long wait would fill pages.
        if marks.all(|(_, &mark)| mark == Mark::Wait) {
            continue;
        }
        let ruler = |label: fn(i32) -> String| -> String {
            let ticks = frames.clone().step_by(FRAMES_PER_TICK);
            ticks.map(|frame| format!("{:<FRAMES_PER_TICK$}", label(frame))).collect()
        };
        writeln!(out, "frame  {}", ruler(|frame| frame.to_string()).trim_end())?;
        writeln!(out, "time   {}", ruler(|frame| format!("{:.2}s", seconds(frame))).trim_end())?;
        for (cast, strip) in &strips {
            if strip.range(frames.clone()).next().is_some() {
                let mark = |frame| strip.get(&frame).map_or(" ".into(), |mark| mark.drawn());
                let drawn: String = frames.clone().map(mark).collect();
                // The name comes last, where its width cannot shift the marks.
                writeln!(out, "{:<7}{drawn}  {}", cast.member() + 1, plain(cast.unit().name()))?;
            }
        }
        writeln!(out)?;
    }
    let used =
        Mark::LEGEND.into_iter().filter(|mark| strips.iter().any(|(_, strip)| strip.values().any(|it| it == mark)));
    let legend: Vec<_> = used.map(|mark| format!("{} {}", mark.drawn(), mark.look().1)).collect();
    writeln!(out, "{:7}{}", "", legend.join("  "))
}

fn strip(first: Cast) -> Strip {
    let mut strip = Strip::new();
    for cast in std::iter::once(first).chain(first.recast()) {
        let way_home = cast.turn() + 1..=cast.home().unwrap_or(cast.turn());
        let hits = cast.attacks().flat_map(|attack| attack.hits());
        let marks = ((cast.start()..cast.arrival()).chain(way_home).map(|it| (it, Mark::Travel)))
            .chain((cast.arrival()..=cast.turn()).map(|frame| (frame, Mark::Wait)))
            .chain(cast.heal_frames().map(|frame| (frame, Mark::Heal)))
            .chain(cast.buffs().map(|buff| (buff.frame(), Mark::Buff)))
            .chain(hits.map(|hit| (hit.frame(), Mark::of_hit(hit))));
        for (frame, mark) in marks {
            strip.entry(frame).and_modify(|drawn| *drawn = mark.max(*drawn)).or_insert(mark);
        }
    }
    strip
}
