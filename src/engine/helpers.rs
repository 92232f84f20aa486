//! The threads that help a search (Lazy SMP). Between searches they sleep on a channel.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::has_room;

const MOST_HELPERS: usize = 63;
/// The address space that a new thread may claim, with some to spare. On 64-bit systems glibc maps
/// 128 MB to place a thread's heap, and an allocation that then fails would abort the program.
const ROOM_FOR_A_THREAD: usize = if usize::BITS > 32 { 140 << 20 } else { 12 << 20 };

/// One thread's share of a search. It returns the nodes that it searched.
pub type Work = Arc<dyn Fn() -> u64 + Send + Sync>;

struct Helper {
    work: Sender<Work>,
    nodes: Receiver<u64>,
}

impl Helper {
    /// `None` if the system has no thread or no room to give. The thread ends with its channel.
    fn spawn() -> Option<Self> {
        if !has_room(ROOM_FOR_A_THREAD) {
            return None;
        }
        let (work, orders) = mpsc::channel::<Work>();
        let (report, nodes) = mpsc::channel();
        let serve = move || {
            let mut searched = 0;
            while report.send(searched).is_ok()
                && let Ok(work) = orders.recv()
            {
                searched = work();
            }
        };
        thread::Builder::new().name("search".into()).spawn(serve).ok()?;
        // Its first report shows that it has its heap, so that the next test for room is a true one.
        nodes.recv().ok()?;
        Some(Self { work, nodes })
    }
}

#[derive(Default)]
pub struct Helpers(Vec<Helper>);

impl Helpers {
    /// Sets `count` threads to work. One that the system refuses only makes the search weaker.
    pub fn start(&mut self, count: usize, work: &Work) {
        let count = count.min(MOST_HELPERS);
        self.0.truncate(count);
        let missing = count - self.0.len();
        self.0.extend((0..missing).map_while(|_| Helper::spawn()));
        self.0.retain(|helper| helper.work.send(Arc::clone(work)).is_ok());
    }

    /// Waits for the work to end, and returns the nodes searched.
    pub fn finish(&self) -> u64 {
        self.0.iter().filter_map(|helper| helper.nodes.recv().ok()).sum()
    }
}
