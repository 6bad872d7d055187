//! Black-box tests of `framedata`. The Rust blocks of the README and the manual are this crate's doctests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
