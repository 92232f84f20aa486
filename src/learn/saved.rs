//! Values that progress holds, in the short forms in which they are saved.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Move, Point, Position, Rule, SIZES, Start, Stone};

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

/// It is saved as `size/rule/black stones/white stones/who starts/moves`, and replayed when it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SavedPosition(pub Position);

impl From<SavedPosition> for String {
    fn from(SavedPosition(position): SavedPosition) -> Self {
        let Start { board, to_move } = position.start();
        let [black, white] = Stone::BOTH.map(|colour| {
            spaced(board.stones().filter(|&(_, stone)| stone == colour).map(|(point, _)| point))
        });
        let (size, rule, moves) = (position.size(), position.rule().name(), spaced(position.moves()));
        format!("{size}/{rule}/{black}/{white}/{}/{moves}", to_move.name())
    }
}

impl TryFrom<String> for SavedPosition {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        replay(&text).map(Self).ok_or("a saved position is not a legal one")
    }
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn replay(text: &str) -> Option<Position> {
    let [size, rule, black, white, to_move, moves] = text.split('/').collect::<Vec<_>>().try_into().ok()?;
    let size = size.parse().ok().filter(|size| SIZES.contains(size))?;
    let start = Start { board: board_of(size, black, white)?, to_move: Stone::named(to_move)? };
    let mut position = Position::from_start(start, Rule::named(rule)?).ok()?;
    for name in moves.split_whitespace() {
        position.play(name.parse::<Move>().ok()?).ok()?;
    }
    Some(position)
}

/// From two lists such as `e5 f6`.
pub(super) fn board_of(size: u8, black: &str, white: &str) -> Option<Board> {
    let mut board = Board::new(size);
    for (stone, names) in [(Stone::Black, black), (Stone::White, white)] {
        for name in names.split_whitespace() {
            let point: Point = name.parse().ok().filter(|&point| board.contains(point))?;
            board.set(point, Some(stone));
        }
    }
    Some(board)
}
