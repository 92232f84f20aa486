//! Lines that play themselves out: a solution, or a review's winning line.

use std::time::Duration;

use super::{Mode, StudyScreen, live};
use crate::device::sound::Sound;
use crate::engine::Solution;
use crate::i18n::StudyText;
use crate::rules::{Move, Point, Position};
use crate::screens::{Context, words};

const SOLUTION_PACE: Duration = Duration::from_millis(500);

/// A line that appears stone by stone, until a touch cuts it short.
pub struct Playback {
    /// Last move first.
    rest: Vec<Point>,
    due: Duration,
    pace: Duration,
    /// Where the stones go, if the study has them all already. Otherwise they go into the study.
    pub preview: Option<Position>,
}

impl Playback {
    pub fn new(line: &[Point], due: Duration, pace: Duration) -> Self {
        Self { rest: line.iter().rev().copied().collect(), due, pace, preview: None }
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.rest.is_empty()).then_some(self.due)
    }
}

impl StudyScreen {
    pub(super) fn take_solution(&mut self, solution: Solution, context: &Context<'_>) {
        let (lang, position) = (context.model.lang, self.study.position());
        self.mode = Mode::Analysing;
        self.message = Some(match &solution {
            Solution::Win(line) => lang.fill(StudyText::Solved, &[&line.len().div_ceil(2)]),
            Solution::NoWin => lang.fill(StudyText::NoWin, &[&lang.say(words::colour(position.to_move()))]),
            Solution::Unknown => lang.say(StudyText::Undecided).into(),
        });
        let Solution::Win(line) = solution else { return };
        let preview = Some(live::numbered_from_here(position, &[]));
        self.playback = Some(Playback { preview, ..Playback::new(&line, context.now, SOLUTION_PACE) });
        self.study.play_line(&Vec::from_iter(line.into_iter().map(Move::from)));
    }

    pub(super) fn play_back(&mut self, context: &mut Context<'_>) {
        let Some(playback) = &mut self.playback else { return };
        let Some(point) = playback.rest.pop() else { return };
        playback.due = context.now + playback.pace;
        let Some(preview) = &mut playback.preview else { return self.play(point, context.model) };
        preview.play(point).expect("the solver's lines are legal");
        context.model.sounds.push(Sound::Stone);
    }
}
