//! A sheet in the making. It is an entry of its own kind, which no board gets.

use serde::{Deserialize, Serialize};

use super::Checker;
use crate::club::{Audience, Entry, Sheet};
use crate::game::random_id;
use crate::i18n::pages::HomeworkText as Text;
use crate::learn::{CheckedProblem, Problem};
use crate::rules::spaced;
use crate::teacher::edit::Receipt;
use crate::teacher::school::today;
use crate::teacher::{Message, Result, School};

/// In one sheet.
pub const MOST_PROBLEMS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub problems: Vec<DraftProblem>,
}

impl Entry for Draft {
    const KIND: &str = "draft";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftProblem {
    pub problem: Problem,
    /// Its id, if it is a built-in one.
    pub puzzle: Option<u16>,
}

impl From<Problem> for DraftProblem {
    fn from(problem: Problem) -> Self {
        Self { problem, puzzle: None }
    }
}

/// Names the problems that the teacher must be told of, and is empty if there are none. A page that has
/// told of just these sends it back.
pub fn doubts(problems: &[CheckedProblem]) -> String {
    spaced(problems.iter().filter(|problem| problem.is_in_doubt()).map(CheckedProblem::fingerprint))
}

impl Draft {
    /// Returns its id too.
    pub fn begin(school: &School, title: String) -> Result<(u64, Receipt)> {
        let (id, mut edit, what) = (random_id(), school.edit(), Message::fill(Text::Begun, &[&title]));
        edit.put(id, &Self { title, problems: Vec::new() });
        Ok((id, edit.commit(what)?))
    }

    /// `change` says what it has done.
    pub fn change(
        school: &School,
        id: u64,
        change: impl FnOnce(&mut Self) -> Result<Message>,
    ) -> Result<Receipt> {
        let mut edit = school.edit();
        let mut draft: Self = school.existing(id)?;
        let what = change(&mut draft)?;
        edit.put(id, &draft);
        edit.commit(what)
    }

    pub fn place_of(&self, fingerprint: u32) -> Option<usize> {
        self.problems.iter().position(|it| it.problem.fingerprint() == fingerprint)
    }

    /// Results are kept by position, so one that the draft has already is left out.
    pub fn add(&mut self, problems: Vec<DraftProblem>) -> Result<Message> {
        let (before, offered) = (self.problems.len(), problems.len());
        for new in problems {
            if self.place_of(new.problem.fingerprint()).is_none() {
                self.problems.push(new);
            }
        }
        match self.problems.len() - before {
            _ if self.problems.len() > MOST_PROBLEMS => Err(Message::fill(Text::TooMany, &[&MOST_PROBLEMS])),
            0 => Err(Text::AlreadyThere.into()),
            added if added == offered => Ok(Message::fill(Text::Added, &[&added])),
            added => Ok(Message::fill(Text::AddedButRepeats, &[&added, &(offered - added)])),
        }
    }

    /// Makes it a sheet. `accepted` are the [`doubts`] that the teacher has been told of.
    pub fn set(
        school: &School,
        checker: &Checker,
        id: u64,
        (title, audience): (String, Audience),
        accepted: &str,
    ) -> Result<Receipt> {
        let mut edit = school.edit();
        let draft: Self = school.existing(id)?;
        let problems = checker.all(&draft.problems).ok_or(Text::StillChecking)?;
        if problems.is_empty() {
            return Err(Text::AddSomeFirst.into());
        } else if ![accepted, ""].contains(&doubts(&problems).as_str()) {
            return Err(Text::AcceptFirst.into());
        }
        let what = Message::fill(Text::WasSet, &[&title]);
        edit.delete::<Self>(id);
        edit.put(id, &Sheet { id, title, date: today(), audience, closed_for: None, problems });
        edit.commit(what)
    }
}
