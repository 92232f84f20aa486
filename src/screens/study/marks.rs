//! What a study adds to the board: the next moves, the candidates, and a file's labels and marks.

use embedded_graphics::prelude::Primitive;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle};

use super::StudyScreen;
use crate::record::{self, Unplayable};
use crate::rules::{Illegal, Move, Point, Stone};
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Grid, Mark, Shape, View, theme};

/// No more than this fits on a point.
pub const LONGEST_LABEL: usize = 3;

impl StudyScreen {
    pub(super) fn draw_marks(&self, view: &mut View, grid: Grid) {
        if let Some((Some(Move::Place(point)), Unplayable::Move(Illegal::Forbidden(_)))) =
            self.study.refused()
        {
            view.mark(grid, point, Mark::Stone(Stone::Black));
            view.mark(grid, point, Mark::Winning);
        }
        self.live.draw_candidates(view, grid);
        self.draw_notes(view, grid, true);
        if self.study.refused().is_none() {
            self.draw_variations(view, grid);
        }
    }

    /// Small stones, the main line's the largest; round a disc or a label, a ring of that colour.
    fn draw_variations(&self, view: &mut View, grid: Grid) {
        let position = self.study.position();
        let labels = self.study.notes().map_or(&[][..], |notes| &notes.labels);
        for (rank, played) in self.study.variations().into_iter().enumerate() {
            let Some(point) = played.point().filter(|&point| self.is_empty_point(point)) else { continue };
            let is_covered =
                self.live.color_at(point).is_some() || labels.iter().any(|label| label.0 == point);
            let (percent_of_pitch, art) = match position.to_move() {
                Stone::Black if is_covered => (111, Art::Ring(Color::BLACK)),
                Stone::White if is_covered => (111, Art::Ring(Color::WHITE)),
                stone => (if rank == 0 { 62 } else { 46 }, Art::Stone(stone)),
            };
            let side = (grid.pitch * percent_of_pitch / 100) | 1;
            view.push(Rect::around(grid.centre(point), side, side), Shape::Art(art));
        }
    }

    fn is_empty_point(&self, point: Point) -> bool {
        let board = self.study.position().board();
        board.contains(point) && board.at(point).is_none()
    }

    /// With `shows_candidates`, a label on a candidate has its colour.
    pub(super) fn draw_notes(&self, view: &mut View, grid: Grid, shows_candidates: bool) {
        let Some(notes) = self.study.notes() else { return };
        let board = self.study.position().board();
        for &(point, mark) in notes.marks.iter().filter(|(point, _)| board.contains(*point)) {
            let color = if board.at(point) == Some(Stone::Black) { theme::GOLD } else { theme::ACCENT };
            draw_mark(view, grid.centre(point), grid.pitch, mark, color);
        }
        for (point, label) in notes.labels.iter().filter(|(point, _)| board.contains(*point)) {
            let (face, ink) =
                match (board.at(*point), self.live.color_at(*point).filter(|_| shows_candidates)) {
                    (Some(Stone::Black), _) => (theme::PANEL, theme::TEXT),
                    (_, Some(candidate)) => (candidate, theme::TEXT),
                    (Some(Stone::White), _) => (theme::TEXT, theme::PANEL),
                    (None, None) => (theme::CREAM, theme::INK),
                };
            let text = label.chars().take(LONGEST_LABEL).collect();
            view.badge(grid, *point, face, text, TextStyle::new(0, ink).bold().user_text());
        }
    }
}

/// In screen pixels.
pub fn draw_mark(view: &mut View, centre: Xy, pitch: i32, mark: record::Mark, color: Color) {
    let style = PrimitiveStyle::with_stroke(color, (pitch as u32 / 18).max(2));
    // In hundredths of the pitch.
    let path: &[(i32, i32)] = match mark {
        record::Mark::Circle => {
            let circle = Circle::with_center(centre, (pitch as u32 * 2 / 3) | 1);
            return view.push_figure(circle.into_styled(style));
        }
        record::Mark::Cross => &[(-27, -27), (27, 27), (0, 0), (-27, 27), (27, -27)],
        record::Mark::Square => &[(-27, -27), (27, -27), (27, 27), (-27, 27), (-27, -27)],
        record::Mark::Triangle => &[(0, -40), (35, 22), (-35, 22), (0, -40)],
    };
    let corner = |(x, y)| centre + Xy::new(x, y) * pitch / 100;
    for side in path.windows(2) {
        view.push_figure(Line::new(corner(side[0]), corner(side[1])).into_styled(style));
    }
}
