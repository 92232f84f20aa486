//! The club's referee over a real store, with boards' own links and no socket. All names here are samples.

use serde_json::{Value, json};

use super::*;
use crate::club::{FactKind, Pupil, Rating, Tally};
use crate::game::{Choice, Command, Event, OpeningRule, Refusal, Session, TimeControl, Turn};
use crate::i18n::Lang;
use crate::i18n::pages::PageText;
use crate::net::{Destination, LinkContext, NetEvent, Peer, Ticket};
use crate::rules::{Stone, points};
use crate::screens::{Linkage, Model};
use crate::teacher::competition::{Histories, Ruling};
use crate::tournament::{Format, GameResult, Tournament};

const CUP: u64 = 7;
const CLUB_KEY: [u8; 32] = [1; 32];
/// Ann opens against Cy at the first table, and Di against Bo at the second.
const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const ANN: usize = 0;
const CY: usize = 2;
/// Cy's page, when she has one.
const PAGE: ConnectionId = 100;

fn pupil(index: usize) -> ProfileId {
    ProfileId(index as u64 + 1)
}

struct Board {
    model: Model,
    connection: Option<ConnectionId>,
    records: usize,
}

struct Class {
    school: School,
    games: Games,
    now: Duration,
    /// By the index of the pupil who sits there, which is the device's id too.
    boards: BTreeMap<usize, Board>,
    /// The last view.
    page: Option<Value>,
    last_connection: ConnectionId,
    revoked: Option<u64>,
    _folder: tempfile::TempDir,
}

