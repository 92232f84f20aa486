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
use crate::i18n::{DoctorText, Explain};
use crate::store::settings::Settings;
use crate::ui::gfx::Xy;

pub fn describe(report: &mut Report, options: &Options, settings: &Settings) {
    let lang = report.lang;
    let size = describe_screen(report, options);
    super::describe_sound(report, play_on_dsp, settings);
    for (id, name) in holders(Path::new(DSP)) {
        report.more(lang.fill(DoctorText::HasOpen, &[&name, &DSP, &id]));
    }
    for path in TouchDevice::nodes() {
        let about = match TouchDevice::open(&path) {
            Ok(device) => lang.fill(DoctorText::GivesTouches, &[&device.name()]),
            Err(_) if is_mouse(&path) => DoctorText::Mouse.explain(lang),
            Err(error) => error.cause.explain(lang),
        };
        report.fact(DoctorText::Input, format!("{}: {about}", path.display()));
    }
    let device = match TouchDevice::open_or_find(options.touch.as_deref()) {
        Ok(device) => device,
        Err(error) => return report.problem(error.explain(lang)),
    };
    let panel @ Panel { x, y } = device.panel();
    report.fact(
        DoctorText::Touch,
        format!("{}, X {}..{}, Y {}..{}", device.path().display(), x.0, x.1, y.0, y.1),
    );
    let (pointercal, size) = (launch::pointercal(), size.unwrap_or(Xy::new(800, 480)));
    let (_, source) = Calibration::best(panel, settings.calibration, pointercal.as_deref(), size);
    report.more(lang.fill(DoctorText::MappedBy, &[&lang.say(source)]));
    if let Some(Err(why)) = pointercal.map(|text| Calibration::from_pointercal(&text, panel, size)) {
        report.more(lang.fill(DoctorText::NotUsed, &[&POINTERCAL, &lang.say(why)]));
    }
}

fn describe_screen(report: &mut Report, options: &Options) -> Option<Xy> {
    let lang = report.lang;
    let path = options.fb.as_deref().unwrap_or(Path::new(DEFAULT_SCREEN));
    let Surface { size, start, stride, pixel_bytes, channels, .. } =
        launch::screen(options).map_err(|why| report.problem(why.explain(lang))).ok()?.surface();
    let (depth, first_row) = (pixel_bytes * 8, start / stride);
    report.fact(
        DoctorText::Screen,
        lang.fill(DoctorText::Framebuffer, &[&path.display(), &size.x, &size.y, &depth, &stride, &first_row]),
    );
    let [red, green, blue] = channels.map(|(shift, bits)| lang.fill(DoctorText::Channel, &[&bits, &shift]));
    report.more(lang.fill(DoctorText::Channels, &[&red, &green, &blue]));
    for (id, name) in holders(path) {
        if name == "gomoku" {
            report.more(lang.fill(DoctorText::GameIsRunning, &[&id]));
        } else {
            report.problem(lang.fill(DoctorText::ScreenIsShared, &[&name, &id]));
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
