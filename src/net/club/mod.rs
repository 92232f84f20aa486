//! A board's connection to its club. `docs/reference/network.md` has the protocol and its limits.

mod member;
mod message;

pub use member::{Member, MemberStanding, Membership};
pub use message::{
    Dismissal, EntryKey, FactBatch, FromClub, FromMember, MergeAnswer, MergeRequest, Want, Wanted, Welcome,
};
