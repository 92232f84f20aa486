//! Two seats at a board, game after game. This file answers questions; `commands` makes changes.

mod commands;
#[cfg(test)]
mod opening_tests;
mod snapshot;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "arm"))]
mod tournament;
mod two_screens;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use snapshot::Snapshot;
pub use two_screens::RefereeState;

use super::{
    ByPlayer, Clock, EndingId, Finished, Game, GameId, OpeningLog, OpeningStep, Opponent, Player, Proposal,
    Scoreline, Scores, Setup, Skill,
};
use crate::rules::{ByStone, Position, Start, Stone};

/// Its fields are private, so that no caller can break a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Snapshot", try_from = "Snapshot")]
pub struct Session {
    /// The game's id, and how often it has ended.
    last_ending: EndingId,
    /// The game is over, and can no longer be taken back.
    is_final: bool,
    setup: Setup,
    game: Game,
    clock: Option<Clock>,
    scores: Scores,
    /// Someone undid a turn, or took a hint, in this game.
    helped: bool,
    /// It is not answered yet.
    proposal: Option<Proposal>,
    /// By the last command.
    declined: Option<Proposal>,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        Self::opened_by(setup.opener, setup, Scores::default())
    }

    fn opened_by(opener: Player, setup: Setup, scores: Scores) -> Self {
        let setup = setup.consistent();
        let start =
            setup.handicap.map_or_else(|| Start::empty(setup.size), |handicap| handicap.start(setup.size));
        let given = Position::from_start(start, setup.rule).expect("a handicap is no five");
        let game = Game::new(given, setup.handicap.map_or(opener, |handicap| handicap.player), setup.opening);
        Self {
            last_ending: EndingId { game: GameId::random(), number: 0 },
            is_final: false,
            setup,
            game,
            clock: setup.time.map(Clock::new),
            scores,
            helped: false,
            proposal: None,
            declined: None,
        }
    }

    /// A game against the computer from `position`, the person to move.
    pub fn practice(position: Position, skill: Skill) -> Self {
        let opener = if position.to_move() == Stone::Black { Player::One } else { Player::Two };
        let setup = Setup { size: position.size(), rule: position.rule(), ..Setup::default() }
            .against(Some(Opponent { skill, opener }));
        Self { game: Game::new(position, opener, setup.opening), ..Self::new(setup) }
    }

    pub(super) fn in_chapter(mut self, chapter: u8) -> Self {
        self.setup.chapter = Some(chapter);
        self
    }

    /// A game under a new setup. The running scores stay while their people do; a match starts from nothing.
    pub(super) fn next(&self, setup: Setup) -> Self {
        let mut scores = Scores { in_match: Scoreline::default(), ..self.scores_with_this_game() };
        if setup.people != self.setup.people {
            scores.between_people = Scoreline::default();
        }
        if setup.people[Player::One] != self.setup.people[Player::One] {
            scores.against_computer = Scoreline::default();
        }
        let opener = match (setup.opponent(), self.setup.opponent()) {
            (Some(opponent), _) => opponent.opener,
            (None, Some(_)) => Player::BOTH[scores.between_people.games as usize % 2],
            (None, None) if self.game.is_over() => self.game.opener().other(),
            (None, None) => self.game.opener(),
        };
        Self::opened_by(opener, setup, scores)
    }

    /// Another game as before. It continues a match that is undecided.
    fn again(&self) -> Self {
        if self.setup.match_to.is_some() && self.match_winner().is_none() {
            Self::opened_by(self.game.opener().other(), self.setup, self.scores_with_this_game())
        } else {
            self.next(self.setup)
        }
    }

    pub fn id(&self) -> GameId {
        self.last_ending.game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    pub fn proposal(&self) -> Option<Proposal> {
        self.proposal
    }

    pub fn declined(&self) -> Option<Proposal> {
        self.declined
    }

    /// Whose hand is on the screen: the player to move, if they are here.
    pub fn person_at_hand(&self) -> Player {
        let actor = self.game.actor();
        if self.setup.is_here(actor) { actor } else { actor.other() }
    }

    /// Whether the turn is the computer's, or that of a person elsewhere.
    pub fn awaits_opponent(&self) -> bool {
        !self.game.is_over() && !self.setup.is_here(self.game.actor())
    }

    /// Whether a touch on the board can place a stone.
    pub fn awaits_a_touch(&self) -> bool {
        let is_choosing =
            matches!(self.game.step(), Some(OpeningStep::Choose { .. } | OpeningStep::Declare { .. }));
        !self.game.is_over() && !self.awaits_opponent() && !is_choosing
    }

    /// The time left on the clock that is running. None runs before the first stone, nor while the
    /// player to move has to answer the other, who could else run it down with questions.
    pub fn running_time(&self) -> Option<Duration> {
        let is_interrupted = self.proposal.is_some_and(|proposal| proposal.by != self.game.actor());
        self.clock
            .filter(|_| self.is_under_way() && !is_interrupted)
            .map(|clock| clock.left[self.game.actor()])
    }

    fn scores_with_this_game(&self) -> Scores {
        let mut scores = self.scores;
        if let Some(outcome) = self.game.outcome() {
            let winner = outcome.winner().map(|stone| self.game.player(stone));
            scores.running(&self.setup).count(winner);
            if self.setup.match_to.is_some() {
                scores.in_match.count(winner);
            }
            if winner.is_none() && self.setup.size == 9 {
                scores.draws_on_9x9 = scores.draws_on_9x9.saturating_add(1);
            }
        }
        scores
    }

    /// The match's score during a match, and else the running one.
    pub fn score(&self) -> ByPlayer<u32> {
        self.scores_with_this_game().showing(&self.setup).wins
    }

    /// Whether this game is yet another draw on the small board.
    pub fn has_outgrown_9x9(&self) -> bool {
        let draws = self.scores_with_this_game().draws_on_9x9;
        draws > self.scores.draws_on_9x9 && draws >= 3
    }

    pub fn game_number(&self) -> u32 {
        self.scores.showing(&self.setup).games.saturating_add(1)
    }

    pub fn match_winner(&self) -> Option<Player> {
        let goal = u32::from(self.setup.match_to?);
        Player::BOTH.into_iter().find(|&player| self.score()[player] >= goal)
    }

    /// Whether a new game would throw something away: moves, or an undecided match.
    pub fn is_in_progress(&self) -> bool {
        let is_undecided = self.setup.match_to.is_some() && self.match_winner().is_none();
        let has_moves = !self.game.is_over() && !self.position().moves().is_empty();
        has_moves || (is_undecided && self.score() != ByPlayer([0, 0]))
    }

    /// Whether leaving this game for a new one loses it: a strict game has no other way out.
    pub fn would_be_forfeited(&self) -> bool {
        self.setup.strict && self.is_under_way()
    }

    /// Whether the game and any match are over, and nobody has asked for more.
    pub fn is_settled(&self) -> bool {
        self.game.is_over() && !self.is_in_progress() && self.proposal.is_none()
    }

    /// From the first turn to the end.
    pub fn is_under_way(&self) -> bool {
        !self.game.is_over() && self.game.turns().next().is_some()
    }

    /// `None` until the game is over.
    pub fn finished(&self) -> Option<Finished> {
        let outcome = self.game.outcome()?;
        let names = ByStone::from_fn(|stone| self.setup.name(self.game.player(stone)));
        let opening_turns: Vec<_> = self.game.opening_turns().collect();
        let opening = OpeningLog::new(self.setup.opening, &opening_turns, self.position());
        let people = ByStone::from_fn(|stone| {
            let player = self.game.player(stone);
            self.setup.is_here(player).then_some(self.setup.people[player])
        });
        Some(Finished {
            id: self.last_ending,
            position: self.position().clone(),
            outcome,
            names,
            people,
            helped: self.helped,
            has_handicap: self.setup.handicap.is_some(),
            opening,
            time: self.setup.time,
            is_tournament: self.setup.is_tournament(),
        })
    }
}
