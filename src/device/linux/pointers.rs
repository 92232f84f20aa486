//! The touchscreen and the mice, any of which may come and go.

use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::TouchDevice;
use super::error::DeviceError;
use super::hotplug::Hotplug;
use super::mice::Mice;
use crate::device::Event;
use crate::ui::gfx::Xy;

const SEARCH_EVERY: Duration = Duration::from_secs(1);

pub struct Pointers {
    /// `None` while the device is away.
    touch: Option<TouchDevice>,
    /// As the user named it; `None` means whichever is the touchscreen.
    touch_path: Option<PathBuf>,
    mice: Mice,
    hotplug: Option<Hotplug>,
    last_search: Duration,
    /// What the game has yet to hear about how it started.
    unreported: Vec<Event>,
}

impl Pointers {
    /// A mouse makes up for a missing touchscreen, unless the user named one.
    pub fn open(touch_path: Option<&Path>, screen: Xy) -> Result<Self, DeviceError> {
        let mut pointers = Self {
            touch: None,
            touch_path: touch_path.map(Path::to_owned),
            // Before the search, so that no device can slip in between the two.
            hotplug: Hotplug::watch(),
            mice: Mice::find(screen),
            last_search: Duration::ZERO,
            unreported: Vec::new(),
        };
        match TouchDevice::open_or_find(touch_path) {
            Ok(touch) => pointers.touch = Some(touch),
            Err(error) if touch_path.is_some() || pointers.mice.is_empty() => return Err(error),
            Err(_) => {
                log::warn!(
                    "no touchscreen was found, so the mouse takes its place; `gomoku doctor` says why"
                );
                pointers.unreported.push(Event::TouchPresent(false));
                pointers.unreported.extend(pointers.mice.announce().map(Event::Mouse));
            }
        }
        Ok(pointers)
    }

    pub fn sources(&self) -> Vec<BorrowedFd<'_>> {
        let mut sources: Vec<_> = self.mice.sources().collect();
        sources.extend(self.touch.as_ref().map(AsFd::as_fd));
        sources.extend(self.hotplug.as_ref().map(AsFd::as_fd));
        sources
    }

    /// When [`Self::read`] is needed although no source is ready.
    pub fn deadline(&self) -> Option<Duration> {
        if !self.unreported.is_empty() {
            return Some(Duration::ZERO);
        }
        // Whoever plays with a mouse is not waiting for the panel, and word of its return will do.
        let can_rest = self.touch.is_some() || (self.hotplug.is_some() && !self.mice.is_empty());
        (!can_rest).then_some(self.last_search + SEARCH_EVERY)
    }

    pub fn read(&mut self, now: Duration) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.unreported);
        events.extend(self.mice.read().into_iter().map(Event::Mouse));
        self.read_touch(now, &mut events);
        if self.hotplug.as_ref().is_some_and(Hotplug::has_news)
            || self.deadline().is_some_and(|due| due <= now)
        {
            self.search(now, &mut events);
        }
        events
    }

    fn read_touch(&mut self, now: Duration, events: &mut Vec<Event>) {
        let Some(device) = &mut self.touch else { return };
        match device.read(now) {
            Ok(touches) => events.extend(touches.into_iter().map(Event::Touch)),
            Err(error) => {
                log::warn!(
                    "lost the touch device {}: {error}; waiting for it to return",
                    device.path().display()
                );
                self.touch = None;
                events.push(Event::TouchPresent(false));
                events.extend(self.mice.announce().map(Event::Mouse));
            }
        }
    }

    fn search(&mut self, now: Duration, events: &mut Vec<Event>) {
        self.last_search = now;
        // The folder may be a new one by now.
        self.hotplug = Hotplug::watch();
        self.mice.find_more();
        if self.touch.is_none() {
            self.touch = TouchDevice::open_or_find(self.touch_path.as_deref()).ok();
            events.extend(match self.touch {
                Some(_) => Some(Event::TouchPresent(true)),
                None => self.mice.announce().map(Event::Mouse),
            });
        }
    }
}
