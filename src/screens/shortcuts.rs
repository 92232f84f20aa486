//! The buttons that keys stand for. A key can then do nothing that a finger cannot.

use super::{play, puzzle};
use crate::device::input::Keystroke;
use crate::ui::{Button, HitBox};

/// The button among `hit_boxes` that `key` presses.
pub fn shortcut(key: Keystroke, hit_boxes: &[HitBox]) -> Option<Button> {
    // Elsewhere `next` leaves a puzzle, which a brush of the wheel must not do.
    let has_stepper = hit_boxes.iter().any(|hit_box| hit_box.button == Button::FIRST);
    let step = step(key).filter(|_| has_stepper);
    let wanted: &[Button] = match key {
        Keystroke::Escape => &[Button::NO, Button::BACK, play::MENU],
        Keystroke::Undo => &[play::UNDO, puzzle::RETRY],
        _ => step.as_slice(),
    };
    wanted
        .iter()
        .copied()
        .find(|&button| hit_boxes.iter().any(|hit_box| hit_box.enabled && hit_box.button == button))
}

/// The stepper's button that `key` stands for.
pub fn step(key: Keystroke) -> Option<Button> {
    match key {
        Keystroke::Home => Some(Button::FIRST),
        Keystroke::Left | Keystroke::Up => Some(Button::PREVIOUS),
        Keystroke::Right | Keystroke::Down => Some(Button::NEXT),
        Keystroke::End => Some(Button::LAST),
        _ => None,
    }
}