impl Class {
    fn new(setup: Setup) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let school = School::open(folder.path(), |_| Lang::En).unwrap();
        let mut edit = school.edit();
        for (index, name) in NAMES.into_iter().enumerate() {
            edit.put(pupil(index).0, &Pupil { name: name.into(), ..Pupil::default() });
        }
        let (tournament, entrants) =
            (Tournament::new(Format::default(), 4).unwrap(), (0..4).map(pupil).collect());
        let (title, date, rounds) = Default::default();
        edit.put(CUP, &Competition { title, date, entrants, tournament, setup, rounds });
        edit.commit_for_good().unwrap();
        let (games, now, boards, page, last_connection, revoked) = Default::default();
        let mut class = Self { school, games, now, boards, page, last_connection, revoked, _folder: folder };
        class.pair();
        class
    }

    /// Ann is at a board, and Cy has her page open.
    fn playing(setup: Setup) -> Self {
        let mut class = Self::new(setup);
        class.page = Some(Value::Null);
        class.sit(ANN);
        class
    }

    fn cup(&self) -> Competition {
        self.school.existing::<Competition>(CUP).unwrap().with(&Results::read(&self.school).unwrap())
    }

    fn fixture(&self, table: usize) -> Fixture {
        self.cup().fixtures_of(0).nth(table).unwrap()
    }

    fn pair(&mut self) {
        let (mut cup, mut edit) = (self.cup(), self.school.edit());
        cup.pair(&Roll::read(&self.school).unwrap(), false).unwrap();
        cup.save(CUP, &self.cup(), &mut edit);
        edit.commit(PageText::Save.into()).unwrap();
        self.follow_register();
    }

    /// Returns the number that undoes it.
    fn rule(&mut self, table: usize, result: GameResult) -> u64 {
        let mut edit = self.school.edit();
        edit.put(self.fixture(table).id.0, &Ruling(result));
        let receipt = edit.commit(PageText::Save.into()).unwrap();
        self.follow_register();
        receipt.undo.unwrap()
    }

    fn undo(&mut self, step: u64) -> bool {
        let is_undone = self.school.edit().undo(step).is_ok();
        self.follow_register();
        is_undone
    }

    fn follow_register(&mut self) {
        self.games.follow_register(&self.school).unwrap();
        self.talk();
    }

    fn sit(&mut self, index: usize) {
        let mut model = Model::new(Lang::En, 0);
        model.roster = self.school.ask(move |store| store.players(&[pupil(index)])).unwrap().0;
        model.roster.seat(Player::One, pupil(index));
        self.boards.insert(index, Board { model, connection: None, records: 0 });
        self.talk();
    }

    fn restart(&mut self) {
        self.games = Games::default();
        for board in self.boards.values_mut() {
            let lost = board.connection.take().map(|id| NetEvent::Lost(id, Duration::ZERO));
            board.model.follow_link(Vec::from_iter(lost), self.now);
        }
        self.follow_register();
    }

    /// Enough turns of the room and of each board for all to be said.
    fn talk(&mut self) {
        for _ in 0..4 {
            let mut orders = Vec::new();
            self.games.handle_time(self.now);
            Vec::from_iter(self.boards.keys().copied()).into_iter().for_each(|it| self.hear(it, &mut orders));
            let room = Presence {
                at_boards: self.boards.keys().copied().map(pupil).collect(),
                pages: self
                    .page
                    .iter()
                    .map(|_| OpenPage { id: PAGE, pupil: pupil(CY), lang: Lang::En })
                    .collect(),
                is_admitted: &|device| Some(device) != self.revoked,
            };
            self.games.speak(&room, &self.school, self.now, &mut orders).unwrap();
            for order in orders {
                let Order::Say(id, text) = order else { continue };
                match self.boards.values_mut().find(|board| board.connection == Some(id)) {
                    Some(board) => board.model.follow_link(vec![NetEvent::Heard(id, text)], self.now),
                    None => {
                        self.page.iter_mut().for_each(|view| *view = serde_json::from_str(&text).unwrap())
                    }
                }
            }
        }
    }

    fn hear(&mut self, index: usize, orders: &mut Vec<Order>) {
        let Board { model, connection, records } = self.boards.get_mut(&index).unwrap();
        let ticket =
            self.games.ticket(pupil(index), index as u64).filter(|it| Some(it.device) != self.revoked);
        let club = Destination { addresses: Vec::new(), key: Some(CLUB_KEY) };
        model.speak(self.now);
        model.follow_call(ticket.map(|ticket| (ticket, club)), self.now);
        for (_, mut event) in model.sessions.take_events() {
            model.roster.follow(&mut event);
            *records += usize::from(matches!(event, Event::Ended(_)));
        }
        for order in std::mem::take(&mut model.orders) {
            match (order, *connection) {
                (Order::Say(_, text), Some(id)) => {
                    self.games.hear_board(id, &text, &self.school, self.now, orders).unwrap()
                }
                (Order::Close | Order::Open(_), Some(id)) => {
                    self.games.lose(id, Duration::ZERO, self.now);
                    *connection = None;
                }
                _ => {}
            }
        }
        if connection.is_none() && model.link.is_some() {
            self.last_connection += 1;
            let id = *connection.insert(self.last_connection);
            model.follow_link(
                vec![NetEvent::Connected(id, Peer::Program { key: CLUB_KEY, code: 0 })],
                self.now,
            );
        }
    }

    fn command(&mut self, index: usize, command: Command) -> std::result::Result<(), Refusal> {
        match self.boards.get_mut(&index) {
            Some(Board { model: Model { link, sessions, roster, orders, .. }, .. }) => {
                let context = &mut LinkContext { sessions, roster, orders, now: self.now };
                link.as_mut().unwrap().command(command, context)?;
            }
            None => {
                let seen = self.view()["revision"].as_u64().unwrap();
                self.games.hear_page(PAGE, seen, Some(json!(command)), self.now);
            }
        }
        self.talk();
        Ok(())
    }

    fn play(&mut self, order: &[usize], moves: &str) {
        for (&index, point) in order.iter().cycle().zip(points(moves)) {
            self.command(index, Command::Play(Turn::Place(point))).unwrap();
        }
    }

    fn ann_wins(&mut self) {
        self.play(&[ANN, CY], "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.talk();
    }

    fn view(&self) -> &Value {
        self.page.as_ref().unwrap()
    }

    fn copy(&self, index: usize) -> &Session {
        self.boards[&index].model.sessions.linked().unwrap()
    }

    fn linkage(&self, index: usize) -> Option<Linkage> {
        self.boards[&index].model.linkage()
    }

    /// Wins and losses.
    fn tally(&self, index: usize) -> (u32, u32) {
        let figures = self.school.ask(move |store| store.figures(pupil(index))).unwrap().unwrap();
        let Tally { wins, losses, .. } = figures.profile.results().total();
        (wins, losses)
    }
}

fn one_minute() -> Setup {
    Setup { time: Some(TimeControl { minutes: 1, increment: 0 }), ..Setup::default() }
}

