//! The board as the protocol has it: stones that are ours or theirs, at `x,y` from the top left.

use super::ProtocolResult;
use crate::engine::Query;
use crate::rules::{Board, Point, Position, Rule, Start, Stone};

#[derive(Clone)]
pub struct Stones {
    pub size: u8,
    /// In the order given. The flag is set for our own.
    placed: Vec<(Point, bool)>,
}

impl Stones {
    pub fn new(size: u8) -> Self {
        Self { size, placed: Vec::new() }
    }

    /// The moves of a game, as the player of `ours` sees them.
    pub fn of(game: &Position, ours: Stone) -> Self {
        let placed =
            game.played_points().map(|point| (point, game.board().at(point) == Some(ours))).collect();
        Self { size: game.size(), placed }
    }

    pub fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    pub fn point(&self, text: &str) -> ProtocolResult<Point> {
        let line = |text: &str| text.trim().parse::<u8>().ok().filter(|&line| line < self.size);
        let point =
            text.split_once(',').and_then(|(x, y)| Some(Point::new(line(x)?, self.size - 1 - line(y)?)));
        point.ok_or("that is not a point of the board; send x,y, each counted from 0")
    }

    pub fn xy(&self, point: Point) -> (u8, u8) {
        (point.col, self.size - 1 - point.row)
    }

    pub fn name(&self, point: Point) -> String {
        let (x, y) = self.xy(point);
        format!("{x},{y}")
    }

    pub fn with(mut self, point: Point, is_ours: bool) -> ProtocolResult<Self> {
        if self.placed.iter().any(|stone| stone.0 == point) {
            return Err("that point is taken; name an empty one");
        }
        self.placed.push((point, is_ours));
        Ok(self)
    }

    pub fn take_back(&mut self, point: Point) -> ProtocolResult<()> {
        let place = self.placed.iter().position(|stone| stone.0 == point);
        self.placed.remove(place.ok_or("that point is empty; name a stone")?);
        Ok(())
    }

    /// The stones as moves, Black first, whoever owns them.
    pub fn as_game(&self, rule: Rule) -> ProtocolResult<Position> {
        let points: Vec<Point> = self.placed.iter().map(|stone| stone.0).collect();
        Position::after(self.size, rule, &points)
            .or(Err("these stones are no legal game; send them in order"))
    }

    /// With us to move, in the colour that the counts give us.
    pub fn query(&self, rule: Rule) -> Query {
        let ours = self.placed.iter().filter(|stone| stone.1).count();
        let we_are_black = match (self.placed.len() - ours).checked_sub(ours) {
            Some(lead @ (0 | 1)) => lead == 0,
            // No alternating game has such counts, but Renju promises the order.
            _ if rule == Rule::Renju => self.placed[0].1,
            lead => lead.is_none(),
        };
        self.query_as(we_are_black, rule)
    }

    /// Black's, where the first stone is Black's.
    pub fn forbidden_points(&self, rule: Rule) -> Vec<Point> {
        self.query_as(self.placed.first().is_none_or(|stone| stone.1), rule).forbidden_points()
    }

    fn query_as(&self, we_are_black: bool, rule: Rule) -> Query {
        let (mut board, us) = (Board::new(self.size), if we_are_black { Stone::Black } else { Stone::White });
        for &(point, is_ours) in &self.placed {
            board.set(point, Some(if is_ours { us } else { us.other() }));
        }
        // A list that does not end with our stone and then theirs is not in the order of play.
        let recent = match self.placed[..] {
            [.., (ours, true), (theirs, false)] => vec![ours, theirs],
            [(theirs, false)] => vec![theirs],
            _ => Vec::new(),
        };
        Query { start: Start { board, to_move: us }, rule, recent }
    }
}
