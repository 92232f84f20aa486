//! What the current table needs from outside: its people, a seed, and an engine to answer it.

use super::{Model, Task};
use crate::engine::{Limits, Strength};
use crate::game::{Answer, Command, Player, Session, Skill, Turn};
use crate::learn::coach::{self, SearchBudget};
use crate::learn::path::Step;

impl Model {
    /// A game that has not begun is for the people who are chosen now. A new seed makes the computer vary.
    pub fn sit_down(&mut self) {
        self.sessions.seat(self.roster.seats());
        self.sessions.set_seed(self.rng.u64(..));
    }

    /// How well the fair opponent plays against this game's person.
    pub fn fair_strength(&self, session: &Session) -> Strength {
        self.roster.get_or_guest(session.setup().people[Player::One]).fair_strength()
    }

    /// Master's thinking on the person's time. A script goes without, as it would wait for the end.
    pub fn pondering_task(&self) -> Option<Task<()>> {
        let session = self.sessions.current().filter(|_| self.search_budget == SearchBudget::Timed)?;
        let ponders = matches!(session.setup().opponent()?.skill, Skill::Fixed(level) if level.ponders());
        let is_waiting = session.awaits_a_touch() && session.game().is_free_to_move();
        let position =
            (ponders && is_waiting && self.game_step().is_none()).then(|| session.position().clone())?;
        // One core is left for the person's taps.
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        Some(Task::new(move |run| {
            run.kept_engine().ponder(&position, Limits { threads, ..Limits::NONE }, run.stop)
        }))
    }

    /// The work that the table wants done, if any.
    pub fn table_task(&self) -> Option<Task<Answer>> {
        let table = self.sessions.table()?;
        let (request, fair) = (table.request()?, self.fair_strength(table.session()));
        if let Some(Step { chapter, .. }) = self.game_step() {
            return Some(Task::new(move |_| {
                let point = chapter.reply(request.game.position(), request.seed);
                request.answer(point.map(Turn::Place).map(Command::Play))
            }));
        }
        Some(Task::new(move |run| coach::answer(&request, fair, &mut run.kept_engine(), run.stop)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{ByPlayer, Seat, Setup};
    use crate::i18n::Lang;

    #[test]
    fn only_master_ponders_and_only_on_the_persons_turn() {
        let ponders = |skill, opener| {
            let mut model = Model::new(Lang::En, 1);
            let seats = ByPlayer([Seat::Person, Seat::Engine(skill)]);
            model.sessions.start(Setup { seats, opener, ..Setup::default() });
            model.pondering_task().is_some()
        };
        let pondering = Vec::from_iter(Skill::ALL.into_iter().filter(|&skill| ponders(skill, Player::One)));
        assert_eq!(pondering, [Skill::Fixed(crate::engine::Level::ALL[4])]);
        assert!(!ponders(pondering[0], Player::Two));
    }
}
