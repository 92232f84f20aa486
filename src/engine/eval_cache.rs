//! An evaluation cache. Most moves that the search tries are refuted by the network's score alone, and where
//! that score is known the move need not even be played.

use super::simd::prefetch;
use super::tactics::DangerLevel;

/// Few enough for the processor's second cache.
const MOST_ENTRIES: u64 = 1 << 16;

/// What the search knows of a position before it tries any move.
#[derive(Clone, Copy, Default)]
pub struct StaticEval {
    pub score: i16,
    pub doubt: i16,
    pub danger: DangerLevel,
    /// Then the transposition table may know better.
    pub is_searched: bool,
}

/// One thread's. Each entry lies after a part of its position's key.
pub struct EvalCache(Vec<(u16, StaticEval)>);

impl EvalCache {
    pub fn new(nodes: u64) -> Self {
        Self(vec![Default::default(); nodes.min(MOST_ENTRIES).next_power_of_two() as usize])
    }

    /// The check is never 0, as an empty entry's is.
    fn index_and_check(&self, key: u64) -> (usize, u16) {
        (key as usize & (self.0.len() - 1), ((key >> 48) as u16).max(1))
    }

    pub fn prefetch(&self, key: u64) {
        prefetch(&self.0[self.index_and_check(key).0]);
    }

    /// Once in 65,000 calls the entry is another position's, so it must prove nothing.
    pub fn get(&self, key: u64) -> Option<StaticEval> {
        let (index, check) = self.index_and_check(key);
        let (known, static_eval) = self.0[index];
        (known == check).then_some(static_eval)
    }

    pub fn put(&mut self, key: u64, static_eval: StaticEval) {
        let (index, check) = self.index_and_check(key);
        self.0[index] = (check, static_eval);
    }
}
