//! Text for a terminal. File names and records come from other people, and may hold its commands.

use std::fmt::Display;
use std::io::{self, Write};

/// With each control character spelt out, such as `\u{1b}`. Line breaks and tabs stay.
pub fn escaped(text: impl Display) -> String {
    let mut shown = String::new();
    for letter in text.to_string().chars() {
        if letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// A line on standard error. Not `eprintln!`, which panics when the terminal has gone.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "gomoku: {}", escaped(message));
}

/// Logs warnings, or what `RUST_LOG` asks for.
pub fn start_log() {
    // The title bar on Wayland logs an error when the desktop merely has no colour scheme to offer.
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("warn,sctk_adwaita=off"))
        .format(|line, record| {
            writeln!(line, "[{:<5} {}] {}", record.level(), record.target(), escaped(record.args()))
        })
        .init();
}
