//! The guesses that keep the search narrow: which positions to trust, which moves to skip, and how deep the
//! rest deserve to be searched. None of them ever declares a win or a loss.

use super::eval_cache::StaticEval;
use super::node::{DECIDED, PLY, SearchNode};
use super::order::ln;
use super::tactics::DangerLevel;
use super::threat::Threat;
use super::transposition::TableEntry;
use super::tuning::Tuning;

const LONGEST_LINE: i32 = 100;
/// A usual doubt. The margins are for this one, and grow with more.
const USUAL_DOUBT: i32 = 128;

/// The same for the likeliest move's surprise. The table's move, which is not ranked, counts as this.
pub const USUAL_SURPRISE: i32 = 60;
/// So that every line ends.
const LEAST_COST: i32 = PLY / 8;

/// A move, and its place in the order.
#[derive(Clone, Copy)]
pub struct LateMove {
    pub threat: Threat,
    /// How many were tried before it.
    pub tried: i32,
    /// Minus the logarithm of its chance of being best.
    pub surprise: i32,
}

fn unusual_doubt(static_eval: StaticEval) -> i32 {
    i32::from(static_eval.doubt).min(3 * USUAL_DOUBT) - USUAL_DOUBT
}

impl Tuning {
    /// Whether the search ends here, though it goes a little further to answer a threat.
    pub fn is_leaf(&self, node: SearchNode, danger: DangerLevel) -> bool {
        let grace = match danger {
            DangerLevel::None => 0,
            DangerLevel::FourThree => self.four_three_grace,
            DangerLevel::OpenThree => self.threat_grace,
        };
        node.depth + grace <= 0 || node.ply >= LONGEST_LINE
    }

    /// The network's errors partly cancel along a line, so an estimate leans towards the mover's last one.
    pub fn smoothed(&self, node: SearchNode, score: i16) -> i16 {
        let change = node.estimates[2].map_or(0, |earlier| i32::from(earlier - score).clamp(-300, 300));
        score + (change * self.smoothing / 64) as i16
    }

    /// Reverse futility pruning: a score far above beta is trusted.
    pub fn safe_score(&self, node: SearchNode, static_eval: StaticEval) -> Option<i32> {
        let per_ply =
            self.safe_margin_per_ply + self.safe_margin_per_ply_by_doubt * unusual_doubt(static_eval) / 64;
        let margin = self.safe_margin
            + per_ply * node.depth / PLY
            + self.safe_margin_by_doubt * unusual_doubt(static_eval) / 64
            + i32::from(static_eval.danger != DangerLevel::None) * self.safe_margin_if_threatened;
        let score = i32::from(static_eval.score);
        (node.may_guess() && score - margin.max(0) >= node.beta).then_some((score + node.beta) / 2)
    }

    /// Razoring: the same for a score far below alpha.
    pub fn hopeless_score(&self, node: SearchNode, static_eval: StaticEval) -> Option<i32> {
        let margin = self.hopeless_margin
            + self.hopeless_margin_per_ply * node.depth / PLY
            + self.hopeless_margin_by_doubt * unusual_doubt(static_eval) / 64;
        let score = i32::from(static_eval.score);
        (node.may_guess() && score + margin.max(0) <= node.alpha).then_some(score)
    }

    /// ProbCut, from the table: a shallower search that ended far outside the window stands for this one.
    pub fn probable_score(&self, node: SearchNode, entry: TableEntry) -> Option<i32> {
        let margin =
            (self.probcut_margin + self.probcut_margin_per_ply * (node.depth - entry.depth) / PLY).max(0);
        if !node.may_guess() || node.depth < self.probcut_depth || entry.score.abs() > DECIDED {
            None
        } else if entry.bound.is_lower() && entry.score - margin >= node.beta {
            Some((entry.score + node.beta) / 2)
        } else {
            (entry.bound.is_upper() && entry.score + margin <= node.alpha).then_some(entry.score)
        }
    }

