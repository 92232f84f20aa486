//! The joiner's side. Its table is a copy of the inviter's, which it checks by replaying the moves.

use super::identity::PublicKey;
use super::message::{self, Farewell, FromHost, FromVisitor, TableState, Wish};
use super::traffic::{Destination, Peer, Role};
use super::{
    ConnectionId, Fault, Identity, LinkContext, NetEvent, Order, Rejection, SavedLink, TableId, Ticket,
};
use crate::club::Stranger;
use crate::game::{Command, Player, ProfileId, Refusal, Session};

/// How far the asking has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Calling,
    Asked {
        inviter: Stranger,
        code: u32,
    },
    Rejected(Rejection),
    Admitted,
    /// The address is a club's, which is not joined as a table is.
    AtAClub {
        id: TableId,
        name: String,
    },
}

#[derive(Clone, Debug)]
struct Connection {
    id: ConnectionId,
    key: PublicKey,
    code: u32,
    /// The referee has sent its table over it.
    is_seated: bool,
    /// The club is waiting for the opponent.
    is_paused: bool,
    /// What was last said on it.
    said: String,
}

#[derive(Clone, Debug)]
pub struct Visitor {
    identity: Option<Identity>,
    destination: Destination,
    /// The one that was picked from the list.
    table: Option<TableId>,
    pub(super) ticket: Option<Ticket>,
    pub(super) is_called: bool,
    pub standing: Standing,
    pub(super) fault: Option<Fault>,
    connection: Option<Connection>,
    wish: Wish,
    farewell: Option<Farewell>,
    has_ended: bool,
}

impl Visitor {
    pub fn ask(addresses: Vec<String>, table: Option<TableId>, orders: &mut Vec<Order>) -> Self {
        Self { table, ..Self::call(None, Destination { addresses, key: None }, orders) }
    }

    pub fn with_ticket(ticket: Ticket, club: Destination, orders: &mut Vec<Order>) -> Self {
        Self { ticket: Some(ticket), ..Self::call(None, club, orders) }
    }

    pub(super) fn call(
        identity: Option<Identity>,
        destination: Destination,
        orders: &mut Vec<Order>,
    ) -> Self {
        orders.push(Order::Open(Role::Visit(identity.clone(), destination.clone())));
        let standing = if destination.key.is_some() { Standing::Admitted } else { Standing::Calling };
        Self {
            identity,
            destination,
            standing,
            connection: None,
            wish: Wish::default(),
            table: None,
            ticket: None,
            is_called: false,
            fault: None,
            farewell: None,
            has_ended: false,
        }
    }

    pub(super) fn saved(&self) -> Option<SavedLink> {
        if let Some(ticket) = &self.ticket {
            return Some(SavedLink::Ticket(ticket.clone(), self.destination.clone()));
        }
        let identity = self.identity.clone().filter(|_| self.standing == Standing::Admitted)?;
        Some(SavedLink::Visitor(identity, self.destination.clone()))
    }

    pub fn addresses(&self) -> &[String] {
        &self.destination.addresses
    }

    pub fn was_called_at(&self, address: &str) -> bool {
        self.destination.addresses.iter().any(|called| called == address)
    }

