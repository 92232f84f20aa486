//! Drives the binary as players and scripts do.

mod commands;
mod matches;
mod player;
mod screens;
mod touch;
