//! `gomoku bench --club`: a real `gomoku club` on loopback, in a busy room and with years of facts.

mod room;
mod screens;
mod teacher;
mod years;

use crate::cli::Result;

pub fn run(pupils: u32) -> Result {
    room::measure()?;
    years::measure(pupils)
}
