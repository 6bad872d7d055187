//! The language without the compiler: text -> tokens -> macro calls -> the checks that the macros run.

mod calls;
mod error;
mod excerpt;
mod files;
mod games;
mod live;
mod reader;
mod source;

pub use self::error::{LoadError, LocatedProblem};
pub use self::live::{LiveRoster, Reload};
use self::source::Source;
use crate::{OwnedFighter, RuleSet, Untyped};

/// Reads each `fighter!` block of a Rust source text, in order, and passes over the rest.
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
/// Every mistake in the blocks, and each block that only the compiler can read: one for other rules, under `#[cfg]`, or
/// inside another macro.
pub fn load<R>(text: &str, rules: &RuleSet<R>) -> Result<Vec<OwnedFighter<R>>, LoadError> {
    reader::read(&[Source::new(None, text)?], Some(&rules.untyped()))
}

/// As [`load`], under the rules of the text's own `rules!` blocks. A fighter without `for` is held to Emberline's.
///
/// # Errors
///
/// As for [`load`], and every mistake in the rules.
pub fn load_untyped(text: &str) -> Result<Vec<OwnedFighter<Untyped>>, LoadError> {
    reader::read(&[Source::new(None, text)?], None)
}
