//! Texts that differ from a valid one in one word.

use fastrand::Rng;

/// Each token stands apart, so that it can be changed alone. `«` and `»` enclose what may be.
const VALID: &str = r#"
framedata::rules! { pub Duel { «
    hurt_half : 24 , push_width : 18 , scaling : [ 100 , 80 ] , levels : [ high , low ] , unblockable : [ grab ] ,
    clips : [ punch , spin ] , numbers : [ juggle ] , windows : [ hurt ] ,
    defaults { light { level : high , blockstun : 9 , hitstun : 14 } }
    slots { punch { class : light , clip : punch } dash { class : utility , clip : spin , duration : 18 } }
    require { light_on_block : - 2 , point_blank : true } waivable : [ light_on_block ] ,
» } }
framedata::fighter! {
    /// Notes,
    /** in two kinds of comment. */
    pub KITE for Duel { «
        reach : 1.05 , name : "Kïte\t" ,
        punch { startup : 4 , active : 3 , on_block : - 1 , damage : 3 , hitbox : { x : 10 , y : 60 , w : 30 , h : 12 } }
        dash { advance : + 6_0u8 , r#input : r"6\6" }
        # [ allow ( light_on_block , reason = "slow" ) ]
        move café { like : punch , on_block : - 7 , invulnerable : 1 ..= 3 }
        move kick { like : punch , class : medium , level : low , blockstun : 14 , on_hit : 2 , cancels : [ any special ] }
        move spin {
            like : kick , class : special , hits : [ { active : 2 } , { gap : 6 , active : 2 } ] , knockdown : 25 ,
            numbers { juggle : 2 } windows { hurt : [ 3 .. , { frames : 1 ..= 2 , x : 0 , y : 0 , w : 5 , h : 5 } ] }
        }
        combos { poke : [ kick , spin ] }
    » }
    pub HAWK for Duel { « like : KITE , punch { damage : 5 } move café : none » }
}
"#;

/// The last is `café` with its accent as a character of its own.
const STRANGERS: &str = "\
    , : :: # - + = . .. ; 0 1 2 7 64 1.5 1. .5 1e1 0x10 9999 99999999999999999999 0.00001 5f 'c' b\"x\" \"text\" \
    none any move for pub self _ r#move punch like hits true {} [] () /*c*/ cafe\u{301}";

/// Valid Rust, whatever the language makes of it.
pub fn mutant(seed: u64) -> String {
    let (mut rng, mut words) = (Rng::with_seed(seed), VALID.split(' ').map(str::to_owned).collect::<Vec<_>>());
    let mut is_inside = false;
    let may_change = |index: &usize| {
        is_inside = (is_inside || words[*index].contains('«')) && !words[*index].contains('»');
        is_inside && !words[*index].is_empty() && !words[*index].contains(['«', '{', '}', '[', ']', '(', ')'])
    };
    let index = rng.choice((0..words.len()).filter(may_change).collect::<Vec<_>>()).unwrap();
    let is_number = words[index].starts_with(|first: char| first.is_ascii_digit());
    words[index] = match rng.u8(..6) {
        0 => String::new(),
        1 => format!("{0} {0}", words[index]),
        2..5 if is_number => rng.u8(..30).to_string(),
        _ => rng.choice(STRANGERS.split(' ').collect::<Vec<_>>()).unwrap().to_owned(),
    };
    words.join(" ").replace(['«', '»'], "")
}

/// The valid text, with its accents as characters of their own in one place and not in the other.
pub fn valid() -> String {
    VALID.replace(['«', '»'], "").replacen("café", "cafe\u{301}", 1)
}
