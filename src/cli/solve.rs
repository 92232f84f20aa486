//! `gomoku solve`: whether the last position of each game is a forced win.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::record::{GamesInput, Progress};
use super::{Result, values};
use crate::engine::{Defence, Effort, Goal, Means, NEVER_STOP, Solution, Solver};
use crate::rules::{Move, Point, Position, spaced};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// Prove a forced win for the side to move, in the last position of each game
#[derive(clap::Args)]
pub struct Arguments {
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Seek only wins by continuous fours (VCF)
    #[arg(long)]
    fours: bool,
    /// Seek only wins by threats, in at most N moves of the winner's
    #[arg(long, value_name = "N", value_parser = values::within(1..=u16::MAX))]
    within: Option<u16>,
    /// Ask instead whether the side to move has lost
    #[arg(long)]
    defend: bool,
    /// Milliseconds for each position; 10000 unless --nodes is given
    #[arg(long, value_name = "N", value_parser = values::positive::<u64>)]
    millis: Option<u64>,
    /// Nodes for each position and thread
    #[arg(long, value_name = "N", value_parser = values::positive::<u64>)]
    nodes: Option<u64>,
    /// Threads, 1 to 64
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::within(1..=64_usize))]
    threads: usize,
    /// Memory for all threads' tables, 1 to 2048
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = values::within(1..=2048_usize))]
    memory: usize,
    #[command(flatten)]
    input: GamesInput,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum ProofResult {
    Win,
    NoWin,
    Loss,
    NoLoss,
    Unknown,
}

/// The answer to either question.
struct SolverAnswer {
    outcome: ProofResult,
    line: Vec<Move>,
}

impl SolverAnswer {
    fn new(outcome: ProofResult, line: Vec<Point>) -> Self {
        Self { outcome, line: line.into_iter().map(Move::Place).collect() }
    }

    fn of_attack(solution: Solution) -> Self {
        match solution {
            Solution::Win(line) => Self::new(ProofResult::Win, line),
            Solution::NoWin => Self::new(ProofResult::NoWin, Vec::new()),
            Solution::Unknown => Self::new(ProofResult::Unknown, Vec::new()),
        }
    }

    fn of_defence(position: &Position, defence: Option<Defence>) -> Self {
        let has_lost = position.winner() == Some(position.to_move().other());
        match defence {
            Some(Defence::Lost(line)) => Self::new(ProofResult::Loss, line),
            Some(Defence::Holds(reply)) => Self { outcome: ProofResult::NoLoss, line: vec![reply] },
            Some(Defence::Unknown(reply)) => Self { outcome: ProofResult::Unknown, line: vec![reply] },
            None if has_lost => Self::new(ProofResult::Loss, Vec::new()),
            None => Self::new(ProofResult::NoLoss, Vec::new()),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result {
    let exact = if arguments.fours { Goal::FOURS } else { Goal::THREATS };
    let goal = match arguments.within {
        Some(moves) => exact.within(moves),
        None if arguments.fours || arguments.defend => exact,
        None => Goal::ANY,
    };
    let nodes = arguments.nodes;
    let time = arguments.millis.map(Duration::from_millis).or(nodes.is_none().then_some(DEFAULT_TIME));
    let effort = Effort { nodes, time, threads: arguments.threads, hurry: false };
    let memory = (arguments.memory << 20) / effort.threads;

    arguments.input.for_each_checked_game(|game, Progress { number, done, count }| {
        // A new one for each game, so that no answer depends on the games before it.
        let mut solver = Solver::with_memory(memory);
        let position = game.position();
        let answer = with_progress(&format!("{done}/{count}"), || {
            if arguments.defend {
                SolverAnswer::of_defence(position, solver.defend(position, goal, effort, &NEVER_STOP))
            } else {
                SolverAnswer::of_attack(solver.solve(position, goal, effort, &NEVER_STOP))
            }
        });
        let text = if arguments.json {
            as_json(position, &answer, solver.nodes())
        } else {
            format!("Game {number}: {}", as_text(position, goal, &answer))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

/// On a terminal, counts the seconds while `work` runs.
fn with_progress<T>(label: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, ended) = mpsc::channel::<()>();
    let count = move || {
        let began = Instant::now();
        loop {
            let _ = write!(io::stderr(), "\r{label}: {} s\x1b[K", began.elapsed().as_secs());
            if ended.recv_timeout(PROGRESS_EVERY) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
        let _ = write!(io::stderr(), "\r\x1b[K");
    };
    thread::scope(|scope| {
        // Without the thread there is only no progress to see.
        let _ = thread::Builder::new().spawn_scoped(scope, count);
        let result = work();
        drop(working);
        result
    })
}

fn as_json(position: &Position, answer: &SolverAnswer, nodes: u64) -> String {
    let line: Vec<String> = answer.line.iter().map(Move::to_string).collect();
    let to_move = position.to_move().name();
    serde_json::json!({ "to_move": to_move, "outcome": answer.outcome, "line": line, "nodes": nodes })
        .to_string()
}

fn as_text(position: &Position, goal: Goal, answer: &SolverAnswer) -> String {
    let mover = position.to_move().name();
    let line = spaced(&answer.line);
    let moves = answer.line.len().div_ceil(2);
    let means = if goal.means == Means::Fours { "by fours" } else { "by threats" };
    let within = goal.moves.map(|moves| format!(" within {moves}")).unwrap_or_default();
    match answer.outcome {
        _ if position.finish().is_some() => "the game is over".into(),
        ProofResult::Win => format!("{mover} wins in {moves}: {line}"),
        ProofResult::Loss => format!("{mover} loses in {moves}: {line}"),
        ProofResult::NoWin => format!("{mover} has no win {means}{within}"),
        ProofResult::NoLoss => format!("{mover} avoids a loss {means}{within} with {line}"),
        ProofResult::Unknown => {
            format!("unknown, with {mover} to move; a larger --millis or --nodes may settle it")
        }
    }
}
