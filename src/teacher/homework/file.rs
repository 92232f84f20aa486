//! The problems in a teacher's file. A board leaves a faulty game out; here it stops the whole file, as the
//! teacher can mend it.

use std::ops::RangeInclusive;

use super::MOST_PROBLEMS;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::Problem;
use crate::record::{Defaults, Fault, Games, ReadError, Warnings};
use crate::screens::why_unreadable;
use crate::teacher::{Message, Result};

/// In one file, with those that are no problems.
pub const MOST_GAMES: usize = 1000;
pub const ALL_GAMES: RangeInclusive<usize> = 1..=usize::MAX;
const MOST_MIB: usize = 16;

#[derive(Debug, Default)]
pub struct FileProblems {
    pub problems: Vec<Problem>,
    /// What was left out, or may not be as the file meant it.
    pub remarks: Vec<Message>,
}

/// `wanted` are the games' numbers, since a book has more problems than a sheet.
pub fn read_problems(
    bytes: &[u8],
    defaults: Defaults,
    wanted: RangeInclusive<usize>,
) -> Result<FileProblems> {
    if bytes.len() > MOST_MIB << 20 {
        return Err(Message::fill(PageText::TooLarge, &[&MOST_MIB]));
    }
    let (mut found, mut finished, mut first_doubt) = (FileProblems::default(), 0, None);
    let (games, mut count) = (Games::open(bytes, defaults).map_err(|why| refusal(&why, None))?, 0);
    for (number, entry) in (1..=*wanted.end()).zip(games) {
        if number > MOST_GAMES {
            return Err(Message::fill(Text::TooManyGames, &[&MOST_GAMES]));
        }
        let entry = entry.map_err(|why| refusal(&why, None))?;
        count = number;
        if !wanted.contains(&number) {
            continue;
        }
        let mut warnings = Warnings::default();
        let record = entry.replay(&mut warnings).map_err(|why| refusal(&why, Some(number)))?;
        match warnings.notice.as_ref().map(|notice| (notice, notice.fault())) {
            Some((why, Fault::Illegal(..) | Fault::OutOfTurn(_))) => return Err(refusal(why, Some(number))),
            Some((_, Fault::UnclearRule)) if defaults.rule.is_none() => {
                return Err(Message::fill(Text::ChooseTheRule, &[&number]));
            }
            Some((_, Fault::HiddenPoints)) => first_doubt = first_doubt.or(Some(number)),
            _ => {}
        }
        match Problem::of_record(&record) {
            Some(problem) => found.problems.push(problem),
            None => finished += 1,
        }
    }
    match found.problems.len() {
        0 if wanted != ALL_GAMES && !wanted.contains(&count) => return Err(Text::NoSuchGames.into()),
        0 => return Err(Text::NoProblemsInFile.into()),
        many if many > MOST_PROBLEMS => {
            return Err(Message::fill(Text::ChooseGames, &[&many, &MOST_PROBLEMS]));
        }
        _ => {}
    }
    found.remarks.extend((finished > 0).then(|| Message::fill(Text::FinishedLeftOut, &[&finished])));
    found.remarks.extend(first_doubt.map(|number| Message::fill(Text::PointsHidden, &[&number])));
    Ok(found)
}

fn refusal(why: &ReadError, game: Option<usize>) -> Message {
    if why.fault() == Fault::TwoReadings {
        return Text::ChooseTheLines.into();
    }
    Message::new(|lang| {
        let game = game.map(|number| lang.fill(Text::InGame, &[&number])).unwrap_or_default();
        let line = why.line().map(|number| lang.fill(Text::InLine, &[&number])).unwrap_or_default();
        // The readers' own words, which are English, say most about a fault of no common kind.
        let reason =
            if why.fault() == Fault::Damaged { why.cause().into() } else { why_unreadable(lang, why) };
        lang.fill(Text::BadFile, &[&game, &line, &reason])
    })
}
