//! `gomoku bench --store`: what a school's years of facts cost, beside an empty store in the same run.

use std::path::Path;
use std::time::{Duration, Instant};

use super::{SCREEN, drawn_game, median, say};
use crate::app::Launch;
use crate::cli::options::Options;
use crate::cli::runner::Runner;
use crate::cli::{Result, launch, sync};
use crate::club::{EncodedFact, Fact, FactKind, GameResult, Rating, Rival, Score};
use crate::device::Mock;
use crate::game::{EndingId, GameId, ProfileId, Setup};
use crate::learn::{PlayedGame, Progress, ProgressEvent};
use crate::rules::{Position, Stone};
use crate::screens::Route;
use crate::store::{Admit, Change, export_players, import_players};
use crate::ui::Layout;

pub const FACTS_A_PLAYER: u32 = 400;
const MOVES_A_GAME: usize = 30;
/// The two stores take turns, so that a change in the machine's speed falls on both.
const ROUNDS: usize = 15;

pub fn run(players: u32) -> Result {
    let scratch = tempfile::tempdir()?;
    let [empty, full, tenfold] = ["empty", "full", "tenfold"].map(|name| scratch.path().join(name));
    // One player, so that both stores show the same screens.
    fill(&empty, 1, 1)?;
    fill(&full, players, FACTS_A_PLAYER)?;
    say("players and facts", format!("{players} and {}", players * FACTS_A_PLAYER))?;

    let mut times = [[Vec::new(), Vec::new()], [Vec::new(), Vec::new()]];
    for folder in [&empty, &full] {
        let mut runner = start(folder)?;
        ["press players", "press player_2", "press back"]
            .into_iter()
            .try_for_each(|line| runner.obey(line))?;
    }
    for _ in 0..ROUNDS {
        for (index, folder) in [&empty, &full].into_iter().enumerate() {
            let began = Instant::now();
            let mut runner = start(folder)?;
            times[0][index].push(began.elapsed());
            times[1][index].push(taps(&mut runner)?);
        }
    }
    for (what, times) in ["start to first frame", "a tap, until it is on the disk"].into_iter().zip(times) {
        let [empty, full] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
        say(
            what,
            format!(
                "{:.2} times an empty store's ({full:.1?} and {empty:.1?})",
                full.div_duration_f64(empty)
            ),
        )?;
    }
    say("written for a move", bytes_a_move(&full)?)?;

    fill(&tenfold, players * 10, FACTS_A_PLAYER)?;
    let (small, large) = (merge_and_rebuild(&full)?, merge_and_rebuild(&tenfold)?);
    for (index, what) in ["a merge into a new store", "a rebuild of the figures"].into_iter().enumerate() {
        let (small, large) = (small[index], large[index]);
        let ratio = large.div_duration_f64(small);
        say(what, format!("{ratio:.1} times as long for ten times the facts ({large:.1?} and {small:.1?})"))?;
    }
    Ok(())
}

fn start(folder: &Path) -> Result<Runner> {
    let mock = Mock::new(SCREEN);
    let launch = launch::load(&Options::default(), Some(folder), &mock);
    Runner::start(Launch { first: Some(Route::Menu), ..launch }, mock)
}

/// Begins a game, and returns a tap that plays its next move and waits for the disk.
fn new_game(runner: &mut Runner) -> Result<impl FnMut() -> Result> {
    runner.obey("press two_players")?;
    runner.obey("press start")?;
    if runner.app.state()["screen"] != "play" {
        runner.obey("press yes")?;
    }
    runner.app.await_saves(Duration::MAX);
    let grid = Layout::new(SCREEN)?.grid(Setup::default().size);
    let mut moves = drawn_game(Setup::default(), MOVES_A_GAME).into_iter();
    Ok(move || {
        runner.tap(grid.centre(moves.next().ok_or("the game has no more moves")?));
        runner.app.await_saves(Duration::MAX).map_or(Ok(()), |unsaved| Err(unsaved.into()))
    })
}

fn taps(runner: &mut Runner) -> Result<Duration> {
    Ok(Duration::from_nanos(median(MOVES_A_GAME, &mut new_game(runner)?)?))
}

