//! Runs a game with no I/O and no screen.
//!
//! Its holder tells it the time, the people's commands and the engine's answers, in the order in which
//! they came. It returns numbered events, and can be asked for the work that it wants done and for its
//! next deadline. A command counts as given at the time that was told last.

mod request;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use request::{Answer, Decision, Request};

use super::{Clock, Command, Event, Player, ProfileId, Refusal, Session, Setup};

/// A table numbers its events from 1, through all its games, so that a follower can tell a gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedEvent {
    pub number: u64,
    pub event: Event,
}

/// Only the session is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Table {
    session: Session,
    /// The engine's choices follow from it.
    #[serde(skip)]
    seed: u64,
    /// The running clock has been charged up to here; `None` while the table is paused.
    #[serde(skip)]
    charged_until: Option<Duration>,
    #[serde(skip)]
    last_event: u64,
}

impl Table {
    /// It begins paused.
    pub fn new(session: Session) -> Self {
        Self { session, seed: 0, charged_until: None, last_event: 0 }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// With the same seed, the engine answers the same moves in the same way.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Does nothing unless the table is paused.
    pub fn resume(&mut self, now: Duration) {
        self.charged_until.get_or_insert(now);
    }

    /// The people here have left, and nobody answers requests. That cannot stop the clock of a game
    /// with a person elsewhere, nor gain a person time in a strict game.
    pub fn pause(&mut self) {
        let setup = self.session.setup();
        let is_strict_for_a_person = setup.strict && setup.is_person(self.session.game().actor());
        if !is_strict_for_a_person && !setup.is_on_two_screens() {
            self.halt();
        }
    }

    /// Stops the clock, whatever the game: the other screen is not there.
    pub fn halt(&mut self) {
        self.charged_until = None;
    }

    pub fn is_paused(&self) -> bool {
        self.charged_until.is_none()
    }

    /// When the running clock runs out. Nothing else happens by time alone.
    pub fn deadline(&self) -> Option<Duration> {
        // A copy's clock stays at nothing until the referee speaks.
        let is_awaiting_referee =
            |left: &Duration| left.is_zero() && self.session.setup().is_refereed_elsewhere();
        Some(self.charged_until? + self.session.running_time().filter(|left| !is_awaiting_referee(left))?)
    }

    /// `now` counts from any fixed moment. The only event that can follow is a loss on time.
    pub fn handle_time(&mut self, now: Duration) -> Vec<NumberedEvent> {
        let Some(charged_until) = self.charged_until.filter(|&until| until <= now) else { return Vec::new() };
        self.charged_until = Some(now);
        let events = self.session.pass_time(now - charged_until);
        self.numbered(events)
    }

    /// A refused command changes nothing.
    pub fn handle_command(
        &mut self,
        player: Player,
        command: Command,
    ) -> Result<Vec<NumberedEvent>, Refusal> {
        let events = self.session.apply(player, command)?;
        Ok(self.numbered(events))
    }

    /// What an engine's seat has to decide now. It stays the same question until the next event.
    pub fn request(&self) -> Option<Request> {
        Request::of(&self.session, self.last_event, self.seed)
    }

    /// Takes all of the answer's commands, or none. After any event since its request, it is too late.
    pub fn handle_answer(&mut self, answer: Answer) -> Result<Vec<NumberedEvent>, Refusal> {
        let request = self.request().filter(|request| request.after_event == answer.after_event);
        let player = request.ok_or(Refusal::TooLate)?.player;
        let (mut session, mut events) = (self.session.clone(), Vec::new());
        for command in answer.commands {
            events.extend(session.apply(player, command)?);
        }
        self.session = session;
        Ok(self.numbered(events))
    }

    /// A game under a new setup. A strict game that is left for it is lost by the person at hand.
    pub fn start(&mut self, setup: Setup) -> Vec<NumberedEvent> {
        let is_lost = self.session.would_be_forfeited();
        let lost = if is_lost { self.forfeit(self.session.person_at_hand()) } else { Vec::new() };
        self.session = self.session.next(setup);
        [lost, self.numbered(vec![Event::Began])].concat()
    }

    /// The player walks away, and loses a game that is under way.
    pub fn forfeit(&mut self, player: Player) -> Vec<NumberedEvent> {
        if !self.session.is_under_way() {
            return Vec::new();
        }
        self.handle_command(player, Command::Surrender).unwrap_or_default()
    }

    /// For a joiner's copy; see [`Session::copy_of`].
    pub fn follow_referee(&mut self, newer: Session) -> Result<Vec<NumberedEvent>, Refusal> {
        let events = self.session.follow_referee(newer)?;
        Ok(self.numbered(events))
    }

    /// Gives back the time that was charged after the link had broken: only `time` has passed since `then`.
    pub fn turn_back(&mut self, then: Clock, time: Duration) -> Vec<NumberedEvent> {
        let events = self.session.turn_back(then, time);
        self.numbered(events)
    }

    /// The game and the scores go on, under the name that the guest has taken.
    pub fn name_guest(&mut self, id: ProfileId) -> Vec<NumberedEvent> {
        self.session.name_guest(id);
        self.numbered(vec![Event::Renamed])
    }

    pub fn make_ending_final(&mut self) {
        self.session.make_ending_final();
    }

    fn numbered(&mut self, events: Vec<Event>) -> Vec<NumberedEvent> {
        let first = self.last_event + 1;
        self.last_event += events.len() as u64;
        (first..).zip(events).map(|(number, event)| NumberedEvent { number, event }).collect()
    }
}
