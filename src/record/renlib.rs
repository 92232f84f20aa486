//! RenLib's `.lib`: a tree on 15×15, its nodes in preorder, each a point and a byte of flags.

use super::draft::{Draft, from_top};
use super::encoding::{self, Encoding, Guess};
use super::error::{Fault, NO_LINE, cut_short};
use super::tree::{Mark, Notes};
use super::words;
use crate::rules::{Move, Rule};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const SIZE: u8 = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// In the second byte of an extension.
const LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: u8 = 0x08;

struct LibNode<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl LibNode<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// 16 × row + column + 1; zero is a pass.
    fn place(&self) -> Move {
        self.point.checked_sub(1).map_or(Move::Pass, |cell| from_top(cell % 16, cell / 16, SIZE).into())
    }

    fn is_on_board(&self) -> bool {
        self.place().point().is_none_or(|point| point.col < SIZE)
    }
}

/// Holds what is left of the file; a node that is cut short stays there.
#[derive(Clone)]
struct LibNodes<'a>(&'a [u8]);

impl<'a> Iterator for LibNodes<'a> {
    type Item = LibNode<'a>;

    fn next(&mut self) -> Option<LibNode<'a>> {
        let (&[point, flags], mut rest) = self.0.split_first_chunk()?;
        let mut node = LibNode { point, flags, comment: &[], label: &[] };
        let extension = rest.split_off(..if node.has(EXTENDED) { 2 } else { 0 })?;
        if node.has(COMMENT) {
            node.comment = take_text(&mut rest, |byte| byte == 0)?;
        } else if node.has(OLD_COMMENT) {
            node.comment = take_text(&mut rest, |byte| byte >= 0x80)?;
        }
        if extension.last().is_some_and(|flags| flags & LABEL != 0) {
            node.label = take_text(&mut rest, |byte| byte == 0)?;
        }
        self.0 = rest;
        Some(node)
    }
}

/// Text and its end are padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8], is_end: fn(u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| is_end(byte))?;
    let text = &rest[..length];
    *rest = rest.get((length + 1).next_multiple_of(2)..).unwrap_or_default();
    Some(text)
}

/// Old files have no header. They begin at the centre, with a byte that is also the letter `x`.
pub fn opens(start: &[u8]) -> bool {
    let is_old = || {
        let nodes: Vec<LibNode<'_>> = LibNodes(start).take(1000).collect();
        let has_bare_move = nodes.iter().any(|node| node.flags & !(HAS_SIBLING | IS_LEAF) == 0);
        // In UTF-16, a text's flags are all zero; a library has a leaf.
        let has_leaf = nodes.iter().any(|node| node.has(IS_LEAF));
        has_bare_move && has_leaf && nodes.iter().all(LibNode::is_on_board) && start.contains(&0)
    };
    start.starts_with(MAGIC) || start.first() == Some(&CENTRE) && is_old()
}

pub fn read(file: &[u8], named: Option<&'static Encoding>) -> (Draft, Option<Guess>) {
    let mut draft = Draft::default();
    (draft.size, draft.likely_rule) = (Some(SIZE), Some(Rule::Renju));
    (draft.is_library, draft.may_be_freestyle, draft.may_end_in_foul) = (true, true, true);
    let start = if file.starts_with(MAGIC) { HEADER_LENGTH } else { 0 };
    if file.len() < start {
        draft.refuse(cut_short(NO_LINE, "the header"));
    } else if let Some([4..=u8::MAX, ..]) = file.strip_prefix(MAGIC) {
        let cause = "it is a RenLib library of a version after 3; export it as version 3, or as SGF";
        draft.refuse(Fault::OtherFormat("RenLib 4+").at(NO_LINE, cause));
    }
    let nodes = LibNodes(file.get(start..).unwrap_or_default());
    let texts = nodes.clone().flat_map(|node| [node.comment, node.label]).filter(|text| !text.is_ascii());
    let sample = texts.flat_map(|text| text.iter().chain(b"\n")).copied().take(encoding::SAMPLE);
    let (encoding, guess) = encoding::choose(&sample.collect::<Vec<u8>>(), false, named, None);
    read_nodes(nodes, |piece| encoding::tidy(&encoding.decode(piece).0), &mut draft);
    (draft, guess)
}

fn read_nodes(mut nodes: LibNodes<'_>, decode: impl Fn(&[u8]) -> String, draft: &mut Draft) {
    // The parents of the siblings that are still to come.
    let mut branches = Vec::new();
    let (mut is_first, mut is_complete) = (true, nodes.0.is_empty());
    while !is_complete && let Some(node) = nodes.next() {
        let (parent, point) = (draft.cursor, node.place().point());
        let is_root = std::mem::take(&mut is_first) && node.point == 0;
        if !node.is_on_board() {
            let cause = "the library has a move off its 15×15 board; if it is damaged, copy it again";
            return draft.fail(NO_LINE, cause);
        } else if !is_root && !node.has(NO_MOVE) {
            draft.push(node.place(), None, NO_LINE);
        }
        // A label stands on its point before the move is played, as a choice among the variations.
        let label = point.filter(|_| !node.label.is_empty()).map(|at| (at, decode(node.label).trim().into()));
        draft.note(parent.node, Notes { labels: Vec::from_iter(label), ..Notes::default() });
        let mark = point.filter(|_| node.has(MARKED)).map(|at| (at, Mark::Triangle));
        draft.note(draft.cursor.node, Notes { marks: Vec::from_iter(mark), ..Notes::default() });
        let parts = node.comment.split(|&byte| byte == TITLE_END).filter(|part| !part.is_empty());
        parts.for_each(|part| draft.remark(&decode(part)));
        if is_root && let Some(end) = node.comment.iter().position(|&byte| byte == TITLE_END) {
            draft.header.title = words::name(&decode(&node.comment[..end]));
        }
        branches.extend(node.has(HAS_SIBLING).then_some(parent));
        if node.has(IS_LEAF) {
            match branches.pop() {
                // A label is no line of play, so it must not end the main line.
                Some(branch) if branch == draft.cursor => {}
                Some(branch) => draft.return_to(branch),
                None => is_complete = true,
            }
        }
    }
    if !is_complete {
        draft.warn(NO_LINE, "the library ends with branches open; if it was cut short, copy it again");
    } else if nodes.0.len() > 1 {
        draft.warn(NO_LINE, format!("{} bytes follow the library, and are ignored", nodes.0.len()));
    }
}
