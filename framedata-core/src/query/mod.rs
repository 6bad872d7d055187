//! The questions that a finished fighter answers.

mod punish;
mod range;
mod route;

pub use self::punish::{Opening, Punish};
pub use self::route::{Join, Route, RouteError};
