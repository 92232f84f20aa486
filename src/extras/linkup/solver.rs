//! Searches for an order that clears the field.
//!
//! Removing tiles never blocks a path, so only the choice of partners matters, and not the order.
//! Hence the last two tiles of a kind go without a choice; and a pair that has failed is barred
//! from then on, because taking it later cannot be better than taking it now.

use super::links::pairs_of;
use super::{FieldCell, Links, Pair, Paths, Playfield};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    Solved,
    /// Proved: no order clears the field.
    Unsolvable,
    GaveUp,
}

#[derive(Debug)]
pub struct ClearingOrder {
    pub solvability: Solvability,
    /// Legal in this order. Unless solved, the longest order found; no pair is left after it,
    /// provided that the effort sufficed for one attempt.
    pub pairs: Vec<Pair>,
}

/// `effort` is how many pairs it may look at, so that the answer is the same on every machine.
pub fn solve(field: &Playfield, paths: Paths, effort: u64) -> ClearingOrder {
    let links = Links::new(field, paths);
    let groups = field.groups();
    let mut search =
        OrderSearch { links, groups, taken: Vec::new(), barred: Vec::new(), effort, jitter: None };
    let mut pairs = search.played_out();
    let mut solvability = if pairs.len() * 2 == field.tiles().len() {
        Solvability::Solved
    } else if search.groups.iter().any(|group| group.len() % 2 == 1) {
        Solvability::Unsolvable
    } else {
        Solvability::GaveUp
    };
    // An early mistake can take for ever to undo, so start over now and then, in another order.
    let mut patience = 16;
    while solvability == Solvability::GaveUp && search.effort > 0 {
        solvability = search.backtrack(patience, &mut pairs);
        search.jitter.get_or_insert(fastrand::Rng::with_seed(0));
        patience += patience / 2;
    }
    ClearingOrder { solvability, pairs }
}

struct OrderSearch {
    links: Links,
    /// Every tile of the start, kind by kind; `links` knows which remain.
    groups: Vec<Vec<FieldCell>>,
    taken: Vec<Pair>,
    barred: Vec<Pair>,
    effort: u64,
    jitter: Option<fastrand::Rng>,
}

struct NextPair {
    pair: Pair,
    /// It is the last of its kind.
    forced: bool,
}

impl OrderSearch {
    /// Gives up after `patience` dead ends. `longest` is kept up to date.
    fn backtrack(&mut self, mut patience: u64, longest: &mut Vec<Pair>) -> Solvability {
        let goal = self.groups.iter().map(Vec::len).sum::<usize>() / 2;
        // For each open choice: how many pairs were taken before it, and how many barred.
        let mut choices: Vec<(usize, usize)> = Vec::new();
        while patience > 0 && self.effort > 0 {
            match self.next_move() {
                Some(next) if next.forced => self.take(next.pair),
                Some(next) if self.has_hope() => {
                    choices.push((self.taken.len(), self.barred.len()));
                    self.take(next.pair);
                }
                _ => {
                    self.barred.truncate(choices.last().map_or(0, |choice| choice.1));
                    if self.taken.len() > longest.len() {
                        *longest = self.played_out();
                    }
                    if longest.len() == goal {
                        return Solvability::Solved;
                    }
                    let Some((taken, _)) = choices.pop() else { return Solvability::Unsolvable };
                    self.barred.push(self.taken[taken]);
                    self.take_back_to(taken);
                    patience -= 1;
                }
            }
        }
        // A pair that was barred before any choice is wrong in every order.
        self.barred.truncate(choices.first().map_or(self.barred.len(), |choice| choice.1));
        self.take_back_to(0);
        Solvability::GaveUp
    }

    /// The pairs so far, and then whatever else can go, barred or not. Only the first attempt, which starts
    /// with no pairs, stops when the effort is spent.
    fn played_out(&mut self) -> Vec<Pair> {
        let (depth, barred) = (self.taken.len(), std::mem::take(&mut self.barred));
        while (self.effort > 0 || depth > 0)
            && let Some(next) = self.next_move()
        {
            self.take(next.pair);
        }
        let pairs = self.taken.clone();
        self.take_back_to(depth);
        self.barred = barred;
        pairs
    }

    /// The nearest forced pair, or else the nearest pair.
    fn next_move(&mut self) -> Option<NextPair> {
        let mut best: Option<((bool, i32), Pair)> = None;
        let mut left: Vec<FieldCell> = Vec::new();
        for group in &self.groups {
            left.clear();
            left.extend(group.iter().filter(|&&cell| self.links.holds(cell)));
            let (is_choice, mut looked_at) = (left.len() > 2, 1 + left.len() as u64);
            for (place, &first) in left.iter().enumerate() {
                for &second in &left[place + 1..] {
                    // Tiles are in reading order, so the rest are at least as many rows away.
                    let nearest = (is_choice, (second.row - first.row).max(1));
                    if best.is_some_and(|(least, _)| least <= nearest) {
                        break;
                    }
                    looked_at += 1;
                    let jitter = self.jitter.as_mut().map_or(0, |rng| rng.i32(0..16));
                    let (rank, pair) = ((is_choice, first.distance(second) + jitter), [first, second]);
                    if best.is_none_or(|(least, _)| rank < least) && self.allows(&self.links, pair) {
                        best = Some((rank, pair));
                    }
                }
            }
            self.effort = self.effort.saturating_sub(looked_at);
        }
        best.map(|((is_choice, _), pair)| NextPair { pair, forced: !is_choice })
    }

