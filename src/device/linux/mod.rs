//! A Linux framebuffer and evdev devices: the board.

mod error;
mod hotplug;
pub mod inject;
mod link;
mod mice;
mod node;
mod pointers;
mod screen;
mod touch;

use std::time::{Duration, Instant};

pub use error::DeviceError;
pub use link::set_link_up;
pub use mice::is_mouse;
pub use pointers::Pointers;
pub use screen::{DEFAULT_SCREEN, Screen};
pub use touch::TouchDevice;

use super::self_pipe::SelfPipe;
use super::speaker::{Speaker, play_on_dsp};
use super::{Event, Platform, Waker};
use crate::device::sound::{Sound, Volume};
use crate::ui::gfx::{Canvas, Xy};

pub struct Devices {
    screen: screen::Claimed,
    pointers: Pointers,
    speaker: Speaker,
    self_pipe: SelfPipe,
    started: Instant,
}

impl Devices {
    pub fn new(screen: Screen, pointers: Pointers) -> Result<Self, Box<dyn std::error::Error>> {
        let self_pipe = SelfPipe::new()?;
        super::signals::survive_hangup()?;
        Ok(Self {
            screen: screen.claim()?,
            pointers,
            speaker: Speaker::new(play_on_dsp),
            self_pipe,
            started: Instant::now(),
        })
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
        let deadline = deadline.into_iter().chain(self.pointers.deadline()).min();
        self.self_pipe
            .sleep(&self.pointers.sources(), deadline.map(|deadline| deadline.saturating_sub(self.now())));
        let mut events = self.pointers.read(self.now());
        events.extend(self.self_pipe.must_quit().then_some(Event::Quit));
        events
    }

    fn sound(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn present(&mut self, part: &Canvas) {
        self.screen.show(part);
    }

    fn waker(&self) -> Waker {
        self.self_pipe.waker()
    }
}
