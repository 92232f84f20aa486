//! The game that a manager describes, and the answer to each of its lines.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::terms::Terms;
use crate::engine::{Engine, Level, Limits, Query};
use crate::rules::{Board, Point, Rule, SIZES, Start, Stone};

/// An error is the reason that follows `ERROR`. The game is then as it was.
type Answer<T = Reply> = Result<T, &'static str>;

pub enum Reply {
    Nothing,
    Line(String),
    Exit,
}

/// In the order given. The flag is set for our own.
type Stones = Vec<(Point, bool)>;

/// A `BOARD` or `YXBOARD` before its `DONE`.
struct Listing {
    stones: Answer<Stones>,
    wants_move: bool,
}

pub struct Brain {
    engine: Engine,
    level: Option<Level>,
    seed: u64,
    terms: Terms,
    size: Answer<u8>,
    stones: Stones,
    listing: Option<Listing>,
}

impl Brain {
    pub fn new(level: Option<Level>, seed: u64) -> Self {
        let size = Err("there is no board yet; send START first");
        Self {
            engine: Engine::new(),
            level,
            seed,
            terms: Terms::default(),
            size,
            stones: Vec::new(),
            listing: None,
        }
    }

    /// Takes a trimmed line in capitals.
    pub fn obey(&mut self, line: &str) -> Answer {
        let (command, rest) = first_word(line);
        let say = |text: &str| Ok(Reply::Line(text.into()));
        match command {
            "" => Ok(Reply::Nothing),
            "END" => Ok(Reply::Exit),
            "INFO" => {
                let (key, value) = first_word(rest);
                self.terms.note(key, value);
                Ok(Reply::Nothing)
            }
            _ if self.listing.is_some() => self.list(line),
            "ABOUT" => say(concat!("name=\"gomoku\", version=\"", env!("CARGO_PKG_VERSION"), "\"")),
            "START" => {
                let size = rest.parse().ok().filter(|size| SIZES.contains(size));
                self.start(size.ok_or("this size is not supported; send one from 5 to 20")?);
                say("OK")
            }
            "RESTART" => {
                self.start(self.size?);
                say("OK")
            }
            "TAKEBACK" => {
                let point = self.point(rest)?;
                let place = self.stones.iter().position(|stone| stone.0 == point);
                self.stones.remove(place.ok_or("that point is empty; name a stone")?);
                say("OK")
            }
            "BEGIN" => self.answer(self.stones.clone()),
            "TURN" => self.answer(with(self.stones.clone(), self.point(rest)?, false)?),
            "BOARD" | "YXBOARD" => {
                self.listing =
                    Some(Listing { stones: self.size.map(|_| Vec::new()), wants_move: command == "BOARD" });
                Ok(Reply::Nothing)
            }
            "YXSHOWFORBID" => {
                let query = self.query(&self.stones, self.stones.first().is_none_or(|stone| stone.1))?;
                let places = query.forbidden_points().into_iter().map(|point| place(&query, point));
                say(&format!("FORBID {}.", places.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>()))
            }
            _ => say("UNKNOWN command; see docs/engine.md for the list"),
        }
    }

    fn start(&mut self, size: u8) {
        if !self.stones.is_empty() {
            self.terms.rewind_clock();
            self.seed = self.seed.wrapping_add(1);
        }
        (self.size, self.stones, self.engine) = (Ok(size), Vec::new(), Engine::new());
    }

    /// A bad line is reported at `DONE`, since the manager reads just one answer for the whole list.
    fn list(&mut self, line: &str) -> Answer {
        let Some(Listing { stones, wants_move }) = self.listing.take() else { return Ok(Reply::Nothing) };
        if line != "DONE" {
            let stones =
                stones.and_then(|stones| match line.rsplit_once(',').map(|(at, owner)| (at, owner.trim())) {
                    Some((at, owner @ ("1" | "2"))) => with(stones, self.point(at)?, owner == "1"),
                    _ => Err("a line of the board is malformed; send x,y,1 or x,y,2"),
                });
            self.listing = Some(Listing { stones, wants_move });
        } else if wants_move {
            return self.answer(stones?);
        } else {
            self.stones = stones?;
        }
        Ok(Reply::Nothing)
    }

    fn point(&self, text: &str) -> Answer<Point> {
        let size = self.size?;
        let line = |text: &str| text.trim().parse::<u8>().ok().filter(|&line| line < size);
        let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(line(x)?, size - 1 - line(y)?)));
        point.ok_or("that is not a point of the board; send x,y, each counted from 0")
    }

    /// With us to move.
    fn query(&self, stones: &Stones, we_are_black: bool) -> Answer<Query> {
        let (mut board, us) =
            (Board::new(self.size?), if we_are_black { Stone::Black } else { Stone::White });
        for &(point, is_ours) in stones {
            board.set(point, Some(if is_ours { us } else { us.other() }));
        }
        // A list that does not end with our stone and then theirs is not in the order of play.
        let recent = match stones[..] {
            [.., (ours, true), (theirs, false)] => vec![ours, theirs],
            [(theirs, false)] => vec![theirs],
            _ => Vec::new(),
        };
        Ok(Query { start: Start { board, to_move: us }, rule: self.terms.rule()?, recent })
    }

    /// Moves among `stones`, which then become the game.
    fn answer(&mut self, mut stones: Stones) -> Answer {
        let started = Instant::now();
        let ours = stones.iter().filter(|stone| stone.1).count();
        let we_are_black = match (stones.len() - ours).checked_sub(ours) {
            Some(lead @ (0 | 1)) => lead == 0,
            // No alternating game has such counts, but Renju promises the order.
            _ if self.terms.rule()? == Rule::Renju => stones[0].1,
            lead => lead.is_none(),
        };
        let query = self.query(&stones, we_are_black)?;
        let (limits, stop) = (Limits { seed: self.seed, ..self.terms.limits() }, AtomicBool::new(false));
        let point = match self.level {
            Some(level) => self.engine.play_query(&query, level, limits, &stop),
            None => self.engine.search_query(&query, limits, &stop).map(|best| best.point),
        };
        let point = point.ok_or("no legal move is left; start a new game")?;
        stones.push((point, true));
        self.stones = stones;
        self.terms.charge(started.elapsed());
        let (x, y) = place(&query, point);
        Ok(Reply::Line(format!("{x},{y}")))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn with(mut stones: Stones, point: Point, is_ours: bool) -> Answer<Stones> {
    if stones.iter().any(|stone| stone.0 == point) {
        return Err("that point is taken; name an empty one");
    }
    stones.push((point, is_ours));
    Ok(stones)
}

/// The protocol counts rows from the top.
fn place(query: &Query, point: Point) -> (u8, u8) {
    (point.col, query.start.board.size() - 1 - point.row)
}
