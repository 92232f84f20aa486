//! The command line: one file a subcommand.

mod analyse;
mod arguments;
mod bench;
mod calibrate;
mod doctor;
mod engine;
mod launch;
mod linkup;
mod meteors;
mod mock;
mod options;
mod play;
mod puzzles;
mod record;
mod runner;
mod script;
mod solve;
pub mod terminal;
#[cfg(feature = "tools")]
mod tune;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command, Flag, Request, Result, Usage};

const COMMANDS: &[Command] = &[
    play::COMMAND,
    mock::COMMAND,
    doctor::COMMAND,
    calibrate::COMMAND,
    bench::COMMAND,
    engine::COMMAND,
    record::COMMAND,
    analyse::COMMAND,
    solve::COMMAND,
    puzzles::COMMAND,
    meteors::COMMAND,
    linkup::COMMAND,
    #[cfg(feature = "tools")]
    tune::COMMAND,
];

pub fn run() -> ExitCode {
    let Err(error) = dispatch() else { return ExitCode::SUCCESS };
    // Whoever reads our output, `head` perhaps, has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    crate::cli::terminal::complain(&error);
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn dispatch() -> Result {
    let mut words = std::env::args_os();
    let is_brain = words.next().is_some_and(|program| engine::is_engine_name(&program));
    let implied = is_brain.then(|| OsString::from(engine::COMMAND.name));
    match arguments::parse(COMMANDS, implied.into_iter().chain(words))? {
        Request::Run(command, arguments) => (command.run)(&arguments),
        Request::Help(command) => Ok(write!(io::stdout(), "{}", help(command))?),
        Request::Version => Ok(writeln!(io::stdout(), "gomoku {}", env!("CARGO_PKG_VERSION"))?),
    }
}

fn help(command: &Command) -> String {
    let mut help = command.help();
    if command.name.is_empty() {
        help += "  --version              Show the version\n\nCommands (each takes --help):\n";
        for Command { name, operand, about, .. } in &COMMANDS[1..] {
            help += &format!(
                "  {:<22} {}\n",
                format!("{name} {operand}"),
                about.lines().next().unwrap_or_default()
            );
        }
    }
    help
}
