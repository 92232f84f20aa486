//! Who may do what over a link, case by case.

use super::*;
use crate::game::{OpeningRule, Outcome, TimeControl, WinBy};
use crate::rules::Stone;

fn play(turn: &str) -> Command {
    Command::Play(turn.parse().unwrap())
}

/// The commands alternate, from the inviter.
fn after(setup: Setup, commands: &[Command]) -> (Side, Side) {
    let (mut inviter, mut joiner) = seated(setup);
    for (index, &command) in commands.iter().enumerate() {
        [&mut inviter, &mut joiner][index % 2].command(command).unwrap();
        talk(1, &mut inviter, &mut joiner);
    }
    (inviter, joiner)
}

fn moves(side: &Side) -> String {
    crate::rules::spaced(side.session().position().moves())
}

fn page_says(secret: char, takes_over: bool, seen: u64, command: Option<Command>) -> String {
    let secret = secret.to_string().repeat(32);
    encode(&serde_json::json!({
        "version": VERSION, "secret": secret, "takes_over": takes_over, "lang": "en", "name": "", "seen": seen, "command": command,
    }))
}

#[test]
fn an_undo_needs_a_yes_and_goes_back_to_the_askers_own_move() {
    let asked = [play("e5"), play("d4"), Command::Undo];
    let (_, joiner) = after(Setup::default(), &asked);
    assert_eq!(moves(&joiner), "e5 d4");
    let (_, joiner) = after(Setup::default(), &[&asked[..], &[Command::Decline]].concat());
    assert_eq!(moves(&joiner), "e5 d4");
    let (inviter, joiner) = after(Setup::default(), &[&asked[..], &[Command::Accept]].concat());
    assert_eq!([moves(&inviter), moves(&joiner)], [""; 2]);
}

#[test]
fn nobody_answers_their_own_proposal_or_has_hints_alone() {
    let (mut inviter, mut joiner) = after(Setup::default(), &[Command::AllowHints]);
    assert_eq!(inviter.command(Command::Accept), Err(Refusal::NoProposal));
    assert_eq!(inviter.command(Command::TakeHint), Err(Refusal::Strict));
    joiner.command(Command::Accept).unwrap();
    talk(1, &mut inviter, &mut joiner);
    assert_eq!(inviter.command(Command::TakeHint), Ok(vec![Event::HintTaken]));
}

#[test]
fn the_time_since_the_link_broke_is_given_back_with_a_flag_that_fell_in_it() {
    let setup = Setup { time: Some(TimeControl { minutes: 1, increment: 0 }), ..Setup::default() };
    for (noticed_at, left) in [(30, Some(34)), (62, Some(2)), (65, None)] {
        let (mut inviter, _) = after(setup, &[play("e5")]);
        inviter.now = Duration::from_secs(noticed_at);
        inviter.handle(NetEvent::Lost(1, Duration::from_secs(4)));
        inviter.now *= 10;
        inviter.turn(|_, _| ());
        while inviter.next_order().is_some() {}
        assert_eq!(inviter.session().running_time(), left.map(Duration::from_secs));
        assert_eq!(inviter.tally().wins, u32::from(left.is_none()));
        assert_eq!(inviter.command(Command::Surrender), Err(Refusal::LinkDown));
    }
}

#[test]
fn a_flag_in_an_opening_is_judged_by_the_clock_of_the_one_who_was_placing() {
    let time = Some(TimeControl { minutes: 1, increment: 0 });
    let setup = Setup { size: 15, opening: OpeningRule::Swap2, time, ..Setup::default() };
    for (noticed_at, left) in [(62, Some(2)), (65, None)] {
        let (mut inviter, _) = after(setup, &[play("h8")]);
        inviter.now = Duration::from_secs(noticed_at);
        inviter.handle(NetEvent::Lost(1, Duration::from_secs(4)));
        assert_eq!(inviter.session().running_time(), left.map(Duration::from_secs));
        assert_eq!(inviter.session().clock().unwrap().left[Player::Two], Duration::from_secs(60));
    }
}

