//! Slow work that a screen wants done off the drawing thread.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::coach::{self, Analysis, Hint};
use crate::engine::{Engine, Level};
use crate::game::Outcome;
use crate::rules::{Point, Position, Stone};
use crate::storage::{Archive, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Move { position: Position, level: Level, seed: u64, time_cap: Option<Duration> },
    PlaceOpening { position: Position, count: usize, seed: u64 },
    ChooseColour(Position),
    ConsiderDraw(Position),
    Hint(Position),
    Analyse(Position, Option<Outcome>),
    Export { archive: Archive, stick: PathBuf },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Stones(Vec<Point>),
    Colour(Stone),
    DrawAccepted(bool),
    Hint(Option<Hint>),
    /// Sent again and again as it grows.
    Analysis(Analysis),
    Exported(Result<usize, Trouble>),
}

impl Task {
    /// Returns soon after `stop` is set, and then the answer is not wanted.
    pub fn run(&self, stop: &AtomicBool, progress: &dyn Fn(Answer)) -> Answer {
        match self {
            Self::Move { position, level, seed, time_cap } => {
                Answer::Stones(Vec::from_iter(Engine::new().play(position, *level, *seed, *time_cap, stop)))
            }
            Self::PlaceOpening { position, count, seed } => {
                Answer::Stones(coach::even_opening(position, *count, *seed, stop))
            }
            Self::ChooseColour(position) => Answer::Colour(coach::favoured_colour(position, stop)),
            Self::ConsiderDraw(position) => Answer::DrawAccepted(coach::accepts_draw(position, stop)),
            Self::Hint(position) => Answer::Hint(coach::hint(position, stop)),
            Self::Analyse(game, outcome) => {
                Answer::Analysis(coach::analyse(game, *outcome, stop, &mut |so_far| {
                    progress(Answer::Analysis(so_far.clone()))
                }))
            }
            Self::Export { archive, stick } => {
                Answer::Exported(archive.export(stick, stop).map_err(Trouble::from))
            }
        }
    }
}
