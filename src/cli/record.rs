//! `gomoku record`: reads games in any format, and writes them in another.

use std::collections::BTreeSet;
use std::env;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use tempfile::SpooledTempFile;

use super::options::FileEncoding;
use super::terminal::complain;
use super::{Result, Usage, values};
use crate::record::{Capacity, Defaults, Fault, Games, Lines, ReadError, Record, Warnings};
use crate::rules::{Rule, SIZES};
use crate::store;
use crate::ui;

const SPOOLED_IN_MEMORY: usize = 1 << 20;
/// A file can have any number of properties.
const MOST_PARTS_NAMED: usize = 40;

/// Read and convert game records
///
/// FILE is SGF, RenLib .lib, Piskvork .psq, Yixin-Board .sav, .pos, renju.net XML, JSON, a contest's or
/// PlayOK's text, a link, or moves such as h8 i9.
#[derive(Args)]
#[command(verbatim_doc_comment)]
pub struct Arguments {
    /// The format to write; else --output's extension, or text
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<RecordFormat>,
    /// Write to this file instead of standard output
    #[arg(long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: GamesInput,
}

/// Which games to read, for every command that reads them.
#[derive(Args)]
pub struct GamesInput {
    /// A file of games; - is standard input
    file: PathBuf,
    /// Only this game of a collection, counted from 1
    #[arg(long, value_name = "N", value_parser = values::positive::<usize>)]
    game: Option<usize>,
    /// Leave out a game that cannot be read, with a warning
    #[arg(long)]
    skip_bad: bool,
    /// The board, 5 to 20, where the file is silent; else 15
    #[arg(long, value_name = "N", value_parser = values::within(SIZES))]
    size: Option<u8>,
    /// freestyle, standard or renju, where the file is silent
    #[arg(long, value_name = "NAME", value_parser = values::rule)]
    rule: Option<Rule>,
    #[command(flatten)]
    reading: Reading,
}

/// How to read a file of games where it leaves room for doubt.
#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// Whether bare lines of moves are a game each, or all one game
    #[arg(long, value_name = "games|one", value_parser = values::lines)]
    lines: Option<Lines>,
    #[command(flatten)]
    text: FileEncoding,
}

impl Reading {
    pub fn defaults(self) -> Defaults {
        Defaults { lines: self.lines, encoding: self.text.encoding, ..Defaults::default() }
    }
}

/// Where a game stands in its file, and among the games that are answered. All count from 1.
#[derive(Clone, Copy)]
pub struct Progress {
    pub number: usize,
    pub done: usize,
    pub count: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum RecordFormat {
    #[value(alias = "jsonl")]
    Json,
    Sgf,
    Psq,
    #[value(alias = "txt")]
    Text,
    Png,
}

impl RecordFormat {
    fn holds_many(self) -> bool {
        !matches!(self, Self::Psq | Self::Png)
    }

    fn capacity(self) -> (&'static str, Capacity) {
        match self {
            Self::Json => ("JSON", Capacity::Json),
            Self::Sgf => ("SGF", Capacity::Sgf),
            Self::Psq => (".psq", Capacity::Psq),
            Self::Text => ("text", Capacity::Text),
            Self::Png => ("a diagram", Capacity::Diagram),
        }
    }

    fn write(self, game: &Record, is_first: bool) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Json => game.to_json().into_bytes(),
            Self::Sgf => game.to_sgf().into_bytes(),
            Self::Text if is_first => game.to_text().into_bytes(),
            Self::Text => format!("---\n{}", game.to_text()).into_bytes(),
            Self::Psq => game.to_psq()?.into_bytes(),
            Self::Png => ui::diagram(game.position()).to_png()?,
        })
    }
}

