//! One connection's life, and the switchboard between all of them and the loop.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::parcel::{self, Assembled, Assembler};
use crate::device::Waker;
use crate::net::identity::PublicKey;
use crate::net::traffic::Peer;
use crate::net::{ConnectionId, Listing, NetEvent, Order};

/// The latest message is repeated this often, which also shows that the link is alive.
const HEARTBEAT: Duration = Duration::from_secs(1);
pub const LONGEST_SILENCE: Duration = Duration::from_secs(4);
/// Closing on unread bytes resets a connection, and the other side could lose our last words.
const LINGER: Duration = Duration::from_millis(300);
/// Keeps our own messages well below the limit, however fast a script plays.
const SHORTEST_GAP: Duration = Duration::from_millis(10);
const MOST_MESSAGES_A_SECOND: u32 = 250;

/// Carries whole messages. `None` means that it has closed, or broken a rule.
pub trait Socket {
    async fn send(&mut self, message: Vec<u8>) -> Option<()>;
    /// It may be cancelled, and then loses nothing.
    async fn receive(&mut self) -> Option<Vec<u8>>;
}

/// The loop's end of a connection.
struct Line {
    /// Only the latest message is kept, so a slow reader costs no memory.
    latest: watch::Sender<String>,
    /// Whoever orders one waits for its answer before the next.
    parcels: mpsc::UnboundedSender<String>,
    is_trusted: bool,
}

#[derive(Default)]
pub struct Lines {
    last_id: ConnectionId,
    open: HashMap<ConnectionId, Line>,
    pub listing: Option<Listing>,
    pub expected: Option<PublicKey>,
    /// Each opens the page.
    pub tokens: HashSet<String>,
}

#[derive(Clone)]
pub struct Switchboard {
    events: mpsc::Sender<NetEvent>,
    wake: Waker,
    lines: Arc<Mutex<Lines>>,
}

impl Switchboard {
    pub fn new(events: mpsc::Sender<NetEvent>, wake: Waker) -> Self {
        Self { events, wake, lines: Arc::default() }
    }

    pub fn lines(&self) -> MutexGuard<'_, Lines> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn report(&self, event: NetEvent) {
        if self.events.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    pub fn obey(&self, order: Order) {
        let mut lines = self.lines();
        match order {
            Order::Say(id, text) => drop(lines.open.get(&id).map(|line| line.latest.send_replace(text))),
            Order::Trust(id) => lines.open.get_mut(&id).into_iter().for_each(|line| line.is_trusted = true),
            Order::Send(id, text) => drop(lines.open.get(&id).map(|line| line.parcels.send(text))),
            Order::HangUp(id) => drop(lines.open.remove(&id)),
            Order::Advertise(listing) => lines.listing = listing,
            Order::Expect(key) => lines.expected = Some(key),
            Order::Honour(tokens) => lines.tokens = tokens,
            Order::Open(_) | Order::Close => {}
        }
    }

    pub async fn hang_up_all(&self) {
        if !std::mem::take(&mut self.lines().open).is_empty() {
            tokio::time::sleep(SHORTEST_GAP + LINGER).await;
        }
    }

    /// Until either side hangs up.
    pub async fn converse(&self, mut socket: impl Socket, peer: Peer) {
        let ((said, latest), (sent, parcels)) = (watch::channel(String::new()), mpsc::unbounded_channel());
        let id = {
            let mut lines = self.lines();
            lines.last_id += 1;
            let id = lines.last_id;
            lines.open.insert(id, Line { latest: said, parcels: sent, is_trusted: false });
            id
        };
        self.report(NetEvent::Connected(id, peer)).await;
        let mut heard_at = Instant::now();
        self.exchange(id, &mut socket, latest, parcels, &mut heard_at).await;
        self.lines().open.remove(&id);
        // One that was closed, and did not merely fall silent, was alive until now.
        let silence = Some(heard_at.elapsed()).filter(|&silence| silence >= LONGEST_SILENCE);
        self.report(NetEvent::Lost(id, silence.unwrap_or_default())).await;
    }

    async fn exchange(
        &self,
        id: ConnectionId,
        socket: &mut impl Socket,
        mut latest: watch::Receiver<String>,
        mut parcels: mpsc::UnboundedReceiver<String>,
        heard_at: &mut Instant,
    ) -> Option<()> {
        let (mut said_at, mut last_heard) = (Instant::now() - SHORTEST_GAP, Vec::new());
        let (mut second_began, mut heard_this_second) = (Instant::now(), 0);
        let (mut incoming, mut outgoing) = (Assembler::default(), VecDeque::new());
        loop {
            tokio::select! {
                // What has come is read first: after a stall of our own, the silence is not the other side's.
                biased;
                changed = latest.changed() => if changed.is_err() { break },
                message = socket.receive() => {
                    let message = message?;
                    // Until it has said who it is, nothing else keeps its place.
                    if !(message.is_empty() && last_heard.is_empty()) {
                        *heard_at = Instant::now();
                    }
                    if parcel::is_piece(&message) {
                        self.take_piece(id, &message, &mut incoming).await?;
                        continue;
                    }
                    if second_began.elapsed() >= Duration::from_secs(1) {
                        (second_began, heard_this_second) = (Instant::now(), 0);
                    }
                    heard_this_second += 1;
                    if heard_this_second > MOST_MESSAGES_A_SECOND {
                        return None;
                    }
                    if message != last_heard && !message.is_empty() {
                        self.report(NetEvent::Heard(id, String::from_utf8(message.clone()).ok()?)).await;
                        last_heard = message;
                    }
                    continue;
                }
                () = sleep_until(*heard_at + LONGEST_SILENCE) => return None,
                () = sleep_until(said_at + HEARTBEAT) => {}
                Some(text) = parcels.recv() => {
                    outgoing.extend(parcel::pieces(&text));
                    continue;
                }
                () = std::future::ready(()), if !outgoing.is_empty() => {
                    timeout(LONGEST_SILENCE, socket.send(outgoing.pop_front()?)).await.ok()??;
                    continue;
                }
            }
            if said_at.elapsed() < SHORTEST_GAP {
                sleep_until(said_at + SHORTEST_GAP).await;
            }
            let message = latest.borrow_and_update().clone().into_bytes();
            timeout(LONGEST_SILENCE, socket.send(message)).await.ok()??;
            said_at = Instant::now();
        }
        timeout(LINGER, async { while socket.receive().await.is_some() {} }).await.ok()
    }

    /// `None` if it breaks a rule.
    async fn take_piece(&self, id: ConnectionId, piece: &[u8], incoming: &mut Assembler) -> Option<()> {
        let is_trusted = self.lines().open.get(&id).is_some_and(|line| line.is_trusted);
        match is_trusted.then(|| incoming.add(piece))? {
            Assembled::NotYet => {}
            Assembled::Whole(text) => self.report(NetEvent::Parcel(id, text)).await,
            Assembled::Refused => return None,
        }
        Some(())
    }
}
