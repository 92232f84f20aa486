//! Fits the weights to games, from a fixed start. The same games always give the same bytes.

use fastrand::Rng;
use strum::VariantArray;

use super::games::LabelledGame;
use super::model::{Chance, FloatNetwork, Loss, Targets, whole};
use super::optimiser::Optimiser;
use super::real::{RealVector, ZERO};
use crate::engine::Query;
use crate::engine::board::SearchBoard;
use crate::engine::grid::{Cell, CellSet};
use crate::engine::shape::Facts;
use crate::engine::simd::{HALF, LANES};
use crate::engine::weights::WeightPart;
use crate::rules::{Rule, SIZES, Start, Stone};

/// A strand is up to this many positions from all over one game, which one replay of it serves.
const STRAND: usize = 6;
const STRANDS_IN_A_BATCH: usize = 200;
const PEAK_RATE: f32 = 0.006;
/// The share of a position's target that comes from the searches later in its game.
const HINDSIGHT: f32 = 0.6;
/// One game in so many is kept out, to show overfitting.
const HELD_OUT: usize = 50;

struct Strand<'a> {
    game: &'a LabelledGame,
    samples: Vec<Sample>,
}

#[derive(Clone, Copy)]
struct Sample {
    plies: usize,
    aside: Option<Cell>,
    best: Cell,
    /// `None` for a plain win, which the search finds without asking.
    chance: Option<Chance>,
    /// In a lost position no move is better than another.
    has_best: bool,
}

/// Returns a file of weights, and reports the losses after each pass over the games.
pub fn fit(games: &[LabelledGame], passes: usize, report: &mut dyn FnMut(&str)) -> Vec<u8> {
    let mut rng = Rng::with_seed(1);
    let (mut rows, mut model, mut boards) = (starting_rows(&mut rng), FloatNetwork::new(), BoardPool::new());
    let (mut taught, mut held_out) = (Vec::new(), Vec::new());
    for (index, game) in games.iter().enumerate() {
        boards.collect(game, if index % HELD_OUT == HELD_OUT - 1 { &mut held_out } else { &mut taught });
    }
    let positions: usize = taught.iter().chain(&held_out).map(|strand| strand.samples.len()).sum();
    report(&format!("{} games, {positions} positions", games.len()));
    let mut optimiser = Optimiser::new();
    let (mut step, steps) = (0.0, (passes * taught.len().div_ceil(STRANDS_IN_A_BATCH)) as f32);
    for pass in 1..=passes {
        // Not `Rng::shuffle`, which differs between 32 and 64 bits.
        (1..taught.len()).for_each(|last| taught.swap(last, rng.u32(..=last as u32) as usize));
        for batch in taught.chunks(STRANDS_IN_A_BATCH) {
            model.load(&rows);
            batch.iter().for_each(|strand| boards.teach(&mut model, strand));
            step += 1.0;
            let rate = PEAK_RATE * (step / 100.0_f32).min(1.0) * (1.0 - step / steps);
            optimiser.step(&mut rows, &model.take_gradient(), rate);
        }
        let taught_loss = take_loss(&mut model);
        held_out.iter().for_each(|strand| boards.teach(&mut model, strand));
        model.take_gradient();
        report(&format!("pass {pass}: {taught_loss}; held out: {}", take_loss(&mut model)));
    }
    rows.as_flattened().iter().flat_map(|&weight| (whole(weight) as i16).to_le_bytes()).collect()
}

fn take_loss(model: &mut FloatNetwork) -> String {
    let Loss { value, policy } = std::mem::take(&mut model.loss);
    let [value, policy] = [value, policy].map(|(sum, count)| sum / f64::from(count.max(1)));
    format!("value {value:.5}, policy {policy:.4}")
}

/// Noise, but for one lane that likes fuller lines: enough to play the first games with.
fn starting_rows(rng: &mut Rng) -> Vec<RealVector> {
    let mut rows = vec![ZERO; WeightPart::TOTAL];
    let mut noise = |size: f32| -> RealVector { std::array::from_fn(|_| (rng.f32() * 2.0 - 1.0) * size) };
    for grade in 4..Facts::GRADES {
        let worth = (grade * grade) as f32 / 200.0;
        let row = &mut rows[WeightPart::Grade.start() + grade];
        *row = noise(worth);
        (row[0], row[HALF]) = (worth, 0.0);
    }
    for unit in 0..LANES {
        rows[WeightPart::Hidden.start() + unit] = noise(0.15);
        rows[WeightPart::Second.start() + unit] = noise(0.25);
        rows[WeightPart::Sought.start() + unit] = noise(0.02);
    }
    rows[WeightPart::Value.start()] = noise(0.02);
    for (unit, sign) in [1.0, -1.0].into_iter().enumerate() {
        let row = &mut rows[WeightPart::Hidden.start() + unit];
        *row = ZERO;
        (row[0], row[HALF]) = (sign, -sign);
        rows[WeightPart::Value.start()][unit] = 0.5 * sign;
    }
    let sought = &mut rows[WeightPart::SoughtBias.start()];
    (sought[0], sought[HALF]) = (4.0, 3.0);
    rows
}

