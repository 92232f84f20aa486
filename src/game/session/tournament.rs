//! A tournament's game, as the club has it: both seats are elsewhere.

use super::Session;
use crate::game::{ByPlayer, GameId, Player, Proposal, Seat, Setup};

impl Session {
    /// The first player opens. Its id is the pairing's, so a board that comes back finds the same game.
    pub fn of_pairing(id: GameId, setup: Setup) -> Self {
        let mut session =
            Self::new(Setup { seats: ByPlayer([Seat::Remote; 2]), opener: Player::One, ..setup });
        session.last_ending.game = id;
        session
    }

    /// As an inviter would have it, whom `player` had joined. A joiner always has the second seat, so the
    /// first player gets the game mirrored.
    pub fn as_joined_by(&self, player: Player) -> Self {
        let session = if player == Player::One { self.mirrored() } else { self.clone() };
        session.seen_from(Some(Player::One))
    }

    /// The players change seats, and keep all that is theirs. There is no earlier score to exchange.
    fn mirrored(&self) -> Self {
        let mut session = Self { game: self.game.mirrored(), ..self.clone() };
        session.setup.opener = self.setup.opener.other();
        session.setup.people.0.reverse();
        session.clock.iter_mut().for_each(|clock| clock.left.0.reverse());
        for Proposal { by, .. } in session.proposal.iter_mut().chain(&mut session.declined) {
            *by = by.other();
        }
        session
    }
}
