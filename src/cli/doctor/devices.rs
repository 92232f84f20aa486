//! The doctor's look at the framebuffer, the sound device and the input devices.

use std::fs;
use std::path::Path;

use super::Report;
use crate::cli::launch::{self, POINTERCAL};
use crate::cli::options::Options;
use crate::device::Surface;
use crate::device::input::{Calibration, Panel};
use crate::device::linux::{DEFAULT_SCREEN, TouchDevice, is_mouse};
use crate::device::speaker::{DSP, play_on_dsp};
use crate::store::settings::Settings;
use crate::ui::gfx::Xy;

pub fn describe(report: &mut Report, options: &Options, settings: &Settings) {
    let size = describe_screen(report, options);
    super::describe_sound(report, play_on_dsp, settings);
    for (id, name) in holders(Path::new(DSP)) {
        report.fact("", format!("{name} has {DSP} open, as process {id}"));
    }
    for path in TouchDevice::nodes() {
        let about = match TouchDevice::open(&path) {
            Ok(device) => format!("\"{}\", which gives touches", device.name()),
            Err(_) if is_mouse(&path) => "a mouse, which the game can be played with".into(),
            Err(error) => error.cause,
        };
        report.fact("input", format!("{}: {}", path.display(), report.say(about)));
    }
    let device = match TouchDevice::open_or_find(options.touch.as_deref()) {
        Ok(device) => device,
        Err(error) => return report.problem(error),
    };
    let panel @ Panel { x, y } = device.panel();
    report.fact("touch", format!("{}, X {}..{}, Y {}..{}", device.path().display(), x.0, x.1, y.0, y.1));
    let (pointercal, size) = (launch::pointercal(), size.unwrap_or(Xy::new(800, 480)));
    let (_, source) = Calibration::best(panel, settings.calibration, pointercal.as_deref(), size);
    report
        .fact("", format!("mapped by {source}; if touches land in the wrong place, run `gomoku calibrate`"));
    if let Some(Err(why)) = pointercal.map(|text| Calibration::from_pointercal(&text, panel, size)) {
        report.fact("", format!("{POINTERCAL} is not used: {why}"));
    }
}

fn describe_screen(report: &mut Report, options: &Options) -> Option<Xy> {
    let path = options.fb.as_deref().unwrap_or(Path::new(DEFAULT_SCREEN));
    let Surface { size, start, stride, pixel_bytes, channels, .. } =
        launch::screen(options).map_err(|why| report.problem(why)).ok()?.surface();
    let [red, green, blue] = channels.map(|(shift, bits)| format!("{bits} bits at {shift}"));
    report.fact(
        "screen",
        format!(
            "{}, {}x{}, {} bpp, stride {stride}, page at row {}",
            path.display(),
            size.x,
            size.y,
            pixel_bytes * 8,
            start / stride
        ),
    );
    report.fact("", format!("red {red}, green {green}, blue {blue}"));
    for (id, name) in holders(path) {
        if name == "gomoku" {
            report.fact("", format!("a game is running on it, as process {id}"));
        } else {
            report.problem(format!(
                "{name} has the screen open, and may draw over the game; end it with `kill {id}`"
            ));
        }
    }
    Some(size)
}

/// The other processes that have `path` open, such as the vendor's demo.
fn holders(path: &Path) -> Vec<(u32, String)> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let holder = |process: fs::DirEntry| {
        let id = process.file_name().to_str()?.parse().ok().filter(|&id| id != std::process::id())?;
        entries(&process.path().join("fd"))
            .find(|file| fs::read_link(file.path()).is_ok_and(|target| target == path))?;
        Some((id, fs::read_to_string(process.path().join("comm")).ok()?.trim().to_owned()))
    };
    entries(Path::new("/proc")).filter_map(holder).collect()
}
