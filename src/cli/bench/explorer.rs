//! `gomoku bench --explorer`: indexing and searching a made-up database in renju.net's form.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{median, memory_figure, say};
use crate::cli::Result;
use crate::engine::NEVER_STOP;
use crate::learn::explorer::Filter;
use crate::record::Defaults;
use crate::rules::{Point, Position, Rule, spaced};
use crate::store::{GameSource, Index, Query};

const PLAYERS: usize = 8000;
const YEARS: usize = 35;
const SAMPLES: usize = 9;
/// As many as a page shows.
const LISTED: usize = 6;

pub fn run(games: usize) -> Result {
    let scratch = tempfile::tempdir()?;
    let tenth = Indexed::new(&scratch.path().join("tenth"), games.div_ceil(10))?;
    let stem = scratch.path().join("whole");
    let mut whole = Indexed::new(&stem, games)?;
    let times = whole.time.div_duration_f64(tenth.time);
    say(&format!("indexing {games} games"), format!("{:.1?}, {times:.1} times a tenth's", whole.time))?;
    let times = whole.bytes as f64 / tenth.bytes as f64;
    say("the index on disk", format!("{} kB, {times:.1} times a tenth's", whole.bytes / 1000))?;

    let everyone = Filter::default();
    let one_player = Filter { player: "sample no7".into(), ..Filter::default() };
    for (what, plies, filter) in [
        ("an answer, on the empty board", 0, &everyone),
        ("after move 1", 1, &everyone),
        ("after move 1, for one player", 1, &one_player),
        ("after move 5", 5, &everyone),
        ("after move 20", 20, &everyone),
    ] {
        let query =
            Query { position: whole.last_game.first(plies), filter: filter.clone(), listed: 0..LISTED };
        let mut found = 0;
        let time = median(SAMPLES, &mut || {
            found = whole.index.look_up(&query, &NEVER_STOP, &|_| ())?.statistics.total.games;
            Ok(())
        })?;
        say(what, format!("{:.1?}, with {found} games", Duration::from_nanos(time)))?;
    }
    drop(whole.index);
    let query = Query { position: whole.last_game, filter: everyone, listed: 0..1 };
    let mut listed = Vec::new();
    let time = median(SAMPLES, &mut || {
        listed = open(&stem).look_up(&query, &NEVER_STOP, &|_| ())?.listed;
        Ok(())
    })?;
    say("an answer, with the index to open", format!("{:.1?}", Duration::from_nanos(time)))?;
    let last = listed.pop().ok_or("the last game was not found")?;
    let time = median(SAMPLES, &mut || Ok(last.read().map(drop)?))?;
    say("opening the file's last game", format!("{:.1?}", Duration::from_nanos(time)))?;
    Ok(say("peak resident", memory_figure(std::process::id(), "VmHWM:").unwrap_or("not measured".into()))?)
}

struct Indexed {
    index: Index,
    time: Duration,
    bytes: u64,
    last_game: Position,
}

impl Indexed {
    fn new(stem: &Path, games: usize) -> Result<Self> {
        let last_game = write_database(&stem.with_extension("rif"), games)?;
        let mut index = open(stem);
        let query = Query { position: last_game.first(0), filter: Filter::default(), listed: 0..0 };
        let began = Instant::now();
        let answer = index.look_up(&query, &NEVER_STOP, &|_| ())?;
        let time = began.elapsed();
        if answer.statistics.total.games != games {
            return Err("some games were not indexed".into());
        }
        Ok(Self { index, time, bytes: fs::metadata(stem.with_extension("db"))?.len(), last_game })
    }
}

fn open(stem: &Path) -> Index {
    let source = GameSource::collection(stem.with_extension("rif"), Defaults::default());
    let mut index = Index::default();
    index.follow(Some(stem.with_extension("db")), vec![source]);
    index
}

/// Returns the last game.
fn write_database(path: &Path, games: usize) -> io::Result<Position> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut rng = fastrand::Rng::with_seed(1);
    writeln!(file, r#"<database><rule id="1" name="RIF"/>"#)?;
    for id in 0..PLAYERS {
        writeln!(file, r#"<player id="{id}" name="Sample" surname="No{id}"/>"#)?;
    }
    for id in 0..YEARS {
        writeln!(file, r#"<tournament id="{id}" name="Sample Open" year="{}"/>"#, 1990 + id)?;
    }
    let mut game = Position::new(15, Rule::Renju);
    for id in 0..games {
        game = close_fight(&mut rng);
        let [black, white] = [(); 2].map(|()| rng.usize(..PLAYERS));
        let (event, result) = (rng.usize(..YEARS), ["1", "0", "0.5"][rng.usize(..3)]);
        write!(
            file,
            r#"<game id="{id}" publisher="1" tournament="{event}" round="1" rule="1" black="{black}" "#
        )?;
        writeln!(
            file,
            r#"white="{white}" bresult="{result}" btime="8" wtime="8" opening="1" swap="R--R-">"#
        )?;
        writeln!(file, "<move>{}</move>\n</game>", spaced(game.moves()))?;
    }
    writeln!(file, "</database>")?;
    file.flush().map(|()| game)
}

/// Each stone touches an earlier one, so that games share their openings and Black's moves need checking.
fn close_fight(rng: &mut fastrand::Rng) -> Position {
    let mut game = Position::new(15, Rule::Renju);
    let (mut point, length) = (Point::new(7, 7), rng.usize(25..75));
    let mut stones = Vec::new();
    while stones.len() < length {
        if game.play(point).is_ok() {
            if game.finish().is_some() {
                game.undo();
            } else {
                stones.push(point);
            }
        }
        let neighbour = stones[rng.usize(..stones.len())];
        point = game.board().step(neighbour, (rng.i8(-1..=1), rng.i8(-1..=1)), 1).unwrap_or(neighbour);
    }
    game
}
