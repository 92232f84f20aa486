use strum::VariantArray;

use super::*;
use crate::game::{Choice, Command, Event, OpeningRule, Outcome, Refusal, TimeControl, Turn, WinBy};
use crate::rules::{Illegal, Point, Rule, moves};

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

impl Session {
    /// After these turns, such as `"h8 h9 j10 black"`, each by the player whose turn it is.
    pub fn played(mut self, turns: &str) -> Self {
        for turn in turns.split_whitespace() {
            self.apply(self.game.actor(), Command::Play(turn.parse().unwrap())).unwrap();
        }
        self
    }

    /// After a command of the person at hand.
    pub fn commanded(mut self, command: Command) -> Self {
        self.apply(self.person_at_hand(), command).unwrap();
        self
    }
}

fn through_json<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn people() -> Session {
    Session::new(Setup::default())
}

fn against_computer(opener: Player) -> Setup {
    Setup::default().against(Some(Opponent { opener, ..Opponent::default() }))
}

fn swap2() -> Session {
    Session::new(Setup { opening: OpeningRule::Swap2, ..Setup::default() })
}

fn place(point: &str) -> Command {
    Command::Play(point.parse().unwrap())
}

#[test]
fn the_two_scores_are_kept_apart() {
    let people = people().played(BLACK_WINS);
    let computer = people.next(against_computer(Player::Two)).played(BLACK_WINS);
    assert_eq!((people.score().0, computer.score().0), ([1, 0], [0, 1]));
    assert_eq!(computer.again().game.stone(Player::One), Stone::White, "the chosen colour stays");
    let back = computer.next(Setup::default());
    assert_eq!((back.score().0, back.game.opener(), back.game_number()), ([1, 0], Player::Two, 2));
}

