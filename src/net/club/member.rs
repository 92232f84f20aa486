//! A board's standing with its club. Like a link, it takes events and gives orders.

use serde::{Deserialize, Serialize};

use super::{Dismissal, FromClub, FromMember, Welcome};
use crate::club::Roster;
use crate::net::identity::PublicKey;
use crate::net::{
    ConnectionId, Destination, Fault, Identity, NetEvent, Order, Peer, Role, TableId, Ticket, encode,
};

/// What a restart needs. There is none until the teacher has said yes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    identity: Identity,
    destination: Destination,
    /// The club's id.
    pub club: u64,
    is_revoked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberStanding {
    /// It works alone, and keeps looking for the club.
    Calling(Option<Fault>),
    Asking {
        code: u32,
    },
    Connected,
    /// It calls no more.
    Dismissed(Dismissal),
}

#[derive(Clone, Debug)]
struct Connection {
    id: ConnectionId,
    code: u32,
    said: Option<FromMember>,
    heard: Option<FromClub>,
}

#[derive(Clone, Debug)]
pub struct Member {
    identity: Option<Identity>,
    destination: Destination,
    /// The start of the club's key, which is all that a list gives.
    id: TableId,
    /// As the club gave it last.
    pub name: String,
    membership: Option<Membership>,
    connection: Option<Connection>,
    dismissal: Option<Dismissal>,
    fault: Option<Fault>,
}

impl Member {
    pub fn ask(id: TableId, name: String, addresses: Vec<String>, orders: &mut Vec<Order>) -> Self {
        let mut member = Self::new(id, name, Destination { addresses, key: None });
        member.ask_again(orders);
        member
    }

    pub fn restore(saved: Membership, name: String, orders: &mut Vec<Order>) -> Option<Self> {
        let mut member = Self::new(TableId::of(&saved.destination.key?), name, saved.destination.clone());
        if saved.is_revoked {
            member.dismissal = Some(Dismissal::Revoked);
        } else {
            orders.push(Order::Open(Role::Member(Some(saved.identity.clone()), saved.destination.clone())));
        }
        Some(Self { membership: Some(saved), ..member })
    }

    fn new(id: TableId, name: String, destination: Destination) -> Self {
        let (identity, membership, connection, dismissal, fault) = Default::default();
        Self { identity, destination, id, name, membership, connection, dismissal, fault }
    }

    /// With a fresh key.
    pub fn ask_again(&mut self, orders: &mut Vec<Order>) {
        (self.identity, self.connection, self.dismissal, self.fault) = (None, None, None, None);
        orders.push(Order::Open(Role::Member(None, self.destination.clone())));
    }

