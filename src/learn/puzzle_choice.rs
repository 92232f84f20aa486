//! Which of the built-in puzzles somebody asks for.

use super::{Puzzle, Theme};
use crate::rules::Rule;

/// A field that is `None` allows any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub theme: Option<Theme>,
    /// As [`Puzzle::difficulty`].
    pub difficulty: Option<usize>,
    pub rule: Option<Rule>,
}

impl PuzzleChoice {
    /// In the order of their ids.
    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> + Clone {
        Puzzle::all().iter().filter(move |puzzle| {
            self.theme.is_none_or(|theme| theme == puzzle.theme)
                && self.rule.is_none_or(|rule| rule == puzzle.rule)
                && self.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty())
        })
    }

    pub fn is_empty(self) -> bool {
        self.puzzles().next().is_none()
    }

    /// It keeps as much of the rest as leaves any puzzle: there is no hard way to make five.
    pub fn with_theme(self, theme: Option<Theme>) -> Self {
        let whole_theme = Self { theme, ..Self::default() };
        let narrower = [Self { theme, ..self }, Self { rule: self.rule, ..whole_theme }];
        narrower.into_iter().find(|choice| !choice.is_empty()).unwrap_or(whole_theme)
    }
}
