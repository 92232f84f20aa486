//! What SGF's properties say of one node: its move, its setup and its notes.

use super::MARKS;
use crate::record::draft::{Draft, Outline, Place};
use crate::record::error::quote;
use crate::record::tree::{Mark, Notes};
use crate::record::words;
use crate::rules::Stone;

#[derive(Default)]
pub struct NodeBuilder {
    /// For each open variation, the node that it branches from.
    branches: Vec<u32>,
    /// A node's notes may come before its move.
    notes: Notes<Place>,
    has_root: bool,
    /// The open node is not the root and has no move yet.
    awaits_move: bool,
    /// The open variation has no move and no setup yet.
    is_new_line: bool,
    /// It has a move that cannot be read, so the rest of it is skipped. This is its depth.
    broken_depth: Option<usize>,
}

impl NodeBuilder {
    /// False if the property is none of these.
    pub fn property(&mut self, name: &str, value: &str, line: u32, draft: &mut Draft) -> bool {
        let mark = MARKS.iter().find(|(property, _)| *property == name).map(|&(_, mark)| mark);
        match name {
            _ if self.broken_depth.is_some() => {}
            "B" => self.play(Stone::Black, value, line, draft),
            "W" => self.play(Stone::White, value, line, draft),
            "AB" | "AW" | "AE" | "PL" | "LB" if value.is_empty() => {}
            "AB" => self.edit(Some(Stone::Black), value, line, draft),
            "AW" => self.edit(Some(Stone::White), value, line, draft),
            "AE" => self.edit(None, value, line, draft),
            "PL" => self.give_turn(value, line, draft),
            "C" | "N" | "GC" => self.notes.add_comment(value),
            "LB" => {
                let (point, text) = value.split_once(':').unwrap_or_default();
                self.notes.labels.push((place(point).unwrap_or(Place::Pass), text.to_owned()));
            }
            _ => match mark {
                Some(_) if value.is_empty() => {}
                Some(mark) => self.mark(mark, value, &mut draft.outline),
                None => return false,
            },
        }
        true
    }

    /// `escaped` is the value as the file spells it, since only its owner knows what a `\:` means.
    pub fn keep_unknown(&mut self, name: &str, escaped: &str, outline: &mut Outline) {
        if outline.make_room(1) {
            self.notes.unknown.push((name.to_owned(), escaped.to_owned()));
        }
    }

    /// What is no point stands as a pass, which is on no board and so gets that warning.
    fn mark(&mut self, mark: Mark, value: &str, outline: &mut Outline) {
        let places = places(value).unwrap_or_else(|| vec![Place::Pass]);
        if outline.make_room(places.len()) {
            self.notes.marks.extend(places.into_iter().map(|place| (place, mark)));
        }
    }

    pub fn next_node(&mut self, outline: &mut Outline) {
        // What introduces a variation belongs to its first move.
        if !self.is_new_line {
            self.keep_notes(outline);
        }
        self.awaits_move = self.has_root;
        self.has_root = true;
    }

    pub fn open_variation(&mut self, outline: &mut Outline) {
        self.keep_notes(outline);
        self.branches.push(outline.current());
        self.is_new_line = true;
    }

    pub fn close_variation(&mut self, outline: &mut Outline) {
        self.keep_notes(outline);
        if self.broken_depth == Some(self.branches.len()) {
            self.broken_depth = None;
        }
        outline.return_to(self.branches.pop().unwrap_or_default());
        self.is_new_line = true;
    }

    pub fn keep_notes(&mut self, outline: &mut Outline) {
        outline.note(outline.current(), std::mem::take(&mut self.notes));
    }

    fn play(&mut self, stone: Stone, value: &str, line: u32, draft: &mut Draft) {
        // Some writers omit the `;` between moves.
        if !std::mem::take(&mut self.awaits_move) && !self.is_new_line {
            self.keep_notes(&mut draft.outline);
        }
        self.is_new_line = false;
        match place(value) {
            Some(Place::FromTop(19, 19)) => draft.outline.push(Some(Place::Tt), Some(stone), line),
            Some(place) => draft.outline.push(Some(place), Some(stone), line),
            None => self.refuse(value, line, draft),
        }
    }

    fn edit(&mut self, stone: Option<Stone>, value: &str, line: u32, draft: &mut Draft) {
        let Some(places) = places(value) else { return self.refuse(value, line, draft) };
        self.begin_setup(line, &mut draft.outline);
        for place in places {
            draft.outline.edit(place, stone, line);
        }
    }

    fn give_turn(&mut self, value: &str, line: u32, draft: &mut Draft) {
        let due = draft.outline.current_node().and_then(|step| step.stone).map(Stone::other);
        let side = words::side(value);
        if side.is_none() {
            draft.warn(line, format!("the side to move, {}, is unknown and is ignored", quote(value)));
        } else if side != due {
            self.begin_setup(line, &mut draft.outline);
            draft.set_turn(value, line);
        }
    }

    /// A variation's setup must not change the node that it branches from.
    fn begin_setup(&mut self, line: u32, outline: &mut Outline) {
        if std::mem::take(&mut self.is_new_line) {
            outline.push(None, None, line);
        }
    }

    fn refuse(&mut self, value: &str, line: u32, draft: &mut Draft) {
        let value = quote(value);
        if draft.outline.is_on_main_line() {
            draft.fail(line, format!("{value} is not a point; write two letters, such as hh"));
        } else {
            draft.warn(line, format!("{value} is not a point, so its variation is cut off there"));
            self.broken_depth = Some(self.branches.len());
        }
    }
}

pub fn place(value: &str) -> Option<Place> {
    let folded = words::fold(value);
    match *folded.as_bytes() {
        [] | [b'p', b'a', b's', b's'] => Some(Place::Pass),
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Place::FromTop(col - b'a', row - b'a')),
        _ => folded.parse().ok().map(Place::Named),
    }
}

/// One point, or the rectangle `aa:cc`.
fn places(value: &str) -> Option<Vec<Place>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    match (place(from)?, place(to)?) {
        (Place::FromTop(left, top), Place::FromTop(right, bottom)) => {
            let in_row = |row| (left.min(right)..=left.max(right)).map(move |col| Place::FromTop(col, row));
            Some((top.min(bottom)..=top.max(bottom)).flat_map(in_row).collect())
        }
        (from, to) => (from == to).then(|| vec![from]),
    }
}
