//! What the loop does with a mouse, a keyboard, the clipboard and a window that changes its size.

use std::time::Duration;

use super::App;
use crate::device::Incoming;
use crate::device::input::{Gesture, Keystroke, Mouse, Phase, Recogniser, Touch};
use crate::screens::{self, Action, Context, Input};
use crate::ui::gfx::Xy;
use crate::ui::{Layout, Painter};

/// In letters, for a screen that takes text only as keys: a name or an address.
const LONGEST_AS_KEYS: usize = 64;

impl App {
    pub(super) fn on_mouse(&mut self, change: Mouse) {
        // Pressing the panel can nudge a mouse on the same desk.
        if self.pointer.is_down() && !self.model.uses_mouse {
            return;
        }
        let has_moved = matches!(change, Mouse::Moved(at) if self.mouse.at() != Some(at));
        if has_moved && self.screen.is_screensaver() && !self.ends_on_close {
            self.act(Action::Close);
        }
        self.dirty = true;
        self.last_activity = self.now;
        self.model.uses_mouse |= change != Mouse::Gone;
        match change {
            Mouse::WheelUp => self.on_key(Keystroke::Up),
            Mouse::WheelDown => self.on_key(Keystroke::Down),
            _ => {
                if let Some(gesture) = self.mouse.feed(change) {
                    self.stand_in_for_panel(gesture);
                    self.gesture(gesture);
                }
            }
        }
    }

    /// In a window, calibration and the test pattern take the mouse as their panel.
    fn stand_in_for_panel(&mut self, gesture: Gesture) {
        let phase = match gesture {
            _ if self.model.has_panel => return,
            Gesture::Down(at) => Phase::Down(at),
            Gesture::Hold { at, .. } => Phase::Move(at),
            Gesture::Tap(_) | Gesture::Lift { .. } => Phase::Up,
            Gesture::Cancel => Phase::Cancel,
        };
        self.raw_touch(Touch { time: self.now, phase, panel: None });
    }

    pub(super) fn on_key(&mut self, key: Keystroke) {
        if key == Keystroke::Paste {
            let text = self.model.clipboard.as_ref().and_then(|clipboard| clipboard.text());
            self.on_incoming(&Incoming::Pasted(text.unwrap_or_default()), self.now);
        } else if let Some(action) = self.with_screen(|screen, context| screen.on_key(key, context)) {
            self.board.drop_aim();
            self.act(action);
        } else if let Some(button) = screens::shortcut(key, &self.view().hit_boxes) {
            self.deliver(Input::Press(button));
        }
    }

    pub(super) fn on_incoming(&mut self, incoming: &Incoming, now: Duration) {
        self.now = now;
        if self.screen.is_screensaver() && !self.ends_on_close {
            self.act(Action::Close);
        }
        if let Some(action) = self.with_screen(|screen, context| screen.on_incoming(incoming, context)) {
            self.board.drop_aim();
            self.act(action);
        } else if let Incoming::Typed(text) | Incoming::Pasted(text) = incoming {
            let letters = text.chars().filter(|letter| !letter.is_control()).take(LONGEST_AS_KEYS);
            letters.for_each(|letter| self.on_key(Keystroke::Char(letter)));
        }
    }

    /// Everything is laid out and rasterised afresh, so nothing is ever stretched.
    pub(super) fn resize(&mut self, size: Xy) {
        let Ok(mut layout) = Layout::new(size) else { return };
        layout.has_large_text = self.layout.has_large_text;
        self.touch(Touch { time: self.now, phase: Phase::Cancel, panel: None });
        // Its pixel means another place now.
        self.on_mouse(Mouse::Gone);
        self.layout = layout;
        self.painter = Painter::new(size);
        self.recogniser = Recogniser::new(layout.scale);
        self.dirty = true;
        let context = Context { model: &mut self.model, layout: &layout, now: self.now };
        for screen in self.beneath.iter_mut().chain([&mut self.screen]) {
            screen.on_resize(&context);
        }
    }

    /// A finger takes over, and the mouse's marks go until it moves again.
    pub(super) fn put_mouse_away(&mut self) {
        if self.model.uses_mouse {
            self.on_mouse(Mouse::Gone);
            self.model.uses_mouse = false;
        }
    }
}
