//! The game that a manager describes, and the answer to each of its lines.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::commentary::Commentary;
use super::stones::Stones;
use super::swap2::{self, Swap2Decision};
use super::terms::{self, Terms};
use super::watch::Watch;
use super::{ProtocolResult, first_word};
use crate::engine::{Engine, Level, Limits, MultiPv};
use crate::rules::{SIZES, Stone, spaced};

pub enum Response {
    Nothing,
    Line(String),
    /// The answer takes time, and comes from [`Brain::think`].
    Think(SearchRequest),
    Exit,
}

/// Its stones become the game once it is answered.
pub enum SearchRequest {
    Move(Stones),
    BestMoves(Stones, usize),
    Swap2(Stones),
    YixinSwap2(Stones),
}

/// The commands that are followed by a line for each stone, and `DONE`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardCommand {
    Board,
    YixinBoard,
    Swap2Board,
    DatabaseQuery,
}

pub struct Brain {
    engine: Engine,
    level: Option<Level>,
    seed: u64,
    terms: Terms,
    game: ProtocolResult<Stones>,
    /// A list before its `DONE`.
    listing: Option<(BoardCommand, ProtocolResult<Stones>)>,
}

impl Brain {
    pub fn new(level: Option<Level>, seed: u64) -> Self {
        let game = Err("there is no board yet; send START first");
        Self { engine: Engine::new(), level, seed, terms: Terms::default(), game, listing: None }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Takes a trimmed line in capitals.
    pub fn obey(&mut self, line: &str) -> ProtocolResult<Response> {
        let (command, rest) = first_word(line);
        let say = |text: &str| Ok(Response::Line(text.into()));
        let ask = |request| Ok(Response::Think(request));
        match command {
            // By the time that it is read, a stop has done its work.
            "" | "YXSTOP" => Ok(Response::Nothing),
            "END" => Ok(Response::Exit),
            "INFO" => {
                self.terms.note(rest);
                Ok(Response::Nothing)
            }
            _ if self.listing.is_some() => self.list(line),
            "ABOUT" => say(concat!("name=\"gomoku\", version=\"", env!("CARGO_PKG_VERSION"), "\"")),
            "START" => {
                self.start(side(rest).ok_or("this size is not supported; send one from 5 to 20")?);
                say("OK")
            }
            "RESTART" => {
                self.start(self.game()?.size);
                say("OK")
            }
            "TAKEBACK" => {
                let mut game = self.game()?;
                game.take_back(game.point(rest)?)?;
                self.game = Ok(game);
                say("OK")
            }
            "BEGIN" => ask(SearchRequest::Move(self.game()?)),
            "TURN" => {
                let game = self.game()?;
                let point = game.point(rest)?;
                ask(SearchRequest::Move(game.with(point, false)?))
            }
            "BOARD" => self.begin_list(BoardCommand::Board),
            "SWAP2BOARD" => self.begin_list(BoardCommand::Swap2Board),
            _ => self.obey_yixin(command, rest),
        }
    }

    fn obey_yixin(&mut self, command: &str, rest: &str) -> ProtocolResult<Response> {
        match command {
            "YXBOARD" => self.begin_list(BoardCommand::YixinBoard),
            "YXSHOWINFO" => {
                self.terms.is_yixin = true;
                let (threads, table) = (terms::MOST_THREADS, (terms::LARGEST_TABLE >> 10).ilog2());
                Ok(Response::Line(format!(
                    "MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {table}"
                )))
            }
            "YXSHOWFORBID" => {
                let game = self.game()?;
                let places =
                    game.forbidden_points(self.terms.rule()?).into_iter().map(|point| game.xy(point));
                let digits: String = places.map(|(x, y)| format!("{x:02}{y:02}")).collect();
                Ok(Response::Line(format!("FORBID {digits}.")))
            }
            "YXNBEST" => {
                let count = rest.parse().ok().filter(|&count| count > 0);
                let count = count.ok_or("that is no number of moves; send YXNBEST 3, say")?;
                Ok(Response::Think(SearchRequest::BestMoves(self.game()?, count)))
            }
            "YXSWAP2STEP1" => Ok(Response::Think(SearchRequest::YixinSwap2(Stones::new(self.game()?.size)))),
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => Ok(Response::Think(SearchRequest::YixinSwap2(self.game()?))),
            "YXHASHCLEAR" => {
                self.engine.forget();
                Ok(Response::Nothing)
            }
            // It sends these unasked. We keep no database and block no points.
            _ if command.starts_with("YXQUERYDATABASE") => self.begin_list(BoardCommand::DatabaseQuery),
            "YXSAVEDATABASE" | "YXBLOCKRESET" | "YXBLOCKPATHRESET" => Ok(Response::Nothing),
            _ => Ok(Response::Line("UNKNOWN command; send Gomocup's, such as START 15 and BEGIN".into())),
        }
    }

    fn game(&self) -> ProtocolResult<Stones> {
        self.game.clone()
    }

    fn start(&mut self, size: u8) {
        if self.game.as_ref().is_ok_and(|game| !game.is_empty()) {
            self.terms.rewind_clock();
            self.seed = self.seed.wrapping_add(1);
        }
        // Yixin-Board starts again before most moves.
        if !self.terms.is_yixin {
            self.engine.forget();
        }
        self.game = Ok(Stones::new(size));
    }

    fn begin_list(&mut self, list: BoardCommand) -> ProtocolResult<Response> {
        self.listing = Some((list, self.game().map(|game| Stones::new(game.size))));
        Ok(Response::Nothing)
    }

    /// A bad line is reported at `DONE`, since the manager reads just one answer for the whole list.
    fn list(&mut self, line: &str) -> ProtocolResult<Response> {
        let Some((list, stones)) = self.listing.take() else { return Ok(Response::Nothing) };
        match list {
            _ if line != "DONE" => {
                self.listing = Some((list, stones.and_then(|so_far| add(so_far, list, line))))
            }
            BoardCommand::Board => return Ok(Response::Think(SearchRequest::Move(stones?))),
            BoardCommand::Swap2Board => return Ok(Response::Think(SearchRequest::Swap2(stones?))),
            BoardCommand::YixinBoard => self.game = Ok(stones?),
            BoardCommand::DatabaseQuery => {}
        }
        Ok(Response::Nothing)
    }

    /// `say` takes the `MESSAGE` lines that come before the answer.
    pub fn think(
        &mut self,
        request: SearchRequest,
        watch: &Watch,
        say: &mut dyn FnMut(&str),
    ) -> ProtocolResult<String> {
        let answer = match request {
            SearchRequest::Move(stones) => self.play(stones, None, watch, say),
            SearchRequest::BestMoves(stones, count) => self.play(stones, Some(count), watch, say),
            SearchRequest::Swap2(stones) => self.swap2(&stones, watch, say),
            SearchRequest::YixinSwap2(stones) => self.yixin_swap2(&stones, watch),
        };
        self.terms.charge(watch.started.elapsed());
        answer
    }

    /// Thinks on the opponent's time, if the manager allows that, until `wait` returns.
    pub fn ponder_during<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let is_wanted = self.terms.allows_pondering && self.level.is_none_or(Level::ponders);
        let position = self.game().and_then(|game| game.as_game(self.terms.rule()?));
        let (true, Ok(position)) = (is_wanted, position) else { return wait() };
        let (stop, limits) = (AtomicBool::new(false), self.terms.limits());
        thread::scope(|scope| {
            // If the system refuses the thread, the engine only waits.
            let _pondering =
                thread::Builder::new().spawn_scoped(scope, || self.engine.ponder(&position, limits, &stop));
            let awaited = wait();
            stop.store(true, Ordering::Relaxed);
            awaited
        })
    }

