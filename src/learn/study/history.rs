//! Carrying edits out, and taking them back.
//!
//! Each change puts a value in another's place and keeps the old one. Doing that again undoes it, and
//! once more redoes it. A line that is cut off stays in the tree's list of nodes, so no step copies one.

use std::mem::swap;

use super::{Edit, Path, Study};
use crate::record::{NodeId, Notes, Record, Tree};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// What one undo takes back.
#[derive(Clone, Debug, Default, PartialEq)]
struct Step {
    swaps: Vec<Swap>,
    /// What to show once it is undone, and once it is done. An edit of the header has no place.
    before: Option<NodeId>,
    after: Option<NodeId>,
}

#[derive(Clone, Debug, PartialEq)]
enum Swap {
    Children(NodeId, Vec<NodeId>),
    Notes(NodeId, Notes),
    Game(Box<Record>),
}

impl Step {
    fn leads(&mut self, before: NodeId, after: NodeId) {
        self.before.get_or_insert(before);
        self.after = Some(after);
    }
}

impl Study {
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Returns the node to show, if the edit has one.
    pub(super) fn apply(&mut self, edit: &Edit) -> Option<NodeId> {
        let mut step = match edit {
            Edit::Undo => {
                let mut step = self.history.done.pop()?;
                step.swaps.iter_mut().rev().for_each(|change| self.exchange(change));
                let place = step.before;
                self.history.undone.push(step);
                return place;
            }
            Edit::Redo => self.history.undone.pop()?,
            Edit::Retype { replaced, text } => {
                let node = self.history.done.last()?.after?;
                let comment = &mut self.tree.notes_mut(node).comment;
                comment.get(replaced.clone())?;
                comment.replace_range(replaced.clone(), text);
                return Some(node);
            }
            _ => Step::default(),
        };
        if *edit == Edit::Redo {
            step.swaps.iter_mut().for_each(|change| self.exchange(change));
        } else {
            self.carry_out(edit, &mut step);
            self.history.undone.clear();
        }
        let place = step.after;
        self.history.done.push(step);
        place
    }

    fn exchange(&mut self, change: &mut Swap) {
        match change {
            Swap::Children(parent, children) => {
                let old = self.tree.children(*parent).collect();
                self.tree.set_children(*parent, children);
                *children = old;
            }
            Swap::Notes(node, notes) => swap(self.tree.notes_mut(*node), notes),
            Swap::Game(game) => swap(&mut self.game, game),
        }
    }

    fn make(&mut self, mut change: Swap, step: &mut Step) {
        self.exchange(&mut change);
        step.swaps.push(change);
    }

    /// `None` if its path leads nowhere.
    fn carry_out(&mut self, edit: &Edit, step: &mut Step) -> Option<()> {
        match edit {
            Edit::Add(path) => {
                let fork = path.last_known(&self.tree);
                step.swaps.push(Swap::Children(fork, self.tree.children(fork).collect()));
                step.leads(fork, path.grow(&mut self.tree)?);
            }
            Edit::Delete(path) => {
                let node = path.find(&self.tree)?;
                let parent = self.tree.parent(node)?;
                let others = self.tree.children(parent).filter(|&child| child != node).collect();
                self.make(Swap::Children(parent, others), step);
                step.leads(node, parent);
            }
            Edit::Promote(path) => {
                let node = path.find(&self.tree)?;
                while let Some(branch) = self.tree.branch_of(node) {
                    self.move_up(branch, usize::MAX, step);
                }
                step.leads(node, node);
            }
            Edit::Raise(path) => {
                let node = path.find(&self.tree)?;
                self.move_up(self.tree.branch_of(node)?, 1, step);
                step.leads(node, node);
            }
            Edit::Comment(path, text) => {
                let (node, mut notes) = self.notes_at(path, step)?;
                notes.comment.clone_from(text);
                self.make(Swap::Notes(node, notes), step);
            }
            Edit::Marks { at, marks, labels } => {
                let (node, mut notes) = self.notes_at(at, step)?;
                notes.marks.clone_from(marks);
                notes.labels.clone_from(labels);
                self.make(Swap::Notes(node, notes), step);
            }
            Edit::Field(field, text) => {
                let mut game = Box::new(self.game.clone());
                let mut notes = self.tree.notes(Tree::ROOT).cloned().unwrap_or_default();
                field.set(text, &mut game.header, &mut notes);
                self.make(Swap::Game(game), step);
                self.make(Swap::Notes(Tree::ROOT, notes), step);
            }
            Edit::Result(outcome) => self.make(Swap::Game(Box::new(self.record().declared(*outcome))), step),
            Edit::Together(edits) => {
                edits.iter().for_each(|edit| _ = self.carry_out(edit, step));
                step.after = step.before;
            }
            Edit::Undo | Edit::Redo | Edit::Retype { .. } => {}
        }
        Some(())
    }

    fn notes_at(&self, path: &Path, step: &mut Step) -> Option<(NodeId, Notes)> {
        let node = path.find(&self.tree)?;
        step.leads(node, node);
        Some((node, self.tree.notes(node).cloned().unwrap_or_default()))
    }

    /// Among its siblings, by at most so many `places`.
    fn move_up(&mut self, node: NodeId, places: usize, step: &mut Step) {
        let Some(parent) = self.tree.parent(node) else { return };
        let mut siblings: Vec<NodeId> = self.tree.children(parent).collect();
        let rank = siblings.iter().take_while(|&&sibling| sibling != node).count();
        siblings[rank.saturating_sub(places)..=rank].rotate_right(1);
        self.make(Swap::Children(parent, siblings), step);
    }
}
