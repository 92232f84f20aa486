//! The command line: one file a subcommand.

mod analyse;
mod bench;
mod calibrate;
#[cfg(not(target_arch = "arm"))]
mod club;
mod doctor;
mod engine;
mod find;
mod launch;
mod linkup;
mod meteors;
mod mock;
mod options;
mod play;
mod players;
mod puzzles;
mod record;
mod runner;
mod script;
mod solve;
mod sync;
pub mod terminal;
#[cfg(not(target_arch = "arm"))]
mod tournament;
#[cfg(any(test, feature = "tools"))]
mod tune;
mod values;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// A command's failure is a sentence with the cause and the cure.
type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// The command line itself is wrong: status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// Five in a row: in a window on a desktop, else on the framebuffer
#[derive(Parser)]
#[command(bin_name = "gomoku", version, propagate_version = true)]
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    play: play::Arguments,
}

/// Each one's help is the comments on its `Arguments`.
#[derive(Subcommand)]
enum CliCommand {
    Mock(mock::Arguments),
    Doctor(doctor::Arguments),
    Calibrate(calibrate::Arguments),
    Players(players::Arguments),
    Sync(sync::Arguments),
    #[cfg(not(target_arch = "arm"))]
    Tournament(tournament::Arguments),
    #[cfg(not(target_arch = "arm"))]
    Club(club::Arguments),
    Bench(bench::Arguments),
    Engine(engine::Arguments),
    Record(record::Arguments),
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    Solve(solve::Arguments),
    Find(find::Arguments),
    Puzzles(puzzles::Arguments),
    Meteors(meteors::Arguments),
    Linkup(linkup::Arguments),
    #[cfg(any(test, feature = "tools"))]
    Tune(tune::Arguments),
}

pub fn run() -> ExitCode {
    crate::device::give_back_large_blocks();
    let Err(error) = dispatch() else { return ExitCode::SUCCESS };
    // Whoever reads our output, `head` perhaps, has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::complain(&error);
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn dispatch() -> Result {
    let line = match CommandLine::try_parse_from(with_command_first(std::env::args_os().collect())) {
        Ok(line) => line,
        // It quotes the arguments, so it goes through `complain`, which makes them safe to show.
        Err(wrong) if wrong.use_stderr() => {
            return Err(Usage(wrong.to_string().trim_start_matches("error: ").trim_end().into()).into());
        }
        Err(help) => return Ok(help.print()?),
    };
    match &line.command {
        None => play::run(&line.play),
        Some(CliCommand::Mock(arguments)) => mock::run(arguments),
        Some(CliCommand::Doctor(arguments)) => doctor::run(arguments),
        Some(CliCommand::Calibrate(arguments)) => calibrate::run(arguments),
        Some(CliCommand::Players(arguments)) => players::run(arguments),
        Some(CliCommand::Sync(arguments)) => sync::run(arguments),
        #[cfg(not(target_arch = "arm"))]
        Some(CliCommand::Tournament(arguments)) => tournament::run(arguments),
        #[cfg(not(target_arch = "arm"))]
        Some(CliCommand::Club(arguments)) => club::run(arguments),
        Some(CliCommand::Bench(arguments)) => bench::run(arguments),
        Some(CliCommand::Engine(arguments)) => engine::run(arguments),
        Some(CliCommand::Record(arguments)) => record::run(arguments),
        Some(CliCommand::Analyse(arguments)) => analyse::run(arguments),
        Some(CliCommand::Solve(arguments)) => solve::run(arguments),
        Some(CliCommand::Find(arguments)) => find::run(arguments),
        Some(CliCommand::Puzzles(arguments)) => puzzles::run(arguments),
        Some(CliCommand::Meteors(arguments)) => meteors::run(arguments),
        Some(CliCommand::Linkup(arguments)) => linkup::run(arguments),
        #[cfg(any(test, feature = "tools"))]
        Some(CliCommand::Tune(arguments)) => tune::run(arguments),
    }
}

/// clap wants the command's name straight after the program's. An engine's file name implies it,
/// and in `gomoku --lang en doctor` it follows some options.
fn with_command_first(mut words: Vec<OsString>) -> Vec<OsString> {
    #[derive(Parser)]
    #[command(args_override_self = true)]
    struct OptionsFirst {
        #[command(flatten)]
        options: options::Options,
        #[arg(trailing_var_arg = true)]
        rest: Vec<OsString>,
    }

    if words.first().is_some_and(|program| engine::is_engine_name(program)) {
        words.insert(1, "engine".into());
    } else if let Ok(OptionsFirst { rest, .. }) = OptionsFirst::try_parse_from(&words)
        && rest.first().is_some_and(|name| CommandLine::command().find_subcommand(name).is_some())
    {
        let name_at = words.len() - rest.len();
        words[1..=name_at].rotate_right(1);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commands_are_declared_consistently() {
        CommandLine::command().debug_assert();
    }
}
