//! One game that the club referees. Both seats are remote, and it runs only while both are taken.

use std::time::Duration;

use crate::game::{ByPlayer, GameId, Player, Session, Setup, Table, random_id};
use crate::net::{Referee, Wish};
use crate::teacher::competition::SavedGame;
use crate::teacher::{Result, School};

pub struct ClubTable {
    table: Table,
    referee: Referee,
    pub is_seated: ByPlayer<bool>,
    /// `None` while it has no entry.
    saved_revision: Option<u64>,
}

impl ClubTable {
    pub fn open(school: &School, id: GameId, setup: Setup) -> Result<Self> {
        let saved = school.entry::<SavedGame>(id.0)?;
        let saved_revision = saved.as_ref().map(|saved| saved.revision);
        let session = saved.map_or_else(|| Ok(Session::of_pairing(id, setup)), SavedGame::into_session)?;
        // A page goes from game to game, and a command must fit only its own. Scripts count exactly to 2^53.
        let referee = Referee::at(saved_revision.unwrap_or(random_id() >> 12));
        Ok(Self { table: Table::new(session), referee, is_seated: ByPlayer::default(), saved_revision })
    }

    pub fn session(&self) -> &Session {
        self.table.session()
    }

    pub fn revision(&self) -> u64 {
        self.referee.revision()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.table.deadline()
    }

    /// An ending can be looked at alone.
    pub fn is_paused(&self) -> bool {
        self.table.is_paused() && !self.session().game().is_over()
    }

    pub fn handle_time(&mut self, now: Duration) {
        self.referee.handle_time(&mut self.table, now);
    }

    /// Whoever has gone was last heard at `heard_at`. Returns whether this is news.
    pub fn seat(&mut self, is_seated: ByPlayer<bool>, heard_at: Duration, now: Duration) -> bool {
        if std::mem::replace(&mut self.is_seated, is_seated) == is_seated {
            return false;
        }
        let was_over = self.session().game().is_over();
        if is_seated.0 == [true; 2] {
            self.referee.resume(&mut self.table, now);
        } else {
            self.referee.pause(&mut self.table, heard_at);
        }
        if !was_over {
            self.referee.revise();
        }
        true
    }

    pub fn grant(&mut self, player: Player, wish: Wish, now: Duration) {
        if !self.table.is_paused() {
            self.referee.grant(&mut self.table, player, wish, now);
        }
    }

    /// A game that has not begun has no entry, so its pairing can still be changed or undone.
    pub fn take_unsaved(&mut self) -> Option<SavedGame> {
        let (revision, game) = (self.revision(), self.session().game());
        let has_begun = self.saved_revision.is_some() || game.is_over() || game.turns().next().is_some();
        let is_due = has_begun && self.saved_revision.replace(revision) != Some(revision);
        is_due.then(|| SavedGame { revision, snapshot: self.session().snapshot() })
    }
}
