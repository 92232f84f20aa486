//! How the fair opponent plays at each rating.

use super::Strength;

/// Chances are out of this. They are whole numbers, so that every machine plays the same moves.
pub const ALWAYS: u32 = 1000;
pub const LOWEST_RATING: u16 = RUNGS[0].0;
pub const HIGHEST_RATING: u16 = RUNGS[RUNGS.len() - 1].0;

/// Chances for one move, and the search that it makes if it reads.
pub struct Habits {
    pub aimless: u32,
    pub misses_four: u32,
    /// Of a solid, straight one, early in the game.
    pub misses_three: u32,
    pub absorbed: u32,
    pub sees_forks: u32,
    pub reads: u32,
    pub nodes: u32,
    pub noise: u32,
    /// In percent: how far it prefers a bold move to the best one.
    pub ambition: u32,
}

/// Ratings as `gomoku tune scale` measures them, and the habits there, in the order of their fields.
#[rustfmt::skip]
const RUNGS: [(u16, [u32; 9]); 12] = [
    (   0, [930, 740, 920, 750,    0,    0,     100, 100, 100]),
    ( 200, [630, 430, 760, 700,    0,    0,     100, 100, 100]),
    ( 400, [360, 200, 580, 620,   60,    0,     100, 100, 100]),
    ( 600, [ 70,  30, 290, 500,  420,    0,     100, 100, 100]),
    ( 800, [  0,   5, 130, 250,  900,  550,     130,  60, 100]),
    (1000, [  0,   0,  60,  60, 1000,  950,     250,  30, 100]),
    (1200, [  0,   0,  26,   0, 1000, 1000,     400,  20, 100]),
    (1400, [  0,   0,   7,   0, 1000, 1000,     740,  20, 100]),
    (1500, [  0,   0,   4,   0, 1000, 1000,    1200,  20,  85]),
    (1600, [  0,   0,   1,   0, 1000, 1000,    2060,  20,  70]),
    (1800, [  0,   0,   0,   0, 1000, 1000,    6000,  20,  30]),
    (2000, [  0,   0,   0,   0, 1000, 1000,  28_000,  10,   0]),
];

impl Habits {
    /// Between the two rungs around it, in proportion.
    pub fn at(strength: Strength) -> Self {
        let rating = strength.rating();
        let upper = RUNGS.partition_point(|rung| rung.0 < rating).max(1);
        let ((low, below), (high, above)) = (RUNGS[upper - 1], RUNGS[upper]);
        let (climbed, left) = (u32::from(rating - low), u32::from(high - rating));
        let [aimless, misses_four, misses_three, absorbed, sees_forks, reads, nodes, noise, ambition] =
            std::array::from_fn(|habit| (below[habit] * left + above[habit] * climbed) / (climbed + left));
        Self { aimless, misses_four, misses_three, absorbed, sees_forks, reads, nodes, noise, ambition }
    }
}
