//! Drives the binary as players and scripts do.

mod club;
mod commands;
mod computer;
mod learning;
mod matches;
mod meteors;
mod panels;
mod player;
mod saving;
mod screens;
mod touch;
