//! One exercise after another: puzzles, the player's mistakes or homework.

mod card;
mod guided;
mod situation;
pub mod words;

use std::time::Duration;

pub use guided::{Guidance, GuidedPuzzle};
use serde_json::{Value, json};
pub use situation::Situation;

use super::board::{Check, Look, Scene};
use super::celebration::{self, Celebration};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task};
use crate::device::input::Gesture;
use crate::device::sound::Sound;
use crate::i18n::LearningLabel;
use crate::learn::study::Study;
use crate::learn::{
    AttemptStage, Consequences, Exercise, Homework, PuzzleChoice, Source, Verdict, Visit, VisitStep,
};
use crate::rules::Point;
use crate::ui::{Button, Layout, Mark, Tone, View, place, theme};

pub const HINT: Button = Button("hint");
pub const ANSWER: Button = Button("answer");
pub const RETRY: Button = Button("retry");
const STUDY: Button = Button("study");
const CHOOSE: Button = Button("choose");

pub const PACE: Duration = Duration::from_millis(550);

/// Until the next stone that the computer places, so that the eye can follow them. `None` if the step
/// leaves that time as it is.
pub fn pause_after(step: &VisitStep) -> Option<Duration> {
    match step {
        VisitStep::Play(_) | VisitStep::NextStone => Some(PACE),
        VisitStep::Answer => Some(PACE / 2),
        _ => None,
    }
}

pub struct PuzzleScreen {
    visit: Visit,
    /// The built-in puzzles that `next` keeps to.
    choice: PuzzleChoice,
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
            Source::Homework { homework: Homework::File(problems), index } => {
                let problem = problems[*index].clone();
                Task::new(move |run| problem.confirm(run.stop))
            }
            _ => Task::default(),
        };
        Self {
            visit: Visit::new(source, model.learning()),
            choice: PuzzleChoice::default(),
            rating_before: model.puzzle_rating(),
            early_move: None,
            stone_due: Duration::ZERO,
            celebration: None,
            confirming,
            judging: Task::default(),
        }
    }

    /// At the puzzle of `choice` that suits the player best.
    pub fn within(choice: PuzzleChoice, model: &Model) -> Self {
        let chosen = model.learning().puzzles.next_in(choice, model.puzzle_rating());
        Self { choice, ..Self::new(Source::Puzzle(chosen.unwrap_or_else(|| model.next_puzzle())), model) }
    }

    fn situation<'a>(&'a self, model: &'a Model) -> Situation<'a> {
        Situation {
            visit: &self.visit,
            progress: model.learning(),
            puzzle_rating: model.puzzle_rating(),
            is_confirming: self.confirming.is_pending(),
            can_study: true,
        }
    }

    fn take(&mut self, step: VisitStep, context: &mut Context<'_>) {
        let model = &mut *context.model;
        if matches!(step, VisitStep::Play(_) | VisitStep::NextStone) {
            model.sounds.push(Sound::Stone);
        }
        self.stone_due = pause_after(&step).map_or(self.stone_due, |pause| context.now + pause);
        let Consequences { events, question } = self.visit.take(step, model.learning());
        events.into_iter().for_each(|event| model.practise(event));
        if let Some(question) = question {
            self.judging = Task::new(move |run| question.judge(run.stop));
        } else if self.visit.attempt().stage() != AttemptStage::Judging {
            self.judging.cancel();
        }
        self.celebration = None;
        if self.visit.is_solved() {
            model.sounds.push(Sound::Solved);
            self.celebration = self.is_a_feat(model).then(|| Celebration::new(context.now));
        }
    }

    /// Confetti for every puzzle would soon be none.
    fn is_a_feat(&self, model: &Model) -> bool {
        let (visit, situation) = (&self.visit, self.situation(model));
        match visit.source() {
            Source::Puzzle(puzzle) => visit.is_first_try() && i32::from(puzzle.rating) > self.rating_before,
            Source::Mistake(_) => visit.is_first_try(),
            Source::Given(_) => false,
            Source::Homework { .. } => !visit.had_help() && situation.following().is_none(),
        }
    }

    fn retry_if_touched(&mut self, gesture: Gesture, context: &mut Context<'_>) {
        let grid = context.layout.grid(self.visit.attempt().shown().size());
        if self.visit.has_shown_a_miss()
            && matches!(gesture, Gesture::Down(at) if grid.point_at(at).is_some())
        {
            self.take(VisitStep::Retry, context);
        }
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        match button {
            HINT => self.take(VisitStep::Hint, context),
            ANSWER => self.take(VisitStep::Answer, context),
            RETRY => self.take(VisitStep::Retry, context),
            STUDY => return Action::Open(Route::study(Study::of_position(self.visit.attempt().shown()))),
            CHOOSE => return Action::Open(Route::ChoosePuzzles(self.choice)),
            Button::NEXT => {
                if let Some(event) = self.visit.source().left(context.model.learning()) {
                    context.model.practise(event);
                }
                *self = match self.situation(context.model).following() {
                    Some(Source::Puzzle(_)) => Self::within(self.choice, context.model),
                    Some(source) => Self::new(source, context.model),
                    None => return Action::Close,
                };
            }
            _ => return Action::Close,
        }
        Action::Stay
    }

    fn draw_marks(&self, view: &mut View) {
        let shown = self.visit.attempt().shown();
        let grid = view.layout.grid(shown.size());
        if self.visit.is_solved() {
            celebration::draw(shown, self.celebration, view);
        }
        view.marks(grid, self.visit.marked_fouls(), Mark::Forbidden);
        view.marks(grid, self.visit.noted_stones(), Mark::Noted);
        view.marks(grid, self.visit.hinted_move(), Mark::Good);
    }

    /// The lower half of the panel: how the attempt stands, and the buttons.
    fn draw_panel(&self, model: &Model, view: &mut View) {
        let (lang, situation) = (view.lang, self.situation(model));
        let (heading, color) = situation.heading();
        view.heading(lang.say(heading), color);
        let (sentence, color) = view.aiming.take().unwrap_or_else(|| (situation.sentence(lang), theme::TEXT));
        view.sentence(sentence, color);
        let upper = (0..3).map(|index| place::UPPER_BUTTONS.column(index, 3, place::GAP));
        let mut lower = [0, 1].map(|index| place::half(place::LOWER_BUTTONS, index));
        if let Source::Puzzle(_) = self.visit.source() {
            let [left, middle, right] =
                [0, 1, 2].map(|index| place::LOWER_BUTTONS.column(index, 3, place::GAP));
            view.button(CHOOSE, middle, lang.say(LearningLabel::Choose), Tone::Quiet);
            lower = [left, right];
        }
        for ((button, label, tone), area) in situation.buttons(lang).into_iter().zip(upper.chain(lower)) {
            view.button(button, area, label, tone);
        }
    }

    /// As the mock's `state` gives it: a built-in puzzle's number, or else a name.
    fn id(&self) -> Value {
        match self.visit.source() {
            Source::Puzzle(puzzle) => puzzle.id.into(),
            Source::Mistake(mistake) => format!("mistake-{:08x}", mistake.fingerprint()).into(),
            Source::Homework { index, .. } => format!("homework-{}", index + 1).into(),
            Source::Given(_) => "question".into(),
        }
    }
}

