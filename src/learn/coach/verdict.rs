//! The one thing to say about a whole game. It is read off the graph and the notes, and so agrees with them.

use super::analysis::Analysis;
use super::evaluator::{Evaluator, QUICK_NODES};
use super::note::{Note, NoteKind, Subject};
use crate::game::{Outcome, WinBy};
use crate::rules::{Point, Position, Stone};

/// From this chance, in percent, a side stands much better.
const WELL_AHEAD: u8 = 65;
const LIKELY_LINE: usize = 21;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingMove {
    pub note: Note,
    /// The opponent's play after it.
    pub line: Vec<Point>,
}

impl LosingMove {
    /// Whether the line is a forced win against every defence. Otherwise all of this is an estimate.
    pub fn is_proved(&self) -> bool {
        self.note.refutation.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameVerdict {
    Lost(LosingMove),
    /// The loser stood much better at the end, which came off the board.
    Squandered {
        loser: Stone,
        by: WinBy,
    },
    /// No move lost the game, and this is the gravest of the notes.
    Noted(Note),
    NoMistake,
}

impl GameVerdict {
    pub(super) fn of(
        game: &Position,
        outcome: Option<Outcome>,
        analysis: &Analysis,
        evaluator: &mut Evaluator<'_>,
    ) -> Self {
        let last = game.moves().len();
        let winner = match outcome {
            Some(Outcome::Win { stone, by }) if analysis.chance(stone.other(), last) >= WELL_AHEAD => {
                return Self::Squandered { loser: stone.other(), by };
            }
            Some(outcome) => outcome.winner(),
            // In an unfinished game, whoever has a win in hand stands in for the winner.
            None => {
                [Stone::Black, Stone::White].into_iter().find(|&stone| analysis.chance(stone, last) == 100)
            }
        };
        if let Some(note) = winner.and_then(|winner| losing_note(game, winner, analysis)) {
            let line = note
                .refutation
                .clone()
                .unwrap_or_else(|| likely_line(game.first(note.ply_after()), evaluator));
            return Self::Lost(LosingMove { note: note.clone(), line });
        }
        let is_five = |note: &Note| note.kind == NoteKind::MissedWin && note.line.len() == 1;
        let gravest = analysis.notes.iter().max_by_key(|note| (note.kind, is_five(note), note.fall()));
        gravest.map_or(Self::NoMistake, |note| Self::Noted(note.clone()))
    }

    pub fn losing_move(&self) -> Option<&LosingMove> {
        if let Self::Lost(losing_move) = self { Some(losing_move) } else { None }
    }
}

/// Among the loser's moves that put the winner well ahead, never to give that lead back or fall behind: the
/// last that left a win, or else the one that cost most.
fn losing_note<'a>(game: &Position, winner: Stone, analysis: &'a Analysis) -> Option<&'a Note> {
    let leaves_lead = |note: &Note| analysis.chance(winner, note.ply_after()) >= WELL_AHEAD;
    let was_played = |note: &Note| {
        note.subject != Subject::Offer
            || game.moves().get(note.ply).copied() == note.played.point().map(Into::into)
    };
    let is_decisive = |note: &&Note| {
        note.by != winner
            && was_played(note)
            && analysis
                .notes
                .iter()
                .filter(|later| later.ply >= note.ply && was_played(later))
                .all(leaves_lead)
            && (note.ply_after()..=game.moves().len()).all(|ply| analysis.chance(winner, ply) >= 50)
    };
    let decisive = analysis.notes.iter().filter(is_decisive);
    let last_chance = decisive.clone().rfind(|note| note.chances[1] == 0);
    last_chance.or_else(|| decisive.max_by_key(|note| note.fall()))
}

/// The engine against itself.
fn likely_line(mut position: Position, evaluator: &mut Evaluator<'_>) -> Vec<Point> {
    let next = || {
        let point = evaluator.best(&position, QUICK_NODES)?.point;
        position.play(point).ok().map(|()| point)
    };
    std::iter::from_fn(next).take(LIKELY_LINE).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Turn;
    use crate::learn::coach::finder::for_side;
    use crate::rules::{Rule, points};

    /// The number of the move that lost White the game, given Black's chances and the marked moves.
    fn losing_number(chances: [u8; 7], marks: &[(usize, NoteKind)]) -> Option<usize> {
        let game = Position::after(15, Rule::Freestyle, &points("a1 b2 c3 d4 e5 f6")).unwrap();
        let chance = |ply: usize| for_side(game.mover(ply), chances[ply]);
        let note = |&(number, kind): &(usize, NoteKind)| Note {
            ply: number - 1,
            subject: Subject::Move,
            by: game.mover(number - 1),
            played: Turn::Pass,
            better: Turn::Pass,
            kind,
            chances: [chance(number - 1), 100 - chance(number)],
            line: points("h8"),
            refutation: None,
        };
        let notes = marks.iter().map(note).collect();
        let analysis = Analysis { chances: chances.map(Some).to_vec(), notes, verdict: None };
        losing_note(&game, Stone::Black, &analysis).map(|note| note.ply + 1)
    }

    #[test]
    fn a_move_has_not_lost_the_game_if_the_winner_gave_the_lead_back() {
        let marks = [(2, NoteKind::AllowedWin), (3, NoteKind::MissedWin), (6, NoteKind::Mistake)];
        assert_eq!(losing_number([50, 50, 100, 55, 55, 55, 90], &marks), Some(6));
        assert_eq!(losing_number([50, 50, 100, 55, 55, 55, 55], &marks[..2]), None);
        assert_eq!(losing_number([50, 50, 100, 90, 90, 90, 90], &marks[..2]), Some(2), "the lead was kept");
        assert_eq!(losing_number([50, 50, 100, 80, 65, 55, 45], &marks[..2]), None, "Black fell behind");
    }
}
