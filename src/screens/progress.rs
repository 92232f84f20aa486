//! The current player's progress in lessons and puzzles, as the screens reach it.

use super::{BackgroundTask, Model};
use crate::club::{Rating, Score};
use crate::learn::{Progress, Puzzle};

impl Model {
    pub(super) fn learning(&self) -> &Progress {
        &self.roster.current().learning
    }

    pub(super) fn learning_mut(&mut self) -> &mut Progress {
        &mut self.roster.current_mut().learning
    }

    pub(super) fn puzzle_rating(&self) -> i32 {
        self.roster.current().puzzle_rating.points()
    }

    pub(super) fn next_puzzle(&self) -> &'static Puzzle {
        self.learning().puzzles.next(self.puzzle_rating())
    }

    /// The rating and the note that it was counted are saved in one write, so no cut can part them.
    pub(super) fn count_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool) {
        let profile = self.roster.current_mut();
        if profile.learning.puzzles.count(puzzle.id, is_solved) {
            let score = if is_solved { Score::Win } else { Score::Loss };
            profile.puzzle_rating.rate(Rating::fixed(puzzle.rating.into()), score);
        }
    }

    /// Work for when no screen waits for any: a game that has not been searched for mistakes.
    pub fn background_task(&self) -> Option<BackgroundTask> {
        self.roster.all().find_map(|profile| {
            let (player, game) = (profile.id(), profile.learning.mistakes.unreviewed()?.clone());
            Some(BackgroundTask::new(
                format!("find the mistakes of {player:?}"),
                move |stop| (player, game.clone(), game.find_mistakes(stop)),
                |model, (player, game, mistakes)| {
                    if let Some(profile) = model.roster.get_mut(player) {
                        profile.learning.mistakes.enter_review(&game, mistakes);
                    }
                },
            ))
        })
    }
}
