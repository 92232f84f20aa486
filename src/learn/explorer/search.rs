//! One pass over packed games, under all eight symmetries at once.

use super::packed::{PASS, move_of, step_of};
use super::{Filter, PackedGame, Statistics, Tally};
use crate::rules::{ByStone, Position, Stone, Symmetry};

/// A bit for each symmetry, in the order of [`Symmetry::all`].
type Symmetries = u8;

pub struct Search<'a> {
    filter: &'a Filter,
    player_words: Vec<String>,
    size: u8,
    stones: usize,
    to_move: Stone,
    /// By step: where each symmetry takes it.
    images: Vec<[usize; 8]>,
    /// By step: the symmetries that take it to a stone of this colour.
    fits: ByStone<Vec<Symmetries>>,
    total: Tally,
    /// By step.
    next: Vec<Tally>,
}

/// A game's first arrival at the position.
pub struct Arrival {
    /// How many moves it took.
    pub ply: usize,
    symmetries: Symmetries,
    next: Option<usize>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, filter: &'a Filter) -> Self {
        let (board, size) = (position.board(), position.size());
        let mut search = Self {
            filter,
            player_words: filter.player_words(),
            size,
            stones: board.stones().count(),
            to_move: position.to_move(),
            images: vec![[PASS; 8]],
            fits: ByStone::from_fn(|_| vec![Symmetries::MAX]),
            total: Tally::default(),
            next: vec![Tally::default(); 1 + board.points().count()],
        };
        for point in board.points() {
            let turned = Symmetry::all(size).map(|symmetry| symmetry.apply(point));
            search.images.push(turned.map(|image| step_of(image.into(), size)));
            for stone in Stone::BOTH {
                let fitting = (0..8).filter(|&symmetry| board.at(turned[symmetry]) == Some(stone));
                search.fits[stone].push(fitting.map(|symmetry| 1 << symmetry).sum());
            }
        }
        search
    }

    /// A game reaches the position if each of its first stones lands on one of the position's, whatever
    /// their order, until there are as many.
    pub fn arrival(&self, game: PackedGame<'_>) -> Option<Arrival> {
        if game.size() != self.size {
            return None;
        }
        let (mut steps, start_steps) = (game.steps(), game.start_steps());
        let (mut symmetries, mut taken, mut stones) = (Symmetries::MAX, 0, 0);
        while stones < self.stones || taken < start_steps || Stone::Black.after(taken) != self.to_move {
            let step = steps.next()?;
            symmetries &= self.fits[Stone::Black.after(taken)][step];
            if symmetries == 0 {
                return None;
            }
            taken += 1;
            stones += usize::from(step != PASS);
        }
        Some(Arrival { ply: taken - start_steps, symmetries, next: steps.next() })
    }

    fn passes_filter(&self, game: PackedGame<'_>) -> bool {
        let is_the_player = |(stone, name): (Stone, &str)| {
            self.filter.colour.is_none_or(|colour| colour == stone)
                && self.player_words.iter().all(|word| name.contains(word.as_str()))
        };
        self.filter.rule.is_none_or(|rule| rule == game.rule())
            && self.filter.takes_year(game.year())
            && (self.player_words.is_empty() || Stone::BOTH.into_iter().zip(game.names()).any(is_the_player))
    }

    /// Returns whether the game counts.
    pub fn count(&mut self, game: PackedGame<'_>) -> bool {
        let Some(arrival) = self.arrival(game).filter(|_| self.passes_filter(game)) else { return false };
        self.total.add(game.ending());
        if let Some(step) = arrival.next {
            // Several symmetries fit only if the position has some of its own, which make these points equal.
            let fitting = (0..8).filter(|symmetry| arrival.symmetries >> symmetry & 1 == 1);
            let highest = fitting.map(|symmetry| self.images[step][symmetry]).max().unwrap_or(PASS);
            self.next[highest].add(game.ending());
        }
        true
    }

    pub fn statistics(&self) -> Statistics {
        let mut next = Vec::new();
        for (step, &tally) in self.next.iter().enumerate().rev().filter(|(_, tally)| tally.games > 0) {
            let rank = next.partition_point(|(_, other): &(_, Tally)| other.games >= tally.games);
            next.insert(rank, (move_of(step, self.size), tally));
        }
        Statistics { total: self.total, next }
    }
}
