//! What the archive still owes to the games that ended, or were reopened.
//!
//! It is saved with the open game before anything is done, and each change can safely be made
//! twice. So after a power cut no record is missing, doubled or stale.

use std::collections::VecDeque;
use std::io;

use super::Archive;
use crate::club::Entry;
use crate::game::Event;
use crate::record::Record;

/// While the disk fails, more than this many changes push the oldest game out.
const LONGEST_BACKLOG: usize = 100;

/// A record that we wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filed {
    pub number: u32,
    /// Of the file's text, so that a user's file of the same name is never removed.
    pub checksum: u32,
}

impl Filed {
    pub fn new(number: u32, sgf: &str) -> Self {
        Self { number, checksum: crc32fast::hash(sgf.as_bytes()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Once it has a number, the file may exist already.
    Add {
        number: Option<u32>,
        sgf: String,
    },
    Withdraw(Filed),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// The last record written, which an undo would withdraw.
    pub latest: Option<Filed>,
    pub pending: VecDeque<Change>,
    /// The numbered results that the players' file may not have yet.
    pub results: Vec<(u64, Entry)>,
}

impl Journal {
    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Ended(finished) => self.add(Record::of(finished).to_sgf()),
            Event::EndingUndone(_) => self.withdraw_last(),
            _ => {}
        }
    }

    fn add(&mut self, sgf: String) {
        let is_unwritten = |change: &Change| matches!(change, Change::Add { number: None, .. });
        if self.pending.len() >= LONGEST_BACKLOG
            && let Some(oldest) = self.pending.iter().position(is_unwritten)
        {
            self.pending.remove(oldest);
        }
        self.pending.push_back(Change::Add { number: None, sgf });
    }

    fn withdraw_last(&mut self) {
        let filed = match self.pending.back() {
            Some(Change::Add { number, sgf }) => {
                let begun = number.map(|number| Filed::new(number, sgf));
                self.pending.pop_back();
                begun
            }
            _ => self.latest.take(),
        };
        self.pending.extend(filed.map(Change::Withdraw));
    }

    /// Gives the next record its number. The journal must then be saved, before [`Self::carry_out_next`].
    pub fn prepare_next(&mut self, archive: &Archive) {
        if let Some(Change::Add { number, sgf }) = self.pending.front_mut() {
            let reserved = number.filter(|&number| archive.may_write(Filed::new(number, sgf)));
            *number = Some(reserved.unwrap_or_else(|| archive.next_number()));
        }
    }

    /// A change that fails stays pending.
    pub fn carry_out_next(&mut self, archive: &Archive) -> io::Result<()> {
        match self.pending.front() {
            Some(Change::Add { number: Some(number), sgf }) => {
                archive.add(*number, sgf)?;
                self.latest = Some(Filed::new(*number, sgf));
            }
            Some(Change::Withdraw(filed)) => archive.withdraw(*filed)?,
            Some(Change::Add { number: None, .. }) | None => return Ok(()),
        }
        self.pending.pop_front();
        Ok(())
    }
}
