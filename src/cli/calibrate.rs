//! `gomoku calibrate`: touch calibration, for when the menu cannot be reached.

use std::io::{self, Write};
use std::time::Duration;

use super::options::Options;
use super::{Result, launch};
use crate::screens::Route;

/// Calibrate the touchscreen, by touching five crosses
#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)), mut_arg("window", |window| window.hide(true)))]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
}

pub fn run(Arguments { options }: &Arguments) -> Result {
    let (mut platform, mut app) = launch::start(options, Some(Route::Calibrate), None)?;
    let before = app.model().settings.calibration;
    app.run(&mut *platform);
    let folder = options.data_dir.folder();
    if let Some(why) = app.await_saves(Duration::from_secs(60)) {
        return Err(format!("cannot save to {}: {why}", folder.display()).into());
    } else if app.model().settings.calibration == before {
        return Ok(writeln!(io::stdout(), "The calibration is unchanged.")?);
    }
    Ok(writeln!(io::stdout(), "The calibration is saved in {}.", folder.display())?)
}