#[test]
fn a_game_begins_when_both_are_there_and_only_the_club_counts_it() {
    let mut class = Class::new(Setup::default());
    class.sit(ANN);
    assert_eq!(class.linkage(ANN), None);
    class.page = Some(Value::Null);
    class.talk();
    assert_eq!(class.linkage(ANN), Some(Linkage::Connected));
    assert_eq!(class.view()["cards"][0]["name"], "Ann");
    assert_eq!(class.command(ANN, Command::AllowHints), Err(Refusal::Tournament));

    class.ann_wins();
    assert_eq!(class.fixture(0).pairing.result, Some(GameResult::FirstWins));
    assert_eq!([class.tally(ANN), class.tally(CY)], [(1, 0), (0, 1)]);
    let fact = class.school.ask(|store| store.facts(pupil(CY))).unwrap().remove(0);
    let Some(FactKind::GameEnded { ending, result }) = fact.kind() else { panic!("{fact:?}") };
    assert_eq!((result.rival_rating, result.game.stone()), (Some(Rating::NEWCOMER), Stone::White));
    let board = &class.boards[&ANN];
    assert_eq!((board.records, board.model.roster.current().results().games()), (1, 0));
    let histories = Histories::read(&class.school).unwrap();
    let game = &histories.of_pupil(pupil(CY))[0].games[0];
    assert_eq!((game.opponent.as_str(), game.ending), ("Ann", Some(ending)));

    assert_eq!(class.command(ANN, Command::PlayAgain), Err(Refusal::Tournament));
    assert_eq!(class.command(ANN, Command::Undo), Err(Refusal::Final));
    class.command(CY, Command::Undo).unwrap();
    assert_eq!((class.copy(ANN).proposal(), &class.view()["heading"]), (None, &json!("Ann wins!")));
}

#[test]
fn a_pupils_page_lists_their_own_game_and_place_and_nothing_of_the_others() {
    let mut class = Class::playing(Setup::default());
    let rows = |class: &Class| {
        Value::from_iter(class.games.lists(pupil(CY), Lang::En).iter().map(|it| it["rows"].clone()))
    };
    class.ann_wins();
    let game = json!({"title": "Table 1: Ann opens against you", "note": "You lost"});
    assert_eq!(rows(&class), json!([[game]]));
    class.rule(1, GameResult::Draw);
    assert_eq!(rows(&class), json!([[game, {"title": "Your place: 4 of 4", "note": "Points: 0"}]]));
}

#[test]
fn the_first_players_board_has_the_game_mirrored_through_a_swap() {
    let mut class = Class::new(Setup { opening: OpeningRule::Swap2, ..one_minute() });
    [ANN, CY].into_iter().for_each(|index| class.sit(index));
    class.play(&[ANN], "a1 a2 b1");
    class.wait(7);
    class.command(CY, Command::Play(Turn::Choose(Choice::Take(Stone::Black)))).unwrap();
    class.play(&[ANN], "b2");
    let own = |index| {
        let copy = class.copy(index);
        (copy.game().stone(Player::Two), copy.clock().unwrap().left[Player::Two].as_secs())
    };
    assert_eq!([own(ANN), own(CY)], [(Stone::White, 60), (Stone::Black, 53)]);

    class.command(ANN, Command::OfferDraw).unwrap();
    assert_eq!(class.command(ANN, Command::Accept), Err(Refusal::NoProposal));
    class.command(CY, Command::Decline).unwrap();
    class.play(&[CY, ANN], "c1 c2 d1 d2 e1");
    assert_eq!(class.fixture(0).pairing.result, Some(GameResult::SecondWins));
    assert_eq!([class.tally(ANN), class.tally(CY)], [(0, 1), (1, 0)]);
}

#[test]
fn clocks_stop_while_a_link_is_down_and_a_flag_that_fell_meanwhile_is_given_back() {
    let mut class = Class::playing(one_minute());
    class.play(&[ANN], "a1");
    class.wait(61);
    assert_eq!((class.fixture(0).pairing.result, class.tally(ANN)), (Some(GameResult::FirstWins), (1, 0)));
    class.page = None;
    class.games.lose(PAGE, Duration::from_secs(4), class.now);
    class.wait(600);
    assert_eq!((class.fixture(0).pairing.result, class.tally(ANN)), (None, (0, 0)));
    assert_eq!(class.linkage(ANN), Some(Linkage::Waiting));
    assert_eq!(class.command(ANN, Command::Surrender), Err(Refusal::LinkDown));

    class.page = Some(Value::Null);
    class.talk();
    assert_eq!(class.view()["cards"][1]["clock_ms"], 3000);
    class.wait(3);
    assert_eq!([class.tally(ANN), class.tally(CY)], [(1, 0), (0, 1)]);
}

