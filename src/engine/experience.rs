//! What one search learns about a game's moves, and hands on to the search for its next move.

use super::board::SearchBoard;
use super::correction::Corrections;
use super::grid::CellSet;
use super::order::History;

/// One thread's.
pub struct Experience {
    /// By colour.
    pub history: Box<[History; 2]>,
    pub corrections: Corrections,
    /// The empty cells of the position that was searched.
    empty: CellSet,
}

impl Experience {
    /// For a search of about so many nodes. It goes on from `earlier` only if `board` has the same points
    /// filled, and at most two more. In an unrelated position the old corrections would mislead.
    pub fn at(board: &SearchBoard, nodes: u64, earlier: Option<Self>) -> Self {
        let empty = *board.empty();
        match earlier {
            Some(earlier) if earlier.leads_to(empty) && earlier.history[0].has_room_for(nodes) => {
                Self { empty, ..earlier }
            }
            _ => Self { history: super::boxed(History::new(nodes)), corrections: Corrections::new(), empty },
        }
    }

    fn leads_to(&self, empty: CellSet) -> bool {
        let mut filled = self.empty.into_iter().filter(|&cell| !empty.contains(cell));
        self.empty & empty == empty && filled.nth(2).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Query;
    use crate::engine::correction::LastMoves;
    use crate::engine::tuning::Tuning;
    use crate::rules::{Position, Rule, points};

    fn board(moves: &str) -> SearchBoard {
        SearchBoard::new(&Query::of(&Position::after(15, Rule::Freestyle, &points(moves)).unwrap()).unwrap())
    }

    #[test]
    fn it_is_kept_only_for_the_next_moves_of_the_same_game() {
        let (first, tuning) = (board("h8 h9"), &Tuning::SHIPPED);
        for (moves, nodes, is_kept) in [
            ("h8 h9", 1000, true),
            ("h8 h9 i9 j10", 1000, true),
            ("h8 h9 i9 j10", 100_000, false),
            ("h8 h9 i9 j10 g7", 1000, false),
            ("h8 i9 j10", 1000, false),
            ("h8", 1000, false),
        ] {
            let mut earlier = Experience::at(&first, 1000, None);
            earlier.corrections.learn(LastMoves::on(&first), 300, 10, tuning);
            let later = Experience::at(&board(moves), nodes, Some(earlier));
            assert_eq!(later.corrections.after(LastMoves::on(&first), tuning) > 0, is_kept, "{moves}");
        }
    }
}
