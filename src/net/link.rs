//! This screen's side of a game on two.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::host::SavedHost;
use super::traffic::{Destination, Role};
use super::{Fault, FoundTable, Host, Identity, NetEvent, Order, Ticket, Visitor};
use crate::club::{Roster, Stranger};
use crate::game::{Command, Event, Refusal, Sessions};

/// What a link works on. Its orders must wait until the changes beside them are on the disk: that is
/// what makes a move confirmed.
pub struct LinkContext<'a> {
    pub sessions: &'a mut Sessions,
    pub roster: &'a mut Roster,
    pub orders: &'a mut Vec<Order>,
    pub now: Duration,
}

impl LinkContext<'_> {
    /// The person at this screen, as the other side knows them.
    pub(super) fn own_person(&self) -> Stranger {
        let seated = self.sessions.linked().map(|session| session.setup().people[session.person_at_hand()]);
        Stranger::of(seated.map_or(self.roster.current(), |id| self.roster.get_or_guest(id)))
    }

    /// Not once the game is over: a result rests on the rating from before it.
    pub(super) fn meet(&mut self, person: Stranger) {
        if self.sessions.linked().is_none_or(|session| !session.game().is_over()) {
            self.roster.meet(person);
        }
    }
}

#[derive(Clone, Debug)]
pub enum Link {
    /// Looking for open tables.
    Search(Result<Vec<FoundTable>, Fault>),
    Host(Box<Host>),
    Visitor(Box<Visitor>),
}

/// What a restart needs, to go on with a game. It is stored with that game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedLink {
    Host(SavedHost),
    Visitor(Identity, Destination),
    Ticket(Ticket, Destination),
}

impl Link {
    pub fn search(orders: &mut Vec<Order>) -> Self {
        orders.push(Order::Open(Role::Search));
        Self::Search(Ok(Vec::new()))
    }

    pub fn restore(saved: SavedLink, orders: &mut Vec<Order>) -> Self {
        match saved {
            SavedLink::Host(saved) => Self::Host(Box::new(Host::restore(saved, orders))),
            SavedLink::Visitor(identity, destination) => {
                Self::Visitor(Box::new(Visitor::call(Some(identity), destination, orders)))
            }
            SavedLink::Ticket(ticket, club) => {
                Self::Visitor(Box::new(Visitor::with_ticket(ticket, club, orders)))
            }
        }
    }

    /// `None` unless there is something to go on with, since a restart then opens sockets unasked.
    pub fn saved(&self, sessions: &Sessions) -> Option<SavedLink> {
        let is_open = sessions.linked().is_some_and(|session| !session.is_settled());
        match self {
            _ if self.has_ended() => None,
            Self::Host(host) if is_open || host.has_untold_news() => host.saved().map(SavedLink::Host),
            Self::Visitor(visitor) if is_open || visitor.pending().is_some() => visitor.saved(),
            _ => None,
        }
    }

    /// The latest, since the last connection.
    pub fn fault(&self) -> Option<Fault> {
        match self {
            Self::Host(host) => host.fault,
            Self::Visitor(visitor) => visitor.fault,
            Self::Search(found) => found.as_ref().err().copied(),
        }
    }

    /// Whether the other seat is there. While it is not, the game is paused.
    pub fn is_connected(&self) -> bool {
        match self {
            Self::Host(host) => host.is_connected(),
            Self::Visitor(visitor) => visitor.is_connected(),
            Self::Search(_) => false,
        }
    }

    /// If it leads to a tournament's game.
    pub fn ticket(&self) -> Option<&Ticket> {
        if let Self::Visitor(visitor) = self { visitor.ticket.as_ref() } else { None }
    }

    /// True once, each time that a tournament's game can begin or go on.
    pub fn take_call(&mut self) -> bool {
        if let Self::Visitor(visitor) = self { std::mem::take(&mut visitor.is_called) } else { false }
    }

    /// A command that the referee has not answered yet.
    pub fn pending(&self) -> Option<Command> {
        if let Self::Visitor(visitor) = self { visitor.pending() } else { None }
    }

    /// One side has left. Once the last words are ordered, it can be dropped.
    pub fn has_ended(&self) -> bool {
        match self {
            Self::Host(host) => host.has_ended(),
            Self::Visitor(visitor) => visitor.has_ended(),
            Self::Search(_) => false,
        }
    }

    pub fn handle(&mut self, event: NetEvent, context: &mut LinkContext<'_>) {
        match (self, event) {
            (Self::Host(host), event) => host.handle(event, context),
            (Self::Visitor(visitor), event) => visitor.handle(event, context),
            (Self::Search(found), NetEvent::Found(tables)) => *found = Ok(tables),
            (Self::Search(found), NetEvent::Failed(fault)) => *found = Err(fault),
            (Self::Search(_), _) => {}
        }
    }

    pub fn handle_time(&mut self, context: &mut LinkContext<'_>) {
        match self {
            Self::Host(host) => host.handle_time(context),
            Self::Visitor(_) => drop(context.sessions.at_linked(|table| Ok(table.handle_time(context.now)))),
            Self::Search(_) => {}
        }
    }

    /// For the person here. A visitor's has no events yet: they come with the referee's answer.
    pub fn command(
        &mut self,
        command: Command,
        context: &mut LinkContext<'_>,
    ) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Host(host) if host.is_connected() => host.command(command, context),
            Self::Visitor(visitor) if visitor.is_connected() && visitor.pending().is_none() => {
                visitor.command(command, context).map(|()| Vec::new())
            }
            _ => Err(Refusal::LinkDown),
        }
    }

    /// It surrenders a game in play, unless the link is down: then nobody can say who left whom.
    pub fn leave(&mut self, context: &mut LinkContext<'_>) {
        match self {
            Self::Host(host) => host.leave(context),
            Self::Visitor(visitor) => visitor.leave(context),
            Self::Search(_) => {}
        }
    }

    /// Orders what other programs have yet to be told.
    pub fn speak(&mut self, context: &mut LinkContext<'_>) {
        match self {
            Self::Host(host) => host.speak(context),
            Self::Visitor(visitor) => visitor.speak(context),
            Self::Search(_) => {}
        }
    }
}
