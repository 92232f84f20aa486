//! What "My mistakes" shows while there are none.

use super::puzzle::words;
use super::{Action, Context, Input, Model, Route, Screen, menu};
use crate::i18n::{Label, LearningHeading, LearningSentence};
use crate::ui::{Button, Tone, View, place, theme};

const START: Button = Button("start");

pub struct NoMistakes;

impl Screen for NoMistakes {
    fn name(&self) -> &'static str {
        "my_mistakes"
    }

    /// A search that is under way may yet find some.
    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, progress) = (view.lang, model.learning());
        menu::draw_board(model, view);
        view.title(LearningHeading::MyMistakes);
        view.text(
            place::panel(116, 110),
            lang.say(LearningSentence::NoMistakes),
            theme::BODY.colored(theme::MUTED),
        );
        view.sentence(words::mistakes(lang, progress), theme::TEXT);
        let has_any = progress.mistakes.first().is_some();
        let start = if has_any { lang.say(LearningHeading::Puzzles) } else { lang.say(Label::PlayComputer) };
        view.button(Button::BACK, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Plain);
        view.button(START, place::LOWER_BUTTONS, start, Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(START) if context.model.learning().mistakes.first().is_some() => {
                Action::Go(Route::MyMistakes)
            }
            Input::Press(START) => Action::Go(Route::Setup { computer: true }),
            Input::Press(_) => Action::Close,
            _ => Action::Stay,
        }
    }
}
