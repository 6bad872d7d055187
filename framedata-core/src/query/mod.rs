//! The questions that a finished fighter answers.

mod gap;
#[cfg(feature = "std")]
mod meaty;
mod punish;
mod range;
mod route;
mod safety;
#[cfg(feature = "std")]
mod search;

pub use self::gap::{Gap, Outcome};
#[cfg(feature = "std")]
pub use self::meaty::{Meaty, MeatyError};
pub use self::punish::{Opening, Punish};
pub use self::route::{Join, Route, RouteError};
pub use self::safety::Safety;
#[cfg(feature = "std")]
pub use self::search::{FoundRoute, Infinite, Infinites, RouteLimits, RouteSearch};
