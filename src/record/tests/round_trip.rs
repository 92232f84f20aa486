//! A study is stored as its record's SGF, so writing and reading must lose nothing.

use fastrand::Rng;

use super::*;
use crate::game::{Command, Outcome, Session, Setup};
use crate::rules::{Move, Position, Rule};

const SIZE: u8 = 7;

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

fn point(rng: &mut Rng) -> String {
    [rng.char('a'..='g'), rng.char('a'..='g')].iter().collect()
}

/// What another program may write in a node, besides a move.
fn properties(rng: &mut Rng) -> String {
    let kinds = r"C[a\]b\\ 黑]|N[name]|LB[@:x\]]|TR[@]|CR[@]|MA[aa:bb]|BM[1]|DO[]|AR[@:aa][@:bb]|XY[a\:b\]c ]|BL[3.5]";
    (0..rng.usize(..3)).map(|_| pick(rng, kinds).replace('@', &point(rng))).collect()
}

/// Any moves by either side, legal or not, and any setups.
fn variation(rng: &mut Rng, depth: usize) -> String {
    let kinds = "B[@]|W[@]|B[@]|W[@]|B[@]|W[@]|B[]|W[]|AB[@]|AW[@]AE[cc]|PL[B]|PL[W]||PB[Eve]RE[W+T]EV[Cup]";
    let mut sgf = String::from("(");
    for _ in 0..rng.usize(1..6) {
        sgf += &format!(";{}{}", pick(rng, kinds).replace('@', &point(rng)), properties(rng));
    }
    for _ in 0..rng.usize(..=depth) {
        sgf += &variation(rng, depth - 1);
    }
    sgf + ")"
}

fn file(rng: &mut Rng) -> String {
    let header = [
        "RU[Renju]|RU[Standard]|",
        "PB[张三]PW[a\\]b]|PW[Computer 3]|",
        "RE[B+R]|RE[W+T]|RE[0]|RE[W+Foul]|",
        "GN[Book]|EV[Open]DT[2024]|",
        "AB[aa][bb]AW[ab]|AW[aa]AB[gg]PL[W]|PL[W]|||",
    ];
    let header = header.map(|choices| pick(rng, choices)).concat();
    let main_line =
        if header.contains("PL[W]") { "(;W[dd])" } else { pick(rng, "(;B[dd];W[de])|(;B[dd];W[])|(;)") };
    let others: String = (0..rng.usize(..4)).map(|_| variation(rng, 2)).collect();
    format!("(;GM[4]SZ[{SIZE}]{header}{}{main_line}{others})", properties(rng))
}

/// Deleting makes any variation the main line sooner or later.
fn edit(tree: &mut Tree, rng: &mut Rng) {
    let mut node = Tree::ROOT;
    while let Some(child) = rng.choice(tree.children(node).collect::<Vec<_>>()).filter(|_| rng.u8(..5) > 0) {
        node = child;
    }
    match rng.u8(..6) {
        0 => tree.delete(node),
        1 => tree.delete(tree.first_child(Tree::ROOT).unwrap_or(node)),
        2 => tree.notes_mut(node).add_comment(pick(rng, "a]\\|(;B[aa])|two\nlines")),
        3 => _ = tree.add(node, Move::Pass),
        _ => _ = tree.add(node, Point::new(rng.u8(..SIZE), rng.u8(..SIZE)).into()),
    }
}

#[test]
fn any_file_after_any_edits_comes_back_from_its_sgf() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let mut record = game(file(rng));
        for _ in 0..8 {
            let sgf = record.to_sgf();
            let again = Record::from_sgf(&sgf).unwrap_or_else(|why| panic!("seed {seed}: {why}\n{sgf}"));
            assert!(again == record, "seed {seed}:\n{sgf}\n{}", again.to_sgf());
            let mut tree = record.tree.clone();
            edit(&mut tree, rng);
            record = record.with_tree(tree);
        }
    }
}

#[test]
fn properties_that_we_do_not_know_stay_on_their_node() {
    let file = r"(;GM[4]FF[3]CA[gbk]PB[A]BR[3d]EV[Open]AP[a\:b:1];B[hh]TE[1];W[ig]DO[];XY[1]AR[aa:bb];XY[2])";
    let expected = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[A]GN[Open]AP[a\\:b:1]BR[3d]EV[Open]\n\
        ;B[hh]TE[1];W[ig]AR[aa:bb]DO[]XY[1][2])\n";
    assert_eq!(game(file).to_sgf(), expected);
    assert!(!game(file).is_annotated() && game("(;GM[4];B[hh]C[!])").is_annotated());
    assert_warned("(;GM[4];B[hh]TR[zz])", "a mark is off the board");
}

#[test]
fn a_tree_past_the_limits_on_a_file_comes_back() {
    let mut tree = Tree::of(&Position::new(SIZE, Rule::Freestyle));
    let mut node = Tree::ROOT;
    for _ in 0..2100 {
        let parent = node;
        node = tree.add(parent, Move::Pass);
        tree.add(parent, Point::new(0, 0).into());
    }
    let record = Record::of_tree(tree);
    assert_refused(&record.to_sgf(), "limit of 2,000");
    assert!(Record::from_sgf(&record.to_sgf()).unwrap() == record);
    assert!(Record::from_sgf("").is_err() && Record::from_sgf("(;B[hh]").is_err());
}

/// Old saves know a record by the checksum of this text.
#[test]
fn a_finished_game_is_always_the_same_text() {
    let session = Session::new(Setup { size: 9, ..Setup::default() });
    let moves = "e5 a1 d5 a2 c4 a3 b9 b1 c9 b2 d9 b3 i9";
    let finished = session.played(moves).commanded(Command::Surrender).finished().unwrap();
    let expected = "(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[Freestyle]PB[Player 1]PW[Player 2]RE[B+R]\n\
        ;B[ee];W[ai];B[de];W[ah];B[cf];W[ag];B[ba];W[bi];B[ca];W[bh];B[da];W[bg]\n;B[ia])\n";
    assert_eq!(Record::of(&finished).to_sgf(), expected);
    let passed = Position::after(9, Rule::Renju, &crate::rules::moves("e5 pass pass")).unwrap();
    assert!(Record::new(passed, Some(Outcome::AGREED)).to_sgf().ends_with("RE[0]\n;B[ee];W[];B[])\n"));
}
