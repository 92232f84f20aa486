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
    /// The source of every random choice, so that a seed repeats a run.
    pub rng: fastrand::Rng,
}

impl Model {
    pub fn new(lang: Lang, seed: u64) -> Self {
        Self { settings: Settings::default(), lang, table: None, rng: fastrand::Rng::with_seed(seed) }
    }

    pub fn has_game_in_progress(&self) -> bool {
        self.table.as_ref().is_some_and(|table| !table.game().is_over() && table.game().can_undo())
    }
}
