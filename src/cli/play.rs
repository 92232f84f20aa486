//! `gomoku`: plays, or opens a record.

use super::options::{self, Options};
use super::{Arguments, Command, Result, launch};

pub const COMMAND: Command = Command {
    name: "",
    operand: "[FILE]",
    about: "Five in a row: in a window on a desktop, else on the framebuffer. FILE is a record to open",
    flags: &options::ALL,
    run,
};

fn run(arguments: &Arguments) -> Result {
    let options = Options::read(arguments)?;
    // Read first, so that a bad file opens no window.
    let record = arguments.operand().map(launch::route_to_record).transpose()?;
    let (mut platform, mut app) = launch::start(&options, None, record)?;
    app.run(&mut *platform);
    Ok(())
}
