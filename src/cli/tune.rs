//! `gomoku tune`: the maintainers' tools that make and test the engine's weights.

mod club;
mod puzzles;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::{Arguments, Command, Flag, Result, Usage};
use crate::engine::training::{self, Adapter, LabelledGame, Searcher, Tally, Venue};
use crate::engine::{Engine, Level};
use crate::rules::{Finish, Position, Rule, SIZES};

pub const COMMAND: Command = Command {
    name: "tune",
    operand: "TOOL",
    about: "Train and test the engine\n\n\
        selfplay  adds games to --games, and prints better search constants as it finds them\n\
        fit       fits weights to --games, and writes them to --weights\n\
        match     plays --weights and --tuning against the shipped ones\n\
        ladder    plays each level against the one below\n\
        club      plays the opening rules, against itself and against random choices\n\
        scale     measures the ratings of the levels and of the fair opponent\n\
        fair      has the fair opponent follow players of very different strength\n\
        openings  prints balanced openings, as offsets from the centre\n\
        puzzles   makes puzzles from --count new games, and writes them to --puzzles\n\
        judge     judges --count moves that leave the solutions of --puzzles",
    flags: &[
        Flag("games", "FILE", "The file of self-play games"),
        Flag("weights", "FILE", "A file of weights; the shipped ones if not given"),
        Flag("puzzles", "FILE", "A file of puzzles"),
        Flag("tuning", "NAME=N,...", "Search constants that differ from the shipped ones"),
        Flag("count", "N", "How many pairs of games, or careers for fair; 100 if not given"),
        Flag("nodes", "N", "Nodes a move; 10000 if not given"),
        Flag("passes", "N", "How often fit goes over the games; 16 if not given"),
        Flag("millis", "N", "The ladder's limit for a move of level 5"),
        Flag("size", "5..20", "The board; 15 if not given, and a mix for selfplay"),
        Flag("rule", "NAME", "freestyle (if not given), standard or renju"),
        super::options::SEED,
    ],
    run,
};

fn run(arguments: &Arguments) -> Result {
    let tool = match arguments.operand().and_then(Path::to_str) {
        Some("fit") => return fit(arguments),
        Some("club") => return club::run(arguments),
        Some("puzzles") => return puzzles::generate(arguments),
        Some("judge") => return puzzles::judge(arguments),
        Some("selfplay") => Arena::selfplay,
        Some("match") => Arena::challenge,
        Some("ladder") => Arena::ladder,
        Some("scale") => Arena::scale,
        Some("fair") => Arena::fair,
        Some("openings") => Arena::openings,
        _ => return Err(Usage("there is no such tool; see `gomoku tune --help`".into()).into()),
    };
    tool(&mut Arena::new(arguments)?, arguments)
}

fn needed<'a>(arguments: &'a Arguments, flag: &str) -> Result<&'a Path, Usage> {
    arguments.path(flag).ok_or_else(|| Usage(format!("this tool needs --{flag} FILE")))
}

fn file_error(path: &Path) -> impl Fn(io::Error) -> String {
    move |why| format!("cannot use {}: {why}; check its path", path.display())
}

fn fit(arguments: &Arguments) -> Result {
    let (source, target) = (needed(arguments, "games")?, needed(arguments, "weights")?);
    let passes = arguments.number("passes")?.unwrap_or(16);
    let games = LabelledGame::read_all(&fs::read(source).map_err(file_error(source))?).map_err(|number| {
        format!(
            "{}, game {number}: it is damaged; make the file with `gomoku tune selfplay`",
            source.display()
        )
    })?;
    // A reader that has gone is no reason to lose the fit.
    let weights = training::fit(&games, passes, &mut |line| drop(writeln!(io::stdout(), "{line}")));
    Ok(fs::write(target, weights).map_err(file_error(target))?)
}

/// What the tools that play games share.
struct Arena {
    shipped: Searcher,
    player: Searcher,
    count: u32,
    size: u8,
    rule: Rule,
    rng: Rng,
}

