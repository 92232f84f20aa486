//! The only ways in which a session changes: a player's command, and time.

use std::time::Duration;

use super::Session;
use crate::game::{
    Command, Event, Outcome, Player, ProfileId, Proposal, ProposalKind, Refusal, Scoreline, Turn, WinBy,
};
use crate::rules::{Illegal, Point};

/// Renju allows no pass among so many first moves.
const MOVES_WITHOUT_A_PASS: usize = 3;

impl Session {
    /// Whether [`Self::apply`] would take this command. Screens enable their buttons by it.
    pub fn check(&self, player: Player, command: Command) -> Result<(), Refusal> {
        let is_over = self.game.is_over();
        let require = |condition: bool, refusal| if condition { Ok(()) } else { Err(refusal) };
        match command {
            Command::Play(_)
            | Command::OfferDraw
            | Command::ClaimDraw
            | Command::Surrender
            | Command::TakeHint
                if is_over =>
            {
                Err(Illegal::GameOver.into())
            }
            Command::AllowHints | Command::PlayAgain if self.setup.is_tournament() => {
                Err(Refusal::Tournament)
            }
            Command::Undo if is_over && self.setup.is_tournament() => Err(Refusal::Final),
            // Or a yes could land on another question than the one that was read.
            _ if self.proposal.is_some_and(|it| it.by == player)
                && self.proposal_in(player, command).is_some() =>
            {
                Err(Refusal::AlreadyProposed)
            }
            Command::Play(_) | Command::WithdrawFifthMove(_) if player != self.game.actor() => {
                Err(Refusal::NotYourTurn)
            }
            // At one screen, only the turn tells who has tapped.
            Command::OfferDraw if player != self.game.actor() && !self.setup.is_on_two_screens() => {
                Err(Refusal::NotYourTurn)
            }
            Command::Play(Turn::Pass) if self.is_too_early_to_pass() => Err(Refusal::NoPassing),
            Command::Play(turn) if self.loses_by_foul(turn).is_some() => Ok(()),
            Command::Play(turn) => self.game.check(turn),
            Command::WithdrawFifthMove(offer) => self.game.check_withdrawal(offer),
            Command::OfferDraw => require(self.game.step().is_none(), Refusal::OutOfStep),
            Command::AllowHints if self.setup.strict => Err(Refusal::Strict),
            Command::AllowHints => require(!self.setup.allows_help(), Refusal::OutOfStep),
            Command::Withdraw => {
                require(self.proposal.is_some_and(|it| it.by == player), Refusal::NoProposal)
            }
            Command::Accept | Command::Decline => {
                require(self.proposal.is_some_and(|it| it.by != player), Refusal::NoProposal)
            }
            Command::ClaimDraw => require(self.position().is_dead(), Refusal::NotDead),
            Command::Undo if self.setup.strict => Err(Refusal::Strict),
            Command::Undo if self.is_final => Err(Refusal::Final),
            Command::Undo => require(self.turns_to_undo(player).is_some(), Refusal::NothingToUndo),
            Command::TakeHint => require(self.setup.gives_hints(player), Refusal::Strict),
            Command::PlayAgain => require(is_over, Refusal::NotOver),
            Command::ResetScore if self.setup.is_on_two_screens() => Err(Refusal::OutOfStep),
            Command::ResetScore => {
                let is_in_match = self.setup.match_to.is_some() && self.is_in_progress();
                require(!(self.setup.strict && is_in_match), Refusal::Strict)
            }
            Command::Surrender => Ok(()),
        }
    }

    /// What this command asks of the other player, if it needs their consent.
    fn proposal_in(&self, by: Player, command: Command) -> Option<Proposal> {
        let kind = match command {
            Command::OfferDraw => ProposalKind::Draw,
            Command::AllowHints => ProposalKind::Hints,
            Command::Undo if self.setup.is_on_two_screens() => ProposalKind::Undo,
            Command::PlayAgain if self.setup.is_on_two_screens() => ProposalKind::NewGame,
            _ => return None,
        };
        Some(Proposal { by, kind })
    }

    /// A refused command changes nothing. Any other ends a proposal.
    pub fn apply(&mut self, player: Player, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(player, command)?;
        let proposed = self.proposal_in(player, command);
        let answered = std::mem::replace(&mut self.proposal, proposed);
        self.declined = answered.filter(|_| command == Command::Decline);
        Ok(match command {
            Command::OfferDraw | Command::AllowHints => vec![Event::Proposed],
            Command::Undo | Command::PlayAgain if proposed.is_some() => vec![Event::Proposed],
            Command::Withdraw => vec![Event::Withdrawn],
            Command::Decline => vec![Event::Declined],
            Command::Accept => answered.map(|proposal| self.carry_out(proposal)).unwrap_or_default(),
            Command::Play(turn) => self.play(player, turn)?,
            Command::WithdrawFifthMove(offer) => {
                self.game.withdraw(offer)?;
                vec![Event::FifthMoveWithdrawn(offer)]
            }
            Command::ClaimDraw => self.end(Outcome::AGREED),
            Command::Surrender => self.end(Outcome::loss(self.game.stone(player), WinBy::Surrender)),
            Command::Undo => self.undo(player),
            Command::TakeHint => {
                self.helped = true;
                vec![Event::HintTaken]
            }
            Command::PlayAgain => self.play_again(),
            Command::ResetScore => self.reset_score(),
        })
    }

