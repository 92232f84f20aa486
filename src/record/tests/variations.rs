//! Trees: read, edited and written.

use super::*;
use crate::record::{Mark, NodeId, Unplayable};
use crate::rules::{Illegal, Move, Position, Rule};

const STUDY: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]GN[花月]C[root]
;B[hh]
(;W[hg]LB[ig:A][gg:b\\]]TR[hh]C[direct]
(;B[ig])
(;B[gg];W[aa]))
(;W[ig]C[indirect]))
";

fn next_moves(tree: &Tree, node: NodeId) -> Vec<String> {
    tree.children(node).map(|child| tree.played(child).unwrap().to_string()).collect()
}

fn follow(tree: &mut Tree, line: &str) -> NodeId {
    crate::rules::moves(line).into_iter().fold(Tree::ROOT, |node, played| tree.add(node, played))
}

#[test]
fn sgf_keeps_variations_comments_labels_marks_and_the_title() {
    let record = game(STUDY);
    assert_eq!((moves(&record).as_str(), record.header.title.as_deref()), ("h8 h9 i9", Some("花月")));
    assert_eq!(record.to_sgf(), STUDY);
    let mut tree = record.tree;
    let direct = follow(&mut tree, "h8 h9");
    assert_eq!(next_moves(&tree, direct), ["i9", "g9"]);
    let notes = tree.notes(direct).unwrap();
    assert_eq!(notes.labels[1], ("g9".parse().unwrap(), "b]".into()));
    assert_eq!(notes.marks, [("h8".parse().unwrap(), Mark::Triangle)]);
}

#[test]
fn branches_can_be_added_and_deleted_in_any_order() {
    for doomed in 0..3 {
        let mut tree = Tree::of(&Position::new(15, Rule::Freestyle));
        let mut names = vec!["a1", "b1", "c1"];
        let nodes: Vec<NodeId> = names.iter().map(|name| follow(&mut tree, name)).collect();
        tree.delete(nodes[doomed]);
        tree.delete(Tree::ROOT);
        follow(&mut tree, "d1");
        names.remove(doomed);
        names.push("d1");
        assert_eq!(next_moves(&tree, Tree::ROOT), names);
        assert_eq!(next_moves(game(Record::of_tree(tree).to_sgf()).tree(), Tree::ROOT), names);
    }
}

#[test]
fn a_main_line_that_the_rules_refuse_is_saved_and_opens_again() {
    let mut tree = Tree::of(&Position::new(15, Rule::Renju));
    let foul = follow(&mut tree, "b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 o5 f9");
    assert!(matches!(tree.position(foul), Err(Unplayable::Move(Illegal::Forbidden(_)))));
    let record = Record::of_tree(tree.clone());
    assert_eq!(record.position.moves().len(), 12);
    assert_eq!(game(record.to_sgf()).tree, tree);
}

#[test]
fn a_variation_may_have_its_own_setup_or_let_one_side_move_twice() {
    let tree = game("(;GM[4];B[hh](;W[ig])(;C[threat];B[aa])(;AW[bb][cc]PL[B]))").tree;
    let [_, pass, setup] = tree.children(tree.first_child(Tree::ROOT).unwrap()).collect::<Vec<_>>()[..]
    else {
        panic!("{tree:?}")
    };
    assert_eq!(tree.played(pass), Some(Move::Pass));
    assert_eq!(tree.notes(tree.first_child(pass).unwrap()).unwrap().comment, "threat");
    let position = tree.position(setup).unwrap();
    assert_eq!((position.board().stones().count(), position.to_move()), (3, Stone::Black));
    assert_eq!(game(Record::of_tree(tree.clone()).to_sgf()).tree, tree);
}

#[test]
fn a_damaged_variation_costs_only_itself() {
    for (bad, part) in [("zz", "leaves the board"), ("h", "is not a point")] {
        let file = format!("(;GM[4];B[hh](;W[ig])(;W[{bad}](;B[aa])(;B[bb]))(;W[cc]))");
        assert_warned(&file, part);
        assert_eq!(game(&file), game("(;GM[4];B[hh](;W[ig])(;W[cc]))"));
    }
}

#[test]
fn no_depth_overflows_the_stack() {
    let record = game(format!("(;GM[4](;B[hh])({}))", ";B[];W[]".repeat(30_000)));
    assert_eq!(game(record.to_sgf()), record);
}

#[test]
fn comments_count_towards_the_limit_on_nodes() {
    let file = format!("(;GM[4](;B[hh])({}))", ";B[]C[a];W[]C[a]".repeat(200_001));
    let error = read(file.as_bytes(), Defaults::default()).map(|_| ()).unwrap_err();
    assert_eq!(error.fault(), crate::record::Fault::TooLarge);
}
