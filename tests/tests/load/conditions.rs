//! Test code, conditional code and renamed macros, within one text.

use framedata::{LiveRoster, Rules};

use crate::load::sample::{MIME_RULES, Mime, load_mimes, located, mime, names, with_mimes};

/// With the feature `on`: the fighters that are read, and the lines about the others.
fn read(text: &str) -> (String, Vec<String>) {
    let roster = LiveRoster::from_text(&with_mimes(text), &Mime::rules(), &["on"]).unwrap();
    (names(roster.fighters()).concat(), roster.left_out().to_vec())
}

#[test]
fn a_condition_is_read_passed_over_as_a_test_or_named() {
    let (kept, silent, named) = (("A", 0), ("", 0), ("", 1));
    for (attributes, expected) in [
        (r#"#[cfg(feature = "on")]"#, kept),
        (r#"#[cfg(not(feature = "off"))]"#, kept),
        (r#"#[cfg(any(unix, feature = r"on",))]"#, kept),
        ("#[cfg(not(test))] #[cfg(all())] #[cfg(true)]", kept),
        (r#"#[cfg_attr(feature = "off", cfg(test))]"#, kept),
        ("#[cfg_attr(unix, allow(unused))] #[cfg_attr(test, cfg(false))]", kept),
        ("#[cfg(test)]", silent),
        ("#[cfg(doctest)]", silent),
        (r#"#[cfg(all(unix, test, feature = "on"))]"#, silent),
        (r#"#[cfg(feature = "off")] #[cfg(not(not(test)))]"#, silent),
        ("#[cfg_attr(all(), allow(unused), cfg_attr(true, cfg(test)))]", silent),
        ("#[test]", silent),
        (r#"#[tokio::test(flavor = "multi_thread")]"#, silent),
        (r#"#[cfg(feature = "off")]"#, named),
        (r#"#[cfg(not(feature = "on"))]"#, named),
        (r#"#[cfg(any(test, feature = "off"))]"#, named),
        (r#"#[cfg(all(feature = "on", debug_assertions))]"#, named),
        (r#"#[cfg(not(target_os = "none"))]"#, named),
        (r#"#[cfg_attr(feature = "on", cfg(any()))]"#, named),
        ("#[cfg_attr(unix, cfg(test))]", named),
        ("#[cfg(false)]", named),
        ("#[cfg]  #[cfg(1, 2)]", named),
        (&format!("#[cfg({}true{})]", "all(".repeat(99), ")".repeat(99)), named),
    ] {
        for place in [
            "$ @A",
            "$ framedata::@A",
            "fighter! { $ pub A for Mime { bow { duration: 9 } } }",
            "$ pub(crate) mod inner { mod deeper { @A } }",
            "$ const unsafe fn f<T, U>() -> Array<{ 1 }, 2> where T: Copy, { @A }",
            "$ const _: fn(u8, u8) = Pair { a: 1 } + { @A };",
            "fn f() { $ if x {} else { @A } }",
            "fn f() { $ run::<T, U>(|| { @A }); }",
            "fn f() { match x { $ Pair { a } => { @A } } }",
        ] {
            let text = place.replace('$', attributes) + " @Z";
            let (fighters, left_out) = read(&text);
            assert_eq!((fighters.strip_suffix('Z').unwrap(), left_out.len()), expected, "{text}: {left_out:?}");
        }
        let (fighters, left_out) = read(&format!("mod inner {{ {} @A }}", attributes.replace('#', "#!")));
        assert_eq!((fighters.as_str(), left_out.len()), expected, "inner {attributes}");
    }
}

#[test]
fn a_condition_ends_with_its_item() {
    for text in [
        "#[cfg(test)] use a::{b, c}; @A",
        "#[cfg(test)] struct S<T, U>(T, U); @A",
        "#[cfg(test)] const fn f() {} @A",
        "#[cfg(test)] macro_rules! m { () => {} } @A",
        "fn f() { #[cfg(test)] const {} @A }",
        "fn f() { match x { #[cfg(test)] 1 => {}, #[cfg(test)] Two => 2, _ => { @A } } }",
        "fn f() { S { #[cfg(test)] a: 1, b: { @A } } }",
        "#[cfg(unix)] mod no_fighters { fn f() {} } @A",
    ] {
        assert_eq!(read(text), ("A".into(), vec![]), "{text}");
    }
}

#[test]
fn a_condition_is_named_once_with_all_that_is_under_it() {
    let (_, left_out) = read("#[cfg(feature =\n \"dlc\")] mod dlc { @A #[cfg(unix)] @B #[cfg(test)] @C }");
    assert_eq!(
        left_out,
        [r#"<text>:1:2: left out `mod dlc`, with `A` and `B`: it is under `#[cfg(feature = "dlc")]`"#]
    );
}

#[test]
fn load_has_no_list_of_what_is_left_out_and_so_refuses_it() {
    assert_eq!(names(&load_mimes(&with_mimes("@A #[cfg(test)] mod tests { @B }")).unwrap()), ["A"]);
    let error = load_mimes(&with_mimes("#[cfg(unix)] @A")).unwrap_err();
    assert_eq!(located(&error), ["1:2 left out `A`: it is under `#[cfg(unix)]`"]);
}

#[test]
fn a_mistake_that_is_left_out_counts_only_if_an_echo_inherits_it() {
    let block =
        |frames, rest| format!("fighter! {{ #[cfg(unix)] A for Mime {{ bow {{ duration: {frames} }} }} {rest} }}");
    assert_eq!(read(&block(0, "B for Mime { bow { duration: 9 } }")).0, "B");
    assert_eq!(read(&block(9, "B for Mime { like: A }")).0, "B");
    let error = LiveRoster::from_text(&block(0, "B for Mime { like: A }"), &Mime::rules(), &[]).unwrap_err();
    assert!(error.to_string().contains("`duration` is 0"), "{error}");
}

#[test]
fn rules_that_are_left_out_are_named_where_they_are_missed() {
    let text = with_mimes(&format!("@A #[cfg(feature = \"on\")] {MIME_RULES}"));
    assert_eq!(names(LiveRoster::from_untyped_text(&text, &["on"]).unwrap().fighters()), ["A"]);
    let error = LiveRoster::from_untyped_text(&text, &[]).unwrap_err();
    assert!(located(&error)[1].contains("left out `Mime`"), "{error}");
}

#[test]
fn a_renamed_macro_is_read_or_named() {
    let renamed = |name: &str| mime("A", 9).replace("fighter", name);
    for (uses, name) in [
        ("use framedata::fighter as f;", "f"),
        ("use framedata::{rules as g, r#fighter as r#f};", "f"),
        ("use dsl::one as two; mod dsl { pub use framedata::fighter as one; }", "self::two"),
    ] {
        assert_eq!(read(&(renamed(name) + uses)), ("A".into(), vec![]), "{uses}");
    }
    let (_, left_out) = read(&renamed("engine::hero"));
    assert_eq!(left_out, ["<text>:1:9: left out `A`: `hero!` is not known to be `fighter!`"]);

    let others = "use framedata::unit as u; u! { pub X { hits { a: 1 } } } vec![RGB { a: Red { b } }];
        html! { Page { div {} } } bitflags! { pub struct F { a {} } } impls! { A for B { fn f() {} } }";
    assert_eq!(read(others), (String::new(), vec![]));
}
