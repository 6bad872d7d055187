//! The language without the compiler: `load`, live reloading and the `framedata` command.

mod agreement;
mod blocks;
mod command;
mod live;
mod mutants;
mod sample;
mod text;
