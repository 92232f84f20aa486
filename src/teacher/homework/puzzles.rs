//! Built-in puzzles for a draft.

use std::collections::HashSet;

use super::{Draft, DraftProblem};
use crate::club::Sheet;
use crate::i18n::pages::HomeworkText as Text;
use crate::learn::{CheckedProblem, Problem, PuzzleChoice};
use crate::sorting::Sorting;
use crate::teacher::{Message, Result};

impl Draft {
    /// At random, the easiest first. Those of earlier `sheets` come only when the others have run out.
    pub fn add_puzzles(
        &mut self,
        choice: PuzzleChoice,
        count: usize,
        sheets: &[Sheet],
        rng: &mut fastrand::Rng,
    ) -> Result<Message> {
        let set_before: HashSet<u32> =
            sheets.iter().flat_map(|sheet| &sheet.problems).map(CheckedProblem::fingerprint).collect();
        let mut fitting = Vec::from_iter(choice.puzzles());
        rng.shuffle(&mut fitting);

        let (mut chosen, mut old) = (Vec::new(), Vec::new());
        for puzzle in fitting {
            let position = puzzle.exercise().position;
            let Some(problem) = Problem::new(&position, position.moves().len()) else { continue };
            if chosen.len() == count {
                break;
            } else if self.place_of(problem.fingerprint()).is_none() {
                let pile = if set_before.contains(&problem.fingerprint()) { &mut old } else { &mut chosen };
                pile.push((puzzle.rating, DraftProblem { problem, puzzle: Some(puzzle.id) }));
            }
        }
        old.truncate(count - chosen.len());
        let repeated = old.len();
        chosen.extend(old);
        chosen.order_by_key(|(rating, _)| *rating);
        if chosen.is_empty() {
            return Err(Text::NoSuchPuzzles.into());
        }

        let is_short = chosen.len() < count;
        let mut said = vec![self.add(chosen.into_iter().map(|(_, problem)| problem).collect())?];
        said.extend(is_short.then(|| Text::NoMorePuzzles.into()));
        said.extend((repeated > 0).then(|| Message::fill(Text::SetBefore, &[&repeated])));
        Ok(Message::joined(&said))
    }
}