#[test]
fn leaving_is_a_surrender_only_while_the_link_is_up() {
    for (leaver, stone) in [(0, Stone::Black), (1, Stone::White)] {
        let (mut inviter, mut joiner) = after(Setup::default(), &[play("e5")]);
        [&mut inviter, &mut joiner][leaver].turn(Link::leave);
        talk(1, &mut inviter, &mut joiner);
        for (index, side) in [inviter, joiner].iter().enumerate() {
            assert_eq!(side.session().game().outcome(), Some(Outcome::loss(stone, WinBy::Surrender)));
            assert_eq!(
                (side.tally().losses, side.tally().wins),
                if index == leaver { (1, 0) } else { (0, 1) }
            );
            assert!(side.link.has_ended() && side.saved.1.is_none());
        }

        let mut side =
            <[Side; 2]>::from(after(Setup::default(), &[play("e5")])).into_iter().nth(leaver).unwrap();
        side.handle(NetEvent::Lost(1, Duration::ZERO));
        side.turn(Link::leave);
        assert_eq!((side.session().game().outcome(), side.link.has_ended()), (None, true));
    }
}

#[test]
fn neither_another_board_nor_a_clone_gets_a_seat_that_is_held() {
    let (mut inviter, _) = after(Setup::default(), &[play("e5")]);
    let (mut other, mut clone) = (Side::joiner(3), Side::joiner(2));
    for (id, side) in [(2, &mut other), (3, &mut clone)] {
        connect(id, &mut inviter, side);
        assert!(talk(id, &mut inviter, side).contains(&Order::HangUp(id)));
        assert!(side.sessions.linked().is_none() && inviter.link.is_connected());
    }
    let Link::Visitor(other) = other.link else { unreachable!() };
    assert_eq!(other.standing, Standing::Rejected(Rejection::SeatTaken));
}

#[test]
fn a_command_from_somebody_who_was_not_let_in_does_nothing() {
    let (mut inviter, _) = after(Setup::default(), &[play("e5")]);
    inviter.handle(NetEvent::Lost(1, Duration::ZERO));
    let seen = inviter.host().revision();
    let wish = message::Wish { seen, command: Some(play("a1")) };
    let from_a_program =
        encode(&message::FromVisitor { ticket: None, person: Default::default(), wish, farewell: None });
    let from_a_page = page_says('a', true, seen, wish.command);
    for (id, peer, text) in
        [(2, Side::joiner(3).peer(), &from_a_program), (3, Peer::Browser(String::new()), &from_a_page)]
    {
        inviter.handle(NetEvent::Connected(id, peer));
        inviter.handle(NetEvent::Heard(id, text.clone()));
    }
    assert_eq!((moves(&inviter).as_str(), inviter.link.is_connected()), ("e5", false));

    inviter.handle(NetEvent::Connected(4, Side::joiner(2).peer()));
    inviter.handle(NetEvent::Heard(4, from_a_program));
    assert_eq!(moves(&inviter), "e5 a1", "the same words count from the key that was let in");
}

#[test]
fn the_first_browser_has_the_seat_and_its_other_tabs_must_ask_for_it() {
    let mut inviter = Side::inviter(Setup::default());
    let opens = |inviter: &mut Side, id, secret, takes_over| {
        inviter.handle(NetEvent::Connected(id, Peer::Browser(String::new())));
        inviter.handle(NetEvent::Heard(id, page_says(secret, takes_over, 0, None)));
        let Link::Host(host) = &mut inviter.link else { unreachable!() };
        host.take_pages_due()
            .iter()
            .find(|page| page.id == id)
            .map(|page| (page.is_seated, page.can_take_seat))
    };
    assert_eq!(opens(&mut inviter, 1, 'a', false), Some((true, false)));
    assert_eq!(opens(&mut inviter, 2, 'a', false), Some((false, true)));
    for id in 10..26 {
        assert_eq!(opens(&mut inviter, id, 'b', true), Some((false, false)));
    }
    assert_eq!(opens(&mut inviter, 26, 'b', true), None, "the seventeenth to watch is sent away");
    assert_eq!(opens(&mut inviter, 3, 'a', true), Some((true, false)));

    inviter.command(play("e5")).unwrap();
    for (id, point) in [(1, "a1"), (3, "b2")] {
        inviter
            .handle(NetEvent::Heard(id, page_says('a', false, inviter.host().revision(), Some(play(point)))));
    }
    assert_eq!(moves(&inviter), "e5 b2");
}

