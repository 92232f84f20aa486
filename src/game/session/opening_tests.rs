//! Random commands against a plain statement of each opening rule.

use super::*;
use crate::game::{Choice, Command, Handicap, OpeningRule, Outcome, Refusal, TimeControl, Turn};
use crate::rules::{Move, NamedOpening, Point, Rule};

fn renju(opening: OpeningRule) -> Setup {
    Setup { size: 15, rule: Rule::Renju, opening, ..Setup::default() }
}

fn every_turn() -> Vec<Turn> {
    let points = || Position::new(15, Rule::Renju).board().points();
    let choices =
        [Choice::Take(Stone::Black), Choice::Take(Stone::White), Choice::PlaceTwo, Choice::OfferTen];
    let others = choices.map(Turn::Choose).into_iter().chain((0..=10).map(Turn::Declare)).chain([Turn::Pass]);
    points().map(Turn::Place).chain(points().map(Turn::Offer)).chain(others).collect()
}

/// A letter a turn: stone, colour, two more, ten, declaration, offer, pass. Capitals are the turns
/// of whoever holds Black at the time.
fn spelling(game: &Game) -> String {
    let mut replay = Game::new(game.given(), game.opener(), OpeningRule::Free);
    let mut black = game.opener();
    let mut letters = String::new();
    for (turn, actor) in game.turns().zip(game.actors()) {
        let letter = match turn {
            Turn::Place(_) => 's',
            Turn::Choose(Choice::Take(_)) => 'c',
            Turn::Choose(Choice::PlaceTwo) => 'm',
            Turn::Choose(Choice::OfferTen) => 't',
            Turn::Declare(_) => 'd',
            Turn::Offer(_) => 'o',
            Turn::Pass => 'p',
        };
        letters.push(if actor == black { letter.to_ascii_uppercase() } else { letter });
        if let Turn::Choose(Choice::Take(stone)) = turn {
            black = if stone == Stone::Black { actor } else { actor.other() };
        }
        if turn.as_move().is_some() {
            replay.play(turn).unwrap();
        }
    }
    assert_eq!((replay.position(), black), (game.position(), game.player(Stone::Black)));
    letters
}

/// The ways through each rule, as its rulebook tells them, up to move 6.
fn procedures(rule: OpeningRule, declared: usize) -> Vec<String> {
    let offers = |count: usize| "O".repeat(count) + "ss";
    match rule {
        OpeningRule::Free => vec![String::new()],
        OpeningRule::Swap2 => vec!["SSSc".into(), "SSSmssC".into()],
        OpeningRule::Rif => vec![format!("SSScs{}", offers(2))],
        OpeningRule::Yamaguchi => vec![format!("SSSDcs{}", offers(declared))],
        OpeningRule::Soosyrv => vec![format!("SSScsdC{}", offers(declared))],
        OpeningRule::Taraguchi => vec!["ScsCScsCScs".into(), format!("ScsCScsT{}", offers(10))],
    }
}

/// Returns the way that was taken, once the opening is over.
fn assert_lawful(session: &Session) -> Option<String> {
    let (game, rule) = (session.game(), session.setup().opening);
    let declared =
        game.turns().find_map(|turn| if let Turn::Declare(count) = turn { Some(count) } else { None });
    assert!(declared.is_none_or(|count| (1..=8).contains(&count)));
    let (letters, ways) = (spelling(game), procedures(rule, declared.unwrap_or(1).into()));
    let way = ways.into_iter().find(|way| way.starts_with(&letters) || letters.starts_with(way));
    let way = way.unwrap_or_else(|| panic!("{rule:?} does not go {letters}"));
    assert!(letters.chars().skip(way.len()).all(|letter| "SsPp".contains(letter)), "{letters}");

    let (moves, offers) = (game.position().moves(), game.offers());
    let reach =
        |played: &Move| played.point().map(|point| point.col.abs_diff(7).max(point.row.abs_diff(7))).unwrap();
    let squares = match rule {
        OpeningRule::Free | OpeningRule::Swap2 => 0,
        OpeningRule::Taraguchi if offers.is_empty() => 5,
        OpeningRule::Taraguchi => 4,
        _ => 3,
    };
    assert!((0..squares).zip(moves).all(|(limit, played)| reach(played) <= limit), "{moves:?}");
    assert!(squares == 0 || moves.len() < 3 || NamedOpening::of(game.position()).is_some());
    let four_stones = game.position().first(4);
    for (index, &offer) in offers.iter().enumerate() {
        assert!(four_stones.check(offer).is_ok());
        assert!(!offers[..index].iter().any(|&earlier| four_stones.board().are_symmetrical(earlier, offer)));
    }
    assert!(offers.is_empty() || moves.get(4).is_none_or(|fifth| offers.contains(&fifth.point().unwrap())));
    (letters.len() >= way.len()).then_some(way)
}

