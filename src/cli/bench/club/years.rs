//! A club with years of facts, beside one of ten times the size. All its pupils are in one group.

use std::time::{Duration, Instant};

use super::teacher::{Program, Teacher, eventually};
use crate::cli::bench::say;
use crate::cli::bench::store::{FACTS_A_PLAYER, fill};
use crate::cli::{Result, sync};
use crate::store::Store;

const ENTRANTS: usize = 200;

struct Figures {
    times: Vec<(String, Duration)>,
    /// The club's and the board's.
    peak_memory: [String; 2],
}

pub fn measure(pupils: u32) -> Result {
    let (small, large) = (figures(pupils)?, figures(10 * pupils)?);
    say("pupils and facts", format!("{pupils} and {}; then ten times as many", pupils * FACTS_A_PLAYER))?;
    for ((what, small), (_, large)) in small.times.iter().zip(&large.times) {
        say(what, format!("{small:.1?}; {:.1} times as long ({large:.1?})", large.div_duration_f64(*small)))?;
    }
    for (index, what) in ["the club's peak memory", "the new board's peak memory"].into_iter().enumerate() {
        say(what, format!("{}; {}", small.peak_memory[index], large.peak_memory[index]))?;
    }
    Ok(())
}

fn figures(pupils: u32) -> Result<Figures> {
    let scratch = tempfile::tempdir()?;
    let [club_folder, board_folder] = ["club", "board"].map(|name| scratch.path().join(name));
    fill(&club_folder, pupils, FACTS_A_PLAYER)?;
    let teacher = Teacher::start(&club_folder)?;
    let mut times = Vec::new();
    let mut time = |what: &str, work: &mut dyn FnMut() -> Result| {
        let began = Instant::now();
        work().map(|()| times.push((what.to_owned(), began.elapsed())))
    };

    let mut board = Program::start(&["mock", "-", "--join", &teacher.address()?], &board_folder)?;
    teacher.admit_next_board()?;
    time("a new board merges", &mut || await_merge(&mut board))?;
    let boards_memory = board.peak_memory();
    drop(board);
    let merged = sync::open(&board_folder)?.store.ask(Store::named_profiles)?;
    let merged = merged.iter().filter(|pupil| pupil.results().games() == FACTS_A_PLAYER / 4).count();
    if merged != pupils as usize {
        return Err(format!("the board has all the games of {merged} of {pupils} pupils").into());
    }

    let ids = teacher.pupil_ids()?;
    let tournament = teacher.new_tournament(&ids[..ENTRANTS.min(pupils as usize)])?;
    time("the first round is paired", &mut || teacher.pair_first_round(&tournament))?;
    let sheet = set_homework(&teacher)?;
    for page in PAGES {
        let path = page.replace("PUPIL", &ids[0]).replace("SHEET", &sheet).replace("TOURNAMENT", &tournament);
        time(&format!("the page /{page}"), &mut || teacher.get(&path).map(drop))?;
    }
    Ok(Figures { times, peak_memory: [teacher.program.peak_memory(), boards_memory] })
}

const PAGES: [&str; 18] = [
    "",
    "pupils",
    "pupils/PUPIL",
    "pupils/cards",
    "devices",
    "homework",
    "SHEET",
    "SHEET/assign",
    "SHEET/workbook",
    "tournaments",
    "TOURNAMENT",
    "TOURNAMENT/standings",
    "TOURNAMENT/players",
    "TOURNAMENT/projector",
    "reports",
    "reports/print",
    "reports/PUPIL/games",
    "reports/excel",
];

fn await_merge(board: &mut Program) -> Result {
    eventually(|| {
        board.tell("sleep 100\nstate")?;
        let state: serde_json::Value = serde_json::from_str(&board.next_line()?)?;
        Ok((state["club"]["standing"] == "merged").then_some(()))
    })
}

/// Ten puzzles, for everybody. Returns its path.
fn set_homework(teacher: &Teacher) -> Result<String> {
    let sheet = teacher.post("homework", &[])?;
    teacher.post(&format!("{sheet}/puzzles"), &[("count", "10")])?;
    // It is refused until the solver has checked it.
    eventually(|| Ok(teacher.post(&format!("{sheet}/set"), &[("group", "")]).ok()))
}
