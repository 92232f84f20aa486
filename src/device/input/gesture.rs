//! Tells a quick tap from a held finger, and finds where a held finger meant to be.
//!
//! Fingers slide 20 to 70 pixels as they lift, so the last position is never trusted.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Phase, Xy};

const HOLD_AFTER: Duration = Duration::from_millis(250);
const REST_AFTER: Duration = Duration::from_millis(80);
const SLIP_TAKES: Duration = Duration::from_millis(50);
/// In pixels of an 800×480 screen.
const TREMBLE: f32 = 5.0;
const LONGEST_SLIP: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Down(Xy),
    /// A quick touch ended; this is where it landed.
    Tap(Xy),
    /// A finger is held here; repeated as it slides. While `may_be_slip`, it has only just left its
    /// rest, as a lifting finger does; a last `Hold` without it follows if the finger stays.
    Hold {
        at: Xy,
        may_be_slip: bool,
    },
    /// A held finger lifted. `left` is where it went after resting, if that was too far for a slip.
    Lift {
        rested: Xy,
        left: Option<Xy>,
    },
    Cancel,
}

struct FingerTrack {
    landed: (Xy, Duration),
    now_at: Xy,
    /// Where and when the finger last arrived somewhere new; trembling does not count.
    paused: (Xy, Duration),
    /// When it last moved at all.
    moved: Duration,
    rested: Xy,
    /// Where it was just before any slip could have begun, and where it has been since.
    before_slip: Xy,
    recent: VecDeque<(Xy, Duration)>,
    held: bool,
    /// As the last `Hold` said.
    may_be_slip: bool,
}

impl FingerTrack {
    fn hold(&mut self, time: Duration, scale: f32) -> Gesture {
        self.may_be_slip =
            time < self.paused.1 + SLIP_TAKES && distance(self.now_at, self.rested) <= LONGEST_SLIP * scale;
        Gesture::Hold { at: self.now_at, may_be_slip: self.may_be_slip }
    }

    fn note_rest(&mut self, time: Duration) {
        if time >= self.moved + REST_AFTER {
            self.paused.0 = self.now_at;
        }
        if time >= self.paused.1 + REST_AFTER {
            self.rested = self.paused.0;
        }
        while let Some(&(at, _)) = self.recent.front().filter(|(_, then)| *then + SLIP_TAKES <= time) {
            self.before_slip = at;
            self.recent.pop_front();
        }
    }
}

pub struct Recogniser {
    scale: f32,
    finger: Option<FingerTrack>,
}

impl Recogniser {
    /// `scale` is the screen's size relative to 800×480.
    pub fn new(scale: f32) -> Self {
        Self { scale, finger: None }
    }

    /// Takes positions in screen pixels.
    pub fn feed(&mut self, phase: Phase, time: Duration) -> Option<Gesture> {
        match phase {
            Phase::Down(at) => {
                let arrival = (at, time);
                self.finger = Some(FingerTrack {
                    landed: arrival,
                    now_at: at,
                    paused: arrival,
                    moved: time,
                    rested: at,
                    before_slip: at,
                    recent: VecDeque::new(),
                    held: false,
                    may_be_slip: false,
                });
                Some(Gesture::Down(at))
            }
            Phase::Move(at) => {
                let finger = self.finger.as_mut()?;
                finger.note_rest(time);
                if distance(at, finger.paused.0) > TREMBLE * self.scale {
                    finger.paused = (at, time);
                }
                (finger.now_at, finger.moved) = (at, time);
                finger.recent.push_back((at, time));
                finger.held |= time >= finger.landed.1 + HOLD_AFTER;
                finger.held.then(|| finger.hold(time, self.scale))
            }
            Phase::Up => {
                let mut finger = self.finger.take()?;
                if !finger.held && time < finger.landed.1 + HOLD_AFTER {
                    return Some(Gesture::Tap(finger.landed.0));
                }
                finger.note_rest(time);
                let are_apart = |a, b| distance(a, b) > LONGEST_SLIP * self.scale;
                // A finger that has travelled far from its rest no longer means that point.
                let rested = if are_apart(finger.before_slip, finger.rested) {
                    finger.before_slip
                } else {
                    finger.rested
                };
                Some(Gesture::Lift { rested, left: Some(finger.now_at).filter(|&at| are_apart(at, rested)) })
            }
            Phase::Cancel => self.finger.take().map(|_| Gesture::Cancel),
        }
    }

