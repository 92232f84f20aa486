//! `gomoku doctor`: what a bug report needs, and each problem with its cure. It changes nothing.

#[cfg(target_os = "linux")]
mod devices;

use std::fmt::Display;
use std::io::{self, Write};

use super::options::{self, Options};
use super::{Arguments, Command, Flag, Result, launch};
use crate::game::Settings;
use crate::screens::Route;
use crate::storage::{self, Archive, Store, Trouble};

pub const COMMAND: Command = Command {
    name: "doctor",
    operand: "",
    about: "Describe the screen, the touch device and storage, and name each problem",
    flags: &[
        Flag("pattern", "", "Then show a test pattern, and follow a finger"),
        options::FB,
        options::TOUCH,
        options::WINDOW,
        options::DATA_DIR,
        options::LANG,
        options::ROTATE,
    ],
    run,
};

#[derive(Default)]
struct Report {
    text: String,
    problems: usize,
}

impl Report {
    fn fact(&mut self, topic: &str, fact: impl Display) {
        self.text += &format!("{topic:<9}{fact}\n");
    }

    fn problem(&mut self, problem: impl Display) {
        self.fact("PROBLEM", problem);
        self.problems += 1;
    }
}

fn run(arguments: &Arguments) -> Result {
    let options = Options::read(arguments)?;
    let mut report = Report::default();
    describe_system(&mut report);
    let settings = describe_storage(&mut report, &options);
    report.fact("language", options.lang(settings.lang).code());
    if launch::wants_window(&options) {
        report.fact("screen", "a desktop window; name --fb or --touch to examine devices");
    } else {
        #[cfg(target_os = "linux")]
        devices::describe(&mut report, &options, &settings);
    }
    write!(io::stdout(), "{}", report.text)?;
    if arguments.has("pattern") {
        launch::run(&options, Some(Route::Pattern))?;
    }
    match report.problems {
        0 => Ok(writeln!(io::stdout(), "No problems found.")?),
        count => Err(format!("problems found: {count}; each is marked PROBLEM, with its cure").into()),
    }
}

fn describe_system(report: &mut Report) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    report.fact(
        "gomoku",
        format!("{} for {} {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH),
    );
    #[cfg(unix)]
    {
        let system = rustix::system::uname();
        report.fact(
            "kernel",
            format!("{} on {}", system.release().to_string_lossy(), system.machine().to_string_lossy()),
        );
    }
    report.fact("cores", cores);
}

fn describe_storage(report: &mut Report, options: &Options) -> Settings {
    let folder = options.data_folder();
    let (store, loaded) = Store::open(&folder);
    let moves = loaded.tables.current().map(|table| table.position().moves().len());
    let game = moves.map_or("no open game".into(), |moves| format!("an open game of {moves} moves"));
    report.fact(
        "storage",
        format!("{}: {game}, {} records", folder.display(), Archive::new(&folder).names().len()),
    );

    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut trouble = store.barred().or((!storage::is_writable(&folder)).then_some(Trouble::ReadOnly));
    #[cfg(unix)]
    if let Some(disk) = folder.ancestors().find_map(|place| rustix::fs::statvfs(place).ok()) {
        let free_kib = disk.f_bavail.saturating_mul(disk.f_frsize) >> 10;
        report.fact("", format!("{free_kib} KiB free"));
        trouble = trouble.or((free_kib < 16).then_some(Trouble::Full));
    }
    if let Some(why) = trouble {
        report.problem(format!("games cannot be saved in {}: {why}", folder.display()));
    }
    loaded.remarks.iter().for_each(|remark| report.problem(remark));
    report.fact(
        "usb",
        storage::find_stick().map_or("no stick is mounted".into(), |stick| stick.display().to_string()),
    );
    loaded.settings
}
