//! Asks before the program ends.

use super::{Action, Context, Input, Model, Route, Screen, menu};
use crate::game::Session;
use crate::i18n::{Heading, Label, Sentence};
use crate::ui::{Button, View, place, theme};

pub struct Exit;

impl Screen for Exit {
    fn name(&self) -> &'static str {
        "exit"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        menu::draw_board(model, view);
        view.text(place::panel(32, 72), view.lang.say(Heading::Title), theme::TITLE);
        let has_game = model.sessions.current().is_some_and(Session::is_in_progress);
        let detail = if has_game && model.archive.is_some() && !view.has_banner {
            Sentence::AskExitKept
        } else {
            Sentence::AskExit
        };
        view.question(Heading::AskExit, view.lang.say(detail), [Label::Exit, Label::No]);
    }

    fn handle(&mut self, input: Input, _context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(Button::YES) => Action::Quit,
            Input::Press(Button::NO) => Action::Go(Route::Menu),
            _ => Action::Stay,
        }
    }
}
