//! The page of a large cast is still one that a phone can open.

use framedata::OwnedFighter;
use framedata::lab::Lab;
use framedata_page::{Shape, invented_cast};

#[test]
#[ignore = "takes a while unoptimised"]
fn two_thousand_moves_with_their_combos_take_under_six_megabytes() {
    let cast = invented_cast(Shape { fighters: 29, moves: 70, pushbacks: 2, patched: 0 });
    let (lab, mut page) =
        (Lab::new().fighters(&cast.iter().map(OwnedFighter::fighter).collect::<Vec<_>>()), Vec::new());
    lab.run(["site", "-"], &mut page, &mut std::io::stderr());
    let page = String::from_utf8(page).unwrap();
    assert_eq!(page.matches("class=\"player").count(), 29 * 8);
    assert!(page.len() < 6_000_000, "{} bytes", page.len());
}
