//! The words for the game's values, shared by the screens.

use crate::coach::{Hint, Mistake, Reason};
use crate::engine::Level;
use crate::game::{DrawBy, Outcome, WinBy};
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::rules::{Foul, Illegal, Point, Position, Rule, Stone};

pub fn colour(stone: Stone) -> Label {
    match stone {
        Stone::Black => Label::Black,
        Stone::White => Label::White,
    }
}

pub fn rule(rule: Rule) -> Label {
    match rule {
        Rule::Freestyle => Label::Freestyle,
        Rule::Standard => Label::Standard,
        Rule::Renju => Label::Renju,
    }
}

pub fn about_rule(rule: Rule) -> Sentence {
    match rule {
        Rule::Freestyle => Sentence::AboutFreestyle,
        Rule::Standard => Sentence::AboutStandard,
        Rule::Renju => Sentence::AboutRenju,
    }
}

/// A level's name, and what to expect of it.
pub fn level(level: Level) -> (Label, Sentence) {
    match level.number() {
        ..=1 => (Label::Level1, Sentence::AboutLevel1),
        2 => (Label::Level2, Sentence::AboutLevel2),
        3 => (Label::Level3, Sentence::AboutLevel3),
        4 => (Label::Level4, Sentence::AboutLevel4),
        5.. => (Label::Level5, Sentence::AboutLevel5),
    }
}

/// The size and the rule, then `more`.
pub fn game_line(lang: Lang, position: &Position, more: &str) -> String {
    lang.fill(Label::GameLine, &[&position.size(), &lang.say(rule(position.rule())), &more])
}

/// A whole game in one line.
pub fn summary(lang: Lang, game: &Position, outcome: Option<Outcome>) -> String {
    let result = outcome.map_or(lang.say(Label::Unfinished), |outcome| lang.say(winner(outcome)));
    game_line(lang, game, &lang.fill(Label::MovesAndResult, &[&game.moves().len(), &result]))
}

pub fn line(mistake: &Mistake) -> Label {
    if mistake.proved { Label::WinningLine } else { Label::LikelyLine }
}

pub fn to_move(stone: Stone) -> Heading {
    match stone {
        Stone::Black => Heading::BlackToMove,
        Stone::White => Heading::WhiteToMove,
    }
}

pub fn winner(outcome: Outcome) -> Heading {
    match outcome.winner() {
        Some(Stone::Black) => Heading::BlackWins,
        Some(Stone::White) => Heading::WhiteWins,
        None => Heading::Draw,
    }
}

pub fn ending(lang: Lang, outcome: Outcome, moves: usize) -> String {
    let loser = outcome.winner().map_or("", |winner| lang.say(colour(winner.other())));
    match outcome {
        Outcome::Win { by: WinBy::Five, .. } => lang.fill(Sentence::WonByFive, &[&moves]),
        Outcome::Win { by: WinBy::Surrender, .. } => lang.fill(Sentence::Surrendered, &[&loser]),
        Outcome::Win { by: WinBy::Time, .. } => lang.fill(Sentence::OutOfTime, &[&loser]),
        Outcome::Win { by: WinBy::Foul { at: Some(point) }, .. } => {
            lang.fill(Sentence::LostByFoulAt, &[&point.label()])
        }
        Outcome::Win { by: WinBy::Foul { at: None }, .. } => lang.fill(Sentence::LostByFoul, &[]),
        Outcome::Draw { by: DrawBy::Agreement } => lang.fill(Sentence::Agreed, &[]),
        Outcome::Draw { by: DrawBy::FullBoard } => lang.fill(Sentence::BoardFull, &[]),
        Outcome::Draw { by: DrawBy::NoLegalPoint } => lang.fill(Sentence::NoLegalPoint, &[]),
    }
}

pub fn refusal(lang: Lang, point: Point, why: Illegal) -> String {
    let sentence = match why {
        Illegal::Forbidden(Foul::Overline) => Sentence::Overline,
        Illegal::Forbidden(Foul::DoubleFour) => Sentence::DoubleFour,
        Illegal::Forbidden(Foul::DoubleThree) => Sentence::DoubleThree,
        Illegal::Occupied | Illegal::OffBoard | Illegal::GameOver => Sentence::Occupied,
    };
    lang.fill(sentence, &[&point.label()])
}

pub fn hint(lang: Lang, Hint { point, reason }: Hint) -> String {
    let sentence = match reason {
        Reason::ForcedWin(moves) => return lang.fill(Sentence::HintForcedWin, &[&point.label(), &moves]),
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
    lang.fill(sentence, &[&point.label()])
}

/// A heading and a sentence. Only a proof is called a forced win.
pub fn verdict(lang: Lang, mistake: Option<&Mistake>, game: &Position) -> (String, String) {
    let Some(mistake) = mistake else {
        return (lang.say(Heading::NoMistake).into(), lang.say(Sentence::NoMistake).into());
    };
    let (played, winner) = (
        game.moves()[mistake.ply].to_string().to_ascii_uppercase(),
        lang.say(colour(game.mover(mistake.ply + 1))),
    );
    let (heading, claim) = if mistake.proved {
        (
            Heading::LosingMove,
            lang.fill(Sentence::ForcedWinAfter, &[&played, &winner, &mistake.line.len().div_ceil(2)]),
        )
    } else {
        (Heading::LikelyLosingMove, lang.fill(Sentence::EstimateAfter, &[&played, &winner]))
    };
    let advice = mistake
        .better
        .map_or(lang.say(Sentence::NoBetter).into(), |point| lang.fill(Sentence::Better, &[&point.label()]));
    (lang.fill(heading, &[&(mistake.ply + 1)]), format!("{claim}\n{advice}"))
}
