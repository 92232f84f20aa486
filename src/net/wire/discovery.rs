//! Finding a table with no address to go by. The joiner asks everybody, by UDP, and inviters answer.
//!
//! IPv6's link-local addresses need no setting up, and differ even where all boards have one IPv4 address.
//! IPv4's broadcast serves networks that have IPv6 off.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6};
use std::time::Duration;

use futures_util::future::{join_all, select_all};
use serde::{Deserialize, Serialize};
use socket2::{Domain, Type};
use tokio::net::UdpSocket;
use tokio::time::{Instant, sleep, timeout_at};

use super::conversation::Switchboard;
use super::{PORT, Reach, interfaces};
use crate::net::{Fault, FoundTable, Identity, Listing, NetEvent, Offer, TableId, message};
use crate::sorting::Sorting;

const ALL_NODES: Ipv6Addr = Ipv6Addr::new(0xff02, 0, 0, 0, 0, 0, 0, 1);
const LOOPBACK_BROADCAST: Ipv4Addr = Ipv4Addr::new(127, 255, 255, 255);
/// A question is padded to this, and no answer is longer, so nobody can use us to multiply a flood.
const DATAGRAM: usize = 400;
const BETWEEN_ANSWERS: Duration = Duration::from_millis(2);
const BETWEEN_QUESTIONS: Duration = Duration::from_millis(700);
/// One lost datagram must not make a row jump.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3);
const MOST_TABLES: usize = 60;
const MOST_ADDRESSES: usize = 4;

/// For one table, even if its seat is taken, or for all that are open.
#[derive(Serialize, Deserialize)]
#[serde(tag = "gomoku", rename_all = "snake_case")]
enum Question {
    Open,
    Where { id: TableId },
}

#[derive(Serialize, Deserialize)]
struct Reply {
    id: TableId,
    port: u16,
    listing: Option<Listing>,
}

pub fn fault_of(error: io::Error) -> Fault {
    log::debug!("a socket failed: {error}");
    if error.kind() == io::ErrorKind::PermissionDenied { Fault::NotPermitted } else { Fault::CannotListen }
}

fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    } else {
        socket.set_broadcast(true)?;
    }
    // Each of several inviters on one machine then gets the question.
    socket.set_reuse_address(address.port() != 0)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    UdpSocket::from_std(socket.into())
}

/// Those that the machine allows: it may lack one family.
fn sockets(on_loopback: Ipv4Addr, port: u16, reach: Reach) -> io::Result<Vec<UdpSocket>> {
    if reach == Reach::Loopback {
        return Ok(vec![bind((on_loopback, port).into())?]);
    }
    let v6 = bind((Ipv6Addr::UNSPECIFIED, port).into());
    Ok(v6.into_iter().chain([bind((Ipv4Addr::UNSPECIFIED, port).into())?]).collect())
}

/// It listens from the moment of the call. If it cannot, the table is still reached by its address.
pub fn answer(identity: &Identity, reach: Reach, switchboard: &Switchboard) -> impl Future<Output = ()> {
    let sockets = sockets(LOOPBACK_BROADCAST, PORT, reach).map_err(fault_of).unwrap_or_default();
    async move {
        join_all(sockets.iter().map(|socket| answer_on(socket, identity, switchboard))).await;
    }
}

async fn answer_on(socket: &UdpSocket, identity: &Identity, switchboard: &Switchboard) {
    for index in interfaces::link_local_indexes() {
        // Linux needs no such request, and so serves the links that come up later too.
        let _ = socket.join_multicast_v6(&ALL_NODES, index);
    }
    let (id, mut datagram) = (identity.table(), [0; DATAGRAM]);
    loop {
        sleep(BETWEEN_ANSWERS).await;
        let Ok((DATAGRAM, from)) = socket.recv_from(&mut datagram).await else { continue };
        let listing = match (serde_json::from_slice(&datagram), switchboard.lines().listing.clone()) {
            (Ok(Question::Open), Some(listing)) => Some(listing),
            (Ok(Question::Where { id: wanted }), _) if wanted == id => None,
            _ => continue,
        };
        let _ = socket
            .send_to(message::encode(&Reply { id, port: identity.port, listing }).as_bytes(), from)
            .await;
    }
}

struct Asking {
    sockets: Vec<UdpSocket>,
    reach: Reach,
}

impl Asking {
    fn new(reach: Reach) -> io::Result<Self> {
        Ok(Self { sockets: sockets(Ipv4Addr::LOCALHOST, 0, reach)?, reach })
    }