impl Screen for PuzzleScreen {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn board<'a>(&'a self, _model: &'a Model) -> Option<Scene<'a>> {
        let attempt = self.visit.attempt();
        let look = if self.visit.shows_a_miss() {
            Look::Numbered
        } else if attempt.shown().moves().is_empty() {
            Look::After(&attempt.exercise().position)
        } else {
            Look::Plain
        };
        let check: Check<'_> = Box::new(|point| Ok(self.visit.check(point)?));
        let check = attempt.awaits_a_move().then_some(check);
        Some(Scene { look, check, waiting: self.early_move, ..Scene::of(attempt.shown()) })
    }

    fn draw(&self, model: &Model, view: &mut View) {
        self.draw_marks(view);
        self.draw_card(model, view);
        self.draw_panel(model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(button) => return self.press(button, context),
            Input::Point(point) if self.confirming.is_pending() => self.early_move = Some(point),
            Input::Point(point) => self.take(VisitStep::Play(point), context),
            Input::Finger(gesture) => self.retry_if_touched(gesture, context),
            Input::Tick if self.celebration.is_some() => {
                self.celebration = self.celebration.and_then(|celebration| celebration.at(context.now));
            }
            Input::Tick => self.take(VisitStep::NextStone, context),
        }
        Action::Stay
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        if let Some(verdict) = self.judging.take_answer() {
            self.take(VisitStep::Judged(verdict), context);
        }
        if let Some(exercise) = self.confirming.take_answer() {
            self.visit.confirm(exercise);
            if let Some(point) = self.early_move.take() {
                self.take(VisitStep::Play(point), context);
            }
        }
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        let stone_due = self.visit.attempt().has_stones_coming().then_some(self.stone_due);
        self.celebration.map(Celebration::next_frame_due).or(stone_due)
    }

    fn task(&self) -> Option<&Job> {
        self.confirming.job().or(self.judging.job())
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        let attempt = self.visit.attempt();
        json!({
            "puzzle": {"id": self.id(), "goal": attempt.exercise().goal, "status": attempt.stage().status()},
            "hint": self.visit.hinted_move(),
            "helped": self.visit.had_help(),
            "flaw": attempt.exercise().flaw,
            "thinking": self.task().is_some(),
        })
    }
}
