//! The sounds that a game makes by itself. Screens ask for any others, through `Model::sounds`.

use std::time::Duration;

use crate::device::sound::Sound;
use crate::game::{Event, Finished, Session, Turn};

const LOW_TIME: Duration = Duration::from_secs(10);

/// A loss to the computer, or to somebody elsewhere, has no sound but its stone's.
pub fn of_event(event: &Event) -> Option<Sound> {
    match event {
        Event::Played(_, Turn::Place(_)) => Some(Sound::Stone),
        Event::Ended(game) if a_person_won(game) => Some(Sound::Win),
        _ => None,
    }
}

fn a_person_won(game: &Finished) -> bool {
    game.outcome.winner().is_some_and(|stone| game.people[stone].is_some())
}

/// Warns a person once a turn, as their clock runs down through its last seconds.
#[derive(Default)]
pub struct ClockWatch {
    /// The turn, as its number, and what its clock showed when it was last looked at.
    seen: Option<(usize, Duration)>,
    has_warned: bool,
}

impl ClockWatch {
    pub fn look(&mut self, session: Option<&Session>) -> Option<Sound> {
        let session = session.filter(|session| !session.awaits_opponent());
        let now = session.and_then(|session| Some((session.game().turns().count(), session.running_time()?)));
        let before = std::mem::replace(&mut self.seen, now);
        let same_turn = before.zip(now).filter(|(before, now)| before.0 == now.0);
        let Some(((_, earlier), (_, left))) = same_turn else {
            self.has_warned = false;
            return None;
        };
        let warns = left < earlier && left <= LOW_TIME && !self.has_warned;
        self.has_warned |= warns;
        warns.then_some(Sound::LowTime)
    }
}
