//! The top of the search: iterative deepening with aspiration windows. It always has a move ready.

use super::grid::{Cell, CellSet};
use super::limits::Instability;
use super::node::{DECIDED, PLY, SearchNode, WIN};
use super::pruning::LateMove;
use super::search::{NodeInfo, Search};
use super::tactics::Win;
use super::threat::Threat;
use super::{Candidate, Limits, MultiPv, Ranking};
use crate::sorting::Sorting;

const DEEPEST: u32 = 60;
/// A proven result is searched this much further, for a quicker win or a longer defence.
const DEPTHS_AFTER_PROOF: u32 = 5;
const OPENING_STONES: usize = 6;
const FOURS_AT_THE_ROOT: i32 = 400;

#[derive(Clone, Copy)]
struct RootMove {
    cell: Cell,
    surprise: i32,
    /// Added to its score unless that is a proven one.
    favour: i32,
    is_lost: bool,
    /// From when it last led the moves after it; until then, the position's estimate.
    score: i32,
}

struct Root {
    info: NodeInfo,
    /// The best so far are first.
    moves: Vec<RootMove>,
    /// How many of them get an exact score.
    count: usize,
    depth: u32,
}

impl Search<'_> {
    /// `None` if no move is legal.
    pub fn run(
        &mut self,
        wanted: &MultiPv,
        limits: &Limits,
        progress: &mut dyn FnMut(&Ranking),
    ) -> Option<Ranking> {
        let among = wanted.among.as_ref().map(|points| {
            let mut cells = CellSet::default();
            points.iter().for_each(|&point| cells.insert(Cell::of(point)));
            cells & *self.board.empty()
        });
        let win = self.plain_win().filter(|win| among.is_none_or(|cells| cells.contains(win.cell)));
        if let Some(win) = win.filter(|win| win.plies == 1 || (win.plies <= 5 && wanted.count <= 1)) {
            let candidates = vec![self.candidate(win.cell, WIN - win.plies)];
            return Some(Ranking { candidates, losing: Vec::new(), depth: 1, nodes: self.budget.nodes() });
        }
        let mut root = self.root(among, wanted, limits)?;
        let hint = win.map(|win| win.cell).or(self.table.get(self.board.key()).map(|entry| entry.cell));
        if let Some(place) = root.moves.iter().position(|other| Some(other.cell) == hint) {
            root.promote(place, 0, win.map_or(root.moves[0].score, |win| WIN - win.plies));
        }
        self.deepen(&mut root, limits, progress);
        Some(self.ranking(&root))
    }

    fn plain_win(&mut self) -> Option<Win> {
        match self.board.five_point(self.board.to_move()) {
            Some(cell) => Some(Win { cell, plies: 1 }),
            None => self.board.win_by_fours(None, &mut { FOURS_AT_THE_ROOT }),
        }
    }

    fn root(&mut self, among: Option<CellSet>, asked: &MultiPv, limits: &Limits) -> Option<Root> {
        let enemy = self.board.to_move().other();
        let info = self.evaluate(self.board.danger());
        let fives = self.board.cells(enemy, Threat::Five);
        let wanted = match self.board.defences() {
            _ if fives != CellSet::default() => fives,
            Some(defences) => defences,
            // In the opening a point far from every stone can be best.
            None if self.board.moves().len() < OPENING_STONES => *self.board.empty(),
            None => self.network.near(&self.board),
        };
        // Even a lost game is played on with the move that looks most like a defence.
        let choices = match among {
            Some(cells) => vec![cells],
            None => vec![wanted, self.board.four_points(enemy), *self.board.empty()],
        };
        let score = i32::from(info.static_eval.score);
        let mut moves = Vec::new();
        for cells in choices {
            let mut picker = self.picker(&info, cells);
            while let Some((cell, surprise)) = self.move_stack.pop(&mut picker) {
                let favour = (cell.zobrist(limits.seed) % (u64::from(limits.noise) + 1)) as i32;
                if self.board.allows(cell) && !asked.without.contains(&cell.point()) {
                    moves.push(RootMove { cell, surprise, favour, is_lost: false, score });
                }
            }
            if !moves.is_empty() {
                return Some(Root { info, count: asked.count.clamp(1, moves.len()), moves, depth: 0 });
            }
        }
        None
    }

    fn deepen(&mut self, root: &mut Root, limits: &Limits, progress: &mut dyn FnMut(&Ranking)) {
        let started = self.budget.now();
        let (mut proofs, mut instability) = (0, Instability::default());
        for iteration in 1..=limits.depth.unwrap_or(DEEPEST).clamp(1, DEEPEST) {
            let before = root.moves[0];
            for rank in 0..root.count {
                self.settle_rank(root, rank, iteration);
                if self.budget.is_spent() {
                    return;
                }
                root.moves[..=rank].order_by_key(|other| -other.score);
            }
            root.depth = iteration;
            progress(&self.ranking(root));

            let best = root.moves[0];
            let is_decided = root.moves[..root.count].iter().all(|other| other.score.abs() > DECIDED);
            proofs = if is_decided { proofs + 1 } else { 0 };
            let is_forced = root.moves[1..].iter().all(|other| other.is_lost && best.score > -DECIDED);
            instability = instability.after(best.cell != before.cell, before.score - best.score);
            let is_late = |soft_time| self.budget.now() - started >= instability.stretch(soft_time);
            if proofs > DEPTHS_AFTER_PROOF
                || (is_forced && limits.hurry)
                || limits.soft_time.is_some_and(is_late)
            {
                return;
            }
        }
    }

    /// Brings the best of the moves from `rank` on to that place, widening the window until its score fits.
    fn settle_rank(&mut self, root: &mut Root, rank: usize, iteration: u32) {
        let expected = root.moves[rank].score;
        let mut width = if iteration < 4 || expected.abs() > DECIDED { 2 * WIN } else { self.tuning.window };
        let (mut alpha, mut beta) = ((expected - width).max(-WIN), (expected + width).min(WIN));
        if expected > DECIDED {
            // Only a quicker win may replace a proven one.
            alpha = expected;
        }
        let depth = PLY + (iteration as i32 - 1) * self.tuning.depth_step;
        let estimates = [Some(root.info.static_eval.score), None, None];
        loop {
            let node = SearchNode { alpha, beta, depth, ply: 0, expects_cut: false, estimates };
            let score = self.try_root_moves(root, rank, node);
            width *= 2;
            if self.budget.is_spent() {
                return;
            } else if score <= alpha && alpha < DECIDED {
                alpha = (score - width).max(-WIN);
            } else if score >= beta && score < DECIDED {
                beta = (score + width).min(WIN);
            } else {
                return;
            }
        }
    }

    fn try_root_moves(&mut self, root: &mut Root, rank: usize, mut node: SearchNode) -> i32 {
        let mut best = -WIN;
        for place in rank..root.moves.len() {
            let RootMove { cell, surprise, favour, is_lost, .. } = root.moves[place];
            if is_lost && best > -DECIDED {
                continue;
            }
            let favoured = |score: i32, by: i32| if score.abs() < DECIDED { score + by } else { score };
            let window = SearchNode {
                alpha: favoured(node.alpha, -favour),
                beta: favoured(node.beta, -favour),
                ..node
            };
            let score = if place == rank {
                self.try_move(cell, window, node.depth - PLY)
            } else {
                let threat = self.board.threat(self.board.to_move(), cell);
                let late = LateMove { threat, tried: (place - rank) as i32, surprise };
                let reduction = self.tuning.reduction(node, root.info.static_eval, late);
                self.try_late_move(cell, window, node.depth - PLY, reduction)
            };
            if self.budget.is_spent() {
                break;
            }
            let score = favoured(score, favour);
            root.moves[place].is_lost |= score < -DECIDED;
            best = best.max(score);
            // A move that is proven lost gives way at once, as time may run out before the next pass.
            let leader = root.moves[rank];
            if score > node.alpha || (leader.is_lost && score > -DECIDED && leader.score < DECIDED) {
                root.promote(place, rank, score);
                node.alpha = node.alpha.max(score);
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    /// In the middle of a depth the later moves' scores are older, so those yield to the order.
    fn ranking(&mut self, root: &Root) -> Ranking {
        let mut leaders = root.moves[..root.count].to_vec();
        leaders.order_by_key(|leader| if leader.score.abs() > DECIDED { -leader.score } else { 0 });
        let mut ceiling = WIN;
        let mut candidates = Vec::new();
        for leader in leaders {
            ceiling = ceiling.min(leader.score);
            candidates.push(self.candidate(leader.cell, ceiling));
        }
        let losing =
            root.moves.iter().filter(|other| other.is_lost).map(|other| other.cell.point()).collect();
        Ranking { candidates, losing, depth: root.depth, nodes: self.budget.nodes() }
    }

    fn candidate(&mut self, cell: Cell, score: i32) -> Candidate {
        let line = self.expected_line(cell).into_iter().map(Cell::point).collect();
        Candidate { point: cell.point(), score, line }
    }

    /// The principal variation: `first`, and what the table and plain tactics say follows.
    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) =
            next.filter(|&cell| self.board.empty().contains(cell) && self.board.allows(cell))
        {
            let mover = self.board.to_move();
            let wins = self.board.threat(mover, cell) == Threat::Five;
            line.push(cell);
            self.board.play(cell);
            if wins {
                break;
            }
            next = (self.board.five_point(mover.other()).or(self.board.five_point(mover)))
                .or_else(|| self.board.win_by_fours(None, &mut 40).map(|win| win.cell))
                .or_else(|| self.table.get(self.board.key()).map(|entry| entry.cell));
        }
        line.iter().for_each(|_| self.undo());
        line
    }
}

impl Root {
    fn promote(&mut self, place: usize, rank: usize, score: i32) {
        self.moves[rank..=place].rotate_right(1);
        self.moves[rank].score = score;
    }
}
