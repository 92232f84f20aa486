//! A player's tries at homework, and what they add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::Point;

/// A problem that is set again is new work, so each sheet has its own results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProblemKey {
    pub sheet: u64,
    /// Of its position, so that a file may be renamed or added to.
    pub fingerprint: u32,
}

impl ProblemKey {
    /// No sheet has the id 0.
    pub fn in_a_file(fingerprint: u32) -> Self {
        Self { sheet: 0, fingerprint }
    }
}

/// One try, as far as it has come. It is noted again at each step, so that no way of leaving it, not even a
/// power cut, loses its moves. Of the notes with one `id`, the last is the whole try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkTry {
    pub problem: ProblemKey,
    pub id: u64,
    /// Both sides', without the refutation or the answer.
    pub moves: Vec<Point>,
    pub end: TryEnd,
    pub help: Help,
    /// The problem had been solved before, so a wrong move is only an experiment.
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TryEnd {
    /// It goes on, or was abandoned.
    Open,
    Wrong,
    /// The player asked for the answer.
    Answered,
    Solved,
}

/// As the device knew it, so that an answer which is looked up later elsewhere takes nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    None,
    /// A hint or the answer was shown, but no hint in this try.
    Seen,
    Hint,
}

/// How far a player has come with a homework problem. It only ever rises, so the order of events cannot matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    NotTried,
    /// With no wrong move and no help so far.
    Begun,
    Failed,
    /// Not solved, although a hint or the answer was shown.
    FailedWithHelp,
    SolvedWithHelp,
    Solved,
}

impl Standing {
    pub fn is_done(self) -> bool {
        self >= Self::SolvedWithHelp
    }

    pub fn had_help(self) -> bool {
        matches!(self, Self::FailedWithHelp | Self::SolvedWithHelp)
    }
}

/// All of one player's tries at one problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedWork", into = "SavedWork")]
pub struct Work {
    pub standing: Standing,
    /// The tries that went wrong before it was solved.
    pub misses: u16,
    /// The earliest first move that was wrong.
    pub wrong_start: Option<Point>,
}

/// A player has thousands, so their fields are saved without names.
type SavedWork = (Standing, u16, Option<Point>);

impl From<SavedWork> for Work {
    fn from((standing, misses, wrong_start): SavedWork) -> Self {
        Self { standing, misses, wrong_start }
    }
}

impl From<Work> for SavedWork {
    fn from(work: Work) -> Self {
        (work.standing, work.misses, work.wrong_start)
    }
}

impl Work {
    pub fn is_right_at_once(self) -> bool {
        self.standing == Standing::Solved && self.misses == 0
    }
}

/// By sheet, and then by fingerprint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkLog(BTreeMap<u64, BTreeMap<u32, Work>>);

impl HomeworkLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn work(&self, ProblemKey { sheet, fingerprint }: ProblemKey) -> Work {
        self.0.get(&sheet).and_then(|sheet| sheet.get(&fingerprint)).copied().unwrap_or_default()
    }

    pub(super) fn add(&mut self, tried: &HomeworkTry) {
        let ProblemKey { sheet, fingerprint } = tried.problem;
        let work = self.0.entry(sheet).or_default().entry(fingerprint).or_default();
        work.standing = work.standing.max(match (tried.end, tried.help) {
            (TryEnd::Solved, Help::None) => Standing::Solved,
            (TryEnd::Solved, _) => Standing::SolvedWithHelp,
            (TryEnd::Open, Help::None) => Standing::Begun,
            (_, Help::None) => Standing::Failed,
            _ => Standing::FailedWithHelp,
        });
        if tried.end == TryEnd::Wrong && !tried.is_repeat {
            work.misses = work.misses.saturating_add(1);
            if let [only] = tried.moves[..] {
                work.wrong_start.get_or_insert(only);
            }
        }
    }
}
