//! What passes between a link and the sockets.

use std::collections::HashSet;
use std::net::{Ipv4Addr, SocketAddrV6};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::identity::PublicKey;
use super::{Identity, Listing};

pub type ConnectionId = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Closes whatever was open.
    Open(Role),
    /// Each connection's last message is still sent.
    Close,
    /// It is repeated until the next.
    Say(ConnectionId, String),
    /// From now on, parcels are taken on this connection. On any other, one ends it.
    Trust(ConnectionId),
    /// A parcel: it may be large, and is sent once.
    Send(ConnectionId, String),
    HangUp(ConnectionId),
    /// What to answer those who look for a table.
    Advertise(Option<Listing>),
    /// Whom to look for, should the connection break.
    Expect(PublicKey),
    /// The tokens that open a club's page for pupils.
    Honour(HashSet<String>),
}

/// An identity is given after a restart; otherwise one is made.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Search,
    Host(Option<Identity>),
    /// The teacher's program, for boards and pupils' browsers.
    Club(Identity),
    Visit(Option<Identity>, Destination),
    /// A board that calls its club. It calls less often than a visitor, as the club may be off for days.
    Member(Option<Identity>, Destination),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    /// Each is `HOST:PORT`.
    pub addresses: Vec<String>,
    /// Known once it has let us in.
    pub key: Option<PublicKey>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    Opened(Identity, Addresses),
    Moved(Addresses),
    Found(Vec<FoundTable>),
    Failed(Fault),
    Connected(ConnectionId, Peer),
    Heard(ConnectionId, String),
    Parcel(ConnectionId, String),
    /// With how long it had been silent.
    Lost(ConnectionId, Duration),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Peer {
    /// Both screens have the same `code`, unless somebody is between them.
    Program { key: PublicKey, code: u32 },
    /// With the token in its address.
    Browser(String),
}

/// The best of this machine's, for each kind of joiner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Addresses {
    pub v4: Option<Ipv4Addr>,
    pub link_local: Option<SocketAddrV6>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundTable {
    pub listing: Listing,
    pub addresses: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The board's kernel gives sockets to root alone.
    NotPermitted,
    CannotListen,
    NoAnswer,
    /// The other side's messages are of an older version.
    Older,
    Newer,
    /// It sent what no fair table could.
    Nonsense,
}
