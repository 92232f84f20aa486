//! Variations. Nodes lie in one list and name each other by index, so no depth can overflow the stack.
//!
//! A line meets the rules only when its position is asked for. A library therefore opens at once, and
//! keeps the lines that end in a forbidden move.

mod notes;

use std::collections::BTreeMap;
use std::iter::successors;
use std::mem::replace;
use std::sync::Arc;

use crate::rules::{Illegal, Move, Position, Rule, Start, Stone, TwoWinners};
use crate::sorting::Sorting;
pub use notes::{Mark, Notes, SetupStones};

/// Stays valid while other nodes are added and deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error(transparent)]
    Move(#[from] Illegal),
    #[error(transparent)]
    Setup(#[from] TwoWinners),
}

/// The root is nobody's child or sibling, so a link to it stands for no link.
#[derive(Clone, Debug, Default)]
struct TreeNode {
    played: Option<Move>,
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
}

/// Review, the study and the saving thread each hold a copy, so copies share a part until one changes it.
#[derive(Clone, Debug)]
pub struct Tree {
    size: u8,
    pub(super) rule: Rule,
    nodes: Arc<Vec<TreeNode>>,
    /// One for each node without a move, the root included.
    setups: Arc<BTreeMap<NodeId, SetupStones>>,
    notes: Arc<BTreeMap<NodeId, Notes>>,
}

/// By content: the order in which the nodes were added, and those that were deleted, do not count.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let mut pending = vec![(Some(Self::ROOT), Some(Self::ROOT))];
        while let Some(pair) = pending.pop() {
            match pair {
                (None, None) => {}
                (Some(ours), Some(theirs)) if self.content(ours) == other.content(theirs) => {
                    pending.push((self.next_sibling(ours), other.next_sibling(theirs)));
                    pending.push((self.first_child(ours), other.first_child(theirs)));
                }
                _ => return false,
            }
        }
        (self.size, self.rule) == (other.size, other.rule)
    }
}

impl Eq for Tree {}

