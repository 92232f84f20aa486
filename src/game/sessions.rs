//! The tables of one screen: the real one, one that is shared with another screen, and any practice.
//! Each lies on top of the one before. Their events are one stream.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Answer, ByPlayer, Command, Event, NumberedEvent, Opponent, Player, ProfileId, Refusal, Session, Setup,
    Table,
};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Real,
    /// Lies on top of the real session, and leaves no score and no record.
    Practice,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sessions {
    #[serde(skip_serializing_if = "Option::is_none")]
    real: Option<Table>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Table>,
    /// Only its link may change it, by [`Self::at_linked`]. Its games are real ones too.
    #[serde(skip_serializing_if = "Option::is_none")]
    linked: Option<Table>,
    /// Practice that a tournament's game has interrupted.
    #[serde(skip_serializing_if = "Option::is_none")]
    set_aside: Option<Table>,
    /// The last invitation's, unless a game has been started here since.
    #[serde(skip_serializing_if = "Option::is_none")]
    invitation: Option<Setup>,
    /// The last one chosen, which is remembered through games between people.
    opponent: Opponent,
    /// Who was chosen to play, when that was last told.
    #[serde(skip)]
    chosen: Option<ByPlayer<ProfileId>>,
    /// Since they were last taken.
    #[serde(skip)]
    events: Vec<(Purpose, Event)>,
}

/// By the games alone, so that the mere passing of time is no reason to save them.
impl PartialEq for Sessions {
    fn eq(&self, other: &Self) -> bool {
        self.all().eq(other.all()) && self.opponent == other.opponent
    }
}

impl Eq for Sessions {}

impl Sessions {
    pub fn new(real: Option<Session>, practice: Option<Session>, opponent: Opponent) -> Self {
        Self { real: real.map(Table::new), practice: practice.map(Table::new), opponent, ..Self::default() }
    }

    pub fn real(&self) -> Option<&Session> {
        self.real.as_ref().map(Table::session)
    }

    pub fn practice(&self) -> Option<&Session> {
        self.practice.as_ref().map(Table::session)
    }

    pub fn linked(&self) -> Option<&Session> {
        self.linked_table().map(Table::session)
    }

    pub fn linked_table(&self) -> Option<&Table> {
        self.linked.as_ref()
    }

    pub fn all(&self) -> impl Iterator<Item = &Session> {
        [self.real(), self.linked(), self.practice()].into_iter().flatten()
    }

    pub fn current(&self) -> Option<&Session> {
        self.table().map(Table::session)
    }

    /// The current one.
    pub fn table(&self) -> Option<&Table> {
        self.practice.as_ref().or(self.linked.as_ref()).or(self.real.as_ref())
    }

    /// From a strict game's first turn to its end, nothing may show what the engine thinks.
    pub fn has_strict_game_under_way(&self) -> bool {
        self.all().any(Session::would_be_forfeited)
    }

    /// Nor during a game on two screens, unless both have agreed to hints.
    pub fn forbids_advice(&self) -> bool {
        self.all().any(|session| session.is_under_way() && !session.setup().allows_help())
    }

    pub fn last_setup(&self) -> Setup {
        self.invitation.or(self.real().map(|session| *session.setup())).unwrap_or_default()
    }

    pub fn last_opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn start(&mut self, setup: Setup) {
        (self.invitation, self.practice) = (None, None);
        self.opponent = setup.opponent().unwrap_or(self.opponent);
        if let Some(table) = &mut self.real {
            let events = table.start(setup);
            self.publish(Purpose::Real, events);
        } else {
            self.real = Some(Table::new(Session::new(setup)));
            self.events.push((Purpose::Real, Event::Began));
        }
    }

    /// Gives the real session to other people, unless it has a game or a match that must stay theirs.
    pub fn seat(&mut self, people: ByPlayer<ProfileId>) {
        if let Some(practice) = &mut self.practice {
            practice.name_guest(people[Player::One]);
        }
        let Some(session) = self.real() else { return };
        if session.setup().people != people && !session.is_in_progress() && !session.game().is_over() {
            self.start(Setup { people, ..*session.setup() });
        }
    }

    /// From now on, Undo cannot take back the result of a real game that is over.
    pub fn make_ending_final(&mut self) {
        self.real.iter_mut().chain(&mut self.linked).for_each(Table::make_ending_final);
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
        let tables = self.real.iter_mut().chain(&mut self.linked);
        let events = tables.flat_map(|table| table.name_guest(id)).collect();
        self.publish(Purpose::Real, events);
    }

    /// Only the latest result can be taken back, so that of the game beneath becomes final.
    pub fn open_linked(&mut self, session: Session) {
        self.make_ending_final();
        if !session.setup().is_refereed_elsewhere() {
            self.invitation = Some(*session.setup());
        }
        if session.setup().is_tournament() {
            // Nobody chose to leave these, so even a strict game's clock stops.
            self.real.iter_mut().chain(&mut self.practice).for_each(Table::halt);
        }
        self.linked = Some(Table::new(session));
        self.events.push((Purpose::Real, Event::Began));
    }

