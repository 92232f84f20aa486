use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;
use crate::game::{Outcome, WinBy};
use crate::rules::{ByStone, Move, Position, Rule, SIZES, Stone};

/// Whatever means something in one of the formats, split at `¦`.
const SYNTAX: &str = "(;¦(¦)¦;¦[¦]¦\\¦B[¦;W[¦hh¦tt¦AB[¦aa:cc¦SZ[¦GM[4]¦C[¦\"¦{¦}¦{\"moves\":¦,¦:¦：¦=¦#¦//¦---¦ ¦\n¦\
    h8¦a1¦0¦1¦-1¦15¦8,8,0¦Piskvorky 15x15¦homo-1¦size¦rule¦ white¦result¦Game 2¦pass¦1-0¦<game>¦<move>¦</move>¦\
    </game>¦<player id=¦&#¦'¦黑¦，¦８¦é¦🐼¦(;GM[4]¦AE[¦PL[W]¦LB[¦TR[¦{[C5]¦MARK[¦B(H,8)¦[GameType \"61,15\"]¦ -- ¦\
    black ¦ wins¦胜¦https://a.b/¦?moves=¦%2¦15\n15\n1\n¦7 7¦<!--¦black stones:";

fn tricky_text(pieces: usize) -> impl Strategy<Value = String> {
    vec(select(SYNTAX.split('¦').collect::<Vec<_>>()), 0..pieces).prop_map(|pieces| pieces.concat())
}

fn position() -> impl Strategy<Value = Position> {
    position_on(SIZES)
}

fn position_on(sizes: RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    (sizes, select(Rule::VARIANTS), prop_oneof![0..3usize, 0..400usize], any::<u64>()).prop_map(
        |(size, rule, length, seed)| {
            let mut position = Position::new(size, rule);
            let mut order: Vec<Point> = position.board().points().collect();
            fastrand::Rng::with_seed(seed).shuffle(&mut order);
            for point in order.into_iter().take(length) {
                // Forbidden points, and those after the end, are left out.
                let _ = position.play(point);
            }
            position
        },
    )
}

fn record() -> impl Strategy<Value = Record> {
    let declared = select(vec![
        None,
        Some(Outcome::AGREED),
        Some(Outcome::loss(Stone::Black, WinBy::Surrender)),
        Some(Outcome::loss(Stone::White, WinBy::Surrender)),
        Some(Outcome::loss(Stone::Black, WinBy::Time)),
        Some(Outcome::loss(Stone::White, WinBy::Time)),
    ]);
    (position(), declared, tricky_text(5), tricky_text(5)).prop_map(|(position, declared, black, white)| {
        let outcome = Outcome::of(&position).or(declared);
        let typed = ByStone { black, white };
        let names = ByStone::from_fn(|stone| words::name(&typed[stone]).map(Name::from));
        let mut record = Record::new(position, outcome);
        record.header.names = names;
        record
    })
}

/// Any moves, legal or not, below a legal main line; and any comments.
fn tree() -> impl Strategy<Value = Tree> {
    let branch = (any::<Index>(), 0..230u8, proptest::option::weighted(0.2, tricky_text(4)));
    (position_on(15..=15), vec(branch, 0..40)).prop_map(|(position, branches)| {
        let mut tree = Tree::of(&position);
        let mut nodes = tree.path_to(tree.main_end());
        for (parent, cell, comment) in branches {
            let played = if cell < 225 { Point::new(cell % 15, cell / 15).into() } else { Move::Pass };
            let node = tree.add(*parent.get(&nodes), played);
            if let Some(comment) = comment {
                tree.notes_mut(node).comment = format!("<{comment}>");
            }
            nodes.push(node);
        }
        tree
    })
}

