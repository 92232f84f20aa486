//! The club's side of the network: boards, pupils' browsers, and the games between them. Like a link, a
//! [`Room`] takes events and gives orders; `service` runs it on a thread.

mod browsers;
mod devices;
mod errands;
mod service;

use std::collections::HashMap;
use std::time::Duration;

use browsers::Browsers;
use devices::Devices;
pub use devices::{Asker, Device, LastSeen};
pub use service::{Service, SharedRoom};

use super::school::ClubKey;
use super::{Result, School, cards};
use crate::club::ONLY;
use crate::game::ProfileId;
use crate::net::club::Dismissal;
use crate::net::{
    Addresses, ConnectionId, Fault, FromHost, Identity, NetEvent, Order, Peer, PublicKey, Role, encode,
};

#[derive(Default)]
pub struct Room {
    /// They go out once the disk has all that was written before them.
    orders: Vec<Order>,
    /// The one that the listener was opened with.
    identity: Option<Identity>,
    addresses: Addresses,
    /// Why nobody can come in, if that is so.
    pub fault: Option<Fault>,
    /// Whose page each token opens.
    cards: HashMap<String, ProfileId>,
    browsers: Browsers,
    pub devices: Devices,
}

impl Room {
    /// `HOST:PORT`. Browsers need IPv4.
    pub fn address(&self) -> Option<String> {
        Some(format!("{}:{}", self.addresses.v4?, self.identity.as_ref()?.port()))
    }

    /// At the start, and after each of the teacher's edits.
    fn follow_register(&mut self, school: &School, _now: Duration) -> Result {
        let identity = school.identity()?;
        if self.identity.as_ref().map(Identity::table) != Some(identity.table()) {
            *self = Self { identity: Some(identity.clone()), ..Self::default() };
            self.orders.push(Order::Open(Role::Club(identity.clone())));
        }
        self.devices.follow_register(identity.table(), school, &mut self.orders)?;
        self.cards = cards::all(school)?.into_iter().map(|card| (card.token, card.opens)).collect();
        self.orders.push(Order::Honour(self.cards.keys().cloned().collect()));
        self.browsers.follow_register(school, &self.cards, &mut self.orders)
    }

    fn handle(&mut self, event: NetEvent, school: &School, _now: Duration) -> Result {
        match event {
            NetEvent::Opened(identity, addresses) => {
                // Printed cards have the port in them, so the first one stays the one to ask for.
                if school.identity()?.port() == 0 {
                    let mut edit = school.edit();
                    edit.put(ONLY, &ClubKey(identity.clone()));
                    edit.commit_from_the_room()?;
                }
                (self.identity, self.addresses) = (Some(identity), addresses);
                school.announce();
            }
            NetEvent::Moved(addresses) => {
                self.addresses = addresses;
                school.announce();
            }
            NetEvent::Failed(fault @ (Fault::Older | Fault::Newer)) => {
                if self.devices.mismatch.replace(fault) != Some(fault) {
                    school.announce();
                }
            }
            NetEvent::Failed(fault) => {
                self.fault = Some(fault);
                school.announce();
            }
            NetEvent::Connected(id, Peer::Browser(token)) if self.cards.contains_key(&token) => {
                self.browsers.connect(id, self.cards[&token], token)
            }
            NetEvent::Heard(id, text) if self.browsers.has(id) => {
                self.browsers.hear(id, &text, school, &mut self.orders)?
            }
            NetEvent::Lost(id, _) if self.browsers.has(id) => self.browsers.lose(id),
            NetEvent::Connected(id, Peer::Program { key, code }) => self.devices.connect(id, key, code),
            NetEvent::Heard(id, text) if self.devices.has(id) => {
                if let Some(key) = self.devices.hear(id, &text, school) {
                    self.receive_visitor(id, key, &text);
                }
            }
            NetEvent::Parcel(id, request) => self.devices.take_request(id, request, &mut self.orders),
            NetEvent::Lost(id, _) if self.devices.has(id) => _ = self.devices.forget(id, school),
            NetEvent::Connected(id, _) => self.orders.push(Order::HangUp(id)),
            NetEvent::Heard(..) | NetEvent::Lost(..) | NetEvent::Found(_) => {}
        }
        Ok(())
    }

    /// A program that speaks as a game's visitor does, and not as a member. It has called a typed address.
    fn receive_visitor(&mut self, id: ConnectionId, _key: PublicKey, _first_words: &str) {
        let answer = encode(&FromHost::Club(self.devices.club_name().into()));
        self.orders.extend([Order::Say(id, answer), Order::HangUp(id)]);
    }

    pub fn decline(&mut self, id: ConnectionId, school: &School) {
        self.devices.dismiss(id, Dismissal::Declined, school, &mut self.orders);
    }

    /// Charges the clocks, before the events that have come.
    fn handle_time(&mut self, _school: &School, now: Duration) -> Result {
        self.browsers.handle_time(now);
        Ok(())
    }

    /// Orders what each connection has yet to be told.
    fn speak(&mut self, school: &School, now: Duration) -> Result {
        self.devices.speak(school, now, &mut self.orders).and(self.browsers.speak(school, &mut self.orders))
    }

    /// When there is next something to do, if nothing comes before.
    fn deadline(&self) -> Option<Duration> {
        self.browsers.deadline()
    }
}