    /// Practice would lie on top of a tournament's game, so it waits until that is closed.
    pub fn set_practice_aside(&mut self) {
        self.set_aside = self.practice.take().or(self.set_aside.take());
    }

    pub fn close_linked(&mut self) {
        self.practice = self.practice.take().or(self.set_aside.take());
        self.events.extend(self.linked.take().map(|_| (Purpose::Real, Event::Left)));
    }

    /// Its clock runs only while the link is up.
    pub fn set_link_up(&mut self, is_up: bool, now: Duration) {
        self.linked.iter_mut().for_each(|table| if is_up { table.resume(now) } else { table.halt() });
    }

    pub fn at_linked(
        &mut self,
        handle: impl FnOnce(&mut Table) -> Result<Vec<NumberedEvent>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let events = handle(self.linked.as_mut().ok_or(Refusal::LinkDown)?)?;
        Ok(self.publish(Purpose::Real, events))
    }

    pub fn start_practice(&mut self, position: Position) {
        self.practice = Some(Table::new(Session::practice(position, self.opponent.skill)));
        self.events.push((Purpose::Practice, Event::Began));
    }

    /// Practice against the character of one of the path's chapters.
    pub fn start_chapter_game(&mut self, position: Position, chapter: u8) {
        self.practice =
            Some(Table::new(Session::practice(position, self.opponent.skill).in_chapter(chapter)));
        self.events.push((Purpose::Practice, Event::Began));
    }

    /// The people get up from the current table: practice ends, and a real game pauses.
    pub fn leave(&mut self) {
        if self.practice.take().is_some() {
            self.events.push((Purpose::Practice, Event::Left));
        } else if let Some(table) = self.table_mut() {
            table.pause();
        }
    }

    /// [`Table::set_seed`] on the current table, if there is one and it is not linked.
    pub fn set_seed(&mut self, seed: u64) {
        self.table_mut().into_iter().for_each(|table| table.set_seed(seed));
    }

    /// [`Table::resume`], likewise.
    pub fn resume(&mut self, now: Duration) {
        self.table_mut().into_iter().for_each(|table| table.resume(now));
    }

    /// [`Table::handle_time`], likewise.
    pub fn handle_time(&mut self, now: Duration) -> Vec<Event> {
        self.at_table(|table| Ok(table.handle_time(now))).unwrap_or_default()
    }

    /// [`Table::handle_command`], likewise.
    pub fn apply(&mut self, player: Player, command: Command) -> Result<Vec<Event>, Refusal> {
        self.at_table(|table| table.handle_command(player, command))
    }

    /// [`Table::handle_answer`], likewise.
    pub fn handle_answer(&mut self, answer: Answer) -> Result<Vec<Event>, Refusal> {
        self.at_table(|table| table.handle_answer(answer))
    }

    /// The loop takes these after each input, for those who follow every game.
    pub fn take_events(&mut self) -> Vec<(Purpose, Event)> {
        std::mem::take(&mut self.events)
    }

    /// Those of real games that have not been taken yet.
    pub fn fresh_events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(|(purpose, _)| *purpose == Purpose::Real).map(|(_, event)| event)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.practice.as_mut().or(self.real.as_mut().filter(|_| self.linked.is_none()))
    }

    fn at_table(
        &mut self,
        handle: impl FnOnce(&mut Table) -> Result<Vec<NumberedEvent>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let purpose = if self.practice.is_some() { Purpose::Practice } else { Purpose::Real };
        let events = self.table_mut().map_or(Ok(Vec::new()), handle)?;
        Ok(self.publish(purpose, events))
    }

    fn publish(&mut self, purpose: Purpose, events: Vec<NumberedEvent>) -> Vec<Event> {
        let events: Vec<Event> = events.into_iter().map(|numbered| numbered.event).collect();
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
        let with_clock = STORED_ENDING.replace("]]}", r#"]],"time":{"minutes":3,"increment":2}}"#);
        assert_eq!(serde_json::to_string(&finished).unwrap(), with_clock);
        assert_eq!(finished, serde_json::from_str(&with_clock).unwrap());
        let without_clock = crate::game::Finished { time: None, ..finished };
        assert_eq!(serde_json::to_string(&without_clock).unwrap(), STORED_ENDING);
        assert_eq!(without_clock, serde_json::from_str(STORED_ENDING).unwrap());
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
    fn practice_waits_through_a_tournaments_game_and_a_restart() {
        let mut sessions = Sessions::default();
        sessions.start_practice(Position::new(13, crate::rules::Rule::Freestyle));
        sessions.open_linked(Session::new(Setup { round: Some(1), ..Setup::default().on_two_screens() }));
        sessions.set_practice_aside();
        assert!(sessions.current().unwrap().setup().is_tournament());
        let mut sessions: Sessions =
            serde_json::from_str(&serde_json::to_string(&sessions).unwrap()).unwrap();
        sessions.close_linked();
        assert_eq!(sessions.current().unwrap().position().size(), 13);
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
