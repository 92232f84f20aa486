//! The work that a table wants done for an engine's seat, as plain values.

use std::time::Duration;

use crate::game::{Command, Game, Player, Seat, Session, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The number of the table's last event.
    pub(super) after_event: u64,
    pub(super) player: Player,
    pub decision: Decision,
    pub game: Game,
    pub skill: Skill,
    pub seed: u64,
    /// The most that the clock allows.
    pub time_cap: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Move,
    /// All the turns that the opening rule asks for before the other player acts.
    OpeningTurns,
    /// Whether to accept the draw that is on offer.
    Draw,
}

/// Only [`Request::answer`] makes one, so that the table can tell what it answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) after_event: u64,
    pub(super) commands: Vec<Command>,
}

impl Request {
    pub(super) fn of(session: &Session, after_event: u64, seed: u64) -> Option<Self> {
        let game = session.game();
        let (player, decision) = match session.proposal() {
            _ if game.is_over() => return None,
            Some(draw) => (draw.by.other(), Decision::Draw),
            None if game.is_free_to_move() => (game.actor(), Decision::Move),
            None => (game.actor(), Decision::OpeningTurns),
        };
        let Seat::Engine(skill) = session.setup().seats[player] else { return None };
        let seed = seed.wrapping_add(game.position().moves().len() as u64);
        let time_cap = session.clock().map(|clock| clock.allowance(player));
        Some(Self { after_event, player, decision, game: game.clone(), skill, seed, time_cap })
    }

    pub fn answer(&self, commands: impl IntoIterator<Item = Command>) -> Answer {
        Answer { after_event: self.after_event, commands: commands.into_iter().collect() }
    }
}
