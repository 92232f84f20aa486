//! The words for what the coach finds: warnings, hints, notes and verdicts.

use super::colour;
use crate::game::WinBy;
use crate::i18n::{CoachHeading, CoachSentence, Heading, Label, Lang, Sentence};
use crate::learn::coach::{Analysis, Danger, GameVerdict, Hint, LosingMove, Note, NoteKind, Reason};
use crate::rules::{Point, Position, Stone};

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
    if losing_move.proved { Label::WinningLine } else { Label::LikelyLine }
}

/// A heading and a sentence. Only a proof is called a forced win.
pub fn verdict(lang: Lang, verdict: &GameVerdict, analysis: &Analysis, game: &Position) -> (String, String) {
    match verdict {
        GameVerdict::Lost(lost) => {
            let heading = if lost.proved { Heading::LosingMove } else { Heading::LikelyLosingMove };
            let claim = claim(lang, game, lost.ply, lost.proved.then_some(&lost.line));
            (lang.fill(heading, &[&(lost.ply + 1)]), with_advice(lang, &claim, lost.better))
        }
        &GameVerdict::Squandered { loser, by } => {
            let is_winning = analysis.chance(loser, game.moves().len()) >= WINNING;
            let sentence = match by {
                WinBy::Time => CoachSentence::TimedOutAhead,
                WinBy::Foul { .. } => CoachSentence::FouledAhead,
                _ if is_winning => CoachSentence::ResignedWinning,
                _ => CoachSentence::ResignedAhead,
            };
            let heading = if is_winning { CoachHeading::WinThrownAway } else { CoachHeading::LeadThrownAway };
            (lang.say(heading).into(), lang.fill(sentence, &[&lang.say(colour(loser))]))
        }
        GameVerdict::Noted(gravest) => note(lang, gravest, analysis, game),
        GameVerdict::NoMistake => (lang.say(Heading::NoMistake).into(), lang.say(Sentence::NoMistake).into()),
    }
}

/// A heading and a sentence.
pub fn note(lang: Lang, note: &Note, analysis: &Analysis, game: &Position) -> (String, String) {
    let (mover, played) = (game.mover(note.ply), played(game, note.ply));
    let (side, better) = (lang.say(colour(mover)), note.better().label());
    let (heading, sentence) = match (note.kind, note.line.len().div_ceil(2)) {
        (NoteKind::MissedWin, 1) => {
            (CoachHeading::MissedFive, lang.fill(CoachSentence::MissedFive, &[&played, &side, &better]))
        }
        (NoteKind::MissedWin, moves) => {
            (CoachHeading::MissedWin, lang.fill(CoachSentence::MissedWin, &[&played, &side, &better, &moves]))
        }
        (NoteKind::AllowedWin, _) => {
            let claim = claim(lang, game, note.ply, note.refutation.as_ref());
            (CoachHeading::AllowedWin, with_advice(lang, &claim, note.better()))
        }
        (NoteKind::Mistake, _) => {
            let [before, after] = [note.ply, note.ply + 1].map(|ply| analysis.chance(mover, ply));
            let fall = lang.fill(CoachSentence::ChanceFell, &[&played, &side, &before, &after]);
            (CoachHeading::Mistake, with_advice(lang, &fall, note.better()))
        }
    };
    (lang.fill(heading, &[&(note.ply + 1)]), sentence)
}

/// What the opponent has after a move.
fn claim(lang: Lang, game: &Position, ply: usize, proof: Option<&Vec<Point>>) -> String {
    let (played, opponent) = (played(game, ply), lang.say(colour(game.mover(ply + 1))));
    match proof {
        Some(line) => lang.fill(Sentence::ForcedWinAfter, &[&played, &opponent, &line.len().div_ceil(2)]),
        None => lang.fill(Sentence::EstimateAfter, &[&played, &opponent]),
    }
}

fn with_advice(lang: Lang, claim: &str, better: Point) -> String {
    format!("{claim}\n{}", lang.fill(Sentence::Better, &[&better.label()]))
}

fn played(game: &Position, ply: usize) -> String {
    game.moves()[ply].to_string().to_ascii_uppercase()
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
            (95, "A win thrown away", "Black resigned while winning."),
            (70, "A lead thrown away", "Black resigned while ahead."),
        ] {
            let analysis = Analysis { chances: vec![Some(chance)], ..Analysis::blank(&game) };
            assert_eq!(verdict(Lang::En, &squandered, &analysis, &game), (heading.into(), sentence.into()));
        }
    }
}
