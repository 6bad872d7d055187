//! Squad timing: the formulas, the optimiser, the macros and the lab's commands.

mod model;
mod optimizer;
mod random;
mod timeline;
