//! One game, turn by turn: who has which colour, whose turn it is, and what they may do with it.

use super::{Choice, OFFER_COUNTS, OpeningRule, OpeningStep, Outcome, Player, Refusal, Turn};
use crate::rules::{Illegal, Point, Position, Rule, Stone};

/// What a turn changes besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stage {
    black: Player,
    /// What is left of the opening.
    steps: &'static [OpeningStep],
}

impl Stage {
    fn player(self, stone: Stone) -> Player {
        if stone == Stone::Black { self.black } else { self.black.other() }
    }
}

/// A turn that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Taken {
    actor: Player,
    turn: Turn,
    before: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    stage: Stage,
    history: Vec<Taken>,
    /// An ending that the turns do not show.
    declared: Option<Outcome>,
}

impl Game {
    /// Any moves that `given` has are no turns of this game, so undo stops at them.
    pub fn new(given: Position, opener: Player, opening: OpeningRule) -> Self {
        let stage = Stage { black: opener, steps: opening.steps() };
        Self { position: given, stage, history: Vec::new(), declared: None }
    }

    /// The same game, with the players' seats exchanged.
    #[cfg(not(target_arch = "arm"))]
    pub(super) fn mirrored(&self) -> Self {
        let mut game = self.clone();
        game.stage.black = game.stage.black.other();
        for Taken { actor, before, .. } in &mut game.history {
            (*actor, before.black) = (actor.other(), before.black.other());
        }
        game
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first turn.
    pub(super) fn given(&self) -> Position {
        let moves = self.turns().filter_map(Turn::as_move).count();
        self.position.first(self.position.moves().len() - moves)
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.history.iter().map(|taken| taken.turn)
    }

    /// The turns that the opening rule asked for.
    pub(super) fn opening_turns(&self) -> impl Iterator<Item = Turn> {
        self.history.iter().take_while(|taken| !taken.before.steps.is_empty()).map(|taken| taken.turn)
    }

    /// Who took which colour, if that was the last turn.
    pub fn colour_just_taken(&self) -> Option<(Player, Stone)> {
        match *self.history.last()? {
            Taken { actor, turn: Turn::Choose(Choice::Take(stone)), .. } => Some((actor, stone)),
            _ => None,
        }
    }

    /// Who took each turn.
    pub(super) fn actors(&self) -> impl DoubleEndedIterator<Item = Player> {
        self.history.iter().map(|taken| taken.actor)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let both_passed =
            matches!(self.history[..], [.., Taken { turn: Turn::Pass, .. }, Taken { turn: Turn::Pass, .. }]);
        self.declared.or_else(|| Outcome::of(&self.position)).or(both_passed.then_some(Outcome::AGREED))
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Who had Black before any swap.
    pub fn opener(&self) -> Player {
        self.history.first().map_or(self.stage, |taken| taken.before).black
    }

    pub fn player(&self, stone: Stone) -> Player {
        self.stage.player(stone)
    }

    pub fn stone(&self, player: Player) -> Stone {
        if player == self.stage.black { Stone::Black } else { Stone::White }
    }

    /// What is left of the opening, if nobody takes another way through it.
    pub fn steps(&self) -> &'static [OpeningStep] {
        if self.is_over() { &[] } else { self.stage.steps }
    }

    /// What the opening asks for now, while it lasts.
    pub fn step(&self) -> Option<OpeningStep> {
        self.steps().first().copied()
    }

    /// Whether the turn is simply a move of the side to move.
    pub fn is_free_to_move(&self) -> bool {
        !self.is_over() && matches!(self.step(), None | Some(OpeningStep::Reply))
    }

    /// How many stones in a row the opening still asks of the player whose turn it is.
    pub fn stones_due(&self) -> usize {
        self.steps().iter().take_while(|step| matches!(step, OpeningStep::Place { .. })).count()
    }

    /// The fifth moves offered so far; they stay here after one is kept.
    pub fn offers(&self) -> Vec<Point> {
        self.opening_turns()
            .filter_map(|turn| if let Turn::Offer(point) = turn { Some(point) } else { None })
            .collect()
    }

    /// How many fifth moves Black has to offer, while that is known and still to come.
    pub fn offers_due(&self) -> Option<u8> {
        let asked_for = || {
            self.opening_turns()
                .find_map(|turn| if let Turn::Declare(count) = turn { Some(count) } else { None })
        };
        self.steps().iter().find_map(|step| {
            if let OpeningStep::Offer { count } = step { count.or_else(asked_for) } else { None }
        })
    }

    /// How many of those are not made yet.
    pub fn offers_left(&self) -> usize {
        self.offers_due().map_or(0, |due| usize::from(due) - self.offers().len())
    }

    /// Whose turn it is.
    pub fn actor(&self) -> Player {
        self.player(self.step().map_or(self.position.to_move(), OpeningStep::by))
    }

    /// What touching a point means now.
    pub fn turn_at(&self, point: Point) -> Turn {
        if let Some(OpeningStep::Offer { .. }) = self.step() {
            Turn::Offer(point)
        } else {
            Turn::Place(point)
        }
    }

    pub fn check(&self, turn: Turn) -> Result<(), Refusal> {
        match (self.step(), turn) {
            _ if self.is_over() => Err(Illegal::GameOver.into()),
            (None | Some(OpeningStep::Reply), Turn::Place(point)) => Ok(self.position.check(point)?),
            (None, Turn::Pass) if self.position.rule() == Rule::Renju => Ok(()),
            (_, Turn::Pass) => Err(Refusal::NoPassing),
            (Some(OpeningStep::Place { within, .. }), Turn::Place(point)) => {
                self.check_placing(point, within)
            }
            (Some(OpeningStep::Choose { .. }), Turn::Choose(Choice::Take(_))) => Ok(()),
            (Some(OpeningStep::Choose { or: Some((other, _)), .. }), Turn::Choose(choice))
                if choice == other =>
            {
                Ok(())
            }
            (Some(OpeningStep::Declare { .. }), Turn::Declare(count)) if OFFER_COUNTS.contains(&count) => {
                Ok(())
            }
            (Some(OpeningStep::Offer { .. }), Turn::Offer(point)) => self.check_offer(point),
            (Some(OpeningStep::Keep), Turn::Place(point)) if self.offers().contains(&point) => Ok(()),
            (Some(OpeningStep::Keep), Turn::Place(_)) => Err(Refusal::NotOffered),
            _ => Err(Refusal::OutOfStep),
        }
    }

    fn check_placing(&self, point: Point, within: Option<u8>) -> Result<(), Refusal> {
        self.position.check(point)?;
        let centre = self.position.size() / 2;
        let reach = point.col.abs_diff(centre).max(point.row.abs_diff(centre));
        match within {
            Some(lines) if reach > lines / 2 => Err(Refusal::OutsideSquare(lines)),
            _ => Ok(()),
        }
    }

    fn check_offer(&self, point: Point) -> Result<(), Refusal> {
        self.position.check(point)?;
        match self.offers().into_iter().find(|&offer| self.position.board().are_symmetrical(offer, point)) {
            Some(offer) if offer == point => Err(Refusal::AlreadyOffered),
            Some(offer) => Err(Refusal::Symmetrical(offer)),
            None => Ok(()),
        }
    }

    pub fn play(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.check(turn)?;
        let (actor, before, next) = (self.actor(), self.stage, self.stage_after(turn));
        if let Some(played) = turn.as_move() {
            self.position.play(played)?;
        }
        self.history.push(Taken { actor, turn, before });
        self.stage = next;
        Ok(())
    }

    fn stage_after(&self, turn: Turn) -> Stage {
        let next = Stage { steps: self.stage.steps.get(1..).unwrap_or_default(), ..self.stage };
        match (self.step(), turn) {
            (_, Turn::Choose(Choice::Take(Stone::Black))) => Stage { black: self.actor(), ..next },
            (_, Turn::Choose(Choice::Take(Stone::White))) => Stage { black: self.actor().other(), ..next },
            (Some(OpeningStep::Choose { or: Some((_, steps)), .. }), _) => Stage { steps, ..next },
            (_, Turn::Offer(_)) if self.offers_left() > 1 => self.stage,
            _ => next,
        }
    }

    pub(super) fn check_withdrawal(&self, offer: Point) -> Result<(), Refusal> {
        match self.step() {
            Some(OpeningStep::Offer { .. }) if self.offers().contains(&offer) => Ok(()),
            Some(OpeningStep::Offer { .. }) => Err(Refusal::NotOffered),
            _ => Err(Refusal::OutOfStep),
        }
    }

    /// As if this fifth move had never been offered. Once the last is, they all stand.
    pub fn withdraw(&mut self, offer: Point) -> Result<(), Refusal> {
        self.check_withdrawal(offer)?;
        self.history.retain(|taken| taken.turn != Turn::Offer(offer));
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Option<Turn> {
        let Taken { turn, before, .. } = self.history.pop()?;
        if turn.as_move().is_some() {
            self.position.undo();
        }
        self.stage = before;
        Some(turn)
    }

    pub(super) fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Ends the game without a turn; `None` takes such an ending back.
    pub(super) fn declare(&mut self, outcome: Option<Outcome>) {
        self.declared = outcome;
    }
}
