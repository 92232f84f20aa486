//! Windows and macOS, through minifb, which has to be polled.

use std::error::Error;
use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, WindowOptions};

use super::{SIZE, TITLE};
use crate::gfx::{Canvas, Rect, Xy};
use crate::input::{Phase, Touch};
use crate::platform::speaker::{Speaker, play_by_program};
use crate::platform::{Event, Platform, QuitSignal};
use crate::sound::{Sound, Volume};

const POLLS_A_SECOND: usize = 120;

pub struct Window {
    window: minifb::Window,
    pixels: Vec<u32>,
    finger: Option<Xy>,
    quit: QuitSignal,
    speaker: Speaker,
    started: Instant,
}

impl Window {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        let mut window =
            minifb::Window::new(TITLE, SIZE.x as usize, SIZE.y as usize, WindowOptions::default())?;
        window.set_target_fps(POLLS_A_SECOND);
        let pixels = vec![0; (SIZE.x * SIZE.y) as usize];
        Ok(Self {
            window,
            pixels,
            finger: None,
            quit: QuitSignal::catch()?,
            speaker: Speaker::new(play_by_program),
            started: Instant::now(),
        })
    }
}

impl Platform for Window {
    fn size(&self) -> Xy {
        SIZE
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, _deadline: Option<Duration>) -> Vec<Event> {
        let shown = self.window.update_with_buffer(&self.pixels, SIZE.x as usize, SIZE.y as usize);
        if shown.is_err() || !self.window.is_open() || self.quit.is_raised() {
            return vec![Event::Quit];
        }
        let pointer = self.window.get_mouse_pos(MouseMode::Pass).map(|(x, y)| Xy::new(x as i32, y as i32));
        let finger = pointer.filter(|_| self.window.get_mouse_down(MouseButton::Left));
        let phase = match (std::mem::replace(&mut self.finger, finger), finger) {
            (None, Some(at)) => Phase::Down(at),
            (Some(before), Some(at)) if before != at => Phase::Move(at),
            (Some(_), None) => Phase::Up,
            _ => return Vec::new(),
        };
        vec![Event::Touch(Touch { time: self.now(), phase, panel: None })]
    }

    fn sound(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn present(&mut self, canvas: &Canvas, areas: &[Rect]) {
        for area in areas {
            for y in area.y..area.bottom() {
                let row = &mut self.pixels[(y * SIZE.x + area.x) as usize..];
                for (pixel, color) in row.iter_mut().zip(canvas.span(area.x, y, area.w)) {
                    *pixel = u32::from_le_bytes(color.bgra());
                }
            }
        }
    }
}
