//! A Linux framebuffer and an evdev touch device: the board.

mod error;
pub mod inject;
mod screen;
mod touch;

use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use screen::{DEFAULT_SCREEN, Screen};
pub use touch::TouchDevice;

use super::alarm::Alarm;
use super::speaker::{Speaker, play_on_dsp};
use super::{Event, Platform, Waker};
use crate::gfx::{Canvas, Rect, Xy};
use crate::sound::{Sound, Volume};

const RECONNECT_EVERY: Duration = Duration::from_secs(1);

pub struct Devices {
    screen: screen::Claimed,
    /// `None` while the device is away.
    touch: Option<TouchDevice>,
    /// As the user named it; `None` means whichever is the touchscreen.
    touch_path: Option<PathBuf>,
    speaker: Speaker,
    alarm: Alarm,
    started: Instant,
}

impl Devices {
    pub fn new(
        screen: Screen,
        touch: TouchDevice,
        touch_path: Option<&Path>,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let alarm = Alarm::new()?;
        super::signals::survive_hangup()?;
        Ok(Self {
            screen: screen.claim()?,
            touch: Some(touch),
            touch_path: touch_path.map(Path::to_owned),
            speaker: Speaker::new(play_on_dsp),
            alarm,
            started: Instant::now(),
        })
    }

    fn read_touch(&mut self) -> Vec<Event> {
        let now = self.now();
        let Some(device) = &mut self.touch else {
            self.touch = TouchDevice::open_or_find(self.touch_path.as_deref()).ok();
            return self.touch.iter().map(|_| Event::TouchPresent(true)).collect();
        };
        match device.read(now) {
            Ok(touches) => touches.into_iter().map(Event::Touch).collect(),
            Err(error) => {
                log::warn!(
                    "lost the touch device {}: {error}; waiting for it to return",
                    device.path().display()
                );
                self.touch = None;
                vec![Event::TouchPresent(false)]
            }
        }
    }
}

impl Platform for Devices {
    fn size(&self) -> Xy {
        self.screen.size()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event> {
        let until_deadline = deadline.map(|deadline| deadline.saturating_sub(self.now()));
        let until_retry = self.touch.is_none().then_some(RECONNECT_EVERY);
        self.alarm.sleep(
            self.touch.as_ref().map(AsFd::as_fd).as_slice(),
            until_deadline.into_iter().chain(until_retry).min(),
        );
        let mut events = self.read_touch();
        events.extend(self.alarm.must_quit().then_some(Event::Quit));
        events
    }

    fn sound(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn present(&mut self, canvas: &Canvas, areas: &[Rect]) {
        areas.iter().for_each(|&area| self.screen.show(canvas, area));
    }

    fn waker(&self) -> Waker {
        self.alarm.waker()
    }
}
