//! The current player's progress, as the screens reach it, and the work that keeps the roster up to date.

use super::{BackgroundTask, Model};
use crate::game::ProfileId;
use crate::learn::{Progress, ProgressEvent, Puzzle};

impl Model {
    pub(super) fn learning(&self) -> &Progress {
        self.roster.progress()
    }

    /// For the current player.
    pub(super) fn practise(&mut self, event: ProgressEvent) {
        self.roster.practise(self.roster.current().id(), event);
    }

    pub(super) fn puzzle_rating(&self) -> i32 {
        self.roster.current().puzzle_rating().points()
    }

    pub(super) fn next_puzzle(&self) -> &'static Puzzle {
        self.learning().puzzles.next(self.puzzle_rating())
    }

    /// Work for when no screen waits for any.
    pub fn background_task(&self) -> Option<BackgroundTask> {
        if self.is_roster_stale() {
            return Some(self.reload_roster());
        }
        self.hint_for_page().or_else(|| self.find_mistakes())
    }

    /// A merge has changed the store, or its backup has been opened.
    pub fn is_roster_stale(&self) -> bool {
        Some(self.store.revision()) != self.roster_revision
    }

    fn reload_roster(&self) -> BackgroundTask {
        let (store, revision) = (self.store.clone(), self.store.revision());
        let loaded: Vec<ProfileId> = self.roster.loaded().map(|(player, _)| player).collect();
        BackgroundTask::new(
            // A change of our own makes the answer out of date, and so starts it again.
            format!("read revision {revision} after {} changes", self.roster.changes_made()),
            move |_| {
                let loaded = loaded.clone();
                (revision, store.ask(move |store| store.players(&loaded)))
            },
            |model, (revision, players)| {
                model.roster_revision = Some(revision);
                let Ok((roster, restored)) = players.inspect_err(|why| log::warn!("{why}")) else { return };
                model.roster = roster;
                if restored.is_some() {
                    // The backup may lack the last game's result, which then cannot be taken back.
                    model.sessions.make_ending_final();
                    model.remark = restored;
                }
            },
        )
    }

    /// In a game that has not been searched for them.
    fn find_mistakes(&self) -> Option<BackgroundTask> {
        self.roster.loaded().find_map(|(player, progress)| {
            let waiting = progress.mistakes.unreviewed()?.clone();
            let game = waiting.key();
            Some(BackgroundTask::new(
                format!("find the mistakes of {player} in {game:?}"),
                move |stop| {
                    (player, ProgressEvent::GameReviewed { game, mistakes: waiting.game.find_mistakes(stop) })
                },
                |model, (player, review)| model.roster.practise(player, review),
            ))
        })
    }
}
