//! A sheet of homework, as the teacher has set it.

use serde::{Deserialize, Serialize};

use super::{Entry, Pupil};
use crate::game::ProfileId;
use crate::learn::{CheckedProblem, Homework, HomeworkLog, Progress, Standing, Work};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// That of its entry. The pupils' tries name it.
    pub id: u64,
    pub title: String,
    /// When it was set, such as `2026-09-01`.
    pub date: String,
    pub audience: Audience,
    /// Once it is closed, those who had it then: whoever joins a group later owes none of its old homework.
    pub closed_for: Option<Vec<ProfileId>>,
    /// At least one, and no position twice. They never change.
    pub problems: Vec<CheckedProblem>,
}

impl Entry for Sheet {
    const KIND: &str = "sheet";
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Audience {
    /// Whoever is in one of them, now or later.
    pub groups: Vec<String>,
    pub pupils: Vec<ProfileId>,
}

impl Audience {
    pub fn includes(&self, id: ProfileId, pupil: &Pupil) -> bool {
        self.groups.contains(&pupil.group) || names(&self.pupils, id, pupil)
    }
}

/// Also under the id of one who was merged into them.
fn names(list: &[ProfileId], id: ProfileId, pupil: &Pupil) -> bool {
    [id].iter().chain(&pupil.merged).any(|id| list.contains(id))
}

impl Sheet {
    pub fn is_open(&self) -> bool {
        self.closed_for.is_none()
    }

    /// Whether it is open or closed.
    pub fn is_for(&self, id: ProfileId, pupil: &Pupil) -> bool {
        match &self.closed_for {
            Some(pupils) => names(pupils, id, pupil),
            None => self.audience.includes(id, pupil),
        }
    }

    /// On each problem.
    pub fn work(&self, log: &HomeworkLog) -> impl Iterator<Item = Work> {
        self.problems.iter().map(|problem| problem.work(self.id, log))
    }

    pub fn standings(&self, progress: &Progress) -> impl Iterator<Item = Standing> {
        self.work(&progress.homework_log).map(|work| work.standing)
    }

    /// How many problems are solved, with or without help.
    pub fn done(&self, progress: &Progress) -> usize {
        self.standings(progress).filter(|standing| standing.is_done()).count()
    }

    /// A pupil's open sheets, the newest first. `sheets` are in the order in which they were set.
    pub fn open_for<'a>(sheets: &'a [Self], id: ProfileId, pupil: &Pupil) -> Vec<&'a Self> {
        sheets.iter().rev().filter(|sheet| sheet.is_open() && sheet.is_for(id, pupil)).collect()
    }

    /// As a pupil works through it, who has these `open` sheets.
    pub fn homework(&self, open: &[&Self]) -> Homework {
        let open = open.iter().map(|sheet| sheet.id).collect();
        Homework::Sheet { id: self.id, problems: self.problems.as_slice().into(), open }
    }
}
