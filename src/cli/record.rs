//! `gomoku record`: reads games in any format, and writes them in another.

use std::env;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use tempfile::SpooledTempFile;

use super::options::FileEncoding;
use super::{Result, Usage, values};
use crate::record::{Defaults, Games, ReadError, Record, Warnings};
use crate::rules::{Rule, SIZES};
use crate::store;
use crate::ui;

const SPOOLED_IN_MEMORY: usize = 1 << 20;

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
    /// Leave out a game that cannot be read, with a warning
    #[arg(long)]
    skip_bad: bool,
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
    pub game: Option<usize>,
    /// The board, 5 to 20, where the file is silent; else 15
    #[arg(long, value_name = "N", value_parser = values::within(SIZES))]
    size: Option<u8>,
    /// freestyle, standard or renju, where the file is silent
    #[arg(long, value_name = "NAME", value_parser = values::rule)]
    rule: Option<Rule>,
    #[command(flatten)]
    text: FileEncoding,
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
    let output = arguments.output.as_deref().filter(|&path| path != "-");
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
    arguments.input.for_each_game(arguments.skip_bad, |game| {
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
    /// One at a time, with its index and how many there are. A bad game must stop the run before any answer
    /// is printed, so all are checked first. A pipe cannot be read again, and its games wait in a spool.
    pub fn for_each_checked_game(&self, mut take: impl FnMut(&Record, usize, usize) -> Result) -> Result {
        let is_pipe = self.file == Path::new("-") || !self.file.is_file();
        let (mut spool, mut count) = (new_spool(), 0_usize);
        self.for_each_game(false, |game| {
            count += 1;
            if is_pipe {
                writeln!(spool, "{}", serde_json::to_string(&game.to_sgf())?).map_err(no_room)?;
            }
            Ok(())
        })?;
        let mut indices = 0..;
        let mut take_next = |game: Record| take(&game, indices.next().unwrap_or_default(), count);
        if !is_pipe {
            return self.read(false, take_next).map(drop);
        }
        for line in rewound(spool)?.lines() {
            take_next(Record::from_sgf(&serde_json::from_str::<String>(&line?)?)?)?;
        }
        Ok(())
    }

    /// Warnings go to standard error.
    fn for_each_game(&self, skip_bad: bool, take: impl FnMut(Record) -> Result) -> Result {
        // A warning that cannot be shown is no reason to fail.
        self.read(skip_bad, take)?.into_iter().for_each(crate::cli::terminal::complain);
        Ok(())
    }

    /// Returns the warnings.
    fn read(&self, skip_bad: bool, mut take: impl FnMut(Record) -> Result) -> Result<Vec<String>> {
        let defaults = Defaults { size: self.size, rule: self.rule, encoding: self.text.encoding };
        let path = Some(self.file.as_path()).filter(|&path| path != "-");
        let name = path.map_or("standard input".into(), Path::to_string_lossy);
        let refusal = |why: ReadError| format!("{name}: {why}");
        let mut games = open(path, defaults).map_err(refusal)?;
        let mut warnings = Warnings::default();
        if let Some(number) = self.game {
            take(
                games
                    .pick(number)
                    .and_then(|entry| entry.replay(defaults, &mut warnings))
                    .map_err(refusal)?,
            )?;
        } else {
            let mut has_good_game = false;
            let mut skipped = None;
            for entry in games.by_ref() {
                match entry.map_err(refusal)?.replay(defaults, &mut warnings) {
                    Ok(game) => {
                        has_good_game = true;
                        take(game)?;
                    }
                    Err(why) if skip_bad => {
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
        Some(path) => Games::open_as(store::open_file(path)?, defaults.encoding),
        None => Games::open_as(io::stdin(), defaults.encoding),
    }
}
