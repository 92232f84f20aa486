//! The advantage, move by move: up is good for Black.

use crate::learn::coach::{Analysis, NoteKind};
use crate::rules::Stone;
use crate::ui::gfx::{Color, Rect, Xy};
use crate::ui::{Art, Layout, View, place, theme};

const BAND: Rect = place::panel(44, 96);
const BUTTON_WIDTH: i32 = 58;
const FRAME: Rect = Rect { w: BAND.w - BUTTON_WIDTH - 8, ..BAND };
/// Room for a button.
pub const BESIDE: Rect = Rect { x: BAND.x + BAND.w - BUTTON_WIDTH, w: BUTTON_WIDTH, ..BAND };
const PLOT: Rect = Rect::new(FRAME.x + 32, FRAME.y + 12, FRAME.w - 44, FRAME.h - 24);

fn x_of(ply: usize, length: usize) -> i32 {
    PLOT.x + PLOT.w * ply as i32 / length.max(1) as i32
}

/// The move under a finger on the graph.
pub fn ply_at(at: Xy, length: usize, layout: &Layout) -> Option<usize> {
    let plot = layout.rect(PLOT);
    let along = (at.x - plot.x).clamp(0, plot.w);
    layout.rect(FRAME).contains(at).then(|| ((along * length as i32 + plot.w / 2) / plot.w) as usize)
}

pub fn draw(view: &mut View, analysis: &Analysis, ply: usize) {
    let length = analysis.chances.len() - 1;
    let point = |ply: usize| {
        analysis.chances[ply]
            .map(|chance| Xy::new(x_of(ply, length), PLOT.bottom() - PLOT.h * i32::from(chance) / 100))
    };
    view.rounded(FRAME, theme::CORNER, theme::CONTROL);
    view.art(Xy::new(FRAME.x + 16, PLOT.y + 4), 20, Art::Stone(Stone::Black));
    view.art(Xy::new(FRAME.x + 16, PLOT.bottom() - 4), 20, Art::Stone(Stone::White));
    view.stroke(Xy::new(PLOT.x, PLOT.centre().y), Xy::new(PLOT.right(), PLOT.centre().y), 1, theme::FAINT);
    for (from, to) in (0..length).filter_map(|ply| point(ply).zip(point(ply + 1))) {
        view.stroke(from, to, 2, theme::TEXT);
    }
    let x = x_of(ply, length);
    view.stroke(Xy::new(x, PLOT.y - 6), Xy::new(x, PLOT.bottom() + 6), 2, theme::GOLD);
    for note in &analysis.notes {
        let side = if note.kind == NoteKind::Mistake { 8 } else { 11 };
        point(note.ply_after().min(length))
            .into_iter()
            .for_each(|at| view.art(at, side, Art::Dot(color(note.kind))));
    }
}

pub fn color(kind: NoteKind) -> Color {
    match kind {
        NoteKind::MissedWin => theme::GOOD_TEXT,
        NoteKind::AllowedWin => theme::MARK,
        NoteKind::Mistake => theme::GOLD,
    }
}
