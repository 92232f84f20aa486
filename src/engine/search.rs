//! Principal-variation search (PVS) below the root: fail-soft alpha-beta, in fractions of a ply.

use super::board::{SearchBoard, Threat};
use super::budget::Budget;
use super::grid::{Cell, CellSet};
use super::lanes::with_widest_vectors;
use super::network::{HiddenLayer, Network};
use super::order::{History, Queue, ln};
use super::transposition::{Bound, Entry, TranspositionTable};
use super::tuning::Tuning;

/// A win in `n` plies scores this less `n`.
pub const WIN: i32 = 30_000;
/// No estimate reaches this, and every forced win passes it.
pub const DECIDED: i32 = WIN - 1000;
/// One ply of depth.
pub const PLY: i32 = 64;
const LONGEST_LINE: i32 = 100;
const FOURS_AT_A_LEAF: i32 = 40;

/// One question to the search.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    pub expects_cut: bool,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }
}

/// What is known of a position before its moves are tried.
pub struct Survey {
    hidden: HiddenLayer,
    estimate: i32,
    defences: Option<CellSet>,
}

/// One thread's search.
pub struct Search<'a> {
    pub board: SearchBoard,
    pub network: Network,
    pub budget: Budget<'a>,
    pub table: &'a TranspositionTable,
    pub tuning: Tuning,
    pub history: Box<[History; 2]>,
    pub queues: Vec<i32>,
}

