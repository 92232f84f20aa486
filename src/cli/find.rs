//! `gomoku find`: the games that reach a position, and what was played next.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::DataDir;
use super::record::Reading;
use super::terminal::{complain, escaped};
use super::{Result, Usage, values};
use crate::engine::NEVER_STOP;
use crate::game::Name;
use crate::learn::explorer::{Ending, Filter, Statistics, Tally};
use crate::record::{Defaults, Games, Lines, ReadError, Warnings, YEARS};
use crate::rules::{Position, Rule, SIZES, Stone};
use crate::store::{Answer, Archive, FoundGame, GameSource, Index, IndexProgress, IndexedFile, Query};

/// Less than this is read in a moment, and leaves no index behind.
const LEAST_BYTES_KEPT: u64 = 1 << 20;
const GAMES_LISTED: usize = 10;

/// Find the games that reach a position, under any symmetry and move order
#[derive(clap::Args)]
pub struct Arguments {
    /// The moves, such as "h8 i9", or a link; "" is the empty board
    #[arg(required = true)]
    moves: Vec<String>,
    /// A file of games; - is standard input. It may be repeated; without it, the data folder's records
    #[arg(long = "in", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// List up to N of the games; 10 if not given, and none in JSON
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>)]
    list: Option<usize>,
    /// Only games of a player whose name has these words
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which that player has this colour
    #[arg(long = "as", value_name = "black|white", requires = "player")]
    #[arg(value_parser = |name: &str| Stone::named(name).ok_or("write black or white"))]
    colour: Option<Stone>,
    /// Only games under freestyle, standard or renju; a game that names no rule is taken to have it
    #[arg(long, value_name = "NAME", value_parser = values::rule)]
    rule: Option<Rule>,
    /// Only games of these years: 2019, 2015-2019, 2015- or -2019
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true, value_parser = years)]
    year: Option<RangeInclusive<u16>>,
    /// The board, 5 to 20; else 15, or if no game has that, the commonest
    #[arg(long, value_name = "N", value_parser = values::within(SIZES))]
    size: Option<u8>,
    /// Go on past a file that cannot be read. A bad game is always named and skipped
    #[arg(long)]
    skip_bad: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    data_dir: DataDir,
}

fn years(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let year = |text: &str, open: u16| match text.trim() {
        "" => Some(open),
        digits => digits.parse().ok().filter(|year| YEARS.contains(year)),
    };
    let range = year(first, *YEARS.start()).zip(year(last, *YEARS.end()));
    let range = range.filter(|(first, last)| first <= last && text.len() > 1);
    range.map(|(first, last)| first..=last).ok_or("write a year such as 2019, or 2015-2019, 2015- or -2019")
}

pub fn run(arguments: &Arguments) -> Result {
    let (position, mut index) = match arguments.position(arguments.size) {
        Ok(position) => {
            let index = arguments.index(Some(position.size()));
            (position, index)
        }
        // The games may be on a larger board.
        Err(slip) if arguments.size.is_none() => {
            (arguments.position(Some(*SIZES.end())).map_err(|_| slip)?, arguments.index(None))
        }
        Err(slip) => return Err(slip.into()),
    };
    let mut answer = look_up(&mut index, &position, arguments)?;
    arguments.report_faults(index.files())?;

    let mut size = position.size();
    let commonest = SIZES.max_by_key(|&size| answer.searched[usize::from(size)]).unwrap_or(size);
    let on_other_boards = |answer: &Answer, size: u8| {
        answer.searched.iter().sum::<usize>() - answer.searched[usize::from(size)]
    };
    if arguments.size.is_none()
        && answer.searched[usize::from(size)] == 0
        && on_other_boards(&answer, size) > 0
    {
        let position = arguments.position(Some(commonest))?;
        (answer, size) = (look_up(&mut index, &position, arguments)?, position.size());
    }
    let others = on_other_boards(&answer, size);
    if arguments.size.is_none() && others > 0 {
        complain(format!(
            "warning: games not on {size}×{size} are left out ({others}); --size chooses a board"
        ));
    }

    let text = if arguments.json {
        let mut fields = answer.statistics.to_json();
        if arguments.list.is_some() {
            fields["list"] = answer.listed.iter().map(game_as_json).collect();
        }
        fields.to_string()
    } else {
        as_text(&answer.statistics, &answer.listed)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn look_up(index: &mut Index, position: &Position, arguments: &Arguments) -> Result<Answer> {
    let filter = Filter {
        player: arguments.player.clone().unwrap_or_default(),
        colour: arguments.colour,
        rule: arguments.rule,
        first_year: arguments.year.as_ref().map(|years| *years.start()),
        last_year: arguments.year.as_ref().map(|years| *years.end()),
        ..Filter::default()
    };
    let listed = 0..arguments.list.unwrap_or(if arguments.json { 0 } else { GAMES_LISTED });
    let query = Query { position: position.clone(), filter, listed };
    let show = |text: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text}\x1b[K");
        }
    };
    let progress =
        |IndexProgress { games, percent }| show(&format!("{games} games, {percent}%; Ctrl-C stops"));
    let answer = index.look_up(&query, &NEVER_STOP, &progress);
    show("");
    Ok(answer.map_err(|why| format!("cannot keep an index of the games, even in TMPDIR: {why}"))?)
}

