//! The marked moves: the button that steps between them, and the better line on the board.

use super::{NEXT_NOTE, Review, graph};
use crate::learn::coach::{Note, Subject};
use crate::rules::Position;
use crate::ui::gfx::{Rect, TextStyle, Xy};
use crate::ui::{Art, Grid, Mark, Tone, View, theme};

/// More ghosts than this would hide the position.
const LONGEST_SHOWN: usize = 15;

impl Review {
    /// After the last comes the first.
    pub(super) fn next_note(&self) -> Option<&Note> {
        let (notes, shown) = (&self.analysis.notes, self.shown_note.as_ref());
        let next = match notes.iter().position(|note| Some(note) == shown) {
            Some(index) => notes.get(index + 1),
            None => notes.iter().find(|note| note.ply >= self.ply),
        };
        next.or(notes.first())
    }

    /// The note that the button chose, or the one on the move just played.
    pub(super) fn note_at_hand(&self) -> Option<&Note> {
        let is_just_played = |note: &&Note| note.ply_after() == self.ply && !self.is_trying;
        self.shown_note.as_ref().or_else(|| self.analysis.notes.iter().rfind(is_just_played))
    }

    pub fn draw_marks(&self, shown: &Position, view: &mut View, grid: Grid) {
        view.offers(shown, &self.offers());
        if let Some(note) = &self.shown_note {
            if note.subject == Subject::Move {
                view.ghost_line(grid, &note.line[..note.line.len().min(LONGEST_SHOWN)], shown.to_move());
            }
            view.marks(grid, note.played.point(), Mark::Danger);
        }
        let coming =
            self.losing_move().map(|lost| &lost.note).filter(|note| note.ply == self.ply && !self.is_trying);
        view.marks(grid, self.note_at_hand().or(coming).and_then(|note| note.better.point()), Mark::Good);
    }

    pub(super) fn draw_note_button(&self, view: &mut View) {
        let (area, notes) = (graph::BESIDE, &self.analysis.notes);
        let ink = view.button_face(NEXT_NOTE, area, Tone::Plain.enabled_if(!notes.is_empty()));
        let (note, centre) = (self.note_at_hand(), area.centre() + Xy::new(0, -16));
        let dot = note.or(notes.last()).map_or(ink, |note| graph::color(note.kind));
        view.art(centre + Xy::new(-10, 0), 15, Art::Dot(dot));
        view.chevron(centre + Xy::new(11, 0), 1, 9, ink);
        let count = match notes.iter().position(|other| Some(other) == note) {
            Some(index) => format!("{}/{}", index + 1, notes.len()),
            None => notes.len().to_string(),
        };
        view.text(
            Rect::new(area.x + 2, centre.y + 22, area.w - 4, 26),
            count,
            TextStyle { color: ink, ..theme::CAPTION },
        );
    }
}