impl Search<'_> {
    /// The score of a move, to the one who makes it.
    pub fn try_move(&mut self, cell: Cell, node: Node, depth: i32) -> i32 {
        self.board.play(cell);
        let score = -self.visit(node.child(depth));
        self.undo();
        score
    }

    /// The same for a move that is not expected to beat alpha: it must first pass a null-window search
    /// at reduced depth, and then one at full depth.
    pub fn try_late_move(&mut self, cell: Cell, node: Node, depth: i32, reduction: i32) -> i32 {
        let narrow = Node { beta: node.alpha + 1, ..node };
        self.board.play(cell);
        let mut score = -self.visit(Node { expects_cut: true, ..narrow.child(depth - reduction) });
        if score > node.alpha && score < DECIDED && reduction > 0 && depth + self.tuning.threat_grace > 0 {
            score = -self.visit(narrow.child(depth));
        }
        if score > node.alpha && score < node.beta {
            score = -self.visit(node.child(depth));
        }
        self.undo();
        score
    }

    pub fn undo(&mut self) {
        self.network.retreat(&self.board);
        self.board.undo();
    }

    /// Meaningless once the budget is spent.
    fn visit(&mut self, mut node: Node) -> i32 {
        if !self.budget.spend(1) {
            return 0;
        }
        let me = self.board.to_move();
        if self.board.count(me, Threat::Five) > 0 {
            return WIN - node.ply - 1;
        }
        if let Some(block) = self.board.five_point(me.other()) {
            let is_lost = self.board.count(me.other(), Threat::Five) > 1 || !self.board.allows(block);
            return if is_lost { node.ply + 2 - WIN } else { self.try_move(block, node, node.depth) };
        }
        if let Some(win) = self.board.short_win() {
            return WIN - node.ply - win.plies;
        }
        if self.board.is_full() {
            return 0;
        }
        // Mate-distance pruning: nothing here can be quicker than a win that is already known.
        if node.alpha >= WIN - node.ply - 5 {
            return node.alpha;
        } else if node.beta <= node.ply + 4 - WIN {
            return node.beta;
        }
        let grace =
            if self.board.count(me.other(), Threat::OpenFour) > 0 { self.tuning.threat_grace } else { 0 };
        // The quiescence search: stand pat on the estimate, or find a VCF.
        if node.depth + grace <= 0 || node.ply >= LONGEST_LINE {
            let hidden = self.network.hidden_layer(&self.board);
            let estimate = self.network.score(&hidden);
            return if estimate >= node.beta {
                estimate
            } else {
                self.win_by_fours(node).unwrap_or(estimate)
            };
        }

        let known = self
            .table
            .get(self.board.key())
            .map(|entry| Entry { score: shift(entry.score, -node.ply), ..entry });
        if let Some(Entry { score, depth, bound, .. }) = known {
            let is_deep = depth >= node.depth && !node.is_principal();
            if (bound.is_lower() && score >= node.beta && (is_deep || score > DECIDED))
                || (bound.is_upper() && score <= node.alpha && (is_deep || score < -DECIDED))
            {
                return score;
            }
        }
        let survey = self.survey(known);
        if let Some(score) = self.verdict(node, &survey, known.is_none()) {
            return score;
        }
        let hint = known.filter(|entry| self.board.empty().contains(entry.cell));
        let mut extension = 0;
        match hint {
            // Internal iterative reduction: with no move to try first, the full depth would be dear.
            None if node.depth > 3 * PLY => node.depth -= self.tuning.reduction_if_unknown,
            // A singular extension if no other move comes near the table's, and a multi-cut if one
            // beats beta as well.
            Some(entry) if self.may_be_singular(node, entry) => {
                let beta = entry.score - self.tuning.singular_margin_per_ply * node.depth / PLY;
                let others = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
                if self.try_moves(others, &survey, Cell::NONE, 0, entry.cell).0 < beta {
                    extension = self.tuning.singular_extension;
                } else if beta >= node.beta {
                    return beta;
                }
            }
            _ => {}
        }
        let first = hint.map_or(Cell::NONE, |entry| entry.cell);
        let (score, cell) = self.try_moves(node, &survey, first, extension, Cell::NONE);
        self.record(node, score, cell);
        score
    }

    pub fn survey(&mut self, known: Option<Entry>) -> Survey {
        let hidden = self.network.hidden_layer(&self.board);
        let estimate = match (self.network.score(&hidden), known) {
            (guess, Some(entry)) if entry.score.abs() < DECIDED => {
                let corrects =
                    if entry.score > guess { entry.bound.is_lower() } else { entry.bound.is_upper() };
                if corrects { entry.score } else { guess }
            }
            (guess, _) => guess,
        };
        Survey { hidden, estimate, defences: self.board.defences() }
    }

    /// A score, if one can be given without trying the moves: by reverse futility pruning when far above
    /// beta, by a VCF, or by razoring when far below alpha.
    fn verdict(&mut self, node: Node, survey: &Survey, is_new: bool) -> Option<i32> {
        let tuning = &self.tuning;
        let may_guess = !node.is_principal() && node.beta.abs() < DECIDED;
        let safe = tuning.safe_margin
            + tuning.safe_margin_per_ply * node.depth / PLY
            + i32::from(survey.defences.is_some()) * tuning.safe_margin_if_threatened;
        if may_guess && survey.estimate - safe >= node.beta {
            return Some((survey.estimate + node.beta) / 2);
        }
        let hopeless = tuning.hopeless_margin + tuning.hopeless_margin_per_ply * node.depth / PLY;
        if is_new && let Some(score) = self.win_by_fours(node) {
            return Some(score);
        }
        (may_guess && survey.estimate + hopeless <= node.alpha).then_some(survey.estimate)
    }

    fn win_by_fours(&mut self, node: Node) -> Option<i32> {
        if !self.board.can_make_four(self.board.to_move()) {
            return None;
        }
        let mut fours = FOURS_AT_A_LEAF;
        let win = self.board.win_by_fours(None, &mut fours);
        self.budget.spend((FOURS_AT_A_LEAF - fours) as u32);
        Some(WIN - node.ply - win?.plies)
    }

    fn may_be_singular(&self, node: Node, entry: Entry) -> bool {
        node.depth >= self.tuning.singular_depth
            && entry.bound.is_lower()
            && entry.depth >= node.depth - 3 * PLY
            && entry.score.abs() < DECIDED
    }

    pub fn queue(&mut self, survey: &Survey, cells: Option<CellSet>) -> Queue {
        let is_free = cells.or(survey.defences).is_none();
        let mut cells = cells.or(survey.defences).unwrap_or_else(|| self.network.near(&self.board));
        if cells == CellSet::default() && is_free {
            cells = *self.board.empty();
        }
        let bonus = self.history[self.board.to_move() as usize].bonus(&self.board, &self.tuning);
        with_widest_vectors(
            #[inline(always)]
            || {
                let ranker = self.network.ranker(&self.board, &survey.hidden);
                Queue::new(
                    &mut self.queues,
                    cells,
                    #[inline(always)]
                    |cell| ranker.rank(cell) + bonus(cell),
                )
            },
        )
    }

    /// The best score and its move, or `first` if no move beats alpha. Tries `first` before ranking the rest.
    fn try_moves(
        &mut self,
        mut node: Node,
        survey: &Survey,
        first: Cell,
        extension: i32,
        skip: Cell,
    ) -> (i32, Cell) {
        let (me, mark) = (self.board.to_move(), self.queues.len());
        let is_threatened = survey.defences.is_some();
        // What ignoring the threat would come to.
        let floor = node.ply + if self.board.count(me.other(), Threat::OpenFour) > 0 { 4 } else { 6 } - WIN;
        let (mut best, mut best_cell, mut queue) = (floor, first, None);
        let (mut tried, mut failed) = (0, [Cell::NONE; 16]);
        let mut next = (first != Cell::NONE).then_some((first, 0));
        while let Some((cell, surprise)) = next
            .take()
            .or_else(|| queue.get_or_insert_with(|| self.queue(survey, None)).pop(&mut self.queues))
        {
            if cell == skip || (cell == first && queue.is_some()) || !self.board.allows(cell) {
                continue;
            }
            let threat = self.board.threat(me, cell);
            let depth = node.depth - self.cost(threat, is_threatened);
            let score = if tried == 0 {
                self.try_move(cell, node, depth + extension)
            } else {
                let reduction = self.reduction(node, survey, threat, tried, surprise);
                // A loss is never declared until every move has been tried.
                if best > -DECIDED {
                    if self.has_tried_enough(node, tried, surprise) {
                        break;
                    }
                    // Futility pruning: a quiet move will not make up a large deficit.
                    let gain = self.tuning.futile_margin
                        + self.tuning.futile_margin_per_ply * (depth - reduction).max(0) / PLY;
                    if threat == Threat::None && !is_threatened && survey.estimate + gain <= node.alpha {
                        continue;
                    }
                }
                self.try_late_move(cell, node, depth, reduction)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score >= node.beta {
                best_cell = cell;
                let failed = &failed[..failed.len().min(tried as usize)];
                self.history[me as usize].learn(&self.board, cell, failed, node.depth / PLY + 1);
                break;
            } else if score > node.alpha {
                (node.alpha, best_cell) = (score, cell);
            }
            failed[tried as usize % failed.len()] = cell;
            tried += 1;
        }
        self.queues.truncate(mark);
        let has_no_move = best == floor && !is_threatened && skip == Cell::NONE && tried == 0;
        (if has_no_move { 0 } else { best }, best_cell)
    }

    fn cost(&self, threat: Threat, is_threatened: bool) -> i32 {
        match threat {
            _ if threat >= Threat::Four => self.tuning.four_cost,
            _ if is_threatened => self.tuning.defence_cost,
            Threat::None => PLY,
            _ => self.tuning.three_cost,
        }
    }

    /// Late-move pruning, by count and by the policy's surprise.
    fn has_tried_enough(&self, node: Node, tried: i32, surprise: i32) -> bool {
        let tuning = &self.tuning;
        tried * 64 >= tuning.move_count + tuning.move_count_per_ply * node.depth / PLY
            || surprise > tuning.surprise_limit + tuning.surprise_limit_per_ply * node.depth / PLY
    }

    /// Late-move reductions (LMR): the later and less likely a move, the less deeply it is searched.
    pub fn reduction(&self, node: Node, survey: &Survey, threat: Threat, tried: i32, surprise: i32) -> i32 {
        let tuning = &self.tuning;
        let depth = ln(node.depth.max(0) + PLY) - ln(PLY);
        let by_surprise = tuning.reduction_by_surprise + tuning.reduction_by_surprise_and_depth * depth / 64;
        let reduction = tuning.reduction
            + tuning.reduction_by_order * ln(tried + 1) * depth / (64 * 64)
            + by_surprise * surprise / 64
            + i32::from(node.expects_cut) * tuning.reduction_if_cut_expected
            + i32::from(node.is_principal()) * tuning.reduction_if_principal
            + i32::from(survey.defences.is_some()) * tuning.reduction_if_threatened
            + i32::from(threat != Threat::None) * tuning.reduction_of_threats
            + i32::from(threat >= Threat::Four) * tuning.reduction_of_fours
            + tuning.reduction_by_deficit * (node.alpha - survey.estimate).clamp(-300, 300) / 64;
        reduction.max(0)
    }

    fn record(&self, node: Node, score: i32, cell: Cell) {
        if !self.budget.is_spent() {
            let bound = Bound::of(score, node.alpha, node.beta);
            let entry = Entry { cell, score: shift(score, node.ply), depth: node.depth, bound };
            self.table.put(self.board.key(), entry);
        }
    }
}

/// The table counts a win's distance from its own position, and the search from the root.
fn shift(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}
