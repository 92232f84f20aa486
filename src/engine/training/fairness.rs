//! Measures how the fair opponent follows players of very different strength.

use fastrand::Rng;

use super::MatchScore;
use super::contestant::{Contestant, Venue};
use crate::engine::{Level, Staircase};
use crate::rules::Stone;

const SETTLING_GAMES: usize = 10;
const COUNTED_GAMES: usize = 20;

/// Each with its colour, and how many careers it plays for one of the dearest players'.
///
/// New players have Black. The strongest takes White, since Black wins by force under freestyle.
const PLAYERS: [(Contestant, Stone, u32); 9] = [
    (Contestant::Scripted { blocks_at: 5 }, Stone::Black, 10),
    (Contestant::Scripted { blocks_at: 4 }, Stone::Black, 10),
    (Contestant::Scripted { blocks_at: 3 }, Stone::Black, 10),
    (Contestant::Level(Level::ALL[0]), Stone::Black, 10),
    (Contestant::Level(Level::ALL[1]), Stone::Black, 10),
    (Contestant::Level(Level::ALL[2]), Stone::Black, 5),
    (Contestant::Careless(650), Stone::Black, 5),
    (Contestant::Level(Level::ALL[3]), Stone::Black, 1),
    (Contestant::Search(17_000), Stone::White, 1),
];

/// A line for each player. Every career begins as a new player's does.
pub fn measure_fairness(venue: Venue, careers: u32, rng: &mut Rng) -> impl Iterator<Item = String> {
    PLAYERS.into_iter().map(move |(player, stone, times)| {
        let mut play = |staircase: &mut Staircase| {
            let half_points = venue.play(player, stone, Contestant::Fair(staircase.strength()), rng);
            staircase.follow(half_points);
            half_points
        };
        let careers = careers * times;
        let (mut tally, mut when_settled, mut at_the_end) = (MatchScore::default(), 0, 0);
        for _ in 0..careers {
            let mut staircase = Staircase::default();
            for _ in 0..SETTLING_GAMES {
                play(&mut staircase);
            }
            when_settled += u32::from(staircase.strength().rating());
            for _ in 0..COUNTED_GAMES {
                tally.0[usize::from(play(&mut staircase))] += 1;
            }
            at_the_end += u32::from(staircase.strength().rating());
        }
        let (when_settled, at_the_end) = (when_settled / careers, at_the_end / careers);
        let (colour, strengths) = (stone.name(), format!("{when_settled} after 10, {at_the_end} after 30"));
        format!("{player:22} {colour}, games 11 to 30: {tally}; strength {strengths}")
    })
}
