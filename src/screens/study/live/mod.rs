//! Live analysis of the position shown.

mod draw;

use serde_json::{Value, json};

use crate::engine::Engine;
use crate::learn::coach::{self, PositionAnalysis, Proved, SearchBudget};
use crate::rules::{Point, Position, Start};
use crate::screens::{Job, Model, Task, report};
use crate::ui::Button;

const LINES: [(Button, usize); 3] = [(Button("line_1"), 0), (Button("line_2"), 1), (Button("line_3"), 2)];

#[derive(Default)]
pub struct LiveAnalysis {
    position: Option<Position>,
    analysis: PositionAnalysis,
    task: Task<PositionAnalysis>,
    /// The row that was tapped, and its line as it was then.
    preview: Option<(usize, Vec<Point>)>,
}

impl LiveAnalysis {
    /// Starts afresh if the position is another. With none, or a finished one, it rests.
    pub fn follow(&mut self, position: Option<&Position>, model: &Model) {
        let position = position.filter(|position| position.finish().is_none());
        if position != self.position.as_ref() {
            let task =
                position.map(|position| analyse(position.clone(), model.search_budget)).unwrap_or_default();
            *self = Self { position: position.cloned(), task, ..Self::default() };
        }
    }

    pub fn is_on(&self) -> bool {
        self.position.is_some()
    }

    pub fn task(&self) -> Option<&Job> {
        self.task.job()
    }

    pub fn take_answer(&mut self) {
        let Some(analysis) = self.task.take_answer() else { return };
        // An analysis that was interrupted starts again, and must not fall back to a first guess.
        if analysis.depth >= self.analysis.depth || analysis.done {
            self.analysis = analysis;
        }
    }

    /// A tap on a line shows it, and any other press puts it away. Returns whether it was on a line.
    pub fn press(&mut self, button: Button) -> bool {
        let shown = self.preview.take().map(|(row, _)| row);
        let Some(row) = button.pick(&LINES) else { return false };
        let variation = self.analysis.variations.get(row).filter(|_| shown != Some(row));
        self.preview = variation.map(|variation| (row, variation.line.clone()));
        true
    }

    pub fn hide_preview(&mut self) {
        self.preview = None;
    }

    /// The line that was tapped, as the only moves on top of the stones.
    pub fn preview(&self) -> Option<Position> {
        let (position, (_, line)) = self.position.as_ref().zip(self.preview.as_ref())?;
        Some(numbered_from_here(position, line))
    }

    pub fn report(&self, fields: &mut Value) {
        let variations = self.analysis.variations.iter().map(|variation| {
            json!({
                "point": variation.point.to_string(),
                "chance": variation.chance,
                "line": report::names(&variation.line),
                "proved": variation.proved.map(|proved| if proved == Proved::Win { "win" } else { "loss" }),
            })
        });
        fields["candidates"] = variations.collect();
        fields["preview"] = json!(self.preview.as_ref().map(|(_, line)| report::names(line)));
    }
}

fn analyse(position: Position, budget: SearchBudget) -> Task<PositionAnalysis> {
    Task::new(move |run| {
        let look =
            |engine: &mut Engine| coach::analyse_position(engine, &position, budget, run.stop, run.progress);
        match budget {
            SearchBudget::Timed => look(&mut run.kept_engine()),
            SearchBudget::Scripted => look(&mut Engine::new()),
        }
    })
}

/// The stones of `position` as a start, and as much of `line` as is legal.
pub fn numbered_from_here(position: &Position, line: &[Point]) -> Position {
    let start = Start { board: position.board().clone(), to_move: position.to_move() };
    let mut shown = Position::from_start(start, position.rule()).expect("a position has one winner at most");
    let _ = line.iter().try_for_each(|&point| shown.play(point));
    shown
}
