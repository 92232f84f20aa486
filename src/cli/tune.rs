//! `gomoku tune`: the maintainers' tools that make and test the engine's weights.

mod club;
mod puzzles;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::{Result, Usage, values};
use crate::engine::training::{self, LabelledGame, MatchScore, Searcher, Spsa, Venue};
use crate::engine::{Engine, Level, NEVER_STOP};
use crate::rules::{Position, Rule, SIZES};

/// Train and test the engine
#[derive(clap::Args)]
pub struct Arguments {
    tool: Tool,
    /// The file of self-play games
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// A file of weights; the shipped ones if not given
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// A file of puzzles
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// Search constants that differ from the shipped ones
    #[arg(long, value_name = "NAME=N,...")]
    tuning: Option<String>,
    /// How many pairs of games, or careers for fair
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = values::positive::<u32>)]
    count: u32,
    /// Nodes a move; 10000 if not given
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>)]
    nodes: Option<u64>,
    /// How often fit goes over the games
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = values::whole::<usize>)]
    passes: usize,
    /// The ladder's limit for a move of level 5
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>)]
    millis: Option<u64>,
    /// The board; 15 if not given, and a mix for selfplay
    #[arg(long, value_name = "5..20", value_parser = values::within(SIZES))]
    size: Option<u8>,
    /// freestyle (if not given), standard or renju
    #[arg(long, value_name = "NAME", value_parser = values::rule)]
    rule: Option<Rule>,
    /// A whole number that repeats the same random choices
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::whole::<u64>)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Tool {
    /// Adds games to --games, and prints better search constants as it finds them
    Selfplay,
    /// Fits weights to --games, and writes them to --weights
    Fit,
    /// Plays --weights and --tuning against the shipped ones
    Match,
    /// Plays each level against the one below
    Ladder,
    /// Plays the opening rules, against itself and against random choices
    Club,
    /// Measures the ratings of the levels and of the fair opponent
    Scale,
    /// Has the fair opponent follow players of very different strength
    Fair,
    /// Prints balanced openings, as offsets from the centre
    Openings,
    /// Adds to --puzzles from --count games: those of --games, or else new ones
    Puzzles,
    /// Judges --count moves that leave the solutions of --puzzles
    Judge,
}

const DEFAULT_NODES: u64 = 10_000;

pub fn run(arguments: &Arguments) -> Result {
    match arguments.tool {
        Tool::Selfplay => Arena::new(arguments)?.selfplay(arguments),
        Tool::Fit => fit(arguments),
        Tool::Match => Arena::new(arguments)?.challenge(),
        Tool::Ladder => Arena::new(arguments)?.ladder(arguments.millis.map(Duration::from_millis)),
        Tool::Club => club::run(arguments),
        Tool::Scale => Arena::new(arguments)?.scale(),
        Tool::Fair => Arena::new(arguments)?.fair(),
        Tool::Openings => Arena::new(arguments)?.openings(),
        Tool::Puzzles => puzzles::generate(arguments),
        Tool::Judge => puzzles::judge(arguments),
    }
}

fn needed<'a>(path: &'a Option<PathBuf>, option: &str) -> Result<&'a Path, Usage> {
    path.as_deref().ok_or_else(|| Usage(format!("this tool needs --{option} FILE")))
}

fn file_error(path: &Path) -> impl Fn(io::Error) -> String {
    move |why| format!("cannot use {}: {why}; check its path", path.display())
}

fn read_games(path: &Path) -> Result<Vec<LabelledGame>> {
    let damaged = |number| {
        format!("{}, game {number}: it is damaged; make the file with `gomoku tune selfplay`", path.display())
    };
    Ok(LabelledGame::read_all(&fs::read(path).map_err(file_error(path))?).map_err(damaged)?)
}

fn fit(arguments: &Arguments) -> Result {
    let (source, target) = (needed(&arguments.games, "games")?, needed(&arguments.weights, "weights")?);
    let games = read_games(source)?;
    // A reader that has gone is no reason to lose the fit.
    let weights = training::fit(&games, arguments.passes, &mut |line| drop(writeln!(io::stdout(), "{line}")));
    Ok(fs::write(target, weights).map_err(file_error(target))?)
}

/// What the tools that play games share.
struct Arena {
    shipped: Searcher,
    player: Searcher,
    count: u32,
    venue: Venue,
    rng: Rng,
}

