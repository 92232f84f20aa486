//! An outline becomes a tree.

use super::Draft;
use super::outline::{Place, Step};
use crate::record::Variations;
use crate::record::tree::{NodeId, Notes, Tree};
use crate::rules::{Move, Rule, Stone};

/// Where a node of the outline went.
#[derive(Clone, Copy)]
struct Planted {
    node: NodeId,
    to_move: Stone,
    follows_move: bool,
}

impl Draft {
    /// The main line has been checked, and the game ends at the outline's node `end`.
    pub(super) fn variations(&mut self, size: u8, rule: Rule, end: usize) -> Option<Variations> {
        let setup = self.outline.setup(0, size, None)?;
        let mut planted =
            vec![Some(Planted { node: Tree::ROOT, to_move: setup.to_move, follows_move: false })];
        let mut tree = Tree::with_setup(size, rule, setup);
        let steps = self.outline.steps.len();
        let last_passes = self.last_passes(size, end);
        for number in 1..=steps {
            let step = self.outline.steps[number - 1];
            let Some(parent) = planted[step.parent as usize] else {
                planted.push(None);
                continue;
            };
            let is_left_out = last_passes.contains(&number);
            let child = if is_left_out { Some(parent) } else { self.plant(&mut tree, parent, number, step) };
            if child.is_none() {
                self.warn(step.line, "a variation leaves the board, and is cut off there".into());
            }
            planted.push(child);
        }
        for (number, notes) in std::mem::take(&mut self.outline.notes) {
            let notes = on_board(notes, size);
            if let Some(Planted { node, .. }) = planted[number as usize].filter(|_| !notes.is_empty()) {
                tree.notes_mut(node).append(notes);
            }
        }
        Some(Variations { tree, end: planted[end]?.node })
    }

    /// The nodes after the game's end, if they are passes from which no variation starts.
    fn last_passes(&self, size: u8, end: usize) -> std::ops::Range<usize> {
        let (main_line, others) = self.outline.steps.split_at(self.outline.main_line().len());
        let are_passes = main_line[end..].iter().all(|step| step.is_pass(size));
        let has_branch =
            others.iter().any(|step| (end + 1..=main_line.len()).contains(&(step.parent as usize)));
        if are_passes && !has_branch { end + 1..main_line.len() + 1 } else { 0..0 }
    }

    fn plant(&self, tree: &mut Tree, mut parent: Planted, number: usize, step: Step) -> Option<Planted> {
        let Some(place) = step.place else {
            let due = parent.follows_move.then_some(parent.to_move);
            let setup = self.outline.setup(number as u32, tree.size(), due)?;
            let to_move = setup.to_move;
            return Some(Planted { node: tree.append_setup(parent.node, setup), to_move, ..parent });
        };
        let played = place.on(tree.size())?;
        // Books show a threat by letting one side move twice.
        if step.stone.is_some_and(|stone| stone != parent.to_move) {
            parent.node = tree.append(parent.node, Some(Move::Pass));
            parent.to_move = parent.to_move.other();
        }
        let node = tree.append(parent.node, Some(played));
        Some(Planted { node, to_move: parent.to_move.other(), follows_move: true })
    }
}

fn on_board(notes: Notes<Place>, size: u8) -> Notes {
    let point = |place: Place| place.on(size)?.point();
    Notes {
        comment: notes.comment,
        labels: notes.labels.into_iter().filter_map(|(place, text)| Some((point(place)?, text))).collect(),
        marks: notes.marks.into_iter().filter_map(|(place, mark)| Some((point(place)?, mark))).collect(),
    }
}
