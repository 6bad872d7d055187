//! Writes solved data out as Rust.

use super::{Combo, Move};

/// A solved fighter as Rust source, leaving out what is blank.
pub fn literal(name: &str, reach: i32, moves: &[Move], combos: &[Combo]) -> String {
    let mut text = format!("pub const {name}: Fighter = Fighter {{ name: {name:?}, reach: {reach}, moves: &[\n");
    for mv in moves {
        text += "    Move { ";
        macro_rules! fields {
            ($($prefix:literal $field:ident)+) => {$(
                if mv.$field != Move::BLANK.$field {
                    text += &format!("{}: {}{:?}, ", stringify!($field), $prefix, mv.$field);
                }
            )+};
        }
        fields!("" key "" name "Class::" class "Stance::" stance "Level::" level "Clip::" clip "" startup "" active);
        fields!("" recovery "" blockstun "" hitstun "" hitstop "" on_block "" on_hit "" knockdown "" damage);
        fields!("" meter_cost "" block_pushback "" hit_pushback "" hitbox "" projectile "" invulnerable);
        fields!("&" more_hits "&" cancels);
        text += "..Move::BLANK },\n";
    }
    text + &format!("], combos: {} }};\n", combos_literal(combos))
}

pub fn combos_literal(combos: &[Combo]) -> String {
    let items: Vec<_> = combos.iter().map(|(name, ids)| format!("({name:?}, &{ids:?})")).collect();
    format!("&[{}]", items.join(", "))
}
