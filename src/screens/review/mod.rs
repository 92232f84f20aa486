//! Going through a finished game. Nothing here changes the record or the score.

mod graph;
mod notes;
mod opening;
mod panel;

use std::time::Duration;

use serde_json::{Value, json};

use super::aim::Aim;
use super::live::Live;
use super::{Action, Context, Input, Job, Model, Route, Screen, Task, report};
use crate::device::input::{Gesture, Keystroke};
use crate::game::Outcome;
use crate::learn::coach::{self, Analysis, LosingMove, Verdict};
use crate::learn::study::Study;
use crate::record::Record;
use crate::rules::{Point, Position};
use crate::ui::{Button, Layout, Mark, View};

const LOSING_MOVE: Button = Button("losing_move");
const WINNING_LINE: Button = Button("winning_line");
const NEXT_NOTE: Button = Button("next_note");
const STUDY: Button = Button("study");
const PLAY_FROM_HERE: Button = Button("play_from_here");

const LINE_PACE: Duration = Duration::from_millis(700);

pub struct Review {
    record: Record,
    /// The game's first `ply` moves, then any that were only tried.
    shown: Position,
    ply: usize,
    aim: Aim,
    /// The rest of the winning line, last move first, and when the next is due.
    line: Vec<Point>,
    line_due: Duration,
    analysis: Analysis,
    /// The next move is a marked one, and its note is laid out on the board.
    shows_better_line: bool,
    task: Task<Analysis>,
    /// Of the moves that are tried. It goes before `task`.
    live: Live,
    seeks_losing_move: bool,
}

impl Review {
    pub fn new(record: Record) -> Self {
        let game = record.position();
        Self {
            shown: game.clone(),
            ply: game.moves().len(),
            aim: Aim::default(),
            line: Vec::new(),
            line_due: Duration::ZERO,
            analysis: Analysis::blank(game),
            shows_better_line: false,
            task: analyse(game.clone(), record.header.outcome),
            seeks_losing_move: false,
            live: Live::default(),
            record,
        }
    }

    /// It goes there when the analysis ends, unless the player has moved on by then.
    pub fn seeking_the_losing_move(self) -> Self {
        Self { seeks_losing_move: true, ..self }
    }

    fn length(&self) -> usize {
        self.record.position().moves().len()
    }

    fn is_trying(&self) -> bool {
        self.shown.moves().len() > self.ply
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.shown == *self.record.position() {
            self.record.header.outcome
        } else {
            Outcome::of(&self.shown)
        }
    }

    fn losing_move(&self) -> Option<&LosingMove> {
        self.analysis.verdict.as_ref().and_then(Verdict::losing_move)
    }

    fn show_losing_move_if_sought(&mut self) {
        let is_time = self.analysis.verdict.is_some() && std::mem::take(&mut self.seeks_losing_move);
        if is_time
            && self.shown == *self.record.position()
            && let Some(lost) = self.losing_move()
        {
            // Before the move, so that trying the better one and playing on are both the loser's turn.
            self.go_to(lost.ply);
            self.shows_better_line = true;
        }
    }

    fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.length());
        self.shown = self.record.position().first(self.ply);
        self.aim = Aim::default();
        self.line.clear();
        self.shows_better_line = false;
    }

    fn try_move(&mut self, point: Point) {
        self.shows_better_line = false;
        if !self.is_trying() && self.record.position().moves().get(self.ply) == Some(&point.into()) {
            self.ply += 1;
        }
        self.shown.play(point).expect("the aim and the engine give legal points");
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        self.aim = Aim::default();
        self.line.clear();
        if self.live.press(button) {
            return Action::Stay;
        }
        match (button, self.losing_move().cloned()) {
            (Button::FIRST, _) => self.go_to(0),
            (Button::PREVIOUS, _) if self.is_trying() => _ = self.shown.undo(),
            (Button::PREVIOUS, _) => self.go_to(self.ply.saturating_sub(1)),
            (Button::NEXT, _) => self.go_to(self.ply + 1),
            (Button::LAST, _) => self.go_to(self.length()),
            (LOSING_MOVE, Some(lost)) => self.go_to(lost.ply + 1),
            (WINNING_LINE, Some(lost)) => {
                self.go_to(lost.ply + 1);
                (self.line, self.line_due) = (lost.line.into_iter().rev().collect(), context.now + LINE_PACE);
            }
            (NEXT_NOTE, _) => self.step_to_note(),
            (STUDY, _) => return Action::Open(Route::study(Study::of_record(&self.record, &self.shown))),
            (PLAY_FROM_HERE, _) => {
                context.model.sessions.start_practice(self.shown.clone());
                return Action::Open(Route::Play);
            }
            _ => return Action::Close,
        }
        Action::Stay
    }

    fn finger(&mut self, gesture: Gesture, context: &Context<'_>) {
        let size = self.shown.size();
        self.live.hide_preview();
        if let Gesture::Down(at) | Gesture::Hold { at, .. } = gesture
            && let Some(ply) = graph::ply_at(at, self.length(), context.layout)
        {
            self.go_to(ply);
        } else if self.shown.finish().is_none() {
            self.line.clear();
            let confirm = context.model.confirms(size);
            if let Some(point) = self.aim.feed(gesture, &self.shown, context.layout.grid(size), confirm) {
                self.try_move(point);
            }
        }
    }
}

fn analyse(game: Position, outcome: Option<Outcome>) -> Task<Analysis> {
    Task::new(move |run| {
        coach::analyse(&game, outcome, run.stop, &mut |so_far| (run.progress)(so_far.clone()))
    })
}

impl Screen for Review {
    fn name(&self) -> &'static str {
        "review"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        if let Some(preview) = self.live.preview() {
            view.numbered_position(&preview, None);
            return self.draw_panel(model, view);
        }
        if self.shows_better_line {
            // The numbers are the line's.
            view.position(&self.shown, self.aim.point());
        } else {
            view.numbered_position(&self.shown, self.aim.point());
        }
        self.aim.draw_hover(&self.shown, &self.shown, view);
        let grid = view.layout.grid(self.shown.size());
        self.shown.forbidden_points().into_iter().for_each(|point| view.mark(grid, point, Mark::Forbidden));
        self.draw_offers(view);
        self.draw_note(view);
        self.live.draw_candidates(view, grid);
        self.draw_panel(model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let mut action = Action::Stay;
        match input {
            Input::Press(button) => action = self.press(button, context),
            Input::Finger(gesture) => self.finger(gesture, context),
            Input::Tick => {
                self.line_due = context.now + LINE_PACE;
                self.line.pop().into_iter().for_each(|point| self.try_move(point));
            }
        }
        let is_analysed = self.is_trying() && self.line.is_empty();
        self.live.follow(is_analysed.then_some(&self.shown), context.model);
        action
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        (key == Keystroke::Undo).then(|| self.handle(Input::Press(Button::PREVIOUS), context))
    }

    fn on_answer(&mut self, _context: &mut Context<'_>) {
        self.live.take_answer();
        // An analysis that was interrupted starts again, and must not rub out the graph.
        if let Some(analysis) = self.task.take_answer()
            && analysis.percent_done() >= self.analysis.percent_done()
        {
            self.analysis = analysis;
            self.show_losing_move_if_sought();
        }
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.line.last().map(|_| self.line_due)
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        !self.aim.is_on_board()
    }

    fn task(&self) -> Option<&Job> {
        self.live.task().or(self.task.job())
    }

    fn report(&self, model: &Model, layout: &Layout) -> Value {
        let mut fields = report::game_on_screen(&self.shown, self.outcome(), &self.aim, layout);
        fields["score"] = report::score(&model.sessions);
        fields["thinking"] = json!(self.task().is_some());
        self.live.report(&mut fields);
        fields["analysis"] = report::analysis(&self.analysis, self.record.position());
        fields["opening"] = self.opening_report();
        fields["note"] = json!(self.note_at_hand().map(|note| note.ply + 1));
        fields
    }
}
