//! Proves wins by threats (VCT, victory by continuous threats), in an AND/OR search.
//!
//! Unlike the main search it guesses only for the attacker: every defence is answered.

use super::board::{SearchBoard, Threat};
use super::budget::Budget;
use super::grid::{Cell, CellSet};
use super::network::{Network, RANK_UNIT};
use super::order::Queue;
use super::shape::Shape;
use super::weights::Weights;
use crate::rules::{Rule, Stone};

const LONGEST_WIN: i32 = 61;
const MEMO_SLOTS: usize = 1 << 16;

/// How far the attacker may go: in plies, and in the total surprise of its moves.
#[derive(Clone, Copy, Default)]
struct Reach {
    plies: i32,
    surprise: i32,
}

/// What is known of a position with the attacker to move. It holds the whole key, unlike the search's table.
#[derive(Clone, Copy, Default)]
struct Memo {
    key: u64,
    /// The first move and the length of a proven win.
    win: Option<(Cell, u8)>,
    failed: Reach,
}

struct Prover<'a> {
    board: SearchBoard,
    network: Network,
    budget: Budget<'a>,
    memos: Box<[Memo; MEMO_SLOTS]>,
    queues: Vec<i32>,
    /// Whether a move was left out for its surprise alone.
    was_cut_short: bool,
}

pub fn prove(board: SearchBoard, weights: &'static Weights, budget: Budget) -> Option<Vec<Cell>> {
    let network = Network::new(weights, &board);
    let memos = super::boxed(Memo::default());
    let mut prover = Prover { board, network, budget, memos, queues: Vec::new(), was_cut_short: false };
    let (mut best, mut reach) = (None, Reach { plies: LONGEST_WIN, surprise: 2 * RANK_UNIT });
    // Likely moves find some win soonest; the rest of the budget goes on shorter ones.
    while reach.plies > 0 && !prover.budget.is_spent() {
        prover.was_cut_short = false;
        match prover.attack(reach) {
            Some((cell, plies)) => {
                best = prover.line(cell, Reach { plies, ..reach }).or(best);
                reach.plies = plies - 2;
            }
            None if prover.was_cut_short => reach.surprise += RANK_UNIT,
            None => break,
        }
    }
    best
}

