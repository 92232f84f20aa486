//! Built-in puzzles for a draft.

use std::collections::HashSet;

use super::{Draft, DraftProblem};
use crate::club::Sheet;
use crate::i18n::pages::HomeworkText as Text;
use crate::learn::{CheckedProblem, Problem, Puzzle, Theme};
use crate::rules::Rule;
use crate::teacher::{Message, Result};

/// `None` stands for any.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleChoice {
    pub theme: Option<Theme>,
    pub difficulty: Option<usize>,
    pub rule: Option<Rule>,
    pub count: usize,
}

impl PuzzleChoice {
    /// At random, the easiest first. Those of earlier `sheets` come only when the others have run out.
    pub fn add_to(self, draft: &mut Draft, sheets: &[Sheet], rng: &mut fastrand::Rng) -> Result<Message> {
        let set_before: HashSet<u32> =
            sheets.iter().flat_map(|sheet| &sheet.problems).map(CheckedProblem::fingerprint).collect();
        let mut fitting = Vec::from_iter(Puzzle::all().iter().filter(|puzzle| self.fits(puzzle)));
        rng.shuffle(&mut fitting);

        let (mut chosen, mut old) = (Vec::new(), Vec::new());
        for puzzle in fitting {
            let position = puzzle.exercise().position;
            let Some(problem) = Problem::new(&position, position.moves().len()) else { continue };
            if chosen.len() == self.count {
                break;
            } else if draft.place_of(problem.fingerprint()).is_none() {
                let pile = if set_before.contains(&problem.fingerprint()) { &mut old } else { &mut chosen };
                pile.push((puzzle.rating, DraftProblem { problem, puzzle: Some(puzzle.id) }));
            }
        }
        old.truncate(self.count - chosen.len());
        let repeated = old.len();
        chosen.extend(old);
        chosen.sort_by_key(|(rating, _)| *rating);
        if chosen.is_empty() {
            return Err(Text::NoSuchPuzzles.into());
        }

        let is_short = chosen.len() < self.count;
        let mut said = vec![draft.add(chosen.into_iter().map(|(_, problem)| problem).collect())?];
        said.extend(is_short.then(|| Text::NoMorePuzzles.into()));
        said.extend((repeated > 0).then(|| Message::fill(Text::SetBefore, &[&repeated])));
        Ok(Message::joined(&said))
    }

    fn fits(self, puzzle: &Puzzle) -> bool {
        self.theme.is_none_or(|theme| theme == puzzle.theme)
            && self.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty())
            && self.rule.is_none_or(|rule| rule == puzzle.rule)
    }
}
