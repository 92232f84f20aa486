//! The first screen.

use super::{Action, Context, Input, Model, Route, Screen};
use crate::gfx::TextStyle;
use crate::i18n::{Heading, Label};
use crate::rules::{Point, Position, Rule};
use crate::ui::{Button, Tone, View, place, theme};

pub struct Menu;

/// The game that is waiting, or else a few stones for the look of it.
pub fn draw_board(model: &Model, view: &mut View) {
    if let Some(table) = &model.table {
        return view.position(table.position(), None);
    }
    let opening = [(4, 4), (3, 5), (4, 5), (4, 3), (5, 5), (5, 4), (3, 4), (3, 3), (6, 6)];
    let position = Position::after(9, Rule::Freestyle, &opening.map(|(col, row)| Point::new(col, row)));
    view.position(&position.expect("the opening is legal"), None);
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        draw_board(model, view);
        view.text(place::panel(40, 72), lang.say(Heading::Title), theme::TITLE);
        let resume = place::panel(124, 58);
        if model.table.is_some() {
            view.button(Button::Resume, resume, lang.say(Label::Resume), Tone::Accent);
        } else {
            view.text(
                place::panel(116, 36),
                lang.say(Label::OtherTitle),
                TextStyle { size: 22, ..theme::CAPTION },
            );
        }
        let first_choice = if model.table.is_some() { Tone::Plain } else { Tone::Accent };
        view.button(Button::TwoPlayers, place::panel(192, 58), lang.say(Label::TwoPlayers), first_choice);
        view.button(
            Button::Extras,
            place::half(place::UPPER_BUTTONS, 1),
            lang.say(Label::Extras),
            Tone::Plain,
        );
        view.button(
            Button::Settings,
            place::half(place::LOWER_BUTTONS, 0),
            lang.say(Label::Settings),
            Tone::Plain,
        );
        view.button(Button::Exit, place::half(place::LOWER_BUTTONS, 1), lang.say(Label::Exit), Tone::Plain);
    }

    fn handle(&mut self, input: Input, _context: &mut Context<'_>) -> Action {
        Action::Go(match input {
            Input::Press(Button::Resume) => Route::Play,
            Input::Press(Button::TwoPlayers) => Route::Setup,
            Input::Press(Button::Settings) => Route::Settings,
            Input::Press(Button::Extras) => Route::Extras,
            Input::Press(Button::Exit) => Route::Exit,
            _ => return Action::Stay,
        })
    }
}