impl Arguments {
    /// The moves are read as a file's are, but a slip in them is never passed over.
    fn position(&self, size: Option<u8>) -> Result<Position, Usage> {
        let moves = self.moves.join(" ");
        let defaults = Defaults { size, rule: self.rule, lines: Some(Lines::One), encoding: None };
        if moves.trim().is_empty() {
            return Ok(Position::new(defaults.board(), Rule::default()));
        }
        let wrong = |why: &str| Usage(format!("in MOVES, {why}"));
        let unreadable = |why: ReadError| wrong(why.cause());
        let mut games = Games::open(moves.as_bytes(), defaults).map_err(unreadable)?;
        let mut warnings = Warnings::default();
        let game = games.pick(1).and_then(|entry| entry.replay(&mut warnings)).map_err(unreadable)?;
        if games.next().is_some() {
            return Err(wrong("there are several games; give one, and a file after --in"));
        }
        let position = game.tree().position(game.tree().main_end());
        // The game leaves out passes at its end, with a warning, but they change whose turn it is.
        let last_passes =
            position.as_ref().is_ok_and(|end| end.moves().len() > game.position().moves().len());
        let notice = warnings.notice.take().map(|notice| notice.cause().to_owned());
        match notice.or(warnings.into_list().pop().filter(|_| !last_passes)) {
            Some(doubt) => Err(wrong(doubt.trim_end_matches(" (the game is read up to there)"))),
            None => position.map_err(|why| wrong(&why.to_string())),
        }
    }

    fn index(&self, size: Option<u8>) -> Index {
        let archive = Archive::new(&self.data_dir.folder());
        let defaults = Defaults { size, rule: self.rule, ..self.reading.defaults() };
        let named = self.files.iter().map(|path| GameSource::collection(path.clone(), defaults));
        let sources = if self.files.is_empty() { archive.sources(defaults) } else { named.collect() };
        // A pipe has no length, and can be read only once.
        let length = |GameSource { path, .. }: &GameSource| {
            path.metadata()
                .ok()
                .filter(|about| about.is_file() && path.as_os_str() != "-")
                .map(|about| about.len())
        };
        let is_kept = sources.iter().map(length).sum::<Option<u64>>() >= Some(LEAST_BYTES_KEPT);
        let mut index = Index::default();
        index.follow(is_kept.then(|| archive.index_path("find.db")), sources);
        index
    }

    fn report_faults(&self, files: &[IndexedFile]) -> Result {
        let mut warnings = Vec::new();
        for file in files {
            let path = &file.source.path;
            let name = if path.as_os_str() == "-" { "standard input".into() } else { path.to_string_lossy() };
            let first_skip = file.named_skips.first().map(|(_, why)| why);
            let refusal = file.failure.as_ref().or(first_skip.filter(|_| file.games == 0));
            let goes_on = self.files.is_empty() || self.skip_bad && files.iter().any(|file| file.games > 0);
            if let Some(why) = refusal.filter(|_| !goes_on) {
                return Err(format!("{name}: {why}").into());
            }
            let mut warn = |text: &str| warnings.push(format!("warning: {name}: {text}"));
            file.warnings.iter().for_each(|warning| warn(warning));
            if file.unlisted_warnings > 0 {
                warn(&format!("{} more warnings are not shown", file.unlisted_warnings));
            }
            file.named_skips.iter().for_each(|(_, why)| warn(&format!("{why} (skipped)")));
            if file.skipped > 1 {
                warn(&format!("{} games are skipped", file.skipped));
            }
            file.failure.iter().for_each(|why| warn(&format!("{why} (the file is skipped from there)")));
        }
        if files.is_empty() {
            let folder = self.data_dir.folder();
            warnings.push(format!("warning: {} has no records; name a file with --in", folder.display()));
        }
        warnings.into_iter().for_each(complain);
        Ok(())
    }
}

fn result(ending: Ending) -> Option<&'static str> {
    match ending {
        Ending::Unfinished => None,
        Ending::BlackWins => Some("1-0"),
        Ending::WhiteWins => Some("0-1"),
        Ending::Draw => Some("1/2-1/2"),
    }
}

fn name(game: &FoundGame, stone: Stone) -> Option<String> {
    game.facts.names[stone].as_ref().map(Name::to_string)
}

fn game_as_json(game: &FoundGame) -> Value {
    json!({
        "file": game.path.to_string_lossy(),
        "game": game.number,
        "move": game.ply,
        "black": name(game, Stone::Black),
        "white": name(game, Stone::White),
        "year": game.facts.year,
        "result": result(game.facts.ending),
    })
}

fn as_text(statistics: &Statistics, games: &[FoundGame]) -> String {
    if statistics.total.games == 0 {
        return "No game reaches this position.".into();
    }
    let row = |what: &str, Tally { games, black_wins, white_wins, draws }| {
        format!("\n{what:<5}{games:>8}{black_wins:>12}{white_wins:>12}{draws:>8}")
    };
    let mut text = "next    games  black wins  white wins   draws".to_owned();
    for &(played, tally) in &statistics.next {
        text += &row(&played.to_string(), tally);
    }
    text += &row("all", statistics.total);
    text.extend((!games.is_empty()).then_some('\n'));
    for game in games {
        let [black, white] = Stone::BOTH.map(|stone| name(game, stone).unwrap_or("?".into()));
        let year = game.facts.year.map(|year| format!(", {year}")).unwrap_or_default();
        let result = result(game.facts.ending).unwrap_or("unfinished");
        let place = format!("{}, game {}, move {}", game.path.display(), game.number, game.ply);
        text += &format!("\n{place}: {black} - {white}{year}, {result}");
    }
    escaped(text)
}
