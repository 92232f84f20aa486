//! What can be learnt about the manager's ends of our input and output without waiting.

#[cfg(unix)]
use rustix::event::{PollFd, PollFlags, Timespec, poll};

#[cfg(unix)]
fn state(file: impl std::os::fd::AsFd, asked: PollFlags) -> PollFlags {
    let mut files = [PollFd::new(&file, asked)];
    poll(&mut files, Some(&Timespec::default())).map_or(PollFlags::empty(), |_| files[0].revents())
}

/// Whether a read would return at once.
#[cfg(unix)]
pub fn input_is_waiting() -> bool {
    !state(std::io::stdin(), PollFlags::IN).is_empty()
}

#[cfg(unix)]
pub fn output_is_closed() -> bool {
    state(std::io::stdout(), PollFlags::empty()).intersects(PollFlags::ERR | PollFlags::HUP)
}

#[cfg(not(unix))]
pub fn input_is_waiting() -> bool {
    false
}

#[cfg(not(unix))]
pub fn output_is_closed() -> bool {
    false
}
