//! The mode for going through a finished game. Only a review that was begun from a study changes anything.

mod graph;
mod notes;
mod opening;
mod panel;
mod remarks;

use std::time::Duration;

use serde_json::{Value, json};

use super::Playback;
use crate::device::input::Gesture;
use crate::learn::coach::{self, Analysis, GameVerdict, LosingMove, Note, Opening};
use crate::learn::study::Study;
use crate::record::Record;
use crate::rules::Position;
use crate::screens::board::{Look, Scene};
use crate::screens::{Model, Task, report};
use crate::ui::{Button, Layout};

const LOSING_MOVE: Button = Button("losing_move");
const WINNING_LINE: Button = Button("winning_line");
const NEXT_NOTE: Button = Button("next_note");
pub const STUDY: Button = Button("study");

const LINE_PACE: Duration = Duration::from_millis(700);

pub struct Review {
    pub record: Record,
    /// The study that it was begun from, and goes back to.
    origin: Option<Study>,
    /// How many of the game's moves are on the board.
    ply: usize,
    /// Other moves follow those.
    pub is_trying: bool,
    analysis: Analysis,
    pub task: Task<Analysis>,
    /// It is about what comes next, and is laid out on the board.
    shown_note: Option<Note>,
    /// A finger is on the graph.
    is_scrubbing: bool,
}

/// These moves and no others, shown at their end.
pub fn study_of(moves: &Position) -> Study {
    // From the start, so that the moves are replayed only once: a finger on the graph comes here often.
    let mut study = Study::of_record(&Record::new(moves.clone(), None), &moves.first(0));
    study.last();
    study
}

impl Review {
    pub fn new(record: Record) -> Self {
        let (game, outcome) = (record.position().clone(), record.header.outcome);
        let opening = Opening::of(&record);
        Self {
            ply: game.moves().len(),
            is_trying: false,
            analysis: Analysis::blank(&game),
            task: Task::new(move |run| {
                let mut progress = |so_far: &Analysis| (run.progress)(so_far.clone());
                coach::analyse(&game, outcome, &opening, run.stop, &mut progress)
            }),
            shown_note: None,
            is_scrubbing: false,
            origin: None,
            record,
        }
    }

    fn game(&self) -> &Position {
        self.record.position()
    }

    fn length(&self) -> usize {
        self.game().moves().len()
    }

    fn is_at_the_end(&self) -> bool {
        self.ply == self.length() && !self.is_trying
    }

    fn losing_move(&self) -> Option<&LosingMove> {
        self.analysis.verdict.as_ref().and_then(GameVerdict::losing_move)
    }

    /// Finds its place again, after a move was tried or taken back.
    pub fn follow(&mut self, shown: &Position) {
        let pairs = self.game().moves().iter().zip(shown.moves());
        let ply = pairs.take_while(|(played, shown)| played == shown).count();
        let is_trying = ply < shown.moves().len();
        self.shown_note.take_if(|note| note.ply != ply || is_trying);
        (self.ply, self.is_trying) = (ply, is_trying);
    }

    fn go_to(&mut self, ply: usize, study: &mut Study) {
        if ply != self.ply || self.is_trying {
            *study = study_of(&self.game().first(ply));
        }
        (self.ply, self.is_trying, self.shown_note) = (ply, false, None);
    }

    /// Before the move, so that trying the better one and playing on are both the loser's turn.
    fn show_note(&mut self, note: Note, study: &mut Study) {
        self.go_to(note.ply, study);
        self.shown_note = Some(note);
    }

    /// Returns the line that the button plays, if any.
    pub(super) fn press(&mut self, button: Button, study: &mut Study, now: Duration) -> Option<Playback> {
        match button {
            Button::PREVIOUS if self.is_trying => study.previous(),
            NEXT_NOTE => self.show_note(self.next_note()?.clone(), study),
            LOSING_MOVE => self.go_to(self.losing_move()?.note.ply_after(), study),
            WINNING_LINE => {
                self.go_to(self.losing_move()?.note.ply_after(), study);
                return Some(Playback::new(&self.losing_move()?.line, now + LINE_PACE, LINE_PACE));
            }
            _ => self.go_to(button.step(self.ply, self.length())?, study),
        }
        None
    }

    /// Goes to the move under a finger on the graph.
    pub fn scrub(&mut self, gesture: Gesture, study: &mut Study, layout: &Layout) {
        let ply = match gesture {
            Gesture::Down(at) | Gesture::Hold { at, .. } => graph::ply_at(at, self.length(), layout),
            _ => None,
        };
        self.is_scrubbing = ply.is_some();
        if let Some(ply) = ply {
            self.go_to(ply, study);
        }
    }

    pub fn take_answer(&mut self) {
        // An analysis that was interrupted starts again, and must not rub out the graph.
        if let Some(analysis) = self.task.take_answer()
            && analysis.percent_done() >= self.analysis.percent_done()
        {
            self.analysis = analysis;
        }
    }

    /// The study's board, as a review has it.
    pub fn scene<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        Scene {
            outcome: if self.is_at_the_end() { self.record.header.outcome } else { scene.outcome },
            // The numbers are the line's.
            look: if self.shown_note.is_some() { Look::Plain } else { scene.look },
            check: scene.check.filter(|_| !self.is_scrubbing),
            is_silent: true,
            ..scene
        }
    }

    pub fn report(&self, fields: &mut Value, model: &Model) {
        fields["score"] = report::score(&model.sessions);
        fields["analysis"] = report::analysis(&self.analysis);
        fields["opening"] = self.opening_report();
        fields["note"] = json!(self.note_at_hand().map(|note| note.ply + 1));
    }
}
