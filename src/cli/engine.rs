//! `gomoku engine`: the Gomocup protocol on standard input and output.

mod brain;
mod terms;

use std::io::{self, BufRead, Read, Write};

use brain::{Brain, Reply};

use super::options::{self, Options};
use super::{Arguments, Command, Flag, Result};
use crate::engine::Level;

/// Only `INFO folder` comes near this, and we have no use for it.
const LONGEST_LINE: u64 = 4096;

pub const COMMAND: Command = Command {
    name: "engine",
    operand: "",
    about: "Speak the Gomocup protocol on standard input and output",
    flags: &[Flag("level", "1..5", "Play as this level does; at full strength if not given"), options::SEED],
    run,
};

fn run(arguments: &Arguments) -> Result {
    let level = arguments.value("level", |text| Level::new(text.parse().ok()?))?;
    let mut brain = Brain::new(level, Options::read(arguments)?.seed);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut input)
        .map_err(|why| format!("cannot read standard input: {why}; connect it to a manager or a terminal"))?
    {
        match brain.obey(&line) {
            Ok(Reply::Nothing) => {}
            Ok(Reply::Line(answer)) => writeln!(output, "{answer}")?,
            Ok(Reply::Exit) => break,
            Err(why) => writeln!(output, "ERROR {why}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// In capitals. A line that is too long is cut, and marked so that it cannot pass for a shorter one.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
        line.extend(b"...");
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase()))
}
