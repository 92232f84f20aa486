//! The command line: one file a subcommand.

mod mock;
mod options;
mod play;
mod script;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A command's failure is a sentence with the cause and the cure.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Five in a row, by touch. Without a command it plays: in a window on a desktop,
/// else on the framebuffer.
#[derive(Parser)]
#[command(name = "gomoku", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: options::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Run a script of touches on an in-memory framebuffer
    Mock(mock::Arguments),
}

pub fn run() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    let outcome = match command {
        None => play::run(&options),
        Some(Command::Mock(arguments)) => mock::run(&arguments, &options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads our output, `head` perhaps, has seen enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            // Not `eprintln!`, which panics when the terminal has gone.
            let _ = writeln!(io::stderr(), "gomoku: {error}");
            ExitCode::FAILURE
        }
    }
}
