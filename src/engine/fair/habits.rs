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
    /// Added to `absorbed` for each eighth of the board that is filled, after the first.
    pub tires: u32,
    pub sees_forks: u32,
    pub reads: u32,
    pub nodes: u32,
    pub noise: u32,
    /// In percent: how far it prefers a bold move to the best one.
    pub ambition: u32,
}

/// Ratings as `gomoku tune scale` measures them, and the habits there, in the order of their fields.
#[rustfmt::skip]
const RUNGS: [(u16, [u32; 10]); 11] = [
    (   0, [850, 650, 880, 750, 300,    0,    0,     100, 100, 100]),
    ( 200, [580, 380, 730, 700, 300,    0,    0,     100, 100, 100]),
    ( 400, [330, 180, 560, 620, 300,   80,    0,     100, 100, 100]),
    ( 600, [ 80,  30, 300, 500, 300,  400,    0,     100, 100, 100]),
    ( 800, [  0,   5, 110, 300, 200,  900,  500,     150,  60, 100]),
    (1000, [  0,   0,  45, 130, 120, 1000,  900,     400,  30, 100]),
    (1200, [  0,   0,  16,  50, 100, 1000, 1000,     700,  20, 100]),
    (1400, [  0,   0,   4,  10,  80, 1000, 1000,    1800,  20, 100]),
    (1600, [  0,   0,   0,   0,  50, 1000, 1000,    6000,  20,  60]),
    (1800, [  0,   0,   0,   0,  20, 1000, 1000,  20_000,  20,  30]),
    (2000, [  0,   0,   0,   0,   0, 1000, 1000, 100_000,  10,   0]),
];

impl Habits {
    /// Between the two rungs around it, in proportion.
    pub fn at(strength: Strength) -> Self {
        let rating = strength.rating();
        let upper = RUNGS.partition_point(|rung| rung.0 < rating).max(1);
        let ((low, below), (high, above)) = (RUNGS[upper - 1], RUNGS[upper]);
        let (climbed, left) = (u32::from(rating - low), u32::from(high - rating));
        let [aimless, misses_four, misses_three, absorbed, tires, sees_forks, reads, nodes, noise, ambition] =
            std::array::from_fn(|habit| (below[habit] * left + above[habit] * climbed) / (climbed + left));
        Self {
            aimless,
            misses_four,
            misses_three,
            absorbed,
            tires,
            sees_forks,
            reads,
            nodes,
            noise,
            ambition,
        }
    }
}
