//! Every session that is open, and the one stream of their events.

use std::time::Duration;

use super::{ByPlayer, Command, Event, Opponent, Player, ProfileId, Refusal, Session, Setup};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Real,
    /// Lies on top of the real session, and leaves no score and no record.
    Practice,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sessions {
    real: Option<Session>,
    practice: Option<Session>,
    /// The last one chosen, which is remembered through games between people.
    opponent: Opponent,
    /// Since they were last taken.
    events: Vec<(Purpose, Event)>,
}

impl Sessions {
    pub fn new(real: Option<Session>, practice: Option<Session>, opponent: Opponent) -> Self {
        Self { real, practice, opponent, events: Vec::new() }
    }

    pub fn real(&self) -> Option<&Session> {
        self.real.as_ref()
    }

    pub fn practice(&self) -> Option<&Session> {
        self.practice.as_ref()
    }

    pub fn current(&self) -> Option<&Session> {
        self.practice().or(self.real())
    }

    pub fn last_setup(&self) -> Setup {
        self.real().map(|session| *session.setup()).unwrap_or_default()
    }

    pub fn last_opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn start(&mut self, setup: Setup) {
        if let Some(session) = self.real.as_mut().filter(|session| session.would_be_forfeited()) {
            let events = session.apply(session.person_at_hand(), Command::Surrender).unwrap_or_default();
            self.events.extend(events.into_iter().map(|event| (Purpose::Real, event)));
        }
        self.opponent = setup.opponent().unwrap_or(self.opponent);
        self.real = Some(self.real().map_or_else(|| Session::new(setup), |session| session.next(setup)));
        self.events.push((Purpose::Real, Event::Began));
    }

    /// Gives the real session to other people, unless it has a game or a match that must stay theirs.
    pub fn seat(&mut self, people: ByPlayer<ProfileId>) {
        self.practice.iter_mut().for_each(|practice| practice.name_guest(people[Player::One]));
        let Some(session) = self.real() else { return };
        if session.setup().people != people && !session.is_in_progress() && !session.game().is_over() {
            self.start(Setup { people, ..*session.setup() });
        }
    }

    pub fn name_guest(&mut self, id: ProfileId) {
        if let Some(session) = &mut self.real {
            session.name_guest(id);
            self.events.push((Purpose::Real, Event::Renamed));
        }
    }

    pub fn start_practice(&mut self, position: Position) {
        self.practice = Some(Session::practice(position, self.opponent.skill));
        self.events.push((Purpose::Practice, Event::Began));
    }

    pub fn leave_practice(&mut self) {
        if self.practice.take().is_some() {
            self.events.push((Purpose::Practice, Event::Left));
        }
    }

    /// [`Session::apply`] on the current session, if there is one.
    pub fn apply(&mut self, player: Player, command: Command) -> Result<Vec<Event>, Refusal> {
        let Some(session) = self.current_mut() else { return Ok(Vec::new()) };
        let events = session.apply(player, command)?;
        Ok(self.publish(events))
    }

    /// [`Session::pass_time`] on the current session.
    pub fn pass_time(&mut self, time: Duration) -> Vec<Event> {
        let events = self.current_mut().map(|session| session.pass_time(time));
        self.publish(events.unwrap_or_default())
    }

    /// The loop takes these after each input, for those who follow every game.
    pub fn take_events(&mut self) -> Vec<(Purpose, Event)> {
        std::mem::take(&mut self.events)
    }

    fn current_mut(&mut self) -> Option<&mut Session> {
        self.practice.as_mut().or(self.real.as_mut())
    }

    fn publish(&mut self, events: Vec<Event>) -> Vec<Event> {
        let purpose = if self.practice.is_some() { Purpose::Practice } else { Purpose::Real };
        self.events.extend(events.iter().map(|event| (purpose, event.clone())));
        events
    }
}
