//! A start, and the legal moves that were played from it.

use super::board::DIRECTIONS;
use super::{Board, Foul, Move, Point, Rule, Start, Stone, TwoWinners, foul, suspects};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is already over")]
    GameOver,
    #[error("it is off the board")]
    OffBoard,
    #[error("that point is taken")]
    Occupied,
    #[error("Renju forbids Black {0}")]
    Forbidden(Foul),
}

/// An ending that the stones alone decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    Five {
        winner: Stone,
        line: Vec<Point>,
    },
    FullBoard,
    /// Renju: every empty point is forbidden, and Black is to move.
    NoLegalPoint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rule: Rule,
    first_mover: Stone,
    moves: Vec<Move>,
    finish: Option<Finish>,
}

impl Position {
    /// An empty board, with Black to move.
    pub fn new(size: u8, rule: Rule) -> Self {
        Self::from_start(Start::empty(size), rule).expect("an empty board has no five")
    }

    /// A start that holds a five, or has no point to play, is a finished position.
    pub fn from_start(start: Start, rule: Rule) -> Result<Self, TwoWinners> {
        let Start { board, to_move } = start;
        let five_of = |winner: Stone| {
            let mut lines = board.points_of(winner).map(|point| rule.winning_points(&board, point, winner));
            lines.find(|line| !line.is_empty()).map(|line| Finish::Five { winner, line })
        };
        let five = match Stone::BOTH.map(five_of) {
            [Some(_), Some(_)] => return Err(TwoWinners),
            [black, white] => black.or(white),
        };
        let mut position = Self { board, rule, first_mover: to_move, moves: Vec::new(), finish: None };
        position.finish = five.or_else(|| position.dead_end());
        Ok(position)
    }

    /// Replays `moves` on an empty board; an error carries the index of the move at fault.
    pub fn after(size: u8, rule: Rule, moves: &[impl Into<Move> + Copy]) -> Result<Self, (usize, Illegal)> {
        let mut position = Self::new(size, rule);
        for (ply, &played) in moves.iter().enumerate() {
            position.play(played).map_err(|why| (ply, why))?;
        }
        Ok(position)
    }

    pub fn start(&self) -> Start {
        let mut board = self.board.clone();
        self.played_points().for_each(|point| board.set(point, None));
        Start { board, to_move: self.first_mover }
    }

    /// The position as it was after its first `plies` moves.
    pub fn first(&self, plies: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > plies {
            earlier.undo();
        }
        earlier
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> u8 {
        self.board.size()
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the moves went, without the passes.
    pub fn played_points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|played| played.point())
    }

    /// Where the last move went, unless it was a pass or there is none.
    pub fn last_point(&self) -> Option<Point> {
        self.moves.last()?.point()
    }

    /// Who plays the move with this index, counted from 0.
    pub fn mover(&self, ply: usize) -> Stone {
        self.first_mover.after(ply)
    }

    pub fn to_move(&self) -> Stone {
        self.mover(self.moves.len())
    }

    pub fn finish(&self) -> Option<&Finish> {
        self.finish.as_ref()
    }

    /// Who has five in a row.
    pub fn winner(&self) -> Option<Stone> {
        match self.finish {
            Some(Finish::Five { winner, .. }) => Some(winner),
            _ => None,
        }
    }

