//! Sleeping until input, a deadline, a signal or another thread says otherwise: the self-pipe trick.

use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::signals::QUIT_SIGNALS;
use super::{QuitSignal, Waker};

/// Signals and threads write to `writer`, which makes `reader` readable. Unlike a flag alone,
/// that cannot be missed between a check and a sleep.
pub struct SelfPipe {
    reader: UnixStream,
    writer: Arc<UnixStream>,
    quit: QuitSignal,
}

impl SelfPipe {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        reader.set_nonblocking(true)?;
        writer.set_nonblocking(true)?;
        let quit = QuitSignal::catch()?;
        for signal in QUIT_SIGNALS {
            signal_hook::low_level::pipe::register(signal, writer.try_clone()?)?;
        }
        Ok(Self { reader, writer: Arc::new(writer), quit })
    }

    pub fn sleep(&self, inputs: &[BorrowedFd<'_>], timeout: Option<Duration>) {
        let mut sources = vec![PollFd::new(&self.reader, PollFlags::IN)];
        sources.extend(inputs.iter().map(|&input| PollFd::from_borrowed_fd(input, PollFlags::IN)));
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        // Being interrupted is just an early wake-up.
        let _ = poll(&mut sources, timeout.as_ref());
        if !sources[0].revents().is_empty() {
            let _ = (&self.reader).read(&mut [0; 256]);
        }
    }

    pub fn must_quit(&self) -> bool {
        self.quit.is_raised()
    }

    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "winit has its own way to wake"))]
    pub fn waker(&self) -> Waker {
        let writer = Arc::clone(&self.writer);
        // A full socket means that the loop has a wake-up waiting already.
        Arc::new(move || drop((&*writer).write(&[0])))
    }
}
