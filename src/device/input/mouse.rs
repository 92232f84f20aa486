//! From a mouse to gestures. Unlike a finger it is exact, so no slip is allowed for.

use super::{Gesture, Xy};

/// A hand that clicks moves the mouse by up to this many pixels, and means no drag.
const SHAKE: i32 = 4;

/// One change of a mouse. Only its left button counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    /// In screen pixels.
    Moved(Xy),
    Pressed,
    Released,
    /// One notch of the wheel, away from the user.
    WheelUp,
    WheelDown,
    /// It left the window, or was lost track of; whatever it was doing must not happen.
    Gone,
}

#[derive(Clone, Copy, Default)]
enum Grip {
    #[default]
    Loose,
    Clicking(Xy),
    Dragging,
}

#[derive(Default)]
pub struct MouseTracker {
    at: Option<Xy>,
    grip: Grip,
}

impl MouseTracker {
    pub fn at(&self) -> Option<Xy> {
        self.at
    }

    /// Where a click would act. A drag has its own marks.
    pub fn hovering(&self) -> Option<Xy> {
        match self.grip {
            Grip::Loose => self.at,
            Grip::Clicking(from) => Some(from),
            Grip::Dragging => None,
        }
    }

    pub fn feed(&mut self, change: Mouse) -> Option<Gesture> {
        match change {
            Mouse::Moved(at) => self.move_to(at),
            Mouse::Pressed => {
                let at = self.at?;
                self.grip = Grip::Clicking(at);
                Some(Gesture::Down(at))
            }
            Mouse::Released => match std::mem::take(&mut self.grip) {
                Grip::Loose => None,
                Grip::Clicking(from) => Some(Gesture::Tap(from)),
                Grip::Dragging => Some(Gesture::Lift { rested: self.at?, left: None }),
            },
            Mouse::Gone => match std::mem::take(self).grip {
                Grip::Loose => None,
                Grip::Clicking(_) | Grip::Dragging => Some(Gesture::Cancel),
            },
            Mouse::WheelUp | Mouse::WheelDown => None,
        }
    }

    fn move_to(&mut self, at: Xy) -> Option<Gesture> {
        self.at = Some(at);
        match self.grip {
            Grip::Loose => None,
            Grip::Clicking(from) if (at.x - from.x).abs().max((at.y - from.y).abs()) <= SHAKE => None,
            Grip::Clicking(_) | Grip::Dragging => {
                self.grip = Grip::Dragging;
                Some(Gesture::Hold { at, may_be_slip: false })
            }
        }
    }
}
