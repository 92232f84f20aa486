//! What the analysis board leaves for the saving thread, and for the next time.

use super::{Snapshot, Study};
use crate::record::Record;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Desk {
    /// The one study that outlives its screen.
    pub kept: Option<Snapshot>,
    /// Whether it is on screen, so that the next start goes back to it.
    pub is_open: bool,
    pub last_ticket: u32,
    /// Since the loop last took them.
    pub filings: Vec<Filing>,
}

/// A study on its way to the records.
#[derive(Clone, Debug, PartialEq)]
pub struct Filing {
    pub ticket: u32,
    pub record: Record,
}

impl Desk {
    /// Keeps the study that is on screen. Only looking at one never displaces unsaved work in
    /// another, and an empty board displaces nothing.
    pub fn follow(&mut self, study: &Study) {
        let shown = study.snapshot();
        let was_worked_on = shown.has_unsaved_work || shown.ticket.is_some();
        self.is_open = match &self.kept {
            Some(kept) if kept.has_same_origin(shown) => true,
            Some(kept) if kept.has_unsaved_work => was_worked_on,
            _ => was_worked_on || !study.is_empty(),
        };
        if self.is_open && self.kept.as_ref() != Some(shown) {
            self.kept = Some(shown.clone());
        }
    }

    /// `study` takes the place of the one on screen, as when stones are edited.
    pub fn supersede(&mut self, study: &Study) {
        if self.is_open {
            self.kept = Some(study.snapshot().clone());
        }
    }

    /// The newer state, with the filings of both. Each study needs only its latest.
    pub fn merged(older: Option<Self>, newer: Option<Self>) -> Option<Self> {
        let Some(mut newer) = newer else { return older };
        let mut filings = older.map_or_else(Vec::new, |older| older.filings);
        filings.retain(|old| newer.filings.iter().all(|new| new.ticket != old.ticket));
        newer.filings.splice(..0, filings);
        Some(newer)
    }

    pub(super) fn new_ticket(&mut self) -> u32 {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.last_ticket
    }
}
