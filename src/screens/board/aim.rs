//! From a finger on the board to a chosen point, in either placement mode.

use super::Check;
use crate::device::input::Gesture;
use crate::game::Refusal;
use crate::i18n::{Lang, Sentence};
use crate::rules::Point;
use crate::screens::words;
use crate::ui::gfx::Color;
use crate::ui::{Grid, theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum FingerState {
    #[default]
    Away,
    Landed,
    Held(Point),
    /// Just off the board, where a lift still plays: fingers slide as they lift.
    Slipping,
    /// Off the board, and the status has said that a lift cancels.
    Cancelling,
}

#[derive(Debug, Default)]
pub struct Aim {
    finger: FingerState,
    /// Waiting for its second tap.
    pending: Option<Point>,
    refused: Option<(Point, Refusal)>,
}

impl Aim {
    /// Returns a point once the player has settled on it, or why it is refused.
    pub fn feed(
        &mut self,
        gesture: Gesture,
        check: &Check<'_>,
        grid: Grid,
        confirm: bool,
    ) -> Option<Result<Point, Refusal>> {
        let on_board = |at| grid.point_at(at);
        let chosen = match (gesture, std::mem::take(&mut self.finger)) {
            (Gesture::Down(at), _) => {
                self.finger = on_board(at).map_or(FingerState::Away, |_| FingerState::Landed);
                return None;
            }
            (_, FingerState::Away) | (Gesture::Cancel, _) => return None,
            (Gesture::Hold { at, may_be_slip }, before) => {
                self.finger = match on_board(at) {
                    Some(point) => FingerState::Held(point),
                    None if may_be_slip && before != FingerState::Cancelling => FingerState::Slipping,
                    None => FingerState::Cancelling,
                };
                return None;
            }
            (_, FingerState::Cancelling) => None,
            (Gesture::Tap(at), _) => on_board(at),
            (Gesture::Lift { rested, left }, _) => {
                on_board(rested).filter(|_| left.is_none_or(|at| on_board(at).is_some()))
            }
        };
        let pending = std::mem::take(self).pending;
        let point = chosen?;
        match check(point) {
            Err(why) => {
                self.refused = Some((point, why));
                return Some(Err(why));
            }
            Ok(()) if confirm && pending != chosen => self.pending = chosen,
            Ok(()) => return Some(Ok(point)),
        }
        None
    }

    /// Whether the finger that is down landed on the board.
    pub fn is_on_board(&self) -> bool {
        self.finger != FingerState::Away
    }

    /// Where the crosshair goes.
    pub fn point(&self) -> Option<Point> {
        match self.finger {
            FingerState::Held(point) => Some(point),
            FingerState::Slipping | FingerState::Cancelling => None,
            FingerState::Away | FingerState::Landed => self.pending,
        }
    }

    /// What the finger is about to do, or why it was refused.
    pub fn status(
        &self,
        lang: Lang,
        check: &Check<'_>,
        confirm: bool,
        withdraws: bool,
    ) -> Option<(String, Color)> {
        let (lift, tap_again) = if withdraws {
            (Sentence::LiftToWithdraw, Sentence::TapAgainToWithdraw)
        } else {
            (Sentence::LiftToPlay, Sentence::TapAgain)
        };
        let refusal = |point, why| (words::refusal(lang, point, why), theme::WARNING);
        let about = |sentence, point: Point| (lang.fill(sentence, &[&point.label()]), theme::TEXT);
        match self.finger {
            FingerState::Slipping => None,
            FingerState::Cancelling => Some((lang.say(Sentence::LiftToCancel).into(), theme::TEXT)),
            FingerState::Held(point) => Some(match check(point) {
                Err(why) => refusal(point, why),
                Ok(()) if confirm && self.pending != Some(point) => about(Sentence::LiftToAim, point),
                Ok(()) => about(lift, point),
            }),
            FingerState::Away | FingerState::Landed => {
                let again = self.pending.map(|point| about(tap_again, point));
                again.or_else(|| self.refused.map(|(point, why)| refusal(point, why)))
            }
        }
    }
}
