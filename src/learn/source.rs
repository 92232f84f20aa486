//! Where an exercise comes from: what it leaves in the player's progress, and what follows it.

use super::{Exercise, Homework, Mistake, ProblemKey, Progress, ProgressEvent, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Puzzle(&'static Puzzle),
    Mistake(Box<Mistake>),
    Homework {
        homework: Homework,
        index: usize,
    },
    /// It leaves nothing, and nothing follows it: whoever gave it sees to both.
    Given(Box<Exercise>),
}

impl Source {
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
            Self::Puzzle(puzzle) => puzzle.exercise(),
            Self::Mistake(mistake) => mistake.exercise(),
            Self::Homework { homework, index } => homework.exercise(*index),
            Self::Given(exercise) => (**exercise).clone(),
        }
    }

    /// `None` unless it is homework.
    pub fn problem(&self) -> Option<ProblemKey> {
        if let Self::Homework { homework, index } = self { Some(homework.key(*index)) } else { None }
    }

    /// Whether a hint or the answer was shown at an earlier visit, and still counts.
    pub(super) fn had_help(&self, progress: &Progress) -> bool {
        match self {
            Self::Given(_) => false,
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
            Self::Homework { .. } | Self::Given(_) => return None,
        })
    }

    /// For a hint or the answer.
    pub(super) fn helped(&self) -> Option<ProgressEvent> {
        Some(match self {
            Self::Puzzle(puzzle) => ProgressEvent::PuzzleHelped { id: puzzle.id },
            Self::Mistake(mistake) => ProgressEvent::MistakeHelped { fingerprint: mistake.fingerprint() },
            Self::Homework { .. } | Self::Given(_) => return None,
        })
    }

    pub(super) fn solved(
        &self,
        at_first_try: bool,
        with_help: bool,
        progress: &Progress,
    ) -> Option<ProgressEvent> {
        Some(match *self {
            Self::Puzzle(&Puzzle { id, rating, .. }) => {
                ProgressEvent::PuzzleSolved { id, rating, at_first_try, with_help }
            }
            Self::Mistake(ref mistake) if with_help => {
                ProgressEvent::MistakeSolvedWithHelp { fingerprint: mistake.fingerprint() }
            }
            Self::Mistake(ref mistake) if at_first_try => progress.mistakes.mending(mistake),
            Self::Mistake(_) | Self::Homework { .. } | Self::Given(_) => return None,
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

    /// `None` when there is nothing left to do. The next puzzle suits `puzzle_rating`.
    pub fn following(&self, progress: &Progress, puzzle_rating: i32) -> Option<Self> {
        match *self {
            Self::Puzzle(_) => Some(Self::Puzzle(progress.puzzles.next(puzzle_rating))),
            Self::Mistake(_) => Self::next_mistake(progress),
            Self::Given(_) => None,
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
