//! A game in progress, and its result: what each input does. `panel` draws it.

mod panel;

use std::time::Duration;

use serde_json::{Value, json};

use super::aim::Aim;
use super::{Action, Answer, Context, Input, Model, Route, Screen, Task, report};
use crate::coach::{Hint, Threat};
use crate::engine::Level;
use crate::game::{Choice, Outcome, Placement, Player, Stage, Table};
use crate::i18n::Sentence;
use crate::input::Gesture;
use crate::record::Record;
use crate::rules::{Point, Stone};
use crate::ui::{Button, Layout, Mark, View};

const UNDO: Button = Button("undo");
const AGAIN: Button = Button("again");
const HINT: Button = Button("hint");
const DRAW: Button = Button("draw");
const SURRENDER: Button = Button("surrender");
const RESET_SCORE: Button = Button("reset_score");
const PLACE_TWO: Button = Button("place_two");
const REVIEW: Button = Button("review");
const MENU: Button = Button("menu");
const BLACK: Button = Button("black");
const WHITE: Button = Button("white");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Surrender,
    Draw,
    ResetScore,
}

/// What lasts only until the next move or button.
#[derive(Default)]
struct Moment {
    aim: Aim,
    question: Option<Question>,
    remark: Option<Sentence>,
    hint: Option<Hint>,
}

#[derive(Default)]
pub struct Play {
    moment: Moment,
    task: Option<Task>,
    /// Worked out once a move rather than once a frame.
    forbidden: Vec<Point>,
    threat: Option<Threat>,
    /// New for each game, so that the computer varies.
    seed: u64,
    /// The running clock has been charged up to here. After a restart it waits for a touch,
    /// as a board that starts by itself may have nobody at it.
    charged_until: Option<Duration>,
}

impl Play {
    pub fn new(context: &mut Context<'_>, restored: bool) -> Self {
        let mut play = Self {
            seed: context.model.rng.u64(..),
            charged_until: (!restored).then_some(context.now),
            ..Self::default()
        };
        if let Some(table) = context.model.tables.current() {
            play.begin_turn(table, context.model.settings.warnings);
        }
        play
    }

    fn begin_turn(&mut self, table: &Table, warns: bool) {
        // The computer may move while the person is asked whether to give up; the question stands.
        let question = self.moment.question.filter(|_| !table.game.is_over());
        self.moment = Moment { question, ..Moment::default() };
        self.forbidden = if table.game.is_over() { Vec::new() } else { table.position().forbidden_points() };
        self.threat =
            (warns && table.awaits_a_touch()).then(|| Threat::against_mover(table.position())).flatten();
        self.task = table.is_computers_turn().then(|| computers_task(table, self.seed));
    }

    /// Every change to the table goes through here: the clock is charged first, and a new turn
    /// is begun after. If the flag has just fallen, the change came too late.
    fn change(
        &mut self,
        context: &mut Context<'_>,
        change: impl FnOnce(&mut Self, &mut Table, &mut fastrand::Rng),
    ) {
        let Model { tables, settings, rng, .. } = &mut *context.model;
        let Some(table) = tables.current_mut() else { return };
        let turn = turn_of(table);
        if let Some(charged_until) = &mut self.charged_until {
            table.pass_time(context.now.saturating_sub(std::mem::replace(charged_until, context.now)));
        }
        if turn_of(table) == turn {
            change(self, table, rng);
        }
        if turn_of(table) != turn {
            self.begin_turn(table, settings.warnings);
        }
    }

    fn finger(&mut self, gesture: Gesture, table: &mut Table, layout: &Layout, placement: Placement) {
        let size = table.position().size();
        if self.moment.question.is_none()
            && table.awaits_a_touch()
            && let Some(point) =
                self.moment.aim.feed(gesture, table.position(), layout.grid(size), placement.confirms(size))
        {
            table.play(point).expect("the aim gives legal points");
        }
    }

    fn press(&mut self, button: Button, table: &mut Table, rng: &mut fastrand::Rng) {
        let question = std::mem::take(&mut self.moment).question;
        self.task.take_if(|_| !table.is_computers_turn());
        match (button, question) {
            (UNDO, _) => *table = table.undone().unwrap_or_else(|| table.clone()),
            (AGAIN, _) => (*table, self.seed) = (table.again(), rng.u64(..)),
            (HINT, _) => self.task = Some(Task::Hint(table.position().clone())),
            (DRAW, _) if table.setup.computer => {
                self.task = Some(Task::ConsiderDraw(table.position().clone()))
            }
            (DRAW, _) => self.moment.question = Some(Question::Draw),
            (SURRENDER, _) => self.moment.question = Some(Question::Surrender),
            (RESET_SCORE, _) => self.moment.question = Some(Question::ResetScore),
            (BLACK, _) => table.choose(Choice::Take(Stone::Black)),
            (WHITE, _) => table.choose(Choice::Take(Stone::White)),
            (PLACE_TWO, _) => table.choose(Choice::PlaceTwo),
            (Button::YES, Some(Question::Surrender)) => table.surrender(),
            (Button::YES, Some(Question::Draw)) => table.game.declare(Outcome::AGREED),
            (Button::YES, Some(Question::ResetScore)) => {
                table.reset_score();
                self.seed = rng.u64(..);
            }
            (Button::NO, Some(Question::Draw)) => self.moment.remark = Some(Sentence::DrawDeclined),
            _ => {}
        }
    }

