//! What the loop does for a game on two screens.

use std::time::Duration;

use super::App;
use crate::device::Platform;
use crate::game::Event;
use crate::net::club::Member;
use crate::net::{Host, Link};
use crate::screens::{Action, Route};

impl App {
    /// Tells the link the time and the network's news. It goes on whichever screen is showing.
    pub fn serve_link(&mut self, platform: &dyn Platform) {
        let call = self.model.member.as_ref().and_then(Member::call);
        self.serve_club();
        if call != self.model.member.as_ref().and_then(Member::call) {
            self.now = platform.now();
            self.act(Action::Stay);
        }
        let Some(network) = self.network.as_mut().filter(|_| self.model.link.is_some()) else { return };
        let news = network.take_events(!platform.takes_answers());
        let has_news = !news.is_empty();
        self.now = platform.now();
        // The link charges the clock, and so moves the screen's deadline on before the loop has seen it come.
        let has_ticked = self.screen.deadline(&self.model).is_some_and(|due| due <= self.now);
        self.model.follow_link(news, self.now);
        if has_news || self.model.sessions.fresh_events().next().is_some() {
            let action = self.with_screen(|screen, context| screen.on_link(context));
            self.act(action);
        } else if has_ticked {
            self.act(Action::Stay);
        }
    }

    /// A game on two screens that begins, or goes on after all, calls its player from any other screen.
    pub(super) fn call_to_the_table(&mut self) -> Option<Action> {
        let was_linked = self.model.sessions.linked().is_some();
        self.model.follow_call(self.model.member.as_ref().and_then(Member::call), self.now);
        if was_linked && self.model.sessions.linked().is_none() && self.screen.shows_a_table() {
            return Some(Action::Go(Route::Menu));
        }
        if self.model.link.as_mut().is_some_and(Link::take_call) {
            return Some(self.interrupt());
        }
        let sessions = &mut self.model.sessions;
        sessions.linked().filter(|session| !session.setup().is_tournament())?;
        sessions.fresh_events().find(|event| matches!(event, Event::Began | Event::EndingUndone(_)))?;
        sessions.leave();
        Some(Action::Go(Route::Play))
    }

    /// Nobody here asked for a tournament's game, so a puzzle or a study waits beneath it.
    fn interrupt(&mut self) -> Action {
        self.model.sessions.set_practice_aside();
        self.beneath.retain(|screen| !screen.shows_a_table());
        if self.screen.shows_a_table() {
            self.screen = self.beneath.pop().unwrap_or_else(|| self.open(Route::Menu));
        }
        Action::Open(Route::Play)
    }

    /// Nothing is said before all that it rests on is saved, so no power cut can take back what the other
    /// screen has seen.
    pub(super) fn send_orders(&mut self) {
        for order in std::mem::take(&mut self.model.orders) {
            if let Some(send) = self.network.as_mut().and_then(|network| network.take_order(order)) {
                self.model.store.after_saving(send);
            }
        }
    }

    /// For a script, which otherwise takes answers only when it says so: a page cannot wait for that.
    pub fn take_link_answers(&mut self) {
        self.read_roster_after_merging();
        if self.model.host().is_some_and(Host::owes_a_hint) {
            self.take_answers(false);
        }
    }

    /// How long a script must wait to tap. The other screen may have changed this one at any moment.
    pub fn reading_time(&self) -> Duration {
        let is_linked = self.has_link() || self.model.sessions.linked().is_some();
        if is_linked { self.pointer.ready_at().saturating_sub(self.now) } else { Duration::ZERO }
    }

    pub fn has_link(&self) -> bool {
        self.model.link.is_some()
    }

    /// Whether a joiner's command is on its way.
    pub fn awaits_referee(&self) -> bool {
        self.model.link.as_ref().filter(|link| link.is_connected()).and_then(Link::pending).is_some()
    }
}
