//! One player's way through an exercise. It does no searching: a move that leaves the known solution
//! becomes a [`Question`], and the attempt waits for its [`Verdict`].

use std::collections::VecDeque;

use super::clue::partners;
use super::exercise::after;
use super::{Exercise, Goal, Question, Refutation, Theme, Verdict};
use crate::rules::{Finish, Move, Point, Position, Rule, Stone, foul};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptStage {
    Begun,
    /// The last move was right, and there is more to do.
    OnTrack,
    /// The last move is not known to be right or wrong, and play goes on.
    PlayingOn,
    Judging,
    /// The last move could not be judged, and was taken back.
    Undecided,
    Solved,
    Refuted(Refutation),
    /// The player asked for the answer.
    Answered,
}

impl AttemptStage {
    /// As the mock's `state` gives it.
    pub fn status(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Refuted(_) | Self::Answered => "failed",
            _ => "open",
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Solved | Self::Refuted(_) | Self::Answered)
    }
}

#[derive(Debug)]
pub struct Attempt {
    exercise: Exercise,
    shown: Position,
    stage: AttemptStage,
    /// A proved way on, from the player's next move.
    plan: Vec<Point>,
    /// Stones that the screen has yet to show, one at a time.
    coming: VecDeque<Point>,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let (shown, plan) = (exercise.start(), exercise.line.clone());
        Self { exercise, shown, stage: AttemptStage::Begun, plan, coming: VecDeque::new() }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn shown(&self) -> &Position {
        &self.shown
    }

    pub fn stage(&self) -> AttemptStage {
        self.stage
    }

    /// The player's colour.
    pub fn stone(&self) -> Stone {
        self.exercise.position.to_move()
    }

    pub fn awaits_a_move(&self) -> bool {
        !self.stage.is_over() && self.stage != AttemptStage::Judging && self.coming.is_empty()
    }

    pub fn has_stones_coming(&self) -> bool {
        !self.coming.is_empty()
    }

    /// The player's moves to the five, by the proved way on.
    pub fn moves_left(&self) -> usize {
        self.plan.len().div_ceil(2)
    }

    /// Where Black may not play. White is shown them too, as they are what a trap is made of.
    pub fn fouls(&self) -> Vec<Point> {
        let board = self.shown.board();
        if self.shown.rule() != Rule::Renju || self.shown.finish().is_some() {
            return Vec::new();
        }
        board.empty_points().filter(|&point| foul(board, point).is_some()).collect()
    }

    /// The theme of the way that the player took, which need not be the stored one.
    pub fn theme_played(&self) -> Option<Theme> {
        let line = self.shown.played_points().collect();
        Theme::of(&Exercise { line, ..self.exercise.clone() })
    }

    /// The stones that a solved defence stopped, or that make the foul. A win shows its own five.
    pub fn stones_that_mattered(&self) -> Vec<Point> {
        match (self.exercise.goal, self.shown.last_point().or(self.hint())) {
            (Goal::Win, _) | (_, None) => Vec::new(),
            (_, Some(point)) => partners(self.exercise.position.board(), point, self.stone_of_note()),
        }
    }

    fn stone_of_note(&self) -> Stone {
        if self.exercise.goal == Goal::Defend { self.stone().other() } else { self.stone() }
    }

    /// A right move for the player, if one is known here.
    pub fn hint(&self) -> Option<Point> {
        self.plan.first().copied().or_else(|| self.book_move())
    }

    /// The stones that make [`Self::hint`] matter.
    pub fn clue(&self) -> Vec<Point> {
        self.hint().map_or(Vec::new(), |point| partners(self.shown.board(), point, self.stone_of_note()))
    }

    /// The book's next move, as long as play has followed the book.
    fn book_move(&self) -> Option<Point> {
        let (book, played) = (&self.exercise.book, self.shown.moves());
        let next = *book.get(played.len())?;
        played.iter().zip(book).all(|(&played, &point)| played == Move::Place(point)).then_some(next)
    }

    /// The player's move. Returns what the judge must be asked, unless the verdict is already known.
    pub fn play(&mut self, point: Point) -> Option<Question> {
        if self.exercise.goal == Goal::FindFoul {
            let is_foul = self.shown.forbidden_points().contains(&point);
            self.shown = after(&self.shown, point).unwrap_or_else(|| self.shown.clone());
            self.stage =
                if is_foul { AttemptStage::Solved } else { AttemptStage::Refuted(Refutation::NoFoul) };
            return None;
        }
        let follows_book = self.book_move() == Some(point);
        self.shown.play(point).ok()?;
        if self.shown.winner().is_some() {
            self.stage = AttemptStage::Solved;
        } else if self.plan.first() == Some(&point) {
            self.on_verdict(Verdict::Right(self.plan[1..].to_vec()));
        } else if let Some((_, known)) =
            self.exercise.verdicts.iter().find(|it| it.0.board() == self.shown.board())
        {
            self.on_verdict(known.clone());
        } else {
            self.stage = AttemptStage::Judging;
            return Some(Question {
                position: self.shown.clone(),
                goal: self.exercise.goal,
                marking: self.exercise.marking,
                ends_book: follows_book && self.shown.moves().len() + 1 >= self.exercise.book.len(),
                book_reply: self.book_move(),
            });
        }
        None
    }

    pub fn on_verdict(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Right(line) => {
                let mut line = line.into_iter();
                self.coming.extend(line.next());
                self.plan = line.collect();
                self.stage =
                    if self.coming.is_empty() { AttemptStage::Solved } else { AttemptStage::OnTrack };
            }
            Verdict::PlaysOn(reply) => {
                self.coming.push_back(reply);
                self.plan.clear();
                self.stage = AttemptStage::PlayingOn;
            }
            Verdict::Wrong(refutation, line) => {
                self.coming.extend(line);
                self.stage = AttemptStage::Refuted(refutation);
            }
            Verdict::Undecided => {
                self.shown.undo();
                self.stage = AttemptStage::Undecided;
            }
        }
    }

    /// Puts the next of the coming stones on the board.
    pub fn show_next_stone(&mut self) {
        let Some(point) = self.coming.pop_front() else { return };
        if self.shown.play(point).is_err() {
            // The answer to `Goal::FindFoul` is a point that no stone may take.
            self.coming.clear();
        } else if !self.stage.is_over() {
            match self.shown.finish() {
                Some(Finish::Five { .. }) => self.stage = AttemptStage::Refuted(Refutation::OpponentWins),
                Some(_) => self.stage = AttemptStage::Refuted(Refutation::Defended),
                None => {}
            }
        }
    }

    pub fn retry(&mut self) {
        *self = Self::new(self.exercise.clone());
    }

    pub fn show_answer(&mut self) {
        self.retry();
        self.coming.extend(self.exercise.answer());
        self.stage = AttemptStage::Answered;
    }
}
