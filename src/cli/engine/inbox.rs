//! The manager's lines, read on a thread of their own so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use super::pipes;

/// Only `INFO folder` comes near this, and we have no use for it.
const LONGEST_LINE: u64 = 4096;
/// In lines. A longer script waits in its pipe.
const LOOK_AHEAD: usize = 1024;

pub struct Letter {
    /// Trimmed and in capitals; `None` at the end of the input.
    pub line: io::Result<Option<String>>,
    pub arrived: Instant,
}

pub struct Inbox {
    /// `None` if the system refused the thread. Lines are then read only between searches.
    incoming: Option<Receiver<Letter>>,
    unread: VecDeque<Letter>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, incoming) = mpsc::sync_channel(LOOK_AHEAD);
        let read_all = move || {
            let mut input = BufReader::new(TimedInput { arrived: Instant::now() });
            loop {
                let line = read_line(&mut input);
                let is_last = !matches!(line, Ok(Some(_)));
                if sender.send(Letter { line, arrived: input.get_ref().arrived }).is_err() || is_last {
                    break;
                }
            }
        };
        let reader = thread::Builder::new().name("input".into()).spawn(read_all);
        Self { incoming: reader.ok().map(|_| incoming), unread: VecDeque::new() }
    }

    /// Waits for a line; `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        let Some(incoming) = &self.incoming else { return read_line(&mut io::stdin().lock()) };
        self.unread.pop_front().or_else(|| incoming.recv().ok()).map_or(Ok(None), |letter| letter.line)
    }

    /// What has come and is not yet read, oldest first. It stays unread.
    pub fn peek(&mut self) -> &VecDeque<Letter> {
        let room = LOOK_AHEAD - self.unread.len();
        self.unread.extend(self.incoming.iter().flat_map(Receiver::try_iter).take(room));
        &self.unread
    }
}

/// Standard input, and when it last had to be waited for. What was there already is no younger than
/// that, however slow we were to read it.
struct TimedInput {
    arrived: Instant,
}

impl Read for TimedInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let was_waiting = pipes::input_is_waiting();
        let count = io::stdin().read(buffer);
        if !was_waiting {
            self.arrived = Instant::now();
        }
        count
    }
}

/// A line that is too long is cut, and marked so that it cannot pass for a shorter one.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
        line.extend(b"...");
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase()))
}
