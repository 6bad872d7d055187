//! The page of a large cast is still one that a phone can open.

use framedata::OwnedFighter;

use super::casts::believable;
use crate::run::run;

#[test]
#[ignore = "takes a while unoptimised"]
fn two_thousand_moves_with_their_combos_take_under_six_megabytes() {
    let cast = believable(29, 70);
    let page = run(&Vec::from_iter(cast.iter().map(OwnedFighter::fighter))[..], "site -").text();
    assert_eq!(page.matches("class=\"player").count(), 29 * 8);
    assert!(page.len() < 6_000_000, "{} bytes", page.len());
}
