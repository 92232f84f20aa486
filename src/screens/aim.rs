//! From a finger on the board to a chosen point, in either placement mode.

use super::words;
use crate::device::input::Gesture;
use crate::device::sound::Sound;
use crate::game::{Command, Refusal, Session};
use crate::i18n::{Lang, Sentence};
use crate::rules::{Point, Position};
use crate::ui::gfx::Color;
use crate::ui::{Grid, View, theme};

/// Whatever knows which points may be touched.
pub trait Playable {
    fn allows(&self, point: Point) -> Result<(), Refusal>;
}

impl Playable for Position {
    fn allows(&self, point: Point) -> Result<(), Refusal> {
        Ok(self.check(point)?)
    }
}

impl Playable for Session {
    fn allows(&self, point: Point) -> Result<(), Refusal> {
        self.check(self.person_at_hand(), Command::Play(self.game().turn_at(point)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Finger {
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
    finger: Finger,
    /// Waiting for its second tap.
    pending: Option<Point>,
    refused: Option<(Point, Refusal)>,
    /// Until [`Self::take_sound`] is called.
    sound: Option<Sound>,
}

impl Aim {
    /// Returns a legal point once the player has settled on it.
    pub fn feed(
        &mut self,
        gesture: Gesture,
        board: &impl Playable,
        grid: Grid,
        confirm: bool,
    ) -> Option<Point> {
        let on_board = |at| grid.point_at(at);
        let chosen = match (gesture, std::mem::take(&mut self.finger)) {
            (Gesture::Down(at), _) => {
                self.finger = on_board(at).map_or(Finger::Away, |_| Finger::Landed);
                return None;
            }
            (_, Finger::Away) | (Gesture::Cancel, _) => return None,
            (Gesture::Hold { at, may_be_slip }, before) => {
                self.finger = match on_board(at) {
                    Some(point) => Finger::Held(point),
                    None if may_be_slip && before != Finger::Cancelling => Finger::Slipping,
                    None => Finger::Cancelling,
                };
                return None;
            }
            (_, Finger::Cancelling) => None,
            (Gesture::Tap(at), _) => on_board(at),
            (Gesture::Lift { rested, left }, _) => {
                on_board(rested).filter(|_| left.is_none_or(|at| on_board(at).is_some()))
            }
        };
        let pending = std::mem::take(self).pending;
        let point = chosen?;
        match board.allows(point) {
            Err(why) => {
                self.refused = Some((point, why));
                self.sound = Some(Sound::Refusal);
            }
            Ok(()) if confirm && pending != chosen => self.pending = chosen,
            Ok(()) => return chosen,
        }
        None
    }

    /// What the last gesture should sound like, if it was refused.
    pub fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    /// Whether the finger that is down landed on the board.
    pub fn is_on_board(&self) -> bool {
        self.finger != Finger::Away
    }

    /// Where the crosshair goes.
    pub fn point(&self) -> Option<Point> {
        match self.finger {
            Finger::Held(point) => Some(point),
            Finger::Slipping | Finger::Cancelling => None,
            Finger::Away | Finger::Landed => self.pending,
        }
    }

    /// Shows what a click would add to `position`, unless the crosshair has a ghost already.
    pub fn draw_hover(&self, position: &Position, board: &impl Playable, view: &mut View) {
        if self.point().is_none() {
            view.ghost_under_mouse(position.size(), position.to_move(), |point| board.allows(point).is_ok());
        }
    }

    /// What the finger is about to do, or why it was refused.
    pub fn status(&self, lang: Lang, board: &impl Playable, confirm: bool) -> Option<(String, Color)> {
        let refusal = |point, why| (words::refusal(lang, point, why), theme::WARNING);
        let about = |sentence, point: Point| (lang.fill(sentence, &[&point.label()]), theme::TEXT);
        match self.finger {
            Finger::Slipping => None,
            Finger::Cancelling => Some((lang.say(Sentence::LiftToCancel).into(), theme::TEXT)),
            Finger::Held(point) => Some(match board.allows(point) {
                Err(why) => refusal(point, why),
                Ok(()) if confirm && self.pending != Some(point) => about(Sentence::LiftToAim, point),
                Ok(()) => about(Sentence::LiftToPlay, point),
            }),
            Finger::Away | Finger::Landed => {
                let again = self.pending.map(|point| about(Sentence::TapAgain, point));
                again.or_else(|| self.refused.map(|(point, why)| refusal(point, why)))
            }
        }
    }
}
