//! The path's positions, all on 9×9. Each is a win, and with the colours exchanged it is a defence: the
//! point that the win begins on must be taken first.

use crate::rules::{Board, Point, Position, Rule, Start, Stone, Symmetry};

const SIZE: u8 = 9;

#[derive(Clone, Copy)]
pub struct Pattern {
    attacker: &'static str,
    defender: &'static str,
    /// The attacker's win, against the longest defence.
    line: &'static str,
}

pub fn symmetries() -> [Symmetry; 8] {
    Symmetry::all(SIZE)
}

/// So that a pattern seldom looks the same twice.
pub fn any_symmetry(rng: &mut fastrand::Rng) -> Symmetry {
    symmetries()[rng.usize(..8)]
}

fn points(names: &'static str, symmetry: Symmetry) -> impl Iterator<Item = Point> {
    names.split(' ').map(move |name| symmetry.apply(name.parse().expect("a test plays every pattern")))
}

impl Pattern {
    /// Without the attacker's first `left_out` stones.
    pub fn board(self, attacker: Stone, left_out: usize, symmetry: Symmetry) -> Board {
        let mut board = Board::new(SIZE);
        points(self.attacker, symmetry).skip(left_out).for_each(|point| board.set(point, Some(attacker)));
        points(self.defender, symmetry).for_each(|point| board.set(point, Some(attacker.other())));
        board
    }

    pub fn line(self, symmetry: Symmetry) -> Vec<Point> {
        points(self.line, symmetry).collect()
    }
}

pub fn position(board: Option<Board>, to_move: Stone, rule: Rule) -> Position {
    let start = Start { board: board.unwrap_or_else(|| Board::new(SIZE)), to_move };
    Position::from_start(start, rule).expect("no pattern has a five")
}

/// The least that a character must overlook, for an idea to work against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlooked {
    Four,
    OpenThree,
    Fork,
    WinByFours,
}

impl Overlooked {
    pub fn next(self) -> Self {
        match self {
            Self::Four => Self::OpenThree,
            Self::OpenThree => Self::Fork,
            Self::Fork | Self::WinByFours => Self::WinByFours,
        }
    }
}

pub struct Idea {
    /// Its picture, row by row: `X` is the attacker, `O` the defender, `.` a point to play and `#` a foul.
    pub motif: &'static [&'static str],
    pub overlooked: Overlooked,
    /// The plainest two, which show it and serve as easier practice.
    pub plain: [Pattern; 2],
    pub practice: [Pattern; 3],
}

const fn win(attacker: &'static str, defender: &'static str, line: &'static str) -> Pattern {
    Pattern { attacker, defender, line }
}

pub const FOUR: Idea = Idea {
    motif: &["XXXX."],
    overlooked: Overlooked::Four,
    plain: [win("c3 d3 e3 f3", "b3 c4 f4", "g3"), win("d4 d5 d6 d7", "d8 c6 e7", "d3")],
    practice: [
        win("c6 d6 e6 f6", "g6 d7 e4 c5", "b6"),
        win("d3 e4 f5 g6", "c2 e6 f3 d4", "h7"),
        win("c7 d6 e5 f4", "g3 e4 e6 c8", "b8"),
    ],
};

pub const SPLIT_FOUR: Idea = Idea {
    motif: &["XX.XX"],
    overlooked: Overlooked::Four,
    plain: [win("c5 d5 f5 g5", "g4 c6 f6", "e5"), win("e3 e5 e6 e7", "d5 d3 f2", "e4")],
    practice: [
        win("f2 f3 f5 f6", "f7 e6 g3 g6", "f4"),
        win("c3 d4 e5 g7", "f7 c2 c5 f8", "f6"),
        win("c8 d7 f5 g4", "b8 c7 h5 c6", "e6"),
    ],
};

pub const OPEN_THREE: Idea = Idea {
    motif: &[".XXX."],
    overlooked: Overlooked::OpenThree,
    plain: [win("d4 e4 f4", "d5 g3", "c4 b4 g4"), win("e4 e5 e6", "f4 d3", "e3 e2 e7")],
    practice: [
        win("c6 d6 e6", "a6 f7 d7", "f6 b6 g6"),
        win("d3 e4 f5", "c4 f6 f4", "c2 b1 g6"),
        win("d7 e6 f5", "e7 d5 c6", "g4 h3 c8"),
    ],
};

pub const SPLIT_THREE: Idea = Idea {
    motif: &["XX.X"],
    overlooked: Overlooked::OpenThree,
    plain: [win("c5 d5 f5", "f4 d4", "e5 b5 g5"), win("e3 e5 e6", "f5 f4", "e4 e2 e7")],
    practice: [
        win("d6 e6 g6", "h7 g5 d7", "f6 c6 h6"),
        win("c3 d4 f6", "c4 e4 d3", "e5 b2 g7"),
        win("d7 f5 g4", "d8 g3 e5", "e6 h3 c8"),
    ],
};

