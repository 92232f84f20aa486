//! `gomoku tune puzzles` adds to the file of built-in puzzles, and `gomoku tune judge` tries moves in them.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Arguments, Result, file_error, needed, read_games};
use crate::engine::training::LabelledGame;
use crate::learn::generator::Generator;
use crate::learn::survey::Trial;
use crate::learn::{Puzzle, Verdict};

const GAMES_BETWEEN_WRITES: usize = 250;

/// Adds to the file, whose puzzles keep their ids.
pub fn generate(arguments: &Arguments) -> Result {
    let target = needed(&arguments.puzzles, "puzzles")?;
    let mut generator = Generator::new(read_puzzles(target)?, arguments.seed);
    let stored = arguments.games.as_deref().map(|path| draw_games(path, arguments)).transpose()?;
    let games = stored.as_ref().map_or(arguments.count as usize, Vec::len);
    for done in 1..=games {
        match &stored {
            Some(stored) => generator.mine(&stored[done - 1], arguments.rule.unwrap_or_default()),
            None => generator.play_game(),
        }
        if done % GAMES_BETWEEN_WRITES == 0 || done == games {
            fs::write(target, generator.to_bytes()).map_err(file_error(target))?;
            writeln!(io::stdout(), "{done} games, {} puzzles", generator.count())?;
        }
    }
    Ok(())
}

/// At most `--count` of those of `--size`.
fn draw_games(path: &Path, arguments: &Arguments) -> Result<Vec<LabelledGame>> {
    let mut games = read_games(path)?;
    games.retain(|game| game.size == arguments.size.unwrap_or(15));
    fastrand::Rng::with_seed(arguments.seed).shuffle(&mut games);
    games.truncate(arguments.count as usize);
    Ok(games)
}

fn read_puzzles(path: &Path) -> Result<Vec<Puzzle>> {
    let puzzles = Puzzle::read_all(&fs::read(path).map_err(file_error(path))?);
    Ok(puzzles.ok_or_else(|| format!("{} is damaged; start from assets/puzzles.bin", path.display()))?)
}

/// Each line is written as soon as its move is judged, so that `scripts/count-instructions` can put
/// the cost before it.
pub fn judge(arguments: &Arguments) -> Result {
    let puzzles = read_puzzles(needed(&arguments.puzzles, "puzzles")?)?;
    for trial in Trial::sample(&puzzles, arguments.seed).take(arguments.count as usize) {
        let verdict = match trial.judge(arguments.nodes) {
            Verdict::Right(_) => "right",
            Verdict::PlaysOn(_) => "plays_on",
            Verdict::Wrong(..) => "wrong",
            Verdict::Undecided => "undecided",
        };
        io::stdout().write_all(format!("{verdict} {trial}\n").as_bytes())?;
    }
    Ok(())
}
