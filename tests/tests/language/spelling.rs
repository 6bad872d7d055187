//! However a block is spelt, or put together by a user's own macro, it gives the same fighter.

use framedata::fighter;

use crate::games::Open;

const NAME: &str =
    "A \"long\" name, with { braces }, a \\ and a ü, that is wider than the lines of the compiler's printer";

fighter! {
    PLAIN for Open {
        name: "A \"long\" name, with { braces }, a \\ and a ü, that is wider than the lines of the compiler's printer",
        /// A "jab"#, with
        /// two lines.
        move jab {
            class: light, clip: swing, level: mid, startup: 5, active: 2, blockstun: 16, on_block: -1, on_hit: 6,
            damage: 1000, invulnerable: 1..=3, hitbox: { x: 0.15, y: 0, w: 1, h: 1 }, cancels: [any heavy],
        }
    }

    RESPELT for Open {
        name: r##"A "long" name, with { braces }, a \ and a ü, that is wider than the lines of the compiler's printer"##,
        #[doc = " A \"jab\"#, with\n two lines."]
        move r#jab {
            class: light, clip: r#swing, level: mid, startup: 5u8, active: 0b10, blockstun: 0x10, on_block: - 1,
            on_hit: +6, damage: 1_000, invulnerable: 1 ..= 3, hitbox { x: 0.15f32, y: 0, w: 1.0, h: 1e0 }
            cancels: [any /* a comment */ heavy] // and another
        }
    }
}

macro_rules! assembled {
    ($name:ident, $(#[$doc:meta])* $key:ident, $on_block:expr, $first:literal, $x:tt, $w:tt, $($cancel:tt),+) => {
        fighter! {
            $name for Open {
                name: "A \"long\" name, with { braces }, a \\ and a \u{fc}, that is wider than the lines of the \
                       compiler's printer",
                $(#[$doc])*
                move $key {
                    class: light, clip: swing, level: mid, startup: 5, active: 2, blockstun: 16, on_block: $on_block,
                    on_hit: 6, damage: 1000, invulnerable: $first..=3, hitbox: { x: $x, y: 0, w: $w, h: 1 },
                    cancels: [$($cancel)+],
                }
            }
        }
    };
}

assembled! { FORWARDED, #[doc = " A \"jab\"#, with"] #[doc = " two lines."] jab, -1, 1, 0.15, 1, any,heavy }
assembled! { EXPONENT, #[doc = " A \"jab\"#, with\n two lines."] jab, -1, 1, 1.5e-1, 1, any, heavy }
assembled! { BARE_POINT, #[doc = " A \"jab\"#, with\n two lines."] jab, -1, 1, 0.15, 1., any, heavy }

#[test]
fn every_spelling_gives_the_same_fighter() {
    assert_eq!((PLAIN.name(), PLAIN.named("jab").notes()), (NAME, "A \"jab\"#, with\ntwo lines."));
    for other in [RESPELT, FORWARDED, EXPONENT, BARE_POINT] {
        assert_eq!(other, PLAIN);
    }
}
