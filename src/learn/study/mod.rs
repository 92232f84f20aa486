//! Work on the analysis board: a tree of variations, and a place in it.

mod desk;
mod snapshot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::record::{NodeId, Notes, Record, Tree, Unplayable};
use crate::rules::{Move, Position, Rule};
pub use desk::{Desk, Filing};
pub use snapshot::{Edit, Origin, Path, Snapshot};

const USUAL_SIZE: u8 = 15;
/// After this many edits the whole tree becomes the origin, so that a snapshot stays small.
const MOST_EDITS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// As it was opened.
    game: Record,
    tree: Tree,
    node: NodeId,
    /// The end of the line that was walked back, which going forward follows again.
    farthest: NodeId,
    /// At `node`, or just before the first step to it that the rules refuse.
    position: Position,
    refused: Option<(NodeId, Unplayable)>,
    snapshot: Snapshot,
}

impl Study {
    pub fn blank() -> Self {
        Self::of_position(&Position::new(USUAL_SIZE, Rule::default()))
    }

    /// Its moves are the main line, shown at their end.
    pub fn of_position(position: &Position) -> Self {
        Self::of_record(&Record::new(position.clone(), None), position)
    }

    /// A position that was entered by hand, and so is work that no record holds.
    pub fn of_entered(position: &Position) -> Self {
        let mut study = Self::of_position(position);
        study.snapshot.has_unsaved_work = position.board().stones().next().is_some();
        study
    }

    /// Opens at `shown`: some of the record's moves, then any that were only tried.
    pub fn of_record(record: &Record, shown: &Position) -> Self {
        let mut study = Self::at_root(record, Snapshot::of(Origin::Record(record.clone())));
        let pairs = record.position().moves().iter().zip(shown.moves());
        let shared = pairs.take_while(|(played, tried)| played == tried).count();
        let tried = &shown.moves()[shared..];
        match study.find_on_main_line(&shown.first(shared)) {
            Some(node) => study.go_to(node),
            None => return Self::of_position(shown),
        }
        tried.iter().for_each(|&played| study.play(played));
        study
    }

    /// `None` if the origin cannot be read.
    pub fn restore(snapshot: &Snapshot) -> Option<Self> {
        let mut study = Self::at_root(&snapshot.origin.record()?, snapshot.clone());
        snapshot.edits.iter().for_each(|edit| edit.apply(&mut study.tree));
        study.go_to(snapshot.place.find(&study.tree).unwrap_or(Tree::ROOT));
        Some(study)
    }

    fn at_root(record: &Record, snapshot: Snapshot) -> Self {
        let mut study = Self {
            game: record.clone(),
            tree: record.tree().clone(),
            node: Tree::ROOT,
            farthest: Tree::ROOT,
            position: record.position().clone(),
            refused: None,
            snapshot,
        };
        study.go_to(Tree::ROOT);
        study
    }

    fn find_on_main_line(&self, sought: &Position) -> Option<NodeId> {
        let mut position = self.position.clone();
        for node in self.tree.line_from(Tree::ROOT) {
            self.tree.advance(&mut position, node).ok()?;
            if position.board() == sought.board() && position.to_move() == sought.to_move() {
                return Some(node);
            }
        }
        None
    }

    pub fn game(&self) -> &Record {
        &self.game
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step that led here although the rules refuse it, as a book shows a forbidden move.
    pub fn refused(&self) -> Option<(Option<Move>, Unplayable)> {
        self.refused.map(|(node, why)| (self.tree.played(node), why))
    }

    pub fn notes(&self) -> Option<&Notes> {
        self.tree.notes(self.node)
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Its snapshot, unless it is an empty board.
    pub fn worth_resuming(&self) -> Option<Snapshot> {
        (!self.is_empty()).then(|| self.snapshot.clone())
    }

    fn is_empty(&self) -> bool {
        self.is_at_start() && self.is_at_end() && self.position.board().stones().next().is_none()
    }

    pub fn is_at_start(&self) -> bool {
        self.node == Tree::ROOT
    }

    pub fn is_at_end(&self) -> bool {
        self.tree.first_child(self.node).is_none()
    }

    /// The next moves, the main one first.
    pub fn variations(&self) -> Vec<Move> {
        self.tree.children(self.node).filter_map(|child| self.tree.played(child)).collect()
    }

    /// Which of its parent's variations this is, from 1, and how many there are.
    pub fn rank(&self) -> (usize, usize) {
        let Some(parent) = self.tree.parent(self.node) else { return (1, 1) };
        let elders = self.tree.children(parent).take_while(|&child| child != self.node).count();
        (elders + 1, self.tree.children(parent).count())
    }

    fn go_to(&mut self, node: NodeId) {
        self.node = node;
        if !self.tree.path_to(self.farthest).contains(&node) {
            self.farthest = node;
        }
        self.position = Position::new(self.position.size(), self.position.rule());
        self.refused = self.tree.path_to(node).into_iter().find_map(|step| {
            let why = self.tree.advance(&mut self.position, step).err()?;
            Some((step, why))
        });
        self.snapshot.place = Path::to(&self.tree, node);
    }

    /// From there, going forward follows the main line.
    pub fn first(&mut self) {
        self.farthest = Tree::ROOT;
        self.go_to(Tree::ROOT);
    }

    pub fn previous(&mut self) {
        self.go_to(self.tree.parent(self.node).unwrap_or(self.node));
    }

    pub fn next(&mut self) {
        let walked =
            self.tree.path_to(self.farthest).into_iter().skip_while(|&node| node != self.node).nth(1);
        self.go_to(walked.or(self.tree.first_child(self.node)).unwrap_or(self.node));
    }

    pub fn last(&mut self) {
        self.go_to(self.tree.line_from(self.farthest).last().unwrap_or(self.node));
    }

    /// To the next alternative to the last move, and after the last of them to the first.
    pub fn switch_variation(&mut self) {
        let eldest = self.tree.parent(self.node).and_then(|parent| self.tree.first_child(parent));
        self.go_to(self.tree.next_sibling(self.node).or(eldest).unwrap_or(self.node));
    }

    /// Follows the variation with this move, or begins it.
    pub fn play(&mut self, played: Move) {
        let is_new = !self.variations().contains(&played);
        let node = self.tree.add(self.node, played);
        self.go_to(node);
        if is_new {
            self.note(Edit::Add(self.snapshot.place.clone()));
        }
    }

    /// The last move, and all that follows it.
    pub fn delete(&mut self) {
        let Some(parent) = self.tree.parent(self.node) else { return };
        let edit = Edit::Delete(self.snapshot.place.clone());
        self.tree.delete(self.node);
        self.farthest = parent;
        self.go_to(parent);
        self.note(edit);
    }

    fn note(&mut self, edit: Edit) {
        self.snapshot.note(edit);
        if self.snapshot.edits.len() > MOST_EDITS {
            self.snapshot.origin = Arc::new(Origin::Record(self.record()));
            self.snapshot.edits.clear();
        }
    }

    /// With every variation.
    pub fn record(&self) -> Record {
        self.game.with_tree(self.tree.clone())
    }

    /// Has it written among the records. Saving it again replaces that file.
    pub fn save(&mut self, desk: &mut Desk) {
        let ticket = *self.snapshot.ticket.get_or_insert_with(|| desk.new_ticket());
        self.snapshot.has_unsaved_work = false;
        desk.filings.push(Filing { ticket, record: self.record() });
    }
}
