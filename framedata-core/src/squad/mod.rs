//! Squad timing.
