//! Guesses how hard a proof will be, with the network's help. Guesses order the search and decide nothing.

use super::prover::Prover;
use super::table::{Edge, Node, Verdict};
use crate::engine::board::Threat;
use crate::engine::grid::{Cell, CellSet};
use crate::engine::network::{RANK_UNIT, SCORE_UNIT};
use crate::engine::shape::Shape;
use crate::rules::Stone;

pub const fn p(_: usize, value: f32) -> f32 {
    value
}

impl Prover<'_> {
    /// The proof number of a position that has not been searched.
    pub fn estimate(&mut self, attacker: Stone) -> f32 {
        self.spend();
        let hidden = self.network.hidden_layer(&self.board);
        let score = self.network.score(&hidden);
        number_for(if self.board.to_move() == attacker { score } else { -score })
    }

    /// Gives edges to the likeliest of the attacker's moves that have none, and postpones the rest.
    pub fn add_attacks(&mut self, node: &mut Node) {
        let me = self.board.to_move();
        let hidden = self.network.hidden_layer(&self.board);
        let number = number_for(self.network.score(&hidden)) * p(9, 1.0);
        let mut cells = self.board.defences().unwrap_or(*self.board.empty());
        let mut far = CellSet::default();
        if node.rounds == 0 {
            let near = self.network.near(&self.board) & cells;
            far = cells;
            cells = near;
            near.into_iter().for_each(|cell| far.toggle(cell));
        }
        let refutation = self.refutations[self.board.recent(1).index()];
        let ranker = self.network.ranker(&self.board, &hidden);
        let mut ranked: Vec<(i32, Cell)> = Vec::with_capacity(128);
        for cell in cells {
            let pairs =
                self.board.shapes(me, cell).iter().filter(|shape| shape.0 & Shape::PAIR_BIT != 0).count();
            let bonus = match self.board.threat(me, cell) {
                Threat::None => [p(10, -3.0), p(11, -1.0), p(12, 0.0)][pairs.min(2)],
                Threat::Three | Threat::DoubleThree => p(13, 0.0),
                _ => p(14, 0.0),
            } + if cell == refutation { p(15, 2.0) } else { 0.0 };
            let whim =
                if self.taste == 0 { 0 } else { (cell.zobrist(self.taste ^ self.board.key()) % 128) as i32 };
            ranked.push((ranker(cell) + (bonus * RANK_UNIT as f32) as i32 + whim, cell));
        }
        drop(ranker);
        let top = ranked.iter().map(|&(rank, _)| rank).max().unwrap_or(0);
        let odds = |rank: i32| exp((rank - top) as f32 / RANK_UNIT as f32 * p(16, 0.5));
        ranked.retain(|&(_, cell)| node.edges.iter().all(|edge| edge.cell != cell));
        let wanted = (8 << (2 * node.rounds.min(4))).min(ranked.len());
        let order = |&(rank, cell): &(i32, Cell)| (-rank, cell.index());
        node.postponed = far.first().map(|_| number * 1000.0);
        if wanted < ranked.len() {
            let (_, next, _) = ranked.select_nth_unstable_by_key(wanted, order);
            node.postponed = Some(number * p(17, 1.2) / odds(next.0));
        }
        ranked[..wanted].sort_unstable_by_key(order);
        node.edges.reserve_exact(wanted);
        for &(rank, cell) in &ranked[..wanted] {
            self.spend();
            if self.board.allows(cell) {
                let is_four = self.board.threat(me, cell) >= Threat::Four;
                let weight = exp((top - rank) as f32 / RANK_UNIT as f32 * p(18, 0.3));
                let first = number / odds(rank) / weight;
                let weight = weight * if is_four { p(19, 1.2) } else { p(20, 1.2) };
                node.edges.push(Edge { cell, is_four, weight, verdict: Verdict::Open(first) });
            }
        }
    }
}

fn number_for(score: i32) -> f32 {
    1.0 + p(21, 4.0) * exp((-score as f32 / SCORE_UNIT as f32).min(p(23, 6.0)) * p(22, 0.5))
}

/// Within 6% of e to the power of `x`, and unlike the library's the same on every machine.
fn exp(x: f32) -> f32 {
    let doublings = x.clamp(-16.0, 16.0) * std::f32::consts::LOG2_E;
    f32::from_bits(((doublings + 127.0) * (1 << 23) as f32) as u32)
}
