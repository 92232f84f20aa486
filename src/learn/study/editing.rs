//! The edits that a user can make. One that would change nothing is not made, so undo never seems to fail.

use super::{Edit, HeaderField, Path, Study, Work};
use crate::game::Outcome;
use crate::record::{Mark, NodeId, Notes, Tree, one_line};
use crate::rules::{Move, Point};
use crate::sorting::Sorting;

/// What a review has to say at one move of the game.
pub struct Remark {
    /// How many of the game's moves are on the board.
    pub ply: usize,
    pub comment: String,
    /// A variation from there.
    pub line: Vec<Point>,
}

impl Study {
    fn edit(&mut self, edit: Edit) {
        let place = self.apply(&edit).unwrap_or(self.node);
        if matches!(edit, Edit::Delete(_) | Edit::Undo | Edit::Redo | Edit::Together(_)) {
            // The line that was walked back may be gone.
            self.farthest = place;
        }
        self.go_to(place);
        self.new_edits.push(edit);
        self.edits_made += 1;
        self.work = Work::Unsaved;
    }

    fn here(&self) -> Path {
        Path::to(&self.tree, self.node)
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.edit(Edit::Undo);
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.edit(Edit::Redo);
        }
    }

    /// Follows the variation with this move, or begins it.
    pub fn play(&mut self, played: Move) {
        self.play_line(&[played]);
    }

    /// As one edit.
    pub fn play_line(&mut self, line: &[Move]) {
        let path = self.here().then(line);
        match path.find(&self.tree) {
            Some(known) => self.go_to(known),
            None => self.edit(Edit::Add(path)),
        }
    }

    /// The last move, and all that follows it.
    pub fn delete(&mut self) {
        if !self.is_at_start() {
            self.edit(Edit::Delete(self.here()));
        }
    }

    pub fn is_on_main_line(&self) -> bool {
        self.tree.branch_of(self.node).is_none()
    }

    /// Makes this line the main one.
    pub fn promote(&mut self) {
        if !self.is_on_main_line() {
            self.edit(Edit::Promote(self.here()));
        }
    }

    /// Moves this variation one place up, where it branches off.
    pub fn raise(&mut self) {
        if !self.is_on_main_line() {
            self.edit(Edit::Raise(self.here()));
        }
    }

    pub fn comment(&self) -> &str {
        self.notes().map_or("", |notes| &notes.comment)
    }

    /// Calls in a row are one edit, until [`Self::finish_comment`]. Each stores only the letters that differ.
    pub fn write_comment(&mut self, text: &str) {
        let (old, new) = (self.comment(), text.trim());
        if old == new {
            return;
        }
        let edit = if self.is_writing { retyping(old, new) } else { Edit::Comment(self.here(), new.into()) };
        self.edit(edit);
        self.is_writing = true;
    }

    pub fn finish_comment(&mut self) {
        self.is_writing = false;
    }

    pub fn label(&self, point: Point) -> Option<&str> {
        self.notes()?.labels.iter().find(|label| label.0 == point).map(|label| &*label.1)
    }

    /// Takes the mark off if the point has it. A point has one mark or one label.
    pub fn toggle_mark(&mut self, point: Point, mark: Mark) {
        let had_it = self.notes().is_some_and(|notes| notes.marks.contains(&(point, mark)));
        let mut notes = self.notes_without(point);
        notes.marks.extend((!had_it).then_some((point, mark)));
        // As a file lists them.
        notes.marks.order_by_key(|&(_, mark)| mark);
        self.set_marks(notes);
    }

    /// A blank one leaves the point bare.
    pub fn set_label(&mut self, point: Point, text: &str) {
        let label = one_line(text);
        if label.is_none() || label.as_deref() != self.label(point) {
            let mut notes = self.notes_without(point);
            notes.labels.extend(label.map(|label| (point, label)));
            self.set_marks(notes);
        }
    }

    pub fn clear_marks(&mut self) {
        self.set_marks(Notes::default());
    }

    fn notes_without(&self, point: Point) -> Notes {
        let mut notes = self.notes().cloned().unwrap_or_default();
        notes.marks.retain(|mark| mark.0 != point);
        notes.labels.retain(|label| label.0 != point);
        notes
    }

    fn set_marks(&mut self, Notes { marks, labels, .. }: Notes) {
        let old = self.notes().cloned().unwrap_or_default();
        if marks != old.marks || labels != old.labels {
            self.edit(Edit::Marks { at: self.here(), marks, labels });
        }
    }

    pub fn field(&self, field: HeaderField) -> Option<String> {
        field.get(&self.game.header, self.tree.notes(Tree::ROOT))
    }

    pub fn set_field(&mut self, field: HeaderField, text: &str) {
        if one_line(text) != self.field(field) {
            self.edit(Edit::Field(field, text.into()));
        }
    }

    /// For the main line as it stands, unless its stones show a result.
    pub fn set_result(&mut self, outcome: Option<Outcome>) {
        let record = self.record();
        if record.can_be_declared() && record.header.outcome != outcome {
            self.edit(Edit::Result(outcome));
        }
    }

    /// As one edit. The game stays as it is, and what the tree has already is not written twice.
    /// Returns whether anything was new.
    pub fn write_remarks(&mut self, remarks: &[Remark]) -> bool {
        let record = self.record();
        // Moves after an unfinished game's last would become part of it.
        let open_end = record.header.outcome.is_none().then(|| self.tree.main_end());
        let mut comments: Vec<(NodeId, Notes)> = Vec::new();
        let mut lines = Vec::new();
        for Remark { ply, comment, line } in remarks {
            let Some(node) = record.node_after(*ply) else { continue };
            if comments.iter().all(|(other, _)| *other != node) {
                comments.push((node, self.tree.notes(node).cloned().unwrap_or_default()));
            }
            for (_, notes) in comments.iter_mut().filter(|(other, _)| *other == node) {
                if !notes.comment.contains(comment.trim()) {
                    notes.add_comment(comment);
                }
            }
            let moves: Vec<Move> = line.iter().map(|&point| point.into()).collect();
            let path = Path::to(&self.tree, node).then(&moves);
            if path.find(&self.tree).is_none() && Some(path.last_known(&self.tree)) != open_end {
                lines.push(Edit::Add(path));
            }
        }
        let mut edits = Vec::new();
        for (node, Notes { comment, .. }) in comments {
            if comment != self.tree.notes(node).map_or("", |old| &old.comment) {
                edits.push(Edit::Comment(Path::to(&self.tree, node), comment));
            }
        }
        edits.append(&mut lines);
        let is_new = !edits.is_empty();
        if is_new {
            self.edit(Edit::Together(edits));
        }
        is_new
    }
}

/// What lies between the start and the end that the two have in common.
fn retyping(old: &str, new: &str) -> Edit {
    let shared = |(one, other): (char, char)| (one == other).then(|| one.len_utf8());
    let start: usize = old.chars().zip(new.chars()).map_while(shared).sum();
    let end: usize = old[start..].chars().rev().zip(new[start..].chars().rev()).map_while(shared).sum();
    Edit::Retype { replaced: start..old.len() - end, text: new[start..new.len() - end].into() }
}