#[test]
fn a_joiner_takes_no_state_that_play_could_not_reach() {
    for (fair, unfair) in [
        (r#""turns":["e5"]"#, r#""turns":["e5","e5"]"#),
        (r#""turns":["e5"]"#, r#""turns":["e5"],"declared":{"win":{"stone":"black","by":"five"}}"#),
        ("9/freestyle///black/", "9/freestyle/a1 a2 a3 a4//black/"),
        (r#""strict":false"#, r#""strict":true"#),
        (r#""remote""#, r#"{"engine":"5"}"#),
        ("{", "["),
    ] {
        let (mut inviter, mut joiner) = seated(Setup::default());
        inviter.command(play("e5")).unwrap();
        let Some(Order::Say(_, text)) = inviter.next_order() else { panic!("the move is told") };
        assert!(text.contains(fair), "{text}");
        joiner.handle(NetEvent::Heard(1, text.replace(fair, unfair)));
        assert_eq!((moves(&joiner).as_str(), joiner.link.has_ended()), ("", true), "{unfair}");
    }
}

#[test]
fn a_result_rests_on_the_others_rating_from_before_the_game() {
    let (inviter, joiner) = after(Setup::default(), &[play("e5"), Command::Surrender]);
    let points = [&inviter, &joiner].map(|side| side.figures().profile.playing().points());
    assert_eq!(points, [762, 438]);
    assert_eq!(
        (inviter.roster.named().len(), joiner.roster.named().len()),
        (1, 1),
        "a stranger is no player"
    );
}

#[test]
fn a_question_from_the_other_player_stops_the_movers_clock_and_cannot_be_exchanged() {
    let setup = Setup { time: Some(TimeControl { minutes: 1, increment: 0 }), ..Setup::default() };
    let (mut inviter, mut joiner) = after(setup, &[play("e5")]);
    inviter.command(Command::OfferDraw).unwrap();
    assert_eq!(inviter.command(Command::Undo), Err(Refusal::AlreadyProposed));
    inviter.now = Duration::from_secs(500);
    talk(1, &mut inviter, &mut joiner);
    joiner.command(Command::Decline).unwrap();
    talk(1, &mut inviter, &mut joiner);
    assert_eq!(inviter.session().running_time(), Some(Duration::from_secs(60)));
}

#[test]
fn a_link_is_kept_for_a_restart_only_until_both_have_the_ending() {
    let (mut inviter, mut joiner) = after(Setup::default(), &[play("e5")]);
    inviter.command(Command::Surrender).unwrap();
    assert!(inviter.link.saved(&inviter.sessions).is_some());
    talk(1, &mut inviter, &mut joiner);
    assert_eq!((&inviter.saved.1, &joiner.saved.1), (&None, &None));
    joiner.command(Command::PlayAgain).unwrap();
    talk(1, &mut inviter, &mut joiner);
    assert!(inviter.saved.1.is_some() && joiner.saved.1.is_some());
}

#[test]
fn a_joiner_speaks_only_to_the_table_that_it_picked() {
    let picked = Side::joiner(9).identity.table();
    let mut joiner =
        Side::new(2, |_| Link::Visitor(Box::new(Visitor::ask(Vec::new(), Some(picked), &mut Vec::new()))));
    let mut other = Side::inviter(Setup::default());
    connect(1, &mut other, &mut joiner);
    assert!(talk(1, &mut other, &mut joiner).contains(&Order::HangUp(1)));
    assert_eq!(other.host().askers().count(), 0);
}

#[test]
fn the_result_of_the_game_beneath_is_final() {
    let mut sessions = Sessions::default();
    sessions.start(Setup::default());
    sessions.apply(Player::One, Command::Surrender).unwrap();
    sessions.open_linked(Session::new(Setup::default().on_two_screens()));
    sessions.close_linked();
    assert_eq!(sessions.apply(Player::One, Command::Undo), Err(Refusal::Final));
}
