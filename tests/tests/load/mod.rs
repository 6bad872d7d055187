//! The language without the compiler: `load`, live reloading and the `framedata` command.

mod agreement;
mod blocks;
mod command;
mod conditions;
mod live;
mod modules;
mod mutants;
mod sample;
mod text;