    /// Whether the side to move may play `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if self.finish.is_some() {
            Err(Illegal::GameOver)
        } else if !self.board.contains(point) {
            Err(Illegal::OffBoard)
        } else if self.board.at(point).is_some() {
            Err(Illegal::Occupied)
        } else if self.has_fouls() {
            foul(&self.board, point).map_or(Ok(()), |foul| Err(Illegal::Forbidden(foul)))
        } else {
            Ok(())
        }
    }

    /// Plays a point or a pass for the side to move.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<(), Illegal> {
        let (played, stone) = (played.into(), self.to_move());
        let mut line = Vec::new();
        match played {
            Move::Place(point) => {
                self.check(point)?;
                self.board.set(point, Some(stone));
                line = self.rule.winning_points(&self.board, point, stone);
            }
            Move::Pass if self.finish.is_some() => return Err(Illegal::GameOver),
            Move::Pass => {}
        }
        self.moves.push(played);
        self.finish =
            if line.is_empty() { self.dead_end() } else { Some(Finish::Five { winner: stone, line }) };
        Ok(())
    }

    /// `None` at the start, whose stones stay.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        if let Move::Place(point) = played {
            self.board.set(point, None);
        }
        self.finish = None;
        Some(played)
    }

    /// The empty points that the side to move may not play.
    pub fn forbidden_points(&self) -> Vec<Point> {
        if !self.has_fouls() || self.finish.is_some() {
            return Vec::new();
        }
        suspects::forbidden_points(&self.board)
    }

    /// Whether no five is possible any more.
    pub fn is_dead(&self) -> bool {
        !Stone::BOTH.into_iter().any(|stone| self.rule.has_room_for_five(&self.board, stone))
    }

    /// Whether the last move made six or more in a row that did not win.
    pub fn idle_overline(&self) -> bool {
        let mover = self.to_move().other();
        self.finish.is_none()
            && self.last_point().is_some_and(|last| {
                DIRECTIONS.iter().any(|&along| self.board.run(last, along, mover).len() > 5)
            })
    }

    /// The draw that it is when the side to move has nowhere to play.
    fn dead_end(&self) -> Option<Finish> {
        if self.board.empty_points().next().is_none() {
            Some(Finish::FullBoard)
        } else if self.has_fouls() && self.board.empty_points().all(|point| self.check(point).is_err()) {
            Some(Finish::NoLegalPoint)
        } else {
            None
        }
    }

    fn has_fouls(&self) -> bool {
        self.rule == Rule::Renju && self.to_move() == Stone::Black
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::rules::{moves, points};

    fn after(rule: Rule, played: &str) -> Result<Position, (usize, Illegal)> {
        Position::after(15, rule, &moves(played))
    }

    fn start(black: &str, white: &str, to_move: Stone) -> Start {
        Start { board: Board::with_stones(15, black, white).unwrap(), to_move }
    }

    #[test]
    fn play_goes_on_from_a_start_and_undo_stops_there() {
        let problem = start("g8 i8 h7 h9", "", Stone::White);
        let mut position = Position::from_start(problem.clone(), Rule::Renju).unwrap();
        position.play(Point::new(0, 0)).unwrap();
        assert_eq!(position.board().at(Point::new(0, 0)), Some(Stone::White));
        assert_eq!(position.forbidden_points(), points("h8"));
        assert_eq!(position.start(), problem);
        assert_eq!([position.undo(), position.undo()], [Some(Point::new(0, 0).into()), None]);
        assert_eq!(position.board(), &problem.board);
    }

    #[test]
    fn a_start_may_hold_one_five_but_not_two() {
        let (row, column) = ("a1 b1 c1 d1 e1", "h1 h2 h3 h4 h5");
        let won = Position::from_start(start("", row, Stone::White), Rule::Freestyle).unwrap();
        assert_eq!(won.finish(), Some(&Finish::Five { winner: Stone::White, line: points(row) }));
        assert_eq!(Position::from_start(start(row, column, Stone::Black), Rule::Freestyle), Err(TwoWinners));
    }

    #[test]
    fn a_position_is_dead_once_no_row_can_become_a_winning_one() {
        // Pairs of stones, staggered row by row, leave nobody a line; the bottom row is ours to set.
        let is_dead = |rule, bottom_row: &str| {
            let mut board = Board::new(6);
            for point in board.points() {
                let stone = match (point.row, bottom_row.as_bytes()[usize::from(point.col)]) {
                    (0, b'.') => None,
                    (0, letter) => Some(if letter == b'x' { Stone::Black } else { Stone::White }),
                    _ => Some(Stone::Black.after(usize::from(point.col / 2 + point.row))),
                };
                board.set(point, stone);
            }
            Position::from_start(Start { board, to_move: Stone::Black }, rule).unwrap().is_dead()
        };
        assert!(is_dead(Rule::Freestyle, "..xo.."));
        assert!(!is_dead(Rule::Freestyle, "ox...."));
        assert!(!is_dead(Rule::Freestyle, "x....x"));
        assert!(is_dead(Rule::Standard, "x....x"), "only six can be made");
        assert!(!is_dead(Rule::Renju, "o....o"));
    }

    #[test]
    fn a_pass_gives_the_turn_away_and_can_be_undone() {
        let mut position = after(Rule::Freestyle, "h8 pass i9 pass").unwrap();
        assert_eq!(position.board().at(Point::new(8, 8)), Some(Stone::Black));
        assert_eq!((position.to_move(), position.last_point()), (Stone::Black, None));
        assert_eq!(position.undo(), Some(Move::Pass));
        assert_eq!(position, after(Rule::Freestyle, "h8 pass i9").unwrap());
        assert_eq!(after(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5 pass"), Err((9, Illegal::GameOver)));
    }

    /// Black plays `row` while White plays far from any edge.
    fn black_wins_with(row: &str) -> bool {
        let moves =
            points(row).into_iter().zip(points("g7 i7 g9 i9 h5")).flat_map(|(black, white)| [black, white]);
        let position = Position::after(15, Rule::Freestyle, &moves.take(9).collect::<Vec<_>>());
        position.unwrap().finish().is_some()
    }

    #[test]
    fn fives_win_on_every_edge_and_do_not_wrap() {
        for row in [
            "e1 d2 c3 b4 a5",
            "k15 l14 m13 n12 o11",
            "a11 b12 c13 d14 e15",
            "k1 l2 m3 n4 o5",
            "a1 b1 c1 d1 e1",
            "k15 l15 m15 n15 o15",
            "a11 a12 a13 a14 a15",
            "o1 o2 o3 o4 o5",
        ] {
            assert!(black_wins_with(row), "{row}");
        }
        assert!(!black_wins_with("n1 o1 a2 b2 c2"));
    }

    #[test]
    fn an_undone_stone_is_no_part_of_a_five() {
        let mut position = after(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 k8").unwrap();
        position.undo();
        for point in points("o15 b1 l8") {
            position.play(point).unwrap();
        }
        assert_eq!(position.finish(), None);
    }

    #[test]
    fn six_in_a_row_under_each_rule() {
        let moves = "b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 o5 f9";
        let six = Finish::Five { winner: Stone::Black, line: points("f7 f8 f9 f10 f11 f12") };
        assert_eq!(after(Rule::Freestyle, moves).unwrap().finish(), Some(&six));
        assert!(after(Rule::Standard, moves).unwrap().idle_overline());
        assert_eq!(after(Rule::Renju, moves), Err((12, Illegal::Forbidden(Foul::Overline))));
    }

    #[test]
    fn illegal_moves_say_why() {
        assert_eq!(after(Rule::Freestyle, "h8 h8"), Err((1, Illegal::Occupied)));
        assert_eq!(after(Rule::Freestyle, "p1"), Err((0, Illegal::OffBoard)));
        assert_eq!(after(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5"), Err((9, Illegal::GameOver)));
    }

    /// Looks at every window of five on the board, sharing no code with the rules.
    fn scan_finds_five(position: &Position, stone: Stone) -> bool {
        let size = i32::from(position.size());
        let own = |col: i32, row: i32| {
            (0..size).contains(&col)
                && (0..size).contains(&row)
                && position.board().at(Point::new(col as u8, row as u8)) == Some(stone)
        };
        let exact =
            position.rule() == Rule::Standard || (position.rule() == Rule::Renju && stone == Stone::Black);
        (0..size * size).any(|cell| {
            [(1, 0), (0, 1), (1, 1), (-1, 1)].iter().any(|(dx, dy)| {
                let at = |i: i32| own(cell % size + i * dx, cell / size + i * dy);
                (0..5).all(at) && !(exact && (at(-1) || at(5)))
            })
        })
    }

    #[test]
    fn random_games_agree_with_a_plain_scan_and_undo_exactly() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut endings = std::collections::HashSet::new();
        for _ in 0..1500 {
            let mut position = Position::new(rng.u8(5..=9), Rule::VARIANTS[rng.usize(..3)]);
            let mut order: Vec<Point> = position.board().points().collect();
            rng.shuffle(&mut order);
            while position.finish().is_none() {
                let before = position.clone();
                let point = *order.iter().find(|&&point| position.check(point).is_ok()).unwrap();
                position.play(point).unwrap();
                let won = position.winner().is_some();
                assert_eq!(won, scan_finds_five(&position, before.to_move()), "{position:?}");
                let mut undone = position.clone();
                assert_eq!((undone.undo(), undone), (Some(point.into()), before));
            }
            let full = position.board().empty_points().count() == 0;
            endings.insert((std::mem::discriminant(position.finish().unwrap()), full));
        }
        assert_eq!(endings.len(), 3, "a five, a five on the last point, and a full board");
    }

    #[test]
    fn renju_is_drawn_when_black_has_no_legal_point() {
        let mut rng = fastrand::Rng::with_seed(1);
        // Black's last six stones leave d1, which would make seven in a row.
        let mut rest: Vec<Point> = Board::new(7).points().filter(|point| point.row > 0).collect();
        let mut ending = std::iter::repeat_with(|| {
            rng.shuffle(&mut rest);
            let last = points("a1 b1 c1 e1 f1 g1")
                .into_iter()
                .zip(&rest[36..])
                .flat_map(|(black, &white)| [black, white]);
            Position::after(7, Rule::Renju, &rest[..36].iter().copied().chain(last).collect::<Vec<_>>())
        });
        let position = ending.find_map(Result::ok).unwrap();
        assert_eq!(position.finish(), Some(&Finish::NoLegalPoint));
    }
}
