//! `gomoku bench`: drawing, start-up and search figures. Drawing is measured through the real loop,
//! in plain copies of a frame, so that machines can be compared.

#[cfg(not(target_arch = "arm"))]
mod club;
mod explorer;
mod link;
mod store;
mod study;

use std::hint::black_box;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::launch;
use super::options::Options;
use super::runner::Runner;
use super::{Result, values};
use crate::app::Launch;
use crate::device::input::Phase;
use crate::device::{Mock, Platform};
use crate::engine::{Engine, Limits};
use crate::extras::meteors::TICK;
use crate::game::{ByPlayer, Player, Setup};
use crate::i18n::Lang;
use crate::rules::{Point, Position, Rule};
use crate::screens::{Model, celebration};
use crate::store::settings::Placement;
use crate::ui::Layout;
use crate::ui::gfx::Xy;

const SCREEN: Xy = Xy::new(800, 480);
const PIXELS: u64 = (SCREEN.x * SCREEN.y) as u64;
const SAMPLES: usize = 200;

/// Measure drawing, start-up, memory and search on this machine
#[derive(clap::Args)]
pub struct Arguments {
    /// How many games the memory figure is taken over
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = values::whole::<u32>)]
    games: u32,
    /// Measure the store instead, with N players of 400 facts each, and with ten times as many.
    /// It needs 6 MB of temporary files for each of the N
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "500")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..1000))]
    store: Option<u32>,
    /// Measure the explorer instead, on N made-up games, and on a tenth as many
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "200000")]
    #[arg(value_parser = values::within(1..=2_000_000_usize), conflicts_with = "store")]
    explorer: Option<usize>,
    /// Measure the teacher's program instead: a round on 40 boards and 40 phones, then a club of N pupils
    /// with 400 facts each, and one of ten times as many
    #[cfg(not(target_arch = "arm"))]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "500", conflicts_with = "store")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..1000))]
    club: Option<u32>,
}

fn say(what: &str, figure: String) -> io::Result<()> {
    writeln!(io::stdout(), "{what:<38}{figure}")
}

pub fn run(arguments: &Arguments) -> Result {
    if let Some(players) = arguments.store {
        return store::run(players);
    }
    if let Some(games) = arguments.explorer {
        return explorer::run(games);
    }
    #[cfg(not(target_arch = "arm"))]
    if let Some(pupils) = arguments.club {
        return club::run(pupils);
    }
    // First, while the process holds nothing but one game.
    say("memory, two players", memory(arguments.games)?)?;
    let mut stopwatch = Stopwatch::new();
    say("start to first frame", stopwatch.measure(10, &mut || started(None).map(drop))?)?;
    let large = Setup { size: 15, ..Setup::default() };
    for setup in [Setup::default(), large, Setup { rule: Rule::Renju, ..large }] {
        say(
            &format!("a quick tap, {0}x{0} {1}", setup.size, setup.rule.name()),
            tap(&mut stopwatch, setup)?,
        )?;
    }
    let mut runner = started(Some(large))?;
    for point in drawn_game(large, 100) {
        runner.obey(&format!("play {point}"))?;
    }
    let whole = stopwatch.measure(SAMPLES, &mut || {
        runner.app.redraw(&mut runner.mock);
        Ok(())
    })?;
    say("a whole screen, 15x15, 100 stones", whole)?;
    say("waiting a minute for a touch", idle(&mut runner))?;
    runner.obey("press menu")?;
    runner.obey("press extras")?;
    runner.obey("press meteors")?;
    let frame = stopwatch.measure(SAMPLES, &mut || {
        runner.pass(TICK);
        Ok(())
    })?;
    say("a frame of the meteor shower", frame)?;
    say("a frame of a win, 15x15", win(&mut stopwatch, large)?)?;
    for nodes in [100, 100_000] {
        say(&format!("a key in a tree of {nodes} nodes"), study::tree_view(&mut stopwatch, nodes)?)?;
    }
    let latency = link::latency().unwrap_or_else(|why| format!("not measured: {why}"));
    say("a move to another screen, on loopback", latency)?;
    Ok(say("search, one thread", search()?)?)
}

/// On the menu, or in a new two-player game where one tap plays.
fn started(setup: Option<Setup>) -> Result<Runner> {
    let mut model = Model::new(Lang::Zh, 1);
    model.settings.placement = Placement::Direct;
    setup.into_iter().for_each(|setup| model.sessions.start(setup));
    Runner::start(Launch::new(model), Mock::new(SCREEN))
}

/// `count` scattered moves that end nothing.
fn drawn_game(Setup { size, rule, .. }: Setup, count: usize) -> Vec<Point> {
    let (mut position, mut rng) = (Position::new(size, rule), fastrand::Rng::with_seed(1));
    while position.moves().len() < count {
        if position.play(Point::new(rng.u8(..size), rng.u8(..size))).is_ok() && position.finish().is_some() {
            position.undo();
        }
    }
    position.moves().iter().filter_map(|played| played.point()).collect()
}

struct Stopwatch {
    frames: [Vec<u8>; 2],
}

impl Stopwatch {
    fn new() -> Self {
        Self { frames: [1, 2].map(|fill| vec![fill; PIXELS as usize * 4]) }
    }

    /// The median time of `work`, beside that of a frame copy taken just before and after.
    fn measure(&mut self, samples: usize, work: &mut dyn FnMut() -> Result) -> Result<String> {
        let [source, target] = &mut self.frames;
        let mut copy = || {
            black_box(&mut *target).copy_from_slice(black_box(source));
            Ok(())
        };
        let (before, time, after) =
            (median(SAMPLES, &mut copy)?, median(samples, work)?, median(SAMPLES, &mut copy)?);
        let unit = before.min(after).max(1);
        let copies = time as f64 / unit as f64;
        Ok(format!("{copies:.2} copies ({} us; a copy is {} us)", time / 1000, unit / 1000))
    }
}

