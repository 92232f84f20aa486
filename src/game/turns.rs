//! One game, turn by turn: who has which colour, whose turn it is, and what they may do with it.

use std::fmt;
use std::str::FromStr;

use super::{Choice, OpeningRule, Outcome, Player, Refusal, Step};
use crate::rules::{Illegal, Point, Position, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Place(Point),
    Choose(Choice),
}

/// What a turn changes besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stage {
    black: Player,
    /// What is left of the opening.
    steps: &'static [Step],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    stage: Stage,
    /// Each turn, with the stage before it.
    history: Vec<(Turn, Stage)>,
    /// An ending that the stones do not show.
    declared: Option<Outcome>,
}

impl Game {
    /// Any moves that `given` has are no turns of this game, so undo stops at them.
    pub(super) fn new(given: Position, opener: Player, opening: OpeningRule) -> Self {
        let stage = Stage { black: opener, steps: opening.steps() };
        Self { position: given, stage, history: Vec::new(), declared: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first turn.
    pub(super) fn given(&self) -> Position {
        let placed = self.turns().filter(|turn| matches!(turn, Turn::Place(_))).count();
        self.position.first(self.position.moves().len() - placed)
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.history.iter().map(|&(turn, _)| turn)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| Outcome::of(&self.position))
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Who had Black before any swap.
    pub fn opener(&self) -> Player {
        self.history.first().map_or(self.stage, |&(_, stage)| stage).black
    }

    pub fn player(&self, stone: Stone) -> Player {
        if stone == Stone::Black { self.stage.black } else { self.stage.black.other() }
    }

    pub fn stone(&self, player: Player) -> Stone {
        if player == self.stage.black { Stone::Black } else { Stone::White }
    }

    /// What the opening asks for now, while it lasts.
    pub fn step(&self) -> Option<Step> {
        self.stage.steps.first().copied().filter(|_| !self.is_over())
    }

    /// How many stones in a row the opening still asks of the player whose turn it is.
    pub fn stones_due(&self) -> usize {
        self.stage.steps.iter().take_while(|step| matches!(step, Step::Place { .. })).count()
    }

    /// Whose turn it is.
    pub fn actor(&self) -> Player {
        self.player(self.step().map_or(self.position.to_move(), Step::by))
    }

    /// Who took each turn, the latest first.
    pub(super) fn earlier_actors(&self) -> impl Iterator<Item = Player> {
        let mut mover = self.position.to_move();
        self.history.iter().rev().map(move |&(turn, stage)| {
            if let Turn::Place(_) = turn {
                mover = mover.other();
            }
            let stone = stage.steps.first().map_or(mover, |step| step.by());
            if stone == Stone::Black { stage.black } else { stage.black.other() }
        })
    }

    /// The stage that this turn would lead to.
    fn stage_after(&self, turn: Turn) -> Result<Stage, Refusal> {
        if self.is_over() {
            return Err(Illegal::GameOver.into());
        }
        let mut next = Stage { steps: self.stage.steps.get(1..).unwrap_or_default(), ..self.stage };
        match (self.step(), turn) {
            (None | Some(Step::Place { .. }), Turn::Place(point)) => self.position.check(point)?,
            (Some(Step::Choose { by, .. }), Turn::Choose(Choice::Take(stone))) => {
                if stone != by {
                    next.black = next.black.other();
                }
            }
            (Some(Step::Choose { or: Some((other, steps)), .. }), Turn::Choose(choice))
                if choice == other =>
            {
                next.steps = steps;
            }
            _ => return Err(Refusal::OutOfStep),
        }
        Ok(next)
    }

    pub(super) fn check(&self, turn: Turn) -> Result<(), Refusal> {
        self.stage_after(turn).map(drop)
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), Refusal> {
        let next = self.stage_after(turn)?;
        if let Turn::Place(point) = turn {
            self.position.play(point)?;
        }
        self.history.push((turn, self.stage));
        self.stage = next;
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Option<Turn> {
        let (turn, before) = self.history.pop()?;
        if let Turn::Place(_) = turn {
            self.position.undo();
        }
        self.stage = before;
        Some(turn)
    }

    pub(super) fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Ends the game without a move; `None` takes such an ending back.
    pub(super) fn declare(&mut self, outcome: Option<Outcome>) {
        self.declared = outcome;
    }
}

/// One word, as saves spell it.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Choose(Choice::Take(stone)) => f.write_str(stone.name()),
            Self::Choose(Choice::PlaceTwo) => f.write_str("place_two"),
        }
    }
}

impl FromStr for Turn {
    type Err = <Point as FromStr>::Err;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match Stone::named(word) {
            Some(stone) => Ok(Self::Choose(Choice::Take(stone))),
            None if word == "place_two" => Ok(Self::Choose(Choice::PlaceTwo)),
            None => word.parse().map(Self::Place),
        }
    }
}
