//! When a search ends, and what it may use.

use std::time::Duration;

/// A search ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Counted on the first thread.
    pub nodes: Option<u64>,
    /// The hard limit: the search is cut off wherever it is.
    pub time: Option<Duration>,
    /// No further depth is begun after this. It stretches while the search is unsettled.
    pub soft_time: Option<Duration>,
    /// In iterations. Each adds a little over a ply, before extensions and reductions.
    pub depth: Option<u32>,
    pub threads: usize,
    /// The transposition table's largest size, in bytes.
    pub memory: usize,
    /// Answer as soon as only one move does not lose, though the score is then rough.
    pub hurry: bool,
    /// Each move's score gains up to this much, as `seed` decides, so that play varies.
    pub noise: u16,
    pub seed: u64,
}

impl Limits {
    pub const NONE: Self = Self {
        nodes: None,
        time: None,
        soft_time: None,
        depth: None,
        threads: 1,
        memory: 16 << 20,
        hurry: false,
        noise: 0,
        seed: 0,
    };

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::NONE }
    }

    /// Generously, for one thread.
    pub(super) fn expected_nodes(&self) -> u64 {
        let by_time =
            self.time.map(|time| u64::try_from(time.as_micros()).unwrap_or(u64::MAX).saturating_mul(2));
        self.nodes.into_iter().chain(by_time).min().unwrap_or(u64::MAX)
    }

    /// A larger table than the search can fill would only cost time to clear and miss the cache.
    pub(super) fn useful_memory(&self) -> usize {
        usize::try_from(self.expected_nodes().saturating_mul(16)).unwrap_or(usize::MAX)
    }
}

/// Best-move instability: how much the latest depths have shaken the search's opinion, as the percentage
/// that the soft limit gains.
#[derive(Clone, Copy, Default)]
pub struct Instability(u32);

impl Instability {
    const NEW_BEST_MOVE: u32 = 80;
    const LARGEST_FALL: i32 = 60;

    /// After one more depth. Older upsets count for half as much each time.
    pub fn after(self, best_move_changed: bool, fall_in_score: i32) -> Self {
        let fall = fall_in_score.clamp(0, Self::LARGEST_FALL).unsigned_abs();
        Self(self.0 / 2 + u32::from(best_move_changed) * Self::NEW_BEST_MOVE + fall)
    }

    pub fn stretch(self, soft_time: Duration) -> Duration {
        soft_time.saturating_mul(100 + self.0) / 100
    }
}
