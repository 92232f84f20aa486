//! The search's units, and the question that it puts to each position.

/// A win in `n` plies scores this less `n`.
pub const WIN: i32 = 30_000;
/// No estimate reaches this, and every forced win passes it.
pub const DECIDED: i32 = WIN - 1000;
/// One ply of depth.
pub const PLY: i32 = 64;

/// One question to the search.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    pub expects_cut: bool,
    /// The estimates of this position and the two before it, where they were made.
    pub estimates: [Option<i16>; 3],
}

impl SearchNode {
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether an estimate will do for an answer.
    pub fn may_guess(self) -> bool {
        !self.is_principal() && self.beta.abs() < DECIDED
    }

    /// How much searching its result stands for: at least one ply.
    pub fn plies(self) -> i32 {
        self.depth.max(0) / PLY + 1
    }

    pub fn child(self, depth: i32) -> Self {
        let [own, parent, _] = self.estimates;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            expects_cut: !self.is_principal() && !self.expects_cut,
            estimates: [None, own, parent],
        }
    }
}