/// An empty board for each size and rule, since making one costs more than replaying a game on it.
struct BoardPool(Vec<SearchBoard>);

impl BoardPool {
    fn new() -> Self {
        let empty = |size, rule| Query { start: Start::empty(size), rule, recent: Vec::new() };
        Self(
            SIZES
                .flat_map(|size| Rule::VARIANTS.iter().map(move |&rule| SearchBoard::new(&empty(size, rule))))
                .collect(),
        )
    }

    /// Shows `look` the position of each sample; they must be in the order of play.
    fn replay(
        &mut self,
        game: &LabelledGame,
        samples: &[Sample],
        mut look: impl FnMut(&mut SearchBoard, Sample),
    ) {
        let board =
            &mut self.0[usize::from(game.size - SIZES.start()) * Rule::VARIANTS.len() + game.rule as usize];
        for &sample in samples {
            let moves = game.turns[board.moves().len()..sample.plies].iter().map(|turn| turn.cell);
            moves.chain(sample.aside).for_each(|cell| board.play(cell));
            look(board, sample);
            sample.aside.iter().for_each(|_| board.undo());
        }
        (0..board.moves().len()).for_each(|_| board.undo());
    }

    /// Adds the positions of a game in which the search would consult the network.
    fn collect<'a>(&mut self, game: &'a LabelledGame, strands: &mut Vec<Strand<'a>>) {
        let mut kept = Vec::new();
        self.replay(game, &samples(game), |board, sample| {
            let has_five =
                [Stone::Black, Stone::White].iter().any(|&stone| board.five_point(stone).is_some());
            if !has_five && board.short_win().is_none() {
                let chance = sample.chance.filter(|_| board.win_by_fours(None, &mut 40).is_none());
                kept.push(Sample { chance, ..sample });
            }
        });
        let count = kept.len().div_ceil(STRAND);
        let strand = |first| Strand { game, samples: kept[first..].iter().step_by(count).copied().collect() };
        strands.extend((0..count).map(strand));
    }

    fn teach(&mut self, model: &mut FloatNetwork, strand: &Strand) {
        let (mut near, mut stones) = (CellSet::default(), 0);
        self.replay(strand.game, &strand.samples, |board, sample| {
            strand.game.turns[stones..sample.plies].iter().for_each(|turn| near.insert_around(turn.cell));
            stones = sample.plies;
            let mut near = near;
            sample.aside.iter().for_each(|&cell| near.insert_around(cell));
            let cells = board.defences().unwrap_or(near);
            let choice = (sample.has_best && cells.contains(sample.best)).then_some((sample.best, cells));
            model.study(board, &Targets { chance: sample.chance, choice });
        });
    }
}

/// Every searched position of a game, with its target.
fn samples(game: &LabelledGame) -> Vec<Sample> {
    let mut samples = Vec::new();
    let black = f32::from(game.result) / 2.0;
    let mut later = if Stone::Black.after(game.turns.len()) == Stone::Black { black } else { 1.0 - black };
    for (plies, turn) in game.turns.iter().enumerate().rev() {
        let Some(chance) = turn.chance else { break };
        let is_proven = chance == 0.0 || chance == 1.0;
        later = if is_proven { chance } else { chance + HINDSIGHT * (1.0 - later - chance) };
        samples.push(Sample {
            plies,
            aside: None,
            best: turn.cell,
            chance: Some(Chance { searched: chance, target: later }),
            has_best: chance > 0.0,
        });
        if let Some((cell, (best, chance))) = turn.aside {
            samples.push(Sample {
                plies,
                aside: Some(cell),
                best,
                chance: Some(Chance { searched: chance, target: chance }),
                has_best: chance > 0.0,
            });
        }
    }
    samples.reverse();
    samples
}
