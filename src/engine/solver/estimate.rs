//! Guesses how hard a proof will be, with the network's help. Guesses order the search and decide nothing.
//!
//! The constants here and in `threats.rs` were tuned together; `docs/solver.md` says how.

use super::prover::Prover;
use super::tree::{ProofEdge, ProofNode, ProofStatus};
use crate::engine::grid::{Cell, CellSet};
use crate::engine::network::{NetworkOutput, SCORE_UNIT};
use crate::engine::shape::LineShape;
use crate::engine::threat::Threat;
use crate::engine::weights::RANK_UNIT;

/// The proof number of an even position, less that of a won one, which is 1.
const EVEN_NUMBER: f32 = 11.0;
/// The number grows as the odds against the attacker, to this power.
const ODDS_POWER: f32 = 0.6;
/// An unclear position is more likely to hide a win, so the score gains this many times the network's doubt.
const OPTIMISM: f32 = 1.25;
/// No power of the odds counts as more than e to this.
const WORST_ODDS: f32 = 7.0;

/// How many moves get an edge at first. Each later round takes four times as many.
const FIRST_MOVES: usize = 5;
/// What a move that is no three and no four loses in rank, unless it prepares fours on two lines.
const QUIET_PENALTY: i32 = 120;
/// What a move loses if it is not in line with the attacker's last, which was then probably idle.
const UNRELATED_PENALTY: i32 = 95;
/// Other threads add up to this much to each rank.
const WHIM: u64 = 128;
/// And this much to a score, so that they favour other defences too.
const SCORE_WHIM: u64 = 300;

/// A move that is e times less likely than the best has e to this power times the first proof number...
const FIRST_DOUBT: f32 = 0.27;
/// ...and e to this power times the weight.
const LASTING_DOUBT: f32 = 0.145;
/// The weights of the likeliest four and of the likeliest other move. Above 1, they favour short wins.
const FOUR_WEIGHT: f32 = 1.4;
const THREAT_WEIGHT: f32 = 1.25;
/// Weights also grow as their position's proof number, to this power: a line through bad positions stays dear.
const LASTING_NUMBER: f32 = 0.18;
/// A move's first proof number, as a share of its position's. A four has one reply, and is quickly tried.
const FOUR_NUMBER: f32 = 0.35;
const THREAT_NUMBER: f32 = 0.8;
/// The same for the moves that are far from every stone.
const FAR_NUMBER: f32 = 1000.0;
/// The proof number after a quiet move in a won position, and what an even one adds to it.
const QUIET_NUMBER: f32 = 50.0;
const EVEN_QUIET_NUMBER: f32 = 200.0;

