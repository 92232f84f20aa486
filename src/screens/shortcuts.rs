//! The buttons that keys stand for. A key can then do nothing that a finger cannot.

use super::{play, puzzle};
use crate::device::input::Keystroke;
use crate::ui::{Button, Spot};

/// The button among `spots` that `key` presses.
pub fn shortcut(key: Keystroke, spots: &[Spot]) -> Option<Button> {
    // Elsewhere `next` leaves a puzzle, which a brush of the wheel must not do.
    let has_stepper = spots.iter().any(|spot| spot.button == Button::FIRST);
    let wanted: &[Button] = match key {
        Keystroke::Left | Keystroke::Up if has_stepper => &[Button::PREVIOUS],
        Keystroke::Right | Keystroke::Down if has_stepper => &[Button::NEXT],
        Keystroke::Home => &[Button::FIRST],
        Keystroke::End => &[Button::LAST],
        Keystroke::Escape => &[Button::NO, Button::BACK, play::MENU],
        Keystroke::Undo => &[play::UNDO, puzzle::RETRY],
        _ => &[],
    };
    wanted.iter().copied().find(|&button| spots.iter().any(|spot| spot.enabled && spot.button == button))
}
