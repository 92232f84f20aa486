//! The evdev touch device. It is never grabbed, so other tools can read it and write to it.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

use evdev::raw_stream::RawDevice;
use evdev::{InputEvent, KeyCode, PropType};

use super::error::{Cause, DeviceError, Role};
use super::node;
use crate::device::input::{Axis, Capabilities, Decoder, RawEvent, Touch};
use crate::sorting::Sorting;

const DEFAULT_TOUCH: &str = "/dev/input/event0";
const ROLE: Role = Role::Touchscreen;

pub struct TouchDevice {
    path: PathBuf,
    /// Raw, because the crate's synchronising `Device` can lose a lift after an overflow.
    device: RawDevice,
    decoder: Decoder,
    last_read: Duration,
}

impl TouchDevice {
    pub fn open(path: &Path) -> Result<Self, DeviceError> {
        let file = node::open(path).map_err(|error| ROLE.unopened(path, &error))?;
        let device = RawDevice::from_fd(file).map_err(|_| ROLE.error(path, Cause::NotAnInputDevice))?;
        let declared = capabilities(&device).map_err(|error| ROLE.failed(path, error))?;
        let decoder = Decoder::new(declared).map_err(|why| {
            ROLE.error(path, Cause::NoTouches { name: device.name().unwrap_or_default().into(), why })
        })?;
        Ok(Self { path: path.to_owned(), device, decoder, last_read: Duration::ZERO })
    }

    /// The named device; or else the first touchscreen, a touchpad being the last resort.
    pub fn open_or_find(named: Option<&Path>) -> Result<Self, DeviceError> {
        if let Some(path) = named {
            return Self::open(path);
        }
        let usable = Self::nodes().into_iter().filter_map(|path| Self::open(&path).ok());
        let usual = || Self::open(Path::new(DEFAULT_TOUCH)).map_err(DeviceError::or_a_mouse);
        usable.min_by_key(Self::is_touchpad).map_or_else(usual, Ok)
    }

    /// Every event device, in the order of their numbers.
    pub fn nodes() -> Vec<PathBuf> {
        let entries = std::fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let number =
            |entry: std::fs::DirEntry| entry.file_name().to_str()?.strip_prefix("event")?.parse::<u32>().ok();
        let mut numbers: Vec<u32> = entries.filter_map(number).collect();
        numbers.order();
        numbers.iter().map(|number| format!("/dev/input/event{number}").into()).collect()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> &str {
        self.device.name().unwrap_or_default()
    }

    pub fn panel(&self) -> crate::device::input::Panel {
        self.decoder.panel()
    }

    fn is_touchpad(&self) -> bool {
        !self.device.properties().contains(PropType::DIRECT)
            && self.device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_TOOL_FINGER))
    }

    /// Everything that is waiting; an error means that the device has gone.
    pub(super) fn read(&mut self, now: Duration) -> io::Result<Vec<Touch>> {
        let events = node::read(&mut self.device)?;
        let earliest = std::mem::replace(&mut self.last_read, now);
        let Some(newest) = events.last().map(InputEvent::timestamp) else { return Ok(Vec::new()) };
        // Stamps are wall-clock time, which can jump: beyond a slow frame, only their spacing is believed.
        let lateness =
            newest.elapsed().ok().filter(|&late| late < Duration::from_secs(2)).unwrap_or_default();
        let mut touches = Vec::new();
        for event in events {
            let age = lateness + newest.duration_since(event.timestamp()).unwrap_or_default();
            let time = now.saturating_sub(age).max(earliest);
            touches.extend(self.decoder.feed(RawEvent {
                time,
                kind: event.event_type().0,
                code: event.code(),
                value: event.value(),
            }));
            if self.decoder.is_stale() {
                self.decoder.refresh(&capabilities(&self.device)?);
            }
        }
        Ok(touches)
    }
}

impl AsFd for TouchDevice {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.device.as_fd()
    }
}

pub(super) fn capabilities(device: &RawDevice) -> io::Result<Capabilities> {
    let axes = device
        .get_absinfo()?
        .map(|(code, info)| (code.0, Axis { min: info.minimum(), max: info.maximum(), value: info.value() }));
    let keys = device.supported_keys().into_iter().flat_map(|keys| keys.iter()).map(|key| key.code());
    Ok(Capabilities { axes: axes.collect(), keys: keys.collect() })
}