pub const TWO_THREES: Idea = Idea {
    motif: &["OXXX ", ".XXX."],
    overlooked: Overlooked::OpenThree,
    plain: [
        win("d3 e3 f3 c7 d7 e7", "b7 f4 f7 e6 d8", "c3 b3 g3"),
        win("c4 c5 c6 g3 g4 g5", "g2 d5 f4 b4 h6", "c3 c2 c7"),
    ],
    practice: [
        win("d4 e5 f6 e2 f2 g2", "h2 e4 f5 g5 d6 e3", "c3 b2 g7"),
        win("c7 d7 f7 c3 d3 e3", "b3 f4 e6 g6 c4 c2", "e7 b7 g7"),
        win("e7 f6 g5 b3 b4 b5", "b2 f4 f8 f7 g6 g7", "h4 i3 d8"),
    ],
};

pub const DOUBLE_FOUR: Idea = Idea {
    motif: &["    X", "    X", "    X", "OXXX."],
    overlooked: Overlooked::Fork,
    plain: [
        win("c4 d4 e4 f5 f6 f7", "b4 f8 g5 d5 b3 g6", "f4 f3 g4"),
        win("e2 e3 e4 f5 g5 h5", "e1 i5 d2 h6 h4 f4", "e5 d5 e6"),
    ],
    practice: [
        win("b3 c4 d5 e5 e4 e3", "a2 e2 f6 f5 b4 c6", "e6 e7 f7"),
        win("c6 d6 f6 e5 e4 e3", "b6 e2 f4 d5 g7 c5", "e6 g6 e7"),
        win("b2 c3 d4 f4 g3 h2", "a1 i1 h3 c4 h4 b4", "e5 d6 f6"),
    ],
};

pub const DOUBLE_THREE: Idea = Idea {
    motif: &["  X", "  X", "XX."],
    overlooked: Overlooked::Fork,
    plain: [
        win("c4 d4 e5 e6", "d3 c3 c5 b5", "e4 e7 f4 g4 b4"),
        win("f6 g6 e4 e3", "f5 f7 f4 d4", "e6 e5 d6 c6 h6"),
    ],
    practice: [
        win("c3 d4 e6 e7", "c5 d3 c2 f8", "e5 f6 e4 e3 e8"),
        win("c7 d6 f6 g7", "c5 g8 d5 e7", "e5 d4 f4 g3 b8"),
        win("c5 d5 f6 f7", "e8 b4 e6 g8", "f5 f4 e5 b5 g5"),
    ],
};

pub const FOUR_THREE: Idea = Idea {
    motif: &["    X", "    X", "OXXX."],
    overlooked: Overlooked::Fork,
    plain: [
        win("c4 d4 e4 f5 f6", "b4 g6 e7 g7 e5", "f4 g4 f3 f2 f7"),
        win("e2 e3 e4 f5 g5", "e1 g6 f6 d2 h4", "e5 e6 d5 c5 h5"),
    ],
    practice: [
        win("b2 c3 d4 e6 e7", "a1 d5 e3 f8 f7", "e5 f6 e8 e4 e9"),
        win("c6 d6 f6 e5 e4", "b6 f5 d5 f3 f4", "e6 g6 e3 e2 e7"),
        win("c7 d6 e5 e3 g5", "b8 f2 h4 e4 d5", "f4 g3 d2 c1 h6"),
    ],
};

pub const FOURS: Idea = Idea {
    motif: &["  XX.", "    X", "    X", "OXXX."],
    overlooked: Overlooked::WinByFours,
    plain: [
        win("b3 c3 d3 e4 e5 b6 c6 d6", "a3 e2 e8 a6 d5 d4 c7 f5", "e3 f3 e6 f6 e7"),
        win("c2 d2 e2 f3 f4 g5 h5", "b2 f1 f7 e3 d3 c3 g4", "f2 g2 f5 f6 e5 d5 i5"),
    ],
    practice: [
        win("c8 c7 c6 d5 e5 f4 f3 f2", "c9 b5 h5 d6 e4 f1 g4 e3", "c5 c4 f5 g5 f6"),
        win("b2 c3 d4 f5 g5 h6 h7 h8", "a1 d5 h9 g8 g4 f4 g6 c2", "e5 f6 h5 h4 i5"),
        win("b2 c3 d4 f5 g5 h6 h7", "a1 d5 e4 c4 c5 d2 g8", "e5 f6 h5 i5 h4 h3 h8"),
    ],
};

/// What wins for Black in freestyle is a foul in Renju.
pub const FOUL: Idea = Idea {
    motif: &["  X", "  X", "XX#"],
    overlooked: Overlooked::Fork,
    plain: [DOUBLE_THREE.plain[0], DOUBLE_FOUR.plain[0]],
    practice: [DOUBLE_THREE.practice[0], DOUBLE_FOUR.practice[0], DOUBLE_THREE.practice[2]],
};

pub const FOUL_TRAP: Idea = Idea {
    motif: &["OXXX#."],
    overlooked: Overlooked::Fork,
    plain: [win("f3 g2 h1", "c4 d4 e5 e6", "d5 e3 e4"), win("b5 c5 d5 c4", "c3 d4 e6 e7 a5", "f5 e4 e5")],
    practice: [
        win("b3 c4 d5 h7", "f6 g6 e5 e4 a2", "f7 d6 e6"),
        win("e2 e3 e4 f5", "c7 d6 f6 g7 e1", "e6 d5 e5"),
        win("b8 c7 d6 i5 e1 f2", "f5 g5 h5 e2 e3 e4 a9", "f4 d5 e5"),
    ],
};
