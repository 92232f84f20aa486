//! Where an exercise comes from: what it leaves in the player's progress, and what follows it.

use super::{Exercise, Homework, LESSONS, Mistake, ProblemKey, Progress, ProgressEvent, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Lesson { lesson: usize, step: usize },
    Puzzle(&'static Puzzle),
    Mistake(Box<Mistake>),
    Homework { homework: Homework, index: usize },
}

impl Source {
    /// Where the player left off, or the beginning of a lesson that is done.
    pub fn lesson(lesson: usize, progress: &Progress) -> Self {
        Self::Lesson { lesson, step: progress.next_step(lesson).unwrap_or(0) }
    }

    pub fn next_mistake(progress: &Progress) -> Option<Self> {
        progress.mistakes.first().map(|mistake| Self::Mistake(Box::new(mistake.clone())))
    }

    /// The first unsolved one, or the first of all. `None` if there are no problems.
    pub fn homework(homework: Homework, progress: &Progress) -> Option<Self> {
        let index = homework.standings(progress).position(|standing| !standing.is_done()).unwrap_or(0);
        (homework.count() > 0).then_some(Self::Homework { homework, index })
    }

    pub fn exercise(&self) -> Exercise {
        match self {
            Self::Lesson { lesson, step } => LESSONS[*lesson].steps[*step].exercise(),
            Self::Puzzle(puzzle) => puzzle.exercise(),
            Self::Mistake(mistake) => mistake.exercise(),
            Self::Homework { homework, index } => homework.exercise(*index),
        }
    }

    /// `None` unless it is homework.
    pub fn problem(&self) -> Option<ProblemKey> {
        if let Self::Homework { homework, index } = self { Some(homework.key(*index)) } else { None }
    }

    /// Whether a hint or the answer was shown at an earlier visit, and still counts.
    pub(super) fn had_help(&self, progress: &Progress) -> bool {
        match self {
            Self::Lesson { .. } => false,
            Self::Puzzle(puzzle) => progress.puzzles.had_help(puzzle.id),
            Self::Mistake(mistake) => progress.mistakes.had_help(mistake),
            Self::Homework { homework, index } => homework.had_help(*index, progress),
        }
    }

    /// For a wrong move, a hint or the answer. Homework has none of these three events: its tries say it all.
    pub(super) fn missed(&self) -> Option<ProgressEvent> {
        Some(match self {
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleMissed { id: puzzle.id, rating: puzzle.rating },
            Self::Mistake(mistake) => ProgressEvent::MistakePostponed { fingerprint: mistake.fingerprint() },
            Self::Lesson { .. } | Self::Homework { .. } => return None,
        })
    }

    /// For a hint or the answer.
    pub(super) fn helped(&self) -> Option<ProgressEvent> {
        Some(match self {
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleHelped { id: puzzle.id },
            Self::Mistake(mistake) => ProgressEvent::MistakeHelped { fingerprint: mistake.fingerprint() },
            Self::Lesson { .. } | Self::Homework { .. } => return None,
        })
    }

    pub(super) fn solved(
        &self,
        at_first_try: bool,
        with_help: bool,
        progress: &Progress,
    ) -> Option<ProgressEvent> {
        Some(match *self {
            Self::Lesson { lesson, step } => {
                ProgressEvent::LessonStepDone { lesson: lesson as u16, step: step as u16 }
            }
            Self::Puzzle(&Puzzle { id, rating, .. }) => {
                ProgressEvent::PuzzleSolved { id, rating, at_first_try, with_help }
            }
            Self::Mistake(ref mistake) if with_help => {
                ProgressEvent::MistakeSolvedWithHelp { fingerprint: mistake.fingerprint() }
            }
            Self::Mistake(ref mistake) if at_first_try => progress.mistakes.mending(mistake),
            Self::Mistake(_) | Self::Homework { .. } => return None,
        })
    }

    /// Puts this one behind the player, solved or not.
    pub fn left(&self, progress: &Progress) -> Option<ProgressEvent> {
        Some(match self {
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleLeft { id: puzzle.id },
            Self::Mistake(mistake) if progress.mistakes.holds(mistake) => {
                ProgressEvent::MistakePostponed { fingerprint: mistake.fingerprint() }
            }
            _ => return None,
        })
    }

    /// `None` when there is nothing left to do. The last lesson leads to any that were left out, and then
    /// to the puzzles, which suit `puzzle_rating`.
    pub fn following(&self, progress: &Progress, puzzle_rating: i32) -> Option<Self> {
        let next_puzzle = || Self::Puzzle(progress.puzzles.next(puzzle_rating));
        match *self {
            Self::Lesson { lesson, step } if step + 1 < LESSONS[lesson].steps.len() => {
                Some(Self::Lesson { lesson, step: step + 1 })
            }
            Self::Lesson { lesson, .. } if lesson + 1 < LESSONS.len() => {
                Some(Self::lesson(lesson + 1, progress))
            }
            Self::Lesson { lesson, .. } => Some(match progress.next_lesson() {
                Some(left_out) if left_out < lesson => Self::lesson(left_out, progress),
                _ => next_puzzle(),
            }),
            Self::Puzzle(_) => Some(next_puzzle()),
            Self::Mistake(_) => Self::next_mistake(progress),
            Self::Homework { ref homework, index } => {
                let count = homework.count();
                let mut round = (1..=count).map(|ahead| (index + ahead) % count);
                let unsolved = round.find(|&index| !progress.standing(homework.key(index)).is_done());
                let index = unsolved.or(Some(index + 1).filter(|&next| next < count))?;
                Some(Self::Homework { homework: homework.clone(), index })
            }
        }
    }
}
