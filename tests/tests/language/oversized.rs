//! The compile errors for input that is too long to keep as a snapshot.

use serde_json::Value;

use crate::cargo::messages;
use crate::language::outside::cargo;

const JAB: &str = "class: light, level: high, clip: strike, startup: 4, active: 2, on_block: 0, damage: 3, \
                   hitbox: { x: 10, y: 60, w: 30, h: 9 }";

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (1..=count).map(item).collect::<Vec<_>>().join(",\n")
}

/// Items with `extra` more of something than its limit allows.
fn source(extra: usize) -> String {
    let slots = "punch { like: m1 } kick { like: m1, blockstun: 9, hitstun: 14 } dash {}";
    // With the three slots and `base`, 1,020 more make 1,024 moves.
    let moves = |count| list(count, |index| format!("move m{index} {{ like: base }}"));
    let (crowd, one) = (moves(1_020 + extra), moves(1));
    let rules = list(1_024 + extra, |index| format!("s{index} {{ class: light }}"));
    let echoes: String =
        (1..=64 + extra).map(|index| format!("pub E{index} for game::Duel {{ like: E{} }}\n", index - 1)).collect();
    let buffs = list(64 + extra, |index| format!("b{index} {{ delay: 9_999 }}"));
    let heal = |ticks| format!("{{ delay: 9_999, ticks: [{}] }}", list(ticks, |_| "9_999".into()));
    let (heals, ticks) = (list(8 + extra, |_| heal(256)), heal(256 + extra));
    format!(
        "#![no_std]
        #![allow(missing_docs)]
        #[panic_handler] fn panic(_: &core::panic::PanicInfo<'_>) -> ! {{ loop {{}} }}
        fd::fighter! {{ pub CROWD for game::Duel {{ {slots} move base {{ {JAB} }} {crowd} }} }}
        fd::rules! {{ pub Wide {{ hurt_half: 1, push_width: 1, levels: [mid], clips: [swing], slots {{ {rules} }} }} }}
        fd::fighter! {{ pub E0 for game::Duel {{ {slots} move base {{ {JAB} }} {one} }} {echoes} }}
        fd::squad::unit! {{
            pub BUFFS {{ moving: 1, buffs {{ {buffs} }} }}
            pub HEALS {{ moving: 1, heals: [{heals}] }}
            pub TICKS {{ moving: 1, heals: [{ticks}] }}
        }}"
    )
}

/// The first line of each error, after the first word that it points at.
fn errors(source: &str) -> Vec<String> {
    let output = cargo(&["build", "--message-format=json"], "2024", source);
    let describe = |error: Value| {
        let start = error["spans"][0]["byte_start"].as_u64()? as usize;
        let (word, message) = (source[start..].split([' ', ',', ']']).next()?, error["message"].as_str()?);
        Some(format!("{word}: {}", message.lines().next()?))
    };
    let mut errors: Vec<_> = messages(&output).filter_map(describe).collect();
    assert_eq!(output.status.success(), errors.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    errors.sort();
    errors
}

#[test]
fn input_at_each_limit_compiles() {
    assert_eq!(errors(&source(0)), [""; 0]);
}

#[test]
fn one_past_each_limit_is_one_error_that_names_it() {
    let expected = [
        "9_999: `ticks` has 257 items, over the limit of 256 [field]",
        "E64: this fighter is the last of a `like` chain that is over the limit of 64 [field]",
        "b65: there are 65 buffs, over the limit of 64 a unit [field]",
        "m1021: `m1021` is one move too many: the limit is 1024 a fighter [field]",
        "slots: there are 1025 slots, over the limit of 1024 moves a fighter [field]",
        "{: `heals` has 9 items, over the limit of 8 [field]",
    ];
    assert_eq!(errors(&source(1)), expected);
}
