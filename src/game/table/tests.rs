use super::*;
use crate::game::TimeControl;
use crate::rules::points;

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

fn played(mut table: Table, moves: &str) -> Table {
    points(moves).into_iter().for_each(|point| table.play(point).unwrap());
    table
}

fn against_computer(colour: Stone) -> Setup {
    Setup { computer: true, colour, ..Setup::default() }
}

#[test]
fn the_two_scores_are_kept_apart() {
    let people = played(Table::new(Setup::default()), BLACK_WINS);
    let computer = played(people.next(against_computer(Stone::White)), BLACK_WINS);
    assert_eq!((people.score(), computer.score()), ([1, 0], [0, 1]));
    assert_eq!(computer.again().stone(Player::One), Stone::White, "the chosen colour stays");
    let back = computer.next(Setup::default());
    assert_eq!((back.score(), back.opener, back.game_number()), ([1, 0], Player::Two, 2));
}

#[test]
fn undo_against_the_computer_returns_the_turn_to_the_person() {
    let after = |colour, moves| {
        played(Table::new(against_computer(colour)), moves)
            .undone()
            .map(|table| table.position().moves().len())
    };
    assert_eq!(after(Stone::Black, "e5 d4"), Some(0));
    assert_eq!(after(Stone::Black, "e5 d4 c3"), Some(2));
    assert_eq!(after(Stone::White, "e5 d4 c3"), Some(1));
    assert_eq!(after(Stone::White, "e5"), None);
}

#[test]
fn a_match_has_its_own_score_and_ending() {
    let start = played(Table::new(Setup::default()), BLACK_WINS)
        .next(Setup { match_to: Some(2), ..Setup::default() });
    assert_eq!(start.score(), [0, 0]);
    let level = played(played(start, BLACK_WINS).again(), BLACK_WINS);
    assert_eq!((level.score(), level.match_winner()), ([1, 1], None));
    let decided = played(level.again(), BLACK_WINS);
    assert_eq!((decided.score(), decided.match_winner()), ([1, 2], Some(Player::Two)));
    assert_eq!(decided.undone().unwrap().match_winner(), None);
    assert_eq!(decided.again().score(), [0, 0]);
}

#[test]
fn a_reset_touches_only_the_score_that_is_showing() {
    let won = played(Table::new(Setup::default()), BLACK_WINS);
    let mut second_game = won.again();
    second_game.reset_score();
    assert_eq!(played(second_game, BLACK_WINS).again().opener, Player::One, "Black still alternates");

    let mut in_match = won.next(Setup { match_to: Some(2), ..Setup::default() });
    in_match.reset_score();
    assert_eq!(in_match.next(Setup::default()).score(), [1, 0]);
}

#[test]
fn the_clock_charges_the_mover_and_ends_the_game() {
    let seconds = Duration::from_secs;
    let mut table =
        Table::new(Setup { time: Some(TimeControl { minutes: 1, increment: 2 }), ..Setup::default() });
    table.pass_time(seconds(500));
    table = played(table, "e5");
    table.pass_time(seconds(15));
    assert_eq!(table.clock.unwrap().left, [seconds(62), seconds(45)]);
    assert_eq!(table.undone().unwrap().clock.unwrap().left, [seconds(60), seconds(45)]);
    table.pass_time(seconds(45));
    assert_eq!(table.game.outcome(), Some(Outcome::loss(Stone::White, WinBy::Time)));
    assert_eq!(table.undone().unwrap().running_time(), Some(seconds(10)));
}

#[test]
fn swap2_gives_each_choice_to_the_right_player() {
    let three = played(Table::new(Setup { swap2: true, ..Setup::default() }), "e5 d4 c3");
    assert_eq!((three.stage(), three.actor()), (Some(Stage::Choosing { by_opener: false }), Player::Two));
    let chosen = |table: &Table, choice| {
        let mut table = table.clone();
        table.choose(choice);
        table
    };
    assert_eq!(chosen(&three, Choice::Take(Stone::White)).actor(), Player::Two);
    let swapped = chosen(&three, Choice::Take(Stone::Black));
    assert_eq!((swapped.actor(), swapped.stone(Player::Two)), (Player::One, Stone::Black));

    let five = played(chosen(&three, Choice::PlaceTwo), "a1 i9");
    assert_eq!((five.stage(), five.actor()), (Some(Stage::Choosing { by_opener: true }), Player::One));
    assert_eq!(chosen(&five, Choice::Take(Stone::White)).stone(Player::One), Stone::White);
}

#[test]
fn undo_restores_every_earlier_state() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let mut history =
            vec![Table::new(Setup { size: rng.u8(5..=9), swap2: rng.bool(), ..Setup::default() })];
        while let Some(mut table) = history.last().filter(|table| !table.game.is_over()).cloned() {
            match (rng.u8(..60), table.stage()) {
                (0, _) => table.surrender(),
                (1, _) => table.game.declare(Outcome::AGREED),
                (2..30, Some(Stage::Choosing { by_opener: false })) => table.choose(Choice::PlaceTwo),
                (_, Some(Stage::Choosing { .. })) => {
                    table.choose(Choice::Take(Stone::Black.after(rng.usize(..))))
                }
                _ => {
                    let empty: Vec<Point> = table.position().board().empty_points().collect();
                    table.play(rng.choice(empty).unwrap()).unwrap();
                }
            }
            history.push(table);
        }
        while let Some(table) = history.pop() {
            assert_eq!(table.undone().as_ref(), history.last());
        }
    }
}