impl Prover<'_> {
    /// The proof number of a position that has not been searched, with the attacker to move.
    pub fn estimate(&mut self) -> f32 {
        self.spend();
        let whim =
            if self.taste == 0 { 0 } else { Cell::NONE.zobrist(self.taste ^ self.board.key()) % SCORE_WHIM };
        number_for(&self.network.evaluate(&self.board), whim as i32)
    }

    /// The same with the defender to move, and no VCF to fear.
    pub fn estimate_quiet_move(&mut self) -> f32 {
        self.spend();
        let score = self.network.evaluate(&self.board).score;
        QUIET_NUMBER + EVEN_QUIET_NUMBER * exp(score as f32 / SCORE_UNIT as f32)
    }

    /// The network's best moves for the side to move.
    pub fn likeliest(&mut self, count: usize) -> CellSet {
        let (evaluation, near) = (self.network.evaluate(&self.board), self.network.near(&self.board));
        let mut ranked = self.network.ranks(&self.board, &evaluation, near);
        ranked.sort_unstable_by_key(best_first);
        let mut cells = CellSet::default();
        ranked.iter().take(count).for_each(|&(_, cell)| cells.insert(cell));
        cells
    }

    /// Gives edges to the likeliest of the attacker's moves that have none, and postpones the rest.
    pub fn add_attacks(&mut self, node: &mut ProofNode) {
        let evaluation = self.network.evaluate(&self.board);
        let number = number_for(&evaluation, 0);
        let lasting = exp(ln(number / EVEN_NUMBER) * LASTING_NUMBER);
        let defences = self.board.defences();
        let all = defences.unwrap_or(*self.board.empty());
        let cells = if node.rounds == 0 { all & self.network.near(&self.board) } else { all };
        let mut ranked = self.ranked(cells, &evaluation);
        let top = ranked.iter().map(|&(rank, _)| rank).max().unwrap_or(0);
        if let Some(last) = self.last_attack().filter(|_| defences.is_none()) {
            for (rank, _) in ranked.iter_mut().filter(|(_, cell)| !cell.in_line_with(last)) {
                *rank -= UNRELATED_PENALTY;
            }
        }
        let doubt = |rank: i32, power: f32| exp((top - rank) as f32 / RANK_UNIT as f32 * power);
        ranked.retain(|&(_, cell)| node.edges.iter().all(|edge| edge.cell != cell));

        let wanted = (FIRST_MOVES << (2 * node.rounds.min(4))).min(ranked.len());
        node.postponed = (cells != all).then_some(number * FAR_NUMBER);
        if wanted < ranked.len() {
            let (_, &mut (rank, _), _) = ranked.select_nth_unstable_by_key(wanted, best_first);
            node.postponed = Some(number * doubt(rank, FIRST_DOUBT + LASTING_DOUBT));
        }
        ranked[..wanted].sort_unstable_by_key(best_first);
        node.edges.reserve_exact(wanted);
        for &(rank, cell) in &ranked[..wanted] {
            self.spend();
            if self.board.allows(cell) {
                let is_four = self.board.threat(self.board.to_move(), cell) >= Threat::Four;
                let (weight, share) =
                    if is_four { (FOUR_WEIGHT, FOUR_NUMBER) } else { (THREAT_WEIGHT, THREAT_NUMBER) };
                let status = ProofStatus::Open(number * share * doubt(rank, FIRST_DOUBT));
                node.edges.push(ProofEdge {
                    cell,
                    is_four,
                    weight: weight * lasting * doubt(rank, LASTING_DOUBT),
                    status,
                });
            }
        }
    }

    /// The network's ranks are for the best move, so those that cannot threaten much are marked down.
    fn ranked(&self, cells: CellSet, evaluation: &NetworkOutput) -> Vec<(i32, Cell)> {
        let (board, me) = (&self.board, self.board.to_move());
        let mut ranked = self.network.ranks(board, evaluation, cells);
        for (rank, cell) in &mut ranked {
            let cell = *cell;
            if board.threat(me, cell) == Threat::None && pairs(board.shapes(me, cell)) < 2 {
                *rank -= QUIET_PENALTY;
            }
            if self.taste != 0 {
                *rank += (cell.zobrist(self.taste ^ board.key()) % WHIM) as i32;
            }
        }
        ranked
    }
}

/// On how many lines a stone would be the third of some five, or better.
pub fn pairs(shapes: [LineShape; 4]) -> usize {
    shapes.iter().filter(|shape| shape.0 & LineShape::PAIR_BIT != 0).count()
}

fn best_first(&(rank, cell): &(i32, Cell)) -> (i32, usize) {
    (-rank, cell.index())
}

fn number_for(evaluation: &NetworkOutput, whim: i32) -> f32 {
    let score = (evaluation.score + whim) as f32 + OPTIMISM * evaluation.doubt as f32;
    1.0 + EVEN_NUMBER * exp((-score / SCORE_UNIT as f32 * ODDS_POWER).min(WORST_ODDS))
}

/// Within 7% of e to the power of `x`, and unlike the library's the same on every machine.
fn exp(x: f32) -> f32 {
    let doublings = x.clamp(-16.0, 16.0) * std::f32::consts::LOG2_E;
    // A float's bits are close to its logarithm, scaled and shifted.
    f32::from_bits(((doublings + 127.0) * (1 << 23) as f32) as u32)
}

/// The inverse of [`exp`].
fn ln(x: f32) -> f32 {
    (x.to_bits() as f32 / (1 << 23) as f32 - 127.0) * std::f32::consts::LN_2
}
