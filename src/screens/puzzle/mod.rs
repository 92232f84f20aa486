//! One exercise after another: a lesson's steps, puzzles, the player's mistakes or homework.

mod card;
mod panel;
mod source;
pub mod words;

use std::time::Duration;

use serde_json::{Value, json};
pub use source::Source;

use super::board::{Check, Look, Scene};
use super::celebration::{self, Celebration};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task};
use crate::device::input::Gesture;
use crate::device::sound::Sound;
use crate::learn::study::Study;
use crate::learn::{Attempt, AttemptStage, Exercise, Goal, Verdict};
use crate::rules::{Illegal, Point};
use crate::ui::{Button, Layout, Mark, View};

const HINT: Button = Button("hint");
const ANSWER: Button = Button("answer");
const STUDY: Button = Button("study");
pub(super) const RETRY: Button = Button("retry");

/// Between stones that the computer places, so that the eye can follow them.
const PACE: Duration = Duration::from_millis(550);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HintLevel {
    /// The stones to look at.
    Clue,
    Move,
}

pub struct PuzzleScreen {
    source: Source,
    attempt: Attempt,
    help: Option<HintLevel>,
    /// No wrong move, hint or answer so far.
    is_first_try: bool,
    /// A hint or the answer was shown, now or at an earlier visit. A lesson is meant to be done so.
    had_help: bool,
    rating_before: i32,
    /// Made while the problem was still being confirmed.
    early_move: Option<Point>,
    stone_due: Duration,
    celebration: Option<Celebration>,
    /// A problem from a file is solved before it is set.
    confirming: Task<Exercise>,
    judging: Task<Verdict>,
}

impl PuzzleScreen {
    pub fn new(source: Source, model: &Model) -> Self {
        let confirming = match &source {
            Source::Homework { problems, index } => {
                let problem = problems[*index].clone();
                Task::new(move |run| problem.confirm(run.stop))
            }
            _ => Task::default(),
        };
        let had_help = source.had_help(model.learning());
        Self {
            attempt: Attempt::new(source.exercise()),
            source,
            help: None,
            is_first_try: !had_help,
            had_help,
            rating_before: model.puzzle_rating(),
            early_move: None,
            stone_due: Duration::ZERO,
            celebration: None,
            confirming,
            judging: Task::default(),
        }
    }

    fn is_confirming(&self) -> bool {
        self.confirming.is_pending()
    }

    fn seeks_foul(&self) -> bool {
        self.attempt.exercise().goal == Goal::FindFoul
    }