/// In nanoseconds.
fn median(samples: usize, work: &mut dyn FnMut() -> Result) -> Result<u64> {
    let mut times = Vec::with_capacity(samples);
    for _ in 0..samples {
        let start = Instant::now();
        work()?;
        times.push(start.elapsed().as_nanos() as u64);
    }
    Ok(*times.select_nth_unstable(samples / 2).1)
}

/// Every move of one game, from the finger's landing to the pixels.
fn tap(stopwatch: &mut Stopwatch, setup: Setup) -> Result<String> {
    let (mut runner, grid) = (started(Some(setup))?, Layout::new(SCREEN)?.grid(setup.size));
    let mut moves = drawn_game(setup, usize::from(setup.size).pow(2) * 4 / 9);
    let mut most_pixels = 0;
    let time = stopwatch.measure(moves.len(), &mut || {
        let before = runner.mock.presented_pixels();
        runner.tap(grid.centre(moves.remove(0)));
        most_pixels = most_pixels.max(runner.mock.presented_pixels() - before);
        Ok(())
    })?;
    Ok(format!("{time}, at most {}% of the pixels", (most_pixels * 100).div_ceil(PIXELS)))
}

/// The frames that follow the last stone of a long game.
fn win(stopwatch: &mut Stopwatch, setup: Setup) -> Result<String> {
    let mut runner = started(Some(setup))?;
    runner.obey("play f8 f9 g8 g9 h8 h9 i8 i9")?;
    let elsewhere = drawn_game(setup, 120).into_iter().filter(|point| !(6..=9).contains(&point.row));
    for point in elsewhere.take(80) {
        runner.obey(&format!("play {point}"))?;
    }
    runner.mock.finger(Phase::Down(Layout::new(SCREEN)?.grid(setup.size).centre("j8".parse()?)));
    runner.mock.finger(Phase::Up);
    runner.pass(Duration::ZERO);
    let (mut most_pixels, mut still_frames) = (0, 0);
    let time = stopwatch.measure(celebration::FRAMES as usize, &mut || {
        let before = runner.mock.presented_pixels();
        runner.pass(celebration::FRAME);
        let pixels = runner.mock.presented_pixels() - before;
        most_pixels = most_pixels.max(pixels);
        still_frames += i32::from(pixels == 0);
        Ok(())
    })?;
    // While the confetti is behind the stones a frame may draw nothing, but the median must be of work.
    if still_frames > celebration::FRAMES / 8 {
        return Err("the win's motion stopped early".into());
    }
    Ok(format!("{time}, at most {}% of the pixels", (most_pixels * 100).div_ceil(PIXELS)))
}

fn idle(runner: &mut Runner) -> String {
    let (pixels, until) = (runner.mock.presented_pixels(), runner.mock.now() + Duration::from_secs(60));
    runner.mock.let_pass(until - runner.mock.now());
    let turns = std::iter::repeat_with(|| {
        runner.app.turn(&mut runner.mock);
        runner.mock.now()
    });
    let wake_ups = turns.take_while(|&now| now < until).count();
    format!("{wake_ups} wake-ups, {} pixels", runner.mock.presented_pixels() - pixels)
}

/// As Linux words it, such as `23124 kB`.
fn memory_figure(process: u32, name: &str) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix(name))?.trim().to_owned())
}

fn memory(games: u32) -> Result<String> {
    let resident = || memory_figure(std::process::id(), "VmRSS:");
    let (folder, mock) = (tempfile::tempdir()?, Mock::new(SCREEN));
    let mut launch = launch::load(&Options::default(), Some(folder.path()), &mock);
    let people = ["Sample 1", "Sample 2"].map(|name| launch.model.roster.add(name, 0).unwrap_or_default());
    Player::BOTH.into_iter().zip(people).for_each(|(seat, id)| launch.model.roster.seat(seat, id));
    launch.model.sessions.start(Setup { people: ByPlayer(people), ..Setup::default() });
    let (mut runner, mut early) = (Runner::start(launch, mock)?, None);
    for game in 1..=games {
        runner.obey("play a1 a2 b1 b2 c1 c2 d1 d2 e1")?;
        runner.obey("press again")?;
        runner.obey("settle")?;
        if game == games.div_ceil(10) {
            early = resident();
        }
    }
    let figures = early.zip(resident()).map(|(early, late)| {
        format!("{early} resident after {} games, {late} after {games}", games.div_ceil(10))
    });
    Ok(figures.unwrap_or("not measured".into()))
}

fn search() -> Result<String> {
    let opening = [(7, 7), (7, 8), (9, 7), (8, 7), (9, 6), (9, 8), (6, 9), (10, 5)]
        .map(|(col, row)| Point::new(col, row));
    let position = Position::after(15, Rule::Freestyle, &opening).map_err(|(_, why)| why)?;
    let start = Instant::now();
    let best = Engine::new()
        .search(&position, Limits::nodes(300_000), &AtomicBool::new(false))
        .ok_or("the game is over")?;
    Ok(format!("{} nodes a second", best.nodes * 1_000_000 / start.elapsed().as_micros().max(1) as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_can_be_measured_and_repaints_little() {
        let figure = win(&mut Stopwatch::new(), Setup { size: 15, ..Setup::default() }).unwrap();
        assert!(figure.ends_with("at most 2% of the pixels"), "{figure}");
    }
}
