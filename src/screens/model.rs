//! What outlives a screen.

use crate::game::{Settings, Table};
use crate::i18n::Lang;

#[derive(Clone, Debug)]
pub struct Model {
    pub settings: Settings,
    /// The language of this run, which a flag can make differ from the saved one.
    pub lang: Lang,
    /// `None` until the first game.
    pub table: Option<Table>,
}

impl Model {
    pub fn new(lang: Lang) -> Self {
        Self { settings: Settings::default(), lang, table: None }
    }

    pub fn has_game_in_progress(&self) -> bool {
        self.table.as_ref().is_some_and(|table| !table.game().is_over() && table.game().can_undo())
    }
}
