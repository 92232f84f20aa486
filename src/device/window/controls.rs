//! From winit's mouse, keyboard and touchscreen to our events.

use std::time::Duration;

use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::pane::Pane;
use crate::device::input::{Keystroke, Mouse, Phase, Touch};
use crate::device::{Event, Incoming};

/// How far a touchpad scrolls for one notch of a wheel, on a display of ordinary density.
const NOTCH_PIXELS: f64 = 30.0;
/// The end of Unicode's blocks of Latin letters with accents.
const LAST_LATIN: char = '\u{24f}';
/// With Ctrl or Command: the letter, and where a US keyboard has it.
const COMMANDS: [(&str, KeyCode, Keystroke); 6] = [
    ("z", KeyCode::KeyZ, Keystroke::Undo),
    ("y", KeyCode::KeyY, Keystroke::Redo),
    ("c", KeyCode::KeyC, Keystroke::Copy),
    ("v", KeyCode::KeyV, Keystroke::Paste),
    ("o", KeyCode::KeyO, Keystroke::Open),
    ("s", KeyCode::KeyS, Keystroke::Save),
];

#[derive(Default)]
pub struct Controls {
    held: ModifiersState,
    /// Said again with each press, as the game forgets it at a resize.
    cursor: Option<PhysicalPosition<f64>>,
    /// Scrolling that is not a whole notch yet.
    scrolled: f64,
    /// The first finger down is the only one that counts.
    finger: Option<u64>,
}

impl Controls {
    pub fn translate(&mut self, event: WindowEvent, pane: &Pane, now: Duration) -> Vec<Event> {
        let mouse = |change| vec![Event::Mouse(change)];
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = Some(position);
                mouse(Mouse::Moved(pane.pixel_at(position)))
            }
            WindowEvent::CursorLeft { .. } => {
                self.cursor = None;
                mouse(Mouse::Gone)
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state: ElementState::Pressed, .. } => {
                let moved = self.cursor.map(|position| Mouse::Moved(pane.pixel_at(position)));
                moved.into_iter().chain([Mouse::Pressed]).map(Event::Mouse).collect()
            }
            WindowEvent::MouseInput { button: MouseButton::Left, .. } => mouse(Mouse::Released),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                MouseScrollDelta::PixelDelta(pixels) => pixels.y / (NOTCH_PIXELS * pane.density()),
            }),
            WindowEvent::Touch(touch) => {
                let phase = self.follow_finger(touch, pane);
                Vec::from_iter(phase.map(|phase| Event::Touch(Touch { time: now, phase, panel: None })))
            }
            WindowEvent::Ime(Ime::Commit(text)) => vec![Event::Incoming(Incoming::Typed(text))],
            WindowEvent::Ime(Ime::Preedit(text, _)) => vec![Event::Incoming(Incoming::Composing(text))],
            WindowEvent::Ime(Ime::Disabled) => vec![Event::Incoming(Incoming::Composing(String::new()))],
            WindowEvent::DroppedFile(path) => vec![Event::Incoming(Incoming::Dropped(path))],
            WindowEvent::ModifiersChanged(modifiers) => {
                self.held = modifiers.state();
                Vec::new()
            }
            // A synthetic press is of a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event: KeyEvent { state: ElementState::Pressed, logical_key, physical_key, repeat, .. },
                is_synthetic: false,
                ..
            } => {
                if logical_key == NamedKey::F11 && !repeat {
                    pane.toggle_full_screen();
                }
                let key = keystroke(&logical_key, physical_key, self.held);
                // A held undo must not unwind a game, nor a held paste make a study each time.
                let is_command = COMMANDS.iter().any(|command| Some(command.2) == key);
                Vec::from_iter(key.filter(|_| !(repeat && is_command)).map(Event::Key))
            }
            _ => Vec::new(),
        }
    }

    fn scroll(&mut self, notches: f64) -> Vec<Event> {
        self.scrolled += notches;
        let whole = self.scrolled.trunc();
        self.scrolled -= whole;
        let way = if whole > 0.0 { Mouse::WheelUp } else { Mouse::WheelDown };
        vec![Event::Mouse(way); whole.abs() as usize]
    }

    fn follow_finger(&mut self, touch: winit::event::Touch, pane: &Pane) -> Option<Phase> {
        let at = pane.pixel_at(touch.location);
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return None;
        }
        let phase = match touch.phase {
            TouchPhase::Started => Phase::Down(at),
            TouchPhase::Moved => Phase::Move(at),
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.finger.take_if(|_| matches!(phase, Phase::Up | Phase::Cancel));
        Some(phase)
    }
}

