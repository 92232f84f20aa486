//! Where an exercise comes from: what it leaves in the player's progress, and what follows it.

use std::sync::Arc;

use crate::learn::{Exercise, LESSONS, Mistake, Problem, Progress, ProgressEvent, Puzzle};
use crate::screens::Model;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Lesson { lesson: usize, step: usize },
    Puzzle(&'static Puzzle),
    Mistake(Box<Mistake>),
    Homework { problems: Arc<[Problem]>, index: usize },
}

impl Source {
    /// Where the player left off, or the beginning of a lesson that is done.
    pub fn lesson(lesson: usize, progress: &Progress) -> Self {
        Self::Lesson { lesson, step: progress.next_step(lesson).unwrap_or(0) }
    }

    pub fn next_puzzle(model: &Model) -> Self {
        Self::Puzzle(model.next_puzzle())
    }

    pub fn next_mistake(progress: &Progress) -> Option<Self> {
        progress.mistakes.first().map(|mistake| Self::Mistake(Box::new(mistake.clone())))
    }

    /// The first unsolved one, or the first of all. `None` if there are no problems.
    pub fn homework(problems: Arc<[Problem]>, progress: &Progress) -> Option<Self> {
        let index = problems.iter().position(|problem| !progress.standing(problem).is_done()).unwrap_or(0);
        (!problems.is_empty()).then_some(Self::Homework { problems, index })
    }

    pub(super) fn exercise(&self) -> Exercise {
        match self {
            Self::Lesson { lesson, step } => LESSONS[*lesson].steps[*step].exercise(),
            Self::Puzzle(puzzle) => puzzle.exercise(),
            Self::Mistake(mistake) => mistake.exercise(),
            Self::Homework { problems, index } => problems[*index].unconfirmed(),
        }
    }

    /// As the mock's `state` gives it: a built-in puzzle's number, or else a name.
    pub(super) fn id(&self) -> serde_json::Value {
        match self {
            Self::Lesson { lesson, step } => format!("lesson-{}-{}", lesson + 1, step + 1).into(),
            Self::Puzzle(puzzle) => puzzle.id.into(),
            Self::Mistake(mistake) => format!("mistake-{:08x}", mistake.fingerprint()).into(),
            Self::Homework { index, .. } => format!("homework-{}", index + 1).into(),
        }
    }

    /// Whether a hint or the answer was shown at an earlier visit, and still counts.
    pub(super) fn had_help(&self, progress: &Progress) -> bool {
        match self {
            Self::Lesson { .. } => false,
            Self::Puzzle(puzzle) => progress.puzzles.had_help(puzzle.id),
            Self::Mistake(mistake) => progress.mistakes.had_help(mistake),
            Self::Homework { problems, index } => progress.standing(&problems[*index]).had_help(),
        }
    }

    /// A wrong move, a hint or the answer.
    pub(super) fn note_miss(&self, model: &mut Model) {
        model.practise(match self {
            Self::Lesson { .. } => return,
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleMissed { id: puzzle.id, rating: puzzle.rating },
            Self::Mistake(mistake) => ProgressEvent::MistakePostponed { fingerprint: mistake.fingerprint() },
            Self::Homework { problems, index } => {
                ProgressEvent::HomeworkMissed { fingerprint: problems[*index].fingerprint() }
            }
        });
    }

    /// A hint or the answer.
    pub(super) fn note_help(&self, model: &mut Model) {
        model.practise(match self {
            Self::Lesson { .. } => return,
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleHelped { id: puzzle.id },
            Self::Mistake(mistake) => ProgressEvent::MistakeHelped { fingerprint: mistake.fingerprint() },
            Self::Homework { problems, index } => {
                ProgressEvent::HomeworkHelped { fingerprint: problems[*index].fingerprint() }
            }
        });
    }

    pub(super) fn note_solved(&self, at_first_try: bool, with_help: bool, model: &mut Model) {
        model.practise(match *self {
            Self::Lesson { lesson, step } => {
                ProgressEvent::LessonStepDone { lesson: lesson as u16, step: step as u16 }
            }
            Self::Puzzle(&Puzzle { id, rating, .. }) => {
                ProgressEvent::PuzzleSolved { id, rating, at_first_try, with_help }
            }
            Self::Mistake(ref mistake) if with_help => {
                ProgressEvent::MistakeSolvedWithHelp { fingerprint: mistake.fingerprint() }
            }
            Self::Mistake(ref mistake) if at_first_try => model.learning().mistakes.mending(mistake),
            Self::Mistake(_) => return,
            Self::Homework { ref problems, index } => {
                ProgressEvent::HomeworkSolved { fingerprint: problems[index].fingerprint(), with_help }
            }
        });
    }

    /// Puts this one behind the player, solved or not.
    pub(super) fn note_left(&self, model: &mut Model) {
        model.practise(match self {
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleLeft { id: puzzle.id },
            Self::Mistake(mistake) if model.learning().mistakes.holds(mistake) => {
                ProgressEvent::MistakePostponed { fingerprint: mistake.fingerprint() }
            }
            _ => return,
        });
    }

    /// `None` when there is nothing left to do. The last lesson leads to any that were left out, and then
    /// to the puzzles.
    pub(super) fn following(&self, model: &Model) -> Option<Self> {
        match *self {
            Self::Lesson { lesson, step } if step + 1 < LESSONS[lesson].steps.len() => {
                Some(Self::Lesson { lesson, step: step + 1 })
            }
            Self::Lesson { lesson, .. } if lesson + 1 < LESSONS.len() => {
                Some(Self::lesson(lesson + 1, model.learning()))
            }
            Self::Lesson { lesson, .. } => Some(match model.learning().next_lesson() {
                Some(left_out) if left_out < lesson => Self::lesson(left_out, model.learning()),
                _ => Self::next_puzzle(model),
            }),
            Self::Puzzle(_) => Some(Self::next_puzzle(model)),
            Self::Mistake(_) => Self::next_mistake(model.learning()),
            Self::Homework { ref problems, index } => {
                let mut round = (1..=problems.len()).map(|ahead| (index + ahead) % problems.len());
                let unsolved = round.find(|&index| !model.learning().standing(&problems[index]).is_done());
                let index = unsolved.or(Some(index + 1).filter(|&next| next < problems.len()))?;
                Some(Self::Homework { problems: problems.clone(), index })
            }
        }
    }
}
