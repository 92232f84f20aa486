//! Makes the built-in puzzles: the long ones from the engine's games against itself, and the rest from new games
//! between weak players. It is seeded and counts nodes, so the same program always makes the same file.

mod examine;
mod games;
pub(super) mod likeness;
mod rating;
mod shelves;

use std::collections::HashSet;

use fastrand::Rng;
use likeness::{Likeness, shape};
use shelves::Shelves;

use super::clue::partners;
use super::exercise::after;
use super::survey::Trial;
use super::{Puzzle, Verdict, proof};
use crate::engine::training::LabelledGame;
use crate::rules::{ByStone, Point, Position, Rule};
use crate::sorting::Sorting;

const SETTINGS: [(u8, Rule); 4] =
    [(9, Rule::Freestyle), (15, Rule::Renju), (15, Rule::Freestyle), (9, Rule::Renju)];
const FEWEST_STONES: usize = 6;
/// In stones. The engine's games are crowded, which a race shorter than this is not worth.
const SHORTEST_MINED_RACE: usize = 7;
/// Where the engine gave itself this chance, there may be a win to prove.
const LOOKED_WON: f32 = 0.9;
/// Moves off the solution, all of which the judge must decide.
const TRIALS: usize = 6;

/// A game gives at most one puzzle, so that none is the tail of another.
pub struct Generator {
    rng: Rng,
    games: usize,
    shelves: Shelves,
    /// Those that it was given come first.
    puzzles: Vec<Puzzle>,
    likenesses: Vec<Likeness>,
    given: usize,
}

impl Generator {
    /// It adds to `puzzles`, which keep their places.
    pub fn new(puzzles: Vec<Puzzle>, seed: u64) -> Self {
        let (rng, given) = (Rng::with_seed(seed), puzzles.len());
        let shelves = Shelves::default();
        let mut generator = Self { rng, games: 0, shelves, puzzles: vec![], likenesses: vec![], given };
        puzzles.into_iter().for_each(|puzzle| generator.shelve(puzzle));
        generator
    }

    /// Plays one more game, and takes the first puzzle in it that there is room for.
    pub fn play_game(&mut self) {
        let (size, rule) = SETTINGS[self.games % SETTINGS.len()];
        let game = games::play(size, rule, &mut self.rng);
        self.games += 1;
        let (mut was_winning, mut threats) = (ByStone::default(), HashSet::new());
        for position in (FEWEST_STONES..game.moves().len()).map(|ply| game.first(ply)) {
            let is_winning = examine::has_win(&position);
            // A win that has stood for a while can mostly be begun in many ways.
            let is_fresh = !std::mem::replace(&mut was_winning[position.to_move()], is_winning);
            let has_room = |theme, line: &[Point]| self.shelves.have_room(theme, line, &position);
            let puzzle = if is_winning {
                examine::attack(&position, is_fresh, &has_room)
            } else {
                examine::defence(&position, &has_room)
            };
            let puzzle = puzzle.or_else(|| self.race_from(&position, 1, &mut threats));
            if puzzle.is_some_and(|puzzle| self.admit(puzzle)) {
                return;
            }
        }
    }

    /// Looks for a win in one of the engine's games, replayed under `rule`.
    pub fn mine(&mut self, game: &LabelledGame, rule: Rule) {
        let mut threats = HashSet::new();
        for (position, chance) in game.searched_positions(rule) {
            if most_stones(position.size()).is_none_or(|most| position.moves().len() > most) {
                return;
            }
            let has_room = |theme, line: &[Point]| self.shelves.have_room(theme, line, &position);
            let puzzle = if chance >= LOOKED_WON {
                examine::attack(&position, true, &has_room)
            } else {
                self.race_from(&position, SHORTEST_MINED_RACE, &mut threats)
            };
            if puzzle.is_some_and(|puzzle| self.admit(puzzle)) {
                return;
            }
        }
    }

    /// The side to move overlooks a win by fours of at least `shortest` stones, and makes an open three of its
    /// own. So only the fours are fast enough. `tried` holds the first moves of the wins that this game has had.
    fn race_from(
        &mut self,
        position: &Position,
        shortest: usize,
        tried: &mut HashSet<Point>,
    ) -> Option<Puzzle> {
        let (stone, threat) = (position.to_move(), examine::threatened_fours(position)?);
        if threat.len() < shortest || !tried.insert(threat[0]) {
            return None;
        }
        let board = position.board();
        let mut points: Vec<Point> = board.empty_points().filter(|point| !threat.contains(point)).collect();
        points.retain(|&point| !partners(board, point, stone).is_empty());
        self.rng.shuffle(&mut points);
        let makes_a_three = |next: &Position| !next.rule().open_four_points(next.board(), stone).is_empty();
        let race = points.into_iter().filter_map(|point| after(position, point)).find(makes_a_three)?;
        let is_wanted =
            |theme, line: &[Point]| line.len() >= shortest && self.shelves.have_room(theme, line, &race);
        examine::attack(&race, true, &is_wanted)
    }

    /// Takes the puzzle if it is new, fair and proved.
    fn admit(&mut self, puzzle: Puzzle) -> bool {
        let (likeness, own_shape) = (Likeness::of(&puzzle), shape(&puzzle));
        let is_copy = |other: &Puzzle| other.moves.len() == puzzle.moves.len() && shape(other) == own_shape;
        let is_new = !self.likenesses.iter().any(|other| likeness.resembles(other))
            && !self.puzzles.iter().any(is_copy);
        let is_good = is_new && is_fair(&puzzle, self.rng.u64(..)) && proof::of_puzzle(&puzzle).is_ok();
        if is_good {
            self.shelve(puzzle);
        }
        is_good
    }

    fn shelve(&mut self, puzzle: Puzzle) {
        self.shelves.add(puzzle.theme, &puzzle.line, &puzzle.exercise().position);
        self.likenesses.push(Likeness::of(&puzzle));
        self.puzzles.push(puzzle);
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// Those that it was given, and then the new ones from the easiest.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut puzzles: Vec<&Puzzle> = self.puzzles.iter().collect();
        puzzles[self.given..].order_by_key(|puzzle| puzzle.rating);
        puzzles.into_iter().flat_map(Puzzle::to_bytes).collect()
    }
}

fn is_fair(puzzle: &Puzzle, seed: u64) -> bool {
    let mut rng = Rng::with_seed(seed);
    (0..TRIALS)
        .filter_map(|_| Trial::in_puzzle(puzzle, &mut rng))
        .all(|trial| trial.judge(None) != Verdict::Undecided)
}

/// With more, a board is too crowded to read as a puzzle. `None` for a size that puzzles do not use.
fn most_stones(size: u8) -> Option<usize> {
    match size {
        9 => Some(38),
        15 => Some(52),
        _ => None,
    }
}
