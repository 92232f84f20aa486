//! Decides what a gesture is for: a button, the screen, or nothing because it was an accident.

use std::time::Duration;

use crate::device::input::Gesture;
use crate::screens::Input;
use crate::ui::gfx::Xy;
use crate::ui::{Button, HitBox};

/// No hand taps twice this fast; a panel whose contact bounces does.
const BOUNCE: Duration = Duration::from_millis(80);
/// Nobody has read a button yet, so a touch on it was meant for what was there before.
const UNREAD: Duration = Duration::from_millis(250);
const LONG_HOLD: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default)]
enum Target {
    #[default]
    Nothing,
    Button {
        hit_box: HitBox,
        inside: bool,
    },
    Screen,
}

#[derive(Default)]
pub struct Pointer {
    /// Each button on screen, and when it can first be pressed.
    hit_boxes: Vec<(HitBox, Duration)>,
    target: Target,
    deaf_until: Duration,
    /// Where the finger that is down now landed.
    landed: Option<Xy>,
    long_hold_due: Option<Duration>,
    /// Completed touches, and where the last one landed.
    pub taps: u64,
    pub last_tap: Option<Xy>,
}

impl Pointer {
    pub fn set_hit_boxes(&mut self, hit_boxes: &[HitBox], now: Duration) {
        let ready = |hit_box: &HitBox| {
            let known = self
                .hit_boxes
                .iter()
                .find(|(old, _)| (old.button, old.area) == (hit_box.button, hit_box.area));
            // Before the first touch there is no earlier one to repeat by accident.
            known.map_or(if self.taps == 0 { now } else { now + UNREAD }, |&(_, ready)| ready)
        };
        self.hit_boxes = hit_boxes.iter().map(|hit_box| (*hit_box, ready(hit_box))).collect();
    }

    pub fn enabled(&self) -> impl Iterator<Item = &HitBox> {
        self.hit_boxes.iter().map(|(hit_box, _)| hit_box).filter(|hit_box| hit_box.enabled)
    }

    /// From when no touch is taken for an accident.
    pub fn ready_at(&self) -> Duration {
        self.hit_boxes.iter().map(|&(_, ready)| ready).fold(self.deaf_until, Duration::max)
    }

    pub fn is_down(&self) -> bool {
        self.landed.is_some()
    }

    pub fn long_hold_due(&self) -> Option<Duration> {
        self.long_hold_due.filter(|_| self.is_down())
    }

    /// True once for each finger that stays down long enough.
    pub fn take_long_hold(&mut self, now: Duration) -> bool {
        self.is_down() && self.long_hold_due.take_if(|due| *due <= now).is_some()
    }

    pub fn pressed(&self) -> Option<Button> {
        match self.target {
            Target::Button { hit_box, inside: true } => Some(hit_box.button),
            _ => None,
        }
    }

    /// The finger that is down now, and a quick second tap, belong to the old screen.
    pub fn leave_screen(&mut self, now: Duration) {
        (self.target, self.long_hold_due) = (Target::Nothing, None);
        self.deaf_until = now + UNREAD;
    }

    pub fn route(&mut self, gesture: Gesture, time: Duration, is_mouse: bool) -> Option<Input> {
        if let Gesture::Down(at) = gesture {
            (self.landed, self.target) = (Some(at), self.target_at(at, time));
            self.long_hold_due = Some(time + LONG_HOLD);
        }
        let input = match (&mut self.target, gesture) {
            (Target::Screen, _) => Some(Input::Finger(gesture)),
            (Target::Button { hit_box, inside }, Gesture::Hold { at, .. }) => {
                *inside = hit_box.area.contains(at);
                None
            }
            (
                &mut Target::Button { hit_box, .. },
                Gesture::Tap(at)
                | Gesture::Lift { rested: at, left: None }
                | Gesture::Lift { left: Some(at), .. },
            ) => {
                let still_there = self.enabled().any(|shown| *shown == hit_box);
                (still_there && hit_box.area.contains(at)).then_some(Input::Press(hit_box.button))
            }
            _ => None,
        };
        match gesture {
            Gesture::Tap(_) | Gesture::Lift { .. } => {
                (self.taps, self.last_tap, self.target) =
                    (self.taps + 1, self.landed.take(), Target::Nothing);
                if !is_mouse {
                    self.deaf_until = self.deaf_until.max(time + BOUNCE);
                }
            }
            Gesture::Cancel => (self.landed, self.target) = (None, Target::Nothing),
            Gesture::Down(_) | Gesture::Hold { .. } => {}
        }
        input
    }

    fn target_at(&self, at: Xy, time: Duration) -> Target {
        match self.hit_boxes.iter().find(|(hit_box, _)| hit_box.area.contains(at)) {
            _ if time < self.deaf_until => Target::Nothing,
            Some(&(hit_box, ready)) if hit_box.enabled && time >= ready => {
                Target::Button { hit_box, inside: true }
            }
            Some(_) => Target::Nothing,
            None => Target::Screen,
        }
    }
}
