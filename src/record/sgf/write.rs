//! A game as SGF.

use super::{MARKS, escape};
use crate::game::{Outcome, WinBy};
use crate::record::tree::{NodeId, Notes, Tree};
use crate::record::{MOST_MOVES, Record, words};
use crate::rules::{Move, Point, Rule, Stone};

const MOVES_A_LINE: usize = 12;

impl Record {
    /// The same game always gives the same text: there is no date, as a board's clock is seldom right.
    pub fn to_sgf(&self) -> String {
        let size = self.position.size();
        let rule = match self.position.rule() {
            Rule::Freestyle => "Freestyle",
            Rule::Standard => "Standard",
            Rule::Renju => "Renju",
        };
        let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
        let name = |stone| self.spelt_name(stone).as_deref().and_then(words::name);
        add(&mut sgf, "PB", name(Stone::Black));
        add(&mut sgf, "PW", name(Stone::White));
        add(&mut sgf, "RE", self.header.outcome.map(result));
        // A private property, which other programs pass over.
        add(&mut sgf, "XO", self.opening_words());
        add(&mut sgf, "GN", self.header.title.as_deref().and_then(words::name));
        add_tree(&mut sgf, &self.tree, self.marked_end());
        sgf + ")\n"
    }

    /// The game's last node, if a reader would take what follows it for more of the game.
    fn marked_end(&self) -> Option<NodeId> {
        let mut line = self.tree.line_from(Tree::ROOT).enumerate().skip(self.length);
        let (_, end) = line.next()?;
        let is_last_pass = |(depth, node)| depth <= MOST_MOVES && self.tree.played(node) == Some(Move::Pass);
        (!line.all(is_last_pass)).then_some(end)
    }
}

/// What is still to be written; the next is last.
enum Piece {
    Node { node: NodeId, mover: Stone, is_variation: bool },
    Close,
}

fn add_tree(sgf: &mut String, tree: &Tree, end: Option<NodeId>) {
    let mut pieces = vec![Piece::Node { node: Tree::ROOT, mover: Stone::Black, is_variation: false }];
    let mut written = 0;
    while let Some(piece) = pieces.pop() {
        let Piece::Node { node, mover, is_variation } = piece else {
            sgf.push(')');
            continue;
        };
        if is_variation {
            *sgf += "\n(;";
            written = 1;
            pieces.extend(tree.next_sibling(node).map(|node| Piece::Node { node, mover, is_variation }));
            pieces.push(Piece::Close);
        } else if node != Tree::ROOT {
            *sgf += if written % MOVES_A_LINE == 0 { "\n;" } else { ";" };
            written += 1;
        }
        let mover = add_node(sgf, tree, node, mover);
        if let Some(child) = tree.first_child(node) {
            // An empty first variation keeps what follows the game's end out of the main line.
            if Some(node) == end {
                *sgf += "\n(;)";
            }
            // Two setups in a row would be read as one.
            let are_setups = tree.played(node).or(tree.played(child)).is_none();
            let is_variation = Some(node) == end || are_setups || tree.next_sibling(child).is_some();
            pieces.push(Piece::Node { node: child, mover, is_variation });
        }
    }
}

/// Returns who moves next.
fn add_node(sgf: &mut String, tree: &Tree, node: NodeId, mover: Stone) -> Stone {
    let size = tree.size();
    let mut next = mover.other();
    if let Some(played) = tree.played(node) {
        add(sgf, letter(mover), [played.point().map(|point| coordinates(point, size)).unwrap_or_default()]);
    } else if let Some(setup) = tree.setup(node) {
        next = setup.to_move;
        for (property, stone) in [("AB", Some(Stone::Black)), ("AW", Some(Stone::White)), ("AE", None)] {
            let edits = setup.edits.iter().filter(|edit| edit.1 == stone);
            add(sgf, property, edits.map(|edit| coordinates(edit.0, size)));
        }
        if node != Tree::ROOT || !setup.edits.is_empty() || next != mover {
            add(sgf, "PL", [letter(next)]);
        }
    }
    if let Some(notes) = tree.notes(node) {
        add_notes(sgf, notes, size);
    }
    next
}

fn add_notes(sgf: &mut String, notes: &Notes, size: u8) {
    let labels = notes.labels.iter().map(|(point, text)| format!("{}:{text}", coordinates(*point, size)));
    add(sgf, "LB", labels);
    for (property, kind) in MARKS {
        let marked = notes.marks.iter().filter(|&&(_, mark)| mark == kind);
        add(sgf, property, marked.map(|&(point, _)| coordinates(point, size)));
    }
    for values in notes.unknown.chunk_by(|(name, _), (next, _)| name == next) {
        *sgf += &values[0].0;
        values.iter().for_each(|(_, escaped)| sgf.extend(["[", escaped, "]"]));
    }
    add(sgf, "C", Some(&notes.comment).filter(|comment| !comment.is_empty()));
}

fn coordinates(point: Point, size: u8) -> String {
    [point.col, size - 1 - point.row].into_iter().map(|index| char::from(b'a' + index)).collect()
}

fn letter(stone: Stone) -> &'static str {
    if stone == Stone::Black { "B" } else { "W" }
}

fn result(outcome: Outcome) -> String {
    let Outcome::Win { stone, by } = outcome else { return "0".into() };
    let cause = match by {
        WinBy::Five => "",
        WinBy::Surrender => "R",
        WinBy::Time => "T",
        WinBy::Foul { at: Some(_) } => "F",
        // Without the move to show it, `F` would be a forfeit.
        WinBy::Foul { at: None } => "Foul",
    };
    format!("{}+{cause}", letter(stone))
}

/// Without a value, the property is left out.
fn add(sgf: &mut String, property: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (index, value) in values.into_iter().enumerate() {
        sgf.extend([if index == 0 { property } else { "" }, "[", &escape(value.as_ref()), "]"]);
    }
}
