//! Opening and reading an evdev node, whatever its device is.

use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::path::Path;

use evdev::InputEvent;
use evdev::raw_stream::RawDevice;
use rustix::fs::{Mode, OFlags};

pub fn open(path: &Path) -> io::Result<OwnedFd> {
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    Ok(rustix::fs::open(path, flags, Mode::empty())?)
}

/// Everything that is waiting; an error means that the device has gone.
pub fn read(device: &mut RawDevice) -> io::Result<Vec<InputEvent>> {
    let mut events = Vec::new();
    loop {
        match device.fetch_events() {
            Ok(batch) => events.extend(batch),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
                return Ok(events);
            }
            Err(error) => return Err(error),
        }
    }
}
