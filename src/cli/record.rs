//! `gomoku record`: reads games in any format, and writes them in another.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use super::{Arguments, Command, Flag, Result, Usage};
use crate::record::{self, Defaults, ReadError, Reading, Record};
use crate::rules::{Rule, SIZES};
use crate::storage;
use crate::ui;

pub const SIZE: Flag = Flag("size", "N", "The board, 5 to 20, where the file is silent; else 15");
pub const RULE: Flag = Flag("rule", "NAME", "freestyle, standard or renju, where the file is silent");
pub const GAME: Flag = Flag("game", "N", "Only this game of a collection, counted from 1");
const TO: Flag = Flag("to", "FORMAT", "json, sgf, psq, text or png; else --output's extension, or text");
const OUTPUT: Flag = Flag("output", "PATH", "Write to this file instead of standard output");

pub const COMMAND: Command = Command {
    name: "record",
    operand: "FILE",
    about: "Read and convert game records\n\n\
            FILE is SGF, Piskvork .psq, renju.net XML, JSON, or moves such as h8 i9; - is standard input.",
    flags: &[TO, OUTPUT, GAME, SIZE, RULE],
    run,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Json,
    Sgf,
    Psq,
    Text,
    Png,
}

impl Format {
    fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "json" | "jsonl" => Self::Json,
            "sgf" => Self::Sgf,
            "psq" => Self::Psq,
            "text" | "txt" => Self::Text,
            "png" => Self::Png,
            _ => return None,
        })
    }

    fn write(self, games: &[Record]) -> Result<Vec<u8>> {
        let all = |write: fn(&Record) -> String, gap| games.iter().map(write).collect::<Vec<_>>().join(gap);
        Ok(match (self, games) {
            (Self::Json, _) => all(Record::to_json, "").into_bytes(),
            (Self::Sgf, _) => all(Record::to_sgf, "").into_bytes(),
            (Self::Text, _) => all(Record::to_text, "---\n").into_bytes(),
            (Self::Psq, [game]) => game.to_psq()?.into_bytes(),
            (Self::Png, [game]) => ui::diagram(&game.position).to_png()?,
            (Self::Psq | Self::Png, _) => {
                let count = games.len();
                let cause = format!("the file has {count} games, and this format holds one");
                return Err(format!("{cause}; choose it with --game N, from 1 to {count}").into());
            }
        })
    }
}

fn run(arguments: &Arguments) -> Result {
    let output = arguments.path(OUTPUT.0).filter(|&path| path != "-");
    let implied = output.and_then(|path| Format::named(path.extension()?.to_str()?));
    let format = arguments.value(TO.0, Format::named)?.or(implied).unwrap_or(Format::Text);
    if format == Format::Png && output.is_none() && io::stdout().is_terminal() {
        return Err(Usage("a terminal cannot show a PNG; add --output FILE.png".into()).into());
    }
    let bytes = format.write(&read_games(arguments)?)?;
    match output {
        Some(path) => storage::export(path, &bytes)
            .map_err(|why| format!("cannot write {}: {why}; choose another --output", path.display()).into()),
        None => Ok(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?),
    }
}

/// The games that the operand and [`SIZE`], [`RULE`] and [`GAME`] name. Warnings go to standard error.
pub fn read_games(arguments: &Arguments) -> Result<Vec<Record>> {
    let defaults = Defaults {
        size: arguments.value(SIZE.0, |size| size.parse().ok().filter(|size| SIZES.contains(size)))?,
        rule: arguments.value(RULE.0, Rule::named)?,
    };
    let chosen = arguments.number(GAME.0)?.map(NonZeroUsize::get);
    let path = arguments.operand().filter(|&path| path != "-");
    let name = path.map_or("standard input".into(), Path::to_string_lossy);
    let reading = load(path).and_then(|bytes| record::read_chosen(&bytes, defaults, chosen));
    let Reading { games, warnings } = reading.map_err(|why| format!("{name}: {why}"))?;
    for warning in warnings {
        // A warning that cannot be shown is no reason to fail.
        crate::terminal::complain(format!("warning: {name}: {warning}"));
    }
    Ok(games)
}

fn load(path: Option<&Path>) -> Result<Vec<u8>, ReadError> {
    match path {
        Some(path) => record::load(&mut File::open(path)?),
        None => record::load(&mut io::stdin()),
    }
}
