//! A session that is on two screens: the referee's, and a copy that follows it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Session, Snapshot};
use crate::game::{
    ByPlayer, Clock, Event, Outcome, Player, ProfileId, Proposal, Refusal, Seat, Setup, WinBy,
};

/// All that a copy needs.
#[derive(Debug, Serialize, Deserialize)]
pub struct RefereeState {
    snapshot: Snapshot,
    is_final: bool,
    proposal: Option<Proposal>,
    declined: Option<Proposal>,
}

impl RefereeState {
    pub fn inviter(&self) -> ProfileId {
        self.snapshot.setup.people[Player::One]
    }
}

impl Session {
    pub fn referee_state(&self) -> RefereeState {
        let &Self { is_final, proposal, declined, .. } = self;
        RefereeState { snapshot: self.snapshot(), is_final, proposal, declined }
    }

    /// For the joiner, who sits as `person`. The turns are replayed from the setup's own start.
    pub fn copy_of(state: RefereeState, person: ProfileId) -> Result<Self, Refusal> {
        let RefereeState { snapshot, is_final, proposal, declined } = state;
        let is_refereed =
            snapshot.setup.seats == ByPlayer([Seat::Person, Seat::Remote]) && snapshot.ending.is_some();
        let mut copy =
            Self { is_final, proposal, declined, ..Self::restore(snapshot)? }.seen_from(Some(Player::Two));
        copy.setup.people = ByPlayer([ProfileId::GUEST, person]);
        let is_from_the_start = copy.game.given() == *Self::new(copy.setup).position();
        if is_refereed && is_from_the_start { Ok(copy) } else { Err(Refusal::OutOfStep) }
    }

    /// `None` only watches. The seats keep their order, so that names, scores and clocks read alike everywhere.
    pub fn seen_from(mut self, seat: Option<Player>) -> Self {
        self.setup.seats =
            ByPlayer(Player::BOTH.map(|it| if Some(it) == seat { Seat::Person } else { Seat::Remote }));
        self
    }

    /// Becomes the referee's newer state, and returns events that lead there. Any number of states may have
    /// been missed, but never a game's last: the next game needs this side's consent.
    pub(in crate::game) fn follow_referee(&mut self, newer: Self) -> Result<Vec<Event>, Refusal> {
        let is_same_game = newer.last_ending.game == self.last_ending.game;
        let is_same_setup = newer.setup == Setup { hints_agreed: newer.setup.hints_agreed, ..self.setup };
        if !is_same_setup || !(is_same_game || self.game.is_over()) {
            return Err(Refusal::OutOfStep);
        }
        let ending = |session: &Self| session.game.is_over().then_some(session.last_ending);
        let is_same_ending = ending(self) == ending(&newer);
        let (mut events, mut kept) = (Vec::new(), 0);
        if is_same_game {
            events.extend(ending(self).filter(|_| !is_same_ending).map(Event::EndingUndone));
            kept = self.game.turns().zip(newer.game.turns()).take_while(|(old, new)| old == new).count();
            events.extend(self.game.turns().skip(kept).map(|_| Event::TakenBack));
        } else {
            events.push(Event::Began);
        }
        let played = newer.game.actors().zip(newer.game.turns()).skip(kept);
        events.extend(played.map(|(actor, turn)| Event::Played(actor, turn)));
        events.extend(newer.finished().filter(|_| !is_same_ending).map(|game| Event::Ended(Box::new(game))));
        if newer.setup != self.setup {
            events.push(Event::HintsAgreed);
        }
        if newer.proposal.is_some() && newer.proposal != self.proposal {
            events.push(Event::Proposed);
        }
        *self = newer;
        Ok(events)
    }

    /// Charges this turn as if only `time` had passed since the clock showed `then`.
    pub(in crate::game) fn turn_back(&mut self, then: Clock, time: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        // Not the actor: once a game has ended in its opening, that is whoever has the next colour.
        let flagged = Player::BOTH.into_iter().find(|&player| {
            self.game.declared() == Some(Outcome::loss(self.game.stone(player), WinBy::Time))
        });
        if flagged.is_some_and(|player| time < then.left[player]) {
            events.push(Event::EndingUndone(self.last_ending));
            self.game.declare(None);
            self.is_final = false;
        }
        if self.running_time().is_some() {
            self.clock.insert(then).spend(self.game.actor(), time);
        }
        events
    }
}
