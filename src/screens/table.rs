//! What the current table needs from outside: its people, a seed, and an engine to answer it.

use super::{Model, Task};
use crate::engine::Strength;
use crate::game::{Answer, Command, Player, Session, Turn};
use crate::learn::coach;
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
