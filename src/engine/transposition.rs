//! The transposition table: searched positions by their Zobrist keys.
//!
//! An entry is one atomic word, so threads share the table without locks.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::grid::Cell;
use super::has_room;
use super::node::{DECIDED, PLY, SearchNode};
use super::simd::prefetch;

const WAYS: usize = 4;
const FEWEST_BUCKETS: usize = 64;
/// Depths are stored in steps of this size, in nine bits.
const DEPTH_STEP: i32 = 8;
const AGES: u64 = 8;
const CHECK_SHIFT: u32 = 40;

/// What a score says of the true one. Alpha-beta is exact only inside its window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// The search failed high: the true score is no lower.
    Lower = 1,
    /// The search failed low: the true score is no higher.
    Upper = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        if score <= alpha {
            Self::Upper
        } else if score >= beta {
            Self::Lower
        } else {
            Self::Exact
        }
    }

    pub fn is_lower(self) -> bool {
        self != Self::Upper
    }

    pub fn is_upper(self) -> bool {
        self != Self::Lower
    }

    fn from_bits(bits: u64) -> Self {
        match bits & 3 {
            1 => Self::Lower,
            2 => Self::Upper,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub cell: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether its score may stand for a search of `node`.
    pub fn answers(self, node: SearchNode) -> bool {
        let is_deep = self.depth >= node.depth && !node.is_principal();
        (self.bound.is_lower() && self.score >= node.beta && (is_deep || self.score > DECIDED))
            || (self.bound.is_upper() && self.score <= node.alpha && (is_deep || self.score < -DECIDED))
    }

    /// A search knows better than the network, as far as its bound goes.
    pub fn corrected(self, guess: i16) -> i16 {
        let corrects = if self.score > guess.into() { self.bound.is_lower() } else { self.bound.is_upper() };
        if corrects && self.score.abs() < DECIDED { self.score as i16 } else { guess }
    }

    fn pack(self, key: u64, age: u64) -> u64 {
        u64::from(self.score as u16)
            | (self.cell.index() as u64) << 16
            | ((self.depth / DEPTH_STEP).clamp(0, 511) as u64) << 26
            | (self.bound as u64) << 35
            | age << 37
            | key >> CHECK_SHIFT << CHECK_SHIFT
    }

    fn unpack(word: u64) -> Self {
        Self {
            score: (word as i16).into(),
            cell: Cell::from_index((word >> 16) as usize),
            depth: (word >> 26 & 511) as i32 * DEPTH_STEP,
            bound: Bound::from_bits(word >> 35),
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

/// Where memory is short, a smaller table only makes the search weaker.
fn as_many_as_fit(mut count: usize) -> Vec<Bucket> {
    while count > FEWEST_BUCKETS && !has_room(2 * count * size_of::<Bucket>()) {
        count /= 2;
    }
    std::iter::repeat_with(Bucket::default).take(count).collect()
}

/// A clone shares its entries.
#[derive(Clone, Default)]
pub struct TranspositionTable {
    buckets: Arc<Vec<Bucket>>,
    age: u64,
}

impl TranspositionTable {
    /// Starts a new search. The table is emptied only if it is smaller than `wanted` bytes or over `most`.
    pub fn prepare(&mut self, wanted: usize, most: usize) {
        let buckets = |bytes: usize| 1 << (bytes / size_of::<Bucket>()).max(FEWEST_BUCKETS).ilog2();
        let least = buckets(wanted.min(most));
        if !(least..=buckets(most)).contains(&self.buckets.len()) {
            // The old one goes first, so that there are never two.
            self.buckets = Arc::default();
            self.buckets = Arc::new(as_many_as_fit(least));
        }
        self.age = (self.age + 1) % AGES;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; WAYS] {
        &self.buckets[key as usize & (self.buckets.len() - 1)].0
    }

    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    /// Once in some millions of calls the entry is another position's, so check its move.
    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        words.find(|&word| (word ^ key) >> CHECK_SHIFT == 0 && word != 0).map(TableEntry::unpack)
    }

    /// Replaces the position's own entry unless that is much deeper, or else the shallowest and oldest.
    pub fn put(&self, key: u64, entry: TableEntry) {
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let searches_ago = (self.age.wrapping_sub(word >> 37) % AGES) as i32;
            match word {
                _ if (word ^ key) >> CHECK_SHIFT == 0 => i32::MIN,
                0 => i32::MIN + 1,
                _ => TableEntry::unpack(word).depth - 32 * DEPTH_STEP * searches_ago,
            }
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            let word = slot.load(Relaxed);
            let is_own_and_fresh = (word ^ key) >> CHECK_SHIFT == 0 && (word >> 37) % AGES == self.age;
            let adds_little = entry.bound != Bound::Exact
                && entry.score.abs() < DECIDED
                && entry.depth + 2 * PLY < TableEntry::unpack(word).depth;
            if !(is_own_and_fresh && adds_little) {
                slot.store(entry.pack(key, self.age), Relaxed);
            }
        }
    }
}