impl Arena {
    fn new(arguments: &Arguments) -> Result<Self> {
        let shipped = Searcher::new(arguments.nodes.unwrap_or(DEFAULT_NODES));
        let mut player = shipped;
        if let Some(list) = &arguments.tuning {
            let wrong =
                || Usage(format!("--tuning cannot be `{list}`; write NAME=N,... as selfplay prints it"));
            player = shipped.with_tuning(list).ok_or_else(wrong)?;
        }
        if let Some(path) = &arguments.weights {
            player = player.with_weights(&fs::read(path).map_err(file_error(path))?).ok_or_else(|| {
                format!("{} has the wrong length for weights; make it with `gomoku tune fit`", path.display())
            })?;
        }
        Ok(Self {
            shipped,
            player,
            count: arguments.count,
            venue: Venue { size: arguments.size.unwrap_or(15), rule: arguments.rule.unwrap_or_default() },
            rng: Rng::with_seed(arguments.seed),
        })
    }

    fn opening(&mut self) -> Position {
        training::balanced_opening(self.player, self.venue.size, self.venue.rule, &mut self.rng)
    }

    fn selfplay(&mut self, arguments: &Arguments) -> Result {
        let path = needed(&arguments.games, "games")?;
        let mut file = File::options().create(true).append(true).open(path).map_err(file_error(path))?;
        let mut spsa = Spsa::new(self.player);
        for pair in 1..=self.count {
            if arguments.size.is_none() && arguments.rule.is_none() {
                (self.venue.size, self.venue.rule) = training::mixed_setting(&mut self.rng);
            }
            let rivals = spsa.rivals(&mut self.rng);
            let games = training::play_pair(rivals, &self.opening(), true, &mut self.rng);
            spsa.learn(rivals, &games);
            file.write_all(&[games[0].to_bytes(), games[1].to_bytes()].concat()).map_err(file_error(path))?;
            if pair % 100 == 0 || pair == self.count {
                writeln!(io::stdout(), "{pair} {spsa}")?;
            }
        }
        Ok(())
    }

    fn challenge(&mut self) -> Result {
        let mut tally = MatchScore::default();
        for _ in 0..self.count {
            let opening = self.opening();
            tally.add_pair(&training::play_pair([self.player, self.shipped], &opening, false, &mut self.rng));
        }
        Ok(writeln!(io::stdout(), "{tally}")?)
    }

    fn ladder(&mut self, cap: Option<Duration>) -> Result {
        for (&lower, &upper) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let (mut tally, mut slowest) = (MatchScore::default(), Duration::ZERO);
            for _ in 0..self.count {
                let opening = self.opening();
                for upper_stone in [opening.to_move(), opening.to_move().other()] {
                    let (mut position, seed) = (opening.clone(), self.rng.u64(..));
                    let mut engines = [Engine::new(), Engine::new()];
                    while position.finish().is_none() {
                        let is_upper = position.to_move() == upper_stone;
                        let (level, start) = (if is_upper { upper } else { lower }, Instant::now());
                        let cap = cap.filter(|_| level == Level::ALL[4]);
                        let engine = &mut engines[usize::from(is_upper)];
                        let point = engine.play(&position, level, seed, cap, &NEVER_STOP);
                        slowest = slowest.max(if is_upper { start.elapsed() } else { Duration::ZERO });
                        position.play(point.ok_or("the engine gave no move")?)?;
                    }
                    let half_points =
                        position.winner().map_or(1, |winner| 2 * usize::from(winner == upper_stone));
                    tally.0[half_points] += 1;
                }
            }
            let (upper, lower) = (upper.number(), lower.number());
            writeln!(io::stdout(), "level {upper} against {lower}: {tally}; slowest move {slowest:.1?}")?;
        }
        Ok(())
    }

    fn scale(&mut self) -> Result {
        let lines = training::measure_scale(self.venue, self.count, &mut self.rng);
        Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
    }

    fn fair(&mut self) -> Result {
        for line in training::measure_fairness(self.venue, self.count, &mut self.rng) {
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }

    fn openings(&mut self) -> Result {
        for _ in 0..self.count {
            let opening = self.opening();
            let offset = |line: u8| i32::from(line) - i32::from(self.venue.size / 2);
            let moves =
                opening.played_points().map(|point| format!("{},{}", offset(point.col), offset(point.row)));
            writeln!(io::stdout(), "{}", moves.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}
