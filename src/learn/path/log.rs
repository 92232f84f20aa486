//! How far a player has come. Every event only raises something, so their order cannot matter.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Activity, Chapter, MOST_STARS, Step, StepKind};
use crate::learn::Progress;

/// Steps and chapters are named by their indexes. A lesson's step has no event here: its exercises have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PathEvent {
    StepDone {
        step: u8,
        stars: u8,
    },
    /// The easier practice after this step was done, or skipped.
    Eased {
        step: u8,
    },
    /// The player knows what comes before this chapter.
    Placed {
        chapter: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PathLog {
    /// The most, by step.
    stars: BTreeMap<u8, u8>,
    eased: BTreeSet<u8>,
    placed: u8,
}

impl PathLog {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn add(&mut self, event: PathEvent) {
        match event {
            PathEvent::StepDone { step, stars } => {
                let most = self.stars.entry(step).or_default();
                *most = stars.min(MOST_STARS).max(*most);
            }
            PathEvent::Eased { step } => _ = self.eased.insert(step),
            PathEvent::Placed { chapter } => self.placed = self.placed.max(chapter),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathSummary {
    pub steps_done: usize,
    pub steps: usize,
    pub stars: usize,
    pub stickers: usize,
    /// That of the next step; `None` once every step is done.
    pub chapter: Option<Chapter>,
}

impl Progress {
    pub fn path_summary(&self) -> PathSummary {
        PathSummary {
            steps_done: Step::all().filter(|&step| self.stars(step) > 0).count(),
            steps: Step::COUNT,
            stars: Step::all().map(|step| usize::from(self.stars(step))).sum(),
            stickers: Chapter::all().filter(|&chapter| self.has_sticker(chapter)).count(),
            chapter: self.open_step().map(|step| step.chapter),
        }
    }

    /// The most that the step has earned; 0 until it is done.
    pub fn stars(&self, step: Step) -> u8 {
        match step.chapter.plan().lesson.filter(|_| step.kind == StepKind::Show) {
            Some(lesson) => MOST_STARS * u8::from(self.is_lesson_done(lesson)),
            None => self.path.stars.get(&step.index()).copied().unwrap_or(0),
        }
    }

    pub fn has_sticker(&self, chapter: Chapter) -> bool {
        chapter.steps().into_iter().all(|step| self.stars(step) > 0)
    }

    /// The first that is not done, from where the player was placed; those before it come last.
    fn open_step(&self) -> Option<Step> {
        let open = Step::all().filter(|&step| self.stars(step) == 0);
        open.min_by_key(|step| step.chapter.index() < self.path.placed)
    }

    /// Once all are done, the first of those with the fewest stars.
    pub fn next_path_step(&self) -> Step {
        let weakest = || Step::all().min_by_key(|&step| self.stars(step));
        self.open_step().or_else(weakest).expect("the path has steps")
    }

    /// Each step brings easier practice at most once.
    pub(super) fn needs_easing(&self, step: Step) -> bool {
        self.stars(step) == 1 && !self.path.eased.contains(&step.index())
    }

    /// Where the one big button leads.
    pub fn next_activity(&self) -> Activity {
        let gone_badly = Step::all().find(|&step| self.needs_easing(step));
        gone_badly.map_or_else(|| Activity::Step(self.next_path_step()), Activity::Easier)
    }
}
