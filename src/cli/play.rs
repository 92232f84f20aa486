//! `gomoku`: plays.

use super::options::{self, Options};
use super::{Command, launch};

pub const COMMAND: Command = Command {
    name: "",
    operand: "",
    about: "Five in a row, by touch: in a window on a desktop, else on the framebuffer",
    flags: &options::ALL,
    run: |arguments| launch::run(&Options::read(arguments)?, None),
};
