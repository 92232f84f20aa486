//! The changes to a study's tree, as they are stored.

use serde::{Deserialize, Serialize};

use crate::record::{NodeId, Tree};
use crate::rules::Move;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// With every move on the way that the tree lacks.
    Add(Path),
    Delete(Path),
}

impl Edit {
    pub(super) fn apply(&self, tree: &mut Tree) {
        match self {
            Self::Add(path) => _ = path.grow(tree),
            Self::Delete(path) => path.find(tree).into_iter().for_each(|node| tree.delete(node)),
        }
    }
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

    fn grow(&self, tree: &mut Tree) -> Option<NodeId> {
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
