//! Stable sorting that is compiled once. The standard library's is compiled again for each call,
//! at 5 kB a time, and the board's archive has no room for that.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().for_each(|(a, b)| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps_that_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        swaps.into_iter().for_each(|(a, b)| self.swap(a, b));
    }
}

/// `compare` takes the places that two items have now.
#[inline(never)]
fn swaps_that_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    // The item at `start` is passed along its cycle, and each place that it leaves has its own item.
    for start in 0..count {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let items: Vec<(u8, usize)> = (0..count).map(|place| (rng.u8(..9), place)).collect();
            let [mut expected, mut by_key, mut by_comparison, mut whole] = [(); 4].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by_comparison.order_by(|a, b| a.0.cmp(&b.0));
            whole.order();
            assert_eq!([&by_key, &by_comparison, &whole], [&expected; 3]);
        }
    }
}
