//! Sleeping until input, a deadline, a signal or another thread says otherwise.

use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::signals::QUIT_SIGNALS;
use super::{QuitSignal, Waker};

/// Signals and threads write to `bell`, which makes `ear` readable. Unlike a flag alone,
/// that cannot be missed between a check and a sleep.
pub struct Alarm {
    ear: UnixStream,
    bell: Arc<UnixStream>,
    quit: QuitSignal,
}

impl Alarm {
    pub fn new() -> io::Result<Self> {
        let (ear, bell) = UnixStream::pair()?;
        ear.set_nonblocking(true)?;
        bell.set_nonblocking(true)?;
        let quit = QuitSignal::catch()?;
        for signal in QUIT_SIGNALS {
            signal_hook::low_level::pipe::register(signal, bell.try_clone()?)?;
        }
        Ok(Self { ear, bell: Arc::new(bell), quit })
    }

    pub fn sleep(&self, inputs: &[BorrowedFd<'_>], timeout: Option<Duration>) {
        let mut sources = vec![PollFd::new(&self.ear, PollFlags::IN)];
        sources.extend(inputs.iter().map(|&input| PollFd::from_borrowed_fd(input, PollFlags::IN)));
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        // Being interrupted is just an early wake-up.
        let _ = poll(&mut sources, timeout.as_ref());
        if !sources[0].revents().is_empty() {
            let _ = (&self.ear).read(&mut [0; 256]);
        }
    }

    pub fn must_quit(&self) -> bool {
        self.quit.is_raised()
    }

    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "winit has its own way to wake"))]
    pub fn waker(&self) -> Waker {
        let bell = Arc::clone(&self.bell);
        // A full socket means that the loop has a wake-up waiting already.
        Arc::new(move || drop((&*bell).write(&[0])))
    }
}
