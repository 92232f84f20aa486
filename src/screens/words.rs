//! The words for the game's values, shared by the screens.

mod coaching;

pub use coaching::{hint, line, note, turn, verdict, warning};

use crate::club::Rating;
use crate::game::{DrawBy, Name, OpeningRule, Outcome, Player, Refusal, Setup, Skill, WinBy};
use crate::i18n::{
    ClubLabel, ClubSentence, Heading, Label, Lang, OpeningName, Phrase, PlayersText, Sentence,
};
use crate::rules::{Foul, Illegal, NamedOpening, Point, Position, Rule, Stone};

pub fn colour(stone: Stone) -> Label {
    match stone {
        Stone::Black => Label::Black,
        Stone::White => Label::White,
    }
}

/// Such as `940 → 972`. A beginner is told only of a gain, such as `+32`.
pub fn rating_change(before: i32, after: i32, lang: Lang) -> Option<String> {
    if after >= Rating::BEGINNERS_END {
        Some(lang.fill(PlayersText::Change, &[&before, &after]))
    } else {
        (after > before).then(|| format!("+{}", after - before))
    }
}

/// Our own records' names are translated.
pub fn player_name(name: Option<&Name>, stone: Stone, lang: Lang) -> String {
    match name {
        Some(Name::Player) => lang.say(Label::Guest).into(),
        Some(Name::Numbered(Player::One)) => lang.say(Label::PlayerOne).into(),
        Some(Name::Numbered(Player::Two)) => lang.say(Label::PlayerTwo).into(),
        Some(Name::Computer(Skill::Auto)) => lang.say(Label::LevelAuto).into(),
        Some(Name::Computer(level)) => format!("{} {level}", lang.say(Label::Computer)),
        Some(Name::Given(name)) if !name.trim().is_empty() => name.clone(),
        Some(Name::Given(_)) | None => lang.say(colour(stone)).into(),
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
pub fn skill(skill: Skill) -> (Label, Sentence) {
    let Skill::Fixed(level) = skill else { return (Label::LevelAuto, Sentence::AboutLevelAuto) };
    match level.number() {
        ..=1 => (Label::Level1, Sentence::AboutLevel1),
        2 => (Label::Level2, Sentence::AboutLevel2),
        3 => (Label::Level3, Sentence::AboutLevel3),
        4 => (Label::Level4, Sentence::AboutLevel4),
        5.. => (Label::Level5, Sentence::AboutLevel5),
    }
}

pub fn player(lang: Lang, setup: &Setup, player: Player) -> &'static str {
    lang.say(match setup.name(player) {
        Name::Numbered(Player::One) => Label::PlayerOne,
        Name::Numbered(Player::Two) => Label::PlayerTwo,
        Name::Player | Name::Given(_) => Label::Guest,
        Name::Computer(_) => Label::Computer,
    })
}

pub fn opening_rule(lang: Lang, rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::Free => lang.say(Label::FreeOpening),
        OpeningRule::Swap2 => lang.say(Label::Swap2),
        OpeningRule::Rif => lang.say(ClubLabel::Rif),
        OpeningRule::Yamaguchi => lang.say(ClubLabel::Yamaguchi),
        OpeningRule::Soosyrv => lang.say(ClubLabel::Soosyrv),
        OpeningRule::Taraguchi => lang.say(ClubLabel::Taraguchi),
    }
}

/// The size and the rule, then `more`.
pub fn game_line(lang: Lang, position: &Position, more: &str) -> String {
    game_line_under(lang, position, OpeningRule::Free, more)
}

/// A named opening, or a rule for Renju's, implies 15×15 and takes the size's place.
pub fn game_line_under(lang: Lang, position: &Position, opening: OpeningRule, more: &str) -> String {
    let rules =
        if opening.needs_renju() { opening_rule(lang, opening) } else { lang.say(rule(position.rule())) };
    match NamedOpening::of(position) {
        Some(named) => [rules, lang.say(OpeningName::ALL[named.index()]), more].join(" · "),
        None if opening.needs_renju() => [rules, more].join(" · "),
        None => lang.fill(Label::GameLine, &[&position.size(), &rules, &more]),
    }
}

/// A whole game in one line.
pub fn summary(lang: Lang, game: &Position, outcome: Option<Outcome>) -> String {
    let result = outcome.map_or(lang.say(Label::Unfinished), |outcome| lang.say(winner(outcome)));
    game_line(lang, game, &lang.fill(Label::MovesAndResult, &[&game.moves().len(), &result]))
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

pub fn refusal(lang: Lang, point: Point, why: impl Into<Refusal>) -> String {
    let point = point.label();
    match why.into() {
        Refusal::Illegal(Illegal::Forbidden(Foul::Overline)) => lang.fill(Sentence::Overline, &[&point]),
        Refusal::Illegal(Illegal::Forbidden(Foul::DoubleFour)) => lang.fill(Sentence::DoubleFour, &[&point]),
        Refusal::Illegal(Illegal::Forbidden(Foul::DoubleThree)) => {
            lang.fill(Sentence::DoubleThree, &[&point])
        }
        Refusal::OutsideSquare(1) => lang.fill(ClubSentence::NotTheCentre, &[]),
        Refusal::OutsideSquare(lines) => lang.fill(ClubSentence::OutsideSquare, &[&point, &lines]),
        Refusal::AlreadyOffered => lang.fill(ClubSentence::AlreadyOffered, &[&point]),
        Refusal::Symmetrical(offer) => lang.fill(ClubSentence::Symmetrical, &[&point, &offer.label()]),
        Refusal::NotOffered => lang.fill(ClubSentence::NotOffered, &[&point]),
        _ => lang.fill(Sentence::Occupied, &[&point]),
    }
}
