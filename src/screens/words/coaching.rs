//! The words for what the coach finds: warnings, hints, notes and verdicts.

use super::colour;
use crate::game::{Choice, Turn, WinBy};
use crate::i18n::{ClubLabel, CoachHeading, CoachSentence, Heading, Label, Lang, Sentence};
use crate::learn::coach::{Analysis, Danger, GameVerdict, Hint, LosingMove, Note, NoteKind, Reason, Subject};
use crate::rules::{Position, Stone};

/// From this chance, in percent, a side is not just ahead but winning.
const WINNING: u8 = 90;

pub fn warning(lang: Lang, danger: Danger, attacker: Stone) -> String {
    let attacker = lang.say(colour(attacker));
    match danger {
        Danger::OpenThree => lang.fill(Sentence::WarnThree, &[&attacker]),
        Danger::Four => lang.fill(Sentence::WarnFour, &[&attacker]),
        Danger::OpenFour => lang.fill(CoachSentence::WarnOpenFour, &[&attacker]),
        Danger::DoubleFour => lang.fill(CoachSentence::WarnDoubleFour, &[&attacker]),
        Danger::ForbiddenBlock => lang.fill(CoachSentence::WarnForbiddenBlock, &[&attacker]),
    }
}

pub fn hint(lang: Lang, Hint { point, reason }: Hint) -> String {
    let point = point.label();
    let sentence = match reason {
        Reason::ForcedWin(moves) => return lang.fill(Sentence::HintForcedWin, &[&point, &moves]),
        Reason::WinByFoul(moves) => return lang.fill(CoachSentence::HintWinByFoul, &[&point, &moves]),
        Reason::Unstoppable(danger, attacker) => return warning(lang, danger, attacker),
        Reason::Lost => return lang.fill(CoachSentence::HintLost, &[&point]),
        Reason::Resist => return lang.fill(CoachSentence::HintResist, &[&point]),
        Reason::MakeFive => Sentence::HintFive,
        Reason::BlockFour => Sentence::HintBlockFour,
        Reason::OpenFour => Sentence::HintOpenFour,
        Reason::DoubleFour => Sentence::HintDoubleFour,
        Reason::FourThree => Sentence::HintFourThree,
        Reason::BlockThree => Sentence::HintBlockThree,
        Reason::Four => Sentence::HintFour,
        Reason::OpenThree => Sentence::HintOpenThree,
        Reason::Shape => Sentence::HintShape,
    };
    lang.fill(sentence, &[&point])
}

pub fn line(losing_move: &LosingMove) -> Label {
    if losing_move.is_proved() { Label::WinningLine } else { Label::LikelyLine }
}

/// A heading and a sentence. Only a proof is called a forced win.
pub fn verdict(lang: Lang, verdict: &GameVerdict, analysis: &Analysis, game: &Position) -> (String, String) {
    match verdict {
        GameVerdict::Lost(lost) if lost.note.subject != Subject::Move => note(lang, &lost.note),
        GameVerdict::Lost(lost) => {
            let heading = if lost.is_proved() { Heading::LosingMove } else { Heading::LikelyLosingMove };
            let claim = claim(lang, &lost.note);
            (lang.fill(heading, &[&(lost.note.ply + 1)]), with_advice(lang, &claim, &lost.note))
        }
        &GameVerdict::Squandered { loser, by } => {
            let is_winning = analysis.chance(loser, game.moves().len()) >= WINNING;
            let sentence = match by {
                WinBy::Time => CoachSentence::TimedOutAhead,
                WinBy::Foul { .. } => CoachSentence::FouledAhead,
                _ if is_winning => CoachSentence::SurrenderedWinning,
                _ => CoachSentence::SurrenderedAhead,
            };
            let heading = if is_winning { CoachHeading::WinThrownAway } else { CoachHeading::LeadThrownAway };
            (lang.say(heading).into(), lang.fill(sentence, &[&lang.say(colour(loser))]))
        }
        GameVerdict::Noted(gravest) => note(lang, gravest),
        GameVerdict::NoMistake => (lang.say(Heading::NoMistake).into(), lang.say(Sentence::NoMistake).into()),
    }
}

