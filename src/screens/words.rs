//! The words for the game's values, shared by the screens.

use crate::game::{Ending, Outcome, Player};
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::rules::{Foul, Illegal, Point, Stone};

pub fn colour(stone: Stone) -> Label {
    match stone {
        Stone::Black => Label::Black,
        Stone::White => Label::White,
    }
}

pub fn player(player: Player) -> Label {
    match player {
        Player::One => Label::PlayerOne,
        Player::Two => Label::PlayerTwo,
    }
}

pub fn to_move(stone: Stone) -> Heading {
    match stone {
        Stone::Black => Heading::BlackToMove,
        Stone::White => Heading::WhiteToMove,
    }
}

pub fn winner(outcome: Outcome) -> Heading {
    match outcome.winner {
        Some(Stone::Black) => Heading::BlackWins,
        Some(Stone::White) => Heading::WhiteWins,
        None => Heading::Draw,
    }
}

pub fn ending(lang: Lang, outcome: Outcome, moves: usize) -> String {
    let loser = outcome.winner.map_or("", |winner| lang.say(colour(winner.other())));
    match outcome.by {
        Ending::Five => lang.fill(Sentence::WonByFive, &[&moves]),
        Ending::Surrender => lang.fill(Sentence::Surrendered, &[&loser]),
        Ending::Time => lang.fill(Sentence::OutOfTime, &[&loser]),
        Ending::Agreement => lang.fill(Sentence::Agreed, &[]),
        Ending::FullBoard => lang.fill(Sentence::BoardFull, &[]),
        Ending::NoLegalPoint => lang.fill(Sentence::NoLegalPoint, &[]),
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
