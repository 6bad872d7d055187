//! The sample games, and their programs as processes.

mod balance;
mod lab;
