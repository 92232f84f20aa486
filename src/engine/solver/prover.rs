//! The state of one question: its board, and the nodes that it may still spend.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Means;
use super::table::ProofTable;
use super::tree::{PASS, ProofTurn};
use crate::engine::board::SearchBoard;
use crate::engine::budget::Budget;
use crate::engine::grid::Cell;
use crate::engine::network::Network;
use crate::engine::weights::Weights;

pub struct Prover<'a> {
    pub board: SearchBoard,
    pub network: Network,
    pub means: Means,
    pub table: &'a mut ProofTable,
    /// Varies the estimates from one thread to the next; 0 leaves them alone.
    pub taste: u64,
    /// Whether the search that is running goes on after a move that threatens no VCF.
    pub tries_quiet_moves: bool,
    first_stones: usize,
    budget: Budget<'a>,
    /// Another thread has the answer.
    settled: &'a AtomicBool,
    nodes: u64,
    last_node: u64,
    /// A proved line is being read out, which neither the clock nor a stop may interrupt.
    is_reading: bool,
}

impl<'a> Prover<'a> {
    pub fn new(
        board: SearchBoard,
        means: Means,
        table: &'a mut ProofTable,
        budget: Budget<'a>,
        settled: &'a AtomicBool,
        taste: u64,
    ) -> Self {
        Self {
            network: Network::new(Weights::shipped(), &board),
            first_stones: board.moves().len(),
            board,
            means,
            table,
            taste,
            tries_quiet_moves: false,
            budget,
            settled,
            nodes: 0,
            last_node: 0,
            is_reading: false,
        }
    }

    /// Names the position and the question about it.
    pub fn key(&self, turn: ProofTurn) -> u64 {
        // Beyond the salts that the board uses for its size and rule.
        const FIRST_SALT: u64 = 1000;
        self.board.key() ^ Cell::NONE.zobrist(FIRST_SALT + 3 * turn as u64 + self.means as u64)
    }

    /// The searches with and without quiet moves share their proofs, but not their nodes.
    pub fn node_key(&self, turn: ProofTurn) -> u64 {
        self.key(turn).rotate_left(self.tries_quiet_moves.into())
    }

    /// The board's key after a move or a pass.
    pub fn key_after(&mut self, cell: Cell) -> u64 {
        if cell != PASS {
            return self.board.key_after(cell);
        }
        self.board.pass();
        let key = self.board.key();
        self.board.pass();
        key
    }

    /// The attacker's previous move, if it is part of this search.
    pub fn last_attack(&self) -> Option<Cell> {
        // A pass leaves no move, so the attacker's stone may be the last.
        let mut latest = self.board.moves()[self.first_stones..].iter().rev().take(2);
        latest.find(|played| played.stone == self.board.to_move()).map(|played| played.cell)
    }

    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.spend();
        if cell == PASS {
            self.board.pass();
            let result = look(self);
            self.board.pass();
            return result;
        }
        self.board.play(cell);
        let result = look(self);
        self.network.retreat(&self.board);
        self.board.undo();
        result
    }

    pub fn allow(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
        // Looks at the clock and the stop flag before any work is done.
        self.budget.spend(0);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn nodes_left(&self) -> u64 {
        self.last_node.saturating_sub(self.nodes)
    }

    pub fn spend(&mut self) {
        self.nodes += 1;
        self.budget.spend(1);
    }

    pub fn is_spent(&self) -> bool {
        let is_stopped = self.budget.is_spent() || self.settled.load(Ordering::Relaxed);
        self.nodes >= self.last_node || (is_stopped && !self.is_reading)
    }

    /// Gives `work` no more than `nodes` of those that are left.
    pub fn for_nodes<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let last_node = self.last_node;
        self.last_node = last_node.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.last_node = last_node;
        result
    }

    /// Gives `work` that many nodes even if none is left, to find again what has been proved already.
    pub fn on_reserve<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let last_node = self.last_node;
        self.last_node = self.nodes + nodes;
        self.is_reading = true;
        let result = work(self);
        self.is_reading = false;
        self.last_node = last_node;
        result
    }
}
