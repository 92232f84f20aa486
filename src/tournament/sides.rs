//! Who opens. Only games that were played count: a bye, a forfeit or a missed round is passed over.

use std::cmp::Ordering;

use super::Side;

/// How far the games opened and not opened may differ.
const MOST_IMBALANCE: i32 = 2;

/// One entrant's sides so far.
#[derive(Clone, Default)]
pub struct Sides {
    history: Vec<Side>,
    /// The games opened, less the others.
    balance: i32,
}

/// What a choice of sides does to the two players, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Harm {
    /// How many of them it takes past [`MOST_IMBALANCE`].
    pub past_limit: usize,
    /// How many get one side for the third time running.
    pub third_running: usize,
    /// Squared, so that the more lopsided player counts for more.
    imbalance: i32,
}

impl Side {
    fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    fn sign(self) -> i32 {
        match self {
            Self::First => 1,
            Self::Second => -1,
        }
    }
}

impl Sides {
    pub fn push(&mut self, side: Side) {
        self.history.push(side);
        self.balance += side.sign();
    }

    /// The side that evens the count, or else the one not had last.
    pub fn due(&self) -> Option<Side> {
        match self.balance.cmp(&0) {
            Ordering::Less => Some(Side::First),
            Ordering::Greater => Some(Side::Second),
            Ordering::Equal => self.history.last().map(|side| side.other()),
        }
    }
}

impl Harm {
    fn of(first: &Sides, second: &Sides) -> Self {
        let mut harm = Self { past_limit: 0, third_running: 0, imbalance: 0 };
        for (sides, side) in [(first, Side::First), (second, Side::Second)] {
            let balance = sides.balance + side.sign();
            harm.past_limit += usize::from(balance * side.sign() > MOST_IMBALANCE);
            harm.third_running += usize::from(sides.history.ends_with(&[side; 2]));
            harm.imbalance += balance.pow(2);
        }
        harm
    }

    /// Under the better choice.
    pub fn least(one: &Sides, other: &Sides) -> Self {
        Self::of(one, other).min(Self::of(other, one))
    }
}

/// The side of the higher-placed of two players.
pub fn side_of_higher(higher: &Sides, lower: &Sides, table: usize) -> Side {
    let by_harm = match Harm::of(higher, lower).cmp(&Harm::of(lower, higher)) {
        Ordering::Less => Some(Side::First),
        Ordering::Greater => Some(Side::Second),
        Ordering::Equal => None,
    };
    let mut backwards = higher.history.iter().rev().zip(lower.history.iter().rev());
    let by_latest_difference = backwards.find(|(own, others)| own != others).map(|(own, _)| own.other());
    let by_table = if table.is_multiple_of(2) { Side::First } else { Side::Second };
    by_harm.or(by_latest_difference).or(higher.due()).or(lower.due().map(Side::other)).unwrap_or(by_table)
}
