//! Text as editors save it and strangers send it.

use fastrand::Rng;
use framedata::{Emberline, Rules, load, load_untyped};
use proc_macro2::TokenStream;

use crate::load::mutants::valid;
use crate::load::sample::{ASH, load_mimes, located, mime};

#[test]
fn an_error_displays_as_the_compilers() {
    let expected = "\
error: `duration` is 0, but must be at least 1 [field]
       help: write `1` or more
 --> <text>:2:45
  |
2 | fighter! { pub A for Mime { bow { duration: 0 } } }
  |                                             ^";
    assert_eq!(load_mimes(&format!("\n{}", mime("A", 0))).unwrap_err().to_string(), expected);
}

#[test]
fn line_endings_a_byte_order_mark_and_tabs_change_nothing() {
    let sound = ASH.replace("\"Ember Shot\"", "r\"Ember\nShot\"").replace("/// Slow,", "/** Two\nlines */ ///");
    let broken = sound.replace("startup: 20", "startup: 0");
    let (rules, tab) = (Emberline::rules(), |text: &str| text.replace(": ", ":\t").replace("buttons:\t", "buttons: "));
    let savers: [&dyn Fn(&str) -> String; 3] =
        [&|text| text.replace('\n', "\r\n"), &|text| format!("\u{feff}{text}"), &tab];
    for save in savers {
        assert_eq!(load(&save(&sound), &rules).unwrap()[0].fighter(), load(&sound, &rules).unwrap()[0].fighter());
        assert_eq!(load(&save(&broken), &rules).unwrap_err().problems(), load(&broken, &rules).unwrap_err().problems());
    }
    assert_eq!(located(&load_mimes("\u{feff}fighter! { }}").unwrap_err())[0][..4], *"1:13");
}

#[test]
fn a_text_cut_at_any_byte_is_an_error_or_the_blocks_before_the_cut() {
    let text = format!("{}\n// é\nmod echo {{ {} }}\n", valid(), valid().replace("Duel", "Other"));
    let whole = load_untyped(&text).unwrap();
    for cut in 0..=text.len() {
        match load_untyped(&String::from_utf8_lossy(&text.as_bytes()[..cut])) {
            Ok(fighters) => {
                let blocks = usize::from(cut >= valid().trim_end().len()) + usize::from(cut >= text.trim_end().len());
                let expected = whole[..2 * blocks].iter().map(|owned| owned.fighter());
                assert!(fighters.iter().map(|owned| owned.fighter()).eq(expected), "cut at {cut}");
            }
            Err(error) => assert!(error.to_string().contains('^'), "cut at {cut}: {error}"),
        }
    }
}

#[test]
fn text_that_is_no_rust_is_refused_with_the_cause() {
    for (text, expected) in [
        ("mod a {\n  fn b() {", "2:10 this `{` is never closed"),
        ("é [ )", "1:5 this `)` does not match the last open bracket"),
        ("a /* b", "1:3 this comment is never closed"),
        ("a: \"b", "1:4 this string is never closed, or has an escape that Rust does not know"),
        ("a: \"b\\q\"", "1:4 this string is never closed, or has an escape that Rust does not know"),
        ("\"\u{3000}\" a:\u{a0}1", "1:7 '\\u{a0}' is no space to Rust"),
        ("/// a\rb", "1:1 this doc comment has a carriage return without a line feed"),
        ("name: “Bell”", "1:7 Rust has no token like this one, which starts with '“'"),
    ] {
        assert_eq!(located(&load_mimes(text).unwrap_err()), [expected]);
    }
}

#[test]
fn no_control_character_of_a_text_is_displayed() {
    let hostile = "\u{1b}[2J\u{9b}2J\u{7}\u{202e}";
    let text = format!("/* {hostile}\r */ fighter! {{ A for Mime {{ \"{hostile}\" {{}} }} }} // {hostile}");
    let error = load_mimes(&text).unwrap_err();
    for shown in [format!("{error}"), format!("{error:?}")] {
        assert!(shown.contains("cannot be a key"), "{shown}");
        assert!(!shown.contains(|letter: char| letter != '\n' && letter.is_control() || letter == '\u{202e}'));
    }
}

#[test]
fn an_error_far_along_a_line_has_its_true_column() {
    let shown = load_mimes(&format!("{}{}", "; ".repeat(50_000), mime("A", 0))).unwrap_err().to_string();
    assert!(shown.contains("<text>:1:100045") && shown.contains("duration: 0") && shown.len() < 1_000, "{shown}");
}

#[test]
fn the_spans_of_a_caller_that_uses_proc_macro2_survive() {
    let mine = "\n\n  mine".parse::<TokenStream>().unwrap().into_iter().next().unwrap().span();
    load_mimes(&mime("A", 0)).unwrap_err();
    assert_eq!((mine.start().line, mine.source_text().as_deref()), (3, Some("mine")));
}

#[test]
fn spliced_text_never_panics() {
    let (letters, mut loaded): (Vec<char>, _) = (valid().chars().collect(), 0);
    for seed in 0..1_000 {
        let (mut rng, mut text) = (Rng::with_seed(seed), letters.clone());
        let (from, to) = (rng.usize(..letters.len() - 9), rng.usize(..letters.len() - 9));
        text.splice(to..to + rng.usize(..9), letters[from..from + rng.usize(..9)].iter().copied());
        match load_untyped(&String::from_iter(text)) {
            Ok(_) => loaded += 1,
            Err(error) => assert!(error.to_string().contains('^'), "seed {seed}: {error}"),
        }
    }
    assert!((10..500).contains(&loaded), "{loaded} were loaded");
}
