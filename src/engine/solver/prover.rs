//! The state of one question, and the order in which the searches get their turns.

use std::sync::atomic::{AtomicBool, Ordering};

use super::fours::Fours;
use super::table::{Table, Verdict};
use super::{Defence, Means, Solution};
use crate::engine::board::SearchBoard;
use crate::engine::budget::Budget;
use crate::engine::grid::{CELLS, Cell};
use crate::engine::network::Network;
use crate::engine::weights::Weights;
use crate::rules::{Move, Point};

/// Stands for a pass among the defender's replies.
pub const PASS: Cell = Cell::NONE;
/// The nodes of the first turn that the search by fours has. Each later turn is twice as long.
const FIRST_TURN: u64 = 512;
/// A shorter win is sought for this many nodes, and twice those that the first win took.
const SHORTENING_NODES: u64 = 30_000;

/// How many plies may still be played, the five among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plies(pub u16);

impl Plies {
    /// More than any board holds. It never counts down, so what is learnt holds at every depth.
    pub const ANY: Self = Self(511);

    pub fn for_attacker(moves: Option<u16>) -> Self {
        Self::for_defender(moves).less(1)
    }

    pub fn for_defender(moves: Option<u16>) -> Self {
        moves.map_or(Self::ANY, |moves| Self(moves.saturating_mul(2)).min(Self::ANY))
    }

    pub fn less(self, plies: u16) -> Self {
        if self == Self::ANY { self } else { Self(self.0.saturating_sub(plies)) }
    }
}

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Attacker,
    /// The attack has failed unless it threatens something.
    Defender,
    /// The position that [`Prover::defend`] is asked about: it may be lost though nothing is threatened.
    FreeDefender,
}

impl Turn {
    pub fn next(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

pub struct Prover<'a> {
    pub board: SearchBoard,
    pub network: Network,
    pub means: Means,
    pub table: &'a mut Table,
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
        table: &'a mut Table,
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

    pub fn solve(&mut self, plies: Plies, hurry: bool) -> Solution {
        match self.prove_attack(plies) {
            Verdict::Proved(length) => {
                self.best_line(Turn::Attacker, length, hurry).map_or(Solution::Unknown, Solution::Win)
            }
            Verdict::Disproved => Solution::NoWin,
            Verdict::Open(_) => Solution::Unknown,
        }
    }

    pub fn defend(&mut self, plies: Plies, hurry: bool) -> Defence {
        let verdict = self.search(Turn::FreeDefender, plies, f32::INFINITY);
        if let Verdict::Proved(length) = verdict
            && let Some(line) = self.best_line(Turn::FreeDefender, length, hurry)
        {
            return Defence::Lost(line);
        }
        let hardest = self.table.node(self.key(Turn::FreeDefender), plies).and_then(|node| node.hardest());
        let reply = hardest.or_else(|| self.board.legal_move_among(*self.board.empty()));
        let reply = reply.filter(|&cell| cell != PASS).map_or(Move::Pass, |cell| cell.point().into());
        if verdict == Verdict::Disproved { Defence::Holds(reply) } else { Defence::Unknown(reply) }
    }

    /// The searches by fours and by threats take turns, so that neither can starve the other.
    pub fn prove_attack(&mut self, plies: Plies) -> Verdict {
        if let Some(verdict) = self.table.proved(self.key(Turn::Attacker), plies) {
            return verdict;
        }
        let mut turn = FIRST_TURN;
        while self.means == Means::Threats && !self.is_spent() {
            match self.all_fours(plies, turn) {
                Fours::Win(line) => return self.record_fours(&line),
                Fours::None => break,
                Fours::Unsure => {}
            }
            let verdict = self.for_nodes(turn, |prover| prover.search(Turn::Attacker, plies, f32::INFINITY));
            if !matches!(verdict, Verdict::Open(_)) {
                return verdict;
            }
            turn = turn.saturating_mul(2);
        }
        self.search(Turn::Attacker, plies, f32::INFINITY)
    }

    fn best_line(&mut self, turn: Turn, length: u16, hurry: bool) -> Option<Vec<Point>> {
        let shortening = SHORTENING_NODES + 2 * self.nodes;
        let mut line = self.for_nodes(0, |prover| prover.line(turn, length))?;
        if !hurry
            && let Some(shorter) = self.for_nodes(shortening, |prover| prover.line(turn, line.len() as u16))
        {
            line = shorter;
        }
        Some(line.into_iter().map(Cell::point).collect())
    }

    /// Names the position and the question about it.
    pub fn key(&self, turn: Turn) -> u64 {
        self.board.key() ^ Cell::NONE.zobrist(1000 + 2 * turn as u64 + self.means as u64)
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
