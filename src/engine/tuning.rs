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
    four_cost: 22 by 14,
    /// The same for an open three,
    three_cost: 34 by 12,
    /// and for an answer to a threat. Any other move costs one ply.
    defence_cost: 30 by 12,
    /// How far past the horizon an open three is still answered.
    threat_grace: 28 by 25,
    /// The same for a four-three.
    four_three_grace: 3 by 25,
    /// Reverse futility pruning: a score this far above beta, plus so much a ply, is trusted.
    safe_margin: -2 by 25,
    safe_margin_per_ply: 64 by 18,
    safe_margin_if_threatened: 120 by 40,
    /// The margins grow where the network doubts its score.
    safe_margin_by_doubt: 28 by 20,
    safe_margin_per_ply_by_doubt: 14 by 10,
    /// Razoring: a score this far below alpha, plus so much a ply, is saved only by a VCF.
    hopeless_margin: 144 by 60,
    hopeless_margin_per_ply: 143 by 40,
    hopeless_margin_by_doubt: 76 by 40,
    /// Futility pruning: the same for one quiet move.
    futile_margin: 60 by 40,
    futile_margin_per_ply: 125 by 25,
    /// Late-move pruning: how many moves are tried, in 64ths: so many, plus so many a ply.
    move_count: 92 by 50,
    move_count_per_ply: 142 by 30,
    /// How unlikely a move may be and still be tried.
    surprise_limit: 136 by 35,
    surprise_limit_per_ply: 45 by 10,
    surprise_limit_by_doubt: 14 by 15,
    surprise_limit_if_threatened: 1 by 40,
    /// The terms of late-move reductions.
    reduction: 6 by 20,
    reduction_by_order: 16 by 8,
    reduction_by_surprise: 32 by 8,
    reduction_by_surprise_and_depth: 7 by 4,
    reduction_if_cut_expected: 34 by 25,
    reduction_if_principal: -85 by 25,
    reduction_if_threatened: -8 by 25,
    reduction_of_threats: -58 by 25,
    reduction_of_fours: 20 by 25,
    /// By how far the position's own score is below alpha.
    reduction_by_deficit: 16 by 8,
    reduction_by_doubt: -16 by 15,
    /// Internal iterative reduction, for a position that the table has no move for.
    reduction_if_unknown: 30 by 20,
    /// Singular extensions: from this depth a move far better than all others is searched more deeply.
    singular_depth: 427 by 60,
    singular_margin_per_ply: 6 by 4,
    singular_extension: 24 by 18,
    /// Additions to a move's rank for having caused cut-offs.
    history_weight: 86 by 20,
    killer_bonus: 30 by 25,
    reply_bonus: 80 by 25,
    /// Half the width of the first aspiration window at the root.
    window: 26 by 12,
}
