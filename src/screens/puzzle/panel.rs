//! The lower half of the panel: how the attempt stands, and the buttons.

use super::{ANSWER, HINT, HintLevel, PuzzleScreen, RETRY, STUDY, Source, words};
use crate::i18n::{
    self, Lang, LearningHeading as Heading, LearningLabel as Label, LearningSentence as Sentence,
};
use crate::learn::{AttemptStage, Goal, LESSONS, Refutation};
use crate::rules::Point;
use crate::screens::{self, Model};
use crate::ui::gfx::Color;
use crate::ui::{Button, Tone, View, place, theme};

impl PuzzleScreen {
    pub(super) fn draw_panel(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        let (heading, color) = self.heading(model);
        view.heading(lang.say(heading), color);
        let confirm = model.confirms(self.attempt.shown().size());
        let (sentence, color) =
            view.aiming.take().unwrap_or_else(|| (self.sentence(model, confirm, lang), theme::TEXT));
        view.sentence(sentence, color);
        self.draw_buttons(model, view);
    }

    /// Not if a step was skipped.
    pub(super) fn completes_a_lesson(&self, model: &Model) -> bool {
        self.ends_a_lesson()
            && matches!(self.source, Source::Lesson { lesson, .. } if model.learning().is_lesson_done(lesson))
    }

    fn ends_a_lesson(&self) -> bool {
        matches!(self.source, Source::Lesson { lesson, step } if step + 1 == LESSONS[lesson].steps.len())
    }

    fn leads_to_the_puzzles(&self, model: &Model) -> bool {
        self.ends_a_lesson() && matches!(self.source.following(model), Some(Source::Puzzle(_)))
    }

    fn heading(&self, model: &Model) -> (Heading, Color) {
        match self.attempt.stage() {
            _ if self.help.is_some() => (Heading::Hint, theme::TEXT),
            AttemptStage::Begun | AttemptStage::PlayingOn => (Heading::YourMove, theme::TEXT),
            AttemptStage::Judging => (Heading::YourMove, theme::FAINT),
            AttemptStage::OnTrack => (Heading::GoodMove, theme::GOOD_TEXT),
            AttemptStage::Undecided => (Heading::TryAnother, theme::TEXT),
            AttemptStage::Solved if self.completes_a_lesson(model) => (Heading::LessonDone, theme::GOLD),
            AttemptStage::Solved if self.had_help => (Heading::SolvedWithHelp, theme::GOLD),
            AttemptStage::Solved if self.source.following(model).is_none() => (Heading::AllDone, theme::GOLD),
            AttemptStage::Solved => (Heading::Solved, theme::GOLD),
            AttemptStage::Refuted(_) => (Heading::NotQuite, theme::WARNING),
            AttemptStage::Answered => (Heading::TheAnswer, theme::TEXT),
        }
    }

