//! How a game was opened, as its record keeps it.

use super::{Game, OpeningRule, Player, Turn};
use crate::rules::{Position, Stone};

/// Every turn of an opening, stones included. It always fits the game that it was made for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningLog {
    rule: OpeningRule,
    turns: Vec<LoggedTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedTurn {
    pub turn: Turn,
    /// The player, by the colour that they ended with.
    pub by: Stone,
    /// The colour that they had at the time.
    pub holding: Stone,
    /// How many stones were on the board before it.
    pub ply: usize,
}

impl OpeningLog {
    /// `None` if the rule does not allow these turns, or they are not how `position` began.
    pub fn new(rule: OpeningRule, turns: &[Turn], position: &Position) -> Option<Self> {
        let mut game = Game::new(position.first(0), Player::One, rule);
        let mut taken = Vec::new();
        for &turn in turns {
            game.step()?;
            let actor = game.actor();
            taken.push((turn, actor, game.stone(actor), game.position().moves().len()));
            game.play(turn).ok()?;
        }
        let turns = taken.into_iter().map(|(turn, actor, holding, ply)| LoggedTurn {
            turn,
            by: game.stone(actor),
            holding,
            ply,
        });
        let fits = rule != OpeningRule::Free && position.moves().starts_with(game.position().moves());
        fits.then(|| Self { rule, turns: turns.collect() })
    }

    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    pub fn turns(&self) -> &[LoggedTurn] {
        &self.turns
    }
}
