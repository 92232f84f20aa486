//! Principal-variation search (PVS) below the root: fail-soft alpha-beta, in fractions of a ply.

use super::board::SearchBoard;
use super::budget::Budget;
use super::correction::LastMoves;
use super::eval_cache::{EvalCache, StaticEval};
use super::experience::Experience;
use super::grid::{Cell, CellSet};
use super::network::{Network, NetworkOutput};
use super::node::{DECIDED, PLY, SearchNode, WIN};
use super::order::{MovePicker, MoveStack};
use super::pruning::{LateMove, USUAL_SURPRISE};
use super::simd::with_kernels;
use super::tactics::DangerLevel;
use super::threat::Threat;
use super::transposition::{Bound, TableEntry, TranspositionTable};
use super::tuning::Tuning;

const FOURS_AT_A_LEAF: i32 = 40;

/// What is known of a position before its moves are tried.
pub struct NodeInfo {
    evaluation: NetworkOutput,
    pub static_eval: StaticEval,
}

/// One thread's search.
pub struct Search<'a> {
    pub board: SearchBoard,
    pub network: Network,
    pub budget: Budget<'a>,
    pub table: &'a TranspositionTable,
    pub tuning: Tuning,
    pub experience: Experience,
    pub eval_cache: EvalCache,
    pub move_stack: MoveStack,
}

