//! Measures the rating scale: neighbours play each other, and ratings are fitted to the results.

use fastrand::Rng;

use super::MatchScore;
use super::contestant::{Contestant, Venue};
use crate::engine::{Level, Strength};
use crate::rules::Stone;
use crate::sorting::Sorting;

const SPACING: usize = 200;
/// Further apart than this, a game tells little.
const REACH: u16 = 450;
/// From Expert's neighbours up a game costs a hundred times as much, so a tenth as many are played.
const COSTLY_FROM: u16 = Level::ALL[3].rating() - 150;

struct Entrant {
    contestant: Contestant,
    claimed: u16,
}

struct Pairing {
    sides: [usize; 2],
    /// For the first side.
    tally: MatchScore,
}

/// A line for each level and for the fair opponent at every 200 points, and one on how well the claims held.
pub fn measure_scale(venue: Venue, pairs: u32, rng: &mut Rng) -> Vec<String> {
    let entrants = entrants();
    let mut pairings = Vec::new();
    for (upper, strong) in entrants.iter().enumerate() {
        let is_near = |(_, weak): &(usize, &Entrant)| strong.claimed - weak.claimed <= REACH;
        for (lower, weak) in entrants[..upper].iter().enumerate().filter(is_near) {
            let pairs = if strong.claimed >= COSTLY_FROM { pairs.div_ceil(10) } else { pairs };
            let mut tally = MatchScore::default();
            for stone in (0..pairs).flat_map(|_| [Stone::Black, Stone::White]) {
                tally.0[usize::from(venue.play(strong.contestant, stone, weak.contestant, rng))] += 1;
            }
            pairings.push(Pairing { sides: [upper, lower], tally });
        }
    }
    let claims: Vec<f64> = entrants.iter().map(|entrant| entrant.claimed.into()).collect();
    let fitted = fit_ratings(&claims, &pairings);
    let mut lines = Vec::new();
    for (index, Entrant { contestant, claimed }) in entrants.iter().enumerate() {
        let own = || pairings.iter().filter(|pairing| pairing.sides.contains(&index));
        let games: u32 = own().map(|pairing| pairing.tally.games()).sum();
        let drawn = own().map(|pairing| pairing.tally.0[1]).sum::<u32>() * 100 / games;
        let fitted = fitted[index];
        lines.push(format!(
            "{contestant:10} claims {claimed:4}, fits {fitted:4.0}; {games} games, {drawn}% drawn"
        ));
    }
    let games: u32 = pairings.iter().map(|pairing| pairing.tally.games()).sum();
    let missed: f64 = pairings.iter().map(|pairing| pairing.surplus(&claims).abs()).sum();
    let percent = 100.0 * missed / f64::from(games);
    lines.push(format!(
        "{games} games; a pairing's score is {percent:.1} points in 100 from the claims', on average"
    ));
    lines
}

/// Weakest first.
fn entrants() -> Vec<Entrant> {
    let fair = (Strength::WEAKEST.rating()..=Strength::STRONGEST.rating())
        .step_by(SPACING)
        .map(|claimed| Entrant { contestant: Contestant::Fair(Strength::new(claimed.into())), claimed });
    let levels =
        Level::ALL.map(|level| Entrant { contestant: Contestant::Level(level), claimed: level.rating() });
    let mut entrants: Vec<Entrant> = fair.chain(levels).collect();
    entrants.order_by_key(|entrant| entrant.claimed);
    entrants
}

impl Pairing {
    /// The points that the first side scored beyond what these ratings expect, by Elo's and Glicko's curve.
    fn surplus(&self, ratings: &[f64]) -> f64 {
        let lead = ratings[self.sides[0]] - ratings[self.sides[1]];
        let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let [_, drawn, won] = self.tally.0.map(f64::from);
        won + drawn / 2.0 - expected * f64::from(self.tally.games())
    }
}

/// The likeliest ratings (Bradley-Terry), by gradient ascent. Results fix only their differences, so their
/// mean stays that of the claims.
fn fit_ratings(claims: &[f64], pairings: &[Pairing]) -> Vec<f64> {
    let most_games = pairings.iter().map(|pairing| pairing.tally.games()).max().unwrap_or(1);
    let rate = 40.0 / f64::from(most_games);
    let mut ratings = claims.to_vec();
    for pairing in pairings.iter().cycle().take(50_000 * pairings.len()) {
        let shift = rate * pairing.surplus(&ratings) / 10.0;
        ratings[pairing.sides[0]] += shift;
        ratings[pairing.sides[1]] -= shift;
    }
    ratings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_to_one_is_four_hundred_points_and_a_draw_is_half_a_win() {
        let pairings = [
            Pairing { sides: [1, 0], tally: MatchScore([1, 0, 10]) },
            Pairing { sides: [2, 1], tally: MatchScore([0, 8, 0]) },
        ];
        let ratings = fit_ratings(&[1000.0, 1000.0, 1200.0], &pairings);
        assert_eq!(ratings.iter().map(|rating| rating.round()).collect::<Vec<_>>(), [800.0, 1200.0, 1200.0]);
    }
}
