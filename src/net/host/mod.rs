//! The inviter's side. Its table referees and keeps the clocks; `callers` decides who has the other seat.

mod callers;

use std::collections::BTreeMap;
use std::net::SocketAddrV6;
use std::time::Duration;

pub use callers::{Asker, Page};
use callers::{Caller, Pass};
use serde::{Deserialize, Serialize};

use super::message::Wish;
use super::traffic::Role;
use super::{
    Addresses, ConnectionId, Fault, Identity, LinkContext, Listing, NetEvent, Offer, Order, Referee,
};
use crate::game::{Command, Event, NumberedEvent, Player, Refusal, Setup, Table};
use crate::learn::coach::Hint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedHost {
    identity: Identity,
    admitted: Pass,
    revision: u64,
}

/// A page has no engine, so its hints are worked out here. One lasts until the next revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum PageHint {
    #[default]
    NotAsked,
    Asked,
    Found(Hint),
}

#[derive(Clone, Debug, Default)]
pub struct Host {
    /// What is on offer, until somebody is let in.
    invitation: Setup,
    identity: Option<Identity>,
    addresses: Addresses,
    pub(super) fault: Option<Fault>,

    admitted: Option<Pass>,
    callers: BTreeMap<ConnectionId, Caller>,
    seated: Option<ConnectionId>,

    referee: Referee,
    /// The revision that the other seat has on its disk.
    seen: u64,
    page_hint: PageHint,
    has_ended: bool,
}

impl Host {
    pub fn invite(setup: Setup, orders: &mut Vec<Order>) -> Self {
        orders.push(Order::Open(Role::Host(None)));
        Self { invitation: setup.on_two_screens(), ..Self::default() }
    }

    pub(super) fn restore(
        SavedHost { identity, admitted, revision }: SavedHost,
        orders: &mut Vec<Order>,
    ) -> Self {
        orders.push(Order::Open(Role::Host(Some(identity.clone()))));
        let referee = Referee::at(revision);
        Self { identity: Some(identity), admitted: Some(admitted), referee, ..Self::default() }
    }

    pub(super) fn saved(&self) -> Option<SavedHost> {
        let (identity, admitted) = self.identity.clone().zip(self.admitted.clone())?;
        Some(SavedHost { identity, admitted, revision: self.revision() })
    }

    pub fn invitation(&self) -> &Setup {
        &self.invitation
    }

    pub fn identity(&self) -> Option<&Identity> {
        self.identity.as_ref()
    }

    /// For another program to type.
    pub fn address(&self) -> Option<String> {
        let port = self.identity.as_ref()?.port;
        let link_local = |it: SocketAddrV6| SocketAddrV6::new(*it.ip(), port, 0, it.scope_id()).to_string();
        self.addresses.v4.map(|ip| format!("{ip}:{port}")).or(self.addresses.link_local.map(link_local))
    }

    /// Browsers refuse a link-local address, so this needs IPv4.
    pub fn url(&self) -> Option<String> {
        let identity = self.identity.as_ref()?;
        Some(format!("http://{}:{}/{}", self.addresses.v4?, identity.port, identity.token()))
    }

    pub fn revision(&self) -> u64 {
        self.referee.revision()
    }

    pub fn is_connected(&self) -> bool {
        self.seated.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether another board would miss something, an ending perhaps, if we left now.
    pub fn has_untold_news(&self) -> bool {
        matches!(self.admitted, Some(Pass::Key(_))) && self.seen != self.revision()
    }

    pub(super) fn handle(&mut self, event: NetEvent, context: &mut LinkContext<'_>) {
        match event {
            NetEvent::Opened(identity, addresses) => {
                let Setup { size, rule, .. } = self.invitation;
                let offer = Offer::Table { person: context.own_person(), size, rule };
                let listing = Listing { id: identity.table(), offer };
                context.orders.push(Order::Advertise(self.admitted.is_none().then_some(listing)));
                (self.identity, self.addresses) = (Some(identity), addresses);
            }
            NetEvent::Moved(addresses) => self.addresses = addresses,
            NetEvent::Failed(fault) => self.fault = Some(fault),
            NetEvent::Connected(id, peer) => {
                self.callers.insert(id, Caller::new(peer));
                self.fault = None;
            }
            NetEvent::Heard(id, text) => self.hear(id, &text, context),
            NetEvent::Lost(id, silence) => self.forget(id, silence, context),
            NetEvent::Found(_) | NetEvent::Parcel(..) => {}
        }
    }

    pub(super) fn handle_time(&mut self, context: &mut LinkContext<'_>) {
        let now = context.now;
        let _ = self.at_table(context, |referee, table| Ok(referee.handle_time(table, now)));
    }

    pub(super) fn command(
        &mut self,
        command: Command,
        context: &mut LinkContext<'_>,
    ) -> Result<Vec<Event>, Refusal> {
        let now = context.now;
        self.at_table(context, |referee, table| referee.apply(table, Player::One, command, now))
    }

    fn grant(&mut self, wish: Wish, context: &mut LinkContext<'_>) {
        if wish.seen == self.revision() {
            self.seen = wish.seen;
        }
        let now = context.now;
        let events =
            self.at_table(context, |referee, table| Ok(referee.grant(table, Player::Two, wish, now)));
        if events == Ok(vec![Event::HintTaken]) && matches!(self.admitted, Some(Pass::Secret(_))) {
            self.page_hint = PageHint::Asked;
        }
    }

    fn at_table(
        &mut self,
        context: &mut LinkContext<'_>,
        step: impl FnOnce(&mut Referee, &mut Table) -> Result<Vec<NumberedEvent>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let before = self.revision();
        let events = context.sessions.at_linked(|table| step(&mut self.referee, table));
        if self.revision() != before {
            self.follow_revision();
        }
        events
    }

    fn revise(&mut self) {
        self.referee.revise();
        self.follow_revision();
    }

    fn follow_revision(&mut self) {
        self.page_hint = PageHint::NotAsked;
        self.tell_everybody();
    }

    fn resume(&mut self, seated: ConnectionId, context: &mut LinkContext<'_>) {
        self.seated = Some(seated);
        let now = context.now;
        let _ = self.at_table(context, |referee, table| {
            referee.resume(table, now);
            Ok(Vec::new())
        });
        self.tell_everybody();
    }

    fn pause(&mut self, silence: Duration, context: &mut LinkContext<'_>) {
        self.seated = None;
        let heard_at = context.now.saturating_sub(silence);
        let _ = self.at_table(context, |referee, table| Ok(referee.pause(table, heard_at)));
        self.tell_everybody();
    }

    pub(super) fn leave(&mut self, context: &mut LinkContext<'_>) {
        self.part(self.is_connected().then_some(Player::One), context);
    }

    fn part(&mut self, loser: Option<Player>, context: &mut LinkContext<'_>) {
        if let Some(loser) = loser {
            let _ = context.sessions.at_linked(|table| Ok(table.forfeit(loser)));
        }
        context.sessions.set_link_up(false, context.now);
        self.has_ended = true;
        self.revise();
    }

    pub fn owes_a_hint(&self) -> bool {
        self.page_hint == PageHint::Asked
    }

    pub fn page_hint(&self) -> Option<Hint> {
        if let PageHint::Found(hint) = self.page_hint { Some(hint) } else { None }
    }

    pub fn give_hint(&mut self, hint: Option<Hint>) {
        self.page_hint = hint.map_or(PageHint::NotAsked, PageHint::Found);
        self.tell_everybody();
    }
}
