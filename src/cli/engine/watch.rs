//! Looks at the manager's lines while a search runs, and stops it if they say so.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::{Inbox, Letter};
use super::terms::Terms;
use super::{first_word, pipes};

const GLANCE_EVERY: Duration = Duration::from_millis(5);
/// A line that comes this soon after a search begins was sent without waiting for it, as by a script.
const SAME_BREATH: Duration = Duration::from_millis(50);
/// A manager that is still there after this long hears how the search is going.
const PATIENCE: Duration = Duration::from_millis(150);
/// Whatever follows one of these concerns a later search.
const REQUESTS: [&str; 5] = ["BEGIN", "TURN", "BOARD", "SWAP2BOARD", "YXNBEST"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    CarryOn,
    AnswerNow,
    /// Nobody wants the answer.
    Quit,
}

pub struct Watch {
    pub stop: AtomicBool,
    pub started: Instant,
    terms: Terms,
    /// The manager is waiting for the answer before it says more, which a script never does.
    has_audience: AtomicBool,
}

impl Watch {
    pub fn new(terms: Terms) -> Self {
        Self {
            stop: AtomicBool::new(false),
            started: Instant::now(),
            terms,
            has_audience: AtomicBool::new(false),
        }
    }

    pub fn has_audience(&self) -> bool {
        self.has_audience.load(Relaxed)
    }

    /// Runs `think`, which must heed `stop`. `None` if the manager has quit meanwhile.
    pub fn over<T>(&self, inbox: &mut Inbox, think: impl FnOnce() -> T) -> Option<T> {
        let keep_watch = || {
            while !self.stop.load(Relaxed) {
                let (now, unread) = (Instant::now(), inbox.peek());
                self.has_audience.store(unread.is_empty() && now - self.started > PATIENCE, Relaxed);
                let order = if pipes::output_is_closed() { Order::Quit } else { self.order(unread, now) };
                if order != Order::CarryOn {
                    self.stop.store(true, Relaxed);
                    return order;
                }
                thread::park_timeout(GLANCE_EVERY);
            }
            Order::CarryOn
        };
        thread::scope(|scope| {
            // If the system refuses the thread, the search still keeps to its own limits.
            let watcher = thread::Builder::new().name("watch".into()).spawn_scoped(scope, keep_watch);
            let answer = think();
            self.stop.store(true, Relaxed);
            let order = watcher.ok().and_then(|watcher| {
                watcher.thread().unpark();
                watcher.join().ok()
            });
            (order != Some(Order::Quit)).then_some(answer)
        })
    }

    fn order<'a>(&self, unread: impl IntoIterator<Item = &'a Letter>, now: Instant) -> Order {
        let mut terms = self.terms.clone();
        let is_endless = terms.is_endless();
        for letter in unread {
            let is_news = letter.arrived > self.started + SAME_BREATH;
            let line = letter.line.as_ref().ok().and_then(Option::as_deref);
            match line.map(first_word) {
                Some(("YXSTOP", _)) => return Order::AnswerNow,
                Some(("END", _)) if is_news => return Order::Quit,
                Some(("END", _)) | None if is_news || is_endless => return Order::AnswerNow,
                // Yixin-Board begins a new game without stopping us, and discards one answer.
                Some(("START", _)) if is_news && terms.is_yixin => return Order::AnswerNow,
                Some(("INFO", rest)) if is_news || is_endless => terms.note(rest),
                Some((command, _)) if REQUESTS.contains(&command) || command == "END" => break,
                _ => {}
            }
        }
        let is_due = terms.limits().time.is_some_and(|time| now - self.started >= time);
        if is_due { Order::AnswerNow } else { Order::CarryOn }
    }
}

#[cfg(test)]
mod tests {
    use super::Order::{AnswerNow, CarryOn, Quit};
    use super::*;

    /// One second into a search with this limit, given lines that came after so many milliseconds.
    fn order(limit: &str, millis: u64, lines: &str) -> Order {
        let mut terms = Terms::default();
        terms.note(limit);
        let watch = Watch::new(terms);
        let arrived = watch.started + Duration::from_millis(millis);
        let letter = |line: &str| Letter { line: Ok((line != "EOF").then(|| line.into())), arrived };
        let letters: Vec<Letter> = lines.split(';').map(letter).collect();
        watch.order(&letters, watch.started + Duration::from_secs(1))
    }

    #[test]
    fn a_script_gets_its_full_answer_and_a_manager_is_obeyed() {
        for (lines, waiting, news) in [
            ("END", CarryOn, Quit),
            ("EOF", CarryOn, AnswerNow),
            ("YXSTOP;END", AnswerNow, AnswerNow),
            ("TURN 1,1;YXSTOP", CarryOn, CarryOn),
            ("END;YXSTOP", CarryOn, Quit),
            ("INFO TIMEOUT_TURN 0", CarryOn, AnswerNow),
            ("INFO TIMEOUT_TURN 900", CarryOn, AnswerNow),
            ("INFO TIMEOUT_TURN 2000", CarryOn, CarryOn),
            ("INFO TIME_LEFT 100", CarryOn, AnswerNow),
            ("ABOUT;START 15", CarryOn, CarryOn),
        ] {
            let orders = [1, 500].map(|millis| order("TIMEOUT_TURN 30000", millis, lines));
            assert_eq!(orders, [waiting, news], "{lines}");
        }
    }

    #[test]
    fn a_search_without_a_real_limit_does_not_outlive_its_script() {
        for lines in ["END", "EOF", "INFO TIMEOUT_TURN 0"] {
            assert_eq!(order("TIMEOUT_TURN 2000000", 1, lines), AnswerNow);
            assert_eq!(order("MAX_DEPTH 225", 1, lines), AnswerNow);
            assert_eq!(order("MAX_NODE 900000000", 1, lines), CarryOn);
        }
    }
}
