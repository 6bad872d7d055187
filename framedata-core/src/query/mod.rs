//! The questions that a finished fighter answers.

mod aim;
mod cover;
mod exposure;
mod gap;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod known;
#[cfg(feature = "std")]
mod meaty;
mod punish;
mod reply;
mod route;
mod route_error;
mod safety;
#[cfg(feature = "std")]
mod scripts;
#[cfg(feature = "std")]
mod search;
mod whiff;

pub use self::aim::Aim;
pub use self::exposure::Exposure;
pub use self::gap::Gap;
#[cfg(feature = "std")]
pub use self::meaty::{Meaty, MeatyError};
pub use self::punish::Punish;
pub use self::reply::Outcome;
pub use self::route::{Join, Route};
pub use self::route_error::RouteError;
pub use self::safety::Safety;
#[cfg(feature = "std")]
pub use self::search::{FoundRoute, Infinite, Infinites, RouteLimits, RouteSearch};
pub use self::whiff::WhiffPunish;
