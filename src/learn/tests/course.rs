use super::*;
use crate::engine::Query;
use crate::learn::path::LESSONS;
use crate::learn::{Refutation, Theme};

fn steps() -> impl Iterator<Item = (String, Exercise)> {
    let steps = LESSONS.iter().copied().flatten();
    steps.map(|step| (format!("{:?}", step.text), step.exercise()))
}

#[test]
fn the_solver_confirms_every_exercise() {
    let mut faults = Vec::new();
    for (name, exercise) in steps() {
        if exercise.goal == Goal::FindFoul {
            assert_eq!(exercise.position.forbidden_points(), exercise.line, "{name}");
            assert_eq!(Query::of(&exercise.position).unwrap().forbidden_points(), exercise.line, "{name}");
        } else if let Err(why) = proof::of_exercise(&exercise) {
            faults.push(format!("{name}: {why}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_exercise_can_be_played_through_and_a_stray_move_is_answered_on_the_board() {
    for (name, exercise) in steps() {
        let mut attempt = Attempt::new(exercise.clone());
        let stage = play_all(&mut attempt, "a9");
        let is_answered =
            attempt.shown().moves().len() > 1 || stage == AttemptStage::Refuted(Refutation::NoFoul);
        assert!(matches!(stage, AttemptStage::Refuted(_)) && is_answered, "{name}: {stage:?}");

        attempt.retry();
        let stages: Vec<AttemptStage> =
            exercise.line.iter().step_by(2).map(|&point| play(&mut attempt, point)).collect();
        assert_eq!(stages.last(), Some(&AttemptStage::Solved), "{name}");
    }
}

#[test]
fn each_lesson_ends_with_the_theme_that_it_teaches() {
    use Theme::*;
    let last_theme = |lesson: usize| Theme::of(&LESSONS[lesson].last().unwrap().exercise()).unwrap();
    let taught = [(0, Five), (2, OpenFour), (5, BlockThree), (6, DoubleFour), (7, FourThree), (8, Vcf)];
    for (lesson, theme) in taught.into_iter().chain([(9, DefendEarly), (11, FoulTrap)]) {
        assert_eq!(last_theme(lesson), theme, "lesson {}", lesson + 1);
    }
    assert_eq!(Theme::of(&LESSONS[6][0].exercise()), Some(DoubleThree));
}
