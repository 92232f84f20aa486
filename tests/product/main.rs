//! Drives the binary as players and scripts do.

mod analysis;
mod class_lists;
mod club;
mod commands;
mod computer;
#[cfg(not(target_arch = "arm"))]
mod devices;
mod doctor;
mod document;
mod explorer;
mod fair;
mod files;
mod find;
#[path = "../support/json.rs"]
mod json;
mod keys;
mod learning;
mod link;
mod matches;
mod meteors;
mod mouse;
mod openings;
mod panels;
mod path;
mod player;
mod players;
mod puzzles;
mod resizing;
mod saving;
mod screens;
mod solve;
mod sound;
mod sticks;
mod study;
#[cfg(not(target_arch = "arm"))]
mod teacher;
mod touch;
#[cfg(not(target_arch = "arm"))]
mod tournament;
mod upgrade;
