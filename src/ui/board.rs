//! Stones and marks on the grid.

use super::{Art, Grid, Shape, View, theme};
use crate::gfx::{Rect, TextStyle, Xy};
use crate::rules::{Finish, Point, Position, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Stone(Stone),
    Ghost(Stone),
    LastMove,
    Winning,
    Forbidden,
    /// Where the opponent threatens to play.
    Danger,
    Good,
}

impl View {
    /// Covers the screen with a position and an empty panel. `aim` gets a crosshair and a ghost.
    pub fn position(&mut self, position: &Position, aim: Option<Point>) {
        self.stones(position, aim);
        if let Some(last) = position.last_point() {
            self.mark(self.layout.grid(position.size()), last, Mark::LastMove);
        }
    }

    fn stones(&mut self, position: &Position, aim: Option<Point>) {
        let grid = self.layout.grid(position.size());
        self.backdrop(Some(grid));
        if let Some(aim) = aim {
            self.crosshair(grid, aim);
        }
        // In the order of play, so that a new stone changes only the end of the painter's list.
        for (point, stone) in position.start().board.stones() {
            self.mark(grid, point, Mark::Stone(stone));
        }
        for (ply, played) in position.moves().iter().enumerate() {
            let Some(point) = played.point() else { continue };
            self.mark(grid, point, Mark::Stone(position.mover(ply)));
        }
        if let Some(Finish::Five { line, .. }) = position.finish() {
            line.iter().for_each(|&point| self.mark(grid, point, Mark::Winning));
        }
        if let Some(aim) = aim.filter(|&aim| position.check(aim).is_ok()) {
            self.mark(grid, aim, Mark::Ghost(position.to_move()));
        }
    }

    /// As [`Self::position`], with each move's number on its stone.
    pub fn numbered_position(&mut self, position: &Position, aim: Option<Point>) {
        self.stones(position, aim);
        let (grid, count) = (self.layout.grid(position.size()), position.moves().len());
        for (ply, played) in position.moves().iter().enumerate() {
            let Some(point) = played.point() else { continue };
            let color = match position.mover(ply) {
                Stone::Black if ply + 1 == count => theme::GOLD,
                Stone::White if ply + 1 == count => theme::ACCENT,
                Stone::Black => theme::TEXT,
                Stone::White => theme::PANEL,
            };
            let style = TextStyle::new(grid.pitch * if ply < 99 { 50 } else { 42 } / 100, color);
            let style = if ply + 1 == count { style.bold() } else { style };
            self.push(
                Rect::around(grid.centre(point), grid.pitch | 1, grid.pitch | 1),
                Shape::Text((ply + 1).to_string().into(), style),
            );
        }
    }

    pub fn mark(&mut self, grid: Grid, point: Point, mark: Mark) {
        let (art, percent_of_pitch) = match mark {
            Mark::Stone(stone) => (Art::Stone(stone), 111),
            Mark::Ghost(stone) => (Art::Ghost(stone), 111),
            Mark::Winning => (Art::Ring(theme::MARK), 111),
            Mark::LastMove => (Art::Dot(theme::MARK), 26),
            Mark::Danger => (Art::Target(theme::ACCENT), 60),
            Mark::Good => (Art::Target(theme::GOOD), 86),
            Mark::Forbidden => (Art::Cross(theme::ACCENT), 60),
        };
        let side = grid.pitch * percent_of_pitch / 100;
        // Odd or even like the lines, so that it sits exactly on the crossing.
        let side = side + (side + grid.line_width()) % 2;
        self.push(Rect::around(grid.centre(point), side, side), Shape::Art(art));
    }

    /// Runs the length of the board, so that the finger cannot hide it.
    fn crosshair(&mut self, grid: Grid, aim: Point) {
        let (Xy { x, y }, width) = (grid.centre(aim), grid.line_width() + 2);
        let color = Shape::Fill(theme::ACCENT);
        self.push(Rect::new(grid.origin.x, y - width / 2, grid.span() + 1, width), color.clone());
        self.push(Rect::new(x - width / 2, grid.origin.y, width, grid.span() + 1), color);
    }
}
