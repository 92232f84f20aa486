//! Stepping through the game with the keys or the wheel. It never touches the session, so a brush of
//! the wheel cannot spoil a game.

use super::Play;
use crate::device::input::Keystroke;
use crate::game::Session;
use crate::screens::shortcuts;

impl Play {
    pub(super) fn shown_moves(&self, session: &Session) -> usize {
        self.moment.looking_at.unwrap_or(session.position().moves().len())
    }

    /// Returns whether the key was one for this.
    pub(super) fn look_back(&mut self, key: Keystroke, session: &Session) -> bool {
        let (shown, all) = (self.shown_moves(session), session.position().moves().len());
        let wanted = match key {
            Keystroke::Escape if shown < all => Some(all),
            _ => shortcuts::step(key).and_then(|button| button.step(shown, all)),
        };
        let Some(wanted) = wanted.filter(|_| self.question(session).is_none()) else { return false };
        self.moment.looking_at = (wanted < all).then_some(wanted);
        true
    }
}
