//! Two players at a board, game after game.

use super::{Ending, Game, Outcome};
use crate::rules::{Illegal, Point, Position, Rule, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: 9, rule: Rule::Freestyle }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    setup: Setup,
    game: Game,
    black: Player,
    /// Of earlier games only. This game's win is added when asked for, so undo cannot miscount.
    wins: [u32; 2],
    number: u32,
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            game: Game::new(Position::new(setup.size, setup.rule)),
            black: Player::One,
            wins: [0; 2],
            number: 1,
        }
    }

    /// The table for the next game. Colours swap if this one was finished.
    pub fn next(&self, setup: Setup) -> Self {
        let finished = self.game.is_over();
        Self {
            black: if finished { self.black.other() } else { self.black },
            wins: self.score(),
            number: self.number + u32::from(finished),
            ..Self::new(setup)
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn player(&self, stone: Stone) -> Player {
        if stone == Stone::Black { self.black } else { self.black.other() }
    }

    pub fn stone(&self, player: Player) -> Stone {
        if player == self.black { Stone::Black } else { Stone::White }
    }

    pub fn score(&self) -> [u32; 2] {
        let mut score = self.wins;
        if let Some(winner) = self.game.outcome().and_then(|outcome| outcome.winner) {
            score[self.player(winner) as usize] += 1;
        }
        score
    }

    pub fn reset_score(&mut self) {
        if self.game.is_over() {
            *self = self.next(self.setup);
        }
        (self.wins, self.number) = ([0; 2], 1);
    }

    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.game.play(point)
    }

    pub fn undo(&mut self) {
        self.game.undo();
    }

    pub fn surrender(&mut self) {
        self.game.declare(Outcome::loss(self.position().to_move(), Ending::Surrender));
    }

    pub fn agree_draw(&mut self) {
        self.game.declare(Outcome::AGREED);
    }
}