    fn take_answer(&mut self, answer: Answer, table: &mut Table) {
        self.task = None;
        match answer {
            Answer::Stones(points) => {
                points.into_iter().for_each(|point| table.play(point).expect("the engine plays legal moves"))
            }
            Answer::Colour(stone) => table.choose(Choice::Take(stone)),
            Answer::DrawAccepted(true) => table.game.declare(Outcome::AGREED),
            Answer::DrawAccepted(false) => self.moment.remark = Some(Sentence::DrawDeclined),
            Answer::Hint(hint) => self.moment.hint = hint,
            Answer::Analysis(_) | Answer::Exported(_) => {}
        }
    }
}

fn computers_task(table: &Table, seed: u64) -> Task {
    let position = table.position().clone();
    match table.stage() {
        Some(Stage::Placing { left, .. }) => Task::PlaceOpening { position, count: left, seed },
        Some(Stage::Choosing { .. }) => Task::ChooseColour(position),
        None => {
            let time_cap = table.clock.map(|clock| {
                (clock.left(Player::Two) / 20 + clock.increment / 2).min(clock.left(Player::Two) / 2)
            });
            let level = Level::new(table.setup.level).unwrap_or(Level::ALL[0]);
            Task::Move { seed: seed.wrapping_add(position.moves().len() as u64), position, level, time_cap }
        }
    }
}

/// Changes whenever it becomes someone's turn to do something new.
fn turn_of(table: &Table) -> impl PartialEq + use<> {
    (table.serial, table.position().moves().len(), table.game.is_over(), table.swap2)
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let Some(table) = model.tables.current() else { return };
        view.position(table.position(), self.moment.aim.point());
        let grid = view.layout.grid(table.position().size());
        self.forbidden.iter().for_each(|&point| view.mark(grid, point, Mark::Forbidden));
        self.threat.iter().flat_map(Threat::points).for_each(|&point| view.mark(grid, point, Mark::Danger));
        self.moment.hint.iter().for_each(|hint| view.mark(grid, hint.point, Mark::Good));
        self.draw_panel(table, model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.charged_until.get_or_insert(context.now);
        let (layout, placement) = (context.layout, context.model.settings.placement);
        self.change(context, |play, table, rng| match input {
            Input::Press(button) => play.press(button, table, rng),
            Input::Finger(gesture) => play.finger(gesture, table, layout, placement),
            Input::Tick => {}
        });
        let tables = &mut context.model.tables;
        match (input, tables.current()) {
            (Input::Press(REVIEW), Some(table)) => Action::Open(Route::Review(Box::new(Record::new(
                table.position().clone(),
                table.game.outcome(),
            )))),
            (Input::Press(button @ (MENU | Button::BACK)), _) => {
                tables.practice = None;
                if button == Button::BACK { Action::Close } else { Action::Go(Route::Menu) }
            }
            _ => Action::Stay,
        }
    }

    fn hear(&mut self, answer: Answer, context: &mut Context<'_>) {
        self.change(context, |play, table, _| play.take_answer(answer, table));
    }

    /// The next change of the clock's display.
    fn deadline(&self, model: &Model) -> Option<Duration> {
        let left = model.tables.current()?.running_time()?;
        let into_second = Duration::from_nanos(left.subsec_nanos().into());
        Some(
            self.charged_until?
                + if into_second.is_zero() { left.min(Duration::from_secs(1)) } else { into_second },
        )
    }

    fn yields_to_calibration(&self, model: &Model) -> bool {
        !self.moment.aim.is_on_board() && self.deadline(model).is_none()
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn report(&self, model: &Model, layout: &Layout) -> Value {
        let Some(table) = model.tables.current() else { return json!({}) };
        let mut fields =
            report::game_on_screen(table.position(), table.game.outcome(), &self.moment.aim, layout);
        let hint = self
            .moment
            .hint
            .map(|hint| json!({"point": hint.point.to_string(), "reason": hint.reason.name()}));
        fields["score"] = json!(model.tables.real.as_ref().map_or([0, 0], Table::score));
        fields["thinking"] = json!(self.task.is_some());
        fields["forbidden"] = report::names(&self.forbidden);
        fields["hint"] = json!(hint);
        fields["clock_ms"] = json!(table.clock.map(|clock| clock.left.map(|left| left.as_millis() as u64)));
        fields
    }
}
