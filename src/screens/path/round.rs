//! A step's exercises, easier practice, or placement.

use std::time::Duration;

use serde_json::Value;

use super::signs;
use crate::i18n::{Lang, PathHeading, PathText};
use crate::learn::path::{Activity, Round, Step, StepKind};
use crate::learn::{Goal, ProgressEvent};
use crate::screens::board::Scene;
use crate::screens::puzzle::{Guidance, GuidedPuzzle};
use crate::screens::{Action, Context, Input, Job, Model, Route, Screen};
use crate::ui::gfx::Xy;
use crate::ui::{Art, Button, Layout, Picture, View, place, theme};

pub struct RoundScreen {
    round: Round,
    puzzle: GuidedPuzzle,
}

fn set_puzzle(round: &Round, context: &Context<'_>) -> GuidedPuzzle {
    let guidance = match round.activity() {
        Activity::Step(Step { kind: StepKind::Show, .. }) => Guidance::Hand,
        Activity::Easier(_) => Guidance::LitRow,
        _ if round.chapter().is_for_first_timers() => Guidance::DirectHint,
        _ => Guidance::Hints,
    };
    GuidedPuzzle::new(round.exercise().clone(), guidance, context)
}

fn keep(event: Option<ProgressEvent>, model: &mut Model) {
    event.into_iter().for_each(|event| model.practise(event));
}

impl RoundScreen {
    pub fn new(activity: Activity, context: &mut Context<'_>) -> Self {
        let Model { roster, rng, .. } = context.model;
        let round = Round::new(activity, roster.progress(), rng);
        Self { puzzle: set_puzzle(&round, context), round }
    }

    fn step(&self) -> Option<Step> {
        match self.round.activity() {
            Activity::Step(step) | Activity::Easier(step) => Some(step),
            Activity::Placement => None,
        }
    }

    /// Those of a step that has just been finished.
    fn stars(&self) -> Option<u8> {
        let is_a_step = matches!(self.round.activity(), Activity::Step(_));
        let has_ended = self.round.is_at_the_last() && self.puzzle.visit().is_solved();
        Some(self.round.stars()).filter(|&stars| is_a_step && has_ended && stars > 0)
    }

    /// Tells the round what has become of the exercise.
    fn take_note(&mut self, was_solved: bool, context: &mut Context<'_>) {
        let visit = self.puzzle.visit();
        if visit.shows_a_miss() {
            self.round.note_miss();
        } else if visit.hint().is_some() {
            self.round.note_hint();
        } else if visit.is_solved() && !was_solved {
            keep(self.round.note_solved(), context.model);
            if self.stars().is_some() {
                self.puzzle.celebrate(context.now);
            }
        }
    }

    fn go_on(&mut self, context: &mut Context<'_>) -> Action {
        keep(self.round.note_leaving(), context.model);
        if self.round.advance() {
            self.puzzle = set_puzzle(&self.round, context);
            return Action::Stay;
        }
        Action::Go(self.round.following(context.model.learning()).map_or(Route::Path(None), Route::OnPath))
    }

    fn header(&self, lang: Lang) -> String {
        let chapter = self.round.chapter();
        match self.round.activity() {
            Activity::Step(step) if step.chapter == chapter => signs::numbered_title(chapter, lang),
            Activity::Step(_) => lang.fill(PathText::OldIdea, &[&lang.say(chapter.title())]),
            other => signs::activity_name(other, lang),
        }
    }

    /// What to do, as a sword or a shield and a few stones; and a dot for each exercise.
    fn draw_card(&self, view: &mut View) {
        let (card, chapter) = (place::panel(44, 88), self.round.chapter());
        let exercise = self.round.exercise();
        let (player, is_attack) = (exercise.position.to_move(), exercise.goal == Goal::Win);
        let attacker = if exercise.goal == Goal::Defend { player.other() } else { player };
        view.rounded(card, theme::CORNER, theme::WOOD);
        let role = if is_attack { Picture::Sword } else { Picture::Shield };
        signs::badge(role, Xy::new(card.x + 48, card.centre().y), 72, view);
        let pitch = if chapter.motif().len() > 2 { 19 } else { 28 };
        view.motif(chapter.motif(), attacker, Xy::new(card.x + 178, card.centre().y), pitch);

        let first = card.centre().x - 11 * (self.round.solved().len() as i32 - 1);
        for ((index, is_solved), x) in self.round.solved().enumerate().zip((first..).step_by(22)) {
            let dot = match is_solved {
                true => Art::Dot(theme::GOOD_TEXT),
                false if index == self.round.at() => Art::Ring(theme::TEXT),
                false => Art::Dot(theme::CONTROL),
            };
            view.art(Xy::new(x, card.bottom() + 14), 14, dot);
        }
    }
}

impl Screen for RoundScreen {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn board<'a>(&'a self, model: &'a Model) -> Option<Scene<'a>> {
        self.puzzle.board(model)
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        self.puzzle.draw_marks(view);
        view.header(self.header(lang));
        self.draw_card(view);
        let is_solved = self.puzzle.visit().is_solved();
        if let Some(stars) = self.stars() {
            signs::stars(stars, place::panel(166, 72).centre(), 68, theme::PANEL, view);
            view.text(
                place::panel(256, 48),
                lang.say(PathHeading::WellDone),
                theme::HEADING.colored(theme::GOLD),
            );
        } else if self.step().is_none() && self.round.is_at_the_last() && is_solved {
            let title = lang.say(model.learning().next_path_step().chapter.title());
            view.heading(lang.say(PathHeading::WellDone), theme::GOLD);
            view.sentence(lang.fill(PathText::PlaceFound, &[&title]), theme::TEXT);
        } else {
            self.puzzle.draw_status(self.round.task(lang), model, view);
        }
        self.puzzle.draw_buttons(view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(Button::BACK) => {
                return Action::Go(Route::Path(self.step().map(|step| step.chapter)));
            }
            Input::Press(Button::NEXT) => return self.go_on(context),
            _ => {}
        }
        let was_solved = self.puzzle.visit().is_solved();
        self.puzzle.handle(input, context);
        self.take_note(was_solved, context);
        Action::Stay
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        self.puzzle.on_answer(context);
        self.take_note(false, context);
    }

    fn deadline(&self, model: &Model) -> Option<Duration> {
        self.puzzle.deadline(model)
    }

    fn task(&self) -> Option<&Job> {
        self.puzzle.task()
    }

    fn report(&self, model: &Model, layout: &Layout) -> Value {
        let mut report = self.puzzle.report(model, layout);
        report["path"] = super::report(model.learning(), self.step());
        report["puzzle"]["id"] = self.round.exercise_id().into();
        report
    }
}