#[test]
fn random_commands_keep_to_the_rule_and_always_have_a_way_on() {
    let (mut rng, turns) = (fastrand::Rng::with_seed(13), every_turn());
    let time = Some(TimeControl { minutes: 1, increment: 2 });
    let mut ways = std::collections::BTreeSet::new();
    for round in 0..72 {
        let mut session =
            Session::new(Setup { strict: round % 7 == 0, time, ..renju(OpeningRule::ALL[round % 6]) });
        for _ in 0..40 {
            let actor = session.game().actor();
            let allowed = |player| {
                turns
                    .iter()
                    .copied()
                    .filter(|&turn| session.check(player, Command::Play(turn)).is_ok())
                    .collect::<Vec<_>>()
            };
            let (own, others) = (allowed(actor), allowed(actor.other()));
            assert!(others.is_empty() && own.is_empty() == session.game().is_over(), "{session:?}");
            let others = [
                Command::Undo,
                rng.choice(session.game().offers()).map_or(Command::Undo, Command::WithdrawFifthMove),
                Command::OfferDraw,
                Command::Accept,
                Command::ClaimDraw,
                Command::Surrender,
            ];
            let command = match (rng.u8(..20), rng.choice(own.iter().copied())) {
                (0..3, _) if own.contains(&Turn::Pass) => Command::Play(Turn::Pass),
                (3..5, _) => Command::Play(turns[rng.usize(..turns.len())]),
                (5..7, _) => others[rng.usize(..others.len())],
                (_, Some(turn)) => Command::Play(turn),
                (_, None) => Command::Undo,
            };
            let before = session.clone();
            if session.apply(if rng.u8(..10) == 0 { actor.other() } else { actor }, command).is_err() {
                assert_eq!(session, before, "a refusal changes nothing");
            }
            session.pass_time(Duration::from_secs(rng.u64(..6)));
            ways.extend(assert_lawful(&session));
        }
    }
    assert!(ways.len() > 12, "every branch, and most numbers of offers: {ways:?}");
}

#[test]
fn a_refusal_in_an_opening_gives_its_reason() {
    let point = |name: &str| name.parse::<Point>().unwrap();
    let column = "h8 h9 h10 white h7 offer_g8";
    for (rule, turns, turn, refusal) in [
        (OpeningRule::Rif, "", "h9", Refusal::OutsideSquare(1)),
        (OpeningRule::Rif, "h8 h9", "h11", Refusal::OutsideSquare(5)),
        (OpeningRule::Rif, column, "offer_g8", Refusal::AlreadyOffered),
        (OpeningRule::Rif, column, "offer_i8", Refusal::Symmetrical(point("g8"))),
        (OpeningRule::Rif, &format!("{column} offer_g9"), "i8", Refusal::NotOffered),
        (OpeningRule::Rif, &format!("{column} offer_g9 g8"), "pass", Refusal::NoPassing),
        (OpeningRule::Yamaguchi, "h8 h9 h10", "offers_9", Refusal::OutOfStep),
    ] {
        let mut session = Session::new(renju(rule)).played(turns);
        assert_eq!(session.apply(session.game().actor(), Command::Play(turn.parse().unwrap())), Err(refusal));
    }
    assert_eq!(
        Session::new(Setup::default()).check(Player::One, Command::Play(Turn::Pass)),
        Err(Refusal::NoPassing)
    );
}

#[test]
fn none_of_the_first_three_moves_is_a_pass() {
    let pass = |session: Session| session.check(session.game().actor(), Command::Play(Turn::Pass));
    let handicap = Some(Handicap { player: Player::One, stones: 3 });
    for setup in [renju(OpeningRule::Free), Setup { handicap, ..renju(OpeningRule::Free) }] {
        let verdicts = ["", "h8", "h8 a1", "h8 a1 o1"].map(|turns| pass(Session::new(setup).played(turns)));
        let no = Err(Refusal::NoPassing);
        assert_eq!(verdicts, [no, no, no, Ok(())]);
    }
    let board = Session::new(renju(OpeningRule::Free)).played("h8 a1 o1").position().board().clone();
    let set_up = Position::from_start(Start { board, to_move: Stone::White }, Rule::Renju).unwrap();
    assert_eq!(pass(Session::practice(set_up, Skill::Auto)), Ok(()));
}

#[test]
fn a_stored_game_with_an_early_pass_opens() {
    let turns = ["h8", "pass", "i9"].map(|turn| turn.parse().unwrap()).to_vec();
    let stored = Snapshot { turns, ..Session::new(renju(OpeningRule::Free)).snapshot() };
    assert_eq!(Session::restore(stored).unwrap().position().moves()[1], Move::Pass);
}

#[test]
fn any_offer_can_be_withdrawn_until_the_last_is_made() {
    let withdraw = |point: &str| Command::WithdrawFifthMove(point.parse().unwrap());
    let setup = Setup { strict: true, ..renju(OpeningRule::Yamaguchi) };
    let four_stones = Session::new(setup).played("h8 h9 h10 offers_3 white h7");
    let two = four_stones.clone().played("offer_g8 offer_g9");
    assert_eq!(two.check(Player::Two, withdraw("g8")), Err(Refusal::NotYourTurn));
    assert_eq!(two.check(Player::One, withdraw("a1")), Err(Refusal::NotOffered));

    let one = two.commanded(withdraw("g8"));
    assert_eq!(one, four_stones.played("offer_g9"), "it leaves no trace, and is no help");
    let all = one.played("offer_i8 offer_i7");
    assert_eq!(all.check(Player::One, withdraw("i7")), Err(Refusal::NotYourTurn));
    assert_eq!(all.check(Player::Two, withdraw("i7")), Err(Refusal::OutOfStep));
}

#[test]
fn two_passes_in_a_row_draw() {
    let open = Session::new(renju(OpeningRule::Free)).played("h8 a1 g7 pass i9 pass");
    assert_eq!(open.game().outcome(), None);
    let drawn = open.clone().played("pass");
    assert_eq!(drawn.game().outcome(), Some(Outcome::AGREED));
    assert_eq!(drawn.commanded(Command::Undo).game, open.game);
}

#[test]
fn in_a_strict_game_a_foul_loses_and_nothing_is_taken_back() {
    let before =
        Session::new(Setup { strict: true, ..renju(OpeningRule::Free) }).played("g8 a1 i8 a3 h7 a5 h9 a7");
    let lost = before.clone().played("h8");
    assert_eq!(lost.game().outcome(), Some(Outcome::foul("h8".parse().ok())));
    for session in [before, lost] {
        assert_eq!(session.check(Player::One, Command::Undo), Err(Refusal::Strict));
    }
}
