//! A board's answer when its club calls the seated pupil to a tournament's game.

use std::time::Duration;

use crate::net::{Destination, Link, Ticket, Visitor};
use crate::screens::Model;

impl Model {
    /// `call` is the club's latest word. A game on two screens that is under way is played out first.
    pub fn follow_call(&mut self, call: Option<(Ticket, Destination)>, now: Duration) {
        let (pupil, held) = (self.roster.current().id(), self.link.as_ref().and_then(Link::ticket).cloned());
        if held.as_ref().is_some_and(|ticket| ticket.pupil != pupil) {
            // Whoever has sat down must not play another's game.
            self.leave_link(now);
        }
        let is_new = |ticket: &Ticket| ticket.pupil == pupil && Some(ticket) != held.as_ref();
        let Some((ticket, club)) = call.filter(|(ticket, _)| is_new(ticket)) else { return };
        if held.is_none() && self.cost_of_leaving_link().is_some() {
            return;
        }
        // The last game stays on the screen until the next has come.
        self.with_link(now, Link::leave);
        self.speak(now);
        self.leaves_when_told = false;
        self.link = Some(Link::Visitor(Box::new(Visitor::with_ticket(ticket, club, &mut self.orders))));
    }
}