/// As the kernel counts them: those handed to it, and the pages that they make it write.
fn bytes_a_move(folder: &Path) -> Result<String> {
    let counters = || -> Option<[u64; 2]> {
        let text = std::fs::read_to_string("/proc/self/io").ok()?;
        let counter = |name| text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
        Some([counter("wchar:")?, counter("write_bytes:")?])
    };
    let mut runner = start(folder)?;
    let mut tap = new_game(&mut runner)?;
    let before = counters();
    (0..MOVES_A_GAME).try_for_each(|_| tap())?;
    Ok(before.zip(counters()).map_or("not measured".into(), |(before, after)| {
        let [handed, pages] = [0, 1].map(|index| (after[index] - before[index]) / MOVES_A_GAME as u64);
        format!("{handed} bytes, in {pages} bytes of the file system's pages")
    }))
}

fn merge_and_rebuild(folder: &Path) -> Result<[Duration; 2]> {
    let scratch = tempfile::tempdir()?;
    let (source, target) = (sync::open(folder)?, sync::open(&scratch.path().join("new"))?);
    let players = source.store.ask(|store| store.named_profiles())?;
    export_players(&source.store, &Vec::from_iter(players.iter().map(|player| player.id())), scratch.path())?;

    let began = Instant::now();
    let import = import_players(&target.store, scratch.path(), &Admit::Everyone)?;
    let merge = began.elapsed();
    if import.new != players.len() {
        return Err(format!("the merge took in {} of {} players", import.new, players.len()).into());
    }
    // The backup comes first, and is no part of a rebuild.
    drop(target);
    let target = sync::open(&scratch.path().join("new"))?;
    let began = Instant::now();
    target.store.save(vec![Change::Rebuild]);
    target.store.flush(Duration::MAX);
    Ok([merge, began.elapsed()])
}

/// Invented players, each of whom takes a name and then plays a game, reviews it and does two puzzles, in turn.
pub fn fill(folder: &Path, players: u32, facts_each: u32) -> Result {
    let (saver, setup) = (sync::open(folder)?, Setup::default());
    let position =
        Position::after(setup.size, setup.rule, &drawn_game(setup, MOVES_A_GAME)).map_err(|(_, why)| why)?;
    let game = PlayedGame::new(&position, Stone::Black);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut facts = Vec::new();
    for number in 1..=players {
        facts.extend(invented_facts(number, facts_each, &game, &mut rng));
        if number % 50 == 0 || number == players {
            let facts = std::mem::take(&mut facts);
            saver.store.ask(move |store| store.merge(facts))?;
        }
    }
    Ok(())
}

fn invented_facts(number: u32, count: u32, game: &PlayedGame, rng: &mut fastrand::Rng) -> Vec<EncodedFact> {
    let (player, mut progress) = (ProfileId(rng.u64(1..)), Progress::default());
    let mut kinds = vec![FactKind::Named { name: format!("Sample {number}"), face: (number % 20) as u8 }];
    while kinds.len() < count as usize {
        let ending = EndingId { game: GameId(rng.u64(..)), number: 1 };
        let result = GameResult {
            rival: Rival::LEVELS[rng.usize(..5)],
            rival_rating: Some(Rating::fixed(rng.i32(400..1600))),
            score: if rng.bool() { Score::Win } else { Score::Loss },
            helped: rng.bool(),
            game: game.clone(),
            declared: None,
        };
        kinds.push(FactKind::GameEnded { ending, result: Box::new(result) });
        progress.mistakes.add_game(Some(ending), game.clone());
        let review = progress
            .mistakes
            .unreviewed()
            .map(|it| ProgressEvent::GameReviewed { game: it.key(), mistakes: Vec::new() });
        let puzzles = [(); 2].map(|()| ProgressEvent::PuzzleSolved {
            id: rng.u16(1..1000),
            rating: 900,
            at_first_try: rng.bool(),
            with_help: false,
        });
        for event in review.into_iter().chain(puzzles) {
            progress.apply(&event);
            kinds.push(FactKind::Practised { attempt: rng.u64(..), event });
        }
    }
    kinds.into_iter().zip(1..=count).map(|(kind, clock)| Fact { player, clock, kind }.encode()).collect()
}
