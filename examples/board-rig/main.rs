//! The part of the emulated board that runs inside the guest. See `docs/testing.md`.
//!
//! It is an example only so that it shares the game's package without being installed with it.

#[cfg(target_os = "linux")]
mod mouse;
#[cfg(target_os = "linux")]
mod old_kernel;
#[cfg(target_os = "linux")]
mod panel;
#[cfg(target_os = "linux")]
mod terminal;

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let command = |program: &str, rest: &[&str]| {
        let mut command = std::process::Command::new(program);
        command.args(rest);
        command
    };
    match arguments[..] {
        ["panel", dialect] => panel::run(dialect),
        ["mouse"] => mouse::run(),
        ["old-kernel", program, ref rest @ ..] => old_kernel::exec(command(program, rest)),
        ["probe"] => {
            old_kernel::probe();
            Ok(())
        }
        ["terminal", program, ref rest @ ..] => terminal::run(command(program, rest)),
        _ => Err(std::io::Error::other(
            "usage: board-rig panel DIALECT | mouse | old-kernel COMMAND... | probe | terminal COMMAND...",
        )),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("board-rig runs inside the emulated board; use scripts/emulated-board.");
    std::process::exit(1);
}
