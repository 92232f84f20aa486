//! The boards and pages that sit at the club's tables. A pupil may have several, and any of them can move.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::table::ClubTable;
use super::{Games, Presence};
use crate::club::Stranger;
use crate::game::{ByPlayer, Command, GameId, Player, ProfileId};
use crate::i18n::{Label, Lang};
use crate::net::{ConnectionId, FromHost, FromVisitor, Order, Rejection, TableState, Ticket, Wish, encode};
use crate::screens::Linkage;
use crate::screens::page::{self, PageGame};
use crate::teacher::{Result, School};

/// 130 bits.
const PASSWORD_LETTERS: usize = 26;
/// A page's command, and its button's id, for getting up from the table.
const DONE: &str = "done";

/// A pupil's page that has spoken.
pub struct OpenPage {
    pub id: ConnectionId,
    pub pupil: ProfileId,
    pub lang: Lang,
}

pub struct Seat {
    pub pupil: ProfileId,
    game: GameId,
    player: Player,
    screen: Screen,
    /// The revision, and whether the pupil was being called.
    told: Option<(u64, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Board { device: u64 },
    Page(Lang),
}

impl Seat {
    pub fn tell_again(&mut self) {
        self.told = None;
    }
}

impl Games {
    pub fn has(&self, id: ConnectionId) -> bool {
        self.seats.contains_key(&id)
    }

    /// For the board at which the pupil sits, while they are being called.
    pub fn ticket(&self, pupil: ProfileId, device: u64) -> Option<Ticket> {
        self.ticket_to(self.calls.get(&pupil)?.0, pupil, device)
    }

    /// It follows from the club's key, so it holds after a restart.
    fn ticket_to(&self, game: GameId, pupil: ProfileId, device: u64) -> Option<Ticket> {
        let purpose = format!("seat of {pupil} in {game} at {device}");
        Some(Ticket {
            game,
            pupil,
            device,
            password: self.identity.as_ref()?.password(&purpose, PASSWORD_LETTERS),
        })
    }

    fn seat_of(&self, pupil: ProfileId, game: GameId) -> Option<Player> {
        let pupils = self.pupils(self.served.get(&game)?.people);
        Player::BOTH
            .into_iter()
            .find(|&player| pupils[player] == pupil && self.roll.get(pupil).1.is_present())
    }

    /// A board that has a ticket, whether or not it is seated yet.
    pub fn hear_board(
        &mut self,
        id: ConnectionId,
        text: &str,
        school: &School,
        now: Duration,
        orders: &mut Vec<Order>,
    ) -> Result {
        let Ok(FromVisitor { ticket: Some(ticket), wish, farewell: None, .. }) = serde_json::from_str(text)
        else {
            self.lose(id, Duration::ZERO, now);
            orders.push(Order::HangUp(id));
            return Ok(());
        };
        if self.has(id) {
            self.grant(id, wish, now);
            return Ok(());
        }
        let &Ticket { game, pupil, device, .. } = &ticket;
        match self.seat_of(pupil, game).filter(|_| self.ticket_to(game, pupil, device) == Some(ticket)) {
            Some(player) => {
                self.open_table(game, school)?;
                self.seats
                    .insert(id, Seat { pupil, game, player, screen: Screen::Board { device }, told: None });
            }
            None => send_away(id, orders),
        }
        Ok(())
    }

    pub fn hear_page(&mut self, id: ConnectionId, seen: u64, command: Option<Value>, now: Duration) {
        let table = self.seats.get(&id).and_then(|seat| self.tables.get(&seat.game));
        match command.filter(|_| table.is_some_and(|table| table.revision() == seen)) {
            Some(command) if command == DONE => self.lose(id, Duration::ZERO, now),
            Some(command) => self.grant(id, Wish { seen, command: Command::deserialize(command).ok() }, now),
            None => {}
        }
    }

    fn grant(&mut self, id: ConnectionId, wish: Wish, now: Duration) {
        let seat = &self.seats[&id];
        if let Some(table) = self.tables.get_mut(&seat.game) {
            table.grant(seat.player, wish, now);
        }
    }

    /// Any connection's end.
    pub fn lose(&mut self, id: ConnectionId, silence: Duration, now: Duration) {
        let Some(Seat { game, player, .. }) = self.seats.remove(&id) else { return };
        let has_another = self.seats.values().any(|seat| (seat.game, seat.player) == (game, player));
        if let Some(table) = self.tables.get_mut(&game).filter(|_| !has_another) {
            let mut is_seated = table.is_seated;
            is_seated[player] = false;
            self.has_news |= table.seat(is_seated, now.saturating_sub(silence), now);
        }
    }

