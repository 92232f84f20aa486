//! Starting the loop: finds a screen, and loads what was saved.

use std::path::Path;

use super::options::Options;
use super::record::Reading;
use super::{Result, Usage};
use crate::app::{App, Launch};
use crate::device::Platform;
use crate::learn::study::Studies;
use crate::net::Link;
use crate::net::club::Member;
use crate::screens::{GamesFile, Model, Route};
use crate::store::{Archive, Loaded, Saver, Store};

pub const POINTERCAL: &str = "/etc/pointercal";
const WITHOUT_A_DISPLAY: &str = "without a display, run a script with `gomoku mock assets/demo.txt`, or type its lines into `gomoku mock -`";

/// Opens the game, or `only` one screen of it, on real devices. Bound in this order, the app is
/// dropped first: the last save is done before another game can take the screen.
pub fn start(
    options: &Options,
    only: Option<Route>,
    first: Option<Route>,
) -> Result<(Box<dyn Platform>, App)> {
    let mut platform = open(options)?;
    let folder = options.data_dir.folder();
    let mut launch = match only {
        None | Some(Route::Calibrate) => load(options, Some(&folder), &*platform),
        Some(_) => Launch::new(model_of(Store::inspect(&folder).0, options)),
    };
    launch.only = only;
    launch.first = first;
    launch.pointercal = pointercal();
    launch.model.has_panel = !wants_window(options);
    launch.model.uses_mouse = wants_window(options);
    launch.model.dialogs = platform.dialogs();
    let app = App::start(launch, &mut *platform)?;
    Ok((platform, app))
}

pub fn run(options: &Options, only: Option<Route>) -> Result {
    let (mut platform, mut app) = start(options, only, None)?;
    app.run(&mut *platform);
    Ok(())
}

pub fn route_to_record(path: &Path, reading: Reading) -> Result<Route> {
    let file = GamesFile { path: path.to_owned(), defaults: reading.defaults() };
    Ok(file.route().map_err(|why| format!("cannot open {}: {why}", path.display()))?)
}

/// With no `folder`, all is kept in memory.
pub fn load(options: &Options, folder: Option<&Path>, platform: &dyn Platform) -> Launch {
    let (store, loaded) = Store::open(folder);
    let saver = Saver::start(store, &loaded, platform.waker());
    let model = Model {
        store: saver.store.clone(),
        roster_revision: Some(saver.store.revision()),
        archive: folder.map(Archive::new),
        ..model_of(loaded, options)
    };
    Launch { saver: Some(saver), folder: folder.map(Path::to_owned), ..Launch::new(model) }
}

fn model_of(
    Loaded { settings, sessions, link, membership, roster, studies, remarks }: Loaded,
    options: &Options,
) -> Model {
    remarks.iter().for_each(|remark| log::warn!("{remark}"));
    let blank = Model::new(options.language.or(settings.lang), options.seed.or_fresh());
    let remark = remarks.into_iter().next();
    let studies = Studies::new(studies);
    let mut orders = Vec::new();
    let link = link.map(|saved| Link::restore(saved, &mut orders));
    let (name, mut club_orders) = (roster.club.clone().unwrap_or_default().name, Vec::new());
    let member = membership.and_then(|saved| Member::restore(saved, name, &mut club_orders));
    Model {
        member,
        club_orders,
        settings,
        sessions,
        link,
        orders,
        roster,
        studies,
        remark,
        upside_down: options.is_upside_down(),
        ..blank
    }
}

pub fn pointercal() -> Option<String> {
    String::from_utf8(crate::store::read_small(Path::new(POINTERCAL), 4096).ok()?).ok()
}

pub fn wants_window(options: &Options) -> bool {
    #[cfg(not(target_arch = "arm"))]
    let has_desktop = crate::device::window::has_desktop();
    #[cfg(target_arch = "arm")]
    let has_desktop = false;
    options.window || (has_desktop && !options.names_devices())
}

fn open(options: &Options) -> Result<Box<dyn Platform>> {
    if options.window && options.is_upside_down() {
        return Err(Usage("a window cannot be turned; leave out --rotate or --window".into()).into());
    }
    if wants_window(options) { window() } else { devices(options) }
}

#[cfg(target_os = "linux")]
fn devices(options: &Options) -> Result<Box<dyn Platform>> {
    use crate::device::linux::{DEFAULT_SCREEN, Devices, Pointers};

    if !options.names_devices() && !Path::new(DEFAULT_SCREEN).exists() {
        return Err(
            format!("there is no desktop, and {DEFAULT_SCREEN} does not exist; {WITHOUT_A_DISPLAY}").into()
        );
    }
    let screen = screen(options);
    let size = screen.as_ref().map(|screen| screen.surface().size).unwrap_or_default();
    match (screen, Pointers::open(options.touch.as_deref(), size)) {
        // When both fail, speak of the one that the user named.
        (Err(_), Err(error)) if options.fb.is_none() && options.touch.is_some() => Err(error.into()),
        (screen, pointers) => Ok(Box::new(Devices::new(screen?, pointers?)?)),
    }
}

/// The framebuffer, if the game fits on it.
#[cfg(target_os = "linux")]
pub fn screen(options: &Options) -> Result<crate::device::linux::Screen, crate::device::linux::DeviceError> {
    use crate::device::linux::{DEFAULT_SCREEN, Screen};

    let path = options.fb.as_deref().unwrap_or(Path::new(DEFAULT_SCREEN));
    Screen::open(path, options.is_upside_down())?.fit_for_the_game()
}

#[cfg(not(target_os = "linux"))]
fn devices(_options: &Options) -> Result<Box<dyn Platform>> {
    Err("--fb, --touch and --rotate are for Linux devices; leave them out to play in a window".into())
}

#[cfg(not(target_arch = "arm"))]
fn window() -> Result<Box<dyn Platform>> {
    let window = crate::device::window::Window::open()
        .map_err(|why| format!("cannot open a window ({why}); {WITHOUT_A_DISPLAY}"))?;
    Ok(Box::new(window))
}

#[cfg(target_arch = "arm")]
fn window() -> Result<Box<dyn Platform>> {
    Err("the board's build has no window; leave out --window to play on the framebuffer".into())
}
