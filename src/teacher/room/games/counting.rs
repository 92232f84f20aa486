//! Saving games, and keeping their players' facts in step with the results that stand.

use super::Games;
use crate::club::{Fact, FactKind, Figures, GameResult, Rival, issue};
use crate::game::{ByPlayer, EndingId, GameId, Player, Session};
use crate::teacher::competition::{SavedGame, ScreenResult};
use crate::teacher::edit::Edit;
use crate::teacher::{Result, School};
use crate::tournament::GameResult as Verdict;

impl Games {
    /// One transaction has every table's move, and with an ending its result and both players' facts.
    pub(super) fn save(&mut self, school: &School) -> Result {
        let unsaved = self.tables.iter_mut().filter_map(|(&id, table)| Some((id, table.take_unsaved()?)));
        let unsaved = Vec::from_iter(unsaved);
        if unsaved.is_empty() {
            return Ok(());
        }
        let (mut edit, mut has_results) = (school.edit(), false);
        for (id, saved) in unsaved {
            edit.put(id.0, &saved);
            let session = self.tables[&id].session().clone();
            if verdict(&session) != self.results.played(id) {
                self.settle(&session, school, &mut edit)?;
                has_results = true;
            }
        }
        if has_results {
            self.arrange();
        }
        edit.commit_from_the_room()
    }

    /// After the teacher has contradicted a game, or has taken that back. It is worked out from the register,
    /// so it is done at the next start if the club is killed first.
    pub(super) fn recount(&mut self, school: &School) -> Result {
        let played = self.results.on_screens.iter();
        let wrong = played.filter(|(id, it)| it.is_counted != self.results.should_count(**id));
        let wrong: Vec<GameId> = wrong.map(|(&id, _)| id).collect();
        if wrong.is_empty() {
            return Ok(());
        }
        let mut edit = school.edit();
        for id in wrong {
            if let Some(session) = SavedGame::replay(school, id)? {
                self.settle(&session, school, &mut edit)?;
            }
        }
        edit.commit_from_the_room()
    }

    /// Withdraws whatever the game has counted for, and counts it as it is now, if it should be.
    fn settle(&mut self, session: &Session, school: &School, edit: &mut Edit<'_>) -> Result {
        let (id, people) = (session.id(), session.setup().people);
        let pupils = people.0.map(|id| self.roll.id(id));
        let figures = school.ask(move |store| Ok([store.figures(pupils[0])?, store.figures(pupils[1])?]))?;
        let ratings = ByPlayer(figures.each_ref().map(|it| Some(it.as_ref()?.profile.playing().now())));
        let mut figures = ByPlayer(figures);
        let mut add_fact = |player: Player, kind| {
            // One who was erased gets none.
            let Some(Figures { profile, progress }) = figures[player].as_mut() else { return };
            // Under the id that was entered, where it stays if a merge is undone.
            edit.add_facts([Fact { player: people[player], ..issue(kind, profile, progress) }.encode()]);
        };

        let before = self.results.on_screens.get(&id).copied();
        if let Some(ScreenResult { ending, .. }) = before.filter(|before| before.is_counted) {
            Player::BOTH.into_iter().for_each(|player| add_fact(player, FactKind::Withdrawn(ending)));
        }
        let last = before.map_or(EndingId { game: id, number: 0 }, |before| before.ending);
        let mut now = ScreenResult { result: verdict(session), ending: last, is_counted: false };
        self.results.on_screens.insert(id, now);
        if let Some(finished) = session.finished().filter(|_| self.results.should_count(id)) {
            now.ending.number = finished.id.number.max(last.number + 1);
            now.is_counted = true;
            for player in Player::BOTH {
                let stone = session.game().stone(player);
                let result =
                    Box::new(GameResult::new(&finished, stone, Rival::People, ratings[player.other()]));
                add_fact(player, FactKind::GameEnded { ending: now.ending, result });
            }
        }
        self.results.on_screens.insert(id, now);
        edit.put(id.0, &now);
        Ok(())
    }
}

/// By seat, as the colours may have been swapped.
pub fn verdict(session: &Session) -> Option<Verdict> {
    let game = session.game();
    Some(match game.outcome()?.winner().map(|stone| game.player(stone)) {
        Some(Player::One) => Verdict::FirstWins,
        Some(Player::Two) => Verdict::SecondWins,
        None => Verdict::Draw,
    })
}
