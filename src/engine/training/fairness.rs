//! Measures how the fair opponent follows players of very different strength.

use fastrand::Rng;

use super::Tally;
use super::contestant::{Contestant, Venue};
use crate::engine::{Level, Pace};
use crate::rules::Stone;

const SETTLING_GAMES: usize = 10;
const COUNTED_GAMES: usize = 20;

/// Each with how many of its careers cost as much as one of the dearest.
const PLAYERS: [(Contestant, u32); 8] = [
    (Contestant::Scripted { blocks_at: 5 }, 10),
    (Contestant::Scripted { blocks_at: 4 }, 10),
    (Contestant::Scripted { blocks_at: 3 }, 10),
    (Contestant::Level(Level::ALL[0]), 10),
    (Contestant::Level(Level::ALL[1]), 10),
    (Contestant::Level(Level::ALL[2]), 10),
    (Contestant::Search(1000), 2),
    (Contestant::Level(Level::ALL[3]), 1),
];

/// A line for each player. Every career begins as a new player's does, and has Black as they do at first.
pub fn measure_fairness(venue: Venue, careers: u32, rng: &mut Rng) -> impl Iterator<Item = String> {
    PLAYERS.into_iter().map(move |(player, times)| {
        let careers = careers * times;
        let (mut tally, mut when_settled, mut at_the_end) = (Tally::default(), 0, 0);
        for _ in 0..careers {
            let mut pace = Pace::default();
            for game in 0..SETTLING_GAMES + COUNTED_GAMES {
                let strength = pace.strength();
                let half_points = venue.play(player, Stone::Black, Contestant::Fair(strength), rng);
                pace.follow(half_points);
                if game == SETTLING_GAMES {
                    when_settled += u32::from(strength.rating());
                }
                if game >= SETTLING_GAMES {
                    tally.0[usize::from(half_points)] += 1;
                }
            }
            at_the_end += u32::from(pace.strength().rating());
        }
        let (when_settled, at_the_end) = (when_settled / careers, at_the_end / careers);
        format!(
            "{player:22} games 11 to 30: {tally}; strength {when_settled} after 10, {at_the_end} after 30"
        )
    })
}
