//! `gomoku calibrate`: touch calibration, for when the menu cannot be reached.

use std::io::{self, Write};
use std::time::Duration;

use super::options::{self, Options};
use super::{Arguments, Command, Result, launch};
use crate::screens::Route;

pub const COMMAND: Command = Command {
    name: "calibrate",
    operand: "",
    about: "Calibrate the touchscreen, by touching five crosses",
    flags: &[options::FB, options::TOUCH, options::DATA_DIR, options::LANG, options::ROTATE],
    run,
};

fn run(arguments: &Arguments) -> Result {
    let options = Options::read(arguments)?;
    let (mut platform, mut app) = launch::start(&options, Some(Route::Calibrate), None)?;
    let before = app.model().settings.calibration;
    app.run(&mut *platform);
    let folder = options.data_folder();
    if let Some(why) = app.await_saves(Duration::from_secs(60)) {
        return Err(format!("cannot save to {}: {why}", folder.display()).into());
    } else if app.model().settings.calibration == before {
        return Ok(writeln!(io::stdout(), "The calibration is unchanged.")?);
    }
    Ok(writeln!(io::stdout(), "The calibration is saved in {}.", folder.display())?)
}
