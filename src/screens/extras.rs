//! The way to the two side programs.

use super::{Action, Context, Input, Model, Route, Screen, menu};
use crate::i18n::{Heading, Label};
use crate::ui::{Button, Tone, View, place};

const METEORS: Button = Button("meteors");
const LINKUP: Button = Button("linkup");

pub struct Extras;

impl Screen for Extras {
    fn name(&self) -> &'static str {
        "extras"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        menu::draw_board(model, view);
        view.title(Heading::Extras);
        view.button(METEORS, place::panel(184, 60), lang.say(Label::Meteors), Tone::Plain);
        view.button(LINKUP, place::panel(256, 60), lang.say(Label::Linkup), Tone::Plain);
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, _context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(METEORS) => Action::Open(Route::Meteors { repeats: false }),
            Input::Press(LINKUP) => Action::Open(Route::Linkup),
            Input::Press(Button::BACK) => Action::Close,
            _ => Action::Stay,
        }
    }
}
