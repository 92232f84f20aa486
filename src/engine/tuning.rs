//! The search's constants. `gomoku tune selfplay` improves them by match results.

/// Declares each constant with its value and the step by which the tuner varies it.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $value:literal by $step:literal,)*) => {
        /// Depths are in 64ths of a ply, ranks in `RANK_UNIT`s, and factors in 64ths.
        #[derive(Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            pub const SHIPPED: Self = Self { $($name: $value,)* };

            /// Each constant's name, place and step.
            #[cfg(any(test, feature = "tools"))]
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that a four and its forced block use up together.
    four_cost: 41 by 14,
    /// The same for an open three,
    three_cost: 34 by 12,
    /// and for an answer to a threat. Any other move costs one ply.
    defence_cost: 34 by 12,
    /// A move costs less where the network doubts its score, and the first costs more where no move stands out.
    cost_by_doubt: -5 by 8,
    first_cost_by_surprise: 9 by 12,
    /// How far past the horizon an open three is still answered.
    threat_grace: 59 by 25,
    /// The same for a four-three.
    four_three_grace: 4 by 25,
    /// Reverse futility pruning: a score this far above beta, plus so much a ply, is trusted.
    safe_margin: 11 by 25,
    safe_margin_per_ply: 52 by 18,
    safe_margin_if_threatened: 77 by 40,
    /// The margins grow where the network doubts its score.
    safe_margin_by_doubt: 34 by 20,
    safe_margin_per_ply_by_doubt: 18 by 10,
    /// Razoring: a score this far below alpha, plus so much a ply, is saved only by a VCF.
    hopeless_margin: 90 by 60,
    hopeless_margin_per_ply: 145 by 40,
    hopeless_margin_by_doubt: 84 by 40,
    /// Futility pruning: the same for one quiet move.
    futile_margin: 33 by 40,
    futile_margin_per_ply: 149 by 25,
    /// Late-move pruning: how many moves are tried, in 64ths: so many, plus so many a ply.
    move_count: 67 by 50,
    move_count_per_ply: 139 by 30,
    /// How unlikely a move may be and still be tried.
    surprise_limit: 107 by 35,
    surprise_limit_per_ply: 57 by 10,
    surprise_limit_by_doubt: 19 by 15,
    surprise_limit_if_threatened: -23 by 40,
    /// The terms of late-move reductions.
    reduction: -22 by 20,
    reduction_by_order: 20 by 8,
    reduction_by_surprise: 33 by 8,
    reduction_by_surprise_and_depth: 6 by 4,
    reduction_by_surprise_if_threatened: 6 by 10,
    reduction_if_cut_expected: 45 by 25,
    reduction_if_principal: -60 by 25,
    reduction_if_threatened: 3 by 25,
    reduction_of_threats: -51 by 25,
    reduction_of_fours: 8 by 25,
    /// By how far the position's own score is below alpha.
    reduction_by_deficit: 28 by 8,
    reduction_by_doubt: -10 by 15,
    /// Internal iterative reduction, for a position that the table has no move for.
    reduction_if_unknown: 33 by 20,
    reduction_if_unknown_cut: 25 by 30,
    /// Singular extensions: from this depth a move far better than all others is searched more deeply.
    singular_depth: 620 by 60,
    singular_margin_per_ply: 9 by 4,
    singular_extension: 36 by 18,
    /// Additions to a move's rank for having caused cut-offs.
    history_weight: 58 by 20,
    killer_bonus: 34 by 25,
    reply_bonus: 32 by 25,
    /// Continuation history: what a cut-off earns for each ply, and the weights by the last move and the one before.
    continuation_bonus: 290 by 80,
    answer_weight: 53 by 30,
    follow_up_weight: 66 by 30,
    /// Correction history: how quickly it learns, and the most that each of its parts adds to a score.
    correction_rate: 135 by 40,
    correction_by_last_moves: 55 by 20,
    correction_by_earlier_moves: 19 by 20,
    correction_by_answer: 74 by 30,
    correction_by_follow_up: 77 by 30,
    /// The share of an estimate that is taken from the one two plies before.
    smoothing: 5 by 7,
    /// Of the first move, by how far the position's own score is above beta.
    reduction_by_surplus: 7 by 8,
    /// ProbCut: from this depth, and with this margin plus so much for each ply that the table lacks.
    probcut_depth: 113 by 40,
    probcut_margin: 108 by 35,
    probcut_margin_per_ply: 60 by 15,
    /// The part of a score's lead over beta that is not believed.
    fail_high_damping: 14 by 10,
    /// What each iteration after the first adds to the depth.
    depth_step: 78 by 12,
    /// Half the width of the first aspiration window at the root.
    window: 32 by 12,
}