    fn sentence(&self, model: &Model, confirm: bool, lang: Lang) -> String {
        let (exercise, is_lesson) = (self.attempt.exercise(), matches!(self.source, Source::Lesson { .. }));
        let sentence = match (self.help, self.attempt.stage()) {
            _ if self.is_confirming() => Sentence::Confirming,
            (Some(HintLevel::Clue), _) => Sentence::LookHere,
            (Some(HintLevel::Move), _) => {
                let point = self.attempt.hint().map(|point| point.label()).unwrap_or_default();
                return lang.fill(Sentence::PlayHere, &[&point]);
            }
            (_, AttemptStage::Begun) if is_lesson => {
                return lang
                    .say(if confirm { i18n::Sentence::TapToAim } else { i18n::Sentence::TapToPlay })
                    .into();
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
            (_, AttemptStage::OnTrack) if self.attempt.moves_left() == 1 => Sentence::FinishIt,
            (_, AttemptStage::OnTrack) => Sentence::KeepGoing,
            (_, AttemptStage::PlayingOn) if exercise.goal == Goal::Defend => Sentence::StillInDanger,
            (_, AttemptStage::PlayingOn) => Sentence::PlayOn,
            (_, AttemptStage::Judging) => Sentence::Judging,
            (_, AttemptStage::Undecided) => Sentence::Undecided,
            (_, AttemptStage::Solved) => self.moral(model),
            (_, AttemptStage::Refuted(Refutation::OpponentWins)) => Sentence::OpponentWins,
            (_, AttemptStage::Refuted(Refutation::Defended)) => Sentence::Defended,
            (_, AttemptStage::Refuted(Refutation::NoThreat)) => Sentence::NoThreat,
            (_, AttemptStage::Refuted(Refutation::NoFoul)) => Sentence::NoFoul,
            (_, AttemptStage::Answered) if self.seeks_foul() => Sentence::AnswerFoul,
            (_, AttemptStage::Answered) if exercise.answer().len() == 1 => Sentence::AnswerOneMove,
            (_, AttemptStage::Answered) => Sentence::Answer,
        };
        lang.fill(sentence, &[&lang.say(screens::words::colour(self.attempt.stone().other()))])
    }

    /// What to take away from a solved exercise.
    fn moral(&self, model: &Model) -> Sentence {
        let is_won_on_trust =
            self.attempt.exercise().goal == Goal::Win && self.attempt.shown().finish().is_none();
        match &self.source {
            Source::Mistake(mistake) if model.learning().mistakes.holds(mistake) => Sentence::ComesBack,
            Source::Mistake(_) => Sentence::Mended,
            Source::Homework { .. } | Source::Puzzle(_) if self.had_help => Sentence::CountedApart,
            Source::Homework { .. } if is_won_on_trust => Sentence::AsInBook,
            _ if self.leads_to_the_puzzles(model) && model.learning().next_lesson().is_none() => {
                Sentence::CourseDone
            }
            _ => self.attempt.theme_played().map_or(Sentence::IdeaFoul, |theme| words::theme(theme).1),
        }
    }

    /// Each keeps its place, so that a second tap cannot land on another; only the accent moves.
    fn draw_buttons(&self, model: &Model, view: &mut View) {
        let (lang, stage) = (view.lang, self.attempt.stage());
        let accent_if = |is_next_step| if is_next_step { Tone::Accent } else { Tone::Plain };
        let can_help = !self.is_confirming() && !self.attempt.exercise().answer().is_empty();
        let help = Tone::Plain.enabled_if(can_help && stage != AttemptStage::Solved);
        let retry =
            accent_if(stage.is_over() && stage != AttemptStage::Solved).enabled_if(!self.is_confirming());
        let upper = |index| place::UPPER_BUTTONS.column(index, 3, place::GAP);
        view.button(HINT, upper(0), lang.say(i18n::Label::Hint), help);
        if stage == AttemptStage::Solved && !matches!(self.source, Source::Lesson { .. }) {
            view.button(STUDY, upper(1), lang.say(i18n::StudyText::Study), Tone::Plain);
        } else {
            view.button(ANSWER, upper(1), lang.say(Label::Answer), help);
        }
        view.button(RETRY, upper(2), lang.say(Label::Retry), retry);

        let next = match self.source {
            _ if !stage.is_over() => lang.say(Label::Skip),
            Source::Lesson { .. } if stage != AttemptStage::Solved => lang.say(Label::Skip),
            _ if self.leads_to_the_puzzles(model) => lang.say(Heading::Puzzles),
            _ if self.ends_a_lesson() => lang.say(Label::NextLesson),
            Source::Lesson { .. } => lang.say(Label::GoOn),
            _ if self.source.following(model).is_none() => lang.say(Label::Finish),
            _ => lang.say(Label::Next),
        };
        let lower = |index| place::half(place::LOWER_BUTTONS, index);
        view.button(Button::BACK, lower(0), lang.say(i18n::Label::Back), Tone::Plain);
        view.button(Button::NEXT, lower(1), next, accent_if(stage == AttemptStage::Solved));
    }
}
