//! Squad timing.

pub use framedata_core::squad::*;
