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
    pub misses_three: u32,
    pub absorbed: u32,
    /// Added to `absorbed` for each eighth of the board that is filled, after the first.
    pub tires: u32,
    pub sees_forks: u32,
    pub reads: u32,
    pub nodes: u32,
    pub noise: u32,
}

/// Ratings as `gomoku tune scale` measures them, and the habits there, in the order of their fields.
#[rustfmt::skip]
const RUNGS: [(u16, [u32; 9]); 12] = [
    (   0, [950, 800, 950, 800, 300,    0,    0,      30, 200]),
    ( 200, [600, 400, 750, 700, 300,    0,    0,      30, 200]),
    ( 400, [250, 100, 500, 600, 300,  100,    0,      30, 200]),
    ( 600, [ 50,  20, 300, 500, 300,  400,    0,      30, 200]),
    ( 800, [  0,   5, 150, 350, 300,  800,  200,      30, 200]),
    (1000, [  0,   0,  80, 250, 300, 1000,  500,      60, 200]),
    (1200, [  0,   0,  40, 150, 300, 1000,  800,     150, 150]),
    (1400, [  0,   0,  15,  80, 250, 1000,  950,     300, 100]),
    (1600, [  0,   0,   5,  40, 200, 1000, 1000,    1000,  60]),
    (1800, [  0,   0,   0,  15, 120, 1000, 1000,    4000,  40]),
    (2000, [  0,   0,   0,   0,  50, 1000, 1000,  16_000,  20]),
    (2200, [  0,   0,   0,   0,   0, 1000, 1000,  80_000,  10]),
];

impl Habits {
    /// Between the two rungs around it, in proportion.
    pub fn at(strength: Strength) -> Self {
        let rating = strength.rating();
        let upper = RUNGS.partition_point(|rung| rung.0 < rating).max(1);
        let ((low, below), (high, above)) = (RUNGS[upper - 1], RUNGS[upper]);
        let (climbed, left) = (u32::from(rating - low), u32::from(high - rating));
        let [aimless, misses_four, misses_three, absorbed, tires, sees_forks, reads, nodes, noise] =
            std::array::from_fn(|habit| (below[habit] * left + above[habit] * climbed) / (climbed + left));
        Self { aimless, misses_four, misses_three, absorbed, tires, sees_forks, reads, nodes, noise }
    }
}
