//! What keeps a table fair when a seat is at the far end of a link. An inviter has one, and a club one a game.

use std::time::Duration;

use super::message::Wish;
use crate::game::{Clock, Command, NumberedEvent, Player, Refusal, Table};

#[derive(Clone, Debug, Default)]
pub struct Referee {
    /// Rises with every change to the game but the running of its clock.
    revision: u64,
    /// The clock when the link came up or a command was taken, whichever was later.
    checkpoint: Option<(Duration, Clock)>,
}

impl Referee {
    pub fn at(revision: u64) -> Self {
        Self { revision, checkpoint: None }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn revise(&mut self) {
        self.revision += 1;
    }

    /// A flag that falls leaves the checkpoint alone: the link may have broken, unnoticed as yet.
    pub fn handle_time(&mut self, table: &mut Table, now: Duration) -> Vec<NumberedEvent> {
        self.revised_by(table.handle_time(now))
    }

    pub fn apply(
        &mut self,
        table: &mut Table,
        player: Player,
        command: Command,
        now: Duration,
    ) -> Result<Vec<NumberedEvent>, Refusal> {
        let events = table.handle_command(player, command)?;
        self.revise();
        self.set_checkpoint(table, now);
        Ok(events)
    }

    /// A refusal makes a new revision too, which is how the sender learns of it.
    pub fn grant(
        &mut self,
        table: &mut Table,
        player: Player,
        wish: Wish,
        now: Duration,
    ) -> Vec<NumberedEvent> {
        let Some(command) = wish.command.filter(|_| wish.seen == self.revision) else { return Vec::new() };
        self.apply(table, player, command, now).unwrap_or_else(|refusal| {
            log::debug!("a remote seat's {command:?} is refused: {refusal}");
            self.revise();
            Vec::new()
        })
    }

    pub fn resume(&mut self, table: &mut Table, now: Duration) {
        table.resume(now);
        self.set_checkpoint(table, now);
    }

    /// The clocks go back to when the lost seat was last heard, and so does a flag that fell since.
    pub fn pause(&mut self, table: &mut Table, heard_at: Duration) -> Vec<NumberedEvent> {
        let turn_back = |(then, clock)| table.turn_back(clock, heard_at.saturating_sub(then));
        let events = self.checkpoint.take().map(turn_back).unwrap_or_default();
        table.halt();
        self.revised_by(events)
    }

    fn set_checkpoint(&mut self, table: &Table, now: Duration) {
        self.checkpoint = table.session().clock().map(|clock| (now, clock));
    }

    fn revised_by(&mut self, events: Vec<NumberedEvent>) -> Vec<NumberedEvent> {
        self.revision += u64::from(!events.is_empty());
        events
    }
}
