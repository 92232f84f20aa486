//! The state of one question: its board, and the nodes that it may still spend.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Means;
use super::table::ProofTable;
use super::tree::{PASS, ProofTurn};
use crate::engine::board::SearchBoard;
use crate::engine::budget::Budget;
use crate::engine::grid::{CELLS, Cell};
use crate::engine::network::Network;
use crate::engine::weights::Weights;

pub struct Prover<'a> {
    pub board: SearchBoard,
    pub network: Network,
    pub means: Means,
    pub table: &'a mut ProofTable,
    /// Varies the estimates from one thread to the next; 0 leaves them alone.
    pub taste: u64,
    /// By the defender's last move, the attacker's move that last won against it.
    pub refutations: Box<[Cell; CELLS]>,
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
            board,
            means,
            table,
            taste,
            refutations: crate::engine::boxed(Cell::NONE),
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
        self.board.key() ^ Cell::NONE.zobrist(FIRST_SALT + 2 * turn as u64 + self.means as u64)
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
