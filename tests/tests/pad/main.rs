//! `Pad`: from a stick and buttons to moves.

mod buffering;
mod commands;
mod hands;
mod notation;
mod sample;
