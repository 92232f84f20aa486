//! What of a record a format cannot hold. SGF holds all of it.

use std::collections::BTreeSet;

use super::{Record, Tree, fields, text};

/// Each holds what the one before it does, and more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Capacity {
    Diagram,
    Json,
    Psq,
    Text,
    Sgf,
}

impl Record {
    /// In words for a warning.
    pub fn left_out(&self, capacity: Capacity) -> BTreeSet<String> {
        let (header, tree) = (&self.header, &self.tree);
        let mut parts = BTreeSet::new();
        if capacity == Capacity::Sgf {
            return parts;
        }
        let mut check = |is_there: bool, part: &str, needs: Capacity| {
            if is_there && capacity < needs {
                parts.insert(part.to_owned());
            }
        };
        check(header.names != Default::default(), "the names", Capacity::Json);
        check(header.outcome.is_some_and(|outcome| outcome.is_declared()), "the result", Capacity::Json);
        check(header.opening.is_some(), "the opening's turns", Capacity::Json);
        check(header.title.is_some(), "the title", Capacity::Psq);
        let game = self.move_nodes();
        for (depth, node) in tree.line_from(Tree::ROOT).enumerate() {
            let (is_root, is_move) = (node == Tree::ROOT, game.contains(&node));
            check(tree.next_sibling(node).is_some(), "variations", Capacity::Sgf);
            check(depth > self.length, "moves after the end", Capacity::Sgf);
            check(
                depth <= self.length && !is_move && tree.played(node).is_some(),
                "moves before the start",
                Capacity::Sgf,
            );
            let Some(notes) = tree.notes(node) else { continue };
            check(
                !notes.comment.is_empty(),
                "remarks",
                if is_root || is_move { Capacity::Text } else { Capacity::Sgf },
            );
            check(!notes.labels.is_empty() || !notes.marks.is_empty(), "labels and marks", Capacity::Sgf);
            // `AP` names the program that wrote the file, and says nothing of the game.
            for (name, value) in notes.unknown.iter().filter(|(name, _)| name != "AP") {
                let needs = if is_root && fields::fact(name, value).is_some() {
                    Capacity::Psq
                } else if is_move && text::sign_of(name, value).is_some() {
                    Capacity::Text
                } else {
                    Capacity::Sgf
                };
                check(true, &format!("the property {name}"), needs);
            }
        }
        parts
    }
}