#[test]
fn a_game_goes_on_after_the_club_is_killed() {
    let mut class = Class::playing(Setup::default());
    class.restart();
    class.play(&[ANN, CY], "a1 a2 b1 b2");
    class.restart();
    assert_eq!(class.view()["stones"].as_object().unwrap().len(), 4);
    class.play(&[ANN, CY], "c1 c2 d1 d2 e1");
    class.restart();
    assert_eq!((class.tally(ANN), class.boards[&ANN].records), ((1, 0), 1));
}

#[test]
fn the_teachers_result_stops_a_game_and_undo_lets_it_go_on() {
    let mut class = Class::playing(Setup::default());
    class.play(&[ANN, CY], "a1 a2");
    let step = class.rule(0, GameResult::SecondWins);
    assert_eq!((class.linkage(ANN), class.games.has(PAGE)), (Some(Linkage::Parted), false));
    assert!(class.undo(step));
    class.play(&[ANN, CY], "b1 b2 c1 c2 d1 d2 e1");
    assert_eq!(class.tally(ANN), (1, 0));
}

#[test]
fn a_result_that_contradicts_a_game_withdraws_its_facts_until_it_is_undone() {
    let mut class = Class::playing(Setup::default());
    class.ann_wins();
    class.rule(0, GameResult::FirstWins);
    assert_eq!(class.tally(ANN), (1, 0));
    let step = class.rule(0, GameResult::Draw);
    assert_eq!([class.tally(ANN), class.tally(CY)], [(0, 0); 2]);
    assert!(class.undo(step));
    class.restart();
    assert_eq!([class.tally(ANN), class.tally(CY)], [(1, 0), (0, 1)]);
}

#[test]
fn a_result_from_the_screens_spoils_no_undo_at_another_table_but_that_of_its_own_pairing() {
    let mut class = Class::playing(Setup::default());
    let pairing = class.school.edit().latest().unwrap().undo.unwrap();
    let mistyped = class.rule(1, GameResult::FirstWins);
    class.ann_wins();
    assert!(class.undo(mistyped));
    assert!(!class.undo(pairing));
    assert_eq!([0, 1].map(|table| class.fixture(table).pairing.result), [Some(GameResult::FirstWins), None]);
}

#[test]
fn the_next_round_calls_those_who_are_still_looking_at_their_last_game() {
    let mut class = Class::playing(Setup::default());
    class.ann_wins();
    class.rule(1, GameResult::FirstWins);
    [1, 3].into_iter().for_each(|index| class.sit(index));
    class.pair();
    assert_eq!((class.copy(ANN).setup().round, class.linkage(ANN)), (Some(2), Some(Linkage::Connected)));
    assert_eq!(class.boards[&ANN].model.roster.stranger().unwrap().name(), Some("Di"));
    assert_eq!(class.view()["cards"][0]["name"], "Bo");
}

#[test]
fn a_seat_is_only_for_its_pupil_at_an_admitted_board() {
    let mut class = Class::playing(Setup::default());
    let ticket = class.games.ticket(pupil(ANN), 0).unwrap();
    let words = json!({"person": {"name": null}, "wish": {"seen": 0}, "ticket": Ticket { pupil: pupil(CY), ..ticket }});
    class.games.hear_board(50, &words.to_string(), &class.school, class.now, &mut Vec::new()).unwrap();
    assert!(!class.games.has(50));

    class.play(&[ANN], "a1");
    class.boards.get_mut(&ANN).unwrap().model.roster.seat(Player::One, ProfileId::GUEST);
    class.talk();
    assert_eq!((class.linkage(ANN), &class.view()["heading"]), (None, &json!("Paused")));
    class.sit(ANN);
    assert_eq!(class.copy(ANN).position().moves().len(), 1);
    class.revoked = Some(0);
    class.talk();
    assert_eq!((class.linkage(ANN), class.fixture(0).pairing.result), (Some(Linkage::Parted), None));
}

#[test]
fn a_call_stops_the_clock_of_the_game_that_it_interrupts() {
    let mut class = Class::new(Setup::default());
    class.sit(ANN);
    let sessions = &mut class.boards.get_mut(&ANN).unwrap().model.sessions;
    sessions.start(Setup { strict: true, ..one_minute() });
    sessions.resume(Duration::ZERO);
    sessions.apply(Player::One, Command::Play(Turn::Place(points("e5")[0]))).unwrap();
    class.sit(CY);
    class.wait(600);
    let model = &mut class.boards.get_mut(&ANN).unwrap().model;
    model.leave_link(class.now);
    model.sessions.resume(class.now);
    assert_eq!(model.sessions.handle_time(class.now), []);
    assert_eq!(model.sessions.current().unwrap().running_time(), Some(Duration::from_secs(60)));
}
