//! Values that progress holds, in the short forms in which they are saved.

use serde::{Deserialize, Serialize};

/// A set of small numbers. It is saved as hex digits, each for four numbers, the lowest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct IdSet(Vec<u8>);

impl IdSet {
    pub fn contains(&self, id: u16) -> bool {
        self.0.get(usize::from(id / 4)).is_some_and(|digit| digit >> (id % 4) & 1 == 1)
    }

    /// Returns whether it is new.
    pub fn insert(&mut self, id: u16) -> bool {
        let (is_new, index) = (!self.contains(id), usize::from(id / 4));
        self.0.resize(self.0.len().max(index + 1), 0);
        self.0[index] |= 1 << (id % 4);
        is_new
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, theirs)| *own |= theirs);
    }

    pub fn remove(&mut self, id: u16) {
        if let Some(digit) = self.0.get_mut(usize::from(id / 4)) {
            *digit &= !(1 << (id % 4));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|digit| digit.count_ones() as usize).sum()
    }
}

impl From<IdSet> for String {
    fn from(set: IdSet) -> Self {
        set.0.into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
    }
}

impl TryFrom<String> for IdSet {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits: Option<_> = text.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        digits.map(Self).ok_or("a set of puzzles is not in hex digits")
    }
}
