//! What the tests share: seeded results, and rounds written as in a published table.

mod changes;
mod file;
mod round_robin;
mod standings;
mod swiss;

use fastrand::Rng;

use super::GameResult::*;
use super::*;

fn new(system: System, entrants: usize) -> Tournament {
    Tournament::new(Format { system, ..Format::default() }, entrants).unwrap()
}

/// With places counted from 1: `1-4 2-3`, and a bye as one number.
fn written(round: &Round) -> String {
    let games = round.games.iter().map(|game| format!("{}-{}", game.first + 1, game.second + 1));
    games.chain(round.byes.iter().map(|bye| (bye + 1).to_string())).collect::<Vec<_>>().join(" ")
}

fn latest(tournament: &Tournament) -> String {
    written(tournament.rounds().last().unwrap())
}

/// Gives each open game of the latest round a result.
fn finish(tournament: &mut Tournament, mut result: impl FnMut(Pairing) -> GameResult) {
    let round = tournament.rounds().len() - 1;
    for game in tournament.rounds()[round].games.clone().into_iter().filter(|game| game.result.is_none()) {
        tournament.set_result(round, game.first, Some(result(game))).unwrap();
    }
}

fn better_seed_wins(game: Pairing) -> GameResult {
    if game.first < game.second { FirstWins } else { SecondWins }
}

fn played_result(rng: &mut Rng) -> GameResult {
    [FirstWins, FirstWins, SecondWins, SecondWins, Draw][rng.usize(..5)]
}

fn any_result(rng: &mut Rng) -> GameResult {
    if rng.u8(..8) == 0 { rng.choice(GameResult::ALL).unwrap() } else { played_result(rng) }
}

/// What may befall a Swiss tournament between two rounds.
fn stir(tournament: &mut Tournament, rng: &mut Rng) {
    let (one, other) = (rng.usize(..tournament.entrants()), rng.usize(..tournament.entrants()));
    match rng.u8(..8) {
        0 => tournament.set_withdrawn(one, !tournament.is_withdrawn(one)).unwrap(),
        1 | 2 => tournament.set_absent(one, tournament.rounds().len(), true).unwrap(),
        3 | 4 if one != other => tournament.set_apart(one, other, true).unwrap(),
        5 if tournament.entrants() < 10 => drop(tournament.enter().unwrap()),
        _ => {}
    }
}

/// The operation must be refused, and leave all as it was.
#[track_caller]
fn refusal<T: std::fmt::Debug>(
    tournament: &Tournament,
    operation: impl FnOnce(&mut Tournament) -> Result<T, Refusal>,
) -> Refusal {
    let mut copy = tournament.clone();
    let refusal = operation(&mut copy).unwrap_err();
    assert_eq!(&copy, tournament);
    refusal
}
