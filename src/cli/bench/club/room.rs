//! A tournament's round on 40 boards and 40 phones, with the teacher's page open. Everybody moves about
//! once a second, and every move is on the club's disk before the other screen gets it.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::screens::{Board, Phone, PupilScreen};
use super::teacher::{PATIENCE, Teacher, values};
use crate::cli::Result;
use crate::cli::bench::say;
use crate::i18n::Lang;
use crate::i18n::pages::MatchText;
use crate::rules::Point;
use crate::sorting::Sorting;

const GAMES: usize = 40;
const PUPILS_A_GROUP: usize = 10;
const THINKING_MS: std::ops::Range<u64> = 500..1500;
/// What follows Black's first move. The last makes five.
const MOVES: &str = "a3 a1 c3 c1 e3 e1 g3 g1 i3 i1 k3 k1 m3 m1 a7 a5 c7 b5 e7 c5 g7 d5 i7 e5";

/// A game is known by its stones, since each begins on another point.
#[derive(Default)]
struct Timetable {
    tapped: HashMap<BTreeSet<String>, Instant>,
    delays: Vec<Duration>,
    wins: Vec<Instant>,
}

/// The upper half meets the lower, so this pairs each sort of screen with each.
fn sits_at_a_board(pupil: usize) -> bool {
    if pupil < GAMES { pupil % 4 < 2 } else { pupil.is_multiple_of(2) }
}

pub fn measure() -> Result {
    let scratch = tempfile::tempdir()?;
    let teacher = Teacher::start(&enrol(scratch.path())?)?;
    let (address, cards) = (teacher.address()?, values(&teacher.get("pupils/cards")?, r#"class="address">"#));
    let tournament = teacher.new_tournament(&teacher.pupil_ids()?)?;
    let timetable = Mutex::new(Timetable::default());

    let shown = thread::scope(|scope| -> Result<Vec<Instant>> {
        let mut pupils = Vec::new();
        for (pupil, card) in cards.iter().enumerate() {
            let (seated, is_seated) = mpsc::channel();
            let (folder, address, timetable) = (scratch.path().join(pupil.to_string()), &address, &timetable);
            let take_part = move || -> Result {
                let mut screen: Box<dyn PupilScreen> = if sits_at_a_board(pupil) {
                    Box::new(Board::seat(
                        &folder,
                        address,
                        1 + pupil / PUPILS_A_GROUP,
                        1 + pupil % PUPILS_A_GROUP,
                    )?)
                } else {
                    Box::new(Phone::open(card)?)
                };
                seated.send(())?;
                play(&mut *screen, pupil, timetable)
            };
            pupils.push(scope.spawn(move || take_part().map_err(|why| format!("pupil {pupil}: {why}"))));
            if sits_at_a_board(pupil) {
                teacher.admit_next_board()?;
            }
            if is_seated.recv().is_err() {
                pupils.pop().map_or(Ok(()), finish)?;
            }
        }
        teacher.pair_first_round(&tournament)?;
        let shown = watch_results(&teacher, &tournament);
        pupils.into_iter().try_for_each(finish)?;
        shown
    })?;

    let Timetable { delays, wins, .. } = timetable.into_inner()?;
    say("boards and phones", format!("{GAMES} and {GAMES}"))?;
    say("a move, to the other screen", spread(delays))?;
    let delays = wins.iter().zip(shown).map(|(&won, shown)| shown.saturating_duration_since(won));
    Ok(say("a result, to the teacher's page", spread(delays.collect()))?)
}

fn finish(pupil: thread::ScopedJoinHandle<'_, std::result::Result<(), String>>) -> Result {
    Ok(pupil.join().or(Err("a pupil's screen has panicked"))??)
}

/// Returns the club's folder.
fn enrol(scratch: &Path) -> Result<std::path::PathBuf> {
    let row = |pupil: usize| format!("Sample {},G{}\n", pupil + 10, pupil / PUPILS_A_GROUP);
    let list = format!("Name,Group\n{}", String::from_iter((0..2 * GAMES).map(row)));
    let folder = scratch.join("club");
    let school =
        crate::teacher::School::open(&folder, |_| Lang::En).map_err(|why| why.text(Lang::En).to_owned())?;
    crate::teacher::enrol(&school, &crate::class_list::read_text(&list)?.entries)
        .map_err(|why| why.text(Lang::En).to_owned())?;
    Ok(folder)
}

fn play(screen: &mut dyn PupilScreen, pupil: usize, timetable: &Mutex<Timetable>) -> Result {
    let timetable = || timetable.lock().or(Err("a pupil's screen has panicked"));
    let first = Point::new((pupil % 15) as u8, (8 + pupil / 15) as u8).to_string();
    let script = Vec::from_iter([first.as_str()].into_iter().chain(MOVES.split(' ')));
    let (began, mut rng) = (Instant::now(), fastrand::Rng::with_seed(pupil as u64));
    let mut after_own_move = BTreeSet::new();
    while began.elapsed() < PATIENCE {
        let sight = screen.look()?;
        if sight.stones.len() > after_own_move.len() {
            let mut timetable = timetable()?;
            let delay = timetable.tapped.remove(&sight.stones).map(|tapped| tapped.elapsed());
            timetable.delays.extend(delay);
        }
        if sight.is_won {
            return Ok(());
        }
        if sight.is_own_turn && sight.stones.len() >= after_own_move.len() {
            thread::sleep(Duration::from_millis(rng.u64(THINKING_MS)));
            let point = script[sight.stones.len()];
            after_own_move = sight.stones;
            after_own_move.insert(point.into());
            timetable()?.tapped.insert(after_own_move.clone(), Instant::now());
            if after_own_move.len() == script.len() {
                timetable()?.wins.push(Instant::now());
            }
            screen.play(point)?;
        }
    }
    Err("the game does not end".into())
}

/// When the round's page first had one result, two, and so on. Like a live page, it waits for news and reads again.
fn watch_results(teacher: &Teacher, tournament: &str) -> Result<Vec<Instant>> {
    let (began, mut shown) = (Instant::now(), Vec::new());
    while began.elapsed() < PATIENCE {
        let page = teacher.get(&format!("{tournament}?live"))?;
        shown.resize(page.matches(Lang::En.say(MatchText::Played)).count(), Instant::now());
        if shown.len() == GAMES {
            return Ok(shown);
        }
        teacher.get(&format!("news/{}", values(&page, r#"data-news=""#).concat()))?;
    }
    Err("the results do not arrive".into())
}

fn spread(mut delays: Vec<Duration>) -> String {
    delays.order();
    let [median, slowest] =
        [delays.get(delays.len() / 2), delays.last()].map(|it| it.copied().unwrap_or_default());
    format!("{median:.1?}, and at most {slowest:.1?} in {}", delays.len())
}
