//! Games of the engine against itself. They are limited by nodes, so the machine's load does not matter.

use std::fmt;

use fastrand::Rng;
use strum::VariantArray;

use super::games::{LabelledGame, LabelledMove};
use crate::engine::board::SearchBoard;
use crate::engine::grid::Cell;
use crate::engine::network::Network;
use crate::engine::node::{DECIDED, WIN};
use crate::engine::tuning::Tuning;
use crate::engine::weights::{RANK_UNIT, Weights};
use crate::engine::{Best, Engine, Limits, NEVER_STOP, Query, win_chance};
use crate::rules::{Point, Position, Rule, Stone};

/// A game is drawn after this many plies in a row with a level score, once a third of the board is full.
const LEVEL_PLIES: usize = 12;
const LEVEL_SCORE: i32 = 30;
const BALANCED_SCORE: i32 = 130;

#[derive(Clone, Copy)]
pub struct Searcher {
    weights: &'static Weights,
    tuning: Tuning,
    nodes: u64,
}

impl Searcher {
    pub fn new(nodes: u64) -> Self {
        Self { weights: Weights::shipped(), tuning: Tuning::SHIPPED, nodes }
    }

    /// `None` unless `bytes` is as long as a file of weights.
    pub fn with_weights(self, bytes: &[u8]) -> Option<Self> {
        Some(Self { weights: Box::leak(Box::new(Weights::from_bytes(bytes.try_into().ok()?))), ..self })
    }

    /// Changes constants by a list such as `window=30,four_cost=50`.
    pub fn with_tuning(mut self, list: &str) -> Option<Self> {
        for item in list.split(',') {
            let (name, value) = item.split_once('=')?;
            *self.tuning.knobs().into_iter().find(|knob| knob.0 == name)?.1 = value.parse().ok()?;
        }
        Some(self)
    }

    fn engine(self) -> Engine {
        Engine { weights: Some(self.weights), tuning: self.tuning, ..Engine::new() }
    }
}

