//! What is read is written again, or is named as left out.

use fastrand::Rng;

use super::*;
use crate::game::{Outcome, WinBy};
use crate::record::{Capacity, Mark};
use crate::rules::{Board, Move, Position, Rule, SIZES, Start};

/// Whatever means something in one of the formats, split at `¦`.
const PIECES: &str = "Ann¦张三¦ ¦\n¦\n\n¦]¦\\¦{¦}¦｝¦#¦//¦\"¦:¦，¦h8 i9¦1-0¦---¦(;B[aa])¦white: x¦Game 2¦{\"a\":1}¦https://a.b/#h8i9";

fn text(rng: &mut Rng) -> String {
    let pieces: Vec<&str> = PIECES.split('¦').collect();
    format!("{}x", (0..rng.usize(..4)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>())
        .trim()
        .into()
}

fn position(rng: &mut Rng, is_plain: bool) -> Position {
    let (size, rule) = (rng.u8(SIZES), [Rule::Freestyle, Rule::Standard, Rule::Renju][rng.usize(..3)]);
    let point = |rng: &mut Rng| Point::new(rng.u8(..size), rng.u8(..size));
    let mut start = Start { board: Board::new(size), to_move: Stone::Black };
    if !is_plain && rng.bool() {
        (0..rng.usize(1..5)).for_each(|_| start.board.set(point(rng), rng.choice(Stone::BOTH)));
        start.to_move = Stone::BOTH[rng.usize(..2)];
    }
    let mut position = Position::from_start(start, rule).unwrap();
    for _ in 0..rng.usize(..50) {
        // An illegal move is left out, and so is a pass that it would leave at the end.
        let mut next = position.clone();
        let has_passed = is_plain || rng.u8(..12) > 0 || next.play(Move::Pass).is_ok();
        if has_passed && next.play(point(rng)).is_ok() {
            position = next;
        }
    }
    position
}

/// A random record, with only the parts that `keep` holds. The same seed gives the same parts.
fn record(seed: u64, keep: Capacity) -> (Record, Vec<&'static str>) {
    let rng = &mut Rng::with_seed(seed);
    let position = position(rng, seed.is_multiple_of(2));
    let declared =
        [None, Some(Outcome::AGREED), Some(Outcome::loss(Stone::Black, WinBy::Time))][rng.usize(..3)];
    let mut record = Record::new(position.clone(), Outcome::of(&position).or(declared));
    let line = record.tree.path_to(record.tree.main_end());
    let mut lost = Vec::new();
    for (part, needs) in [
        ("the names", Capacity::Json),
        ("the title", Capacity::Psq),
        ("the property DT", Capacity::Psq),
        ("remarks", Capacity::Text),
        ("the property BM", Capacity::Text),
        ("the property ZZ", Capacity::Sgf),
        ("labels and marks", Capacity::Sgf),
        ("variations", Capacity::Sgf),
    ] {
        let (words, depth) = (text(rng), rng.usize(..line.len()));
        let (name, node) = (words::name(&words).unwrap(), line[depth]);
        if rng.bool() || depth == 0 && matches!(part, "the property BM" | "variations") {
            continue;
        } else if needs > keep {
            lost.push(part);
            continue;
        }
        let tree = &mut record.tree;
        match part {
            "the names" => record.header.names[Stone::BOTH[depth % 2]] = Some(Name::from(name)),
            "the title" => record.header.title = Some(name),
            "the property DT" => {
                tree.notes_mut(Tree::ROOT).unknown.push(("DT".into(), crate::record::sgf::escape(&name)))
            }
            "remarks" => tree.notes_mut(node).comment = words,
            "the property BM" => tree.notes_mut(node).unknown.push(("BM".into(), "2".into())),
            "the property ZZ" => tree.notes_mut(node).unknown.push(("ZZ".into(), "a\\:Z".into())),
            "labels and marks" => tree.notes_mut(node).marks.push((Point::new(1, 2), Mark::Square)),
            _ => _ = tree.append(line[depth - 1], Some(Move::Pass)),
        }
    }
    lost.sort_unstable();
    (record, lost)
}

#[test]
fn every_format_gives_back_all_that_it_can_hold_and_names_the_rest() {
    type Writer = fn(&Record) -> Option<String>;
    let formats: [(Capacity, Writer, &str); 4] = [
        (Capacity::Sgf, |record| Some(record.to_sgf()), ""),
        (Capacity::Text, |record| Some(record.to_text()), "---\n"),
        (Capacity::Psq, |record| record.to_psq().ok(), ""),
        (Capacity::Json, |record| Some(record.to_json()), ""),
    ];
    for seed in 0..250 {
        let (whole, _) = record(seed, Capacity::Sgf);
        for (capacity, write, gap) in formats {
            let Some(file) = write(&whole) else {
                assert!(capacity == Capacity::Psq && seed % 2 == 1, "only .psq refuses, and no plain game");
                continue;
            };
            let (held, lost) = record(seed, capacity);
            let Reading { games, warnings } = reading([file.as_str(); 2].join(gap));
            assert!(games == [held.clone(), held], "seed {seed}:\n{file}\n{}", games[0].to_sgf());
            assert_eq!(warnings, [""; 0], "seed {seed}:\n{file}");
            assert_eq!(Vec::from_iter(whole.left_out(capacity)), lost, "seed {seed}:\n{file}");
        }
    }
}

/// Without the properties that every file has.
fn sgf(file: &str) -> String {
    game(file).to_sgf().split_once("RU[").unwrap().1.split_once(']').unwrap().1.replace('\n', "|")
}

#[test]
fn each_reader_keeps_its_headers_remarks_and_marks() {
    for (file, expected) in [
        (
            "h8! i9?! (slow) g8 {two\nlines} j9？？ // lost",
            "|;B[hh]TE[1];W[ig]DO[]C[slow];B[gh]C[two|lines];W[jg]BM[2]C[lost])|",
        ),
        (
            "Club final\nA fine game\n日期：2024-05-01 地点：礼堂\n# first\nh8",
            "GN[Club final]DT[2024-05-01]PC[礼堂]C[A fine game|first]|;B[hh])|",
        ),
        (
            "[Event \"Open\"]\n[Site \"?\"]\n[Round \"3\"]\n[BlackElo \"1500\"]\nh8",
            "GN[Open]EV[Open]RO[3]C[BlackElo: 1500]|;B[hh])|",
        ),
        ("https://example.org/games/12\nh8", "SO[https://example.org/games/12]|;B[hh])|"),
        ("rule: Soosyrv-8\nh8", "XR[Soosyrv-8]|;B[hh])|"),
        (
            "{[C5][a][b][][2020 Hall][Cup];B(H,8)MARK[-1]}",
            "PB[a]PW[b]GN[Cup]DT[2020 Hall]|;B[hh]C[MARK -1])|",
        ),
        (r#"{"moves":["h8"],"title":"One","id":7}"#, "GN[One]XJ[id: 7]|;B[hh])|"),
        (
            r#"<database><tournament id="1" name="Cup"/><game tournament="1" round="8" alt="51"><move>h8</move><info>x</info></game></database>"#,
            "GN[Cup]EV[Cup]RIFALT[51]RIFINFO[x]RO[8]|;B[hh])|",
        ),
    ] {
        assert_eq!(sgf(file), expected, "{file}");
    }
}

#[test]
fn a_private_property_that_holds_points_is_kept_and_named() {
    for value in ["hh][ig", "hhiggi", "B:hh,W:ig", "h8i9", "H8 I9", "7,7;8,6", "B[hh\\];W[ig\\]"] {
        let file = format!("(;GM[4]OPEN[{value}];B[aa])");
        assert_warned(&file, "the property `OPEN` holds points");
        assert_eq!(sgf(&file), format!("OPEN[{value}]|;B[aa])|"));
    }
    for property in ["SW[NO]", "XX[12]", "XX[some words]", "AR[aa:bb]", "AP[gnome]", "XX[1.5]"] {
        assert_eq!(reading(format!("(;GM[4]{property};B[aa])")).warnings, [""; 0], "{property}");
    }
}

#[test]
fn a_game_opens_up_to_an_illegal_last_move_or_its_five_and_keeps_the_rest() {
    for (file, expected, why) in [
        ("h8 i9 h8", "h8 i9", "move 3, h8, is illegal: that point is taken"),
        ("h8 i9 p1", "h8 i9", "move 3, p1, is off the 15×15 board; correct it, or give the right --size"),
        ("B h8 B i9", "h8", "move 2, i9, is black's on white's turn"),
        ("h8 pass h8", "h8", "move 3, h8, is illegal"),
        (
            "rule: renju\ng8 a1 i8 a2 h7 a3 h9 b1 h8",
            "g8 a1 i8 a2 h7 a3 h9 b1",
            "move 9, h8, is illegal: Renju forbids",
        ),
        (
            "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5 c1",
            "a1 b1 a2 b2 a3 b3 a4 b4 a5",
            "move 10, b5, comes after the game is over",
        ),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n0,1,0", "h8", "line 3: move 2 is off"),
        ("(;GM[4];B[hh];W[hh])", "h8", "move 2, h8"),
        (r#"{"moves":["h8","h8"]}"#, "h8", "move 2, h8"),
    ] {
        let record = game(file);
        assert_eq!(moves(&record), expected);
        assert_warned(file, why);
        assert_eq!(game(record.to_sgf()), record, "{file}");
    }
    // A setup that changes nothing stands between the pass and the illegal move.
    assert!(game("(;GM[4];B[hh];W[];AE[aa];B[hh])").to_text().ends_with("\nh8 pass\n"));
    assert_eq!(sgf("h8 i9 h8"), "|;B[hh];W[ig]|(;)|(;B[hh]))|");
    assert_eq!(Vec::from_iter(game("h8 i9 h8").left_out(Capacity::Text)), ["moves after the end"]);
}

#[test]
fn a_result_stands_while_the_main_line_starts_with_its_game() {
    let resigned = game("h8 i9 g8 1-0");
    let mut tree = resigned.tree.clone();
    let end = tree.main_end();
    for played in crate::rules::moves("a1 c9 a2 c11 a3 c13 a4 e1 a5") {
        tree.add(tree.main_end(), played);
    }
    let played_on = game(resigned.with_tree(tree.clone()).to_sgf());
    assert_eq!((moves(&played_on).as_str(), played_on.header.outcome), ("h8 i9 g8", resigned.header.outcome));
    assert_eq!(played_on.tree, tree);
    tree.delete(end);
    assert_eq!(resigned.with_tree(tree).header.outcome, None);
}