pub fn run(arguments: &Arguments) -> Result {
    let output = arguments.output.as_deref().filter(|&path| path.as_os_str() != "-");
    let implied = output.and_then(|path| RecordFormat::from_str(path.extension()?.to_str()?, true).ok());
    let format = arguments.to.or(implied).unwrap_or(RecordFormat::Text);
    if format == RecordFormat::Png && output.is_none() && io::stdout().is_terminal() {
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
fn convert(arguments: &Arguments, format: RecordFormat) -> Result<impl Read> {
    let mut spool = new_spool();
    let mut count = 0;
    let mut first = None;
    let (format_name, capacity) = format.capacity();
    let mut left_out = BTreeSet::new();
    let warnings = arguments.input.read(|game, _| {
        count += 1;
        left_out.extend(game.left_out(capacity));
        while left_out.len() > MOST_PARTS_NAMED {
            left_out.pop_last();
        }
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
    warnings.into_iter().for_each(complain);
    if !left_out.is_empty() {
        let more = if left_out.len() == MOST_PARTS_NAMED { ", and perhaps more" } else { "" };
        let parts = Vec::from_iter(left_out).join(", ");
        complain(format!("warning: {format_name} leaves out {parts}{more}; --to sgf keeps everything"));
    }
    rewound(spool)
}

fn new_spool() -> BufWriter<SpooledTempFile> {
    BufWriter::new(tempfile::spooled_tempfile(SPOOLED_IN_MEMORY))
}

fn rewound(spool: BufWriter<SpooledTempFile>) -> Result<BufReader<SpooledTempFile>> {
    let mut file = spool.into_inner().map_err(|error| no_room(error.into_error()))?;
    file.rewind()?;
    Ok(BufReader::new(file))
}

fn no_room(why: io::Error) -> String {
    format!("cannot keep the games in {}: {why}; set TMPDIR to a folder with room", env::temp_dir().display())
}

impl GamesInput {
    /// One at a time. A bad game must stop the run before any answer is printed, so all are checked first.
    /// A pipe cannot be read again, and its games wait in a spool.
    pub fn for_each_checked_game(&self, mut take: impl FnMut(&Record, Progress) -> Result) -> Result {
        let is_pipe = self.file == Path::new("-") || !self.file.is_file();
        let (mut spool, mut count, mut done) = (new_spool(), 0, 0);
        let warnings = self.read(|game, number| {
            count += 1;
            if is_pipe {
                writeln!(spool, "{}", serde_json::to_string(&(game.to_sgf(), number))?).map_err(no_room)?;
            }
            Ok(())
        })?;
        warnings.into_iter().for_each(complain);
        let mut take_next = |game: Record, number| {
            done += 1;
            take(&game, Progress { number, done, count })
        };
        if !is_pipe {
            return self.read(take_next).map(drop);
        }
        for line in rewound(spool)?.lines() {
            let (sgf, number): (String, usize) = serde_json::from_str(&line?)?;
            take_next(Record::from_sgf(&sgf)?, number)?;
        }
        Ok(())
    }

    /// Gives each game with its number, and returns the warnings.
    fn read(&self, mut take: impl FnMut(Record, usize) -> Result) -> Result<Vec<String>> {
        let defaults = Defaults { size: self.size, rule: self.rule, ..self.reading.defaults() };
        let path = Some(self.file.as_path()).filter(|&path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), Path::to_string_lossy);
        let refusal = |why: ReadError| format!("{name}: {why}");
        let mut games = open(path, defaults).map_err(refusal)?;
        let mut warnings = Warnings::default();
        if let Some(number) = self.game {
            take(games.pick(number).and_then(|entry| entry.replay(&mut warnings)).map_err(refusal)?, number)?;
        } else {
            let (mut has_good_game, mut skipped) = (false, None);
            for (number, entry) in (1..).zip(games.by_ref()) {
                // Any other error of the file's hides an unknown number of games.
                let entry = match entry {
                    Err(why) if why.fault() != Fault::CutShort => return Err(refusal(why).into()),
                    entry => entry,
                };
                match entry.and_then(|entry| entry.replay(&mut warnings)) {
                    Ok(game) => {
                        has_good_game = true;
                        take(game, number)?;
                    }
                    Err(why) if self.skip_bad => {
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
        let guess = games.guess().map(|guess| guess.to_string());
        Ok(guess
            .into_iter()
            .chain(warnings.into_list())
            .map(|warning| format!("warning: {name}: {warning}"))
            .collect())
    }
}

fn open(path: Option<&Path>, defaults: Defaults) -> Result<Games<'static>, ReadError> {
    match path {
        Some(path) => Games::open(store::open_file(path)?, defaults),
        None => Games::open(io::stdin(), defaults),
    }
}
