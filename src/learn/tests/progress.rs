use std::collections::BTreeSet;

use super::*;
use crate::learn::{PlayedGame, Progress, ProgressEvent, Puzzle, PuzzleChoice, Theme};

#[test]
fn the_next_puzzle_suits_the_rating_and_none_repeats_until_all_are_seen() {
    let mut log = Progress::default().puzzles;
    for id in 41..=60 {
        log.count(id, true);
    }
    for rating in [600, 1200, 1700, 2100] {
        assert!((i32::from(log.next(rating).rating) - (rating - 120)).abs() <= 120, "{rating}");
    }
    let (mut seen, all) = (BTreeSet::new(), Puzzle::all());
    all[40..].iter().for_each(|puzzle| log.see(puzzle.id));
    for _ in 0..40 {
        let id = log.next(1500).id;
        assert!(id <= 40 && seen.insert(id), "{id} came again");
        log.see(id);
    }
    assert!(log.next(1500).id > 40, "a new round begins");
}

#[test]
fn a_choice_is_kept_to_and_its_unsolved_puzzles_come_round_again() {
    let choice = PuzzleChoice { theme: Some(Theme::FoulTrap), difficulty: Some(5), rule: None };
    let (mut log, ids) =
        (Progress::default().puzzles, Vec::from_iter(choice.puzzles().map(|puzzle| puzzle.id)));
    let unsolved = [ids[1], ids[4]];
    let mut met = Vec::new();
    for _ in 0..ids.len() + 4 {
        let id = log.next_in(choice, 600).unwrap().id;
        log.see(id);
        log.mark_solved(id, unsolved.contains(&id));
        met.push(id);
    }
    let (first_round, again) = met.split_at_mut(ids.len());
    first_round.sort_unstable();
    assert_eq!(first_round, ids);
    assert!(again == unsolved.repeat(2) || again == [ids[4], ids[1]].repeat(2), "{again:?}");
    let tally = log.tally(choice);
    assert_eq!([tally.all, tally.solved, tally.solved_with_help], [ids.len(), ids.len() - 2, 2]);
    assert_eq!(log.next_in(PuzzleChoice { rule: Some(Rule::Freestyle), ..choice }, 600), None);
}

#[test]
fn a_newcomers_first_twenty_puzzles_have_fewer_than_ten_stones_however_they_go() {
    for rating in [100, 600, 1000, 2000] {
        let mut log = Progress::default().puzzles;
        for _ in 0..20 {
            let puzzle = log.next(rating);
            assert!(
                puzzle.size == 9 && puzzle.rule == Rule::Freestyle && puzzle.moves.len() < 10,
                "{puzzle:?}"
            );
            log.count(puzzle.id, true);
        }
    }
}

#[test]
fn themes_take_turns() {
    let (mut log, mut themes) = (Progress::default().puzzles, Vec::new());
    for _ in 0..40 {
        let puzzle = log.next(750);
        assert_ne!(themes.last(), Some(&puzzle.theme));
        themes.push(puzzle.theme);
        log.count(puzzle.id, true);
    }
    // Fewer themes can be set with a newcomer's few stones.
    for (themes, fewest) in [(&themes[..20], 3), (&themes[20..], 4)] {
        assert!(BTreeSet::from_iter(themes).len() >= fewest, "{themes:?}");
    }
}

#[test]
fn a_puzzle_counts_once() {
    let mut log = Progress::default().puzzles;
    assert_eq!([log.count(7, false), log.count(7, true), log.count(8, true)], [true, false, true]);
    assert_eq!(log.recent()[..3], [Some(false), Some(true), None]);
}

#[test]
fn a_puzzle_is_counted_as_solved_or_as_solved_with_help_and_never_as_both() {
    let mut log = Progress::default().puzzles;
    for (id, with_help) in [(1, false), (1, true), (2, true), (2, false), (3, true), (3, true)] {
        log.mark_solved(id, with_help);
    }
    assert_eq!((log.solved(), log.solved_with_help()), (2, 1));
}

/// Black overlooks its own five, and then White's.
fn careless_game() -> PlayedGame {
    let moves = points("d5 a9 e5 c9 f5 c5 g5 d9 a1 h5 i1 e9 a3 b9");
    PlayedGame::new(&Position::after(9, Rule::Freestyle, &moves).unwrap(), Stone::Black)
}

