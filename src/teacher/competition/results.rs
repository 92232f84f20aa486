//! A game's three entries. Each has the game's id.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::club::Entry;
use crate::game::{EndingId, GameId, Session, Snapshot};
use crate::i18n::pages::MatchText;
use crate::teacher::{Result, School};
use crate::tournament::GameResult;

/// The result that the teacher entered. It outranks that of the screens.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ruling(pub GameResult);

impl Entry for Ruling {
    const KIND: &str = "ruling";
}

/// A game on screens, from its first turn. It is replayed only when it is wanted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub revision: u64,
    pub snapshot: Snapshot,
}

impl Entry for SavedGame {
    const KIND: &str = "game";
}

impl SavedGame {
    pub fn replay(school: &School, id: GameId) -> Result<Option<Session>> {
        school.entry(id.0)?.map(Self::into_session).transpose()
    }

    pub fn into_session(self) -> Result<Session> {
        Session::restore(self.snapshot).or(Err(MatchText::Unplayable.into()))
    }
}

/// How a game on screens ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ScreenResult {
    /// `None` once a flag has been given back, which fell while a link was down.
    pub result: Option<GameResult>,
    /// That of the players' latest facts. A withdrawn ending can never count again, so the next has a new number.
    pub ending: EndingId,
    /// Those facts have not been withdrawn.
    pub is_counted: bool,
}

impl Entry for ScreenResult {
    const KIND: &str = "screen_result";
}

/// Of all tournaments.
#[derive(Default)]
pub struct Results {
    pub rulings: HashMap<GameId, Ruling>,
    pub on_screens: HashMap<GameId, ScreenResult>,
}

impl Results {
    pub fn read(school: &School) -> Result<Self> {
        Ok(Self { rulings: by_game(school)?, on_screens: by_game(school)? })
    }

    pub fn of(&self, game: GameId) -> Option<GameResult> {
        self.rulings.get(&game).map(|ruling| ruling.0).or(self.played(game))
    }

    /// What the screens gave, whatever the teacher has said.
    pub fn played(&self, game: GameId) -> Option<GameResult> {
        self.on_screens.get(&game)?.result
    }

    /// Whether the game belongs in its players' figures.
    pub fn should_count(&self, game: GameId) -> bool {
        self.played(game).is_some() && self.of(game) == self.played(game)
    }
}

fn by_game<E: Entry>(school: &School) -> Result<HashMap<GameId, E>> {
    Ok(school.entries()?.into_iter().map(|(id, entry)| (GameId(id), entry)).collect())
}
