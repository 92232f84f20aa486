//! Five in a row for the GEC6818 touchscreen board, and for the desktop.
//!
//! `docs/architecture.md` explains the layers; a module imports only from those above it here.

mod gfx;
mod i18n;
mod input;
mod rules;

mod engine;
mod game;
mod platform;

mod ui;

mod coach;
mod linkup;
mod meteors;
mod record;

mod storage;

mod screens;

mod app;

mod cli;

fn main() -> std::process::ExitCode {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("warn"));
    cli::run()
}