    /// Those whose game the teacher has stopped, and those who may no longer sit at it.
    pub(super) fn dismiss(&mut self, room: &Presence<'_>, orders: &mut Vec<Order>) {
        let pages: HashMap<ConnectionId, ProfileId> = room.pages.iter().map(|it| (it.id, it.pupil)).collect();
        for (id, seat) in std::mem::take(&mut self.seats) {
            let is_there = match seat.screen {
                Screen::Board { device } => (room.is_admitted)(device),
                Screen::Page(_) => pages.get(&id) == Some(&seat.pupil),
            };
            if is_there && self.seat_of(seat.pupil, seat.game) == Some(seat.player) {
                self.seats.insert(id, seat);
            } else if let Screen::Board { .. } = seat.screen {
                send_away(id, orders);
            }
        }
    }

    /// A page needs no ticket: it shows whatever it is sent.
    pub(super) fn seat_pages(&mut self, pages: &[OpenPage]) {
        for &OpenPage { id, pupil, lang } in pages {
            let held = self.seats.get(&id).map(|seat| (seat.game, seat.player, seat.screen));
            let place = self.calls.get(&pupil).copied().or(held.map(|(game, player, _)| (game, player)));
            let screen = Screen::Page(lang);
            if let Some((game, player)) = place.filter(|&(game, player)| held != Some((game, player, screen)))
            {
                self.seats.insert(id, Seat { pupil, game, player, screen, told: None });
            }
        }
    }

    /// Starts each table that has both its players, and stops the others.
    pub(super) fn count_seats(&mut self, now: Duration) {
        let mut taken: HashMap<GameId, ByPlayer<bool>> = HashMap::new();
        self.seats.values().for_each(|seat| taken.entry(seat.game).or_default()[seat.player] = true);
        for (id, table) in &mut self.tables {
            self.has_news |= table.seat(taken.get(id).copied().unwrap_or_default(), now, now);
        }
    }

    pub(super) fn tell_seats(&mut self, orders: &mut Vec<Order>) {
        for (&id, seat) in &mut self.seats {
            let Some(table) = self.tables.get(&seat.game) else { continue };
            let is_called = self.calls.contains_key(&seat.pupil);
            let news = (table.revision(), is_called);
            if seat.told.replace(news) == Some(news) {
                continue;
            }
            let person = |player: Player| {
                let pupil = self.roll.id(table.session().setup().people[player]);
                self.people.get(&pupil).cloned().unwrap_or_default()
            };
            let (opponent, own) = (person(seat.player.other()), person(seat.player));
            let text = match seat.screen {
                Screen::Board { .. } => board_view(table, seat.player, opponent),
                Screen::Page(lang) => page_view(table, seat.player, [opponent, own], is_called, lang),
            };
            orders.push(Order::Say(id, text));
        }
    }
}

fn send_away(id: ConnectionId, orders: &mut Vec<Order>) {
    orders.extend([Order::Say(id, encode(&FromHost::Rejected(Rejection::Withdrawn))), Order::HangUp(id)]);
}

fn board_view(table: &ClubTable, player: Player, person: Stranger) -> String {
    let (revision, state) = (table.revision(), table.session().as_joined_by(player).referee_state());
    let table = TableState { revision, person, state, has_left: false, is_paused: table.is_paused() };
    encode(&FromHost::Table(Box::new(table)))
}

fn page_view(
    table: &ClubTable,
    player: Player,
    people: [Stranger; 2],
    is_called: bool,
    lang: Lang,
) -> String {
    let mut view = page::view(&PageGame {
        session: &table.session().as_joined_by(player),
        revision: table.revision(),
        linkage: if table.is_paused() { Linkage::Waiting } else { Linkage::Connected },
        lang,
        given_names: ByPlayer(people.each_ref().map(Stranger::name)),
        is_seated: true,
        can_take_seat: false,
        hint: None,
        wants_warnings: false,
    });
    view["is_card"] = true.into();
    if table.session().game().is_over() || (table.is_paused() && !is_called) {
        let back = json!({"id": DONE, "label": lang.say(Label::Back), "tone": "accent", "command": DONE});
        view["buttons"] = json!([back]);
    }
    view.to_string()
}
