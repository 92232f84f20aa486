//! Every session that is open, and the one stream of their events.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ByPlayer, Command, Event, Opponent, Player, ProfileId, Refusal, Session, Setup};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Real,
    /// Lies on top of the real session, and leaves no score and no record.
    Practice,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sessions {
    #[serde(skip_serializing_if = "Option::is_none")]
    real: Option<Session>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Session>,
    /// The last one chosen, which is remembered through games between people.
    opponent: Opponent,
    /// Who was chosen to play, when that was last told.
    #[serde(skip)]
    chosen: Option<ByPlayer<ProfileId>>,
    /// Since they were last taken.
    #[serde(skip)]
    events: Vec<(Purpose, Event)>,
}

impl Sessions {
    pub fn new(real: Option<Session>, practice: Option<Session>, opponent: Opponent) -> Self {
        Self { real, practice, opponent, ..Self::default() }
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

    /// From now on, Undo cannot take back the result of a real game that is over.
    pub fn make_ending_final(&mut self) {
        self.real.iter_mut().for_each(Session::make_ending_final);
    }

    /// The loop tells this after each input, so that nobody can take back another player's result.
    pub fn note_chosen(&mut self, people: ByPlayer<ProfileId>) {
        if self.chosen.replace(people).is_some_and(|before| before != people) {
            self.make_ending_final();
        }
    }

    /// A guest who takes a name is still the same player.
    pub fn name_guest(&mut self, id: ProfileId) {
        self.chosen = None;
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

#[cfg(test)]
mod tests {
    use super::*;

    /// What users have stored. It must stay readable.
    const STORED: &str = concat!(
        r#"{"real":{"setup":{"size":15,"rule":"renju","seats":["person",{"engine":"3"}],"people":[7,0],"#,
        r#""opener":"one","opening":"swap2","match_to":2,"time":{"minutes":3,"increment":2},"strict":false},"#,
        r#""opener":"one","given":"15/renju///black/","turns":["h8","i9","a1","white"],"#,
        r#""declared":{"win":{"stone":"white","by":"surrender"}},"#,
        r#""time_left":[{"secs":186,"nanos":0},{"secs":170,"nanos":5}],"#,
        r#""scores":{"between_people":{"wins":[0,0],"games":0},"against_computer":{"wins":[2,1],"games":4},"#,
        r#""in_match":{"wins":[1,0],"games":1},"draws_on_9x9":1},"helped":true,"ending":"00000000000000ff.2"},"#,
        r#""opponent":{"skill":"3","opener":"one"}}"#,
    );
    const STORED_ENDING: &str = concat!(
        r#"{"id":"00000000000000ff.2","position":"15/renju///black/h8 i9 a1","#,
        r#""outcome":{"win":{"stone":"white","by":"surrender"}},"#,
        r#""names":{"black":"player","white":{"computer":"3"}},"people":{"black":7,"white":null},"#,
        r#""helped":true,"has_handicap":false,"opening":["swap2",["h8","i9","a1","white"]]}"#,
    );

    #[test]
    fn the_stored_forms_stay_as_they_are() {
        let sessions: Sessions = serde_json::from_str(STORED).unwrap();
        assert_eq!(serde_json::to_string(&sessions).unwrap(), STORED);
        let finished = sessions.real().unwrap().finished().unwrap();
        assert_eq!(serde_json::to_string(&finished).unwrap(), STORED_ENDING);
        assert_eq!(finished, serde_json::from_str(STORED_ENDING).unwrap());
    }

    #[test]
    fn a_stored_game_that_play_could_not_reach_is_refused() {
        for (right, wrong) in [("\"a1\"", "\"h8\""), ("\"size\":15", "\"size\":99"), ("surrender", "five")] {
            assert!(serde_json::from_str::<Sessions>(&STORED.replace(right, wrong)).is_err(), "{wrong}");
        }
        for (right, wrong) in [("\"a1\"", "\"a2\""), ("surrender", "five")] {
            let text = STORED_ENDING.replace(right, wrong);
            assert!(serde_json::from_str::<crate::game::Finished>(&text).is_err(), "{wrong}");
        }
    }

    #[test]
    fn an_ending_is_final_once_the_player_changes() {
        let (guest, an) = (ByPlayer([ProfileId::GUEST; 2]), ByPlayer([ProfileId(7), ProfileId::GUEST]));
        let mut sessions = Sessions::default();
        let undo = |sessions: &Sessions| sessions.real().unwrap().check(Player::One, Command::Undo);
        sessions.start(Setup::default());
        sessions.note_chosen(guest);
        sessions.apply(Player::One, Command::Surrender).unwrap();
        sessions.name_guest(ProfileId(7));
        sessions.note_chosen(an);
        assert_eq!(undo(&sessions), Ok(()), "the guest has only taken a name");
        sessions.note_chosen(guest);
        sessions.note_chosen(an);
        assert_eq!(undo(&sessions), Err(Refusal::Final));
    }
}
