//! Self-play games with each move labelled by the search, and their file format.
//!
//! A file is little-endian 16-bit words. A game starts with its size, rule and result, and its number of
//! further words. Each of those is a move: nine bits of cell under seven bits of mark.

use strum::VariantArray;

use crate::engine::grid::Cell;
use crate::rules::{Position, Rule, SIZES};

/// Marks up to this one are the mover's chance of winning, by a search that chose the move.
const CERTAIN: u16 = 125;
/// A random move that was not played; the next word is the search's answer to it.
const ASIDE: u16 = 126;
/// A move of the random opening.
const UNSEARCHED: u16 = 127;

/// A searched move, and the mover's chance of winning.
pub type Label = (Cell, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabelledMove {
    pub cell: Cell,
    /// `None` in the opening.
    pub chance: Option<f32>,
    /// Another move, and the label after it. The search mostly meets positions after poor moves, which
    /// good games alone would not show.
    pub aside: Option<(Cell, Label)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LabelledGame {
    pub size: u8,
    pub(super) rule: Rule,
    /// Black's half points.
    pub(super) result: u8,
    pub(super) turns: Vec<LabelledMove>,
}

impl LabelledGame {
    /// Each position that was searched, asides too, with the mover's chance. They are replayed under `rule`, as
    /// far as it allows.
    pub fn searched_positions(&self, rule: Rule) -> Vec<(Position, f32)> {
        let (mut position, mut searched) = (Position::new(self.size, rule), Vec::new());
        for turn in &self.turns {
            searched.extend(turn.chance.map(|chance| (position.clone(), chance)));
            if let Some((cell, (_, chance))) = turn.aside
                && position.play(cell.point()).is_ok()
            {
                searched.push((position.clone(), chance));
                position.undo();
            }
            if position.play(turn.cell.point()).is_err() {
                break;
            }
        }
        searched
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mark = |chance: f32| (chance * f32::from(CERTAIN)).round() as u16;
        let word = |cell: Cell, mark: u16| mark << 9 | cell.index() as u16;
        let mut words =
            vec![u16::from(self.size) | (self.rule as u16) << 8 | u16::from(self.result) << 12, 0];
        for turn in &self.turns {
            if let Some((cell, (answer, chance))) = turn.aside {
                words.extend([word(cell, ASIDE), word(answer, mark(chance))]);
            }
            words.push(word(turn.cell, turn.chance.map_or(UNSEARCHED, mark)));
        }
        words[1] = words.len() as u16 - 2;
        words.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    /// An error is the number of the game that is cut short or has an illegal move.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>, usize> {
        let mut words = bytes.chunks(2).map(|pair| pair.try_into().ok().map(u16::from_le_bytes)).peekable();
        let mut games = Vec::new();
        while words.peek().is_some() {
            games.push(Self::read(&mut || words.next().flatten()).ok_or(games.len() + 1)?);
        }
        Ok(games)
    }

    fn read(next: &mut dyn FnMut() -> Option<u16>) -> Option<Self> {
        let (header, length) = (next()?, next()?);
        let size = Some(header as u8).filter(|size| SIZES.contains(size))?;
        let rule = *Rule::VARIANTS.get(usize::from(header >> 8 & 15))?;
        let result = Some((header >> 12) as u8).filter(|&result| result <= 2)?;
        let words: Vec<u16> = (0..length).map(|_| next()).collect::<Option<_>>()?;
        let mut moves = words.into_iter().map(|word| (Cell::from_index(usize::from(word % 512)), word >> 9));
        let chance = |mark: u16| (mark <= CERTAIN).then(|| f32::from(mark) / f32::from(CERTAIN));
        let (mut position, mut turns, mut aside) = (Position::new(size, rule), Vec::new(), None);
        while let Some((cell, mark)) = moves.next() {
            position.play(cell.point()).ok()?;
            if mark == ASIDE {
                let (answer, mark) = moves.next()?;
                position.check(answer.point()).ok()?;
                position.undo();
                aside = Some((cell, (answer, chance(mark)?)));
            } else {
                turns.push(LabelledMove { cell, chance: chance(mark), aside: aside.take() });
            }
        }
        Some(Self { size, rule, result, turns })
    }
}
