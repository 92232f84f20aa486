//! The sockets. None is open, and their thread does not exist, until a link orders it.

mod client;
mod conversation;
mod discovery;
pub mod interfaces;
mod noise;
mod parcel;
mod server;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use conversation::Switchboard;
pub use noise::generate as fresh_identity;
use server::Venue;
use tokio::sync::mpsc;

use super::traffic::Role;
use super::{NetEvent, Order, PORT};
use crate::device::Waker;

/// Beyond these, connections wait for the loop, and the loop for the disk. So no peer can fill the memory.
const MOST_EVENTS: usize = 64;
const MOST_HELD_BACK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Network,
    /// For a script, which is given loopback's address where there is no other.
    NetworkOrLoopback,
    Loopback,
}

impl Reach {
    /// `GOMOKU_NET=loopback` keeps the program on this machine.
    pub fn of_environment(is_scripted: bool) -> Self {
        match std::env::var("GOMOKU_NET").as_deref() {
            Ok("loopback") => Self::Loopback,
            _ if is_scripted => Self::NetworkOrLoopback,
            _ => Self::Network,
        }
    }
}

pub struct Network {
    reach: Reach,
    /// The data folder; see [`noise::new_identity`].
    folder: Option<PathBuf>,
    wake: Waker,
    open: Option<Channels>,
    /// Each one first waits for the one before, and so for its port.
    thread: Option<JoinHandle<()>>,
}

struct Channels {
    orders: mpsc::UnboundedSender<Order>,
    events: mpsc::Receiver<NetEvent>,
    has_answered: bool,
}

impl Network {
    pub fn new(reach: Reach, folder: Option<PathBuf>, wake: Waker) -> Self {
        Self { reach, folder, wake, open: None, thread: None }
    }

    /// What goes out is returned as a call, to be made once the disk has all that it rests on.
    pub fn take_order(&mut self, order: Order) -> Option<impl FnOnce() + Send + use<>> {
        match order {
            Order::Open(role) => self.start(role),
            // The thread goes on until the last call that was handed out has been made.
            Order::Close => self.open = None,
            order => {
                let (orders, wake) = (self.open.as_ref()?.orders.clone(), Arc::clone(&self.wake));
                return Some(move || {
                    let was_congested = orders.strong_count() > MOST_HELD_BACK;
                    let _ = orders.send(order);
                    drop(orders);
                    if was_congested {
                        wake();
                    }
                });
            }
        }
        None
    }

    /// A script waits for the first, so that an invitation has its address at once.
    pub fn take_events(&mut self, is_scripted: bool) -> Vec<NetEvent> {
        let Some(open) = self.open.as_mut().filter(|open| open.orders.strong_count() <= MOST_HELD_BACK)
        else {
            return Vec::new();
        };
        let first = if is_scripted && !open.has_answered { open.events.blocking_recv() } else { None };
        open.has_answered = true;
        first
            .into_iter()
            .chain(std::iter::from_fn(|| open.events.try_recv().ok()))
            .take(MOST_EVENTS)
            .collect()
    }

    fn start(&mut self, role: Role) {
        let ((orders, inbox), (outbox, events)) = (mpsc::unbounded_channel(), mpsc::channel(MOST_EVENTS));
        self.open = Some(Channels { orders, events, has_answered: false });
        let switchboard = Switchboard::new(outbox, Arc::clone(&self.wake));
        let (previous, reach, folder) = (self.thread.take(), self.reach, self.folder.clone());
        self.thread = Some(thread::spawn(move || {
            let _ = previous.map(JoinHandle::join);
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(run(role, reach, folder, inbox, &switchboard));
                    // A name that is still being looked up must not hold up the exit.
                    runtime.shutdown_background();
                }
                Err(why) => log::warn!("the network cannot start: {why}"),
            }
        }));
    }
}

/// The last words are sent before the program ends.
impl Drop for Network {
    fn drop(&mut self) {
        self.open = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

async fn run(
    role: Role,
    reach: Reach,
    folder: Option<PathBuf>,
    mut orders: mpsc::UnboundedReceiver<Order>,
    switchboard: &Switchboard,
) {
    let work = async {
        if reach != Reach::Loopback {
            interfaces::bring_up();
        }
        let outcome = match role {
            Role::Search => discovery::search(reach, switchboard).await,
            Role::Host(known) => {
                let fresh = noise::new_identity(folder.as_deref()).await;
                server::serve(known.unwrap_or(fresh), Venue::Table, reach, switchboard).await
            }
            Role::Club(identity) => server::serve(identity, Venue::Club, reach, switchboard).await,
            Role::Visit(known, destination) => {
                let fresh = noise::new_identity(folder.as_deref()).await;
                client::visit(known.unwrap_or(fresh), destination, client::BETWEEN_CALLS, reach, switchboard)
                    .await
            }
            Role::Member(known, destination) => {
                let fresh = noise::new_identity(folder.as_deref()).await;
                client::visit(
                    known.unwrap_or(fresh),
                    destination,
                    client::BETWEEN_CALLS_TO_A_CLUB,
                    reach,
                    switchboard,
                )
                .await
            }
        };
        let Err(fault) = outcome;
        switchboard.report(NetEvent::Failed(fault)).await;
        std::future::pending().await
    };
    let obey = async {
        while let Some(order) = orders.recv().await {
            switchboard.obey(order);
        }
    };
    tokio::select! { () = work => {}, () = obey => {} }
    switchboard.hang_up_all().await;
}