    /// The club has been found at these addresses. Where it cannot be looked for, they are all that leads to it.
    pub fn also_call(&mut self, addresses: Vec<String>, orders: &mut Vec<Order>) {
        if self.connection.is_none() {
            self.destination.addresses = addresses;
            let identity = self.identity.take().or(self.membership.as_ref().map(|it| it.identity.clone()));
            orders.push(Order::Open(Role::Member(identity, self.destination.clone())));
        }
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    /// Whether it is admitted, and calls there already.
    pub fn calls_at(&self, address: &str) -> bool {
        let is_admitted = self.membership.is_some() && self.dismissal.is_none();
        is_admitted && self.destination.addresses.iter().any(|called| called == address)
    }

    pub fn membership(&self) -> Option<&Membership> {
        self.membership.as_ref()
    }

    pub fn standing(&self) -> MemberStanding {
        match (self.dismissal, &self.connection) {
            (Some(why), _) => MemberStanding::Dismissed(why),
            (_, Some(Connection { heard: Some(FromClub::Welcome(_)), .. })) => MemberStanding::Connected,
            (_, Some(Connection { heard: Some(_), code, .. })) => MemberStanding::Asking { code: *code },
            _ => MemberStanding::Calling(self.fault),
        }
    }

    /// The club's latest word, while it is connected and admitted.
    pub fn welcome(&self) -> Option<(ConnectionId, &Welcome)> {
        match self.connection.as_ref()? {
            Connection { id, heard: Some(FromClub::Welcome(welcome)), .. } => Some((*id, welcome)),
            _ => None,
        }
    }

    /// The seat to which the current player is called, and where it is.
    pub fn call(&self) -> Option<(Ticket, Destination)> {
        Some((self.welcome()?.1.call.clone()?, self.destination.clone()))
    }

    pub fn handle(&mut self, event: NetEvent, orders: &mut Vec<Order>) {
        let is_current = |id| self.connection.as_ref().is_some_and(|connection| connection.id == id);
        match event {
            NetEvent::Opened(identity, _) => self.identity = Some(identity),
            // After a dismissal, the rest of the old connection's news is of no account.
            _ if self.identity.is_none() || self.dismissal.is_some() => {}
            NetEvent::Failed(fault) => self.fault = Some(fault),
            NetEvent::Connected(id, Peer::Program { key, code }) if self.is_the_club(&key) => {
                (self.destination.key, self.fault) = (Some(key), None);
                self.connection = Some(Connection { id, code, said: None, heard: None });
                orders.push(Order::Expect(key));
            }
            // Somebody else has the club's address.
            NetEvent::Connected(id, _) => orders.push(Order::HangUp(id)),
            NetEvent::Heard(id, text) if is_current(id) => self.hear(id, &text, orders),
            NetEvent::Lost(id, _) if is_current(id) => self.connection = None,
            _ => {}
        }
    }

    fn is_the_club(&self, key: &PublicKey) -> bool {
        self.id == TableId::of(key) && self.destination.key.is_none_or(|known| known == *key)
    }

    fn hear(&mut self, id: ConnectionId, text: &str, orders: &mut Vec<Order>) {
        let Ok(message) = serde_json::from_str(text) else {
            (self.connection, self.fault) = (None, Some(Fault::Nonsense));
            return orders.push(Order::HangUp(id));
        };
        match &message {
            FromClub::Asked { name } => self.name.clone_from(name),
            FromClub::Dismissed(Dismissal::Cloned) => return self.ask_again(orders),
            FromClub::Dismissed(why) => {
                (self.connection, self.dismissal) = (None, Some(*why));
                self.membership.iter_mut().for_each(|it| it.is_revoked |= *why != Dismissal::OtherClub);
                orders.push(Order::Close);
            }
            FromClub::Welcome(Welcome { club, .. }) => {
                self.name.clone_from(&club.name);
                self.membership = self.identity.clone().map(|identity| Membership {
                    identity,
                    destination: self.destination.clone(),
                    club: club.id,
                    is_revoked: false,
                });
                if self.welcome().is_none() {
                    orders.push(Order::Trust(id));
                }
            }
        }
        if let Some(connection) = &mut self.connection {
            connection.heard = Some(message);
        }
    }

    /// Orders what the club has yet to be told.
    pub fn speak(&mut self, roster: &Roster, orders: &mut Vec<Order>) {
        let mut message = FromMember { club: roster.club.as_ref().map(|club| club.id), ..Default::default() };
        if let Some((_, welcome)) = self.welcome() {
            message.roll_call = welcome.roll_call;
            message.seated = roster.seats().0.map(|id| roster.get_or_guest(id).pupil().map(|_| id));
        }
        if let Some(connection) = self.connection.as_mut().filter(|it| it.said.as_ref() != Some(&message)) {
            orders.push(Order::Say(connection.id, encode(&message)));
            connection.said = Some(message);
        }
    }

    /// A club that is in reach takes the board off its list.
    pub fn leave(self, orders: &mut Vec<Order>) {
        let farewell = encode(&FromMember { has_left: true, ..FromMember::default() });
        orders.extend(self.connection.map(|connection| Order::Say(connection.id, farewell)));
        orders.push(Order::Close);
    }
}