fn reviewed() -> Progress {
    let (mut progress, game) = (Progress::default(), careless_game());
    progress.mistakes.add_game(None, game.clone());
    let key = progress.mistakes.unreviewed().unwrap().key();
    progress.apply(&ProgressEvent::GameReviewed { game: key, mistakes: game.find_mistakes(&NEVER_STOP) });
    progress
}

#[test]
fn missed_and_allowed_wins_become_exercises_that_the_solver_confirms() {
    let mistakes = careless_game().find_mistakes(&NEVER_STOP);
    let found: Vec<_> =
        mistakes.iter().map(|mistake| (mistake.played().unwrap(), mistake.exercise().goal)).collect();
    assert_eq!(found, [("A1", Goal::Win), ("A3", Goal::Defend)]);
    let [missed, allowed] = [0, 1].map(|index| mistakes[index].exercise());
    proof::of_exercise(&missed).unwrap();
    // So open a board has no end of longer tries.
    proof::of_defence(&allowed, engine::Goal::THREATS.within(4)).unwrap();
}

#[test]
fn to_overlook_the_same_five_again_is_refuted() {
    let moves = points("e5 d5 e6 d6 c6 d7 e7 f7 e8 e4 d4 e9");
    let game = PlayedGame::new(&Position::after(9, Rule::Freestyle, &moves).unwrap(), Stone::Black);
    let mistakes = game.find_mistakes(&NEVER_STOP);
    let five = mistakes.iter().find(|mistake| mistake.played() == Some("D4")).unwrap();
    assert!(matches!(play_all(&mut Attempt::new(five.exercise()), "d4"), AttemptStage::Refuted(_)));
}

#[test]
fn an_undone_ending_takes_its_mistakes_along() {
    let mut notebook = reviewed().mistakes;
    assert_eq!((notebook.len(), notebook.unreviewed()), (2, None));
    notebook.withdraw_game(None, &careless_game());
    assert_eq!(notebook.len(), 0);
}

#[test]
fn the_notebook_keeps_any_number_of_open_mistakes() {
    let mut progress = Progress::default();
    progress.mistakes.add_game(None, careless_game());
    let game = progress.mistakes.unreviewed().unwrap().key();
    let saved = serde_json::to_string(reviewed().mistakes.first().unwrap()).unwrap();
    // The same slip, with two of White's idle stones elsewhere.
    let elsewhere = |first: char, second: char, row: u8| {
        serde_json::from_str(&saved.replace("a9 e5 c9", &format!("{first}{row} e5 {second}7"))).unwrap()
    };
    let pairs = ('a'..='i').flat_map(|first| ('a'..='i').map(move |second| (first, second)));
    let mistakes =
        pairs.flat_map(|(first, second)| [6, 8].map(|row| elsewhere(first, second, row))).collect();
    progress.apply(&ProgressEvent::GameReviewed { game, mistakes });
    assert_eq!(progress.mistakes.len(), 162);
    assert_eq!(
        serde_json::from_str::<Progress>(&serde_json::to_string(&progress).unwrap()).unwrap(),
        progress
    );
}

#[test]
fn two_old_copies_combine_and_a_solved_mistake_stays_solved() {
    let mut there = reviewed();
    let solved = there.mistakes.first().unwrap().fingerprint();
    let mut here: Progress =
        serde_json::from_str(&format!(r#"{{"mistakes":{{"mended":[{solved}]}}}}"#)).unwrap();
    here.apply(&ProgressEvent::LessonStepDone { lesson: 0, step: 0 });
    there.apply(&ProgressEvent::LessonStepDone { lesson: 1, step: 0 });
    there.apply(&ProgressEvent::PuzzleSolved { id: 9, rating: 600, at_first_try: true, with_help: false });

    here.combine(&there);
    assert!(here.is_lesson_step_done(0, 0) && here.is_lesson_step_done(1, 0));
    assert_eq!([here.puzzles.solved(), here.mistakes.len()], [1; 2]);
    let once = here.clone();
    here.combine(&there);
    assert_eq!(here, once);
    assert!(!here.puzzles.count(9, true));
}

#[test]
fn saved_progress_that_cannot_be_is_refused() {
    let saved = serde_json::to_string(&reviewed()).unwrap();
    for (good, bad) in
        [("9/", "99/"), ("a9", "d5"), ("a9", "z9"), ("///", "/z1//"), (r#""seen":"""#, r#""seen":"x""#)]
    {
        assert!(saved.contains(good), "{good}");
        assert!(serde_json::from_str::<Progress>(&saved.replace(good, bad)).is_err(), "{bad}");
    }
}
