//! What follows from the threats on a board without searching: fouls, short wins, and the only defences.

use super::board::SearchBoard;
use super::grid::{Cell, CellSet};
use super::shape::{ColourRole, LineShape, RowKind};
use super::threat::Threat;
use crate::rules::{Rule, Stone};

/// A forced win: its first move, and its length in plies with the five.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub cell: Cell,
    pub plies: i32,
}

/// What the side to move must answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum DangerLevel {
    #[default]
    None,
    FourThree,
    OpenThree,
}

impl SearchBoard {
    pub fn has_fouls(&self, stone: Stone) -> bool {
        self.rule() == Rule::Renju && stone == Stone::Black
    }

    /// Whether the side to move may play an empty cell.
    pub fn allows(&mut self, cell: Cell) -> bool {
        !(self.has_fouls(self.to_move()) && self.is_foul(cell))
    }

    pub fn legal_move_among(&mut self, cells: CellSet) -> Option<Cell> {
        cells.into_iter().find(|&cell| self.allows(cell))
    }

    /// Whether Renju forbids Black an empty cell.
    pub fn is_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(Stone::Black, cell);
        match self.threat(Stone::Black, cell) {
            Threat::Five | Threat::Three | Threat::Four => false,
            // Rows that add up to no threat are an overline or a double four.
            Threat::None => shapes.iter().any(|shape| shape.row() != RowKind::Nothing),
            _ => threes(shapes) > 1 && self.true_threes(cell, shapes) > 1,
        }
    }

    /// Counts the threes that a legal move turns into a straight four.
    fn true_threes(&mut self, cell: Cell, shapes: [LineShape; 4]) -> usize {
        let row_after = &ColourRole::Restricted.shapes().row_after;
        self.place(cell, Stone::Black);
        let is_true = |&direction: &usize| {
            shapes[direction].row() == RowKind::Three
                && (0..8).any(|neighbour| {
                    let next = cell.neighbour(direction, neighbour);
                    row_after[shapes[direction].number()][neighbour] == RowKind::OpenFour
                        && self.threat(Stone::Black, next) != Threat::Five
                        && !self.is_foul(next)
                })
        };
        let count = (0..4).filter(is_true).count();
        self.undo();
        count
    }

    /// Where `stone` would make five, if anywhere.
    pub fn five_point(&self, stone: Stone) -> Option<Cell> {
        if self.count(stone, Threat::Five) == 0 { None } else { self.cells(stone, Threat::Five).first() }
    }

    /// Every cell where `stone` would make a four.
    pub fn four_points(&self, stone: Stone) -> CellSet {
        self.cells(stone, Threat::Four)
            | self.cells(stone, Threat::FourThree)
            | self.cells(stone, Threat::OpenFour)
    }

    pub fn can_make_four(&self, stone: Stone) -> bool {
        self.count(stone, Threat::Four)
            | self.count(stone, Threat::FourThree)
            | self.count(stone, Threat::OpenFour)
            != 0
    }

    /// A win in three or five plies for the side to move. Neither side may have a five to make.
    pub fn short_win(&mut self) -> Option<Win> {
        let me = self.to_move();
        if self.count(me, Threat::OpenFour) > 0
            && let Some(cell) = self.legal_move_among(self.cells(me, Threat::OpenFour))
        {
            return Some(Win { cell, plies: 3 });
        }
        if self.has_fouls(me) {
            return None;
        }
        let cell = match self.winning_four_three(me) {
            Some((cell, _)) => cell,
            None if self.count(me, Threat::DoubleThree) == 0 || self.can_make_four(me.other()) => {
                return None;
            }
            None => self.cells(me, Threat::DoubleThree).first()?,
        };
        Some(Win { cell, plies: 5 })
    }

    /// A four-three whose forced block makes no four in return, and that block.
    fn winning_four_three(&self, stone: Stone) -> Option<(Cell, Cell)> {
        if self.count(stone, Threat::FourThree) == 0 {
            return None;
        }
        self.cells(stone, Threat::FourThree).into_iter().find_map(|cell| {
            let shapes = self.shapes(stone, cell);
            let direction = shapes.iter().position(|shape| shape.row() == RowKind::Four)?;
            let block = cell.neighbour(direction, self.facts(stone, shapes[direction]).last_gap.into());
            let is_quiet = self.shapes(stone.other(), block).iter().all(|shape| shape.row() < RowKind::Four);
            is_quiet.then_some((cell, block))
        })
    }

    /// Other than `DangerLevel::None` just where there are `defences`.
    pub fn danger(&self) -> DangerLevel {
        let enemy = self.to_move().other();
        if self.count(enemy, Threat::OpenFour) > 0 {
            let is_sure = !self.has_fouls(enemy)
                || self
                    .cells(enemy, Threat::OpenFour)
                    .into_iter()
                    .any(|cell| self.is_surely_legal(enemy, cell));
            if is_sure { DangerLevel::OpenThree } else { DangerLevel::None }
        } else if !self.has_fouls(enemy) && self.winning_four_three(enemy).is_some() {
            DangerLevel::FourThree
        } else {
            DangerLevel::None
        }
    }

    /// Of an open four. With two threes beside it, a far stone could decide whether it is legal.
    fn is_surely_legal(&self, stone: Stone, cell: Cell) -> bool {
        !self.has_fouls(stone) || threes(self.shapes(stone, cell)) < 2
    }

    /// If the opponent threatens an open four or a four-three: a set outside which every move loses within
    /// six plies. Neither side may have a five to make.
    pub fn defences(&self) -> Option<CellSet> {
        let (me, enemy) = (self.to_move(), self.to_move().other());
        let mut blocks = None;
        if self.count(enemy, Threat::OpenFour) > 0 {
            for cell in self.cells(enemy, Threat::OpenFour) {
                if self.is_surely_legal(enemy, cell) {
                    blocks =
                        Some(blocks.unwrap_or(*self.empty()) & self.spoilers(enemy, cell, RowKind::Four));
                }
            }
        } else if !self.has_fouls(enemy) {
            let (cell, block) = self.winning_four_three(enemy)?;
            let mut cells = self.spoilers(enemy, cell, RowKind::Three);
            for (direction, shape) in self.shapes(me, block).into_iter().enumerate() {
                insert_neighbours(&mut cells, block, direction, self.facts(me, shape).four_makers);
            }
            blocks = Some(cells & *self.empty());
        }
        Some(blocks? | self.four_points(me))
    }

    /// `cell`, and the cells that would spoil one of its rows from `least` up.
    fn spoilers(&self, stone: Stone, cell: Cell, least: RowKind) -> CellSet {
        let mut cells = CellSet::default();
        cells.insert(cell);
        for (direction, shape) in self.shapes(stone, cell).into_iter().enumerate() {
            if shape.row() >= least {
                insert_neighbours(&mut cells, cell, direction, self.facts(stone, shape).spoilers);
            }
        }
        cells
    }

    /// A VCF (victory by continuous fours) for the side to move, which has no five to make. To stay cheap
    /// enough for every leaf it tries only fours that build on each other, and at most `budget` of them.
    pub fn win_by_fours(&mut self, previous: Option<Cell>, budget: &mut i32) -> Option<Win> {
        let me = self.to_move();
        if let Some(cell) = self.five_point(me.other()) {
            let keeps_going =
                self.count(me.other(), Threat::Five) == 1 && self.threat(me, cell) >= Threat::Four;
            return if keeps_going { self.win_by_four(cell, budget) } else { None };
        }
        if let Some(win) = self.short_win() {
            return Some(win);
        }
        if !self.can_make_four(me) {
            return None;
        }
        for cell in self.four_points(me) {
            let pairs =
                self.shapes(me, cell).iter().filter(|shape| shape.0 & LineShape::PAIR_BIT != 0).count();
            // Against a side with fouls even a lone four can win, as its block may be forbidden.
            if (pairs > 1 || self.has_fouls(me.other()))
                && previous.is_none_or(|previous| cell.in_line_with(previous))
                && let Some(win) = self.win_by_four(cell, budget)
            {
                return Some(win);
            }
        }
        None
    }

    fn win_by_four(&mut self, cell: Cell, budget: &mut i32) -> Option<Win> {
        if *budget <= 0 || !self.allows(cell) {
            return None;
        }
        *budget -= 1;
        let me = self.to_move();
        self.play(cell);
        let plies = self.five_point(me).and_then(|block| {
            if self.count(me, Threat::Five) > 1 || !self.allows(block) {
                return Some(3);
            }
            self.play(block);
            let rest = self.win_by_fours(Some(cell), budget);
            self.undo();
            Some(rest?.plies + 2)
        });
        self.undo();
        Some(Win { cell, plies: plies? })
    }
}

fn threes(shapes: [LineShape; 4]) -> usize {
    shapes.iter().filter(|shape| shape.row() == RowKind::Three).count()
}

fn insert_neighbours(cells: &mut CellSet, centre: Cell, direction: usize, mut neighbours: u8) {
    while neighbours != 0 {
        cells.insert(centre.neighbour(direction, neighbours.trailing_zeros() as usize));
        neighbours &= neighbours - 1;
    }
}
