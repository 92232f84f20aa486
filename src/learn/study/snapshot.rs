//! A study as what it began with and the edits since, so that a step never rewrites a library.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::record::{self, Defaults, NodeId, Record, Tree};
use crate::rules::Move;

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub origin: Arc<Origin>,
    pub edits: Vec<Edit>,
    pub place: Path,
    /// Whether it holds anything that no record does.
    pub has_unsaved_work: bool,
    /// Given at its first save, so that later ones find the same file.
    pub ticket: Option<u32>,
}

impl Snapshot {
    pub(super) fn of(origin: Origin) -> Self {
        let origin = Arc::new(origin);
        Self { origin, edits: Vec::new(), place: Path::default(), has_unsaved_work: false, ticket: None }
    }

    pub(super) fn note(&mut self, edit: Edit) {
        // A line that grows move by move is one edit.
        if let (Some(Edit::Add(shorter)), Edit::Add(longer)) = (self.edits.last(), &edit)
            && longer.0.starts_with(&shorter.0)
        {
            self.edits.pop();
        }
        self.edits.push(edit);
        self.has_unsaved_work = true;
    }

    pub(super) fn has_same_origin(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.origin, &other.origin)
    }
}

/// It is compared after every input, so origins are told apart by address.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_origin(other)
            && (&self.edits, &self.place) == (&other.edits, &other.place)
            && (self.has_unsaved_work, self.ticket) == (other.has_unsaved_work, other.ticket)
    }
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "it lives in an `Arc`")]
pub enum Origin {
    Record(Record),
    /// As it was loaded. It is parsed only when the study is opened, so a library slows no other start.
    Sgf(Vec<u8>),
}

impl Origin {
    pub(super) fn record(&self) -> Option<Record> {
        match self {
            Self::Record(record) => Some(record.clone()),
            Self::Sgf(bytes) => {
                let reading = record::read(bytes, Defaults::default());
                let mut reading =
                    reading.inspect_err(|why| log::warn!("cannot open the last study: {why}")).ok()?;
                reading.warnings.iter().for_each(|warning| log::info!("the last study: {warning}"));
                reading.games.pop()
            }
        }
    }

    pub fn to_sgf(&self) -> Vec<u8> {
        match self {
            Self::Record(record) => record.to_sgf().into_bytes(),
            Self::Sgf(bytes) => bytes.clone(),
        }
    }
}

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
pub struct Path(Vec<Step>);

impl Path {
    pub(super) fn to(tree: &Tree, node: NodeId) -> Self {
        let nodes = tree.path_to(node);
        Self(nodes.windows(2).map(|pair| Step::between(tree, pair[0], pair[1])).collect())
    }

    pub(super) fn find(&self, tree: &Tree) -> Option<NodeId> {
        self.0.iter().try_fold(Tree::ROOT, |node, step| step.follow(tree, node))
    }

    fn grow(&self, tree: &mut Tree) -> Option<NodeId> {
        self.0.iter().try_fold(Tree::ROOT, |node, step| {
            step.follow(tree, node).or_else(|| Some(tree.add(node, step.played?)))
        })
    }
}

/// Spelt `h8`, or `setup` for a node that edits the board. A file may have several children that
/// are spelt alike, and each takes one more `'` than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Step {
    played: Option<Move>,
    elder_twins: usize,
}

impl Step {
    fn between(tree: &Tree, parent: NodeId, child: NodeId) -> Self {
        let played = tree.played(child);
        let elders = tree.children(parent).take_while(|&elder| elder != child);
        Self { played, elder_twins: elders.filter(|&elder| tree.played(elder) == played).count() }
    }

    fn follow(self, tree: &Tree, parent: NodeId) -> Option<NodeId> {
        tree.children(parent).filter(|&child| tree.played(child) == self.played).nth(self.elder_twins)
    }
}

impl From<Step> for String {
    fn from(step: Step) -> Self {
        step.played.map_or("setup".into(), |played| played.to_string()) + &"'".repeat(step.elder_twins)
    }
}

impl TryFrom<String> for Step {
    type Error = <Move as std::str::FromStr>::Err;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let name = text.trim_end_matches('\'');
        let played = if name == "setup" { None } else { Some(name.parse()?) };
        Ok(Self { played, elder_twins: text.len() - name.len() })
    }
}
