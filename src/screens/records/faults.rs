//! Why a file cannot be read, in the screen's language.

use crate::i18n::{FileText, Lang};
use crate::record::{Fault, ReadError};
use crate::rules::Illegal;

/// Short enough for a row.
pub fn cause(lang: Lang, error: &ReadError) -> String {
    match error.fault() {
        Fault::TwoReadings => reason(lang, error),
        _ => lang.fill(FileText::Unreadable, &[&reason(lang, error)]),
    }
}

pub fn cause_and_cure(lang: Lang, error: &ReadError) -> String {
    let cure = match error.fault() {
        Fault::Unopened | Fault::CutShort => FileText::CopyAgain,
        Fault::NoGame | Fault::OtherFormat(_) => FileText::Convert,
        Fault::AmbiguousName => FileText::Rename,
        Fault::OtherGame => FileText::OnlyGomoku,
        Fault::UnmarkedUtf16 => FileText::SaveAsUtf8,
        Fault::TooLarge => FileText::Split,
        _ => FileText::Correct,
    };
    lang.fill(FileText::Explained, &[&reason(lang, error), &lang.say(cure)])
}

pub fn reason(lang: Lang, error: &ReadError) -> String {
    match (error.fault(), error.line()) {
        (Fault::Unopened, _) => lang.say(FileText::Unopened).into(),
        (Fault::AmbiguousName, _) => lang.say(FileText::AmbiguousName).into(),
        (Fault::NoGame, _) => lang.say(FileText::NoGame).into(),
        (Fault::OtherFormat(name), _) => lang.fill(FileText::OtherFormat, &[&name]),
        (Fault::OtherGame, _) => lang.say(FileText::OtherGame).into(),
        (Fault::UnmarkedUtf16, _) => lang.say(FileText::UnmarkedUtf16).into(),
        (Fault::TooLarge, _) => lang.say(FileText::TooLarge).into(),
        (Fault::CutShort, _) => lang.say(FileText::CutShort).into(),
        (Fault::Illegal(number, why), _) => lang.fill(illegal(why), &[&number]),
        (Fault::OutOfTurn(number), _) => lang.fill(FileText::OutOfTurn, &[&number]),
        (Fault::TwoReadings, _) => lang.say(FileText::TwoReadings).into(),
        (Fault::HiddenPoints, _) => lang.say(FileText::HiddenPoints).into(),
        (Fault::UnclearRule | Fault::UnclearResult | Fault::Damaged, Some(line)) => {
            lang.fill(FileText::DamagedAt, &[&line])
        }
        (Fault::UnclearRule | Fault::UnclearResult | Fault::Damaged, None) => {
            lang.say(FileText::Damaged).into()
        }
    }
}

fn illegal(why: Illegal) -> FileText {
    match why {
        Illegal::Occupied => FileText::Occupied,
        Illegal::OffBoard => FileText::OffBoard,
        Illegal::Forbidden(_) => FileText::Forbidden,
        Illegal::GameOver => FileText::AfterTheEnd,
    }
}
