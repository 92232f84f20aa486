//! `gomoku doctor`: what a bug report needs, and each problem with its cure. It changes nothing.

mod chinese;
#[cfg(target_os = "linux")]
mod devices;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::options::Options;
use super::{Result, launch};
use crate::cli::terminal;
use crate::device::speaker::{self, Output};
use crate::i18n::Lang;
use crate::screens::Route;
use crate::store::settings::Settings;
use crate::store::{self, Archive, SaveError, Store, Unsaved};

/// Describe the screen, the touch device, sound and storage, and name each problem
#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub struct Arguments {
    /// Then show a test pattern, and follow a finger
    #[arg(long)]
    pattern: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Default)]
struct Report {
    text: String,
    problems: usize,
    in_chinese: bool,
}

impl Report {
    fn say(&self, english: impl Display) -> String {
        let english = english.to_string();
        if self.in_chinese { chinese::translate(&english) } else { english }
    }

    fn fact(&mut self, topic: &str, fact: impl Display) {
        let topic = self.say(topic);
        // A hanzi takes two columns.
        let width = 9 - topic.chars().filter(|letter| !letter.is_ascii()).count();
        self.text += &format!("{topic:<width$}{}\n", terminal::escaped(self.say(fact)));
    }

    fn problem(&mut self, problem: impl Display) {
        self.fact("PROBLEM", problem);
        self.problems += 1;
    }
}

pub fn run(Arguments { pattern, options }: &Arguments) -> Result {
    // Only by the flag: scripts read the English report, on boards whose language is Chinese.
    let mut report = Report { in_chinese: options.language.lang == Some(Lang::Zh), ..Report::default() };
    describe_system(&mut report);
    let settings = describe_storage(&mut report, options);
    report.fact("language", options.language.or(settings.lang).code());
    if launch::wants_window(options) {
        report.fact("screen", "a desktop window; name --fb or --touch to examine devices");
        #[cfg(not(target_arch = "arm"))]
        describe_sound(&mut report, speaker::play_by_program, &settings);
    } else {
        #[cfg(target_os = "linux")]
        devices::describe(&mut report, options, &settings);
    }
    write!(io::stdout(), "{}", report.text)?;
    if *pattern {
        launch::run(options, Some(Route::Pattern))?;
    }
    match report.problems {
        0 => Ok(writeln!(io::stdout(), "{}", report.say("No problems found."))?),
        count => {
            Err(report.say(format!("problems found: {count}; each is marked PROBLEM, with its cure")).into())
        }
    }
}

fn describe_system(report: &mut Report) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // In the catalogue, words as little as "for" and "on" would match the system's own messages.
    let built_for = if report.in_chinese { "，" } else { " for " };
    let (os, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    report.fact("gomoku", format!("{}{built_for}{os} {processor}", env!("CARGO_PKG_VERSION")));
    #[cfg(unix)]
    {
        let running_on = if report.in_chinese { "，" } else { " on " };
        let system = rustix::system::uname();
        report.fact(
            "kernel",
            format!(
                "{}{running_on}{}",
                system.release().to_string_lossy(),
                system.machine().to_string_lossy()
            ),
        );
    }
    report.fact("cores", cores);
}

/// Silence is no problem: the game needs no sound.
fn describe_sound(report: &mut Report, output: Output, settings: &Settings) {
    let volume = settings.volume.name();
    match speaker::try_output(output) {
        Ok(name) => report.fact("sound", format!("set to {volume}; {name} works")),
        Err(why) => report.fact("sound", format!("set to {volume}, but silent: {why}")),
    }
}

fn describe_storage(report: &mut Report, options: &Options) -> Settings {
    let folder = options.data_dir.folder();
    let (loaded, barred) = Store::inspect(&folder);
    let moves = loaded.sessions.current().map(|session| session.position().moves().len());
    let game = moves.map_or("no open game".into(), |moves| format!("an open game of {moves} moves"));
    report.fact(
        "storage",
        format!("{}: {game}, {} records", folder.display(), Archive::new(&folder).names().len()),
    );

    let free_kib = free_kib(&folder);
    if let Some(free_kib) = free_kib {
        // Scripts read the English, so its unit never changes.
        let is_in_mib = report.in_chinese && free_kib >= 10 << 10;
        report.fact(
            "",
            if is_in_mib { format!("{} MiB free", free_kib >> 10) } else { format!("{free_kib} KiB free") },
        );
    }
    let read_only = (!store::is_writable(&folder)).then_some(SaveError::ReadOnly);
    let full = free_kib.is_some_and(|free_kib| free_kib < 16).then_some(SaveError::Full);
    if let Some(unsaved) = barred.or(read_only.or(full).map(Unsaved::Games)) {
        report.problem(format!("in {}, {unsaved}", folder.display()));
    }
    loaded.remarks.iter().for_each(|remark| report.problem(remark));
    report.fact(
        "usb",
        store::find_stick().map_or("no stick is mounted".into(), |stick| stick.display().to_string()),
    );
    loaded.settings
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