    /// Plays an easier game, in which a tile may go with a partner that has already gone with
    /// another. If even that gets stuck, so does every real order.
    fn has_hope(&mut self) -> bool {
        let mut links = self.links.clone();
        let mut waiting: Vec<Pair> = Vec::new();
        for group in &self.groups {
            let left: Vec<FieldCell> = group.iter().copied().filter(|&cell| links.holds(cell)).collect();
            waiting.extend(pairs_of(&left));
        }
        loop {
            let before = waiting.len();
            self.effort = self.effort.saturating_sub(before as u64);
            waiting.retain(|&pair| {
                if pair.iter().any(|&cell| links.holds(cell)) && !self.allows(&links, pair) {
                    return true;
                }
                for cell in pair {
                    if links.holds(cell) {
                        links.toggle(cell);
                    }
                }
                false
            });
            if waiting.len() == before {
                return waiting.is_empty();
            }
        }
    }

    fn allows(&self, links: &Links, pair: Pair) -> bool {
        links.joins(pair) && !self.barred.contains(&pair)
    }

    fn take(&mut self, pair: Pair) {
        pair.into_iter().for_each(|cell| self.links.toggle(cell));
        self.taken.push(pair);
    }

    fn take_back_to(&mut self, depth: usize) {
        self.taken.drain(depth..).flatten().for_each(|cell| self.links.toggle(cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::extras::linkup::links::tests::walks;

    const AMPLE: u64 = 1 << 24;

    fn legal_pairs(field: &Playfield, paths: Paths) -> Vec<Pair> {
        let groups = field.groups();
        groups.iter().flat_map(|group| pairs_of(group)).filter(|&pair| walks(field, paths, pair)).collect()
    }

    /// Solves, and checks each pair against the plain rule.
    fn solvability(field: &Playfield, paths: Paths) -> Solvability {
        let (solution, mut field) = (solve(field, paths, AMPLE), field.clone());
        for pair in solution.pairs {
            assert!(legal_pairs(&field, paths).contains(&pair), "{pair:?} in {field:?}");
            field.remove(pair);
        }
        assert!(legal_pairs(&field, paths).is_empty());
        assert_eq!(field.tiles().is_empty(), solution.solvability == Solvability::Solved);
        solution.solvability
    }

    fn some_order_clears(field: &Playfield, paths: Paths, dead: &mut Vec<Playfield>) -> bool {
        if dead.contains(field) {
            return false;
        }
        dead.push(field.clone());
        field.tiles().is_empty()
            || legal_pairs(field, paths).into_iter().any(|pair| {
                let mut rest = field.clone();
                rest.remove(pair);
                some_order_clears(&rest, paths, dead)
            })
    }

    #[test]
    fn the_greedy_traps_are_cleared() {
        assert_eq!(solvability(&Playfield::sketch("BAAC/EAED/ABDC"), Paths::InsideOnly), Solvability::Solved);
        assert_eq!(
            solvability(&Playfield::sketch("GABB/DFAF/EACD/AECG"), Paths::RoundTheOutside),
            Solvability::Solved
        );
    }

    #[test]
    fn crossed_pairs_and_odd_kinds_are_unsolvable() {
        for rows in ["AB/BA", "AAA/BB.", "A"] {
            assert_eq!(
                solvability(&Playfield::sketch(rows), Paths::RoundTheOutside),
                Solvability::Unsolvable,
                "{rows}"
            );
        }
        assert_eq!(solvability(&Playfield::sketch("../.."), Paths::InsideOnly), Solvability::Solved);
    }

    #[test]
    fn running_out_of_effort_proves_nothing() {
        assert_eq!(
            solve(&Playfield::sketch("BAAC/EAED/ABDC"), Paths::InsideOnly, 30).solvability,
            Solvability::GaveUp
        );
    }

    #[test]
    fn a_large_field_of_equal_tiles_is_cleared() {
        for side in [32, 62] {
            let solution = solve(&Playfield::new(side, vec![1; side * side]), Paths::InsideOnly, AMPLE);
            assert_eq!((solution.solvability, solution.pairs.len()), (Solvability::Solved, side * side / 2));
        }
    }

    #[test]
    fn near_pairs_go_first() {
        let pairs = solve(&Playfield::sketch("A..AA..A"), Paths::InsideOnly, AMPLE).pairs;
        assert_eq!(pairs[0], [FieldCell::new(0, 3), FieldCell::new(0, 4)]);
    }

    #[test]
    fn the_verdict_agrees_with_trying_every_order() {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut solved = 0;
        for round in 0..1500 {
            let paths = if round % 3 == 0 { Paths::RoundTheOutside } else { Paths::InsideOnly };
            let mut kinds = vec![1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5];
            rng.shuffle(&mut kinds);
            let field = Playfield::new(4, kinds);
            let clears = some_order_clears(&field, paths, &mut Vec::new());
            let expected = if clears { Solvability::Solved } else { Solvability::Unsolvable };
            assert_eq!(solvability(&field, paths), expected, "{field:?} {paths:?}");
            solved += usize::from(clears);
        }
        assert!((30..1470).contains(&solved), "both verdicts must occur: {solved}");
    }
}
