//! Why a tournament was left as it was.

use super::{MOST_ENTRANTS, MOST_ROUNDS};
use crate::i18n::{Explain, Lang, TournamentText as Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum Refusal {
    TooManyEntrants,
    TooFewEntrants,
    RoundsOutOfRange,
    RoundRobinTooLong,
    NoSuchEntrant,
    SameEntrant,
    NoSuchRound,
    Begun,
    Over,
    /// Every way to pair those present has a repeat or a second bye.
    NoRound,
    /// There would be a round, but for the pairs that are kept apart.
    NoRoundWhileApart,
    AllMustMeet,
    NoFreePlace,
    HasResult,
    HasGame,
    KeptApart,
    Withdrawn,
    Unfinished {
        round: usize,
    },
    AlreadyPaired {
        round: usize,
    },
    NoGame {
        round: usize,
    },
    /// They met in that round.
    Repeat {
        round: usize,
    },
    /// The first was in that round.
    SecondBye {
        round: usize,
    },
}

impl Explain for Refusal {
    fn explain(&self, lang: Lang) -> String {
        let with = |text: Text, number: usize| lang.fill(text, &[&number]);
        match *self {
            Self::TooManyEntrants => with(Text::TooManyEntrants, MOST_ENTRANTS),
            Self::TooFewEntrants => Text::TooFewEntrants.explain(lang),
            Self::RoundsOutOfRange => with(Text::RoundsOutOfRange, MOST_ROUNDS),
            Self::RoundRobinTooLong => with(Text::RoundRobinTooLong, MOST_ROUNDS),
            Self::NoSuchEntrant => Text::NoSuchEntrant.explain(lang),
            Self::SameEntrant => Text::SameEntrant.explain(lang),
            Self::NoSuchRound => Text::NoSuchRound.explain(lang),
            Self::Begun => Text::Begun.explain(lang),
            Self::Over => Text::Over.explain(lang),
            Self::NoRound => Text::NoRound.explain(lang),
            Self::NoRoundWhileApart => Text::NoRoundWhileApart.explain(lang),
            Self::AllMustMeet => Text::AllMustMeet.explain(lang),
            Self::NoFreePlace => Text::NoFreePlace.explain(lang),
            Self::HasResult => Text::HasResult.explain(lang),
            Self::HasGame => Text::HasGame.explain(lang),
            Self::KeptApart => Text::KeptApart.explain(lang),
            Self::Withdrawn => Text::Withdrawn.explain(lang),
            Self::Unfinished { round } => with(Text::Unfinished, round + 1),
            Self::AlreadyPaired { round } => with(Text::AlreadyPaired, round + 1),
            Self::NoGame { round } => with(Text::NoGame, round + 1),
            Self::Repeat { round } => with(Text::Repeat, round + 1),
            Self::SecondBye { round } => with(Text::SecondBye, round + 1),
        }
    }
}