/// The same moves in each format that we read and do not write.
fn in_other_formats(points: &[Point]) -> [Vec<u8>; 6] {
    let each = |spell: &dyn Fn(usize, Point) -> String| -> String {
        points.iter().enumerate().map(|(ply, &point)| spell(ply, point)).collect()
    };
    let contest =
        each(&|ply, point| format!(";{}({},{})", ["B", "W"][ply % 2], &point.label()[..1], point.row + 1));
    let sav = each(&|_, point| format!("{} {}\n", 14 - point.row, point.col));
    let cells = points.iter().map(|point| 15 * (14 - point.row) + point.col);
    let swap = |ply| if ply == 3 { "white -- " } else { "" };
    [
        format!("{{[C5][a][b][][][]{contest}}}").into_bytes(),
        format!("15\n15\n{}\n{sav}", points.len()).into_bytes(),
        [points.len() as u8].into_iter().chain(cells).collect(),
        format!("[GameType \"61,15\"]\n{}", each(&|ply, point| format!("{}{point} ", swap(ply))))
            .into_bytes(),
        format!("https://example.org/?moves={}", each(&|_, point| point.to_string())).into_bytes(),
        super::renlib::to_library(&Tree::of(&Position::after(15, Rule::Renju, points).unwrap())),
    ]
}

/// A game that is legal and unfinished under every rule.
fn quiet_game() -> impl Strategy<Value = Vec<Point>> {
    (1..60usize, any::<u64>()).prop_map(|(length, seed)| {
        let mut order: Vec<Point> = crate::rules::Board::new(15).points().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let mut position = Position::new(15, Rule::Renju);
        let playable = order.into_iter().take(length);
        playable.take_while(|&point| position.play(point).is_ok() && position.finish().is_none()).collect()
    })
}

const WRITERS: [fn(&Record) -> String; 4] =
    [Record::to_sgf, |record| record.to_psq().unwrap(), Record::to_text, Record::to_json];

/// An error is one line that a terminal can show; a game can be written and read again.
fn assert_sound(bytes: &[u8]) {
    match read(bytes, Defaults::default()) {
        Ok(Reading { games, .. }) => assert_eq!(game(games[0].to_sgf()).position, games[0].position),
        Err(why) => assert!(!why.to_string().contains(char::is_control), "{why:?}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, rng_seed: RngSeed::Fixed(1), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn sgf_and_renlib_keep_any_tree(tree in tree()) {
        let defaults = Defaults { size: None, rule: Some(tree.position(Tree::ROOT).unwrap().rule()), ..Defaults::default() };
        let library = super::renlib::to_library(&tree);
        for file in [Record::of_tree(tree.clone()).to_sgf().into_bytes(), library.clone()] {
            let again = read(&file, defaults).unwrap().games.remove(0).tree;
            prop_assert_eq!(&super::renlib::to_library(&again), &library);
        }
    }

    #[test]
    fn other_formats_give_their_moves_and_survive_damage(points in quiet_game(), from: Index, cut in 0..4usize, patch in vec(any::<u8>(), 0..4)) {
        for mut file in in_other_formats(&points) {
            let found: Vec<Point> = game(&file).position.played_points().collect();
            prop_assert_eq!(&found, &points);
            let from = from.index(file.len());
            assert_sound(&file[..from]);
            file.splice(from..file.len().min(from + cut), patch.clone());
            assert_sound(&file);
        }
    }

    #[test]
    fn arbitrary_nodes_never_panic(bytes in vec(prop_oneof![any::<u8>(), select(&[0, 0, 0x40, 0x80, 0xc0, 0x78][..])], 0..80)) {
        assert_sound(&[&b"\xffRenLib\xff\x03"[..], &[0xff; 11], &bytes].concat());
        assert_sound(&[&[0x78], &bytes[..]].concat());
    }

    #[test]
    fn arbitrary_bytes_never_panic(start in tricky_text(2), bytes in vec(any::<u8>(), 0..200)) {
        assert_sound(&[start.as_bytes(), &bytes].concat());
    }

    #[test]
    fn shuffled_syntax_never_panics(texts in vec(tricky_text(30), 20)) {
        texts.iter().for_each(|text| assert_sound(text.as_bytes()));
    }

    #[test]
    fn damaged_files_never_panic(record in record(), from: Index, cut in 0..9usize, patch in tricky_text(3), byte: u8) {
        for write in WRITERS {
            let mut file = write(&record).into_bytes();
            let from = from.index(file.len());
            assert_sound(&file[..from]);
            file.splice(from..file.len().min(from + cut), patch.bytes().chain([byte]));
            assert_sound(&file);
        }
    }
}
