//! A review that was begun from a study: the way there, the way back, and writing it into the record.

use super::{Review, study_of};
use crate::i18n::{Lang, StudyText};
use crate::learn::coach::{GameVerdict, Subject};
use crate::learn::study::Remark;
use crate::screens::study::{Mode, StudyScreen};
use crate::screens::words;
use crate::ui::Button;

pub const WRITE_REVIEW: Button = Button("write_review");

impl Review {
    /// Each note on its move, with the better line and the refutation; and the verdict on the last move.
    fn remarks(&self, lang: Lang) -> Vec<Remark> {
        let said = |ply, (heading, sentence): (String, String)| Remark {
            ply,
            comment: lang.fill(StudyText::Remark, &[&heading, &sentence]),
            line: Vec::new(),
        };
        let shown = |ply, line: &[_]| Remark { ply, comment: String::new(), line: line.to_vec() };
        let mut remarks = Vec::new();
        for note in &self.analysis.notes {
            remarks.push(said(note.ply_after(), words::note(lang, note)));
            if note.subject == Subject::Move {
                remarks.push(shown(note.ply, &note.line));
                remarks.extend(note.refutation.as_ref().map(|line| shown(note.ply_after(), line)));
            }
        }
        if let Some(verdict) = &self.analysis.verdict {
            remarks.push(said(self.length(), words::verdict(lang, verdict, &self.analysis, self.game())));
        }
        if let Some(GameVerdict::Lost(lost)) = &self.analysis.verdict
            && lost.note.subject == Subject::Move
        {
            remarks.push(shown(lost.note.ply_after(), &lost.line));
        }
        remarks
    }
}

impl StudyScreen {
    /// Of the main line. The study waits in the review.
    pub(in crate::screens::study) fn start_review(&mut self) {
        let mut review = Review::new(self.study.record());
        let game = study_of(review.game());
        review.origin = Some(std::mem::replace(&mut self.study, game));
        self.mode = Mode::Reviewing(Box::new(review));
    }

    /// Returns whether there was a study to go back to.
    pub(in crate::screens::study) fn leave_review(&mut self) -> bool {
        let Mode::Reviewing(review) = &mut self.mode else { return false };
        let Some(origin) = review.origin.take() else { return false };
        (self.study, self.mode) = (origin, Mode::Analysing);
        true
    }

    /// Returns whether the button led back to the study.
    pub(in crate::screens::study) fn return_to_study(&mut self, button: Button, lang: Lang) -> bool {
        let Some(review) = self.as_review().filter(|review| review.origin.is_some()) else { return false };
        match button {
            Button::BACK => self.leave_review(),
            super::STUDY => {
                let (node, tried) = (
                    review.record.node_after(review.ply),
                    self.study.position().moves()[review.ply..].to_vec(),
                );
                self.leave_review();
                if let Some(node) = node {
                    self.study.go_to(node);
                    self.study.play_line(&tried);
                }
                true
            }
            WRITE_REVIEW => {
                let remarks = review.remarks(lang);
                self.leave_review();
                let is_new = self.study.write_remarks(&remarks);
                self.message = Some(
                    lang.say(if is_new { StudyText::ReviewWritten } else { StudyText::ReviewKnown }).into(),
                );
                true
            }
            _ => false,
        }
    }
}
