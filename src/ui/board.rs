//! Stones and marks on the grid.

use embedded_graphics::prelude::Primitive;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, PrimitiveStyleBuilder, StrokeAlignment};

use super::{Art, Grid, Shape, View, theme};
use crate::rules::{Board, Finish, Point, Position, Stone};
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Stone(Stone),
    Ghost(Stone),
    LastMove,
    Winning,
    /// Goes behind a stone.
    Glow,
    /// A stone to look at.
    Noted,
    Forbidden,
    /// Where the opponent threatens to play.
    Danger,
    Good,
}

impl View {
    /// Covers the screen with a position and an empty panel. `aim` gets a crosshair and a ghost.
    pub fn position(&mut self, position: &Position, aim: Option<Point>) {
        self.moves(position, aim);
        if let Some(last) = position.last_point() {
            self.mark(self.layout.grid(position.size()), last, Mark::LastMove);
        }
    }

    /// Covers the screen with stones, and the crosshair beneath them.
    pub fn stones(&mut self, board: &Board, aim: Option<Point>) {
        let grid = self.layout.grid(board.size());
        self.backdrop(Some(grid));
        if let Some(aim) = aim {
            self.crosshair(grid, aim);
        }
        board.stones().for_each(|(point, stone)| self.mark(grid, point, Mark::Stone(stone)));
    }

    fn moves(&mut self, position: &Position, aim: Option<Point>) {
        let grid = self.layout.grid(position.size());
        self.stones(&position.start().board, aim);
        // In the order of play, so that a new stone changes only the end of the painter's list.
        for (ply, played) in position.moves().iter().enumerate() {
            let Some(point) = played.point() else { continue };
            self.mark(grid, point, Mark::Stone(position.mover(ply)));
        }
        if let Some(Finish::Five { line, .. }) = position.finish() {
            line.iter().for_each(|&point| self.mark(grid, point, Mark::Winning));
        }
        // On a forbidden point too: in a strict game nothing may give that away.
        if let Some(aim) =
            aim.filter(|&aim| position.finish().is_none() && position.board().at(aim).is_none())
        {
            self.mark(grid, aim, Mark::Ghost(position.to_move()));
        }
    }

    /// As [`Self::position`], with each move's number on its stone.
    pub fn numbered_position(&mut self, position: &Position, aim: Option<Point>) {
        self.moves(position, aim);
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
            self.label(grid, point, (ply + 1).to_string(), style);
        }
    }

    /// Fifth moves on offer, as lettered ghosts. One that was kept has its stone instead.
    pub fn offers(&mut self, position: &Position, offers: &[Point]) {
        let grid = self.layout.grid(position.size());
        for (letter, &point) in
            ('A'..).zip(offers).filter(|&(_, &point)| position.board().at(point).is_none())
        {
            let style = TextStyle::new(grid.pitch * 60 / 100, Color::WHITE).bold();
            self.mark(grid, point, Mark::Ghost(Stone::Black));
            self.label(grid, point, letter.to_string(), style);
        }
    }

    /// Dims the wood outside the central square with this many lines, and outlines that.
    pub fn spotlight(&mut self, grid: Grid, lines: u8) {
        let side = grid.pitch * i32::from(lines) + 1;
        let lit = Rect::around(grid.centre(Point::new(grid.size / 2, grid.size / 2)), side, side);
        self.frame(self.layout.halves().0, lit, theme::INK.with_alpha(70));
        self.frame(lit.inset(-2, -2), lit, theme::GOOD);
    }

    /// A red edge round the wood, where a player's eyes are.
    pub fn alarm_frame(&mut self) {
        let (wood, width) = (self.layout.halves().0, self.layout.length(5));
        self.frame(wood, wood.inset(width, width), theme::ALARM);
    }

    /// Fills what is in `outer` and not in `inner`.
    fn frame(&mut self, outer: Rect, inner: Rect, color: Color) {
        for side in outer.frame(inner) {
            self.push(side, Shape::Fill(color));
        }
    }

    /// Moves that were not played, numbered from 1.
    pub fn ghost_line(&mut self, grid: Grid, line: &[Point], first: Stone) {
        for (index, &point) in line.iter().enumerate() {
            let stone = if index % 2 == 0 { first } else { first.other() };
            let color = if stone == Stone::Black { Color::WHITE } else { theme::PANEL };
            let style = TextStyle::new(grid.pitch / 2, color);
            self.mark(grid, point, Mark::Ghost(stone));
            self.label(grid, point, (index + 1).to_string(), style);
        }
    }

    fn label(&mut self, grid: Grid, point: Point, text: String, style: TextStyle) {
        let area = Rect::around(grid.centre(point), grid.pitch | 1, grid.pitch | 1);
        let growth = if self.layout.has_large_text { style.size / 4 } else { 0 };
        self.push(area, Shape::Text(text.into(), TextStyle { growth, ..style }));
    }

    /// A disc with a few letters, on a point. Their size follows the grid, whatever the style's is.
    pub fn badge(&mut self, grid: Grid, point: Point, face: Color, text: String, style: TextStyle) {
        self.push(grid.square(point, 86), Shape::Art(Art::Dot(face)));
        let size = grid.pitch * if text.chars().count() > 2 { 38 } else { 52 } / 100;
        self.push(grid.square(point, 120), Shape::Text(text.into(), TextStyle { size, ..style }));
    }

    pub fn marks(&mut self, grid: Grid, points: impl IntoIterator<Item = Point>, mark: Mark) {
        points.into_iter().for_each(|point| self.mark(grid, point, mark));
    }

    pub fn mark(&mut self, grid: Grid, point: Point, mark: Mark) {
        let area = |percent_of_pitch| grid.square(point, percent_of_pitch);
        match mark {
            Mark::Stone(stone) => self.push(area(111), Shape::Art(Art::Stone(stone))),
            Mark::Ghost(stone) => self.push(area(111), Shape::Art(Art::Ghost(stone))),
            Mark::Winning => self.push(area(111), Shape::Art(Art::Ring(theme::MARK))),
            Mark::Glow => self.push(area(170), Shape::Art(Art::Glow)),
            Mark::Noted => self.push(area(111), Shape::Art(Art::Ring(theme::NOTED))),
            Mark::Forbidden => self.push(area(60), Shape::Art(Art::Cross(theme::ACCENT))),
            Mark::LastMove => self.circle(area(26), PrimitiveStyle::with_fill(theme::MARK)),
            Mark::Danger => self.target(area(60), theme::ACCENT),
            Mark::Good => self.target(area(86), theme::GOOD),
        }
    }

    /// A bold ring with a tint inside, for an empty point.
    fn target(&mut self, area: Rect, color: Color) {
        let style = PrimitiveStyleBuilder::new()
            .fill_color(color.with_alpha(64))
            .stroke_color(color)
            .stroke_width((area.w as u32 + 3) / 7)
            .stroke_alignment(StrokeAlignment::Inside);
        self.circle(area, style.build());
    }

    fn circle(&mut self, area: Rect, style: PrimitiveStyle<Color>) {
        self.push_figure(Circle::new(area.top_left(), area.w as u32).into_styled(style));
    }

    /// Runs the length of the board, so that the finger cannot hide it.
    fn crosshair(&mut self, grid: Grid, aim: Point) {
        let (Xy { x, y }, width) = (grid.centre(aim), grid.line_width() + 2);
        let color = Shape::Fill(theme::ACCENT);
        self.push(Rect::new(grid.origin.x, y - width / 2, grid.span() + 1, width), color.clone());
        self.push(Rect::new(x - width / 2, grid.origin.y, width, grid.span() + 1), color);
    }
}
