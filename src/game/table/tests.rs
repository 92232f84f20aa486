//! Whole games, with no screen and no thread.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::game::{ByPlayer, Game, OpeningRule, Outcome, Seat, Skill, TimeControl, Turn, WinBy};
use crate::rules::{Position, Rule, Stone};

const ENGINE: Seat = Seat::Engine(Skill::Auto);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn timed(seats: [Seat; 2]) -> Setup {
    Setup { seats: ByPlayer(seats), time: Some(TimeControl { minutes: 1, increment: 2 }), ..Setup::default() }
}

fn running(setup: Setup) -> Table {
    let mut table = Table::new(Session::new(setup));
    table.resume(Duration::ZERO);
    table
}

fn play(turn: &str) -> Command {
    Command::Play(turn.parse().unwrap())
}

/// The same value, after a journey as text.
fn sent<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn any_turn(game: &Game, rng: &mut Rng) -> Command {
    let choices = ["black", "white", "place_two", "offer_ten", "offers_2"].map(|word| word.parse().unwrap());
    let mut turns: Vec<Turn> =
        game.position().board().points().map(|it| game.turn_at(it)).chain(choices).collect();
    rng.shuffle(&mut turns);
    Command::Play(turns.into_iter().find(|&turn| game.check(turn).is_ok()).unwrap())
}

/// Knows a game only by the events that it is sent, as a screen elsewhere would.
struct Follower {
    game: Game,
    last_event: u64,
    ending: Option<crate::game::Finished>,
}

impl Follower {
    fn follow(&mut self, events: &[NumberedEvent]) {
        for NumberedEvent { number, event } in events.iter().map(sent) {
            self.last_event += 1;
            assert_eq!((number, &self.ending), (self.last_event, &None));
            match event {
                Event::Played(player, turn) => {
                    assert_eq!(player, self.game.actor());
                    self.game.play(turn).unwrap();
                }
                Event::Ended(finished) => self.ending = Some(*finished),
                _ => {}
            }
        }
    }
}

/// Whoever has to act does so: an engine through its request, and a person by a command sent as text.
fn act(table: &mut Table, rng: &mut Rng) -> Vec<NumberedEvent> {
    let reply = if rng.bool() { Command::Accept } else { Command::Decline };
    if let Some(request) = table.request() {
        let command = if request.decision == Decision::Draw { reply } else { any_turn(&request.game, rng) };
        return table.handle_answer(request.answer([command])).unwrap();
    }
    let game = table.session().game();
    let message = match table.session().proposal() {
        Some(draw) => (draw.by.other(), reply),
        None if game.step().is_none() && rng.u8(..60) == 0 => (game.actor(), Command::OfferDraw),
        None => (game.actor(), any_turn(game, rng)),
    };
    let (player, command) = sent(&message);
    table.handle_command(player, command).unwrap()
}

#[test]
fn forty_tables_are_played_to_their_ends_side_by_side() {
    let seats = [
        [Seat::Person, ENGINE],
        [Seat::Remote; 2],
        [Seat::Person, Seat::Remote],
        [ENGINE; 2],
        [Seat::Person; 2],
    ];
    let mut rng = Rng::with_seed(1);
    let open = |index: usize| {
        let opening = OpeningRule::ALL[index % 6];
        let (size, rule) = if opening.needs_renju() { (15, Rule::Renju) } else { (9, Rule::Freestyle) };
        let game = Game::new(Position::new(size, rule), Player::One, opening);
        let table = running(Setup { size, rule, opening, ..timed(seats[index % 5]) });
        (table, Follower { game, last_event: 0, ending: None })
    };
    let mut hall: Vec<_> = (0..40).map(open).collect();

    let mut now = Duration::ZERO;
    while hall.iter().any(|(_, follower)| follower.ending.is_none()) {
        now += seconds(1);
        for (table, follower) in &mut hall {
            let is_due = table.deadline().is_some_and(|deadline| deadline <= now);
            let events = table.handle_time(now);
            assert_eq!(events.len(), usize::from(is_due), "a flag falls at the deadline, and only then");
            follower.follow(&events);
            if follower.ending.is_none() && rng.u8(..3) == 0 {
                follower.follow(&act(table, &mut rng));
            }
        }
    }

    let (mut ids, mut causes) = (BTreeSet::new(), BTreeSet::new());
    for (table, follower) in hall {
        assert_eq!((table.request(), table.deadline()), (None, None));
        assert_eq!(follower.ending, table.session().finished());
        assert_eq!(follower.game.position(), table.session().position());
        ids.extend(follower.ending.iter().map(|ending| ending.id));
        causes.extend(follower.ending.iter().map(|ending| ending.outcome.cause()));
    }
    assert_eq!(ids.len(), 40);
    assert!(causes.is_superset(&["agreement", "five", "time"].into()), "{causes:?}");
}

#[test]
fn an_answer_is_taken_whole_once_and_only_in_time() {
    let mut table = running(timed([Seat::Person, ENGINE]));
    table.handle_command(Player::One, play("e5")).unwrap();
    let early = table.request().unwrap();
    table.handle_command(Player::One, Command::Undo).unwrap();
    table.handle_command(Player::One, play("e5")).unwrap();
    assert_eq!(table.handle_answer(early.answer([play("a1")])), Err(Refusal::TooLate));

    let request = table.request().unwrap();
    assert_eq!(table.handle_answer(request.answer([play("a1"), play("a2")])), Err(Refusal::NotYourTurn));
    assert_eq!(table.session().position().moves().len(), 1);
    assert!(table.handle_answer(request.answer([play("a1")])).is_ok());
    assert_eq!(table.handle_answer(request.answer([play("a2")])), Err(Refusal::TooLate));
}

#[test]
fn an_answer_after_the_flag_has_fallen_is_too_late() {
    let mut table = running(timed([Seat::Person, ENGINE]));
    table.handle_command(Player::One, play("e5")).unwrap();
    let request = table.request().unwrap();
    assert_eq!((request.time_cap, table.deadline()), (Some(seconds(4)), Some(seconds(60))));
    table.handle_time(seconds(60));
    assert_eq!(table.handle_answer(request.answer([play("a1")])), Err(Refusal::TooLate));
    assert_eq!(table.session().game().outcome(), Some(Outcome::loss(Stone::White, WinBy::Time)));
}

#[test]
fn a_pause_stops_the_clock_unless_that_would_be_unfair() {
    for (second_seat, strict, seconds_left) in
        [(Seat::Person, false, 55), (Seat::Person, true, 25), (ENGINE, true, 55), (Seat::Remote, false, 25)]
    {
        let mut table = running(Setup { strict, ..timed([Seat::Person, second_seat]) });
        table.handle_command(Player::One, play("e5")).unwrap();
        table.pause();
        table.handle_time(seconds(10));
        table.resume(seconds(30));
        table.handle_time(seconds(35));
        assert_eq!(table.session().running_time(), Some(seconds(seconds_left)), "{second_seat:?} {strict}");
    }
}

#[test]
fn the_table_waits_for_a_person_elsewhere() {
    let mut table = running(timed([Seat::Person, Seat::Remote]));
    table.handle_command(Player::One, play("e5")).unwrap();
    assert_eq!((table.request(), table.session().awaits_a_touch()), (None, false));
    assert_eq!(table.handle_command(table.session().person_at_hand(), play("a1")), Err(Refusal::NotYourTurn));
    table.handle_command(Player::Two, play("a1")).unwrap();
    assert!(table.session().awaits_a_touch());
}