    /// A send fails until its link is ready, and the next question tries again.
    async fn ask(&self, question: &Question) {
        let mut targets = Vec::new();
        if self.reach != Reach::Loopback {
            let all_nodes = |index| SocketAddr::from(SocketAddrV6::new(ALL_NODES, PORT, 0, index));
            targets.extend(interfaces::link_local_indexes().into_iter().map(all_nodes));
            targets.extend(interfaces::broadcasts().into_iter().map(|ip| SocketAddr::from((ip, PORT))));
        }
        if targets.is_empty() {
            targets.push((LOOPBACK_BROADCAST, PORT).into());
        }
        let datagram = format!("{:DATAGRAM$}", message::encode(question));
        for socket in &self.sockets {
            let is_v6 = socket.local_addr().is_ok_and(|own| own.is_ipv6());
            for target in targets.iter().filter(|target| target.is_ipv6() == is_v6) {
                let _ = socket.send_to(datagram.as_bytes(), target).await;
            }
        }
    }

    /// With the address of its table; `None` at the deadline.
    async fn next_reply(&self, deadline: Instant) -> Option<(Reply, SocketAddr)> {
        let receive = async |socket: &UdpSocket| {
            let mut datagram = [0; DATAGRAM];
            let (length, mut from) = socket.recv_from(&mut datagram).await.ok()?;
            let reply: Reply = serde_json::from_slice(&datagram[..length]).ok()?;
            from.set_port(reply.port);
            Some((reply, from))
        };
        while Instant::now() < deadline {
            let any = select_all(self.sockets.iter().map(|socket| Box::pin(receive(socket))));
            if let Some(reply) = timeout_at(deadline, any).await.ok()?.0 {
                return Some(reply);
            }
        }
        None
    }
}

/// Where that table is now.
pub async fn locate(table: Option<TableId>, reach: Reach, patience: Duration) -> Vec<SocketAddr> {
    let Some((id, Ok(asking))) = table.map(|id| (id, Asking::new(reach))) else { return Vec::new() };
    let (deadline, mut addresses) = (Instant::now() + patience, Vec::new());
    asking.ask(&Question::Where { id }).await;
    while let Some((reply, address)) = asking.next_reply(deadline).await {
        if reply.id == id && addresses.len() < MOST_ADDRESSES {
            addresses.push(address);
        }
    }
    addresses.order_by_key(SocketAddr::is_ipv4);
    addresses
}

/// Reports the open tables whenever they change: clubs first, and then in the order in which they were found.
pub async fn search(reach: Reach, switchboard: &Switchboard) -> Result<Infallible, Fault> {
    let asking = Asking::new(reach).map_err(fault_of)?;
    let (mut tables, mut reported) = (Tables::default(), None);
    let mut report = async |tables: &Tables| {
        let found = Vec::from_iter(tables.0.iter().map(|(table, _)| table.clone()));
        if reported.replace(found.clone()).as_ref() != Some(&found) {
            switchboard.report(NetEvent::Found(found)).await;
        }
    };
    loop {
        tables.0.retain(|(_, heard_at)| heard_at.elapsed() < FORGOTTEN_AFTER);
        report(&tables).await;
        let deadline = Instant::now() + BETWEEN_QUESTIONS;
        asking.ask(&Question::Open).await;
        while let Some((reply, address)) = asking.next_reply(deadline).await {
            reply.listing.into_iter().for_each(|listing| tables.note(listing, address));
            report(&tables).await;
        }
    }
}

/// Each with the time of its last answer.
#[derive(Default)]
struct Tables(Vec<(FoundTable, Instant)>);

impl Tables {
    fn note(&mut self, listing: Listing, address: SocketAddr) {
        let id = listing.id;
        let is_a_club = |listing: &Listing| matches!(listing.offer, Offer::Club { .. });
        if self.0.iter().all(|(table, _)| table.listing.id != id) {
            self.0.push((FoundTable { listing, addresses: Vec::new() }, Instant::now()));
            self.0.order_by_key(|(table, _)| !is_a_club(&table.listing));
            self.0.truncate(MOST_TABLES);
        }
        let Some((table, heard_at)) = self.0.iter_mut().find(|(table, _)| table.listing.id == id) else {
            return;
        };
        *heard_at = Instant::now();
        if table.addresses.len() < MOST_ADDRESSES && !table.addresses.contains(&address.to_string()) {
            // IPv6 first: the IPv4 address may be that of other boards too.
            let place = if address.is_ipv6() { 0 } else { table.addresses.len() };
            table.addresses.insert(place, address.to_string());
        }
    }
}
