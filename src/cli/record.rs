//! `gomoku record`: reads games in any format, and writes them in another.

use std::env;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Seek, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use super::{Arguments, Command, Flag, Result, Usage};
use crate::record::{Defaults, Games, ReadError, Record, Warnings};
use crate::rules::{Rule, SIZES};
use crate::store;
use crate::ui;

pub const SIZE: Flag = Flag("size", "N", "The board, 5 to 20, where the file is silent; else 15");
pub const RULE: Flag = Flag("rule", "NAME", "freestyle, standard or renju, where the file is silent");
pub const GAME: Flag = Flag("game", "N", "Only this game of a collection, counted from 1");
const SKIP_BAD: Flag = Flag("skip-bad", "", "Leave out a game that cannot be read, with a warning");
const TO: Flag = Flag("to", "FORMAT", "json, sgf, psq, text or png; else --output's extension, or text");
const OUTPUT: Flag = Flag("output", "PATH", "Write to this file instead of standard output");

const SPOOLED_IN_MEMORY: usize = 1 << 20;

pub const COMMAND: Command = Command {
    name: "record",
    operand: "FILE",
    about: "Read and convert game records\n\n\
            FILE is SGF, RenLib .lib, Piskvork .psq, Yixin-Board .sav, .pos, renju.net XML, JSON, a contest's or\n\
            PlayOK's text, a link, or moves such as h8 i9; - is standard input.",
    flags: &[TO, OUTPUT, GAME, SKIP_BAD, SIZE, RULE],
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

    fn holds_many(self) -> bool {
        !matches!(self, Self::Psq | Self::Png)
    }

    fn write(self, game: &Record, is_first: bool) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Json => game.to_json().into_bytes(),
            Self::Sgf => game.to_sgf().into_bytes(),
            Self::Text if is_first => game.to_text().into_bytes(),
            Self::Text => format!("---\n{}", game.to_text()).into_bytes(),
            Self::Psq => game.to_psq()?.into_bytes(),
            Self::Png => ui::diagram(&game.position).to_png()?,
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
    let mut converted = convert(arguments, format)?;
    match output {
        Some(path) => store::export(path, converted)
            .map_err(|why| format!("cannot write {}: {why}; choose another --output", path.display()).into()),
        None => Ok(io::copy(&mut converted, &mut io::stdout().lock()).and_then(|_| io::stdout().flush())?),
    }
}

/// A run that fails writes nothing, so the output waits: in memory while it is small, and then on disk.
fn convert(arguments: &Arguments, format: Format) -> Result<impl Read> {
    let no_room = |why: io::Error| {
        format!(
            "cannot keep the output in {}: {why}; set TMPDIR to a folder with room",
            env::temp_dir().display()
        )
    };
    let mut spool = BufWriter::new(tempfile::spooled_tempfile(SPOOLED_IN_MEMORY));
    let mut count = 0;
    let mut first = None;
    for_each_game(arguments, |game| {
        count += 1;
        if format.holds_many() {
            spool.write_all(&format.write(&game, count == 1)?).map_err(no_room)?;
        } else {
            first.get_or_insert(game);
        }
        Ok(())
    })?;
    match first {
        Some(game) if count == 1 => spool.write_all(&format.write(&game, true)?).map_err(no_room)?,
        Some(_) => {
            let cause = format!("the file has {count} games, and this format holds one");
            return Err(format!("{cause}; choose it with --game N, from 1 to {count}").into());
        }
        None => {}
    }
    let mut spool = spool.into_inner().map_err(|error| no_room(error.into_error()))?;
    spool.rewind()?;
    Ok(spool)
}

/// The games that the operand and [`SIZE`], [`RULE`] and [`GAME`] name. Warnings go to standard error.
pub fn read_games(arguments: &Arguments) -> Result<Vec<Record>> {
    let mut games = Vec::new();
    for_each_game(arguments, |game| {
        games.push(game);
        Ok(())
    })?;
    Ok(games)
}

fn for_each_game(arguments: &Arguments, mut take: impl FnMut(Record) -> Result) -> Result {
    let defaults = Defaults {
        size: arguments.value(SIZE.0, |size| size.parse().ok().filter(|size| SIZES.contains(size)))?,
        rule: arguments.value(RULE.0, Rule::named)?,
    };
    let chosen = arguments.number(GAME.0)?.map(NonZeroUsize::get);
    let path = arguments.operand().filter(|&path| path != "-");
    let name = path.map_or("standard input".into(), Path::to_string_lossy);
    let refusal = |why: ReadError| format!("{name}: {why}");
    let mut games = open(path).map_err(refusal)?;
    let mut warnings = Warnings::default();
    if let Some(number) = chosen {
        take(games.pick(number).and_then(|entry| entry.replay(defaults, &mut warnings)).map_err(refusal)?)?;
    } else {
        let mut has_good_game = false;
        let mut skipped = None;
        for entry in games {
            match entry.map_err(refusal)?.replay(defaults, &mut warnings) {
                Ok(game) => {
                    has_good_game = true;
                    take(game)?;
                }
                Err(why) if arguments.has(SKIP_BAD.0) => {
                    warnings.skip(&why);
                    skipped.get_or_insert(why);
                }
                Err(why) => return Err(refusal(why).into()),
            }
        }
        if let Some(why) = skipped.filter(|_| !has_good_game) {
            return Err(refusal(why).into());
        }
    }
    for warning in warnings.into_list() {
        // A warning that cannot be shown is no reason to fail.
        crate::cli::terminal::complain(format!("warning: {name}: {warning}"));
    }
    Ok(())
}

fn open(path: Option<&Path>) -> Result<Games<'static>, ReadError> {
    match path {
        Some(path) => Games::open(File::open(path)?),
        None => Games::open(io::stdin()),
    }
}
