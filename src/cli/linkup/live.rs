//! `gomoku linkup --fb`: the game that another program is showing.

use std::path::Path;
use std::time::Duration;

use super::{Arguments, EFFORT, LinkupJob, Result};
use crate::cli::launch;
use crate::device::QuitSignal;
use crate::device::input::Calibration;
use crate::device::linux::inject::TapInjector;
use crate::device::linux::{Screen, TouchDevice};
use crate::extras::linkup::Solvability;
use crate::extras::linkup::autoplay::{Autoplay, OtherProgram};
use crate::store::Store;
use crate::ui::gfx::{Canvas, Xy};

struct OnScreen {
    screen: Screen,
    finger: TapInjector,
    /// Caught, so that Ctrl-C never leaves our finger down.
    quit: QuitSignal,
}

impl OtherProgram for OnScreen {
    fn look(&mut self) -> Result<Canvas> {
        Ok(self.screen.picture()?)
    }

    fn tap(&mut self, at: Xy) -> Result {
        Ok(self.finger.tap(at)?)
    }

    fn wait(&mut self, time: Duration) -> Result {
        std::thread::sleep(time);
        if self.quit.is_raised() { Err("interrupted; run this again to go on".into()) } else { Ok(()) }
    }
}

pub fn run(job: &LinkupJob<'_>, path: &Path, arguments: &Arguments) -> Result {
    // A game that turns its picture turns its touches too, so we never need to.
    let screen = Screen::open(path, false)?;
    let picture = screen.picture()?;
    if !arguments.play {
        return job.solve_picture(&picture, path);
    }
    let size = screen.surface().size;
    if arguments.reshuffle.is_some_and(|at| !picture.bounds().contains(at)) {
        return Err(
            format!("--reshuffle is off the {}×{} screen; give the button's pixel", size.x, size.y).into()
        );
    }
    let touch = TouchDevice::open_or_find(arguments.touch.as_deref())?;
    // Our best guess at how the game maps the panel is how we would.
    let saved = Store::inspect(&arguments.data_dir.folder()).0.settings.calibration;
    let (calibration, _) = Calibration::best(touch.panel(), saved, launch::pointercal().as_deref(), size);
    let finger = TapInjector::new(&touch, calibration, size)?;
    let reading = job.read(&picture, path)?;
    let field = reading.field.clone();
    job.report.field(&field, Some(&reading.lattice))?;
    let mut autoplay = Autoplay {
        game: &mut OnScreen { screen, finger, quit: QuitSignal::catch()? },
        paths: job.paths,
        effort: EFFORT,
        reshuffle: arguments.reshuffle,
        progress: &mut |step| Ok(job.report.step(step)?),
    };
    let played = autoplay.run(reading)?;
    job.report.outcome(&field, &played)?;
    match played.solvability {
        Solvability::Solved => Ok(()),
        _ => Err("tiles are left, but no pair; name the game's button with --reshuffle X,Y".into()),
    }
}
