//! A Swiss round, as one minimum-cost perfect matching (Edmonds' blossom algorithm).
//!
//! Every possible game has a cost, whose digits are the rules in their order of importance. The bye is a
//! game against one more vertex. Pairing from the top down can get stuck; a matching cannot.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::thread;

use super::sides::{Harm, Sides, side_of_higher};
use super::{Entrant, GameResult, MOST_ENTRANTS, MOST_ROUNDS, Pairing, Refusal, Round, Side, Tournament};
use crate::sorting::Sorting;

const MOST_TABLES: usize = MOST_ENTRANTS.div_ceil(2);

/// Somebody who is to be paired.
#[derive(Clone, Default)]
struct Candidate {
    entrant: Entrant,
    /// In draws: a win is two.
    score: usize,
    sides: Sides,
    has_had_bye: bool,
    met: BTreeSet<Entrant>,
    /// Where they would sit if only scores and seeding mattered.
    ideal_table: usize,
    is_in_upper_half: bool,
}

/// What is wrong with one game. Any amount of a later fault is better than one more of an earlier.
#[derive(Default)]
struct Faults {
    is_barred: bool,
    sides_past_limit: usize,
    /// For the bye: how many stand lower.
    places_above_last: usize,
    /// Squared, so that two small gaps are better than one wide one.
    score_gap: usize,
    sides_third_running: usize,
    is_within_half: bool,
    are_due_same_side: bool,
    /// Squared, likewise.
    table_gap: usize,
}

impl Faults {
    /// Each digit has room for its sum over all the tables, so none carries into the next. The digits take 108 bits.
    fn cost(&self) -> i128 {
        let digits = [
            (self.is_barred.into(), 1),
            (self.sides_past_limit, 2),
            (self.places_above_last, MOST_ENTRANTS),
            (self.score_gap, (2 * MOST_ROUNDS).pow(2)),
            (self.sides_third_running, 2),
            (self.is_within_half.into(), 1),
            (self.are_due_same_side.into(), 1),
            (self.table_gap, MOST_TABLES.pow(2)),
        ];
        digits
            .into_iter()
            .fold(0, |cost, (digit, most)| cost * (most * MOST_TABLES + 1) as i128 + digit as i128)
    }
}

/// One more than it takes to find a winner, if so many can be paired whatever the results. They can while
/// everybody may still meet half the field (Dirac's theorem), and up to four players can all meet.
pub fn usual_swiss_rounds(entrants: usize) -> usize {
    let places = entrants.max(2).next_multiple_of(2);
    let assured = if places <= 4 { places - 1 } else { places / 2 };
    assured.min(places.next_power_of_two().ilog2() as usize + 1)
}

pub fn next_round(tournament: &Tournament) -> Result<Round, Refusal> {
    let field = field(tournament);
    if field.len() < 2 {
        return Err(Refusal::TooFewEntrants);
    }
    best_round(&field, &tournament.apart).ok_or_else(|| {
        let is_for_apart = !tournament.apart.is_empty() && best_round(&field, &BTreeSet::new()).is_some();
        if is_for_apart { Refusal::NoRoundWhileApart } else { Refusal::NoRound }
    })
}

/// Those present, by score and then by seeding.
fn field(tournament: &Tournament) -> Vec<Candidate> {
    let candidate = |(entrant, score)| Candidate { entrant, score, ..Candidate::default() };
    let mut field: Vec<Candidate> = tournament.scores().into_iter().enumerate().map(candidate).collect();
    for game in tournament.games() {
        for (entrant, opponent, side) in game.seats() {
            field[entrant].met.insert(opponent);
            if !game.result.is_some_and(GameResult::is_forfeit) {
                field[entrant].sides.push(side);
            }
        }
    }
    for &entrant in tournament.rounds.iter().flat_map(|round| &round.byes) {
        field[entrant].has_had_bye = true;
    }
    field.retain(|candidate| tournament.is_present(candidate.entrant, tournament.rounds.len()));
    field.order_by_key(|candidate| Reverse(candidate.score));
    seat_ideally(&mut field);
    field
}

