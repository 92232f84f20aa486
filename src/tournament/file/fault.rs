//! What is wrong with a file, and what is only odd.

use std::fmt::Display;

use crate::i18n::{Explain, Lang, TournamentText as Text};
use crate::tournament::Refusal;

/// A file can put anything in a name's place.
const MOST_LETTERS_QUOTED: usize = 120;

/// Why a file is refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub struct BadFile(pub(super) Remark);

/// Something that is taken as it is written, but may be a slip: a repeat, a second bye, or an unknown field.
#[derive(Debug, PartialEq, Eq)]
pub struct Oddity(pub(super) Remark);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Remark {
    place: Place,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    File,
    Field(&'static str),
    Round(usize),
}

#[derive(Debug, PartialEq, Eq)]
enum Cause {
    Said(Text, Vec<String>),
    Refused(Refusal),
}

impl Place {
    pub fn remark(self, text: Text, values: &[&dyn Display]) -> Remark {
        let quoted = |value: &&dyn Display| value.to_string().chars().take(MOST_LETTERS_QUOTED).collect();
        Remark { place: self, cause: Cause::Said(text, values.iter().map(quoted).collect()) }
    }

    pub fn fault(self, text: Text, values: &[&dyn Display]) -> BadFile {
        BadFile(self.remark(text, values))
    }

    pub fn refusal(self, refusal: Refusal) -> BadFile {
        BadFile(Remark { place: self, cause: Cause::Refused(refusal) })
    }
}

impl Explain for Remark {
    fn explain(&self, lang: Lang) -> String {
        let cause = match &self.cause {
            Cause::Said(text, values) => {
                lang.fill(*text, &values.iter().map(|value| value as &dyn Display).collect::<Vec<_>>())
            }
            Cause::Refused(refusal) => refusal.explain(lang),
        };
        match self.place {
            Place::File => cause,
            Place::Field(field) => lang.fill(Text::InField, &[&field, &cause]),
            Place::Round(round) => lang.fill(Text::InRound, &[&(round + 1), &cause]),
        }
    }
}

impl Explain for BadFile {
    fn explain(&self, lang: Lang) -> String {
        self.0.explain(lang)
    }
}

impl Explain for Oddity {
    fn explain(&self, lang: Lang) -> String {
        self.0.explain(lang)
    }
}
