//! `gomoku`: finds a screen and plays on it.

use super::options::{self, Options};
use super::{Arguments, Command, Outcome};
use crate::app::App;
use crate::platform::Platform;
use crate::screens::Model;

const WITHOUT_A_DISPLAY: &str = "without a display, run a script with `gomoku mock assets/demo.txt`, or type its lines into `gomoku mock -`";

pub const COMMAND: Command = Command {
    name: "",
    operand: "",
    about: "Five in a row, by touch: in a window on a desktop, else on the framebuffer",
    flags: &options::ALL,
    run,
};

fn run(arguments: &Arguments) -> Outcome {
    let options = &Options::read(arguments)?;
    let mut platform = open(options)?;
    let mut app = App::start(Model::new(options.lang(None), options.seed), &mut *platform)?;
    while app.is_running() {
        app.turn(&mut *platform);
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn open(options: &Options) -> Outcome<Box<dyn Platform>> {
    use std::path::Path;

    use crate::platform::linux::{DEFAULT_SCREEN, Devices, Screen, TouchDevice};
    use crate::ui::Layout;

    let names_devices = options.names_devices();
    let has_desktop =
        !cfg!(target_arch = "arm") && std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
    let path = options.fb.as_deref().unwrap_or(Path::new(DEFAULT_SCREEN));
    if options.window || (has_desktop && !names_devices) {
        return window();
    } else if !names_devices && !path.exists() {
        return Err(
            format!("there is no desktop, and {DEFAULT_SCREEN} does not exist; {WITHOUT_A_DISPLAY}").into()
        );
    }
    let touch = TouchDevice::open_or_find(options.touch.as_deref());
    // When both fail, speak first of the one that the user named.
    let screen = match Screen::open(path, options.upside_down) {
        Err(error) if options.fb.is_none() && options.touch.is_some() => {
            return Err(touch.err().unwrap_or(error).into());
        }
        screen => screen?,
    };
    Layout::new(screen.surface().size)
        .map_err(|why| format!("cannot use {} as the screen: {why}", path.display()))?;
    Ok(Box::new(Devices::new(screen, touch?, options.touch.as_deref())?))
}

#[cfg(not(target_os = "linux"))]
fn open(options: &Options) -> Outcome<Box<dyn Platform>> {
    if options.names_devices() {
        return Err(
            "--fb, --touch and --rotate are for Linux devices; leave them out to play in a window".into()
        );
    }
    window()
}

#[cfg(not(target_arch = "arm"))]
fn window() -> Outcome<Box<dyn Platform>> {
    let window = crate::platform::Window::open()
        .map_err(|why| format!("cannot open a window ({why}); {WITHOUT_A_DISPLAY}"))?;
    Ok(Box::new(window))
}

#[cfg(target_arch = "arm")]
fn window() -> Outcome<Box<dyn Platform>> {
    Err("the board's build has no window; leave out --window to play on the framebuffer".into())
}
