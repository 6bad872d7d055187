//! Squad timing: the formulas, the optimiser, the macros and the lab's commands.

mod examples;
mod lab;
mod limits;
mod model;
mod optimizer;
mod random;
mod search_options;
mod timeline;
mod waiting;
