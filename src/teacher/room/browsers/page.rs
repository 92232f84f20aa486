//! Where one pupil is on their page: at home, or at a problem.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::club::{self, EncodedFact, FactKind, Figures, Sheet};
use crate::game::random_id;
use crate::learn::{AttemptStage, Question, Source, Visit, VisitStep};
use crate::rules::Point;
use crate::screens::puzzle::pause_after;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageCommand {
    Home,
    /// The sheet's id is in hex, as a script would round it. With no index, at the first unsolved problem.
    Open {
        sheet: String,
        index: Option<usize>,
    },
    Next,
    Play(Point),
    Hint,
    Answer,
    Retry,
}

impl PageCommand {
    pub fn open(sheet: u64, index: Option<usize>) -> Self {
        Self::Open { sheet: format!("{sheet:x}"), index }
    }

    pub fn leads_elsewhere(&self) -> bool {
        matches!(self, Self::Home | Self::Open { .. } | Self::Next)
    }
}

pub struct PupilPage {
    pub figures: Figures,
    pub revision: u64,
    /// The revision that the last command made. Later ones only show what came of it, or other news.
    pub commanded_at: u64,
    /// `None` at home.
    pub visit: Option<Visit>,
    stone_due: Duration,
}

impl PupilPage {
    pub fn new(figures: Figures) -> Self {
        Self { figures, revision: 0, commanded_at: 0, visit: None, stone_due: Duration::ZERO }
    }

    /// Whether a command that was given at revision `seen` counts. A tap may cross a verdict or a stone,
    /// and means the same after it; but it must not count twice.
    pub fn is_current(&self, seen: u64) -> bool {
        (self.commanded_at..=self.revision).contains(&seen)
    }

    /// Among all that are open.
    pub fn own_sheets<'a>(&self, sheets: &'a [Sheet]) -> Vec<&'a Sheet> {
        let profile = &self.figures.profile;
        profile.pupil().map(|pupil| Sheet::open_for(sheets, profile.id(), pupil)).unwrap_or_default()
    }

    /// The one that the problem is from, while the pupil still has it.
    pub fn sheet<'a>(&self, sheets: &'a [Sheet]) -> Option<&'a Sheet> {
        let problem = self.visit.as_ref()?.source().problem()?;
        self.own_sheets(sheets).into_iter().find(|sheet| sheet.id == problem.sheet)
    }

    /// Returns whether the teacher has taken the problem away.
    pub fn follow(&mut self, sheets: &[Sheet]) -> bool {
        self.sheet(sheets).is_none() && self.visit.take().is_some()
    }

    pub fn is_at(&self, stage: AttemptStage) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.attempt().stage() == stage)
    }

    pub fn stone_due(&self) -> Option<Duration> {
        self.visit.as_ref()?.attempt().has_stones_coming().then_some(self.stone_due)
    }

    /// `None` unless it is one that can be taken now. A view offers only those, but anything may come back.
    pub fn step_for(&self, command: &PageCommand) -> Option<VisitStep> {
        let visit = self.visit.as_ref()?;
        match *command {
            PageCommand::Play(point) if visit.attempt().awaits_a_move() && visit.check(point).is_ok() => {
                Some(VisitStep::Play(point))
            }
            PageCommand::Hint if visit.can_help() => Some(VisitStep::Hint),
            PageCommand::Answer if visit.can_help() => Some(VisitStep::Answer),
            PageCommand::Retry => Some(VisitStep::Retry),
            _ => None,
        }
    }

    /// It adds to `facts`, and returns any question for the judge.
    pub fn take(&mut self, step: VisitStep, now: Duration, facts: &mut Vec<EncodedFact>) -> Option<Question> {
        self.stone_due = pause_after(&step).map_or(self.stone_due, |pause| now + pause);
        let consequences = self.visit.as_mut()?.take(step, &self.figures.progress);
        for event in consequences.events {
            let kind = FactKind::Practised { attempt: random_id(), event };
            facts.push(club::issue(kind, &mut self.figures.profile, &mut self.figures.progress).encode());
        }
        consequences.question
    }

    /// A sheet that is not the pupil's leads home.
    pub fn go(&mut self, command: &PageCommand, sheets: &[Sheet]) {
        let Figures { profile, progress } = &self.figures;
        let source = match (command, &self.visit) {
            (PageCommand::Open { sheet, index }, _) => self.problem_in(sheet, *index, sheets),
            (PageCommand::Next, Some(visit)) => {
                visit.source().following(progress, profile.puzzle_rating().points())
            }
            _ => None,
        };
        self.visit = source.map(|source| Visit::new(source, progress));
    }

    fn problem_in(&self, hex: &str, index: Option<usize>, sheets: &[Sheet]) -> Option<Source> {
        let (id, own) = (u64::from_str_radix(hex, 16).ok()?, self.own_sheets(sheets));
        let homework = own.iter().find(|sheet| sheet.id == id)?.homework(&own);
        match index {
            Some(index) => (index < homework.count()).then_some(Source::Homework { homework, index }),
            None => Source::homework(homework, &self.figures.progress),
        }
    }
}
