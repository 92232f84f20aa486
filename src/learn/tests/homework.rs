use super::*;
use crate::learn::{
    CheckedProblem, Help, Homework, HomeworkTry, Problem, Progress, ProgressEvent, Refutation, Source,
    Standing, TryEnd, Verdict, Visit, VisitStep, Work,
};

/// Black wins with f5, and after White's b5 with g5.
fn problem() -> CheckedProblem {
    CheckedProblem::new(Exercise::proved(position("c5 d5 e5", "a1 a2 i9"), Goal::Win, points("f5 b5 g5")))
}

#[derive(Default)]
struct Pupil {
    progress: Progress,
    tries: Vec<HomeworkTry>,
}

impl Pupil {
    /// A word of `script` is a button or a point. A point off the solution is judged to be wrong.
    fn visit(&mut self, sheet: u64, open: &[u64], script: &str) -> Work {
        let homework = Homework::Sheet { id: sheet, problems: [problem()].into(), open: open.into() };
        let mut visit = Visit::new(Source::Homework { homework, index: 0 }, &self.progress);
        for word in script.split_whitespace() {
            let mut step = Some(match word {
                "hint" => VisitStep::Hint,
                "answer" => VisitStep::Answer,
                "retry" => VisitStep::Retry,
                point => VisitStep::Play(point.parse().unwrap()),
            });
            while let Some(now) = step {
                let consequences = visit.take(now, &self.progress);
                for event in consequences.events {
                    self.progress.apply(&event);
                    let ProgressEvent::HomeworkTried(tried) = event else { panic!("{event:?}") };
                    self.tries.push(tried);
                }
                let wrong = VisitStep::Judged(Verdict::Wrong(Refutation::NoThreat, points("f5")));
                let stone = visit.attempt().has_stones_coming().then_some(VisitStep::NextStone);
                step = consequences.question.map(|_| wrong).or(stone);
            }
        }
        problem().work(sheet, &self.progress.homework_log)
    }
}

#[test]
fn the_work_on_a_problem_follows_from_its_tries_in_any_order() {
    for (script, standing, misses, wrong_start) in [
        ("", Standing::NotTried, 0, None),
        ("f5", Standing::Begun, 0, None),
        ("f5 g5", Standing::Solved, 0, None),
        ("h1", Standing::Failed, 1, Some("h1")),
        ("f5 h1", Standing::Failed, 1, None),
        ("h1 retry h1 retry f5 g5", Standing::Solved, 2, Some("h1")),
        ("hint", Standing::FailedWithHelp, 0, None),
        ("h1 answer", Standing::FailedWithHelp, 1, Some("h1")),
        ("f5 hint g5", Standing::SolvedWithHelp, 0, None),
        ("answer retry f5 g5 retry f5 g5", Standing::SolvedWithHelp, 0, None),
        ("f5 g5 retry h1 answer retry f5 g5", Standing::Solved, 0, None),
    ] {
        let mut pupil = Pupil::default();
        let expected = Work { standing, misses, wrong_start: wrong_start.map(|name| name.parse().unwrap()) };
        assert_eq!(pupil.visit(1, &[1], script), expected, "{script}");

        let mut backwards = Progress::default();
        pupil
            .tries
            .into_iter()
            .rev()
            .for_each(|tried| _ = backwards.apply(&ProgressEvent::HomeworkTried(tried)));
        let stored: Progress = serde_json::from_str(&serde_json::to_string(&backwards).unwrap()).unwrap();
        assert_eq!(stored, pupil.progress, "{script}");
    }
}

#[test]
fn every_try_leaves_its_moves_however_it_ends() {
    let mut pupil = Pupil::default();
    pupil.visit(1, &[1], "f5 retry h1 hint f5 answer retry f5 g5 retry f5");
    let whole = pupil.tries.chunk_by(|one, next| one.id == next.id).filter_map(<[_]>::last);
    assert_eq!(
        Vec::from_iter(whole.map(|tried| (spaced(&tried.moves), tried.end, tried.help))),
        [
            ("f5".into(), TryEnd::Open, Help::None),
            ("h1".into(), TryEnd::Wrong, Help::None),
            ("f5 b5".into(), TryEnd::Answered, Help::Hint),
            ("f5 b5 g5".into(), TryEnd::Solved, Help::Seen),
            ("f5".into(), TryEnd::Open, Help::Seen),
        ]
    );
}

#[test]
fn each_sheet_has_its_own_results_but_an_open_one_cannot_give_the_answer_away() {
    let mut pupil = Pupil::default();
    pupil.visit(1, &[1, 2], "h1 answer");
    assert_eq!(pupil.visit(2, &[1, 2], ""), Work::default());
    assert_eq!(pupil.visit(2, &[1, 2], "f5 g5").standing, Standing::SolvedWithHelp);
    assert_eq!(pupil.visit(1, &[1, 2], "").standing, Standing::FailedWithHelp);
    assert!(pupil.visit(3, &[3], "f5 g5").is_right_at_once(), "it is set again after the others were closed");
}

#[test]
fn a_checked_problem_is_stored_with_the_verdicts_on_the_files_moves() {
    let mut game = position("c5 d5 e5 f5", "b5 a1 a2 a3");
    game.play(points("i9")[0]).unwrap();
    let checked = CheckedProblem::new(Problem::new(&game, 0).unwrap().confirm(&NEVER_STOP));
    assert_eq!(checked.exercise.flaw, Some(points("i9")[0]));

    let stored: CheckedProblem = serde_json::from_str(&serde_json::to_string(&checked).unwrap()).unwrap();
    assert_eq!(stored, checked);
    let mut attempt = Attempt::new(stored.exercise);
    assert_eq!(attempt.play(points("i9")[0]), None, "the judge need not be asked");
    assert!(matches!(attempt.stage(), AttemptStage::Refuted(_)));
}

#[test]
fn to_waste_a_move_in_a_win_in_one_or_two_is_a_miss_in_a_sheet_and_in_a_file() {
    for (black, white) in [("c5 d5 e5 f5", "b5 a1 c1 i9"), ("d5 e5 f5", "a1 c1 i9")] {
        let (problem, progress) = (Problem::new(&position(black, white), 0).unwrap(), Progress::default());
        let checked = CheckedProblem::new(problem.confirm(&NEVER_STOP));
        assert!(!checked.is_in_doubt());
        let visit = |homework| Visit::new(Source::Homework { homework, index: 0 }, &progress);
        let mut in_a_file = visit(Homework::File([problem].into()));
        in_a_file.confirm(checked.exercise.clone());
        let in_a_sheet = visit(Homework::Sheet { id: 1, problems: [checked].into(), open: [1].into() });
        for mut visit in [in_a_file, in_a_sheet] {
            let question = visit.take(VisitStep::Play(points("i1")[0]), &progress).question.unwrap();
            visit.take(VisitStep::Judged(question.judge(&NEVER_STOP)), &progress);
            assert_eq!(visit.attempt().stage(), AttemptStage::Refuted(Refutation::Defended), "{black}");
        }
    }
}
