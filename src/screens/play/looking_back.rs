//! Stepping through the game with the keys or the wheel. It never touches the session, so a brush of
//! the wheel cannot spoil a game.

use super::Play;
use crate::device::input::Keystroke;
use crate::screens::{Model, shortcuts};

impl Play {
    /// Returns whether the key was one for this.
    pub(super) fn look_back(&mut self, key: Keystroke, model: &Model) -> bool {
        let all = model.sessions.current().map_or(0, |session| session.position().moves().len());
        let shown = self.moment.looking_at.unwrap_or(all);
        let wanted = match key {
            Keystroke::Escape if shown < all => Some(all),
            _ => shortcuts::step(key).and_then(|button| button.step(shown, all)),
        };
        let Some(wanted) = wanted.filter(|_| self.question(model).is_none()) else { return false };
        self.moment.looking_at = (wanted < all).then_some(wanted);
        true
    }
}
