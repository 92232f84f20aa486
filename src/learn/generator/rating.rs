//! Estimates how hard a puzzle is, from what a person must see and read. No person was measured.

use crate::engine::{Engine, Level, NEVER_STOP};
use crate::learn::Theme;
use crate::learn::theme::{Forcing, threats};
use crate::rules::{Point, Position};

/// How often each of the three lowest levels is asked for its move.
const GUESSES: u64 = 4;

/// Of the plainest puzzle of a theme.
fn base(theme: Theme) -> usize {
    match theme {
        Theme::Five => 200,
        Theme::BlockFour => 280,
        Theme::OpenFour => 400,
        Theme::BlockThree => 480,
        Theme::DoubleThree => 480,
        Theme::DoubleFour => 520,
        Theme::FourThree => 540,
        Theme::Vcf => 620,
        Theme::Vct | Theme::DefendEarly => 780,
        Theme::FoulTrap => 800,
    }
}

/// `decoys` are the first moves that threaten something and do not win.
pub fn of_win(position: &Position, theme: Theme, line: &[Point], decoys: usize) -> u16 {
    let reading = 90 * line.len().div_ceil(2).saturating_sub(3);
    // A four has one answer, and any lesser threat several.
    let branching = 70 * threats(position, line).iter().filter(|&&threat| threat == Forcing::Lesser).count();
    // With a four or a three on the board, every move is a threat and none is a lure.
    let choice = if matches!(theme, Theme::Five | Theme::OpenFour) { 0 } else { 12 * decoys.min(20) };
    rounded(base(theme) + reading + branching + choice + hiddenness(position, line[0]))
}

/// `longest` is the attacker's moves in the longest refutation of a natural defence.
pub fn of_defence(position: &Position, theme: Theme, point: Point, longest: usize) -> u16 {
    rounded(base(theme) + 70 * longest.clamp(2, 10) - 140 + hiddenness(position, point))
}

/// Grows with the stones to look through, and with how often weak players overlook the point.
fn hiddenness(position: &Position, point: Point) -> usize {
    let guesses = Level::ALL[..3].iter().flat_map(|&level| (0..GUESSES).map(move |seed| (level, seed)));
    let misses = guesses
        .filter(|&(level, seed)| Engine::new().play(position, level, seed, None, &NEVER_STOP) != Some(point));
    5 * position.moves().len() + if position.size() > 9 { 40 } else { 0 } + 20 * misses.count()
}

/// To the tens that the file holds.
fn rounded(rating: usize) -> u16 {
    (rating.min(2550) as u16 + 5) / 10 * 10
}