    fn play(
        &mut self,
        stones: Stones,
        count: Option<usize>,
        watch: &Watch,
        say: &mut dyn FnMut(&str),
    ) -> ProtocolResult<String> {
        let query = stones.query(self.terms.rule()?);
        let limits = Limits { seed: self.seed, hurry: count.is_none(), ..self.terms.limits() };
        let point = if let (Some(level), None) = (self.level, count) {
            self.engine.play_query(&query, level, limits, &watch.stop)
        } else {
            let is_asked = count.is_some() || self.terms.is_yixin || self.terms.shows_detail;
            let is_heard = || is_asked || watch.has_audience();
            let mut commentary = Commentary::new(&stones, &self.terms, say);
            let mut progress = |so_far: &_| {
                if is_heard() {
                    commentary.tell(so_far);
                }
            };
            let wanted = MultiPv::best(count.unwrap_or(1));
            let ranking = self.engine.rank(&query, &wanted, limits, &watch.stop, &mut progress);
            if let Some(ranking) = ranking.as_ref().filter(|_| is_heard()) {
                commentary.conclude(ranking);
            }
            ranking.map(|ranking| ranking.best().point)
        };
        let point = point.ok_or("no legal move is left; start a new game")?;
        let answer = stones.name(point);
        self.game = Ok(stones.with(point, true)?);
        Ok(answer)
    }

    fn swap2(&mut self, stones: &Stones, watch: &Watch, say: &mut dyn FnMut(&str)) -> ProtocolResult<String> {
        let game = stones.as_game(self.terms.rule()?)?;
        let decision = swap2::decide(&game, self.seed, &watch.stop)?;
        let after = decision.applied_to(game)?;
        let answer = match decision {
            Swap2Decision::Take(Stone::White) => return self.play(after, None, watch, say),
            Swap2Decision::Take(Stone::Black) => "SWAP".to_owned(),
            Swap2Decision::Place(points) => spaced(points.iter().map(|&point| stones.name(point))),
        };
        self.game = Ok(after);
        Ok(answer)
    }

    fn yixin_swap2(&mut self, stones: &Stones, watch: &Watch) -> ProtocolResult<String> {
        let game = stones.as_game(self.terms.rule()?)?;
        let decision = swap2::decide(&game, self.seed, &watch.stop)?;
        let answer = decision.for_yixin(stones, game.moves().len());
        self.game = Ok(decision.applied_to(game)?);
        Ok(answer)
    }
}

/// From `15`, or from Yixin-Board's `15 15`.
fn side(text: &str) -> Option<u8> {
    let (width, height) = first_word(text);
    width.parse().ok().filter(|side| SIZES.contains(side) && (height.is_empty() || height == width))
}

fn add(stones: Stones, list: BoardCommand, line: &str) -> ProtocolResult<Stones> {
    let (place, is_ours) = match line.rsplit_once(',').map(|(place, owner)| (place, owner.trim())) {
        _ if list == BoardCommand::Swap2Board => (line, false),
        Some((place, owner @ ("1" | "2"))) => (place, owner == "1"),
        _ => return Err("a line of the board is malformed; send x,y,1 or x,y,2"),
    };
    let point = stones.point(place)?;
    stones.with(point, is_ours)
}
