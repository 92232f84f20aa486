//! Makes the built-in puzzles from games between computer players of mixed levels. It is seeded and counts nodes,
//! so the same program always makes the same file.

mod examine;
mod rating;

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;

use super::clue::partners;
use super::exercise::after;
use super::{Puzzle, Theme, proof};
use crate::engine::training::casual_move;
use crate::engine::{Engine, Level, NEVER_STOP};
use crate::rules::{ByStone, Point, Position, Rule, images};

const SETTINGS: [(u8, Rule); 4] =
    [(9, Rule::Freestyle), (15, Rule::Renju), (15, Rule::Freestyle), (9, Rule::Renju)];
const OPENING_STONES: usize = 4;
const FEWEST_STONES: usize = 7;
/// A game gives at most one puzzle in this many plies, so that none is the tail of another.
const SPACING: usize = 10;

/// Puzzles of one theme, and about one length, for one board and rule.
type Shelf = (Theme, usize, u8, &'static str);

fn shelf(theme: Theme, line: &[Point], position: &Position) -> Shelf {
    let length = if matches!(theme, Theme::Vcf | Theme::Vct) { line.len().div_ceil(2) } else { 0 };
    let class = [4, 5, 6, 8].into_iter().filter(|&least| length >= least).count();
    (theme, class, position.size(), position.rule().name())
}

/// Beginners get more on the small board, and the strong more on the large one.
fn room((theme, class, size, _): Shelf) -> usize {
    let [small, large] = match theme {
        Theme::Five | Theme::BlockFour => [24, 12],
        Theme::OpenFour => [40, 20],
        Theme::BlockThree | Theme::DoubleFour => [30, 22],
        Theme::FourThree => [55, 40],
        Theme::DoubleThree | Theme::FoulTrap | Theme::DefendEarly | Theme::Vct => [40, 40],
        Theme::Vcf if class == 0 => [12, 10],
        Theme::Vcf => [24, 24],
    };
    if size == 9 { small } else { large }
}

pub struct Generator {
    rng: Rng,
    games: usize,
    shelves: BTreeMap<Shelf, usize>,
    shapes: HashSet<Vec<(i32, i32, bool)>>,
    puzzles: Vec<Puzzle>,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let (shelves, shapes, puzzles) = Default::default();
        Self { rng: Rng::with_seed(seed), games: 0, shelves, shapes, puzzles }
    }

    /// Plays one more game, and takes from it the puzzles that there is room for.
    pub fn add_game(&mut self) {
        let (size, rule) = SETTINGS[self.games % SETTINGS.len()];
        let game = play(size, rule, &mut self.rng);
        self.games += 1;
        let (mut ply, mut was_winning, mut threats) = (FEWEST_STONES, ByStone::default(), HashSet::new());
        while ply < game.moves().len() {
            let position = game.first(ply);
            let is_winning = examine::has_win(&position);
            // A win that has stood for a while can mostly be begun in many ways.
            let is_fresh = !std::mem::replace(&mut was_winning[position.to_move()], is_winning);
            let puzzle = if is_winning {
                examine::attack(&position, is_fresh, &|theme, line| self.has_room(theme, line, &position))
            } else {
                examine::defence(&position, &|theme, line| self.has_room(theme, line, &position))
            };
            let Some(puzzle) = puzzle.or_else(|| self.race_from(&position, &mut threats)) else {
                ply += 1;
                continue;
            };
            self.shelve(puzzle);
            ply += SPACING;
        }
    }

    /// The side to move overlooks a win by fours, and makes an open three of its own. So only the fours
    /// are fast enough. `tried` holds the first moves of the wins that this game has had.
    fn race_from(&mut self, position: &Position, tried: &mut HashSet<Point>) -> Option<Puzzle> {
        let (stone, threat) = (position.to_move(), examine::threatened_fours(position)?);
        if threat.len() == 1 || !tried.insert(threat[0]) {
            return None;
        }
        let board = position.board();
        let mut points: Vec<Point> = board.empty_points().filter(|point| !threat.contains(point)).collect();
        points.retain(|&point| !partners(board, point, stone).is_empty());
        self.rng.shuffle(&mut points);
        let makes_a_three = |next: &Position| !next.rule().open_four_points(next.board(), stone).is_empty();
        let race = points.into_iter().filter_map(|point| after(position, point)).find(makes_a_three)?;
        examine::attack(&race, true, &|theme, line| self.has_room(theme, line, &race))
    }

    fn has_room(&self, theme: Theme, line: &[Point], position: &Position) -> bool {
        let shelf = shelf(theme, line, position);
        self.shelves.get(&shelf).is_none_or(|&count| count < room(shelf))
    }

    fn shelve(&mut self, puzzle: Puzzle) {
        let position = puzzle.exercise().position;
        if self.shapes.insert(shape(&position)) {
            *self.shelves.entry(shelf(puzzle.theme, &puzzle.line, &position)).or_default() += 1;
            // The solver's line is short, but now and then not the shortest.
            if proof::of_puzzle(&puzzle).is_ok() {
                self.puzzles.push(puzzle);
            }
        }
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// The easiest first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut puzzles: Vec<&Puzzle> = self.puzzles.iter().collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        puzzles.into_iter().flat_map(Puzzle::to_bytes).collect()
    }
}

/// Cut short where the board would be too crowded to read as a puzzle.
fn play(size: u8, rule: Rule, rng: &mut Rng) -> Position {
    let [novice, pupil, club, ..] = Level::ALL;
    // `None` is the casual player, who leaves the opening to the club's level.
    let pairs =
        [[None, None], [None, None], [None, Some(novice)], [Some(pupil), Some(club)], [Some(club); 2]];
    let mut pair = pairs[rng.usize(..pairs.len())];
    rng.shuffle(&mut pair);
    let (mut game, most_stones) = (Position::new(size, rule), if size == 9 { 38 } else { 52 });
    for (ply, level) in pair.into_iter().cycle().take(most_stones).enumerate() {
        let point = match level.or((ply < OPENING_STONES).then_some(club)) {
            Some(level) => Engine::new().play(&game, level, rng.u64(..), None, &NEVER_STOP),
            None => casual_move(&game, rng.u64(..)),
        };
        let Some(point) = point else { break };
        game.play(point).expect("the engine's moves are legal");
    }
    game
}

/// The same for positions that differ only by a turn, a mirror or a shift.
fn shape(position: &Position) -> Vec<(i32, i32, bool)> {
    let image = |symmetry: usize| {
        let mut stones = Vec::new();
        for (point, stone) in position.board().stones() {
            let (x, y) = images((point.col.into(), point.row.into()))[symmetry];
            stones.push((x, y, stone == position.to_move()));
        }
        stones.sort_unstable();
        let (left, low, _) = stones[0];
        stones.into_iter().map(|(x, y, is_own)| (x - left, y - low, is_own)).collect()
    };
    (0..8).map(image).min().expect("there are eight symmetries")
}
