//! Single fighters that strain `fighter!`, and an ordinary one to compare them with.

use crate::cast;
use crate::model::{Fighter, SLOTS};
use crate::ways::Way;

#[derive(Clone, Copy)]
pub enum Extreme {
    Ordinary,
    FullOfErrors,
    AtTheLimits,
}

/// A crate's source, and how many errors it must give.
pub struct Source {
    pub text: String,
    pub errors: usize,
}

impl Extreme {
    pub const ALL: [Self; 3] = [Self::Ordinary, Self::FullOfErrors, Self::AtTheLimits];

    pub fn name(self) -> &'static str {
        ["ordinary", "full of errors", "at the limits"][self as usize]
    }

    pub fn source(self, moves: usize) -> Source {
        let written = |cast: &[Fighter]| Way::Macro.roster(cast).1;
        match self {
            Self::Ordinary => Source { text: written(&cast::generate(1, moves, 1)), errors: 0 },
            Self::FullOfErrors => with_mistakes(&written(&cast::generate(1, moves, 1))),
            Self::AtTheLimits => {
                let (slots, own) = (cast::generate(1, SLOTS.len(), 1), moves - SLOTS.len());
                let fighter = Fighter { reach: 1_000_000, combos: &[], ..slots[0] };
                let rest: String = (0..own).map(|index| vast_move(index, own)).chain([long_combos(own)]).collect();
                Source { text: written(&[fighter]).replace("combos { }", &rest), errors: 0 }
            }
        }
    }
}

/// Gives each own move one mistake, and every third a second, which does not hide the first.
fn with_mistakes(sound: &str) -> Source {
    let mut source = Source { text: String::new(), errors: 0 };
    for (index, line) in sound.lines().enumerate() {
        let mut line = line.to_owned();
        if line.starts_with("move ") {
            line = match index % 6 {
                0 => with_value(&line, "on_block", "40"),
                1 => with_value(&line, "damage", "0"),
                2 => with_value(&line, "x", "-900"),
                3 => with_value(&line, "startup", "fast"),
                4 => line.replace("damage:", "damge:"),
                _ => {
                    let misspelt = format!("cancels: [atack_{index}], hitbox:");
                    line.replace("cancels: [special1, super], ", "").replace("hitbox:", &misspelt)
                }
            };
            source.errors += 1;
            if index / 6 % 3 == 0 {
                line = with_value(&line, "clip", "rsuh");
                source.errors += 1;
            }
        }
        source.text += &(line + "\n");
    }
    source
}

fn with_value(line: &str, field: &str, value: &str) -> String {
    let (before, rest) = line.split_once(&format!(" {field}: ")).expect("every generated move has the field");
    format!("{before} {field}: {value}{}", rest.trim_start_matches(|letter| letter != ','))
}

/// The first half are one `like` chain, written before its root. One in four of the rest has 64 hits.
fn vast_move(index: usize, count: usize) -> String {
    if index < count / 2 {
        return format!("move vast_{index} {{ like: vast_{}, damage: {} }}\n", index + 1, 1_000_000 - index);
    }
    let hits = match (index - count / 2) % 4 {
        1 => format!("hits: [{{}}{}], ", ", { gap: 9_999, active: 9_999 }".repeat(63)),
        2 => "projectile: { speed: 1_000_000, life: 9_999 }, ".to_owned(),
        _ => String::new(),
    };
    format!(
        "move vast_{index} {{ class: special, clip: rush, startup: 9_999, active: 9_999, blockstun: 9_999, \
         on_block: -9_999, on_hit: 9_999, damage: 1_000_000, chip: 1_000_000, meter_gain: 1_000_000, \
         hit_pushback: 1_000_000, hitbox: {{ x: 1, y: -999_999, w: 999_999.9999, h: 1_000_000 }}, \
         invulnerable: 1..=9_999, {hits}cancels: [any special, any super] }}\n"
    )
}

/// A combo of 64 moves for every 16 moves.
fn long_combos(count: usize) -> String {
    let combo = |first: usize| {
        let keys: Vec<_> = (first..first + 64).map(|index| format!("vast_{}", index % count)).collect();
        format!("long_{first}: [{}],\n", keys.join(", "))
    };
    format!("combos {{\n{}}}", (0..count).step_by(16).map(combo).collect::<String>())
}
