//! An exercise for somebody who may not read: the row lights up, a hand shows the way, and buttons have
//! pictures. Its holder draws the top of the panel, and says where Back and Next lead.

use std::time::Duration;

use serde_json::{Value, json};

use super::{ANSWER, HINT, PuzzleScreen, RETRY, words};
use crate::i18n::{self, LearningHeading, LearningLabel as Label, LearningSentence};
use crate::learn::{AttemptStage, Exercise, HintLevel, Source, Visit};
use crate::rules::Point;
use crate::screens::board::Scene;
use crate::screens::celebration::Celebration;
use crate::screens::path::hand::{Hand, HandTarget};
use crate::screens::path::signs;
use crate::screens::{Context, Input, Job, Model, Screen};
use crate::ui::gfx::TextStyle;
use crate::ui::{Art, Button, Icon, Layout, Mark, Picture, Tone, View, place, theme};

/// How much is shown, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guidance {
    /// A hint lights the row, and a second brings the hand.
    Hints,
    /// The first hint does both.
    DirectHint,
    /// The row is lit unasked.
    LitRow,
    /// The hand shows every move, too.
    Hand,
}

pub struct GuidedPuzzle {
    screen: PuzzleScreen,
    guidance: Guidance,
    hand: Hand,
}

impl GuidedPuzzle {
    pub fn new(exercise: Exercise, guidance: Guidance, context: &Context<'_>) -> Self {
        let screen = PuzzleScreen::new(Source::Given(Box::new(exercise)), context.model);
        let mut puzzle = Self { screen, guidance, hand: Hand::default() };
        puzzle.move_hand(context.now);
        puzzle
    }

    pub fn visit(&self) -> &Visit {
        &self.screen.visit
    }

    pub fn celebrate(&mut self, now: Duration) {
        self.screen.celebration = Some(Celebration::new(now));
    }

    fn shown_move(&self) -> Option<Point> {
        let attempt = self.visit().attempt();
        let unasked = attempt.hint().filter(|_| self.guidance == Guidance::Hand && attempt.awaits_a_move());
        unasked.or(self.visit().hinted_move())
    }

    fn move_hand(&mut self, now: Duration) {
        let visit = self.visit();
        let target = match self.shown_move() {
            Some(point) => Some(HandTarget::on_board(point, visit.attempt().shown().board())),
            None if visit.is_solved() => Some(HandTarget::Button(Button::NEXT)),
            None => visit.has_shown_a_miss().then_some(HandTarget::Button(RETRY)),
        };
        self.hand.follow(target, now);
    }

    pub fn board<'a>(&'a self, model: &'a Model) -> Option<Scene<'a>> {
        self.screen.board(model)
    }

    pub fn handle(&mut self, input: Input, context: &mut Context<'_>) {
        // A tick may be only the hand's.
        if input != Input::Tick || self.screen.deadline(context.model).is_some_and(|due| due <= context.now) {
            self.screen.handle(input, context);
        }
        if self.guidance >= Guidance::DirectHint && self.visit().hint() == Some(HintLevel::Clue) {
            self.screen.handle(Input::Press(HINT), context);
        }
        self.move_hand(context.now);
    }

    pub fn on_answer(&mut self, context: &mut Context<'_>) {
        self.screen.on_answer(context);
        self.move_hand(context.now);
    }

    pub fn deadline(&self, model: &Model) -> Option<Duration> {
        self.screen.deadline(model).into_iter().chain(self.hand.deadline()).min()
    }

    pub fn task(&self) -> Option<&Job> {
        self.screen.task()
    }

    pub fn report(&self, model: &Model, layout: &Layout) -> Value {
        let mut report = self.screen.report(model, layout);
        report["hint"] = json!(self.shown_move());
        report["hand"] = self.hand.report();
        report
    }

    pub fn draw_marks(&self, view: &mut View) {
        let (visit, attempt) = (self.visit(), self.visit().attempt());
        let (board, grid) = (attempt.shown().board(), view.layout.grid(attempt.shown().size()));
        let is_lit = attempt.awaits_a_move() && (self.guidance >= Guidance::LitRow || visit.hint().is_some());
        let row = if is_lit { attempt.clue() } else { visit.noted_stones() };
        view.marks(grid, row.iter().copied().chain(self.shown_move()), Mark::Glow);
        // The light is behind the stones.
        for (point, stone) in board.stones().filter(|(point, _)| row.contains(point)) {
            view.mark(grid, point, Mark::Stone(stone));
        }
        self.screen.draw_marks(view);
        view.marks(grid, self.shown_move().filter(|_| visit.hinted_move().is_none()), Mark::Good);
    }

    /// The `task` stands until there is something to say of a move.
    pub fn draw_status(&self, task: &'static str, model: &Model, view: &mut View) {
        let (lang, attempt, situation) = (view.lang, self.visit().attempt(), self.screen.situation(model));
        let aiming = view.aiming.take();
        if attempt.stage() == AttemptStage::Begun && aiming.is_none() {
            return view.text(place::panel(160, 160), task, TextStyle::new(21, theme::TEXT));
        }
        if self.visit().is_solved() {
            view.art(place::panel(162, 44).centre(), 44, Art::Picture(Picture::Tick));
            view.heading(lang.say(LearningHeading::Solved), theme::GOLD);
            let idea =
                attempt.theme_played().map_or(LearningSentence::IdeaFoul, |theme| words::theme(theme).1);
            return view.sentence(lang.say(idea), theme::TEXT);
        }
        let (heading, color) = situation.heading();
        view.heading(lang.say(heading), color);
        let (sentence, color) = aiming.unwrap_or_else(|| (situation.sentence(lang), theme::TEXT));
        view.sentence(sentence, color);
    }

    /// And the hand, which lies over all else.
    pub fn draw_buttons(&self, view: &mut View) {
        let (lang, visit) = (view.lang, self.visit());
        let upper = |index| place::UPPER_BUTTONS.column(index, 3, place::GAP);
        let help = Tone::Plain.enabled_if(visit.can_help());
        view.icon_button(HINT, upper(0), Icon::Picture(Picture::Bulb), i18n::Label::Hint, help);
        view.icon_button(ANSWER, upper(1), Icon::Picture(Picture::Eye), Label::Answer, help);
        let retry = if visit.shows_a_miss() { Tone::Accent } else { Tone::Plain };
        view.icon_button(RETRY, upper(2), Icon::TurnBack, Label::Retry, retry);
        signs::back_button(place::half(place::LOWER_BUTTONS, 0), Tone::Plain, view);
        let next = place::half(place::LOWER_BUTTONS, 1);
        if visit.is_solved() {
            signs::go_on_button(next, view);
        } else {
            view.button(Button::NEXT, next, lang.say(Label::Skip), Tone::Quiet);
        }
        self.hand.draw(view);
    }
}
