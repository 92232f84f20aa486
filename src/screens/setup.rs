//! Choices before a game.

use super::{Action, Context, Input, Model, Route, Screen};
use crate::game::{Setup, Table};
use crate::i18n::{Heading, Label, Sentence};
use crate::ui::{Button, Tone, View, place, theme};

const SIZES: [u8; 3] = [9, 13, 15];

pub struct SetupScreen {
    setup: Setup,
    asking: bool,
}

impl SetupScreen {
    pub fn new(model: &Model) -> Self {
        Self { setup: model.table.as_ref().map(Table::setup).unwrap_or_default(), asking: false }
    }

    fn start(&self, model: &mut Model) -> Action {
        model.table =
            Some(model.table.as_ref().map_or_else(|| Table::new(self.setup), |table| table.next(self.setup)));
        Action::Go(Route::Play)
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        if self.asking {
            super::menu::draw_board(model, view);
            view.title(Heading::TwoPlayers);
            return view.question(
                Heading::AskNewGame,
                lang.say(Sentence::AskNewGame),
                [Label::Yes, Label::No],
            );
        }
        view.backdrop(None);
        view.title(Heading::TwoPlayers);
        let sizes = SIZES.map(|size| {
            (Button::Size(size), lang.fill(Label::Size, &[&size]).into(), size == self.setup.size)
        });
        view.choices(0, Label::BoardSize, &sizes);
        view.sentence(lang.say(Sentence::AboutFreestyle), theme::MUTED);
        view.button(Button::Back, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Plain);
        view.button(Button::Start, place::LOWER_BUTTONS, lang.say(Label::Start), Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        match button {
            Button::Size(size) => self.setup.size = size,
            Button::Start if context.model.has_game_in_progress() => self.asking = true,
            Button::Start | Button::Yes => return self.start(context.model),
            Button::No => self.asking = false,
            Button::Back => return Action::Go(Route::Menu),
            _ => {}
        }
        Action::Stay
    }
}