    /// A narrow search overrates a move that beats beta, as it tries few answers.
    pub fn damped(&self, node: SearchNode, score: i32) -> i32 {
        let is_guess = score.abs() < DECIDED && node.beta.abs() < DECIDED;
        if is_guess { score - (score - node.beta).max(0) * self.fail_high_damping / 64 } else { score }
    }

    /// Internal iterative reduction: with no move to try first, the full depth would be dear.
    pub fn reduction_without_hint(&self, node: SearchNode) -> i32 {
        self.reduction_if_unknown + i32::from(node.expects_cut) * self.reduction_if_unknown_cut
    }

    /// Where the position's own score beats beta, even the first move is searched less deeply.
    pub fn first_reduction(&self, node: SearchNode, static_eval: StaticEval) -> i32 {
        let surplus = (i32::from(static_eval.score) - node.beta).clamp(0, 400);
        if node.may_guess() { surplus * self.reduction_by_surplus / 64 } else { 0 }
    }

    /// The depth that a move uses up.
    pub fn cost(&self, static_eval: StaticEval, late: LateMove) -> i32 {
        let by_kind = match late.threat {
            threat if threat >= Threat::Four => self.four_cost,
            _ if static_eval.danger != DangerLevel::None => self.defence_cost,
            Threat::None => PLY,
            _ => self.three_cost,
        };
        let by_surprise = self.first_cost_by_surprise * (late.surprise - USUAL_SURPRISE) / 64;
        let by_doubt = self.cost_by_doubt * unusual_doubt(static_eval) / 64;
        (by_kind + by_doubt + i32::from(late.tried == 0) * by_surprise).max(LEAST_COST)
    }

    /// Late-move pruning, by count and by the policy's surprise.
    pub fn has_tried_enough(&self, node: SearchNode, static_eval: StaticEval, late: LateMove) -> bool {
        let surprise_limit = self.surprise_limit
            + self.surprise_limit_per_ply * node.depth / PLY
            + self.surprise_limit_by_doubt * unusual_doubt(static_eval) / 64
            + i32::from(static_eval.danger != DangerLevel::None) * self.surprise_limit_if_threatened;
        late.tried * 64 >= self.move_count + self.move_count_per_ply * node.depth / PLY
            || late.surprise > surprise_limit
    }

    /// Futility pruning: a quiet move, searched to `depth`, will not make up a large deficit.
    pub fn is_futile(&self, node: SearchNode, static_eval: StaticEval, late: LateMove, depth: i32) -> bool {
        let gain = self.futile_margin + self.futile_margin_per_ply * depth.max(0) / PLY;
        late.threat == Threat::None
            && static_eval.danger == DangerLevel::None
            && i32::from(static_eval.score) + gain <= node.alpha
    }

    /// Late-move reductions (LMR): the later and less likely a move, the less deeply it is searched.
    pub fn reduction(&self, node: SearchNode, static_eval: StaticEval, late: LateMove) -> i32 {
        let depth = ln(node.depth.max(0) + PLY) - ln(PLY);
        let is_threatened = i32::from(static_eval.danger != DangerLevel::None);
        let by_surprise = self.reduction_by_surprise
            + self.reduction_by_surprise_and_depth * depth / 64
            + self.reduction_by_surprise_if_threatened * is_threatened;
        let reduction = self.reduction
            + self.reduction_by_order * ln(late.tried + 1) * depth / (64 * 64)
            + by_surprise * late.surprise / 64
            + i32::from(node.expects_cut) * self.reduction_if_cut_expected
            + i32::from(node.is_principal()) * self.reduction_if_principal
            + is_threatened * self.reduction_if_threatened
            + i32::from(late.threat != Threat::None) * self.reduction_of_threats
            + i32::from(late.threat >= Threat::Four) * self.reduction_of_fours
            + self.reduction_by_deficit * (node.alpha - i32::from(static_eval.score)).clamp(-300, 300) / 64
            + self.reduction_by_doubt * unusual_doubt(static_eval) / 64;
        reduction.max(0)
    }
}
