//! Files as people have them, and the game or the message that each must give.

mod club;
mod encodings;
mod formats;
mod keeping;
mod lines;
mod openings;
mod properties;
mod renlib;
mod round_trip;
mod starts;
mod streams;
mod typed;
mod variations;
mod wording;

use super::{Defaults, Games, ReadError, Record, Tree, Warnings, words};
use crate::game::Name;
use crate::rules::{Point, Stone, spaced};

#[derive(Debug)]
pub struct Reading {
    /// Never empty.
    pub games: Vec<Record>,
    pub warnings: Vec<String>,
}

/// Every game of a small file. [`Games`] reads one of any length.
pub fn read(bytes: &[u8], defaults: Defaults) -> Result<Reading, ReadError> {
    let mut warnings = Warnings::default();
    let games = Games::open(bytes, defaults)?.map(|entry| entry?.replay(&mut warnings));
    Ok(Reading { games: games.collect::<Result<_, _>>()?, warnings: warnings.into_list() })
}

fn reading(file: impl AsRef<[u8]>) -> Reading {
    let file = file.as_ref();
    read(file, Defaults::default()).unwrap_or_else(|why| panic!("{}: {why}", String::from_utf8_lossy(file)))
}

fn game(file: impl AsRef<[u8]>) -> Record {
    let [game] = reading(file).games.try_into().expect("one game");
    game
}

fn moves(game: &Record) -> String {
    spaced(game.position.moves())
}

/// Black's and White's, or an empty one.
fn names(game: &Record) -> [String; 2] {
    Stone::BOTH.map(|stone| game.spelt_name(stone).unwrap_or_default())
}

fn result(file: &str) -> String {
    words::describe(game(file).header.outcome)
}

#[track_caller]
fn assert_refused(file: &str, part: &str) {
    let said =
        read(file.as_bytes(), Defaults::default()).map(|reading| moves(&reading.games[0])).expect_err(file);
    assert!(said.to_string().contains(part), "{file}: {said}");
}

#[track_caller]
fn assert_warned(file: &str, part: &str) {
    let warnings = reading(file).warnings;
    assert!(matches!(&warnings[..], [warning] if warning.contains(part)), "{file}: {warnings:?}");
}
