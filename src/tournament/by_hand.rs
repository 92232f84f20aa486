//! Changing the latest round by hand. The organiser may overrule scores and sides, but cannot make a repeat.

use super::{Entrant, Pairing, Refusal, Round, System, Tournament};

impl Tournament {
    /// Each takes the other's place: a side of a game, the bye, or no place at all.
    pub fn exchange(&mut self, one: Entrant, other: Entrant) -> Result<(), Refusal> {
        let (index, mut round) = self.round_to_change(one, other)?;
        let seats = round.games.iter_mut().flat_map(|game| [&mut game.first, &mut game.second]);
        for seat in seats.chain(&mut round.byes).filter(|seat| [one, other].contains(seat)) {
            *seat = if *seat == one { other } else { one };
        }
        if round == self.rounds[index] {
            return Err(Refusal::NoGame { round: index });
        }
        self.replace_round(index, round, [one, other])
    }

    /// A game for two who have none, such as a latecomer and whoever had the bye.
    pub fn add_game(&mut self, first: Entrant, second: Entrant) -> Result<(), Refusal> {
        let (index, mut round) = self.round_to_change(first, second)?;
        if round.table_of(first).or(round.table_of(second)).is_some() {
            return Err(Refusal::HasGame);
        }
        round.byes.retain(|entrant| ![first, second].contains(entrant));
        round.games.push(Pairing::new(first, second));
        self.replace_round(index, round, [first, second])
    }

    /// The other player opens the game that `entrant` has in the latest round.
    pub fn exchange_sides(&mut self, entrant: Entrant) -> Result<(), Refusal> {
        let game = self.game_mut(self.latest_round()?, entrant)?;
        if game.result.is_some() {
            return Err(Refusal::HasResult);
        }
        *game = Pairing::new(game.second, game.first);
        Ok(())
    }

    /// The latest round's index, and a copy to work on.
    fn round_to_change(&self, one: Entrant, other: Entrant) -> Result<(usize, Round), Refusal> {
        self.check_two(one, other)?;
        if self.format.system != System::Swiss {
            return Err(Refusal::AllMustMeet);
        }
        let index = self.latest_round()?;
        Ok((index, self.rounds[index].clone()))
    }

    fn replace_round(&mut self, index: usize, round: Round, moved: [Entrant; 2]) -> Result<(), Refusal> {
        let earlier = &self.rounds[..index];
        for entrant in moved {
            let (table, has_bye) = (round.table_of(entrant), round.byes.contains(&entrant));
            if self.is_withdrawn(entrant) && (table.is_some() || has_bye) {
                return Err(Refusal::Withdrawn);
            }
            if has_bye && let Some(round) = earlier.iter().position(|it| it.byes.contains(&entrant)) {
                return Err(Refusal::SecondBye { round });
            }
            let Some(game) = table.map(|table| round.games[table]) else { continue };
            if game.result.is_some() {
                return Err(Refusal::HasResult);
            }
            let has_game = |round: &Round| round.games.iter().any(|it| it.pair() == game.pair());
            if let Some(round) = earlier.iter().position(has_game) {
                return Err(Refusal::Repeat { round });
            }
            if self.apart.contains(&game.pair()) {
                return Err(Refusal::KeptApart);
            }
        }
        // Somebody who was to be absent has come after all.
        for entrant in moved.into_iter().filter(|it| round.table_of(*it).is_some() || round.byes.contains(it))
        {
            self.absences.remove(&(entrant, index));
        }
        self.rounds[index] = round;
        Ok(())
    }
}
