//! How a visit stands, in words and buttons. The puzzle screen and a pupil's page both show these.

use super::{ANSWER, HINT, RETRY, STUDY, words};
use crate::i18n::{
    self, Lang, LearningHeading as Heading, LearningLabel as Label, LearningSentence as Sentence,
};
use crate::learn::{AttemptStage, Goal, HintLevel, Progress, Refutation, Source, Visit};
use crate::rules::Point;
use crate::screens;
use crate::ui::gfx::Color;
use crate::ui::{Button, Tone, theme};

pub struct Situation<'a> {
    pub visit: &'a Visit,
    pub progress: &'a Progress,
    pub puzzle_rating: i32,
    /// The solver is still checking a file's problem.
    pub is_confirming: bool,
    /// There is an analysis board to go to.
    pub can_study: bool,
}

impl Situation<'_> {
    pub fn following(&self) -> Option<Source> {
        self.visit.source().following(self.progress, self.puzzle_rating)
    }

    pub fn heading(&self) -> (Heading, Color) {
        match self.visit.attempt().stage() {
            _ if self.visit.hint().is_some() => (Heading::Hint, theme::TEXT),
            AttemptStage::Begun | AttemptStage::PlayingOn => (Heading::YourMove, theme::TEXT),
            AttemptStage::Judging => (Heading::YourMove, theme::FAINT),
            AttemptStage::OnTrack => (Heading::GoodMove, theme::GOOD_TEXT),
            AttemptStage::Undecided => (Heading::TryAnother, theme::TEXT),
            AttemptStage::Solved if self.visit.had_help() => (Heading::SolvedWithHelp, theme::GOLD),
            AttemptStage::Solved if self.following().is_none() => (Heading::AllDone, theme::GOLD),
            AttemptStage::Solved => (Heading::Solved, theme::GOLD),
            AttemptStage::Refuted(_) => (Heading::NotQuite, theme::WARNING),
            AttemptStage::Answered => (Heading::TheAnswer, theme::TEXT),
        }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let exercise = self.visit.attempt().exercise();
        let sentence = match (self.visit.hint(), self.visit.attempt().stage()) {
            _ if self.is_confirming => Sentence::Confirming,
            (Some(HintLevel::Clue), _) => Sentence::LookHere,
            (Some(HintLevel::Move), _) => {
                let point = self.visit.attempt().hint().map(|point| point.label()).unwrap_or_default();
                return lang.fill(Sentence::PlayHere, &[&point]);
            }
            (_, AttemptStage::Begun) if exercise.flaw.is_some() => {
                let sentence = match exercise.goal {
                    Goal::Defend => Sentence::FlawedDefence,
                    _ if exercise.line.is_empty() => Sentence::FlawedProblem,
                    _ => Sentence::FlawedWin,
                };
                return lang.fill(sentence, &[&exercise.flaw.map(Point::label).unwrap_or_default()]);
            }
            (_, AttemptStage::Begun) if exercise.goal == Goal::Defend => Sentence::AimDefend,
            (_, AttemptStage::Begun | AttemptStage::PlayingOn) if exercise.line.is_empty() => {
                Sentence::AimUnconfirmed
            }
            (_, AttemptStage::Begun) if exercise.length() == 1 => Sentence::AimFive,
            (_, AttemptStage::Begun) => Sentence::AimWin,
            (_, AttemptStage::OnTrack) if self.visit.attempt().moves_left() == 1 => Sentence::FinishIt,
            (_, AttemptStage::OnTrack) => Sentence::KeepGoing,
            (_, AttemptStage::PlayingOn) if exercise.goal == Goal::Defend => Sentence::StillInDanger,
            (_, AttemptStage::PlayingOn) => Sentence::PlayOn,
            (_, AttemptStage::Judging) => Sentence::Judging,
            (_, AttemptStage::Undecided) => Sentence::Undecided,
            (_, AttemptStage::Solved) => self.moral(),
            (_, AttemptStage::Refuted(Refutation::OpponentWins)) => Sentence::OpponentWins,
            (_, AttemptStage::Refuted(Refutation::Defended)) => Sentence::Defended,
            (_, AttemptStage::Refuted(Refutation::NoThreat)) => Sentence::NoThreat,
            (_, AttemptStage::Refuted(Refutation::NoFoul)) => Sentence::NoFoul,
            (_, AttemptStage::Answered) if self.visit.seeks_foul() => Sentence::AnswerFoul,
            (_, AttemptStage::Answered) if exercise.answer().len() == 1 => Sentence::AnswerOneMove,
            (_, AttemptStage::Answered) => Sentence::Answer,
        };
        lang.fill(sentence, &[&lang.say(screens::words::colour(self.visit.attempt().stone().other()))])
    }

    /// What to take away from a solved exercise.
    fn moral(&self) -> Sentence {
        let is_won_on_trust = self.visit.attempt().exercise().goal == Goal::Win
            && self.visit.attempt().shown().finish().is_none();
        match self.visit.source() {
            Source::Mistake(mistake) if self.progress.mistakes.holds(mistake) => Sentence::ComesBack,
            Source::Mistake(_) => Sentence::Mended,
            Source::Homework { .. } | Source::Puzzle(_) if self.visit.had_help() => Sentence::CountedApart,
            Source::Homework { .. } if is_won_on_trust => Sentence::AsInBook,
            _ => {
                self.visit.attempt().theme_played().map_or(Sentence::IdeaFoul, |theme| words::theme(theme).1)
            }
        }
    }

    /// Each keeps its place, so that a second tap cannot land on another; only the accent moves.
    pub fn buttons(&self, lang: Lang) -> [(Button, &'static str, Tone); 5] {
        let (visit, is_solved) = (self.visit, self.visit.is_solved());
        let accent_if = |is_next_step| if is_next_step { Tone::Accent } else { Tone::Plain };
        let help = Tone::Plain.enabled_if(!self.is_confirming && visit.can_help());
        let next = if !visit.attempt().stage().is_over() {
            Label::Skip
        } else if self.following().is_none() {
            Label::Finish
        } else {
            Label::Next
        };
        [
            (HINT, lang.say(i18n::Label::Hint), help),
            if is_solved && self.can_study {
                (STUDY, lang.say(i18n::StudyText::Study), Tone::Plain)
            } else {
                (ANSWER, lang.say(Label::Answer), help)
            },
            (RETRY, lang.say(Label::Retry), accent_if(visit.shows_a_miss()).enabled_if(!self.is_confirming)),
            (Button::BACK, lang.say(i18n::Label::Back), Tone::Plain),
            (Button::NEXT, lang.say(next), accent_if(is_solved)),
        ]
    }
}
