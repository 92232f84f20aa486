//! Word of a new input device, so that waiting for one takes no wake-ups.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

pub struct Hotplug(OwnedFd);

impl Hotplug {
    /// `None` on a kernel without inotify, or while there is no input device at all.
    pub fn watch() -> Option<Self> {
        let watcher = inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC).ok()?;
        // A node may get its permissions only after it is made.
        inotify::add_watch(&watcher, "/dev/input", WatchFlags::CREATE | WatchFlags::ATTRIB).ok()?;
        Some(Self(watcher))
    }

    /// This is also true when the folder goes with its last device, which ends the watch.
    pub fn has_news(&self) -> bool {
        rustix::io::read(&self.0, &mut [0; 4096]).is_ok()
    }
}

impl AsFd for Hotplug {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
