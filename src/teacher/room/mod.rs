//! The club's side of the network: boards, pupils' browsers, and the games between them. Like a link, a
//! [`Room`] takes events and gives orders; `service` runs it on a thread.

mod browsers;
mod devices;
mod errands;
mod games;
mod service;

use std::collections::HashMap;
use std::time::Duration;

use browsers::Browsers;
use devices::Devices;
pub use devices::{Asker, Device, LastSeen};
pub use games::Activity;
use games::{Games, Presence};
pub use service::{Service, SharedRoom};

use super::school::ClubKey;
use super::{Result, School, cards};
use crate::club::ONLY;
use crate::game::ProfileId;
use crate::net::club::Dismissal;
use crate::net::{
    Addresses, ConnectionId, Fault, FromHost, FromVisitor, Identity, NetEvent, Order, Peer, Role, encode,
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
    pub games: Games,
}

impl Room {
    /// `HOST:PORT`. Browsers need IPv4.
    pub fn address(&self) -> Option<String> {
        Some(format!("{}:{}", self.addresses.v4?, self.identity.as_ref()?.port()))
    }

    /// At the start, and after each of the teacher's edits.
    fn follow_register(&mut self, school: &School) -> Result {
        let identity = school.identity()?;
        if self.identity.as_ref().map(Identity::table) != Some(identity.table()) {
            *self = Self { identity: Some(identity.clone()), ..Self::default() };
            self.orders.push(Order::Open(Role::Club(identity.clone())));
        }
        self.devices.follow_register(identity.table(), school, &mut self.orders)?;
        self.cards = cards::all(school)?.into_iter().map(|card| (card.token, card.opens)).collect();
        self.orders.push(Order::Honour(self.cards.keys().cloned().collect()));
        self.browsers.follow_register(school, &self.cards, &mut self.orders)?;
        self.games.follow_register(school)
    }

    fn handle(&mut self, event: NetEvent, school: &School, now: Duration) -> Result {
        if let NetEvent::Lost(id, silence) = event {
            self.games.lose(id, silence, now);
        }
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
                self.browsers.hear(id, &text, school, &mut self.games, &mut self.orders)?
            }
            NetEvent::Lost(id, _) if self.browsers.has(id) => self.browsers.lose(id),
            NetEvent::Connected(id, Peer::Program { key, code }) => self.devices.connect(id, key, code),
            NetEvent::Heard(id, text) if self.devices.has(id) => {
                if self.devices.hear(id, &text, school).is_some() {
                    self.receive_visitor(id, &text, school, now)?;
                }
            }
            NetEvent::Heard(id, text) if self.games.has(id) => {
                self.games.hear_board(id, &text, school, now, &mut self.orders)?
            }
            NetEvent::Parcel(id, request) => self.devices.take_request(id, request, &mut self.orders),
            NetEvent::Lost(id, _) if self.devices.has(id) => _ = self.devices.forget(id, school),
            NetEvent::Connected(id, _) => self.orders.push(Order::HangUp(id)),
            NetEvent::Heard(..) | NetEvent::Lost(..) | NetEvent::Found(_) => {}
        }
        Ok(())
    }

    /// A program that speaks as a game's visitor does, and not as a member. If it has no ticket, it has
    /// called a typed address.
    fn receive_visitor(&mut self, id: ConnectionId, words: &str, school: &School, now: Duration) -> Result {
        if let Ok(FromVisitor { ticket: Some(_), .. }) = serde_json::from_str(words) {
            return self.games.hear_board(id, words, school, now, &mut self.orders);
        }
        let answer = encode(&FromHost::Club(self.devices.club_name().into()));
        self.orders.extend([Order::Say(id, answer), Order::HangUp(id)]);
        Ok(())
    }

    pub fn decline(&mut self, id: ConnectionId, school: &School) {
        self.devices.dismiss(id, Dismissal::Declined, school, &mut self.orders);
    }

    /// Charges the clocks, before the events that have come.
    fn handle_time(&mut self, now: Duration) {
        self.browsers.handle_time(now);
        self.games.handle_time(now);
    }

    /// Orders what each connection has yet to be told.
    fn speak(&mut self, school: &School, now: Duration) -> Result {
        let room = Presence {
            at_boards: self.devices.online().filter_map(|online| online.seated[0]).collect(),
            pages: self.browsers.open_pages(),
            is_admitted: &|device| self.devices.is_admitted(device),
        };
        let games = self.games.speak(&room, school, now, &mut self.orders);
        let devices = self.devices.speak(school, &self.games, now, &mut self.orders);
        games.and(devices).and(self.browsers.speak(school, &self.games, &mut self.orders))
    }

    /// When there is next something to do, if nothing comes before.
    fn deadline(&self) -> Option<Duration> {
        self.browsers.deadline().into_iter().chain(self.games.deadline()).min()
    }
}