/// An empty root, on no board yet.
impl Default for Tree {
    fn default() -> Self {
        let nodes = Arc::new(vec![TreeNode::default()]);
        let setups = Arc::new(BTreeMap::from([(Self::ROOT, SetupStones::new(Vec::new(), Stone::Black))]));
        Self { size: 0, rule: Rule::default(), nodes, setups, notes: Arc::default() }
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    /// Gives a tree that was read its board, and cuts off the main line where it leaves that.
    pub(super) fn fit(&mut self, size: u8, rule: Rule) {
        (self.size, self.rule) = (size, rule);
        let is_outside = |&node: &NodeId| {
            let edited = self.setup(node).into_iter().flat_map(|setup| &setup.edits).map(|edit| edit.0);
            let mut points = edited.chain(self.played(node).and_then(Move::point));
            points.any(|point| point.col.max(point.row) >= size)
        };
        let outside = self.line_from(Self::ROOT).find(is_outside);
        outside.into_iter().for_each(|node| self.delete(node));
        // SGF names a property once in a node, with all of its values.
        for notes in Arc::make_mut(&mut self.notes).values_mut() {
            notes.marks.order_by_key(|&(_, mark)| mark);
            notes.unknown.order_by(|(name, _), (other, _)| name.cmp(other));
        }
    }

    /// The position's start as the root, and its moves as the only line.
    pub fn of(position: &Position) -> Self {
        let Start { board, to_move } = position.start();
        let edits = board.stones().map(|(point, stone)| (point, Some(stone))).collect();
        let mut tree = Self { size: position.size(), rule: position.rule(), ..Self::default() };
        tree.set_setup(Self::ROOT, SetupStones::new(edits, to_move));
        position.moves().iter().fold(Self::ROOT, |node, &played| tree.add(node, played));
        tree
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    /// `None` for the root, and for a later node that edits the board.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        self.node(node).played
    }

    pub fn setup(&self, node: NodeId) -> Option<&SetupStones> {
        self.setups.get(&node)
    }

    pub fn notes(&self, node: NodeId) -> Option<&Notes> {
        self.notes.get(&node).filter(|notes| !notes.is_empty())
    }

    /// The SGF properties that we only keep, each with its escaped value.
    pub(super) fn properties(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> {
        self.notes(node).into_iter().flat_map(|notes| &notes.unknown).map(|(name, value)| (&**name, &**value))
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        Arc::make_mut(&mut self.notes).entry(node).or_default()
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        link(node).map(|node| self.node(node).parent)
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        link(self.node(node).first_child)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        link(self.node(node).next_sibling)
    }

    /// The main continuation comes first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// `node`, then the first child of each node in turn.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.first_child(node))
    }

    pub fn main_end(&self) -> NodeId {
        self.line_from(Self::ROOT).last().unwrap_or(Self::ROOT)
    }

    /// Where the variation that `node` is in begins; `None` on the main line.
    pub fn branch_of(&self, node: NodeId) -> Option<NodeId> {
        let mut upward = successors(Some(node), |&node| self.parent(node));
        upward.find(|&node| self.parent(node).is_some_and(|parent| self.first_child(parent) != Some(node)))
    }

    /// As a file lists them. After the last comes the root.
    pub fn next_in_order(&self, node: NodeId) -> NodeId {
        let mut upward = successors(Some(node), |&node| self.parent(node));
        self.first_child(node)
            .or_else(|| upward.find_map(|node| self.next_sibling(node)))
            .unwrap_or(Self::ROOT)
    }

    /// From the root to `node`, both included.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Its start is the board after the last setup on the way, and its moves are those since.
    pub fn position(&self, node: NodeId) -> Result<Position, Unplayable> {
        let mut position = Position::new(self.size, self.rule);
        for step in self.path_to(node) {
            self.advance(&mut position, step)?;
        }
        Ok(position)
    }

    /// From the position before `node` to the one at it. A refusal changes nothing.
    pub fn advance(&self, position: &mut Position, node: NodeId) -> Result<(), Unplayable> {
        match self.played(node) {
            Some(played) => position.play(played)?,
            None => *position = self.setups[&node].applied_to(position)?,
        }
        Ok(())
    }

    /// The child with this move, which becomes the last variation if it is new.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let known = self.children(parent).find(|&child| self.played(child) == Some(played));
        known.unwrap_or_else(|| self.append(parent, Some(played)))
    }

    pub(super) fn set_setup(&mut self, node: NodeId, setup: SetupStones) {
        Arc::make_mut(&mut self.setups).insert(node, setup);
    }

    pub(super) fn append(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let nodes = Arc::make_mut(&mut self.nodes);
        let node = NodeId(nodes.len() as u32);
        nodes.push(TreeNode { played, parent, ..TreeNode::default() });
        match link(replace(&mut nodes[parent.0 as usize].last_child, node)) {
            Some(elder) => nodes[elder.0 as usize].next_sibling = node,
            None => nodes[parent.0 as usize].first_child = node,
        }
        node
    }

    /// Cuts off `node` and all that follows it. The root stays.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let others: Vec<NodeId> = self.children(parent).filter(|&child| child != node).collect();
        self.set_children(parent, &others);
    }

    /// They must be its own, in any order. One that was cut off may be among them, and comes back whole.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        let mut younger = Self::ROOT;
        for &child in children.iter().rev() {
            self.node_mut(child).next_sibling = replace(&mut younger, child);
        }
        self.node_mut(parent).first_child = younger;
        self.node_mut(parent).last_child = children.last().copied().unwrap_or(Self::ROOT);
    }

    fn content(&self, node: NodeId) -> (Option<Move>, Option<&SetupStones>, Option<&Notes>) {
        (self.played(node), self.setup(node), self.notes(node))
    }

    fn node(&self, node: NodeId) -> &TreeNode {
        &self.nodes[node.0 as usize]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut TreeNode {
        &mut Arc::make_mut(&mut self.nodes)[node.0 as usize]
    }
}

fn link(node: NodeId) -> Option<NodeId> {
    (node != Tree::ROOT).then_some(node)
}
