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
        use Capacity::{Json, Psq, Sgf, Text};
        let (header, tree, mut parts) = (&self.header, &self.tree, BTreeSet::new());
        if capacity == Sgf {
            return parts;
        }
        let mut check = |is_there: bool, part: &str, needs: Capacity| {
            parts.extend((is_there && capacity < needs).then(|| part.to_owned()));
        };
        check(header.names != Default::default(), "the names", Json);
        check(header.outcome.is_some_and(|outcome| outcome.is_declared()), "the result", Json);
        check(header.opening.is_some(), "the opening's turns", Json);
        check(header.title.is_some(), "the title", Psq);
        let game = self.move_nodes();
        for (depth, node) in tree.line_from(Tree::ROOT).enumerate() {
            let (is_root, is_move, is_late) = (node == Tree::ROOT, game.contains(&node), depth > self.length);
            check(tree.next_sibling(node).is_some(), "variations", Sgf);
            check(is_late, "moves after the end", Sgf);
            check(!is_late && !is_move && tree.played(node).is_some(), "moves before the start", Sgf);
            let Some(notes) = tree.notes(node) else { continue };
            check(!notes.comment.is_empty(), "remarks", if is_root || is_move { Text } else { Sgf });
            check(!notes.labels.is_empty() || !notes.marks.is_empty(), "labels and marks", Sgf);
            for (name, value) in tree.properties(node) {
                let needs = match (fields::fact(name, value), text::sign_of(name, value)) {
                    (Some(_), _) if is_root => Psq,
                    (_, Some(_)) if is_move => Text,
                    _ => Sgf,
                };
                // `AP` names the program that wrote the file, and says nothing of the game.
                check(name != "AP", &format!("the property {name}"), needs);
            }
        }
        parts
    }
}
