include!("../game.rs");

// rustc can print `$a $b` without the space, but they never join into `swing` or `12`.
macro_rules! glued {
    ($name:ident, $key:ident, $a:tt$b:tt) => {
        framedata::fighter! { $name for Game { jab { $key: $a$b } } }
    };
}

glued!(NAMES, clip, sw ing);
glued!(DIGITS, damage, 1 2);

fn main() {}
