//! One line of the list of games.

use std::ffi::OsStr;

use super::faults;
use super::reading::{Contents, Doubts};
use crate::game::{Outcome, WinBy};
use crate::i18n::{FileText, Label, Lang};
use crate::record::encoding::Guess;
use crate::record::{Fault, ReadError, Record};
use crate::rules::Stone;
use crate::screens::list::ListRow;
use crate::screens::words;
use crate::store::Archive;
use crate::ui::Button;

pub struct Row {
    label: String,
    /// Of a file that we wrote.
    number: Option<u32>,
    /// `None` until it has been read.
    pub contents: Option<Contents>,
}

impl Row {
    pub fn of_file(name: &OsStr, lang: Lang) -> Self {
        match Archive::number(name) {
            Some(number) => Self { number: Some(number), ..Self::of_game(number as usize, lang) },
            None => Self {
                label: name.to_str().unwrap_or(lang.say(Label::Imported)).into(),
                number: None,
                contents: None,
            },
        }
    }

    pub fn of_game(number: usize, lang: Lang) -> Self {
        Self { label: lang.fill(Label::RecordNumber, &[&number]), number: None, contents: None }
    }

    /// Every game that we write names its players, so one of our files that names nobody is a study.
    pub fn is_study(&self, record: &Record) -> bool {
        self.number.is_some() && record.header.names == Default::default()
    }

    pub fn guess(&self) -> Option<Guess> {
        match self.contents.as_ref()? {
            Contents::Game(_, doubts) => doubts.guess,
            Contents::Collection(collection) => collection.guess,
            Contents::Problems(_) | Contents::Unreadable(_) => None,
        }
    }

    fn title(&self, lang: Lang) -> String {
        let Some(Contents::Game(game, _)) = &self.contents else { return self.label.clone() };
        let [black, white] =
            Stone::BOTH.map(|stone| words::player_name(game.header.names[stone].as_ref(), stone, lang));
        let label = match self.number.filter(|_| self.is_study(game)) {
            Some(number) => lang.fill(Label::StudyNumber, &[&number]),
            None => self.label.clone(),
        };
        match &game.header.title {
            _ if game.header.names != Default::default() => format!("{label}  {black} – {white}"),
            Some(title) => format!("{label}  {title}"),
            None => label,
        }
    }

    fn detail(&self, lang: Lang) -> String {
        match &self.contents {
            None => lang.say(FileText::Reading).into(),
            Some(Contents::Game(study, _))
                if self.is_study(study) && !study.position().moves().is_empty() =>
            {
                words::game_line(
                    lang,
                    study.position(),
                    &lang.fill(Label::Moves, &[&study.position().moves().len()]),
                )
            }
            Some(Contents::Game(game, doubts)) => summary(game, doubts, lang),
            Some(Contents::Collection(file)) => lang.fill(Label::GameCount, &[&file.count]),
            Some(Contents::Problems(problems)) => lang.fill(Label::GameCount, &[&problems.len()]),
            Some(Contents::Unreadable(error)) => faults::cause(lang, error),
        }
    }

    /// A `complaint` takes the place of the second line.
    pub fn listed(
        &self,
        button: Button,
        can_delete: bool,
        complaint: Option<String>,
        lang: Lang,
    ) -> ListRow<'_> {
        ListRow {
            button,
            title: self.guess().map(|guess| format!("({}?) ", guess.0.name())).unwrap_or_default()
                + &self.title(lang),
            is_complaint: complaint.is_some()
                || matches!(&self.contents, Some(Contents::Game(_, doubts)) if doubts.is_partial()),
            detail: complaint.unwrap_or_else(|| self.detail(lang)),
            miniature: None,
            can_delete,
        }
    }
}

/// A position that nobody has won is a problem, and what matters is whose turn it is.
fn summary(game: &Record, doubts: &Doubts, lang: Lang) -> String {
    let fault = doubts.notice.as_ref().map(ReadError::fault);
    if fault == Some(Fault::UnclearRule) {
        return lang.fill(FileText::UnclearRule, &[&lang.say(words::rule(game.position().rule()))]);
    } else if let Some(notice) = doubts.notice.as_ref().filter(|_| fault != Some(Fault::UnclearResult)) {
        return lang.fill(FileText::ReadInPart, &[&faults::reason(lang, notice)]);
    }
    let moves = game.position().moves().len();
    let result = match game.header.outcome {
        None if moves == 0 && game.position().board().stones().next().is_some() => {
            return words::game_line(
                lang,
                game.position(),
                lang.say(words::to_move(game.position().to_move())),
            );
        }
        None if fault.is_some() => lang.say(FileText::UnclearResult).into(),
        None => lang.say(Label::Unfinished).into(),
        Some(outcome) => {
            let winner = lang.say(words::winner(outcome));
            match outcome {
                Outcome::Win { by: WinBy::Foul { .. }, .. } => lang.fill(FileText::WonByFoul, &[&winner]),
                Outcome::Win { by: WinBy::Time, .. } => lang.fill(FileText::WonOnTime, &[&winner]),
                _ => winner.into(),
            }
        }
    };
    words::game_line(lang, game.position(), &lang.fill(Label::MovesAndResult, &[&moves, &result]))
}
