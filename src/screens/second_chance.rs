//! After a lost game, one question from it: "Where would you play here?"

use std::time::Duration;

use serde_json::{Value, json};

use super::board::Scene;
use super::path::signs;
use super::puzzle::{Guidance, GuidedPuzzle, words};
use super::{Action, Context, Input, Job, Model, Screen, Task};
use crate::i18n::{LearningSentence, PathText};
use crate::learn::{Exercise, PlayedGame};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Tone, View, place, theme};

pub struct SecondChance {
    game: PlayedGame,
    seeking: Task<Option<Exercise>>,
    puzzle: Option<GuidedPuzzle>,
}

impl SecondChance {
    pub fn new(game: PlayedGame) -> Self {
        let searched = game.clone();
        Self { game, seeking: Task::new(move |run| searched.second_chance(run.stop)).awaited(), puzzle: None }
    }
}

impl Screen for SecondChance {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn board<'a>(&'a self, model: &'a Model) -> Option<Scene<'a>> {
        self.puzzle.as_ref().map_or(Some(Scene::of(self.game.position())), |puzzle| puzzle.board(model))
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, card, stone) = (view.lang, place::panel(44, 88), self.game.stone());
        view.header(lang.say(PathText::FromYourGame));
        view.rounded(card, theme::CORNER, theme::WOOD);
        view.art(Xy::new(card.x + 44, card.centre().y), 62, Art::Stone(stone));
        let style = TextStyle::new(27, theme::PANEL).bold().aligned(Align::Left);
        view.text(Rect::new(card.x + 84, card.y + 26, 182, 36), lang.say(words::first(stone)), style);
        if let Some(puzzle) = &self.puzzle {
            puzzle.draw_marks(view);
            puzzle.draw_status(lang.say(PathText::WhereWouldYouPlay), model, view);
            return puzzle.draw_buttons(view);
        }
        let is_seeking = self.seeking.is_pending();
        let news =
            if is_seeking { lang.say(LearningSentence::Judging) } else { lang.say(PathText::NothingToAsk) };
        view.sentence(news, theme::MUTED);
        signs::back_button(place::half(place::LOWER_BUTTONS, 0), Tone::Plain, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        if let Input::Press(Button::BACK | Button::NEXT) = input {
            return Action::Close;
        }
        self.puzzle.iter_mut().for_each(|puzzle| puzzle.handle(input, context));
        Action::Stay
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.on_answer(context);
        } else if let Some(exercise) = self.seeking.take_answer().flatten() {
            self.puzzle = Some(GuidedPuzzle::new(exercise, Guidance::Hints, context));
        }
    }

    fn deadline(&self, model: &Model) -> Option<Duration> {
        self.puzzle.as_ref()?.deadline(model)
    }

    fn task(&self) -> Option<&Job> {
        self.puzzle.as_ref().map_or(self.seeking.job(), GuidedPuzzle::task)
    }

    fn report(&self, model: &Model, layout: &Layout) -> Value {
        self.puzzle.as_ref().map_or(json!({}), |puzzle| puzzle.report(model, layout))
    }
}
