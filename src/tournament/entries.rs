//! Who takes part: late entries, withdrawals, absences, and pairs to keep apart.
//! Each bears on the rounds still to be paired, and changes none that is out.

use std::collections::BTreeSet;

use super::{Entrant, MOST_ROUNDS, Refusal, System, Tournament, check_size, pair};

impl Tournament {
    /// The newcomer is seeded last, and has nothing for the rounds missed.
    pub fn enter(&mut self) -> Result<Entrant, Refusal> {
        check_size(self.format, self.entrants + 1)?;
        // The one free place in a round robin's table is that of the bye.
        if self.format.system != System::Swiss && !self.rounds.is_empty() && self.entrants.is_multiple_of(2) {
            return Err(Refusal::NoFreePlace);
        }
        self.entrants += 1;
        Ok(self.entrants - 1)
    }

    pub fn set_withdrawn(&mut self, entrant: Entrant, is_withdrawn: bool) -> Result<(), Refusal> {
        self.check_entrant(entrant)?;
        set_member(&mut self.withdrawn, entrant, is_withdrawn);
        Ok(())
    }

    pub fn set_absent(&mut self, entrant: Entrant, round: usize, is_absent: bool) -> Result<(), Refusal> {
        self.check_entrant(entrant)?;
        if round < self.rounds.len() {
            return Err(Refusal::AlreadyPaired { round });
        }
        if is_absent && round >= self.total_rounds().unwrap_or(MOST_ROUNDS) {
            return Err(Refusal::NoSuchRound);
        }
        set_member(&mut self.absences, (entrant, round), is_absent);
        Ok(())
    }

    pub fn set_apart(&mut self, one: Entrant, other: Entrant, is_apart: bool) -> Result<(), Refusal> {
        self.check_two(one, other)?;
        if self.format.system != System::Swiss {
            return Err(Refusal::AllMustMeet);
        }
        set_member(&mut self.apart, pair(one, other), is_apart);
        Ok(())
    }

    pub fn is_withdrawn(&self, entrant: Entrant) -> bool {
        self.withdrawn.contains(&entrant)
    }

    pub fn is_absent(&self, entrant: Entrant, round: usize) -> bool {
        self.absences.contains(&(entrant, round))
    }

    /// Each with its round.
    pub fn absences(&self) -> impl Iterator<Item = (Entrant, usize)> {
        self.absences.iter().copied()
    }

    pub fn kept_apart(&self) -> impl Iterator<Item = (Entrant, Entrant)> {
        self.apart.iter().copied()
    }

    pub(super) fn is_present(&self, entrant: Entrant, round: usize) -> bool {
        !self.is_withdrawn(entrant) && !self.is_absent(entrant, round)
    }
}

fn set_member<T: Ord>(set: &mut BTreeSet<T>, item: T, is_member: bool) {
    if is_member {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}
