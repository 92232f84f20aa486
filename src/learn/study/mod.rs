//! Work on the analysis board: a tree of variations, and a place in it.

mod edit;
#[cfg(test)]
mod edit_tests;
mod editing;
mod header;
mod history;
mod keeping;
mod outline;
#[cfg(test)]
mod tests;

use crate::record::{Header, NodeId, Notes, Record, Tree, Unplayable};
use crate::rules::{Move, Position, Rule};
pub use edit::{Edit, Path};
pub use editing::Remark;
pub use header::HeaderField;
use history::History;
pub use keeping::{Bookmark, Recent, Studies, StudyChange, StudyId, Work};
pub use outline::LineNode;

const USUAL_SIZE: u8 = 15;
/// In letters, and more than the list has room for. A bookmark is rewritten at each step.
const LONGEST_LISTED_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    id: StudyId,
    /// As it was begun.
    origin: Record,
    /// The header, with the main line that its result belongs to.
    game: Record,
    tree: Tree,
    history: History,
    /// The last edit is a comment that is still being typed.
    is_writing: bool,
    node: NodeId,
    /// The end of the line that was walked back, which going forward follows again.
    farthest: NodeId,
    /// At `node`, or just before the first step to it that the rules refuse.
    position: Position,
    refused: Option<(NodeId, Unplayable)>,
    work: Work,
    edits_made: u64,
    /// Those that [`Studies`] has not taken yet.
    new_edits: Vec<Edit>,
    /// Since [`Studies`] last looked.
    has_changed: bool,
}

impl Study {
    pub fn blank() -> Self {
        Self::blank_under(Rule::default())
    }

    pub fn blank_under(rule: Rule) -> Self {
        Self::of_position(&Position::new(USUAL_SIZE, rule))
    }

    /// Its moves are the main line, shown at their end.
    pub fn of_position(position: &Position) -> Self {
        Self::of_record(&Record::new(position.clone(), None), position)
    }

    /// A position that was entered by hand, and so is work that no record holds.
    pub fn of_entered(position: &Position) -> Self {
        let mut study = Self::of_position(position);
        if !study.is_empty() {
            study.work = Work::Unsaved;
        }
        study
    }

    /// Likewise work that no file holds.
    pub fn of_pasted(record: &Record) -> Self {
        Self { work: Work::Unsaved, ..Self::of_record(record, record.position()) }
    }

    /// Opens at `shown`: some of the record's moves, then any that were only tried.
    pub fn of_record(record: &Record, shown: &Position) -> Self {
        let mut study = Self::at_root(record);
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

    pub fn restore(id: StudyId, origin: &Record, edits: &[Edit], place: &Path, work: Work) -> Self {
        let mut study = Self { id, work, ..Self::at_root(origin) };
        edits.iter().for_each(|edit| _ = study.apply(edit));
        study.go_to(place.find(&study.tree).unwrap_or(Tree::ROOT));
        study
    }

    fn at_root(record: &Record) -> Self {
        let mut study = Self {
            id: StudyId::fresh(),
            origin: record.clone(),
            game: record.clone(),
            history: History::default(),
            is_writing: false,
            tree: record.tree().clone(),
            node: Tree::ROOT,
            farthest: Tree::ROOT,
            position: record.position().clone(),
            refused: None,
            work: Work::OnlyLooked,
            edits_made: 0,
            new_edits: Vec::new(),
            has_changed: false,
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

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn node(&self) -> NodeId {
        self.node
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

    pub fn id(&self) -> StudyId {
        self.id
    }

    /// Its id, unless it is an empty board.
    pub fn worth_resuming(&self) -> Option<StudyId> {
        (!self.is_empty()).then_some(self.id)
    }

    /// It is another as soon as the tree is.
    pub fn version(&self) -> (StudyId, u64) {
        (self.id, self.edits_made)
    }

    fn is_empty(&self) -> bool {
        let is_bare = self.position.board().stones().next().is_none() && self.notes().is_none();
        self.is_at_start() && self.is_at_end() && is_bare && self.game.header == Header::default()
    }

    pub fn is_listed(&self) -> bool {
        self.work != Work::OnlyLooked && !self.is_empty()
    }

    pub fn bookmark(&self) -> Bookmark {
        let mut miniature = self.position.clone();
        if self.refused.is_none() {
            let mut onward = self.tree.line_from(self.node).skip(1);
            let _ = onward.try_for_each(|node| self.tree.advance(&mut miniature, node));
        }
        let title = self.game.header.title.as_ref();
        Bookmark {
            place: Path::to(&self.tree, self.node),
            work: self.work,
            is_listed: self.is_listed(),
            title: title.map(|title| title.chars().take(LONGEST_LISTED_TITLE).collect()),
            miniature,
        }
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

    pub fn go_to(&mut self, node: NodeId) {
        (self.node, self.is_writing) = (node, false);
        if !self.tree.path_to(self.farthest).contains(&node) {
            self.farthest = node;
        }
        self.position = Position::new(self.position.size(), self.position.rule());
        self.refused = self.tree.path_to(node).into_iter().find_map(|step| {
            let why = self.tree.advance(&mut self.position, step).err()?;
            Some((step, why))
        });
        self.has_changed = true;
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

    /// With every variation.
    pub fn record(&self) -> Record {
        self.game.with_tree(self.tree.clone())
    }

    /// All of it is now in a file among the records.
    pub fn mark_saved(&mut self) {
        (self.work, self.has_changed) = (Work::Saved, true);
    }
}