    pub(super) fn is_connected(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.is_seated && !connection.is_paused)
    }

    pub(super) fn pending(&self) -> Option<Command> {
        self.wish.command
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(super) fn handle(&mut self, event: NetEvent, context: &mut LinkContext<'_>) {
        let is_current = |id| self.connection.as_ref().is_some_and(|connection| connection.id == id);
        match event {
            _ if self.has_ended || matches!(self.standing, Standing::Rejected(_)) => {}
            NetEvent::Opened(identity, _) => self.identity = Some(identity),
            NetEvent::Failed(fault) => self.fault = Some(fault),
            NetEvent::Connected(id, Peer::Program { key, code }) if self.is_inviter(&key) => {
                self.fault = None;
                let (is_seated, is_paused) = (false, false);
                self.connection =
                    Some(Connection { id, key, code, is_seated, is_paused, said: String::new() });
            }
            // Somebody else has the inviter's address.
            NetEvent::Connected(id, _) => context.orders.push(Order::HangUp(id)),
            NetEvent::Heard(id, text) if is_current(id) => self.hear(&text, context),
            NetEvent::Lost(id, _) if is_current(id) => {
                self.connection = None;
                context.sessions.set_link_up(false, context.now);
                if let Standing::Asked { .. } = self.standing {
                    self.standing = Standing::Calling;
                }
            }
            _ => {}
        }
    }

    fn is_inviter(&self, key: &PublicKey) -> bool {
        self.destination.key.is_none_or(|known| known == *key)
            && self.table.is_none_or(|id| id == TableId::of(key))
    }

    fn hear(&mut self, text: &str, context: &mut LinkContext<'_>) {
        let Some(&Connection { key, code, .. }) = self.connection.as_ref() else { return };
        let outcome = match serde_json::from_str(text) {
            Ok(FromHost::Table(table)) => self.follow(*table, context).map_err(|why| why.to_string()),
            Ok(FromHost::Rejected(_)) if self.ticket.is_some() => {
                self.has_ended = true;
                context.sessions.set_link_up(false, context.now);
                Ok(())
            }
            Ok(_) if self.standing == Standing::Admitted => Ok(()),
            Ok(FromHost::Asked(inviter)) => {
                self.standing = Standing::Asked { inviter, code };
                Ok(())
            }
            Ok(FromHost::Rejected(why)) => {
                self.standing = Standing::Rejected(why);
                context.orders.push(Order::Close);
                Ok(())
            }
            Ok(FromHost::Club(name)) => {
                self.standing = Standing::AtAClub { id: TableId::of(&key), name };
                Ok(())
            }
            Err(why) => Err(why.to_string()),
        };
        if let Err(why) = outcome {
            log::warn!("the other side sent what cannot be: {why}");
            self.connection = None;
            self.has_ended = self.standing == Standing::Admitted;
            self.fault = Some(Fault::Nonsense);
            context.sessions.set_link_up(false, context.now);
            context.orders.push(Order::Close);
        }
    }

    /// A connection's first state counts whatever its revision, as the clocks have stood still till then.
    fn follow(&mut self, table: TableState, context: &mut LinkContext<'_>) -> Result<(), Refusal> {
        let was_connected = self.is_connected();
        let Some(connection) =
            self.connection.as_mut().filter(|it| !it.is_seated || table.revision > self.wish.seen)
        else {
            return Ok(());
        };
        // A ticket's game takes the place of any that is still on show.
        let is_ours = |session: &&Session| {
            let seat = (session.id(), session.setup().people[Player::Two]);
            self.ticket.as_ref().is_none_or(|ticket| (ticket.game, ticket.pupil) == seat)
        };
        let ours =
            context.sessions.linked().filter(is_ours).map(|session| session.setup().people[Player::Two]);
        // On cloned boards both may sit as one player, who would then have the game twice.
        let newcomer = Some(context.roster.current().id()).filter(|&id| id != table.state.inviter());
        let person = self.ticket.as_ref().map(|ticket| ticket.pupil).or(ours).or(newcomer);
        let session = Session::copy_of(table.state, person.unwrap_or(ProfileId::GUEST))?;
        if session.setup().is_tournament() != self.ticket.is_some() {
            return Err(Refusal::OutOfStep);
        }
        let goes_on = !was_connected && !table.is_paused && !session.game().is_over();
        self.is_called |= self.ticket.is_some() && (goes_on || ours.is_none());
        connection.is_paused = table.is_paused;
        if ours.is_none() || !session.game().is_over() {
            context.roster.meet(table.person);
        }
        if ours.is_some() {
            context.sessions.at_linked(|table| table.follow_referee(session))?;
        } else {
            context.sessions.open_linked(session);
            context.orders.push(Order::Expect(connection.key));
        }
        (self.standing, self.destination.key, connection.is_seated) =
            (Standing::Admitted, Some(connection.key), true);
        if table.revision != self.wish.seen {
            self.wish = Wish { seen: table.revision, command: None };
        }
        self.has_ended = table.has_left;
        context.sessions.set_link_up(!self.has_ended && !table.is_paused, context.now);
        Ok(())
    }

    pub(super) fn command(&mut self, command: Command, context: &LinkContext<'_>) -> Result<(), Refusal> {
        context.sessions.linked().ok_or(Refusal::LinkDown)?.check(Player::Two, command)?;
        self.wish.command = Some(command);
        Ok(())
    }

    pub(super) fn leave(&mut self, context: &mut LinkContext<'_>) {
        let mut farewell = Farewell::Plain;
        // In a tournament, what leaving costs is for the teacher to say.
        if self.is_connected() && self.ticket.is_none() {
            let events = context.sessions.at_linked(|table| Ok(table.forfeit(Player::Two)));
            if events.is_ok_and(|events| !events.is_empty()) {
                farewell = Farewell::Forfeit;
            }
        }
        (self.farewell, self.has_ended) = (Some(farewell), true);
    }

    pub(super) fn speak(&mut self, context: &mut LinkContext<'_>) {
        let Some(connection) = &mut self.connection else { return };
        let (person, ticket) = (context.own_person(), self.ticket.clone());
        let message = FromVisitor { person, wish: self.wish, farewell: self.farewell, ticket };
        let text = message::encode(&message);
        if text != connection.said {
            context.orders.push(Order::Say(connection.id, text.clone()));
            connection.said = text;
        }
    }
}