    fn carry_out(&mut self, Proposal { by, kind }: Proposal) -> Vec<Event> {
        match kind {
            ProposalKind::Draw => self.end(Outcome::AGREED),
            ProposalKind::Undo => self.undo(by),
            ProposalKind::NewGame => self.play_again(),
            ProposalKind::Hints => {
                self.setup.hints_agreed = true;
                vec![Event::HintsAgreed]
            }
        }
    }

    fn play_again(&mut self) -> Vec<Event> {
        *self = self.again();
        vec![Event::Began]
    }

    pub(in crate::game) fn name_guest(&mut self, id: ProfileId) {
        let seat = if self.setup.is_refereed_elsewhere() { Player::Two } else { Player::One };
        if self.setup.people[seat] == ProfileId::GUEST {
            self.setup.people[seat] = id;
        }
    }

    pub(in crate::game) fn make_ending_final(&mut self) {
        self.is_final = self.game.is_over();
        self.proposal.take_if(|proposal| self.is_final && proposal.kind == ProposalKind::Undo);
    }

    /// Charges the running clock, which may end the game. Only the referee sees a flag fall.
    pub fn pass_time(&mut self, time: Duration) -> Vec<Event> {
        let actor = self.game.actor();
        let (Some(left), Some(clock)) = (self.running_time(), &mut self.clock) else { return Vec::new() };
        clock.spend(actor, time);
        if time < left || self.setup.is_refereed_elsewhere() {
            return Vec::new();
        }
        self.end(Outcome::loss(self.game.stone(actor), WinBy::Time))
    }

    fn play(&mut self, player: Player, turn: Turn) -> Result<Vec<Event>, Refusal> {
        if let Some(point) = self.loses_by_foul(turn) {
            return Ok(self.end(Outcome::foul(Some(point))));
        }
        self.game.play(turn)?;
        if let (Some(_), Some(clock)) = (turn.as_move(), &mut self.clock) {
            clock.moved(player);
        }
        Ok([Event::Played(player, turn)].into_iter().chain(self.ending()).collect())
    }

    /// This binds commands, and not [`crate::game::Game`], as a stored game may hold such a pass. It counts
    /// stones, since practice can begin from a position that was set up.
    fn is_too_early_to_pass(&self) -> bool {
        let handicap = self.setup.handicap.map_or(0, |handicap| usize::from(handicap.stones));
        self.position().board().stones().nth(handicap + MOVES_WITHOUT_A_PASS - 1).is_none()
    }

    /// The point, if this is a forbidden move in a game that does not stop a player from making it.
    fn loses_by_foul(&self, turn: Turn) -> Option<Point> {
        let is_foul = self.setup.strict
            && matches!(self.game.check(turn), Err(Refusal::Illegal(Illegal::Forbidden(_))));
        turn.as_move().and(turn.point()).filter(|_| is_foul)
    }

    fn end(&mut self, outcome: Outcome) -> Vec<Event> {
        (self.proposal, self.declined) = (None, None);
        self.game.declare(Some(outcome));
        self.ending().into_iter().collect()
    }

    fn ending(&mut self) -> Option<Event> {
        self.last_ending.number = self.last_ending.number.saturating_add(self.game.is_over().into());
        self.finished().map(|finished| Event::Ended(Box::new(finished)))
    }

    /// A declared ending costs no turn; otherwise play goes back to a person's last one.
    fn turns_to_undo(&self, asker: Player) -> Option<usize> {
        if self.game.declared().is_some() {
            return Some(0);
        }
        let is_theirs =
            |actor| if self.setup.is_on_two_screens() { actor == asker } else { self.setup.is_person(actor) };
        let replies = self.game.actors().rev().position(is_theirs)?;
        Some(replies + 1)
    }

    fn undo(&mut self, asker: Player) -> Vec<Event> {
        let mut events = Vec::from_iter(self.game.is_over().then_some(Event::EndingUndone(self.last_ending)));
        let turns = self.turns_to_undo(asker).unwrap_or(0);
        self.helped = true;
        self.game.declare(None);
        for _ in 0..turns {
            if let (Some(_), Some(clock)) = (self.game.take_back().and_then(Turn::as_move), &mut self.clock) {
                clock.unmoved(self.game.actor());
            }
            events.push(Event::TakenBack);
        }
        if let Some(clock) = &mut self.clock {
            clock.allow_grace(self.game.actor());
        }
        events
    }

    /// Zeroes the score that is showing. A finished game is part of it, so that gives way to a new one.
    fn reset_score(&mut self) -> Vec<Event> {
        let mut events = vec![Event::ScoreReset];
        if self.game.is_over() {
            *self = Self::opened_by(self.setup.opener, self.setup, self.scores_with_this_game());
            events.push(Event::Began);
        }
        *self.scores.showing_mut(&self.setup) = Scoreline::default();
        events
    }
}