    /// Whoever seeks a foul must be able to point at one.
    fn check(&self) -> Check<'_> {
        Box::new(|point| match self.attempt.shown().check(point) {
            Err(Illegal::Forbidden(_)) if self.seeks_foul() => Ok(()),
            verdict => Ok(verdict?),
        })
    }

    /// The refutation or the answer is all on the board.
    fn has_shown_a_miss(&self) -> bool {
        matches!(self.attempt.stage(), AttemptStage::Refuted(_) | AttemptStage::Answered)
            && !self.attempt.has_stones_coming()
    }

    fn retry_if_touched(&mut self, gesture: Gesture, layout: &Layout) {
        let grid = layout.grid(self.attempt.shown().size());
        if self.has_shown_a_miss() && matches!(gesture, Gesture::Down(at) if grid.point_at(at).is_some()) {
            self.retry();
        }
    }

    fn play(&mut self, point: Point, context: &mut Context<'_>) {
        self.help = None;
        self.stone_due = context.now + PACE;
        context.model.sounds.push(Sound::Stone);
        if let Some(question) = self.attempt.play(point) {
            self.judging = Task::new(move |run| question.judge(run.stop));
        }
        self.note_result(context);
    }

    /// To be called once after each change that may have ended the attempt.
    fn note_result(&mut self, context: &mut Context<'_>) {
        match self.attempt.stage() {
            AttemptStage::Solved => {
                context.model.sounds.push(Sound::Solved);
                self.source.note_solved(self.is_first_try, self.had_help, context.model);
                self.celebration = self.is_a_feat(context.model).then(|| Celebration::new(context.now));
            }
            AttemptStage::Refuted(_) => self.note_miss(context.model),
            _ => {}
        }
    }

    /// Confetti for every puzzle would soon be none.
    fn is_a_feat(&self, model: &Model) -> bool {
        match self.source {
            Source::Lesson { .. } => self.completes_a_lesson(model),
            Source::Puzzle(puzzle) => self.is_first_try && i32::from(puzzle.rating) > self.rating_before,
            Source::Mistake(_) => self.is_first_try,
            Source::Homework { .. } => !self.had_help && self.source.following(model).is_none(),
        }
    }

    fn note_miss(&mut self, model: &mut Model) {
        if std::mem::take(&mut self.is_first_try) {
            self.source.note_miss(model);
        }
    }

    fn note_help(&mut self, model: &mut Model) {
        self.note_miss(model);
        self.had_help = !matches!(self.source, Source::Lesson { .. });
        if !self.source.had_help(model.learning()) {
            self.source.note_help(model);
        }
    }

    fn retry(&mut self) {
        self.attempt.retry();
        self.help = None;
        self.celebration = None;
        self.confirming.cancel();
        self.judging.cancel();
    }

    /// First the stones to look at, then the move. Where no move is known, it starts again.
    fn give_hint(&mut self) {
        // A hint that is asked for just before the computer's reply is for the move after it.
        self.attempt.show_next_stone();
        if !self.attempt.awaits_a_move() || self.attempt.hint().is_none() {
            self.retry();
        }
        let has_clue = self.help.is_none() && !self.attempt.clue().is_empty();
        self.help = Some(if has_clue { HintLevel::Clue } else { HintLevel::Move });
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        match button {
            HINT => {
                self.give_hint();
                self.note_help(context.model);
            }
            ANSWER => {
                self.retry();
                self.attempt.show_answer();
                self.stone_due = context.now + PACE / 2;
                self.note_help(context.model);
            }
            RETRY => self.retry(),
            STUDY => return Action::Open(Route::study(Study::of_position(self.attempt.shown()))),
            Button::NEXT => {
                self.source.note_left(context.model);
                let Some(source) = self.source.following(context.model) else { return Action::Close };
                *self = Self::new(source, context.model);
            }
            _ => return Action::Close,
        }
        Action::Stay
    }

    fn draw_marks(&self, view: &mut View) {
        let (shown, stage) = (self.attempt.shown(), self.attempt.stage());
        let grid = view.layout.grid(shown.size());
        if stage == AttemptStage::Solved {
            celebration::draw(shown, self.celebration, view);
        }
        if !self.seeks_foul() || stage.is_over() {
            view.marks(grid, self.attempt.fouls(), Mark::Forbidden);
        }
        match self.help {
            Some(HintLevel::Clue) => view.marks(grid, self.attempt.clue(), Mark::Noted),
            Some(HintLevel::Move) => view.marks(grid, self.attempt.hint(), Mark::Good),
            None if stage == AttemptStage::Solved => {
                view.marks(grid, self.attempt.stones_that_mattered(), Mark::Noted)
            }
            None => {}
        }
    }
}

impl Screen for PuzzleScreen {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn board<'a>(&'a self, _model: &'a Model) -> Option<Scene<'a>> {
        let (shown, stage) = (self.attempt.shown(), self.attempt.stage());
        let look = if stage.is_over() && stage != AttemptStage::Solved {
            Look::Numbered
        } else if shown.moves().is_empty() {
            Look::After(&self.attempt.exercise().position)
        } else {
            Look::Plain
        };
        let check = self.attempt.awaits_a_move().then(|| self.check());
        Some(Scene { look, check, waiting: self.early_move, ..Scene::of(shown) })
    }

    fn draw(&self, model: &Model, view: &mut View) {
        self.draw_marks(view);
        self.draw_card(model, view);
        self.draw_panel(model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(button) => return self.press(button, context),
            Input::Point(point) if self.is_confirming() => self.early_move = Some(point),
            Input::Point(point) => self.play(point, context),
            Input::Finger(gesture) => self.retry_if_touched(gesture, context.layout),
            Input::Tick if self.celebration.is_some() => {
                self.celebration = self.celebration.and_then(|celebration| celebration.at(context.now));
            }
            Input::Tick => {
                self.stone_due = context.now + PACE;
                self.attempt.show_next_stone();
                context.model.sounds.push(Sound::Stone);
                self.note_result(context);
            }
        }
        Action::Stay
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        if let Some(verdict) = self.judging.take_answer() {
            self.attempt.on_verdict(verdict);
            self.note_result(context);
        }
        if let Some(exercise) = self.confirming.take_answer() {
            self.attempt = Attempt::new(exercise);
            if let Some(point) = self.early_move.take() {
                self.play(point, context);
            }
        }
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        let stone_due = self.attempt.has_stones_coming().then_some(self.stone_due);
        self.celebration.map(Celebration::next_frame_due).or(stone_due)
    }

    fn task(&self) -> Option<&Job> {
        self.confirming.job().or(self.judging.job())
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        let hint = self.attempt.hint().filter(|_| self.help == Some(HintLevel::Move));
        json!({
            "puzzle": {
                "id": self.source.id(),
                "goal": self.attempt.exercise().goal,
                "status": self.attempt.stage().status(),
            },
            "hint": hint.map(|point| point.to_string()),
            "helped": self.had_help,
            "flaw": self.attempt.exercise().flaw.map(|point| point.to_string()),
            "thinking": self.task().is_some(),
        })
    }
}