    /// When [`Self::tick`] is next needed: a still finger sends no events.
    pub fn deadline(&self) -> Option<Duration> {
        let finger = self.finger.as_ref()?;
        if finger.held {
            finger.may_be_slip.then_some(finger.paused.1 + SLIP_TAKES)
        } else {
            Some(finger.landed.1 + HOLD_AFTER)
        }
    }

    pub fn tick(&mut self, now: Duration) -> Option<Gesture> {
        self.deadline().filter(|&due| now >= due)?;
        let finger = self.finger.as_mut()?;
        finger.held = true;
        Some(finger.hold(now, self.scale))
    }
}

fn distance(a: Xy, b: Xy) -> f32 {
    let (dx, dy) = (a.x as f32 - b.x as f32, a.y as f32 - b.y as f32);
    (dx * dx + dy * dy).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A finger lands at x = 100, visits each `(ms, x)` and lifts at `up` ms.
    fn ending(path: &[(u64, i32)], up: u64) -> Gesture {
        let mut recogniser = Recogniser::new(1.0);
        recogniser.feed(Phase::Down(at(100)), Duration::ZERO);
        for &(ms, x) in path {
            recogniser.feed(Phase::Move(at(x)), Duration::from_millis(ms));
        }
        recogniser.feed(Phase::Up, Duration::from_millis(up)).unwrap()
    }

    fn at(x: i32) -> Xy {
        Xy::new(x, 0)
    }

    fn lift(x: i32) -> Gesture {
        Gesture::Lift { rested: at(x), left: None }
    }

    #[test]
    fn a_quick_tap_acts_where_it_landed() {
        assert_eq!(ending(&[(60, 150)], 70), Gesture::Tap(at(100)));
    }

    #[test]
    fn a_held_finger_acts_where_it_last_rested() {
        assert_eq!(ending(&[(300, 200)], 600), lift(200));
        assert_eq!(ending(&[(300, 200), (600, 250)], 610), lift(200));
        assert_eq!(ending(&[(300, 200), (600, 205), (610, 215), (620, 230), (630, 250)], 640), lift(200));
        assert_eq!(ending(&[(300, 104)], 600), lift(104), "a small correction counts");
    }

    #[test]
    fn a_trembling_finger_is_resting() {
        let mut path: Vec<(u64, i32)> = (0..40).map(|i| (300 + 10 * i, 200 + i as i32 % 3)).collect();
        path.push((700, 250));
        assert_eq!(ending(&path, 705), lift(200));
    }

    #[test]
    fn a_long_slide_that_hardly_stops_does_not_play_its_start() {
        let path: Vec<(u64, i32)> = (1..=25).map(|i| (400 + 20 * i, 100 + 8 * i as i32)).collect();
        assert_eq!(ending(&path, 960), lift(300));
    }

    #[test]
    fn a_flick_away_is_told_from_a_slip() {
        assert_eq!(ending(&[(400, 600)], 400), Gesture::Lift { rested: at(100), left: Some(at(600)) });
    }

    #[test]
    fn a_still_finger_becomes_a_hold_once() {
        let mut recogniser = Recogniser::new(1.0);
        recogniser.feed(Phase::Down(at(1)), Duration::ZERO);
        assert_eq!(recogniser.tick(HOLD_AFTER / 2), None);
        assert_eq!(recogniser.tick(HOLD_AFTER), Some(Gesture::Hold { at: at(1), may_be_slip: false }));
        assert_eq!(recogniser.deadline(), None);
    }
}
