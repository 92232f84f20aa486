//! Play on two screens, and a board's connection to its club.
//! `docs/reference/network.md` has the protocols.
//!
//! A [`Link`] is one side of a game, with no I/O: it takes [`NetEvent`]s and gives [`Order`]s.
//! `wire` turns those into sockets, on a thread of its own.

mod address;
pub mod club;
mod host;
mod identity;
mod link;
mod message;
mod referee;
#[cfg(test)]
mod tests;
mod traffic;
mod visitor;
mod wire;

pub use address::{PORT, read_address};
pub use host::{Asker, Host, Page};
pub use identity::{Identity, PublicKey, TableId, six_digits};
pub use link::{Link, LinkContext, SavedLink};
#[cfg(not(target_arch = "arm"))]
pub use message::{FromHost, FromVisitor, TableState, Wish};
pub use message::{Listing, Offer, Rejection, Ticket, VERSION, encode};
pub use referee::Referee;
pub use traffic::{Addresses, ConnectionId, Destination, Fault, FoundTable, NetEvent, Order, Peer, Role};
pub use visitor::{Standing, Visitor};
pub use wire::{Network, Reach, fresh_identity, interfaces};
