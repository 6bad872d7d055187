//! Which blocks of a text are read, and under which rules.

use framedata::{RuleSet, Rules, load, load_untyped};

use crate::load::sample::{BELL, MIME_RULES, Mime, load_mimes, located, mime, names};

#[test]
fn blocks_are_read_in_order_and_the_rest_is_passed_over() {
    let [a, b, c, d, ghost] = ["A", "B", "C", "D", "GHOST"].map(|name| mime(name, 9));
    let text = format!(
        "#![allow(unused)]
        // {ghost}
        /* {ghost} */
        const QUOTED: &str = r#\"{ghost}\"#;
        rules! {{ not even read }}
        #[cfg(test)] mod tests {{ fn fighter() {{}} }}
        framedata::{b}
        #[cfg(test)] use std::fmt;
        mod inner {{ {a} }}
        fn main<'a>() {{ if !({{ {d} '{{' == '\"' }}) {{ println!(\"{{}}\", 1); }} }}
        {}",
        c.replacen('{', "(", 1).replace("} } }", "} } );"),
    );
    assert_eq!(names(&load_mimes(&text).unwrap()), ["B", "A", "D", "C"]);
    assert!(load_mimes("").unwrap().is_empty());
}

#[test]
fn a_block_that_only_the_compiler_can_read_is_refused_with_the_reason() {
    let block = mime("A", 9);
    for (text, place) in [
        (format!("macro_rules! mine {{ () => {{ {block} }} }}"), "inside a `macro_rules!`"),
        (format!("cfg_if::cfg_if! {{ {block} }}"), "inside another macro"),
    ] {
        let error = load_mimes(&text).unwrap_err();
        let messages: Vec<_> = error.problems().iter().map(|it| it.problem.message.as_str()).collect();
        assert_eq!(messages, [format!("a block {place} cannot be loaded")], "{text}");
    }
}

#[test]
fn a_block_for_other_rules_is_refused() {
    let refusal = |text: &str| located(&load_mimes(text).unwrap_err());
    assert_eq!(refusal(BELL), ["7:9 `BELL` is for the rules `Emberline`, but is loaded under `Mime`"]);
    assert_eq!(
        refusal(&mime("A", 9).replace("Mime", "game::Duel")),
        ["1:28 `A` is for the rules `Duel`, but is loaded under `Mime`"]
    );
    assert!(load_mimes(&mime("A", 9).replace("Mime", "crate::game::Mime")).is_ok());
}

#[test]
fn rules_made_at_run_time_take_the_first_name_that_a_fighter_gives() {
    let rules = RuleSet::new(Mime::rules().spec().clone()).unwrap();
    let error = load(&(mime("A", 9).replace("Mime", "Mod") + &mime("B", 9)), &rules).unwrap_err();
    assert_eq!(located(&error), ["2:22 `B` is for the rules `Mime`, but is loaded under `Mod`"]);
}

#[test]
fn a_text_can_bring_its_own_rules() {
    let fighters = load_untyped(&format!("{} {BELL} {MIME_RULES}", mime("A", 9))).unwrap();
    assert_eq!(fighters[0].fighter(), load_mimes(&mime("A", 9)).unwrap()[0].fighter().untyped());
    assert_eq!(fighters[1].fighter(), roster::BELL.untyped());

    let impostor = MIME_RULES.replace("Mime", "Emberline");
    assert_eq!(load_untyped(&format!("{BELL} {impostor}")).unwrap()[0].fighter(), roster::BELL.untyped());

    let refusal = |rules: &str| located(&load_untyped(&(mime("A", 9) + rules)).unwrap_err());
    assert_eq!(refusal(""), ["1:22 no `rules!` block that was read defines `Mime`"]);
    assert_eq!(
        refusal(&format!("mod one {{ {MIME_RULES} }} mod two {{ {MIME_RULES} }}")),
        ["1:22 more than one `rules!` block defines `Mime`"]
    );
}

#[test]
fn a_name_is_defined_once_in_a_module() {
    let block = mime("A", 9);
    assert_eq!(located(&load_mimes(&block.repeat(2)).unwrap_err()), ["2:16 `A` is written twice"]);
    assert_eq!(names(&load_mimes(&format!("{block} mod inner {{ {block} }}")).unwrap()), ["A", "A"]);
}

#[test]
fn an_echo_reaches_only_into_its_own_block() {
    let error = load_mimes(&(mime("A", 9) + "fighter! { B for Mime { like: A } }")).unwrap_err();
    assert_eq!(located(&error), ["2:31 no earlier fighter in this block, under these rules, is named `A`"]);
}