/// A heading and a sentence.
pub fn note(lang: Lang, note: &Note) -> (String, String) {
    let (side, played, better) =
        (lang.say(colour(note.by)), turn(lang, note.played), turn(lang, note.better));
    let (heading, sentence) = match (note.kind, note.line.len().div_ceil(2)) {
        (NoteKind::MissedWin, 1) => {
            (CoachHeading::MissedFive, lang.fill(CoachSentence::MissedFive, &[&played, &side, &better]))
        }
        (NoteKind::MissedWin, moves) => {
            (CoachHeading::MissedWin, lang.fill(CoachSentence::MissedWin, &[&played, &side, &better, &moves]))
        }
        (NoteKind::AllowedWin, _) => (CoachHeading::AllowedWin, with_advice(lang, &claim(lang, note), note)),
        (NoteKind::Mistake, _) => {
            let (heading, sentence) = match note.subject {
                Subject::Move => (CoachHeading::Mistake, CoachSentence::ChanceFell),
                Subject::Offer => (CoachHeading::WeakOffer, CoachSentence::OfferCost),
                Subject::Keep => (CoachHeading::WrongKeep, CoachSentence::KeepCost),
                Subject::Choice => (CoachHeading::WrongChoice, CoachSentence::ChoiceCost),
            };
            let fall = lang.fill(sentence, &[&played, &side, &note.chances[0], &note.chances[1]]);
            (heading, with_advice(lang, &fall, note))
        }
    };
    (lang.fill(heading, &[&(note.ply + 1)]), sentence)
}

/// What the opponent has after a move.
fn claim(lang: Lang, note: &Note) -> String {
    let (played, opponent) = (turn(lang, note.played), lang.say(colour(note.by.other())));
    match &note.refutation {
        Some(line) => lang.fill(Sentence::ForcedWinAfter, &[&played, &opponent, &line.len().div_ceil(2)]),
        None => lang.fill(Sentence::EstimateAfter, &[&played, &opponent]),
    }
}

fn with_advice(lang: Lang, claim: &str, note: &Note) -> String {
    let advice = if note.subject == Subject::Choice {
        lang.fill(CoachSentence::BetterChoice, &[&turn(lang, note.better)])
    } else {
        lang.fill(Sentence::Better, &[&turn(lang, note.better)])
    };
    format!("{claim}\n{advice}")
}

/// A point as the board labels it, or else the word on the turn's button.
pub fn turn(lang: Lang, turn: Turn) -> String {
    match turn {
        Turn::Place(point) | Turn::Offer(point) => point.label(),
        Turn::Pass => lang.say(ClubLabel::Pass).into(),
        Turn::Declare(count) => count.to_string(),
        Turn::Choose(Choice::Take(stone)) => lang.say(colour(stone)).into(),
        Turn::Choose(Choice::PlaceTwo) => lang.say(Label::PlaceTwo).into(),
        Turn::Choose(Choice::OfferTen) => lang.say(ClubLabel::OfferTen).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    #[test]
    fn a_loser_who_stood_better_is_told_what_was_thrown_away() {
        let game = Position::new(15, Rule::Freestyle);
        let squandered = GameVerdict::Squandered { loser: Stone::Black, by: WinBy::Surrender };
        for (chance, heading, sentence) in [
            (95, "A win thrown away", "Black surrendered while winning."),
            (70, "A lead thrown away", "Black surrendered while ahead."),
        ] {
            let analysis = Analysis { chances: vec![Some(chance)], ..Analysis::blank(&game) };
            assert_eq!(verdict(Lang::En, &squandered, &analysis, &game), (heading.into(), sentence.into()));
        }
    }
}