#[test]
fn undo_against_the_computer_returns_the_turn_to_the_person() {
    let stones_after_undo = |opener, turns| {
        let mut session = Session::new(against_computer(opener)).played(turns);
        session.apply(Player::One, Command::Undo).map(|_| session.position().moves().len())
    };
    assert_eq!(stones_after_undo(Player::One, "e5 d4"), Ok(0));
    assert_eq!(stones_after_undo(Player::One, "e5 d4 c3"), Ok(2));
    assert_eq!(stones_after_undo(Player::Two, "e5 d4 c3"), Ok(1));
    assert_eq!(stones_after_undo(Player::Two, "e5"), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_in_practice_stops_at_its_start() {
    let given = Position::after(9, Rule::Freestyle, &moves("e5 d4 c3")).unwrap();
    let start = Session::practice(given, Skill::Auto);
    assert_eq!(
        start.clone().played("a1 a2").commanded(Command::Undo),
        Session { helped: true, ..start.clone() }
    );
    assert_eq!(start.check(Player::One, Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_match_has_its_own_score_and_ending() {
    let start = people().played(BLACK_WINS).next(Setup { match_to: Some(2), ..Setup::default() });
    assert_eq!(start.score().0, [0, 0]);
    let level = start.played(BLACK_WINS).again().played(BLACK_WINS);
    assert_eq!((level.score().0, level.match_winner()), ([1, 1], None));
    let decided = level.again().played(BLACK_WINS);
    assert_eq!((decided.score().0, decided.match_winner()), ([1, 2], Some(Player::Two)));
    assert_eq!(decided.again().score().0, [0, 0]);
    assert_eq!(decided.commanded(Command::Undo).match_winner(), None);
}

#[test]
fn a_reset_touches_only_the_score_that_is_showing() {
    let won = people().played(BLACK_WINS);
    let second_game = won.again().commanded(Command::ResetScore);
    assert_eq!(second_game.played(BLACK_WINS).again().game.opener(), Player::One, "Black still alternates");

    let in_match = won.next(Setup { match_to: Some(2), ..Setup::default() }).commanded(Command::ResetScore);
    assert_eq!(in_match.next(Setup::default()).score().0, [1, 0]);
}

#[test]
fn the_clock_charges_the_mover_and_ends_the_game() {
    let seconds = Duration::from_secs;
    let time = Some(TimeControl { minutes: 1, increment: 2 });
    let mut session = Session::new(Setup { time, ..Setup::default() });
    session.pass_time(seconds(500));
    session = session.played("e5");
    assert_eq!(session.pass_time(seconds(15)), []);
    assert_eq!(session.clock.unwrap().left.0, [seconds(62), seconds(45)]);
    assert_eq!(session.clone().commanded(Command::Undo).clock.unwrap().left.0, [seconds(60), seconds(45)]);
    let [Event::Ended(finished)] = &session.pass_time(seconds(45))[..] else { panic!("no flag fell") };
    assert_eq!(finished.outcome, Outcome::loss(Stone::White, WinBy::Time));
    assert_eq!(session.commanded(Command::Undo).running_time(), Some(seconds(10)));
}

#[test]
fn swap2_gives_each_choice_to_the_right_player() {
    let actor_and_black = |turns| {
        let game = swap2().played(turns).game;
        (game.actor(), game.player(Stone::Black))
    };
    assert_eq!(actor_and_black("e5"), (Player::One, Player::One));
    assert_eq!(actor_and_black("e5 d4 c3"), (Player::Two, Player::One));
    assert_eq!(actor_and_black("e5 d4 c3 white"), (Player::Two, Player::One));
    assert_eq!(actor_and_black("e5 d4 c3 black"), (Player::One, Player::Two));
    assert_eq!(actor_and_black("e5 d4 c3 place_two a1"), (Player::Two, Player::One));
    assert_eq!(actor_and_black("e5 d4 c3 place_two a1 i9"), (Player::One, Player::One));
    assert_eq!(actor_and_black("e5 d4 c3 place_two a1 i9 white"), (Player::One, Player::Two));
}

#[test]
fn what_the_rules_refuse_is_refused_with_its_reason() {
    let offered = people().commanded(Command::OfferDraw);
    for (session, player, command, refusal) in [
        (people(), Player::Two, place("e5"), Refusal::NotYourTurn),
        (people().played("e5"), Player::Two, place("e5"), Illegal::Occupied.into()),
        (people(), Player::One, place("black"), Refusal::OutOfStep),
        (people(), Player::Two, Command::OfferDraw, Refusal::NotYourTurn),
        (people(), Player::Two, Command::Accept, Refusal::NoProposal),
        (offered.clone(), Player::One, Command::Accept, Refusal::NoProposal),
        (offered.played("e5"), Player::Two, Command::Accept, Refusal::NoProposal),
        (people(), Player::One, Command::PlayAgain, Refusal::NotOver),
        (people().played(BLACK_WINS), Player::Two, Command::Surrender, Illegal::GameOver.into()),
        (swap2().played("e5"), Player::One, Command::OfferDraw, Refusal::OutOfStep),
        (swap2().played("e5 d4 c3"), Player::Two, place("a1"), Refusal::OutOfStep),
        (swap2().played("e5 d4 c3 place_two a1 i9"), Player::One, place("place_two"), Refusal::OutOfStep),
    ] {
        assert_eq!(session.clone().apply(player, command), Err(refusal), "{command:?} in {session:?}");
    }
}

fn random_command(session: &Session, rng: &mut fastrand::Rng) -> Command {
    let size = session.setup.size;
    let others = [
        Command::Play(Turn::Choose(Choice::Take(Stone::Black))),
        Command::Play(Turn::Choose(Choice::Take(Stone::White))),
        Command::Play(Turn::Choose(Choice::PlaceTwo)),
        Command::OfferDraw,
        Command::Withdraw,
        Command::Accept,
        Command::Decline,
        Command::Undo,
    ];
    match rng.u8(..100) {
        0 => rng.choice([Command::Surrender, Command::PlayAgain, Command::ResetScore]).unwrap(),
        1..30 => rng.choice(others).unwrap(),
        _ => Command::Play(Turn::Place(Point::new(rng.u8(..=size), rng.u8(..size)))),
    }
}

fn random_session(rng: &mut fastrand::Rng) -> Session {
    let opening = rng.choice([OpeningRule::Free, OpeningRule::Swap2]).unwrap();
    let rule = *rng.choice(Rule::VARIANTS).unwrap();
    Session::new(Setup { size: rng.u8(5..=7), rule, opening, ..Setup::default() })
}

#[test]
fn the_events_alone_tell_whether_a_game_is_over() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut ids = std::collections::BTreeSet::new();
    for _ in 0..100 {
        let (mut session, mut told) = (random_session(&mut rng), None);
        for _ in 0..400 {
            let before = session.clone();
            let command = random_command(&session, &mut rng);
            let Ok(events) = session.apply(rng.choice(Player::BOTH).unwrap(), command) else {
                assert_eq!(session, before, "a refusal changes nothing");
                continue;
            };
            for event in events {
                match event {
                    Event::Ended(finished) => {
                        assert!(ids.insert(finished.id));
                        assert_eq!(through_json(&finished), finished);
                        assert_eq!(told.replace(*finished), None);
                    }
                    Event::EndingUndone(id) => assert_eq!(told.take().map(|game| game.id), Some(id)),
                    Event::Began => assert!(told.take().is_some()),
                    _ => {}
                }
            }
            assert_eq!(told, session.finished());
            let restored = through_json(&session);
            assert_eq!((&restored.game, restored.snapshot()), (&session.game, session.snapshot()));
        }
    }
    assert!(ids.len() > 100, "{}", ids.len());
}

#[test]
fn undo_restores_every_earlier_state() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let mut session = random_session(&mut rng);
        let mut earlier = Vec::new();
        while !session.game.is_over() {
            let before = session.clone();
            if let command @ (Command::Play(_) | Command::Surrender) = random_command(&session, &mut rng)
                && session.apply(session.game.actor(), command).is_ok()
            {
                earlier.push(before);
            }
        }
        while let Some(before) = earlier.pop() {
            session = session.commanded(Command::Undo);
            assert_eq!(session, Session { helped: true, last_ending: session.last_ending, ..before });
        }
        assert_eq!(session.check(Player::One, Command::Undo), Err(Refusal::NothingToUndo));
    }
}

#[test]
fn an_open_game_that_is_restored_twice_ends_under_two_ids() {
    let open = people().played("a1 a2 b1 b2 c1 c2 d1 d2");
    let [here, there] = [(); 2].map(|()| through_json(&open).played("e1"));
    assert_ne!(here.finished().unwrap().id, there.finished().unwrap().id);
    assert_eq!(here.check(Player::One, Command::Undo), Ok(()));

    let restarted = through_json(&here);
    assert_eq!(restarted.finished(), here.finished());
    assert_eq!(restarted.check(Player::One, Command::Undo), Err(Refusal::Final));
    let next = restarted.commanded(Command::PlayAgain).played(BLACK_WINS);
    assert_eq!(next.check(Player::One, Command::Undo), Ok(()));
}
