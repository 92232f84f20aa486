//! The changes to a study, as they are stored.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::HeaderField;
use crate::game::Outcome;
use crate::record::{Mark, NodeId, Tree};
use crate::rules::{Move, Point};

/// Undo and redo are edits too, so replaying a study's edits also gives back its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// With every move on the way that the tree lacks.
    Add(Path),
    Delete(Path),
    Promote(Path),
    Raise(Path),
    Comment(Path, String),
    /// Goes on with the comment of the edit before, and is undone with it. The range is in bytes.
    Retype {
        replaced: Range<usize>,
        text: String,
    },
    Marks {
        at: Path,
        marks: Vec<(Point, Mark)>,
        labels: Vec<(Point, String)>,
    },
    Field(HeaderField, String),
    Result(Option<Outcome>),
    /// One undo takes back all of them. None may delete.
    Together(Vec<Edit>),
    Undo,
    Redo,
}

/// The way from the root to a node. Unlike a [`NodeId`], it holds after the tree is written and read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path(Vec<Edge>);

impl Path {
    pub(super) fn to(tree: &Tree, node: NodeId) -> Self {
        let nodes = tree.path_to(node);
        Self(nodes.windows(2).map(|pair| Edge::between(tree, pair[0], pair[1])).collect())
    }

    pub(super) fn find(&self, tree: &Tree) -> Option<NodeId> {
        self.0.iter().try_fold(Tree::ROOT, |node, edge| edge.follow(tree, node))
    }

    pub(super) fn then(mut self, line: &[Move]) -> Self {
        self.0.extend(line.iter().map(|&played| Edge { played: Some(played), elder_twins: 0 }));
        self
    }

    /// As far along it as the tree goes.
    pub(super) fn last_known(&self, tree: &Tree) -> NodeId {
        let mut node = Tree::ROOT;
        for edge in &self.0 {
            let Some(child) = edge.follow(tree, node) else { break };
            node = child;
        }
        node
    }

    pub(super) fn grow(&self, tree: &mut Tree) -> Option<NodeId> {
        self.0.iter().try_fold(Tree::ROOT, |node, edge| {
            edge.follow(tree, node).or_else(|| Some(tree.add(node, edge.played?)))
        })
    }
}

/// Spelt `h8`, or `setup` for a node that edits the board. A file may have several children that
/// are spelt alike, and each takes one more `'` than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Edge {
    played: Option<Move>,
    elder_twins: usize,
}

impl Edge {
    fn between(tree: &Tree, parent: NodeId, child: NodeId) -> Self {
        let played = tree.played(child);
        let elders = tree.children(parent).take_while(|&elder| elder != child);
        Self { played, elder_twins: elders.filter(|&elder| tree.played(elder) == played).count() }
    }

    fn follow(self, tree: &Tree, parent: NodeId) -> Option<NodeId> {
        tree.children(parent).filter(|&child| tree.played(child) == self.played).nth(self.elder_twins)
    }
}

impl From<Edge> for String {
    fn from(edge: Edge) -> Self {
        edge.played.map_or("setup".into(), |played| played.to_string()) + &"'".repeat(edge.elder_twins)
    }
}

impl TryFrom<String> for Edge {
    type Error = <Move as std::str::FromStr>::Err;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let name = text.trim_end_matches('\'');
        let played = if name == "setup" { None } else { Some(name.parse()?) };
        Ok(Self { played, elder_twins: text.len() - name.len() })
    }
}
