//! A game in few bytes: a header, its steps, and its players' names.
//!
//! The steps alternate from Black on an empty board. A start is spelt as steps too, with passes where one
//! colour has more stones. A step is one byte, or two on the far rows of a large board.

use strum::VariantArray;

use super::Ending;
use super::filter::folded;
use crate::game::Name;
use crate::record::Record;
use crate::rules::{ByStone, Move, Point, Rule, Stone};

// Where the header's fields are. Numbers are little-endian.
const LENGTH: usize = 0;
const SIZE: usize = 2;
const RULE: usize = 3;
const ENDING: usize = 4;
const YEAR: usize = 5;
const START_STEPS: usize = 7;
const NAMES_AT: usize = 9;
const NUMBER: usize = 11;
const OFFSET: usize = 15;
const HEADER: usize = 19;

pub const PASS: usize = 0;
/// The next byte is added to it.
const ESCAPE: u8 = 255;
/// In letters. It keeps a game's length within two bytes.
const LONGEST_NAME: usize = 80;

/// Where a game is in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// From 1.
    pub number: u32,
    /// See [`crate::record::Entry::offset`].
    pub offset: u32,
}

/// What a list says of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFacts {
    pub names: ByStone<Option<Name>>,
    pub rule: Rule,
    pub year: Option<u16>,
    pub ending: Ending,
    pub moves: usize,
}

#[derive(Clone, Copy)]
pub struct PackedGame<'a> {
    pub bytes: &'a [u8],
}

pub fn step_of(played: Move, size: u8) -> usize {
    played
        .point()
        .map_or(PASS, |point| 1 + usize::from(point.row) * usize::from(size) + usize::from(point.col))
}

pub fn move_of(step: usize, size: u8) -> Move {
    let (Some(cell), size) = (step.checked_sub(1), usize::from(size)) else { return Move::Pass };
    Point::new((cell % size) as u8, (cell / size) as u8).into()
}

impl<'a> PackedGame<'a> {
    pub fn pack(record: &Record, origin: Origin) -> Vec<u8> {
        let position = record.position();
        let start = position.start();
        let mut moves = Vec::new();
        let stones = start.board.stones().map(|(point, stone)| (Some(point), stone));
        for (point, stone) in stones.chain([(None, start.to_move)]) {
            moves.extend((Stone::Black.after(moves.len()) != stone).then_some(Move::Pass));
            moves.extend(point.map(Move::Place));
        }
        let start_steps = moves.len();
        moves.extend(position.moves());

        let mut bytes = vec![0; HEADER];
        for step in moves.into_iter().map(|played| step_of(played, position.size())) {
            match step.checked_sub(ESCAPE.into()) {
                Some(more) => bytes.extend([ESCAPE, more as u8]),
                None => bytes.push(step as u8),
            }
        }
        let names_at = bytes.len();
        let [black, white] = Stone::BOTH.map(|stone| {
            let name = record.header.names[stone].as_ref().map(Name::to_string).unwrap_or_default();
            String::from_iter(name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME))
        });
        // Folded now, as that takes longer than all the rest of a search.
        bytes.extend([folded(&black), folded(&white), black, white].join("\n").as_bytes());

        bytes[SIZE] = position.size();
        bytes[RULE] = position.rule() as u8;
        bytes[ENDING] = Ending::of(record.header.outcome) as u8;
        let year = record.year().unwrap_or(0).into();
        for (at, value) in
            [(LENGTH, bytes.len()), (YEAR, year), (START_STEPS, start_steps), (NAMES_AT, names_at)]
        {
            bytes[at..][..2].copy_from_slice(&(value as u16).to_le_bytes());
        }
        bytes[NUMBER..][..4].copy_from_slice(&origin.number.to_le_bytes());
        bytes[OFFSET..][..4].copy_from_slice(&origin.offset.to_le_bytes());
        bytes
    }

    /// The first of the games that [`Self::pack`] made these bytes from.
    pub fn first_in(bytes: &'a [u8]) -> Self {
        Self { bytes: &bytes[..Self { bytes }.short(LENGTH).into()] }
    }

    fn short(self, at: usize) -> u16 {
        u16::from_le_bytes([self.bytes[at], self.bytes[at + 1]])
    }

    pub fn origin(self) -> Origin {
        let long = |at| u32::from(self.short(at)) | u32::from(self.short(at + 2)) << 16;
        Origin { number: long(NUMBER), offset: long(OFFSET) }
    }

    pub fn size(self) -> u8 {
        self.bytes[SIZE]
    }

    pub(super) fn rule(self) -> Rule {
        Rule::VARIANTS[usize::from(self.bytes[RULE])]
    }

    pub(super) fn ending(self) -> Ending {
        Ending::VARIANTS[usize::from(self.bytes[ENDING])]
    }

    pub fn year(self) -> Option<u16> {
        Some(self.short(YEAR)).filter(|&year| year != 0)
    }

    /// How many of the steps only spell its start.
    pub(super) fn start_steps(self) -> usize {
        self.short(START_STEPS).into()
    }

    pub(super) fn steps(self) -> impl Iterator<Item = usize> {
        let mut bytes = self.bytes[HEADER..self.short(NAMES_AT).into()].iter();
        std::iter::from_fn(move || match *bytes.next()? {
            ESCAPE => Some(usize::from(ESCAPE) + usize::from(*bytes.next()?)),
            step => Some(step.into()),
        })
    }

    /// Black's and White's folded, and then as they are written.
    pub(super) fn names(self) -> impl Iterator<Item = &'a str> {
        str::from_utf8(&self.bytes[self.short(NAMES_AT).into()..]).unwrap_or_default().split('\n')
    }

    pub fn facts(self) -> GameFacts {
        let mut written = self.names().skip(2);
        let next_name = |_| Some(Name::from(written.next().filter(|name| !name.is_empty())?.to_owned()));
        GameFacts {
            names: ByStone::from_fn(next_name),
            rule: self.rule(),
            year: self.year(),
            ending: self.ending(),
            moves: self.steps().count() - self.start_steps(),
        }
    }
}
