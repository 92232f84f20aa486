//! The parts of a proof tree.

use crate::engine::grid::{Cell, CellSet};

/// Stands for a pass among the defender's replies.
pub const PASS: Cell = Cell::NONE;
/// Keeps sums and products of proof numbers finite, since infinity means a disproof.
pub const LARGEST_NUMBER: f32 = 1e24;

/// How many plies may still be played, the five among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plies(pub u16);

impl Plies {
    /// More than any board holds. It never counts down, so what is learnt holds at every depth.
    pub const ANY: Self = Self(511);

    pub fn for_attacker(moves: Option<u16>) -> Self {
        Self::for_defender(moves).less(1)
    }

    pub fn for_defender(moves: Option<u16>) -> Self {
        moves.map_or(Self::ANY, |moves| Self(moves.saturating_mul(2)).min(Self::ANY))
    }

    pub fn less(self, plies: u16) -> Self {
        if self == Self::ANY { self } else { Self(self.0.saturating_sub(plies)) }
    }
}

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofTurn {
    Attacker,
    /// The attack has failed unless it threatens something.
    Defender,
    /// The position that [`Prover::defend`] is asked about: it may be lost though nothing is threatened.
    FreeDefender,
}

impl ProofTurn {
    pub fn next(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

/// What is known of the attack in some position, whoever is to move there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProofStatus {
    /// The five comes within this many plies.
    Proved(u16),
    Disproved,
    /// The proof number: an estimate of the work that a proof still needs.
    Open(f32),
}

impl ProofStatus {
    pub fn length(self) -> Option<u16> {
        if let Self::Proved(length) = self { Some(length) } else { None }
    }

    pub fn proof_number(self) -> f32 {
        match self {
            Self::Proved(_) => 0.0,
            Self::Disproved => f32::INFINITY,
            Self::Open(number) => number,
        }
    }
}

/// A move, and what was last known of the position after it.
#[derive(Clone, Copy, Debug)]
pub struct ProofEdge {
    pub cell: Cell,
    pub is_four: bool,
    /// The proof number counts this many times: unlikely moves stay dear after they have been tried.
    pub weight: f32,
    pub status: ProofStatus,
}

impl ProofEdge {
    pub fn plain(cell: Cell, status: ProofStatus) -> Self {
        Self { cell, is_four: false, weight: 1.0, status }
    }

    pub fn cost(&self) -> f32 {
        self.weight * self.status.proof_number()
    }
}

/// A position that is not proved.
#[derive(Debug, Default)]
pub struct ProofNode {
    pub edges: Vec<ProofEdge>,
    /// The proof number of what has no edge yet: a side's unlikelier moves, idle fours, or a longer look for a VCF.
    pub postponed: Option<f32>,
    /// How often that has been taken up.
    pub rounds: u8,
    /// The length of the win against the replies that have no edge.
    pub threat: u16,
    /// The nodes spent here and below.
    pub work: u32,
}

impl ProofNode {
    /// Those of `cells` that have no edge.
    pub fn unlisted(&self, mut cells: CellSet) -> CellSet {
        for edge in &self.edges {
            if edge.cell != PASS && cells.contains(edge.cell) {
                cells.toggle(edge.cell);
            }
        }
        cells
    }

    /// Whether this is a defender under threat whose idle fours, those outside the zone, have no edge yet.
    pub fn awaits_idle_fours(&self) -> bool {
        self.threat > 0 && self.postponed.is_some()
    }

    /// The index of the reply that is furthest from being refuted; a pass only if no other is left.
    pub fn hardest(&self) -> Option<usize> {
        let left = self.edges.iter().enumerate().filter(|(_, edge)| edge.cost() > 0.0);
        let hardness = |edge: &ProofEdge| if edge.cell == PASS { 0.0 } else { edge.cost() };
        left.max_by(|(_, a), (_, b)| hardness(a).total_cmp(&hardness(b))).map(|(index, _)| index)
    }
}

/// A position that is proved.
#[derive(Clone, Debug)]
pub struct Proof {
    pub length: u16,
    /// The attacker's one move or the defender's replies, each with the length of the win after it.
    pub moves: Vec<(Cell, u16)>,
    /// As in [`ProofNode`]; 0 if every reply is listed.
    pub threat: u16,
}

impl Proof {
    /// The attacker plays `cell`, and makes five within `rest` more plies.
    pub fn of_attack(cell: Cell, rest: u16) -> Self {
        Self { length: rest + 1, moves: vec![(cell, rest)], threat: 0 }
    }
}