fn keystroke(key: &Key, place: PhysicalKey, held: ModifiersState) -> Option<Keystroke> {
    if held.control_key() || held.super_key() {
        return command(key.to_text()?, place, held.shift_key());
    }
    Some(match key {
        Key::Named(NamedKey::ArrowLeft) => Keystroke::Left,
        Key::Named(NamedKey::ArrowRight) => Keystroke::Right,
        Key::Named(NamedKey::ArrowUp) => Keystroke::Up,
        Key::Named(NamedKey::ArrowDown) => Keystroke::Down,
        Key::Named(NamedKey::Home) => Keystroke::Home,
        Key::Named(NamedKey::End) => Keystroke::End,
        Key::Named(NamedKey::Escape) => Keystroke::Escape,
        Key::Named(NamedKey::Enter) => Keystroke::Enter,
        Key::Named(NamedKey::Backspace) => Keystroke::Backspace,
        Key::Named(NamedKey::Delete) => Keystroke::Delete,
        Key::Named(NamedKey::Space) => Keystroke::Char(' '),
        Key::Character(text) => Keystroke::Char(text.chars().next()?),
        _ => return None,
    })
}

/// Under a layout with no Latin letters, a key goes by its place.
fn command(text: &str, place: PhysicalKey, is_shifted: bool) -> Option<Keystroke> {
    let is_latin = text.chars().all(|letter| letter <= LAST_LATIN);
    let is_meant = |&(letter, code, _): &(&str, KeyCode, _)| {
        if is_latin { text.eq_ignore_ascii_case(letter) } else { place == code }
    };
    let (.., key) = COMMANDS.into_iter().find(is_meant)?;
    Some(if key == Keystroke::Undo && is_shifted { Keystroke::Redo } else { key })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_scrolls_add_up_to_notches() {
        let mut controls = Controls::default();
        assert_eq!(controls.scroll(-0.75), []);
        assert_eq!(controls.scroll(-1.5), vec![Event::Mouse(Mouse::WheelDown); 2]);
        assert_eq!(controls.scroll(1.25), [Event::Mouse(Mouse::WheelUp)]);
    }

    #[test]
    fn z_undoes_with_control_or_command() {
        let z = |held| keystroke(&Key::Character("z".into()), KeyCode::KeyY.into(), held);
        assert_eq!(z(ModifiersState::empty()), Some(Keystroke::Char('z')));
        assert_eq!([z(ModifiersState::CONTROL), z(ModifiersState::SUPER)], [Some(Keystroke::Undo); 2]);
        assert_eq!(z(ModifiersState::CONTROL | ModifiersState::SHIFT), Some(Keystroke::Redo));
        let at_z = |text: &str| {
            keystroke(&Key::Character(text.into()), KeyCode::KeyZ.into(), ModifiersState::CONTROL)
        };
        // Russian, with Caps Lock too, Greek, Hebrew, Arabic and Thai.
        assert_eq!(["я", "Я", "ζ", "ז", "ئ", "ผ"].map(at_z), [Some(Keystroke::Undo); 6]);
        // German, Dvorak and Bépo have their own Z.
        assert_eq!(["y", ";", "à"].map(at_z), [Some(Keystroke::Redo), None, None]);
    }
}
