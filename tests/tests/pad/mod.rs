//! `Pad`: from a stick and buttons to moves.

mod buffering;
mod commands;
mod hands;
mod mechanics;
mod notation;
mod sample;