impl Arena {
    fn new(arguments: &Arguments) -> Result<Self> {
        let shipped = Searcher::new(arguments.number("nodes")?.unwrap_or(10_000));
        let mut player = arguments.value("tuning", |list| shipped.with_tuning(list))?.unwrap_or(shipped);
        if let Some(path) = arguments.path("weights") {
            player = player.with_weights(&fs::read(path).map_err(file_error(path))?).ok_or_else(|| {
                format!("{} has the wrong length for weights; make it with `gomoku tune fit`", path.display())
            })?;
        }
        Ok(Self {
            shipped,
            player,
            count: arguments
                .value("count", |text| text.parse().ok().filter(|&count| count > 0))?
                .unwrap_or(100),
            size: arguments
                .value("size", |text| text.parse().ok().filter(|size| SIZES.contains(size)))?
                .unwrap_or(15),
            rule: arguments.value("rule", Rule::named)?.unwrap_or_default(),
            rng: Rng::with_seed(arguments.number("seed")?.unwrap_or(1)),
        })
    }

    fn opening(&mut self) -> Position {
        training::balanced_opening(self.player, self.size, self.rule, &mut self.rng)
    }

    fn selfplay(&mut self, arguments: &Arguments) -> Result {
        let path = needed(arguments, "games")?;
        let mut file = File::options().create(true).append(true).open(path).map_err(file_error(path))?;
        let mut adapter = Adapter::new(self.player);
        for pair in 1..=self.count {
            if !arguments.has("size") && !arguments.has("rule") {
                (self.size, self.rule) = training::mixed_setting(&mut self.rng);
            }
            let rivals = adapter.rivals(&mut self.rng);
            let games = training::play_pair(rivals, &self.opening(), true, &mut self.rng);
            adapter.learn(rivals, &games);
            file.write_all(&[games[0].to_bytes(), games[1].to_bytes()].concat()).map_err(file_error(path))?;
            if pair % 100 == 0 || pair == self.count {
                writeln!(io::stdout(), "{pair} {adapter}")?;
            }
        }
        Ok(())
    }

    fn challenge(&mut self, _: &Arguments) -> Result {
        let mut tally = Tally::default();
        for _ in 0..self.count {
            tally.add_pair(&training::play_pair(
                [self.player, self.shipped],
                &self.opening(),
                false,
                &mut self.rng,
            ));
        }
        Ok(writeln!(io::stdout(), "{tally}")?)
    }

    fn ladder(&mut self, arguments: &Arguments) -> Result {
        let cap = arguments.number("millis")?.map(Duration::from_millis);
        for (&lower, &upper) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let (mut tally, mut slowest) = (Tally::default(), Duration::ZERO);
            for _ in 0..self.count {
                let opening = self.opening();
                for upper_stone in [opening.to_move(), opening.to_move().other()] {
                    let (mut position, seed) = (opening.clone(), self.rng.u64(..));
                    let mut engines = [Engine::new(), Engine::new()];
                    while position.finish().is_none() {
                        let is_upper = position.to_move() == upper_stone;
                        let (level, start) = (if is_upper { upper } else { lower }, Instant::now());
                        let cap = cap.filter(|_| level == Level::ALL[4]);
                        let point = engines[usize::from(is_upper)].play(
                            &position,
                            level,
                            seed,
                            cap,
                            &AtomicBool::new(false),
                        );
                        slowest = slowest.max(if is_upper { start.elapsed() } else { Duration::ZERO });
                        position.play(point.ok_or("the engine gave no move")?)?;
                    }
                    tally.0[match position.finish() {
                        Some(&Finish::Five { winner, .. }) => 2 * usize::from(winner == upper_stone),
                        _ => 1,
                    }] += 1;
                }
            }
            let (upper, lower) = (upper.number(), lower.number());
            writeln!(io::stdout(), "level {upper} against {lower}: {tally}; slowest move {slowest:.1?}")?;
        }
        Ok(())
    }

    fn scale(&mut self, _: &Arguments) -> Result {
        let venue = Venue { size: self.size, rule: self.rule };
        let lines = training::measure_scale(venue, self.count, &mut self.rng);
        Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
    }

    fn fair(&mut self, _: &Arguments) -> Result {
        let venue = Venue { size: self.size, rule: self.rule };
        for line in training::measure_fairness(venue, self.count, &mut self.rng) {
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }

    fn openings(&mut self, _: &Arguments) -> Result {
        for _ in 0..self.count {
            let offset = |line: u8| i32::from(line) - i32::from(self.size / 2);
            let opening = training::balanced_opening(self.player, self.size, self.rule, &mut self.rng);
            let moves = opening
                .moves()
                .iter()
                .filter_map(|played| played.point())
                .map(|point| format!("{},{}", offset(point.col), offset(point.row)));
            writeln!(io::stdout(), "{}", moves.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}
