//! Five in a row for the GEC6818 touchscreen board, and for the desktop.
//!
//! `docs/architecture.md` explains the layers; a module imports only from those above it here.

// What only the teacher's program uses is left over on the board, and the linker drops it.
#![cfg_attr(target_arch = "arm", allow(dead_code, unused_imports))]

// The board's C library is soft-float, so its shell says "not found" of a dynamically linked binary.
#[cfg(all(target_arch = "arm", target_os = "linux", not(target_feature = "crt-static")))]
compile_error!(
    "this ARM build is not static, and would not start on the board. Unset RUSTFLAGS, which replaces the \
     flags in .cargo/config.toml, or add `-C target-feature=+crt-static,+thumb-mode,+neon \
     --cfg neon` to it"
);

mod i18n;
mod rules;
mod sorting;

mod engine;
mod ui;

mod device;
mod game;
#[cfg(not(target_arch = "arm"))]
mod tournament;

mod record;

#[cfg(not(target_arch = "arm"))]
mod class_list;
mod extras;
mod learn;

mod club;

mod net;

mod store;

mod screens;

mod app;
// The teacher's program runs on a laptop.
#[cfg(not(target_arch = "arm"))]
mod teacher;

mod cli;

fn main() -> std::process::ExitCode {
    cli::terminal::start_log();
    cli::run()
}
