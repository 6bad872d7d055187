//! Helps that say in words what to type, followed in a fighter's text.

use framedata::{Tag, load_untyped};

use super::quoted;

const SOUND: &str = r#"
rules! {
    Game {
        hurt_half: 20, push_width: 20, levels: [mid], clips: [swing], states: [charge],
        slots { jab { class: light } shot { class: special } bow { class: utility } }
        require { medium_cancels_special: true, projectile: [shot], inputs: true }
    }
}
fighter! {
    KITE for Game {
        jab {
            input: "5L", clip: swing, level: mid, startup: 5, active: 2, blockstun: 11, on_block: 0, on_hit: 6, damage: 9,
            hitbox { x: 0, y: 0, w: 60, h: 9 }
        }
        shot { like: jab, input: "236L", projectile: { speed: 4, life: 30 }, requires: [charge] }
        bow { clip: swing, duration: 20 }
        move poke { like: jab, class: medium, input: "5M", cancels: [shot] }
        combos { confirm: { moves: [poke, shot], with: [charge] } }
    }
}"#;

/// The text has `mistake` in place of `sound`, and then `mended`.
pub struct Case {
    pub tag: Tag,
    sound: &'static str,
    mistake: &'static str,
    help: &'static str,
    mended: &'static str,
}

/// A case whose help leads back to the sound text.
const fn undone(tag: Tag, sound: &'static str, mistake: &'static str, help: &'static str) -> Case {
    Case { tag, sound, mistake, help, mended: sound }
}

pub const CASES: &[Case] = &[
    undone(Tag::Syntax, "startup: 5,", "startup: 5", "add `,` after this value"),
    undone(Tag::Syntax, "duration: 20", "duration: 20f", "write the digits alone, without a unit"),
    undone(Tag::MissingSlot, "bow { clip: swing, duration: 20 }", "", "add `bow { .. }`"),
    undone(Tag::UnknownCancel, "cancels: [shot]", "cancels: [shoot]", "write `shot`"),
    undone(Tag::Field, "requires: [charge]", "requires: [chrage]", "write `charge`"),
    undone(Tag::Projectile, "projectile: { speed: 4, life: 30 },", "", "add `projectile: { speed: .., life: .. }`"),
    undone(
        Tag::Combo,
        ", with: [charge]",
        "",
        "write `with: [charge]` in the combo, beside its `moves`; or put a move there that connects, such as `jab` or `poke`",
    ),
    undone(Tag::Input, "\"5M\"", "\"5L\"", "give one of them another `input`"),
    undone(Tag::Input, "\"5M\"", "\"j.5M\"", "remove the `j.`, or write `stance: airborne`"),
    Case {
        mended: "cancels: [any special]",
        ..undone(
            Tag::UnknownCancel,
            "cancels: [shot]",
            "cancels: [special]",
            "write `any special` for the moves of that class",
        )
    },
    Case {
        mended: "cancels: [shot] }",
        ..undone(
            Tag::MediumCancelsSpecial,
            "cancels: [shot] }\n        combos { confirm: { moves: [poke, shot], with: [charge] } }",
            "cancels: [] }",
            "add `shot` to the `cancels` of `poke`",
        )
    },
];

#[test]
fn following_a_help_in_words_clears_its_error() {
    for Case { tag, sound, mistake, help, mended } in CASES {
        let error = load_untyped(&SOUND.replace(sound, mistake)).map(drop).unwrap_err();
        let found: Vec<_> = error.problems().iter().map(|it| (it.problem.tag, it.problem.help.as_deref())).collect();
        assert_eq!(found, [(*tag, Some(*help))]);

        if let Some(typed) = quoted(help).next().filter(|_| help.starts_with("write") || help.starts_with("add")) {
            let mut pieces = typed.split("..");
            assert!(pieces.all(|piece| mended.contains(piece)), "`{mended}` does not follow \"{help}\"");
        }
        load_untyped(&SOUND.replace(sound, mended)).unwrap();
    }
}