impl Prover<'_> {
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(cell);
        let result = look(self);
        self.network.retreat(&self.board);
        self.board.undo();
        result
    }

    /// The first move and the length of a win for the side to move.
    fn attack(&mut self, reach: Reach) -> Option<(Cell, i32)> {
        let me = self.board.to_move();
        if let Some(cell) = self.board.five_point(me) {
            return Some((cell, 1));
        }
        if reach.plies < 3 {
            return None;
        }
        let (key, slot) = (self.board.key(), self.board.key() as usize % MEMO_SLOTS);
        let mut memo =
            Some(self.memos[slot]).filter(|memo| memo.key == key).unwrap_or(Memo { key, ..Memo::default() });
        if let Some((cell, plies)) = memo.win.filter(|&(_, plies)| i32::from(plies) <= reach.plies) {
            return Some((cell, plies.into()));
        }
        if memo.failed.plies >= reach.plies && memo.failed.surprise >= reach.surprise {
            self.was_cut_short |= memo.failed.surprise < i32::MAX;
            return None;
        }
        let was_cut_short = std::mem::take(&mut self.was_cut_short);
        let win = self.try_threats(reach);
        match win {
            Some((cell, plies)) => memo.win = Some((cell, plies as u8)),
            None if self.was_cut_short => memo.failed = reach,
            None => memo.failed = Reach { surprise: i32::MAX, ..reach },
        }
        self.was_cut_short |= was_cut_short;
        // Wins are needed again to play the line out.
        if memo.win.is_some() || self.memos[slot].win.is_none() {
            self.memos[slot] = memo;
        }
        win
    }

    fn try_threats(&mut self, reach: Reach) -> Option<(Cell, i32)> {
        let forced = self.board.five_point(self.board.to_move().other());
        if let Some(cell) = forced.or_else(|| self.board.short_win().map(|win| win.cell)) {
            let win = self.try_threat(cell, reach);
            if win.is_some() || forced.is_some() {
                return win;
            }
        }
        if reach.plies < 5 && self.board.rule() != Rule::Renju {
            return None;
        }
        let cells = self.board.defences().unwrap_or_else(|| self.network.near(&self.board));
        let (mark, hidden) = (self.queues.len(), self.network.hidden_layer(&self.board));
        let queue = Queue::new(&mut self.queues, cells, self.network.ranker(&self.board, &hidden));
        let mut win = None;
        while win.is_none()
            && let Some((cell, surprise)) = queue.pop(&mut self.queues)
        {
            // Even the likeliest move has a price, so that short lines come first.
            let surprise = reach.surprise - surprise - RANK_UNIT / 4;
            if surprise < 0 {
                self.was_cut_short = true;
                break;
            }
            win = self.try_threat(cell, Reach { surprise, ..reach });
        }
        self.queues.truncate(mark);
        win
    }

    fn try_threat(&mut self, cell: Cell, reach: Reach) -> Option<(Cell, i32)> {
        if !self.board.allows(cell) || !self.budget.spend(1) {
            return None;
        }
        let (_, plies) =
            self.after(cell, |prover| prover.defend(Reach { plies: reach.plies - 1, ..reach }))?;
        Some((cell, plies + 1))
    }

    /// If the side to move loses whatever it does: its longest defence, and the plies until the five.
    fn defend(&mut self, reach: Reach) -> Option<(Cell, i32)> {
        let mut longest = None;
        for cell in self.replies()? {
            if self.board.allows(cell) {
                self.budget.spend(1);
                let (_, plies) =
                    self.after(cell, |prover| prover.attack(Reach { plies: reach.plies - 1, ..reach }))?;
                if longest.is_none_or(|(_, most)| plies + 1 > most) {
                    longest = Some((cell, plies + 1));
                }
            }
        }
        longest
    }

    /// Moves that stand for every defence; `None` if the defender is under no threat.
    fn replies(&mut self) -> Option<CellSet> {
        let (me, attacker) = (self.board.to_move(), self.board.to_move().other());
        let everything = *self.board.empty();
        if self.board.count(me, Threat::Five) > 0 {
            return None;
        }
        let mut cells = if self.board.count(attacker, Threat::Five) > 0 {
            self.board.cells(attacker, Threat::Five)
        } else {
            match self.board.defences() {
                Some(_) if self.may_run_out_of_moves() => everything,
                Some(cells) => cells | self.board.cells(attacker, Threat::OpenFour),
                // Fouls blur what defends against Black, and what White threatens: try everything.
                None if self.board.rule() == Rule::Renju && self.threatens_fours(attacker) => everything,
                None => return None,
            }
        };
        if self.board.legal_move_among(cells).is_none() {
            cells.insert(self.board.legal_move_among(everything)?);
        }
        Some(cells)
    }

    /// Whether Black might draw by having no legal point within the next five plies. A point with no black
    /// stone in sight cannot become a foul that soon.
    fn may_run_out_of_moves(&self) -> bool {
        let board = &self.board;
        let is_bare = |&shape: &Shape| {
            shape == Shape::DEAD || (1..=3).contains(&board.facts(Stone::Black, shape).grade)
        };
        let is_clear = |&cell: &Cell| board.shapes(Stone::Black, cell).iter().all(is_bare);
        board.has_fouls(board.to_move()) && board.empty().into_iter().filter(is_clear).nth(5).is_none()
    }

    /// Whether the attacker would win by fours if the defender wasted its move.
    fn threatens_fours(&mut self, attacker: Stone) -> bool {
        self.board.can_make_four(attacker)
            && self.board.empty().first().is_some_and(|corner| {
                self.after(corner, |prover| prover.board.win_by_fours(None, &mut 4).is_some())
            })
    }

    /// Plays a proven win out. The memos answer nearly everything; what they have lost is proved again.
    fn line(&mut self, cell: Cell, Reach { plies, surprise }: Reach) -> Option<Vec<Cell>> {
        if plies == 1 {
            return Some(vec![cell]);
        }
        let reach = |plies| Reach { plies, surprise };
        self.after(cell, |prover| {
            let (reply, _) = prover.defend(reach(plies - 1))?;
            let rest = prover.after(reply, |prover| {
                let (next, plies) = prover.attack(reach(plies - 2))?;
                prover.line(next, reach(plies))
            })?;
            Some([vec![cell, reply], rest].concat())
        })
    }
}
