//! Every mouse that is plugged in. They move one pointer between them.

use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use evdev::raw_stream::RawDevice;
use evdev::{KeyCode, RelativeAxisCode};

use super::{TouchDevice, node};
use crate::device::input::{Mouse, MouseDecoder};
use crate::ui::gfx::Xy;

pub struct Mice {
    devices: Vec<(PathBuf, RawDevice)>,
    decoder: MouseDecoder,
}

impl Mice {
    pub fn find(screen: Xy) -> Self {
        let mut mice = Self { devices: Vec::new(), decoder: MouseDecoder::new(screen) };
        mice.find_more();
        mice
    }

    pub fn find_more(&mut self) {
        for path in TouchDevice::nodes() {
            if self.devices.iter().all(|(known, _)| *known != path)
                && let Some(device) = open(&path)
            {
                self.devices.push((path, device));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.devices.is_empty()
    }

    /// Shows the pointer where it is, if there is a mouse to move it.
    pub fn announce(&self) -> Option<Mouse> {
        (!self.is_empty()).then(|| Mouse::Moved(self.decoder.at()))
    }

    pub fn sources(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        self.devices.iter().map(|(_, device)| device.as_fd())
    }

    /// Everything that is waiting. A mouse that has gone is forgotten.
    pub fn read(&mut self) -> Vec<Mouse> {
        let mut changes = Vec::new();
        self.devices.retain_mut(|(_, device)| {
            let Ok(events) = node::read(device) else {
                changes.push(Mouse::Gone);
                return false;
            };
            for event in events {
                changes.extend(self.decoder.feed(event.event_type().0, event.code(), event.value()));
            }
            true
        });
        changes
    }
}

pub fn is_mouse(path: &Path) -> bool {
    open(path).is_some()
}

fn open(path: &Path) -> Option<RawDevice> {
    let device = RawDevice::from_fd(node::open(path).ok()?).ok()?;
    let axes = device.supported_relative_axes()?;
    let moves = axes.contains(RelativeAxisCode::REL_X) && axes.contains(RelativeAxisCode::REL_Y);
    let clicks = device.supported_keys()?.contains(KeyCode::BTN_LEFT);
    (moves && clicks).then_some(device)
}
