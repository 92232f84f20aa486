//! `gomoku tune puzzles` makes the file of built-in puzzles, and `gomoku tune judge` tries moves in them.

use std::fs;
use std::io::{self, Write};

use super::{Arguments, Result, file_error, needed};
use crate::learn::generator::Generator;
use crate::learn::survey::Trial;
use crate::learn::{Puzzle, Verdict};

const GAMES_BETWEEN_WRITES: u32 = 250;

pub fn generate(arguments: &Arguments) -> Result {
    let target = needed(&arguments.puzzles, "puzzles")?;
    let games = arguments.count;
    let mut generator = Generator::new(arguments.seed);
    for played in 1..=games {
        generator.add_game();
        if played % GAMES_BETWEEN_WRITES == 0 || played == games {
            fs::write(target, generator.to_bytes()).map_err(file_error(target))?;
            writeln!(io::stdout(), "{played} games, {} puzzles", generator.count())?;
        }
    }
    Ok(())
}

/// Each line is written as soon as its move is judged, so that `scripts/count-instructions` can put
/// the cost before it.
pub fn judge(arguments: &Arguments) -> Result {
    let source = needed(&arguments.puzzles, "puzzles")?;
    let puzzles = Puzzle::read_all(&fs::read(source).map_err(file_error(source))?)
        .ok_or_else(|| format!("{} is damaged; make it with `gomoku tune puzzles`", source.display()))?;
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
