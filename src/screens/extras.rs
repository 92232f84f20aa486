//! The way to the two side programs.

use super::{Action, Context, Input, Model, Route, Screen, menu};
use crate::i18n::{Heading, Label};
use crate::ui::{Button, Tone, View, place};

pub struct Extras;

impl Screen for Extras {
    fn name(&self) -> &'static str {
        "extras"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        menu::draw_board(model, view);
        view.title(Heading::Extras);
        view.button(Button::Linkup, place::panel(192, 58), lang.say(Label::Linkup), Tone::Plain);
        view.button(Button::Back, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, _context: &mut Context<'_>) -> Action {
        Action::Go(match input {
            Input::Press(Button::Linkup) => Route::Linkup,
            Input::Press(Button::Back) => Route::Menu,
            _ => return Action::Stay,
        })
    }
}