/// In each score group the upper half meets the lower half, in order. The last of an odd group floats down,
/// to meet the first of the next.
fn seat_ideally(field: &mut [Candidate]) {
    let is_odd = !field.len().is_multiple_of(2);
    let bye = field.iter().rposition(|candidate| !candidate.has_had_bye).filter(|_| is_odd);
    let mut playing: Vec<&mut Candidate> = Vec::new();
    for (place, candidate) in field.iter_mut().enumerate() {
        // Should the bye go to somebody else, this one plays near their own place.
        candidate.ideal_table = place / 2;
        playing.extend((Some(place) != bye).then_some(candidate));
    }
    let mut seated: usize = 0;
    for group in playing.chunk_by_mut(|one, next| one.score == next.score) {
        let (meets_floater, rest) = group.split_at_mut(seated % 2);
        let (upper, rest) = rest.split_at_mut(rest.len() / 2);
        let (lower, floater) = rest.split_at_mut(upper.len());
        let (first_table, tables) = (seated.div_ceil(2), upper.len());
        let parts = [
            (meets_floater, seated / 2, true),
            (upper, first_table, true),
            (lower, first_table, false),
            (floater, first_table + tables, false),
        ];
        for (part, first_table, is_upper) in parts {
            for (table, candidate) in (first_table..).zip(part) {
                (candidate.ideal_table, candidate.is_in_upper_half) = (table, is_upper);
                seated += 1;
            }
        }
    }
}

fn best_round(field: &[Candidate], apart: &BTreeSet<(Entrant, Entrant)>) -> Option<Round> {
    let vertices = field.len().next_multiple_of(2);
    let faults = |higher: usize, lower: usize| match field.get(lower) {
        Some(lower) => faults_of_game(&field[higher], lower, apart),
        None => Faults {
            is_barred: field[higher].has_had_bye,
            places_above_last: field.len() - 1 - higher,
            ..Faults::default()
        },
    };
    let mut costs = vec![0; vertices * vertices];
    for higher in 0..vertices {
        for lower in higher + 1..vertices {
            costs[higher * vertices + lower] = faults(higher, lower).cost();
        }
    }
    let mut round = Round::default();
    for (higher, lower) in cheapest_matching(&costs, vertices) {
        if faults(higher, lower).is_barred {
            return None;
        }
        let (higher, lower) = (&field[higher], field.get(lower));
        let Some(lower) = lower else {
            round.byes.push(higher.entrant);
            continue;
        };
        round.games.push(match side_of_higher(&higher.sides, &lower.sides, round.games.len()) {
            Side::First => Pairing::new(higher.entrant, lower.entrant),
            Side::Second => Pairing::new(lower.entrant, higher.entrant),
        });
    }
    Some(round)
}

fn faults_of_game(higher: &Candidate, lower: &Candidate, apart: &BTreeSet<(Entrant, Entrant)>) -> Faults {
    let harm = Harm::least(&higher.sides, &lower.sides);
    Faults {
        is_barred: higher.met.contains(&lower.entrant)
            || apart.contains(&super::pair(higher.entrant, lower.entrant)),
        sides_past_limit: harm.past_limit,
        places_above_last: 0,
        score_gap: (higher.score - lower.score).pow(2),
        sides_third_running: harm.third_running,
        is_within_half: higher.score == lower.score && higher.is_in_upper_half == lower.is_in_upper_half,
        are_due_same_side: higher.sides.due().is_some_and(|due| Some(due) == lower.sides.due()),
        table_gap: higher.ideal_table.abs_diff(lower.ideal_table).pow(2),
    }
}

/// Each pair with its smaller vertex first, and in the order of those.
fn cheapest_matching(costs: &[i128], vertices: usize) -> impl Iterator<Item = (usize, usize)> {
    // The library keeps its tables, up to 140 MB, for the life of a thread. A thread of its own frees them,
    // and leaves nothing of an earlier matching to decide between equal costs.
    let solve = || integer_blossom::min_weight_perfect_matching(costs, vertices);
    let mates =
        thread::scope(|scope| scope.spawn(solve).join()).expect("the costs are a square of even side");
    mates.into_iter().enumerate().filter(|(vertex, mate)| vertex < mate)
}
