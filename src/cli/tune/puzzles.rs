//! `gomoku tune puzzles`: makes the file of built-in puzzles.

use std::fs;
use std::io::{self, Write};

use super::{Arguments, Result, file_error, needed};
use crate::learning::generator::Generator;

const GAMES_BETWEEN_WRITES: usize = 250;

pub fn run(arguments: &Arguments) -> Result {
    let target = needed(arguments, "puzzles")?;
    let games = arguments.number("count")?.unwrap_or(100);
    let mut generator = Generator::new(arguments.number("seed")?.unwrap_or(1));
    for played in 1..=games {
        generator.add_game();
        if played % GAMES_BETWEEN_WRITES == 0 || played == games {
            fs::write(target, generator.to_bytes()).map_err(file_error(target))?;
            writeln!(io::stdout(), "{played} games, {} puzzles", generator.count())?;
        }
    }
    Ok(())
}
