include!("../game.rs");

// Doubles the entries once for each `x`.
macro_rules! doubled {
    ($then:ident [x $($more:tt)*] $($entries:tt)*) => { doubled! { $then [$($more)*] $($entries)* $($entries)* } };
    (hits [] $($hits:tt)*) => {
        framedata::fighter! { HITS for Game { jab { active: 2, hits: [$($hits)* {}] } } }
    };
    (combo [] $($moves:tt)*) => {
        framedata::fighter! { COMBO for Game { jab {}, combos { endless: [$($moves)* jab] } } }
    };
}

doubled! { hits [x x x x x x] {}, }
doubled! { combo [x x x x x x] jab, }

fn main() {}
