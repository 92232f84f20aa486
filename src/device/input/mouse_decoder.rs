//! From a mouse's kernel events, which say only how far it went, to a place on the screen.

use super::codes::{BTN_LEFT, EV_KEY, EV_REL, EV_SYN, REL_WHEEL, REL_X, REL_Y, SYN_DROPPED, SYN_REPORT};
use super::{Mouse, Xy};

/// More than a hand can turn between two reports.
const MOST_NOTCHES: u32 = 16;

pub struct MouseDecoder {
    screen: Xy,
    at: Xy,
    /// The button's and the wheel's changes, which must follow the motion of their report.
    waiting: Vec<Mouse>,
}

impl MouseDecoder {
    /// The pointer starts in the middle.
    pub fn new(screen: Xy) -> Self {
        Self { screen, at: screen / 2, waiting: Vec::new() }
    }

    pub fn at(&self) -> Xy {
        self.at
    }

    /// Gives nothing until a report is whole.
    pub fn feed(&mut self, kind: u16, code: u16, value: i32) -> Vec<Mouse> {
        match (kind, code) {
            (EV_REL, REL_X) => self.at.x = self.at.x.saturating_add(value).clamp(0, self.screen.x - 1),
            (EV_REL, REL_Y) => self.at.y = self.at.y.saturating_add(value).clamp(0, self.screen.y - 1),
            (EV_REL, REL_WHEEL) => {
                let way = if value > 0 { Mouse::WheelUp } else { Mouse::WheelDown };
                self.waiting.extend((0..value.unsigned_abs().min(MOST_NOTCHES)).map(|_| way));
            }
            (EV_KEY, BTN_LEFT) => {
                self.waiting.push(if value == 0 { Mouse::Released } else { Mouse::Pressed })
            }
            (EV_SYN, SYN_REPORT) => {
                return [Mouse::Moved(self.at)].into_iter().chain(self.waiting.drain(..)).collect();
            }
            // The button's release may be among what was lost.
            (EV_SYN, SYN_DROPPED) => {
                self.waiting.clear();
                return vec![Mouse::Gone];
            }
            _ => {}
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPORT: (u16, u16, i32) = (EV_SYN, SYN_REPORT, 0);

    fn decoded(events: &[(u16, u16, i32)]) -> Vec<Mouse> {
        let mut decoder = MouseDecoder::new(Xy::new(800, 480));
        events.iter().flat_map(|&(kind, code, value)| decoder.feed(kind, code, value)).collect()
    }

    #[test]
    fn a_press_is_where_its_report_ends_and_the_pointer_stays_on_the_screen() {
        let events = [(EV_KEY, BTN_LEFT, 1), (EV_REL, REL_X, i32::MAX), (EV_REL, REL_Y, -40), REPORT];
        assert_eq!(decoded(&events), [Mouse::Moved(Xy::new(799, 200)), Mouse::Pressed]);
    }

    #[test]
    fn each_notch_counts_and_an_overflow_cancels() {
        let middle = Mouse::Moved(Xy::new(400, 240));
        assert_eq!(decoded(&[(EV_REL, REL_WHEEL, -2), REPORT]), [middle, Mouse::WheelDown, Mouse::WheelDown]);
        assert_eq!(
            decoded(&[(EV_KEY, BTN_LEFT, 1), (EV_SYN, SYN_DROPPED, 0), REPORT]),
            [Mouse::Gone, middle]
        );
    }
}
