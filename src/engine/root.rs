//! The top of the search: iterative deepening with aspiration windows. It always has a move ready.

use super::board::Threat;
use super::grid::{Cell, CellSet};
use super::search::{DECIDED, Node, PLY, Search, Survey, WIN};
use super::tactics::Win;
use super::{Best, Limits};

const DEEPEST: u32 = 60;
/// A proven result is searched this much further, for a quicker win or a longer defence.
const DEPTHS_AFTER_PROOF: u32 = 5;
const OPENING_STONES: usize = 6;
const FOURS_AT_THE_ROOT: i32 = 400;

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    surprise: i32,
    /// Added to its score unless that is a proven one.
    favour: i32,
    is_lost: bool,
}

struct Root {
    survey: Survey,
    /// The best so far is first.
    candidates: Vec<Candidate>,
    score: i32,
}

impl Search<'_> {
    /// `None` if no move is legal.
    pub fn run(&mut self, limits: &Limits) -> Option<Best> {
        let (cell, score) = match self.plain_win() {
            Some(win) if win.plies <= 5 => (win.cell, WIN - win.plies),
            win => {
                let mut root = self.root(limits, win)?;
                self.deepen(&mut root, limits);
                (root.candidates[0].cell, root.score)
            }
        };
        let line = self.expected_line(cell).into_iter().map(Cell::point).collect();
        Some(Best { point: cell.point(), score, line, nodes: self.budget.nodes() })
    }

    fn plain_win(&mut self) -> Option<Win> {
        match self.board.five_point(self.board.to_move()) {
            Some(cell) => Some(Win { cell, plies: 1 }),
            None => self.board.win_by_fours(None, &mut { FOURS_AT_THE_ROOT }),
        }
    }

    fn root(&mut self, limits: &Limits, win: Option<Win>) -> Option<Root> {
        let enemy = self.board.to_move().other();
        let survey = self.survey(None);
        let fives = self.board.cells(enemy, Threat::Five);
        let wanted = match self.board.defences() {
            _ if fives != CellSet::default() => fives,
            Some(defences) => defences,
            // In the opening a point far from every stone can be best.
            None if self.board.steps().len() < OPENING_STONES => *self.board.empty(),
            None => self.network.near(&self.board),
        };
        // Even a lost game is played on with the move that looks most like a defence.
        let choices = [wanted, self.board.four_points(enemy), *self.board.empty()];
        let mut candidates = Vec::new();
        for cells in choices {
            let queue = self.queue(&survey, Some(cells));
            while let Some((cell, surprise)) = queue.pop(&mut self.queues) {
                let favour = (cell.zobrist(limits.seed) % (u64::from(limits.noise) + 1)) as i32;
                if self.board.allows(cell) {
                    candidates.push(Candidate { cell, surprise, favour, is_lost: false });
                }
            }
            if !candidates.is_empty() {
                break;
            }
        }
        let hidden = self.network.hidden_layer(&self.board);
        let mut root = Root { survey, candidates, score: self.network.score(&hidden) };
        let hint = win.map(|win| win.cell).or(self.table.get(self.board.key()).map(|entry| entry.cell));
        if let Some(place) = root.candidates.iter().position(|candidate| Some(candidate.cell) == hint) {
            root.promote(place, win.map_or(root.score, |win| WIN - win.plies));
        }
        (!root.candidates.is_empty()).then_some(root)
    }

    fn deepen(&mut self, root: &mut Root, limits: &Limits) {
        let mut proofs = 0;
        for plies in 1..=limits.depth.unwrap_or(DEEPEST).clamp(1, DEEPEST) {
            let mut width =
                if plies < 4 || root.score.abs() > DECIDED { 2 * WIN } else { self.tuning.window };
            let (mut alpha, mut beta) = ((root.score - width).max(-WIN), (root.score + width).min(WIN));
            if root.score > DECIDED {
                // Only a quicker win may replace a proven one.
                alpha = root.score;
            }
            loop {
                let node = Node { alpha, beta, depth: plies as i32 * PLY, ply: 0, expects_cut: false };
                let score = self.try_candidates(root, node);
                width *= 2;
                if self.budget.is_spent() {
                    return;
                } else if score <= alpha && alpha < DECIDED {
                    alpha = (score - width).max(-WIN);
                } else if score >= beta && score < DECIDED {
                    beta = (score + width).min(WIN);
                } else {
                    break;
                }
            }
            proofs = if root.score.abs() > DECIDED { proofs + 1 } else { 0 };
            let is_forced = root.candidates[1..].iter().all(|other| other.is_lost && root.score > -DECIDED);
            if proofs > DEPTHS_AFTER_PROOF || (is_forced && limits.hurry) {
                return;
            }
        }
    }

    fn try_candidates(&mut self, root: &mut Root, mut node: Node) -> i32 {
        let mut best = -WIN;
        for place in 0..root.candidates.len() {
            let Candidate { cell, surprise, favour, is_lost } = root.candidates[place];
            if is_lost && best > -DECIDED {
                continue;
            }
            let favoured = |score: i32, by: i32| if score.abs() < DECIDED { score + by } else { score };
            let window =
                Node { alpha: favoured(node.alpha, -favour), beta: favoured(node.beta, -favour), ..node };
            let score = if place == 0 {
                self.try_move(cell, window, node.depth - PLY)
            } else {
                let threat = self.board.threat(self.board.to_move(), cell);
                let reduction = self.reduction(node, &root.survey, threat, place as i32, surprise);
                self.try_late_move(cell, window, node.depth - PLY, reduction)
            };
            if self.budget.is_spent() {
                break;
            }
            let score = favoured(score, favour);
            root.candidates[place].is_lost |= score < -DECIDED;
            best = best.max(score);
            // A move that is proven lost gives way at once, as time may run out before the next pass.
            if score > node.alpha || (root.candidates[0].is_lost && score > -DECIDED && root.score < DECIDED)
            {
                root.promote(place, score);
                node.alpha = node.alpha.max(score);
            }
            if score >= node.beta {
                break;
            }
        }
        best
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
    fn promote(&mut self, place: usize, score: i32) {
        self.candidates[..=place].rotate_right(1);
        self.score = score;
    }
}
