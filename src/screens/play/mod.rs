//! A game in progress, and its result: what each input does. `panel` draws it.

mod panel;

use serde_json::{Value, json};

use super::aim::Aim;
use super::{Action, Context, Input, Model, Route, Screen, report};
use crate::game::Table;
use crate::i18n::Sentence;
use crate::ui::{Button, Layout, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Surrender,
    Draw,
    ResetScore,
}

#[derive(Default)]
pub struct Play {
    aim: Aim,
    question: Option<Question>,
    /// Shown until the next move or button.
    remark: Option<Sentence>,
}

impl Play {
    fn press(&mut self, button: Button, table: &mut Table) -> Action {
        match (button, std::mem::take(self).question) {
            (Button::Menu, _) => return Action::Go(Route::Menu),
            (Button::Undo, _) => table.undo(),
            (Button::Again, _) => *table = table.next(table.setup()),
            (Button::Surrender, _) => self.question = Some(Question::Surrender),
            (Button::Draw, _) => self.question = Some(Question::Draw),
            (Button::ResetScore, _) => self.question = Some(Question::ResetScore),
            (Button::Yes, Some(Question::Surrender)) => table.surrender(),
            (Button::Yes, Some(Question::Draw)) => table.agree_draw(),
            (Button::Yes, Some(Question::ResetScore)) => table.reset_score(),
            (Button::No, Some(Question::Draw)) => self.remark = Some(Sentence::DrawDeclined),
            _ => {}
        }
        Action::Stay
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        if let Some(table) = &model.table {
            view.position(table.position(), self.aim.point());
            self.draw_panel(table, &model.settings, view);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Some(table) = &mut context.model.table else { return Action::Go(Route::Menu) };
        match input {
            Input::Press(button) => return self.press(button, table),
            Input::Finger(gesture) if self.question.is_none() && !table.game().is_over() => {
                let size = table.position().size();
                let confirm = context.model.settings.placement.confirms(size);
                if let Some(point) =
                    self.aim.feed(gesture, table.position(), context.layout.grid(size), confirm)
                    && table.play(point).is_ok()
                {
                    self.remark = None;
                }
            }
            _ => {}
        }
        Action::Stay
    }

    fn report(&self, model: &Model, layout: &Layout) -> Value {
        let Some(table) = &model.table else { return json!({}) };
        let mut fields = report::game(table.position(), table.game().outcome(), layout);
        fields["score"] = json!(table.score());
        fields["aim"] = json!(self.aim.point().map(|point| point.to_string()));
        fields
    }
}
