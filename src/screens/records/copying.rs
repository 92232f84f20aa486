//! Copy to USB, and what came of it.

use std::path::PathBuf;

use super::{ROWS_A_PAGE, Records, Source};
use crate::i18n::{FileText, Lang, Sentence};
use crate::screens::{Model, Task, stick};
use crate::store::{CopyFailure, CopyReport, SaveError, copy_records};

impl Records {
    pub(super) fn export(&mut self, model: &Model) {
        self.not_copied.clear();
        (self.searching, self.message) = (stick::search(model), stick::prompt(model));
    }

    pub(super) fn copy_to(&mut self, stick: Option<PathBuf>, model: &Model) {
        match model.archive.clone().zip(stick) {
            Some((archive, stick)) => {
                self.message = None;
                self.exporting = Task::new(move |run| Ok(copy_records(&archive, &stick, run.stop)?))
            }
            None => self.message = Some(stick::absence(model)),
        }
    }

    /// Turns to the first record that was left out, if any was.
    pub(super) fn show_copy(&mut self, outcome: Result<CopyReport, SaveError>, lang: Lang) {
        self.message = Some(match &outcome {
            Ok(report) if report.failed.is_empty() => lang.fill(Sentence::Copied, &[&report.copied]),
            Ok(report) => lang.fill(FileText::PartlyCopied, &[&report.copied, &report.failed.len()]),
            Err(SaveError::Full) => lang.say(Sentence::StickFull).into(),
            Err(_) => lang.say(Sentence::NotCopied).into(),
        });
        self.not_copied = outcome.unwrap_or_default().failed;
        // A question about deleting a row must keep its page.
        if let (Source::Archive(_, names), None) = (&self.source, self.list.doomed)
            && let Some(first) = names.iter().position(|name| self.not_copied.contains_key(name))
            && first / ROWS_A_PAGE != self.list.page
            && !self.opening.is_pending()
        {
            self.turn_to(first / ROWS_A_PAGE, lang);
        }
    }

    pub(super) fn why_not_copied(&self, row: usize, lang: Lang) -> Option<String> {
        let Source::Archive(_, names) = &self.source else { return None };
        let reason = match self.not_copied.get(&names[self.list.index(row)])? {
            CopyFailure::Unreadable => FileText::Unopened,
            CopyFailure::AmbiguousName => FileText::AmbiguousName,
            CopyFailure::StickFull => FileText::NoRoom,
            CopyFailure::Unwritten => FileText::Unwritten,
        };
        Some(lang.fill(FileText::NotCopied, &[&lang.say(reason)]))
    }
}
