//! The joiner's connection, which is made again whenever it breaks.

use std::convert::Infallible;
use std::net::{SocketAddr, SocketAddrV6};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::conversation::{LONGEST_SILENCE, Socket, Switchboard};
use super::noise::{self, Encrypted};
use super::parcel::LARGEST_FRAME;
use super::{Reach, discovery, interfaces};
use crate::net::traffic::{Destination, Peer};
use crate::net::{Addresses, Fault, Identity, NetEvent, TableId};
use crate::sorting::Sorting;

const LONGEST_RINGING: Duration = Duration::from_secs(2);
pub const BETWEEN_CALLS: Duration = Duration::from_millis(400);
pub const BETWEEN_CALLS_TO_A_CLUB: Duration = Duration::from_secs(5);

/// The pause between calls doubles while nobody answers, up to `longest_pause`.
pub async fn visit(
    identity: Identity,
    destination: Destination,
    longest_pause: Duration,
    reach: Reach,
    switchboard: &Switchboard,
) -> Result<Infallible, Fault> {
    switchboard.lines().expected = destination.key;
    switchboard.report(NetEvent::Opened(identity.clone(), Addresses::default())).await;
    let (mut found, mut pause) = (Vec::new(), BETWEEN_CALLS);
    loop {
        let mut failure = Some(Fault::NoAnswer);
        for address in found.into_iter().chain(resolve(&destination.addresses, reach).await) {
            match call(address, &identity).await {
                // Somebody else has the address by now.
                Ok((_, Peer::Program { key, .. }))
                    if switchboard.lines().expected.is_some_and(|it| it != key) => {}
                Ok((socket, peer)) => {
                    // On a task of its own, which outlives this one to say its last words.
                    let switchboard = switchboard.clone();
                    let _ = tokio::spawn(async move { switchboard.converse(socket, peer).await }).await;
                    (failure, pause) = (None, BETWEEN_CALLS);
                }
                Err(Fault::NoAnswer) => {}
                Err(fault) => failure = Some(fault),
            }
        }
        if let Some(fault) = failure {
            switchboard.report(NetEvent::Failed(fault)).await;
        }
        sleep(pause - BETWEEN_CALLS).await;
        pause = longest_pause.min(2 * pause);
        // A board has another address after each boot.
        let expected = switchboard.lines().expected.as_ref().map(TableId::of);
        found = tokio::join!(discovery::locate(expected, reach, BETWEEN_CALLS), sleep(BETWEEN_CALLS)).0;
    }
}

/// A link-local address is tried on every interface, as its scope is only
/// the inviter's own name for the link.
async fn resolve(typed: &[String], reach: Reach) -> Vec<SocketAddr> {
    let mut resolved = Vec::new();
    for text in typed {
        for address in lookup_host(text).await.into_iter().flatten() {
            match address {
                _ if reach == Reach::Loopback && !address.ip().is_loopback() => {}
                SocketAddr::V6(it) if it.ip().is_unicast_link_local() => {
                    let on = |index| SocketAddr::from(SocketAddrV6::new(*it.ip(), it.port(), 0, index));
                    let mut indexes = interfaces::link_local_indexes();
                    indexes.order_by_key(|&index| index != it.scope_id());
                    resolved.extend(indexes.into_iter().map(on));
                }
                _ => resolved.push(address),
            }
        }
    }
    resolved
}

async fn call(address: SocketAddr, identity: &Identity) -> Result<(Encrypted<Dialled>, Peer), Fault> {
    let ringing = timeout(LONGEST_RINGING, TcpStream::connect(address)).await.or(Err(Fault::NoAnswer))?;
    let stream = ringing.map_err(|why| match discovery::fault_of(why) {
        Fault::NotPermitted => Fault::NotPermitted,
        _ => Fault::NoAnswer,
    })?;
    let _ = stream.set_nodelay(true);
    let limits = WebSocketConfig::default()
        .read_buffer_size(LARGEST_FRAME)
        .max_message_size(Some(LARGEST_FRAME))
        .max_frame_size(Some(LARGEST_FRAME));
    let greet = async {
        let upgraded = client_async_with_config("ws://gomoku/link", stream, Some(limits)).await;
        noise::join(Dialled(upgraded.or(Err(Fault::NoAnswer))?.0), identity).await
    };
    timeout(LONGEST_SILENCE, greet).await.or(Err(Fault::NoAnswer))?
}

struct Dialled(WebSocketStream<TcpStream>);

impl Socket for Dialled {
    async fn send(&mut self, message: Vec<u8>) -> Option<()> {
        self.0.send(Message::binary(message)).await.ok()
    }

    async fn receive(&mut self) -> Option<Vec<u8>> {
        match self.0.next().await?.ok()? {
            Message::Binary(bytes) => Some(bytes.into()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn loopback_reaches_nothing_else() {
        let typed = ["192.0.2.1:7", "127.0.0.1:7", "[fe80::1]:7"].map(String::from);
        assert_eq!(resolve(&typed, Reach::Loopback).await, [SocketAddr::from(([127, 0, 0, 1], 7))]);
    }
}
