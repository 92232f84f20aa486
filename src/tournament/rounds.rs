//! Pairing a round, taking it back, and its results.

use super::{
    Entrant, GameResult, MOST_ROUNDS, Pairing, Refusal, Round, System, Tournament, round_robin, swiss,
};

impl Tournament {
    /// The round that [`Self::pair_next_round`] would add. The same tournament always gives the same one.
    pub fn next_round(&self) -> Result<Round, Refusal> {
        if let Some(round) = self.rounds.iter().position(|round| !round.is_finished()) {
            return Err(Refusal::Unfinished { round });
        }
        if self.rounds.len() >= self.total_rounds().unwrap_or(MOST_ROUNDS) && !self.rounds.is_empty() {
            return Err(Refusal::Over);
        }
        if self.entrants - self.withdrawn.len() < 2 {
            return Err(Refusal::TooFewEntrants);
        }
        match self.format.system {
            System::Swiss => swiss::next_round(self),
            System::RoundRobin | System::DoubleRoundRobin => Ok(round_robin::next_round(self)),
        }
    }

    pub fn pair_next_round(&mut self) -> Result<(), Refusal> {
        self.rounds.push(self.next_round()?);
        Ok(())
    }

    /// Takes back the latest round, if no result would be lost.
    pub fn unpair(&mut self) -> Result<(), Refusal> {
        let round = self.latest_round()?;
        // A round robin's forfeits of the absent come back with the round.
        let comes_back = |game: &Pairing| {
            self.format.system != System::Swiss && game.result == round_robin::forfeit(self, round, game)
        };
        if self.rounds[round].games.iter().any(|game| game.result.is_some() && !comes_back(game)) {
            return Err(Refusal::HasResult);
        }
        self.rounds.pop();
        Ok(())
    }

    /// Enters, corrects or clears the result of the game that `entrant` has in any round. Later rounds stand.
    pub fn set_result(
        &mut self,
        round: usize,
        entrant: Entrant,
        result: Option<GameResult>,
    ) -> Result<(), Refusal> {
        self.game_mut(round, entrant)?.result = result;
        Ok(())
    }

    pub(super) fn latest_round(&self) -> Result<usize, Refusal> {
        self.rounds.len().checked_sub(1).ok_or(Refusal::NoSuchRound)
    }

    pub(super) fn game_mut(&mut self, round: usize, entrant: Entrant) -> Result<&mut Pairing, Refusal> {
        self.check_entrant(entrant)?;
        let paired = self.rounds.get_mut(round).ok_or(Refusal::NoSuchRound)?;
        let table = paired.table_of(entrant).ok_or(Refusal::NoGame { round })?;
        Ok(&mut paired.games[table])
    }
}
