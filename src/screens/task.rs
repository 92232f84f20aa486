//! Slow work that a screen wants done off the drawing thread.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::records;
use crate::club::Profile;
use crate::engine::{Engine, Level, Solution, Strength};
use crate::game::{Command, Game, Outcome, ProfileId, Turn};
use crate::learn::coach::{self, Analysis, Hint, Outlook, Patience};
use crate::learn::{Exercise, Mistake, PlayedGame, Problem, Question, Verdict};
use crate::rules::{Point, Position};
use crate::store::{Archive, SaveError, Travellers, export_players, import_players};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    FairMove { position: Position, strength: Strength, seed: u64, time_cap: Option<Duration> },
    Move { position: Position, level: Level, seed: u64, time_cap: Option<Duration> },
    Opening { game: Game, seed: u64, time_cap: Option<Duration> },
    ConsiderDraw(Position),
    Hint(Position),
    Analyse(Position, Option<Outcome>),
    Outlook(Position, Patience),
    Solve(Position, Patience),
    Read(records::Request),
    Judge(Question),
    Confirm(Problem),
    FindMistakes(ProfileId, PlayedGame),
    Export { archive: Archive, stick: PathBuf },
    ExportPlayers { players: Vec<Profile>, stick: PathBuf },
    ImportPlayers(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// What the computer does.
    Commands(Vec<Command>),
    Hint(Option<Hint>),
    /// Sent again and again as it grows.
    Analysis(Analysis),
    /// Likewise, as it deepens.
    Outlook(Outlook),
    Solution(Solution),
    Read(records::Reply),
    Verdict(Verdict),
    Confirmed(Box<Exercise>),
    /// For the model, whichever screen is open.
    Mistakes(ProfileId, Box<PlayedGame>, Vec<Mistake>),
    Exported(Result<usize, SaveError>),
    Players(Travellers),
}

impl Task {
    /// Whether a script waits for it unasked, as it is part of showing a screen.
    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Read(_))
    }

    /// Returns soon after `stop` is set, and then the answer is not wanted.
    pub fn run(&self, kept: &Mutex<Engine>, stop: &AtomicBool, progress: &dyn Fn(Answer)) -> Answer {
        // It remembers earlier tasks, so work that must repeat exactly takes a new engine instead.
        let kept_engine = || kept.lock().unwrap_or_else(PoisonError::into_inner);
        match self {
            Self::FairMove { position, strength, seed, time_cap } => {
                placing(strength.play(position, *seed, *time_cap, stop))
            }
            Self::Move { position, level, seed, time_cap } => {
                placing(kept_engine().play(position, *level, *seed, *time_cap, stop))
            }
            Self::Opening { game, seed, time_cap } => Answer::Commands(
                coach::opening_turns(game, *seed, *time_cap, stop).into_iter().map(Command::Play).collect(),
            ),
            Self::ConsiderDraw(position) => {
                let accepts = coach::accepts_draw(position, stop);
                Answer::Commands(vec![if accepts { Command::AcceptDraw } else { Command::DeclineDraw }])
            }
            Self::Hint(position) => Answer::Hint(coach::hint(position, stop)),
            Self::Analyse(game, outcome) => {
                Answer::Analysis(coach::analyse(game, *outcome, stop, &mut |so_far| {
                    progress(Answer::Analysis(so_far.clone()))
                }))
            }
            Self::ExportPlayers { players, stick } => Answer::Exported(export_players(players, stick)),
            Self::ImportPlayers(stick) => Answer::Players(import_players(stick)),
            Self::Outlook(position, patience) => {
                let progress = |so_far| progress(Answer::Outlook(so_far));
                let look = |engine: &mut Engine| coach::outlook(engine, position, *patience, stop, &progress);
                Answer::Outlook(match patience {
                    Patience::Timed => look(&mut kept_engine()),
                    Patience::Scripted => look(&mut Engine::new()),
                })
            }
            Self::Solve(position, patience) => Answer::Solution(coach::solve(position, *patience, stop)),
            Self::Read(request) => Answer::Read(request.run(stop, &|reply| progress(Answer::Read(reply)))),
            Self::Judge(question) => Answer::Verdict(question.judge(stop)),
            Self::Confirm(problem) => Answer::Confirmed(Box::new(problem.confirm(stop))),
            Self::FindMistakes(player, game) => {
                Answer::Mistakes(*player, Box::new(game.clone()), game.find_mistakes(stop))
            }
            Self::Export { archive, stick } => {
                Answer::Exported(archive.export(stick, stop).map_err(SaveError::from))
            }
        }
    }
}

fn placing(points: impl IntoIterator<Item = Point>) -> Answer {
    Answer::Commands(points.into_iter().map(|point| Command::Play(Turn::Place(point))).collect())
}
