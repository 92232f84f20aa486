//! RenLib libraries, made here byte by byte.

use super::*;
use crate::game::Outcome;
use crate::record::{Fault, Mark, NodeId};
use crate::rules::{Move, Rule};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn library(nodes: &[u8]) -> Vec<u8> {
    [HEADER, nodes].concat()
}

/// A tree on 15×15, with its moves and its comments.
pub fn to_library(tree: &Tree) -> Vec<u8> {
    let mut file = HEADER.to_vec();
    let mut pending: Vec<NodeId> = vec![Tree::ROOT];
    while let Some(node) = pending.pop() {
        let point = tree.played(node).and_then(Move::point);
        let (sibling, child, notes) = (tree.next_sibling(node), tree.first_child(node), tree.notes(node));
        file.push(point.map_or(0, |point| 16 * (14 - point.row) + point.col + 1));
        file.push(
            0x80 * u8::from(sibling.is_some())
                + 0x40 * u8::from(child.is_none())
                + 8 * u8::from(notes.is_some()),
        );
        if let Some(notes) = notes {
            file.extend(notes.comment.bytes().chain([0]));
            file.resize(file.len().next_multiple_of(2), 0);
        }
        pending.extend(sibling.into_iter().chain(child));
    }
    file
}

fn line(moves: &str) -> Vec<u8> {
    let mut tree = Tree::of(&crate::rules::Position::new(15, Rule::Renju));
    for played in crate::rules::moves(moves) {
        tree.add(tree.main_end(), played);
    }
    to_library(&tree)
}

#[test]
fn a_library_converts_whole() {
    let file = library(
        b"\0\x08Title\x08body\0\0\x78\x10\x01\xc3\0\x01?\0\x68\x89\0\x01one\0A\0\0\0\x69\x40\x69\x60old\xff",
    );
    let Reading { games, warnings } = reading(file);
    assert_eq!((moves(&games[0]).as_str(), warnings), ("h8 h9 pass i9", vec![]));
    let expected = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]GN[Title]C[Title\nbody]\n;B[hh]LB[aa:?][hg:A]TR[hh]\n\
        (;W[hg]C[one];B[];W[ig])\n(;W[ig]C[old]))\n";
    assert_eq!(games[0].to_sgf(), expected);
    let tree = games[0].tree();
    assert_eq!(tree.notes(tree.first_child(Tree::ROOT).unwrap()).unwrap().marks[0].1, Mark::Triangle);
}

#[test]
fn the_root_and_even_the_header_may_be_missing() {
    let nodes = b"\x78\0\x68\xc0\x69\x40";
    for file in [library(nodes), library(&[b"\0\0", &nodes[..]].concat()), nodes.to_vec()] {
        assert!(game(file).to_sgf().ends_with(";B[hh]\n(;W[hg])\n(;W[ig]))\n"));
    }
    let text: Vec<u8> = "xiao's game\nh8 i9".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&text, Defaults::default()).unwrap_err().fault(), Fault::UnmarkedUtf16);
}

#[test]
fn comments_share_an_encoding_that_nothing_names() {
    for (encoding, comment) in [(encoding_rs::GBK, "黑棋必胜"), (encoding_rs::UTF_8, "花月")] {
        let tree = game(library(&[b"\0\x48", &encoding.encode(comment).0[..], b"\0"].concat())).tree;
        assert_eq!(tree.notes(Tree::ROOT).unwrap().comment, comment);
    }
}

#[test]
fn an_untidy_library_gives_what_it_has() {
    for (nodes, warning) in [
        (&b"\x78\0\x69\x40\n"[..], None),
        (b"\x78\0\x69\x40junk", Some("4 bytes follow")),
        (b"\x78\x80\x69\x40", Some("branches open")),
        (b"\x78\0\x69\0\x77\x08cut sho", Some("branches open")),
        (b"\x78\0\x69\0\x78\x40", Some("move 3, h8, is illegal")),
    ] {
        let Reading { games, warnings } = reading(library(nodes));
        assert_eq!((moves(&games[0]).as_str(), warnings.len()), ("h8 i9", usize::from(warning.is_some())));
        assert!(warning.is_none_or(|part| warnings[0].contains(part)), "{warnings:?}");
        assert_eq!(game(games[0].to_sgf()).tree(), games[0].tree());
    }
    for (file, part) in
        [(library(b"\x78\0\xff\x40"), "off its 15×15 board"), (HEADER[..12].to_vec(), "cut short")]
    {
        assert!(read(&file, Defaults::default()).unwrap_err().to_string().contains(part));
    }
}

#[test]
fn a_line_may_end_in_a_forbidden_move_and_one_that_goes_on_is_not_renju() {
    let double_three = "g8 a1 i8 a2 h7 a3 h9 b1 h8";
    let shown = game(line(double_three));
    assert_eq!(shown.header.outcome, Some(Outcome::foul("h8".parse().ok())));
    assert_eq!(game(shown.to_sgf()), shown);
    let Reading { games, warnings } = reading(line(&format!("{double_three} b2")));
    assert_eq!((games[0].position.rule(), games[0].position.moves().len()), (Rule::Freestyle, 10));
    assert!(warnings[0].contains("taken to be freestyle"));
}
