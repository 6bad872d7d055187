//! Fighters from their source text, without the compiler.

// The way through: paths -> roots -> a tree of files -> macro calls -> the macros' own checks.

mod cfg;
mod disk;
mod error;
mod excerpt;
mod extent;
mod files;
mod games;
mod left_out;
mod link;
mod live;
mod macros;
mod outline;
mod reader;
mod reading;
mod roots;
mod source;
mod tree;

pub use self::error::{LoadError, LocatedProblem};
pub use self::live::{LiveRoster, Reload};
use self::reader::Settings;
use self::source::Source;
use crate::{OwnedFighter, RuleSet, Untyped};

/// Reads each `fighter!` block of a Rust source text, in order, and passes over test code and the rest.
///
/// It accepts what the macro accepts, and gives equal fighters. `docs/load.md` in the package has the limits.
///
/// ```
/// use framedata::{Rules, load, rules};
///
/// rules! {
///     Duel { hurt_half: 24, push_width: 18, levels: [high], clips: [run], slots { dash { class: utility } } }
/// }
///
/// let fighters = load("fighter! { KITE for Duel { dash { clip: run, duration: 18 } } }", &Duel::rules())?;
/// assert_eq!(fighters[0].fighter().slot(DuelSlot::Dash).total(), 18);
/// # Ok::<(), framedata::LoadError>(())
/// ```
///
/// # Errors
///
/// Every mistake in the blocks, and each block that only the compiler can read: one for other rules, inside another
/// macro, or under a `#[cfg]` that does not hold. [`LiveRoster::from_text`] takes features, and leaves such a block out.
pub fn load<R>(text: &str, rules: &RuleSet<R>) -> Result<Vec<OwnedFighter<R>>, LoadError> {
    load_whole(text, Some(rules.untyped()))
}

/// As [`load`], under the rules of the text's own `rules!` blocks. A fighter without `for` is held to Emberline's.
///
/// # Errors
///
/// As for [`load`], and every mistake in the rules.
pub fn load_untyped(text: &str) -> Result<Vec<OwnedFighter<Untyped>>, LoadError> {
    load_whole(text, None)
}

/// A list of fighters has no place for what is left out, so that is an error.
fn load_whole<R>(text: &str, rules: Option<RuleSet>) -> Result<Vec<OwnedFighter<R>>, LoadError> {
    let loaded = reading::of_text(text, &Settings { rules, features: Vec::new(), needs_distinct_names: false })?;
    if loaded.left_out.is_empty() { Ok(loaded.fighters) } else { Err(LoadError::Problems(loaded.left_out)) }
}