impl Search<'_> {
    /// The score of a move, to the one who makes it.
    pub fn try_move(&mut self, cell: Cell, node: SearchNode, depth: i32) -> i32 {
        if let Some(score) = self.foresee(cell, node.child(depth)) {
            return -score;
        }
        self.board.play(cell);
        let score = -self.visit(node.child(depth));
        self.undo();
        score
    }

    /// The same for a move that is not expected to beat alpha: it must first pass a null-window search
    /// at reduced depth, and then one at full depth.
    pub fn try_late_move(&mut self, cell: Cell, node: SearchNode, depth: i32, reduction: i32) -> i32 {
        let narrow = SearchNode { beta: node.alpha + 1, ..node };
        let reduced = SearchNode { expects_cut: true, ..narrow.child(depth - reduction) };
        if let Some(score) = self.foresee(cell, reduced) {
            return -score;
        }
        self.board.play(cell);
        let mut score = -self.visit(reduced);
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

    /// Spares a move from being played, if the cache has an estimate that `visit` would trust to beat beta.
    fn foresee(&mut self, cell: Cell, child: SearchNode) -> Option<i32> {
        let key = self.board.key_after(cell);
        let score = self.trusted_estimate(cell, key, child);
        if score.is_some() {
            self.budget.spend(1);
        } else if child.depth > 0 {
            self.table.prefetch(key);
        }
        score
    }

    #[inline(always)]
    fn trusted_estimate(&self, cell: Cell, key: u64, child: SearchNode) -> Option<i32> {
        let mut static_eval = self.eval_cache.get(key).filter(|static_eval| !static_eval.is_searched)?;
        static_eval.score = self.estimate(child, LastMoves::on(&self.board).and(cell), static_eval);
        if self.tuning.is_leaf(child, static_eval.danger) {
            Some(i32::from(static_eval.score)).filter(|&score| score >= child.beta)
        } else {
            self.tuning.safe_score(child, static_eval)
        }
    }

    /// The network's score, mended by what the search has seen.
    #[inline(always)]
    fn estimate(&self, node: SearchNode, last_moves: LastMoves, raw: StaticEval) -> i16 {
        self.tuning.smoothed(node, raw.score + self.experience.corrections.after(last_moves, &self.tuning))
    }

    /// The cache is too large to stay near the processor, so a move's entry is fetched before its turn.
    fn expect(&self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.eval_cache.prefetch(self.board.key_after(cell));
        }
    }

    /// Meaningless once the budget is spent.
    fn visit(&mut self, mut node: SearchNode) -> i32 {
        if !self.budget.spend(1) {
            return 0;
        }
        if let Some(score) = self.plain_score(node) {
            return score;
        }
        let (key, danger) = (self.board.key(), self.board.danger());
        let is_leaf = self.tuning.is_leaf(node, danger);
        let seen = if is_leaf { self.eval_cache.get(key) } else { None };
        let known = if !is_leaf || seen.is_some_and(|static_eval| static_eval.is_searched) {
            self.table.get(key)
        } else {
            None
        };
        let known = known.map(|entry| TableEntry { score: shift(entry.score, -node.ply), ..entry });
        if let Some(entry) = known.filter(|entry| entry.answers(node)) {
            return entry.score;
        }
        let last_moves = LastMoves::on(&self.board);
        // The quiescence search: stand pat on the estimate, or find a VCF.
        if is_leaf {
            let raw = seen.unwrap_or_else(|| self.evaluate(danger).static_eval);
            let score = i32::from(self.estimate(node, last_moves, raw));
            return if score >= node.beta { score } else { self.win_by_fours(node).unwrap_or(score) };
        }

        self.expect(known.map(|entry| entry.cell));
        let mut info = self.evaluate(danger);
        let raw = info.static_eval;
        let guess = self.estimate(node, last_moves, raw);
        (info.static_eval.score, node.estimates[0]) = (guess, Some(guess));
        if let Some(entry) = known {
            self.eval_cache.put(key, StaticEval { is_searched: true, ..raw });
            info.static_eval.score = entry.corrected(guess);
        }
        let verdict = (self.tuning.safe_score(node, info.static_eval))
            .or_else(|| if known.is_none() { self.win_by_fours(node) } else { None })
            .or_else(|| self.tuning.hopeless_score(node, info.static_eval))
            .or_else(|| self.tuning.probable_score(node, known?));
        verdict.unwrap_or_else(|| {
            let score = self.expand(node, &info, known);
            let error = score - i32::from(guess);
            let bound = Bound::of(score, node.alpha, node.beta);
            let is_proved_wrong = if error > 0 { bound.is_lower() } else { bound.is_upper() };
            if is_proved_wrong {
                self.experience.corrections.learn(last_moves, error, node.plies(), &self.tuning);
            }
            self.eval_cache.put(key, StaticEval { is_searched: true, ..raw });
            score
        })
    }

    /// The score, if fives, fours or the distance to a known win leave nothing to choose.
    fn plain_score(&mut self, node: SearchNode) -> Option<i32> {
        let me = self.board.to_move();
        if self.board.count(me, Threat::Five) > 0 {
            return Some(WIN - node.ply - 1);
        }
        if let Some(block) = self.board.five_point(me.other()) {
            let is_lost = self.board.count(me.other(), Threat::Five) > 1 || !self.board.allows(block);
            return Some(if is_lost { node.ply + 2 - WIN } else { self.try_move(block, node, node.depth) });
        }
        if let Some(win) = self.board.short_win() {
            return Some(WIN - node.ply - win.plies);
        }
        if self.board.is_full() {
            return Some(0);
        }
        // Mate-distance pruning: nothing here can be quicker than a win that is already known.
        if node.alpha >= WIN - node.ply - 5 {
            Some(node.alpha)
        } else {
            (node.beta <= node.ply + 4 - WIN).then_some(node.beta)
        }
    }

    pub fn evaluate(&mut self, danger: DangerLevel) -> NodeInfo {
        let evaluation = self.network.evaluate(&self.board);
        let static_eval = StaticEval {
            score: evaluation.score as i16,
            doubt: evaluation.doubt as i16,
            danger,
            is_searched: false,
        };
        self.eval_cache.put(self.board.key(), static_eval);
        NodeInfo { evaluation, static_eval }
    }

    fn win_by_fours(&mut self, node: SearchNode) -> Option<i32> {
        if !self.board.can_make_four(self.board.to_move()) {
            return None;
        }
        let mut fours = FOURS_AT_A_LEAF;
        let win = self.board.win_by_fours(None, &mut fours);
        self.budget.spend((FOURS_AT_A_LEAF - fours) as u32);
        Some(WIN - node.ply - win?.plies)
    }

    /// Tries the moves, the table's first, and records the result there.
    fn expand(&mut self, mut node: SearchNode, info: &NodeInfo, known: Option<TableEntry>) -> i32 {
        let hint = known.filter(|entry| self.board.empty().contains(entry.cell));
        let mut extension = 0;
        match hint {
            None if node.depth > 3 * PLY => node.depth -= self.tuning.reduction_without_hint(node),
            // A singular extension if no other move comes near the table's, and a multi-cut if one
            // beats beta as well.
            Some(entry) if self.may_be_singular(node, entry) => {
                let beta = entry.score - self.tuning.singular_margin_per_ply * node.depth / PLY;
                let others = SearchNode { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
                if self.try_moves(others, info, Cell::NONE, 0, entry.cell).0 < beta {
                    extension = self.tuning.singular_extension;
                } else if beta >= node.beta {
                    return beta;
                }
            }
            _ => {}
        }
        let first = hint.map_or(Cell::NONE, |entry| entry.cell);
        extension -= self.tuning.first_reduction(node, info.static_eval);
        let (score, cell) = self.try_moves(node, info, first, extension, Cell::NONE);
        if !self.budget.is_spent() {
            let bound = Bound::of(score, node.alpha, node.beta);
            let entry = TableEntry { cell, score: shift(score, node.ply), depth: node.depth, bound };
            self.table.put(self.board.key(), entry);
        }
        score
    }

    fn may_be_singular(&self, node: SearchNode, entry: TableEntry) -> bool {
        node.depth >= self.tuning.singular_depth
            && entry.bound.is_lower()
            && entry.depth >= node.depth - 3 * PLY
            && entry.score.abs() < DECIDED
    }

    /// The defences if there is a threat, or else the cells near stones.
    fn sensible_moves(&mut self, danger: DangerLevel) -> CellSet {
        if danger != DangerLevel::None
            && let Some(defences) = self.board.defences()
        {
            return defences;
        }
        let near = self.network.near(&self.board);
        if near == CellSet::default() { *self.board.empty() } else { near }
    }

    pub fn picker(&mut self, info: &NodeInfo, cells: CellSet) -> MovePicker {
        let (history, tuning) = (&self.experience.history[self.board.to_move() as usize], &self.tuning);
        let bonus = history.bonus(&self.board, tuning);
        with_kernels!(|kernels| {
            let policy_head = self.network.policy_head(&self.board, &info.evaluation, kernels);
            self.move_stack.add(
                cells,
                history.favourites(&self.board, tuning),
                kernels,
                #[inline(always)]
                |cell| policy_head.rank(cell) + bonus(cell),
            )
        })
    }

    /// Ranks the moves only when first asked, since the table's move is often enough.
    fn next_move(&mut self, picker: &mut Option<MovePicker>, info: &NodeInfo) -> Option<(Cell, i32)> {
        let picker = picker.get_or_insert_with(|| {
            let cells = self.sensible_moves(info.static_eval.danger);
            let picker = self.picker(info, cells);
            self.expect(picker.peek());
            picker
        });
        let next = self.move_stack.pop(picker);
        self.expect(picker.peek());
        next
    }

    /// The best score and its move, or `first` if no move beats alpha.
    fn try_moves(
        &mut self,
        mut node: SearchNode,
        info: &NodeInfo,
        first: Cell,
        extension: i32,
        skip: Cell,
    ) -> (i32, Cell) {
        let (me, mark, static_eval) = (self.board.to_move(), self.move_stack.height, info.static_eval);
        // What ignoring the threat would come to.
        let floor = node.ply + if static_eval.danger == DangerLevel::OpenThree { 4 } else { 6 } - WIN;
        let (mut best, mut best_cell, mut picker) = (floor, first, None);
        let (mut tried, mut failed) = (0, [Cell::NONE; 16]);
        let mut next = (first != Cell::NONE).then_some((first, USUAL_SURPRISE));
        while let Some((cell, surprise)) = next.take().or_else(|| self.next_move(&mut picker, info)) {
            if cell == skip || (cell == first && picker.is_some()) || !self.board.allows(cell) {
                continue;
            }
            let late = LateMove { threat: self.board.threat(me, cell), tried, surprise };
            let depth = node.depth - self.tuning.cost(static_eval, late);
            let score = if tried == 0 {
                self.try_move(cell, node, depth + extension)
            } else {
                // A loss is never declared until every move has been tried.
                let may_prune = best > -DECIDED;
                if may_prune && self.tuning.has_tried_enough(node, static_eval, late) {
                    break;
                }
                let reduction = self.tuning.reduction(node, static_eval, late);
                if may_prune && self.tuning.is_futile(node, static_eval, late, depth - reduction) {
                    continue;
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
                self.experience.history[me as usize].learn(
                    &self.board,
                    cell,
                    failed,
                    node.plies(),
                    &self.tuning,
                );
                break;
            } else if score > node.alpha {
                (node.alpha, best_cell) = (score, cell);
            }
            failed[tried as usize % failed.len()] = cell;
            tried += 1;
        }
        self.move_stack.height = mark;
        let has_no_move =
            tried == 0 && best == floor && static_eval.danger == DangerLevel::None && skip == Cell::NONE;
        (if has_no_move { 0 } else { self.tuning.damped(node, best) }, best_cell)
    }
}

/// The table counts a win's distance from its own position, and the search from the root.
fn shift(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}
