use super::*;
use crate::learn::{Problem, Question, Refutation, Verdict};

fn attempt(black: &str, white: &str, goal: Goal, line: &str) -> Attempt {
    Attempt::new(Exercise::proved(position(black, white), goal, points(line)))
}

fn shown(attempt: &Attempt) -> String {
    spaced(attempt.shown().moves())
}

#[test]
fn any_move_that_keeps_the_win_is_right_even_a_slower_one() {
    let mut other_end = attempt("d5 e5 f5", "d4 e6 g3", Goal::Win, "g5 c5 h5");
    assert_eq!(play_all(&mut other_end, "c5"), AttemptStage::OnTrack);
    let five = other_end.hint().unwrap();
    assert_eq!(play(&mut other_end, five), AttemptStage::Solved);

    let mut four_first = attempt("d5 e5 f5 b1 c1 d1", "d4 e6 g3 a1 a7 b9", Goal::Win, "g5 c5 h5");
    assert_eq!(play_all(&mut four_first, "e1"), AttemptStage::OnTrack);
    assert_eq!((shown(&four_first).as_str(), four_first.moves_left()), ("e1 f1", 2));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board() {
    let mut split_four = attempt("d5 e5 f5", "d4 e6 g3", Goal::Win, "g5 c5 h5");
    assert_eq!(play_all(&mut split_four, "h5"), AttemptStage::Refuted(Refutation::Defended));
    assert_eq!(shown(&split_four), "h5 g5");

    let mut too_slow = attempt("c4 c5 c6", "f4 f5 f6", Goal::Win, "c7 c3 c8");
    assert_eq!(play_all(&mut too_slow, "a1"), AttemptStage::Refuted(Refutation::OpponentWins));
    assert_eq!(too_slow.shown().winner(), Some(Stone::White));
}

#[test]
fn a_missed_five_is_answered_by_the_block_and_not_by_a_long_win_after_it() {
    let mut five = attempt("c7 d6 f4 g3", "d4 e7 f6 e3", Goal::Win, "e5");
    assert_eq!(play_all(&mut five, "c6"), AttemptStage::Refuted(Refutation::Defended));
    assert_eq!(shown(&five), "c6 e5");
}

#[test]
fn any_defence_that_holds_is_right_and_a_four_only_puts_it_off() {
    let mut defence = attempt("b1 c1 d1 e4 d6", "d5 e5 f5 a1 a9", Goal::Defend, "g5");
    assert_eq!(play_all(&mut defence, "e1"), AttemptStage::PlayingOn);
    assert_eq!(shown(&defence), "e1 f1");
    assert_eq!(play_all(&mut defence, "c5"), AttemptStage::Solved);
    defence.retry();
    assert_eq!(play_all(&mut defence, "h5"), AttemptStage::Refuted(Refutation::OpponentWins));
}

#[test]
fn a_move_that_there_is_no_time_to_decide_is_taken_back() {
    let mut attempt = attempt("c5 d5 e6 e7", "d6 f7 c4 g4", Goal::Win, "e5 f5 e4 e3 e8");
    let question: Question = attempt.play(points("e8")[0]).unwrap();
    let verdict = crate::learn::judge::Judge::new(1, &NEVER_STOP).rule_on(&question);
    assert_eq!(verdict, Verdict::Undecided);
    attempt.on_verdict(verdict);
    assert_eq!((attempt.stage().status(), shown(&attempt).as_str()), ("open", ""));
    assert_eq!(play_all(&mut attempt, "e5 e4 e8"), AttemptStage::Solved);
}

fn homework(black: &str, white: &str, book: &str) -> Attempt {
    let solved =
        points(book).into_iter().fold(position(black, white), |game, point| after(&game, point).unwrap());
    Attempt::new(Problem::new(&solved, 0).unwrap().confirm(&NEVER_STOP))
}

#[test]
fn homework_that_is_not_confirmed_is_played_out() {
    let mut no_win = homework("e5", "e6", "");
    assert_eq!((no_win.exercise().length(), no_win.hint()), (0, None));
    assert_eq!(play_all(&mut no_win, "a1"), AttemptStage::PlayingOn);
    assert_eq!(no_win.shown().moves().len(), 2);
}

fn flaw(attempt: &Attempt) -> Option<String> {
    attempt.exercise().flaw.map(|point| point.to_string())
}

#[test]
fn an_answer_that_can_be_neither_proved_nor_faulted_is_taken_on_trust() {
    let mut quiet = homework("e5", "e6", "d4 a9 a1");
    assert_eq!((flaw(&quiet), play_all(&mut quiet, "d4")), (None, AttemptStage::PlayingOn));
    assert_eq!((shown(&quiet).as_str(), quiet.hint()), ("d4 a9", Some(points("a1")[0])));
    assert_eq!(play_all(&mut quiet, "a1"), AttemptStage::Solved);
}

#[test]
fn an_answer_that_gives_up_the_win_at_any_step_is_flagged_and_fails() {
    let three = |book| homework("d5 e5 f5", "d4 e6 g3", book);
    for (book, wrong) in [("h5 g5", "h5"), ("a1", "a1"), ("h5 a1 g5", "h5")] {
        let mut attempt = three(book);
        assert_eq!(flaw(&attempt).as_deref(), Some(wrong), "{book}");
        assert_eq!(play_all(&mut attempt, wrong).status(), "failed", "{book}");
        for first in ["c5", "g5"] {
            attempt.retry();
            assert_eq!(play_all(&mut attempt, first), AttemptStage::OnTrack, "{book}");
        }
        attempt.show_answer();
        (0..3).for_each(|_| attempt.show_next_stone());
        assert_eq!(attempt.shown().winner(), Some(Stone::Black), "the answer that is shown wins");
    }
    assert_eq!(flaw(&three("g5 c5 a1")).as_deref(), Some("a1"));
    assert_eq!(flaw(&three("c5 g5 a1")).as_deref(), Some("a1"));
    for sound in ["g5", "c5", "g5 h5 c5", "c5 a1 b5"] {
        assert_eq!(flaw(&three(sound)), None, "{sound}");
    }
}

#[test]
fn a_winning_move_that_is_not_the_files_is_right_at_a_later_step_too() {
    let mut attempt = homework("d5 e5 f5 b1 c1 d1", "d4 e6 g3 a1 a7 b9", "e1 f1 g5 c5 h5");
    assert_eq!((flaw(&attempt), play_all(&mut attempt, "e1 c5")), (None, AttemptStage::OnTrack));
    let five = attempt.hint().unwrap();
    assert_eq!(play(&mut attempt, five), AttemptStage::Solved);
}

#[test]
fn an_answer_to_a_problem_with_no_win_is_flagged_if_it_loses_or_needs_the_opponents_help() {
    for (black, white, book) in [
        ("b1 c1 d1", "a1 e6 g3", "e1 i9 f1"),
        ("a1", "e6", "b1 i9 c1 i7 d1 a9 e1"),
        ("a1 i1 a9", "d5 e5 e4 e3", "i9 c5 i8"),
    ] {
        let mut attempt = homework(black, white, book);
        assert_eq!(flaw(&attempt).as_deref(), Some(&book[..2]), "{book}");
        assert_ne!(play_all(&mut attempt, &book[..2]), AttemptStage::Solved, "{book}");
        assert_eq!(attempt.exercise().book, [], "{book}");
    }
}

#[test]
fn a_defence_that_loses_is_flagged_and_any_that_holds_is_right() {
    for (book, wrong) in [("a1", Some("a1")), ("g5", None), ("", None)] {
        let mut attempt = homework("e4 d6 i1", "d5 e5 f5", book);
        assert_eq!((attempt.exercise().goal, flaw(&attempt).as_deref()), (Goal::Defend, wrong), "{book}");
        assert_eq!(play_all(&mut attempt, "a1"), AttemptStage::Refuted(Refutation::OpponentWins));
        for block in ["c5", "g5"] {
            attempt.retry();
            assert_eq!(play_all(&mut attempt, block), AttemptStage::Solved, "{block} after {book}");
        }
    }
}

#[test]
fn homework_that_stops_a_threat_is_a_defence() {
    for book in ["g4", ""] {
        let mut block = homework("b4 d5 e7 f2", "c4 d4 e4 f4", book);
        assert_eq!((block.exercise().goal, block.hint()), (Goal::Defend, Some(points("g4")[0])), "{book}");
        assert_eq!(play_all(&mut block, "a1"), AttemptStage::Refuted(Refutation::OpponentWins));
        block.retry();
        assert_eq!(play_all(&mut block, "g4"), AttemptStage::Solved);
    }
    assert_eq!(homework("e5", "e6", "d4").exercise().goal, Goal::Win, "nothing is threatened");
}
