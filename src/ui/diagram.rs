//! A game as a picture, with each move's number on its stone.

use super::{Grid, Layout, Painter, View};
use crate::i18n::Lang;
use crate::rules::Position;
use crate::ui::gfx::{Canvas, Rect, Xy};

/// Twice the board's screen, so that three digits are sharp on a stone of the largest board.
const SCREEN: Xy = Xy::new(1600, 960);

/// The board and its coordinates. It has no words, so it suits any language.
pub fn diagram(position: &Position) -> Canvas {
    marked_diagram(position, &|_, _| {})
}

pub fn marked_diagram(position: &Position, draw_marks: &dyn Fn(&mut View, Grid)) -> Canvas {
    let layout = Layout::new(SCREEN).expect("the size is within a screen's limits");
    let mut view = View::new(layout, Lang::En, None);
    view.numbered_position(position, None);
    let grid = layout.grid(position.size());
    draw_marks(&mut view, grid);

    let margin = grid.pitch / 2 + layout.length(32);
    let side = grid.span() + 2 * margin;
    let area = Rect::new(grid.origin.x - margin, grid.origin.y - margin, side, side);
    let area = area.intersect(layout.halves().0);
    let mut diagram = Canvas::new(area.w, area.h);
    Painter::new(SCREEN).paint(view.items, &mut |band| diagram.copy(band, -area.top_left()));
    diagram
}
