//! `gomoku engine`: the Gomocup protocol on standard input and output, and Yixin-Board's additions to it.

mod brain;
mod commentary;
mod inbox;
mod pipes;
mod stones;
mod swap2;
mod terms;
mod watch;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

use brain::{Brain, Response};
use inbox::Inbox;
use watch::Watch;

use super::options::Seed;
use super::{Result, values};
use crate::engine::Level;

/// An error is the reason that follows `ERROR`. The game is then as it was.
type ProtocolResult<T> = std::result::Result<T, &'static str>;

/// Speak the Gomocup protocol on standard input and output
#[derive(clap::Args)]
pub struct Arguments {
    /// Play as this level does; at full strength if not given
    #[arg(long, value_name = "1..5", value_parser = values::within(1..=5_u8))]
    level: Option<u8>,
    #[command(flatten)]
    seed: Seed,
    /// Ignored; Yixin-Board passes it
    #[arg(long)]
    force_utf8: bool,
}

/// Managers know an engine by its file's name, and pass it no subcommand.
pub fn is_engine_name(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.starts_with("pbrain-") || name == "engine" || name == "engine.exe"
}

pub fn run(arguments: &Arguments) -> Result {
    let mut brain = Brain::new(arguments.level.and_then(Level::new), arguments.seed.or_fresh());
    let mut inbox = Inbox::open();
    let mut has_moved = false;
    loop {
        let line = if has_moved { brain.ponder_during(|| inbox.next()) } else { inbox.next() };
        let unreadable =
            |why| format!("cannot read standard input: {why}; connect it to a manager or a terminal");
        let Some(line) = line.map_err(unreadable)? else { break };
        has_moved = false;
        let answer = match brain.obey(&line) {
            Ok(Response::Nothing) => continue,
            Ok(Response::Exit) => break,
            Ok(Response::Line(answer)) => Ok(answer),
            Ok(Response::Think(request)) => {
                let watch = Watch::new(brain.terms().clone());
                // A remark that cannot be written is no loss: the watch sees that the manager has gone.
                let think = || brain.think(request, &watch, &mut |remark| drop(say(remark)));
                let Some(answer) = watch.over(&mut inbox, think) else { break };
                has_moved = answer.is_ok();
                answer
            }
            Err(why) => Err(why),
        };
        say(&answer.unwrap_or_else(|why| format!("ERROR {why}")))?;
    }
    Ok(())
}

fn say(line: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