fn search(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Best> {
    engine.search(position, Limits::nodes(nodes), &NEVER_STOP)
}

/// Mostly 15×15, with enough of the other sizes for one network to play them all.
pub fn mixed_setting(rng: &mut Rng) -> (u8, Rule) {
    match rng.u8(..100) {
        0..45 => (15, Rule::Freestyle),
        45..80 => (15, Rule::Renju),
        80..94 => (15, Rule::Standard),
        94..97 => (9, Rule::Freestyle),
        _ => (rng.u8(7..=20), Rule::VARIANTS[rng.usize(..3)]),
    }
}

/// A few random stones, anywhere on the board, after which neither side is far ahead.
pub fn balanced_opening(player: Searcher, size: u8, rule: Rule, rng: &mut Rng) -> Position {
    let mut engine = player.engine();
    let stones = rng.usize(2..=8).min(usize::from(size) / 2 + 1);
    loop {
        let (spread, centre) = (rng.u8(2..=5), [rng.u8(1..size - 1), rng.u8(1..size - 1)]);
        let mut position = Position::new(size, rule);
        while position.moves().len() < stones {
            let [col, row] =
                centre.map(|line| rng.u8(line.saturating_sub(spread)..size.min(line + spread + 1)));
            // A point that is taken or forbidden is simply drawn again.
            let _ = position.play(Point::new(col, row));
        }
        let is_level = |(nodes, slack): (u64, i32)| {
            search(&mut engine, &position, nodes)
                .is_some_and(|best| best.score.abs() < BALANCED_SCORE + slack)
        };
        if [(1, 120), (player.nodes / 8, 50), (player.nodes, 0)].into_iter().all(is_level) {
            return position;
        }
    }
}

/// Plays one opening twice; `players[0]` has Black in the first game and White in the second.
pub fn play_pair(
    players: [Searcher; 2],
    opening: &Position,
    asides: bool,
    rng: &mut Rng,
) -> [LabelledGame; 2] {
    [players, [players[1], players[0]]].map(|players| {
        let mut game = play(players, opening.clone());
        if asides {
            add_asides(&mut game, players[0], rng);
        }
        game
    })
}

fn play(players: [Searcher; 2], mut position: Position) -> LabelledGame {
    let mut engines = players.map(Searcher::engine);
    let unsearched = |point: Point| LabelledMove { cell: Cell::of(point), chance: None, aside: None };
    let turns = position.played_points().map(unsearched).collect();
    let mut game = LabelledGame { size: position.size(), rule: position.rule(), result: 1, turns };
    let mut level_plies = 0;
    while level_plies < LEVEL_PLIES || position.moves().len() * 3 < usize::from(game.size).pow(2) {
        let mover = position.to_move();
        let Some(best) = search(&mut engines[mover as usize], &position, players[mover as usize].nodes)
        else {
            break;
        };
        game.turns.push(LabelledMove {
            cell: Cell::of(best.point),
            chance: Some(win_chance(best.score)),
            aside: None,
        });
        position.play(best.point).expect("the engine's moves are legal");
        if best.score >= WIN - 9 {
            game.result = if mover == Stone::Black { 2 } else { 0 };
            break;
        }
        level_plies = if best.score.abs() < LEVEL_SCORE { level_plies + 1 } else { 0 };
    }
    game
}

fn add_asides(game: &mut LabelledGame, player: Searcher, rng: &mut Rng) {
    let (mut engine, mut position) = (player.engine(), Position::new(game.size, game.rule));
    for turn in &mut game.turns {
        if turn.chance.is_some_and(|chance| chance > win_chance(-DECIDED))
            && rng.u8(..3) == 0
            && let Some(cell) = plausible_move(&position, turn.cell, player.weights, rng)
            && position.play(cell.point()).is_ok()
        {
            let answer = search(&mut engine, &position, player.nodes);
            turn.aside = answer.map(|best| (cell, (Cell::of(best.point), win_chance(best.score))));
            position.undo();
        }
        position.play(turn.cell.point()).expect("the game's moves were legal");
    }
}

/// A move other than `played` that the search might try.
fn plausible_move(
    position: &Position,
    played: Cell,
    weights: &'static Weights,
    rng: &mut Rng,
) -> Option<Cell> {
    let board = SearchBoard::new(&Query::of(position)?);
    if board.five_point(board.to_move().other()).is_some() {
        return None;
    }
    let mut network = Network::new(weights, &board);
    let (cells, evaluation) =
        (board.defences().unwrap_or_else(|| network.near(&board)), network.evaluate(&board));
    let others = network.ranks(&board, &evaluation, cells).into_iter().filter(|&(_, cell)| cell != played);
    // With Gumbel noise, the highest rank is a draw from the network's (here flattened) odds.
    let mut noise = || (-(-rng.f32().max(1e-9).ln()).ln() * 1.5 * RANK_UNIT as f32) as i32;
    others.max_by_key(|&(rank, _)| rank + noise()).map(|(_, cell)| cell)
}

/// One player's losses, draws and wins.
#[derive(Clone, Copy, Default)]
pub struct MatchScore(pub [u32; 3]);

impl MatchScore {
    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }

    /// For the first player of [`play_pair`].
    pub fn add_pair(&mut self, games: &[LabelledGame; 2]) {
        self.0[usize::from(games[0].result)] += 1;
        self.0[usize::from(2 - games[1].result)] += 1;
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = self.0;
        let percent = f64::from(2 * won + drawn) * 50.0 / f64::from(self.games());
        write!(f, "won {won}, drew {drawn}, lost {lost}: {percent:.1}%")
    }
}

/// Tunes the search's constants by simultaneous perturbation (SPSA): two players differ by a random step in
/// every constant, and all of them move a little towards the winner's.
pub struct Spsa {
    player: Searcher,
    values: Vec<f32>,
}

impl Spsa {
    /// The part of a step that one game's lead is worth.
    const RATE: f32 = 0.02;

    pub fn new(mut player: Searcher) -> Self {
        let values = player.tuning.knobs().into_iter().map(|knob| *knob.1 as f32).collect();
        Self { player, values }
    }

    pub fn rivals(&self, rng: &mut Rng) -> [Searcher; 2] {
        let signs: Vec<i32> = self.values.iter().map(|_| if rng.bool() { 1 } else { -1 }).collect();
        [1, -1].map(|side| {
            let mut player = self.player;
            for (((_, knob, step), value), sign) in
                player.tuning.knobs().into_iter().zip(&self.values).zip(&signs)
            {
                *knob = value.round() as i32 + side * sign * step;
            }
            player
        })
    }

    pub fn learn(&mut self, [mut first, mut second]: [Searcher; 2], games: &[LabelledGame; 2]) {
        let lead = f32::from(games[0].result) - f32::from(games[1].result);
        for ((first, second), value) in
            first.tuning.knobs().iter().zip(second.tuning.knobs()).zip(&mut self.values)
        {
            *value += Self::RATE * lead * (*first.1 - *second.1) as f32 / 2.0;
        }
    }
}

/// As [`Searcher::with_tuning`] reads it.
impl fmt::Display for Spsa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuning = self.player.tuning;
        let items = tuning
            .knobs()
            .into_iter()
            .zip(&self.values)
            .map(|(knob, value)| format!("{}={value:.0}", knob.0));
        f.write_str(&items.collect::<Vec<_>>().join(","))
    }
}
