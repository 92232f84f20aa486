use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::game::{Outcome, WinBy};
use crate::rules::{ByStone, Position, Rule, SIZES, Stone};

/// Whatever means something in one of the formats, split at `¦`.
const SYNTAX: &str = "(;¦(¦)¦;¦[¦]¦\\¦B[¦;W[¦hh¦tt¦AB[¦aa:cc¦SZ[¦GM[4]¦C[¦\"¦{¦}¦{\"moves\":¦,¦:¦：¦=¦#¦//¦---¦ ¦\n¦\
    h8¦a1¦0¦1¦-1¦15¦8,8,0¦Piskvorky 15x15¦homo-1¦size¦rule¦ white¦result¦Game 2¦pass¦1-0¦<game>¦<move>¦</move>¦\
    </game>¦<player id=¦&#¦'¦黑¦，¦８¦é¦🐼";

fn tricky_text(pieces: usize) -> impl Strategy<Value = String> {
    vec(select(SYNTAX.split('¦').collect::<Vec<_>>()), 0..pieces).prop_map(|pieces| pieces.concat())
}

fn position() -> impl Strategy<Value = Position> {
    (SIZES, select(&Rule::ALL[..]), prop_oneof![0..3usize, 0..400usize], any::<u64>()).prop_map(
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
        Record { names, ..Record::new(position, outcome) }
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
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn writing_then_reading_gives_the_same_games(games in vec(record(), 1..4)) {
        for (write, gap) in WRITERS.into_iter().zip(["", "", "---\n", ""]) {
            let file = games.iter().map(write).collect::<Vec<_>>().join(gap);
            let Reading { games: again, warnings } = reading(&file);
            prop_assert!(again == games && warnings.is_empty(), "{file}\n{warnings:?}");
        }
    }

    #[test]
    fn sgf_keeps_any_comment(position in position(), text in tricky_text(12), after: Index) {
        let mut tree = Tree::of(&position);
        let node = *after.get(&tree.path_to(tree.main_end()));
        tree.notes_mut(node).comment = format!("<{text}>");
        let record = Record::of_tree(tree);
        prop_assert_eq!(game(record.to_sgf()), record);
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
