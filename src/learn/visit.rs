//! A player's stay at one exercise, over all their tries: what counts as a miss, as help and as a success.
//! The puzzle screen and a pupil's page both drive one. It has no I/O, and gives the events to be kept.

use super::{
    Attempt, AttemptStage, Exercise, Goal, Help, HomeworkTry, Progress, ProgressEvent, Question, Source,
    TryEnd, Verdict,
};
use crate::game::random_id;
use crate::rules::{Illegal, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// The stones to look at.
    Clue,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VisitStep {
    /// One that has passed [`Visit::check`].
    Play(Point),
    /// On the question that a move raised.
    Judged(Verdict),
    /// It is time for the next of the computer's stones.
    NextStone,
    Hint,
    Answer,
    Retry,
}

/// What a step leaves for others to do.
#[derive(Debug, Default)]
pub struct Consequences {
    /// For the player's progress, in this order.
    pub events: Vec<ProgressEvent>,
    /// For the judge. Its verdict is wanted for as long as the stage is [`AttemptStage::Judging`].
    pub question: Option<Question>,
}

#[derive(Debug)]
pub struct Visit {
    source: Source,
    attempt: Attempt,
    hint: Option<HintLevel>,
    /// No wrong move, hint or answer so far.
    is_first_try: bool,
    /// A hint or the answer was shown, now or at an earlier visit.
    had_help: bool,
    try_id: u64,
    is_try_hinted: bool,
    events: Vec<ProgressEvent>,
}

impl Visit {
    pub fn new(source: Source, progress: &Progress) -> Self {
        let had_help = source.had_help(progress);
        Self {
            attempt: Attempt::new(source.exercise()),
            source,
            hint: None,
            is_first_try: !had_help,
            had_help,
            try_id: random_id(),
            is_try_hinted: false,
            events: Vec::new(),
        }
    }

    /// A file's problem has been checked, before any step.
    pub fn confirm(&mut self, exercise: Exercise) {
        self.attempt = Attempt::new(exercise.for_a_pupil());
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The one that is on show.
    pub fn hint(&self) -> Option<HintLevel> {
        self.hint
    }

    pub fn is_first_try(&self) -> bool {
        self.is_first_try
    }

    pub fn had_help(&self) -> bool {
        self.had_help
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.stage() == AttemptStage::Solved
    }

    pub fn seeks_foul(&self) -> bool {
        self.attempt.exercise().goal == Goal::FindFoul
    }

    /// Whoever seeks a foul must be able to point at one.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        match self.attempt.shown().check(point) {
            Err(Illegal::Forbidden(_)) if self.seeks_foul() => Ok(()),
            verdict => verdict,
        }
    }

    /// A refutation or the answer is on the board, or on its way there.
    pub fn shows_a_miss(&self) -> bool {
        self.attempt.stage().is_over() && !self.is_solved()
    }

    /// All of it is there, and a touch of the board starts again.
    pub fn has_shown_a_miss(&self) -> bool {
        self.shows_a_miss() && !self.attempt.has_stones_coming()
    }

    pub fn can_help(&self) -> bool {
        !self.attempt.exercise().answer().is_empty() && !self.is_solved()
    }

    /// The stones to ring: those of a clue, or those that mattered.
    pub fn noted_stones(&self) -> Vec<Point> {
        match self.hint {
            Some(HintLevel::Clue) => self.attempt.clue(),
            None if self.is_solved() => self.attempt.stones_that_mattered(),
            _ => Vec::new(),
        }
    }

    pub fn hinted_move(&self) -> Option<Point> {
        self.attempt.hint().filter(|_| self.hint == Some(HintLevel::Move))
    }

    /// None while they are what is asked for.
    pub fn marked_fouls(&self) -> Vec<Point> {
        if self.seeks_foul() && !self.attempt.stage().is_over() { Vec::new() } else { self.attempt.fouls() }
    }

    pub fn take(&mut self, step: VisitStep, progress: &Progress) -> Consequences {
        let mut question = None;
        match step {
            VisitStep::Play(point) => {
                self.hint = None;
                question = self.attempt.play(point);
                if !self.note_ending(progress) {
                    self.note_try(TryEnd::Open, progress);
                }
            }
            VisitStep::Judged(verdict) => {
                self.attempt.on_verdict(verdict);
                self.note_ending(progress);
            }
            VisitStep::NextStone => self.show_next_stone(progress),
            VisitStep::Hint => self.give_hint(progress),
            VisitStep::Answer => self.give_answer(progress),
            VisitStep::Retry => self.retry(),
        }
        Consequences { events: std::mem::take(&mut self.events), question }
    }

    fn show_next_stone(&mut self, progress: &Progress) {
        let was_over = self.attempt.stage().is_over();
        self.attempt.show_next_stone();
        if !was_over {
            self.note_ending(progress);
        }
    }

    /// First the stones to look at, then the move. Where no move is known, it starts again.
    fn give_hint(&mut self, progress: &Progress) {
        // A hint that is asked for just before the computer's reply is for the move after it.
        self.show_next_stone(progress);
        if !self.attempt.awaits_a_move() || self.attempt.hint().is_none() {
            self.retry();
        }
        let has_clue = self.hint.is_none() && !self.attempt.clue().is_empty();
        self.hint = Some(if has_clue { HintLevel::Clue } else { HintLevel::Move });
        self.note_help(progress);
        if !std::mem::replace(&mut self.is_try_hinted, true) {
            self.note_try(TryEnd::Open, progress);
        }
    }

    fn give_answer(&mut self, progress: &Progress) {
        if self.attempt.stage().is_over() {
            self.retry();
        }
        self.note_help(progress);
        self.note_try(TryEnd::Answered, progress);
        self.retry();
        self.attempt.show_answer();
    }

    fn retry(&mut self) {
        self.attempt.retry();
        (self.hint, self.try_id, self.is_try_hinted) = (None, random_id(), false);
    }

    /// After each step that may have ended the try. Returns whether it has.
    fn note_ending(&mut self, progress: &Progress) -> bool {
        match self.attempt.stage() {
            AttemptStage::Solved => {
                self.events.extend(self.source.solved(self.is_first_try, self.had_help, progress));
                self.note_try(TryEnd::Solved, progress);
            }
            AttemptStage::Refuted(_) => {
                self.note_miss();
                self.note_try(TryEnd::Wrong, progress);
            }
            _ => return false,
        }
        true
    }

    fn note_miss(&mut self) {
        if std::mem::take(&mut self.is_first_try) {
            self.events.extend(self.source.missed());
        }
    }

    fn note_help(&mut self, progress: &Progress) {
        self.note_miss();
        self.had_help = true;
        if !self.source.had_help(progress) {
            self.events.extend(self.source.helped());
        }
    }

    fn note_try(&mut self, end: TryEnd, progress: &Progress) {
        let Some(problem) = self.source.problem() else { return };
        let help = match (self.is_try_hinted, self.had_help) {
            (true, _) => Help::Hint,
            (false, true) => Help::Seen,
            (false, false) => Help::None,
        };
        let moves = self.attempt.shown().played_points().collect();
        let is_repeat = progress.standing(problem).is_done();
        let tried = HomeworkTry { problem, id: self.try_id, moves, end, help, is_repeat };
        self.events.push(ProgressEvent::HomeworkTried(tried));
    }
}
