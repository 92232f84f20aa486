//! A framebuffer in memory, with a finger and a clock that a script moves.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Clipboard, Event, Platform, Surface, Waker};
use crate::device::input::{Phase, Touch};
use crate::device::sound::{Sound, Volume};
use crate::ui::gfx::{Canvas, Xy};

/// A picture is only described.
#[derive(Debug, Default)]
struct MockClipboard(Mutex<Option<String>>);

impl Clipboard for MockClipboard {
    fn text(&self) -> Option<String> {
        self.0.lock().ok()?.clone()
    }

    fn set_text(&self, text: String) -> bool {
        self.0.lock().map(|mut held| *held = Some(text)).is_ok()
    }

    fn set_picture(&self, picture: &Canvas) -> bool {
        let size = picture.bounds().size();
        self.set_text(format!("picture {}x{}", size.x, size.y))
    }
}

pub struct Mock {
    clipboard: Arc<MockClipboard>,
    surface: Surface,
    memory: Vec<u8>,
    now: Duration,
    /// `wait` moves the clock no further than this.
    horizon: Duration,
    pending: Vec<Event>,
    presented_pixels: u64,
    sounds: Vec<Sound>,
    wake_ups: (SyncSender<()>, Receiver<()>),
}

impl Mock {
    pub fn new(size: Xy) -> Self {
        let surface = Surface::stock(size);
        let (now, horizon) = (Duration::ZERO, Duration::ZERO);
        Self {
            clipboard: Arc::default(),
            memory: vec![0; surface.end()],
            surface,
            now,
            horizon,
            pending: Vec::new(),
            presented_pixels: 0,
            sounds: Vec::new(),
            wake_ups: mpsc::sync_channel(1),
        }
    }

    pub fn send(&mut self, event: Event) {
        self.pending.push(event);
    }

    /// As a window is.
    pub fn resize(&mut self, size: Xy) {
        self.surface = Surface::stock(size);
        self.memory = vec![0; self.surface.end()];
        self.send(Event::Resized);
    }

    /// A finger, in screen pixels, now.
    pub fn finger(&mut self, phase: Phase) {
        self.send(Event::Touch(Touch { time: self.now, phase, panel: None }));
    }

    pub fn let_pass(&mut self, time: Duration) {
        self.horizon += time;
    }

    /// In real time, until another thread has something for the loop.
    pub fn await_wake_up(&self, patience: Duration) {
        let _ = self.wake_ups.1.recv_timeout(patience);
    }

    /// Moves the clock on, past any deadlines, until no more than `rest` is left to pass.
    pub fn skip_all_but(&mut self, rest: Duration) {
        self.now = self.now.max(self.horizon.saturating_sub(rest));
    }

    /// Whether every event has been taken and all the time allowed has passed.
    pub fn is_spent(&self) -> bool {
        self.pending.is_empty() && self.now == self.horizon
    }

    /// What the framebuffer holds, which is only what was presented.
    pub fn picture(&self) -> Canvas {
        self.surface.read(&self.memory)
    }

    /// Those begun since this was last called.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn presented_pixels(&self) -> u64 {
        self.presented_pixels
    }
}

impl Platform for Mock {
    fn size(&self) -> Xy {
        self.surface.size
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event> {
        if self.pending.is_empty() {
            self.now = deadline.unwrap_or(self.horizon).clamp(self.now, self.horizon);
        }
        std::mem::take(&mut self.pending)
    }

    fn takes_answers(&self) -> bool {
        false
    }

    fn clipboard(&self) -> Option<Arc<dyn Clipboard>> {
        Some(self.clipboard.clone())
    }

    fn waker(&self) -> Waker {
        let sender = self.wake_ups.0.clone();
        Arc::new(move || _ = sender.try_send(()))
    }

    fn sound(&mut self, sound: Sound, _volume: Volume) {
        self.sounds.push(sound);
    }

    fn present(&mut self, part: &Canvas) {
        self.surface.write(&mut self.memory, part);
        self.presented_pixels += part.bounds().area() as u64;
    }
}
