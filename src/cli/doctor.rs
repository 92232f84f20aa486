//! `gomoku doctor`: what a bug report needs, and each problem with its cure. It changes nothing.

#[cfg(target_os = "linux")]
mod devices;
mod network;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::options::Options;
use super::{Result, launch};
use crate::cli::terminal;
use crate::device::sound::Volume;
use crate::device::speaker::{self, Output};
use crate::i18n::{DoctorText, Explain, Lang};
use crate::screens::Route;
use crate::store::settings::Settings;
use crate::store::{self, Archive, Loaded, SaveError, Store, Unsaved};

/// Describe the screen, the touch device, sound, storage and the network, and name each problem
#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub struct Arguments {
    /// Then show a test pattern, and follow a finger
    #[arg(long)]
    pattern: bool,
    #[command(flatten)]
    options: Options,
}

struct Report {
    lang: Lang,
    text: String,
    problems: usize,
}

impl Report {
    fn fact(&mut self, topic: DoctorText, fact: impl Display) {
        self.line(self.lang.say(topic), fact);
    }

    /// On the topic of the line before.
    fn more(&mut self, fact: impl Display) {
        self.line("", fact);
    }

    fn problem(&mut self, problem: impl Display) {
        self.fact(DoctorText::Problem, problem);
        self.problems += 1;
    }

    fn line(&mut self, topic: &str, fact: impl Display) {
        // A hanzi takes two columns.
        let width = 9 - topic.chars().filter(|letter| !letter.is_ascii()).count();
        self.text += &format!("{topic:<width$}{}\n", terminal::escaped(fact));
    }
}

pub fn run(Arguments { pattern, options }: &Arguments) -> Result {
    let folder = options.data_dir.folder();
    let (loaded, barred) = Store::inspect(&folder);
    let lang = options.language.or(loaded.settings.lang);
    let mut report = Report { lang, text: String::new(), problems: 0 };
    describe_system(&mut report);
    describe_storage(&mut report, &folder, &loaded, barred);
    network::describe(&mut report);
    report.fact(DoctorText::Language, lang.say(DoctorText::ThisLanguage));
    if launch::wants_window(options) {
        report.fact(DoctorText::Screen, lang.say(DoctorText::Window));
        #[cfg(not(target_arch = "arm"))]
        describe_sound(&mut report, speaker::play_by_program, &loaded.settings);
    } else {
        #[cfg(target_os = "linux")]
        devices::describe(&mut report, options, &loaded.settings);
    }
    write!(io::stdout(), "{}", report.text)?;
    if *pattern {
        launch::run(options, Some(Route::Pattern))?;
    }
    match report.problems {
        0 => Ok(writeln!(io::stdout(), "{}", lang.say(DoctorText::NoProblems))?),
        count => Err(lang.fill(DoctorText::Problems, &[&count]).into()),
    }
}

fn describe_system(report: &mut Report) {
    use std::env::consts::{ARCH, OS};

    let lang = report.lang;
    report.fact(
        DoctorText::Version,
        lang.fill(DoctorText::BuiltFor, &[&env!("CARGO_PKG_VERSION"), &OS, &ARCH]),
    );
    #[cfg(unix)]
    {
        let system = rustix::system::uname();
        let (release, machine) = (system.release().to_string_lossy(), system.machine().to_string_lossy());
        report.fact(DoctorText::Kernel, lang.fill(DoctorText::RunningOn, &[&release, &machine]));
    }
    report.fact(DoctorText::Cores, std::thread::available_parallelism().map_or(1, usize::from));
}

/// Silence is no problem: the game needs no sound.
fn describe_sound(report: &mut Report, output: Output, settings: &Settings) {
    let lang = report.lang;
    let volume = lang.say(match settings.volume {
        Volume::Off => DoctorText::Off,
        Volume::Quiet => DoctorText::Quiet,
        Volume::Loud => DoctorText::Loud,
    });
    let fact = match speaker::try_output(output) {
        Ok(name) => lang.fill(DoctorText::SoundWorks, &[&volume, &name]),
        Err(why) => lang.fill(DoctorText::Silent, &[&volume, &why.explain(lang)]),
    };
    report.fact(DoctorText::Sound, fact);
}

fn describe_storage(report: &mut Report, folder: &Path, loaded: &Loaded, barred: Option<Unsaved>) {
    let lang = report.lang;
    let game = match loaded.sessions.current() {
        Some(session) => lang.fill(DoctorText::OpenGame, &[&session.position().moves().len()]),
        None => DoctorText::NoOpenGame.explain(lang),
    };
    let records = Archive::new(folder).names().len();
    report.fact(DoctorText::Storage, lang.fill(DoctorText::Stored, &[&folder.display(), &game, &records]));

    let free_kib = free_kib(folder);
    if let Some(free_kib) = free_kib {
        report.more(lang.fill(DoctorText::Free, &[&free_kib]));
    }
    let read_only = (!store::is_writable(folder)).then_some(SaveError::ReadOnly);
    let full = free_kib.is_some_and(|free_kib| free_kib < 16).then_some(SaveError::Full);
    if let Some(unsaved) = barred.or(read_only.or(full).map(Unsaved::Games)) {
        report.problem(lang.fill(DoctorText::InFolder, &[&folder.display(), &unsaved.explain(lang)]));
    }
    loaded.remarks.iter().for_each(|remark| report.problem(remark.explain(lang)));
    match store::find_stick() {
        Some(stick) => report.fact(DoctorText::Usb, stick.display()),
        None => report.fact(DoctorText::Usb, lang.say(DoctorText::NoStick)),
    }
}

#[cfg(unix)]
fn free_kib(folder: &Path) -> Option<u64> {
    let disk = folder.ancestors().find_map(|place| rustix::fs::statvfs(place).ok())?;
    // A file system that has no size, such as ramfs, reports no blocks at all.
    (disk.f_blocks > 0).then(|| disk.f_bavail.saturating_mul(disk.f_frsize) >> 10)
}

#[cfg(not(unix))]
fn free_kib(_folder: &Path) -> Option<u64> {
    None
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_with_no_size_is_not_full() {
        assert_eq!(free_kib(Path::new("/proc/gomoku")), None);
        assert!(free_kib(&std::env::temp_dir()).is_some());
    }
}
