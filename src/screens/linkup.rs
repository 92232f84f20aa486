//! Lianliankan by touch.

use super::{Action, Context, Input, Model, Screen};
use crate::ui::View;

pub struct Linkup;

impl Linkup {
    pub fn new(_context: &mut Context<'_>) -> Self {
        Self
    }
}

impl Screen for Linkup {
    fn name(&self) -> &'static str {
        "linkup"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        view.backdrop(None);
        view.button(crate::ui::Button::Back, crate::ui::place::LOWER_BUTTONS, "", crate::ui::Tone::Plain);
    }

    fn handle(&mut self, _input: Input, _context: &mut Context<'_>) -> Action {
        Action::Go(super::Route::Extras)
    }
}
