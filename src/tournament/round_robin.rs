//! All play all, by Berger's tables. With an odd number, the table's last place is the bye.

use super::{Entrant, GameResult, Pairing, Round, System, Tournament};

/// How many rounds it takes; none for a Swiss tournament.
pub fn length(system: System, entrants: usize) -> Option<usize> {
    match system {
        System::Swiss => None,
        System::RoundRobin => Some(cycle_length(entrants)),
        System::DoubleRoundRobin => Some(2 * cycle_length(entrants)),
    }
}

fn cycle_length(entrants: usize) -> usize {
    entrants.next_multiple_of(2).saturating_sub(1)
}

pub fn next_round(tournament: &Tournament) -> Round {
    let index = tournament.rounds.len();
    let mut round = Round::default();
    for mut game in schedule(tournament, index) {
        let (entrant, opponent) = game.pair();
        if opponent == tournament.entrants {
            round.byes.extend((!tournament.is_withdrawn(entrant)).then_some(entrant));
            continue;
        }
        // The return game has the other opener, even where the sides were exchanged by hand.
        if let Some(earlier) = tournament.games().find(|earlier| earlier.pair() == game.pair()) {
            game = Pairing::new(earlier.second, earlier.first);
        }
        round.games.push(Pairing { result: forfeit(tournament, index, &game), ..game });
    }
    round
}

/// The table cannot change, so whoever is away loses the game.
pub fn forfeit(tournament: &Tournament, round: usize, game: &Pairing) -> Option<GameResult> {
    match [game.first, game.second].map(|entrant| tournament.is_present(entrant, round)) {
        [true, true] => None,
        [true, false] => Some(GameResult::SecondForfeits),
        [false, true] => Some(GameResult::FirstForfeits),
        [false, false] => Some(GameResult::BothForfeit),
    }
}

pub fn schedule(tournament: &Tournament, round: usize) -> Vec<Pairing> {
    let cycle = cycle_length(tournament.entrants);
    if round >= cycle {
        return berger(cycle, round - cycle).map(|(first, second)| Pairing::new(second, first)).collect();
    }
    // Before a second cycle the last two rounds change places, or some would have one side three times running.
    let is_moved = tournament.format.system == System::DoubleRoundRobin && cycle > 1 && round + 2 >= cycle;
    let row = if is_moved { 2 * cycle - 3 - round } else { round };
    berger(cycle, row).map(|(first, second)| Pairing::new(first, second)).collect()
}

/// All places but the last stand in a circle. One of them meets the last, and the others pair off to its
/// left and right; each round, that one is half a turn further on.
fn berger(circle: usize, row: usize) -> impl Iterator<Item = (Entrant, Entrant)> {
    let (tables, last) = (circle.div_ceil(2), circle);
    let pivot = row * tables % circle;
    let top = if row.is_multiple_of(2) { (pivot, last) } else { (last, pivot) };
    let others = (1..tables).map(move |step| ((pivot + step) % circle, (pivot + circle - step) % circle));
    [top].into_iter().chain(others)
}
