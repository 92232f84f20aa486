//! Two mocks play each other on loopback. tests/network has discovery, and tests/browser the page.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::json::Printed;
use crate::player::{Player, assert_says, gomoku, has_button, moves, players};

const INVITE: &str = "press two_players; press invite";

#[track_caller]
pub fn until(player: &mut Player, is_so: impl Fn(&Value) -> bool) -> Printed {
    for _ in 0..1000 {
        let state = player.run("sleep 20");
        if is_so(&state) {
            return state;
        }
    }
    panic!("it never came to that: {}", *player.run(""));
}

fn field(name: &'static str, value: impl Into<Value>) -> impl Fn(&Value) -> bool {
    let value = value.into();
    move |state| state.get(name) == Some(&value)
}

fn offers(button: &'static str) -> impl Fn(&Value) -> bool {
    move |state| has_button(state, button)
}

pub fn says(words: &'static str) -> impl Fn(&Value) -> bool {
    move |state| state["text"].to_string().contains(words)
}

fn address(invitation: &Value) -> String {
    invitation["address"].as_str().unwrap().into()
}

fn let_in(inviter: &mut Player, joiner: &mut Player) {
    let asking = until(inviter, offers("yes"));
    let waiting = until(joiner, |state| state["code"].is_string());
    assert_eq!(asking["code"], waiting["code"]);
    assert_says(&asking, asking["code"].as_str().unwrap());
    inviter.run("press yes");
    until(joiner, field("link", "connected"));
}

fn linked(options: &str) -> [Player; 2] {
    let mut inviter = Player::with(&[]);
    let invitation = inviter.run(&format!("press two_players; {options}; press invite"));
    let mut joiner = Player::with(&["--join", &address(&invitation)]);
    let_in(&mut inviter, &mut joiner);
    [inviter, joiner]
}

/// The two take turns, from the first.
fn play(sides: &mut [Player; 2], first: usize, points: &str) {
    for (turn, point) in (first..).zip(points.split(' ')) {
        let played = moves(&sides[turn % 2].run(&format!("play {point}")));
        assert!(played.ends_with(point), "{point} was not played: {played}");
        until(&mut sides[(turn + 1) % 2], |state| moves(state) == played);
    }
}

fn named(folder: &Path, preset: u8) -> Player {
    let mut player = Player::storing_in(folder);
    player
        .run(&format!("press players; press add; press next; press preset_{preset}; press done; press back"));
    player
}

pub fn join_by_typing(joiner: &mut Player, address: &str) {
    joiner.run(&format!("press join; press address; type {address}; press done"));
}

fn is_listening(address: &str) -> bool {
    TcpStream::connect(address).is_ok()
}

#[test]
fn a_game_counts_once_for_each_player_through_a_power_cut_on_each_side() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let [here, there, stick] = folders.each_ref().map(|folder| folder.path());
    let (mut inviter, mut joiner) = (named(here, 1), named(there, 2));
    let address = address(&inviter.run("press two_players; press clock; press invite"));
    join_by_typing(&mut joiner, &address);
    assert_eq!(until(&mut inviter, offers("yes"))["asking"], "Mum");
    let_in(&mut inviter, &mut joiner);
    let mut sides = [inviter, joiner];
    assert_eq!(sides.each_mut().map(|side| side.run("")["seat"].clone()), ["black", "white"]);
    play(&mut sides, 0, "a1 a2 b1");

    for (cut, folder, points) in [(0, here, "b2 c1"), (1, there, "c2 d1")] {
        let before = moves(&sides[cut].run(""));
        std::mem::replace(&mut sides[cut], Player::with(&[])).pull_the_plug();
        let waiting = until(&mut sides[1 - cut], field("link", "waiting"));
        assert_says(&waiting, "is down");
        let later = sides[1 - cut].run("wait 90000; play i9");
        assert_eq!((&later["clock_ms"], moves(&later)), (&waiting["clock_ms"], before.clone()));
        sides[cut] = Player::storing_in(folder);
        for side in &mut sides {
            assert_eq!(moves(&until(side, field("link", "connected"))), before);
        }
        play(&mut sides, 1, points);
    }
    play(&mut sides, 1, "d2 e1");
    assert_says(&sides[0].run("settle"), "You win!");
    assert_says(&sides[1].run("settle"), "Dad wins!");
    drop(sides);

    let records =
        [here, there].map(|folder| std::fs::read_to_string(folder.join("records/000001.sgf")).unwrap());
    assert!(records[0] == records[1] && records[0].contains("PB[Dad]PW[Mum]"), "{records:?}");
    assert_eq!(players(here).len(), 2, "the guest and Dad: a stranger is no player here");
    for folder in [here, there, here] {
        assert!(
            gomoku().arg("sync").arg(stick).arg("--data-dir").arg(folder).output().unwrap().status.success()
        );
    }
    for folder in [here, there] {
        let mut results = Vec::from_iter(
            players(folder).iter().map(|it| json!([it["name"], it["wins"], it["losses"]]).to_string()),
        );
        results.sort();
        assert_eq!(results[1..], [r#"["Dad",1,0]"#, r#"["Mum",0,1]"#]);
    }
}

#[test]
fn undo_hints_a_draw_and_a_new_game_are_offers() {
    let mut sides = linked("press match");
    play(&mut sides, 0, "e5 d4");
    let [inviter, joiner] = &mut sides;
    assert!(!has_button(&inviter.run(""), "hint"));
    assert_eq!(inviter.run("press menu; press study")["screen"], "strict_game");
    inviter.run("press resume");

    assert_eq!(moves(&joiner.run("press undo")), "e5 d4");
    assert_says(&until(inviter, offers("no")), "Player 2 asks to take back");
    inviter.run("press no");
    until(joiner, says("Player 1 said no"));
    for (button, is_done) in
        [("undo", field("moves", json!(["e5"]))), ("allow_hints", field("link", json!("connected")))]
    {
        joiner.run(&format!("press {button}"));
        until(inviter, offers("yes"));
        inviter.run("press yes");
        until(joiner, is_done);
    }
    until(joiner, offers("hint"));
    assert!(joiner.run("press hint; settle")["hint"]["point"].is_string());

    inviter.run("sleep 50; press draw");
    until(joiner, offers("yes"));
    joiner.run("press yes");
    until(inviter, says("Both sides agreed"));
    assert_eq!(moves(&inviter.run("press again; press review; settle")), "e5");
    until(joiner, offers("yes"));
    assert_eq!(joiner.run("press yes")["seat"], "black");
    assert_eq!(until(inviter, field("screen", "play"))["seat"], "white", "a new game calls its player back");
}

#[test]
fn an_opening_rule_gives_each_step_to_its_own_screen() {
    let [mut inviter, mut joiner] = linked("press more; press opening_yamaguchi; press back");
    assert!(!has_button(&joiner.run(""), "offers_2"));
    inviter.run("play h8 h9 h10; press offers_2");
    until(&mut joiner, offers("black"));
    assert!(!has_button(&inviter.run(""), "black"));
    assert_eq!(joiner.run("press black")["seat"], "black");
    until(&mut inviter, field("seat", "white"));
    inviter.run("play h7");
    until(&mut joiner, |state| state["opening"]["step"] == "offer");
    joiner.run("play g8 g9");
    until(&mut inviter, |state| state["opening"]["step"] == "keep");
    inviter.run("play g9 a1");
    until(&mut joiner, |state| moves(state) == "h8 h9 h10 h7 g9 a1");
}

#[test]
fn only_the_inviter_sees_a_flag_fall() {
    let mut sides = linked("press clock");
    play(&mut sides, 0, "e5");
    let [inviter, joiner] = &mut sides;
    assert!(has_button(&joiner.run("wait 70000"), "surrender"));
    inviter.run("wait 70000");
    until(joiner, says("White ran out of time"));
}

#[test]
fn the_clock_is_drawn_each_second_while_neither_side_has_news() {
    let mut sides = linked("press clock");
    play(&mut sides, 0, "e5");
    for side in &mut sides {
        let drawn = [(); 4].map(|()| side.run("wait 1000")["presented_pixels"].as_u64());
        assert!(drawn.is_sorted_by(|one, next| one < next), "{drawn:?}");
    }
}

#[test]
fn the_code_closes_when_the_other_side_leaves() {
    let mut sides = linked("");
    play(&mut sides, 0, "e5");
    assert_eq!(sides[0].run("press menu; press invite")["screen"], "invite");
    sides[1].run("press surrender; press yes; press menu");
    until(&mut sides[0], field("screen", "menu"));
}

#[test]
fn a_typed_clock_is_the_joiners_too() {
    let mut sides =
        linked("press more; press minutes; type 150; press increment; type 60; press back; press back");
    play(&mut sides, 0, "e5");
    assert_eq!(sides[1].run("")["clock_ms"][0], 9_060_000);
}

#[test]
fn the_port_is_open_only_from_the_invitation_until_the_game_is_left() {
    let mut inviter = Player::with(&[]);
    let first = address(&inviter.run(INVITE));
    let mut joiner = Player::with(&["--join", &first]);
    until(&mut inviter, offers("no"));
    assert_eq!(inviter.run("press no")["asking"], Value::Null);
    until(&mut joiner, says("You were not let in"));
    assert!(is_listening(&first));
    assert_eq!(inviter.run("press back")["screen"], "setup");
    until(&mut inviter, |_| !is_listening(&first));

    let second = address(&inviter.run("press invite"));
    joiner.run("press back; press back");
    join_by_typing(&mut joiner, &second);
    let_in(&mut inviter, &mut joiner);
    joiner.run("press surrender; press yes");
    until(&mut inviter, says("You win!"));
    assert!(!has_button(&inviter.run("press menu; sleep 100"), "resume"));
    assert_eq!(until(&mut joiner, says("Player 1 has left"))["link"], Value::Null);
    until(&mut inviter, |_| !is_listening(&second));
}

#[test]
fn either_can_leave_a_game_whose_link_stays_down_and_finds_their_own_game_as_it_was() {
    for gone in [0, 1] {
        let mut sides = [(); 2].map(|()| Player::in_game(9));
        sides.iter_mut().for_each(|side| drop(side.run("play c3; press menu")));
        let address = address(&sides[0].run(INVITE));
        let [inviter, joiner] = &mut sides;
        join_by_typing(joiner, &address);
        let_in(inviter, joiner);
        play(&mut sides, 0, "e5");
        sides.rotate_left(gone);
        let [gone, mut left] = sides;
        gone.pull_the_plug();
        until(&mut left, field("link", "waiting"));
        assert_says(&left.run("press leave"), "ends with no result");
        let own = left.run("press yes; press resume");
        assert_eq!((moves(&own).as_str(), &own["link"], &own["score"]), ("c3", &Value::Null, &json!([0, 0])));
    }
}

fn socket(address: &str, path: &str, origin: Option<&str>) -> Option<WebSocket<TcpStream>> {
    let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
    request
        .headers_mut()
        .extend(origin.map(|origin| (tungstenite::http::header::ORIGIN, origin.parse().unwrap())));
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    tungstenite::client(request, stream).ok().map(|(socket, _)| socket)
}

fn page_says(command: &str) -> Message {
    let secret = "0".repeat(32);
    let rest = r#""version":1,"takes_over":true,"lang":"en","name":"""#;
    Message::text(format!(r#"{{{rest},"secret":"{secret}","seen":1,"command":{command}}}"#))
}

/// Within `most` messages, though each is answered, as silence would end it too.
fn is_closed_by(mut socket: WebSocket<TcpStream>, offence: Vec<Message>, most: usize) -> bool {
    offence.into_iter().for_each(|message| drop(socket.send(message)));
    (0..most).any(|_| socket.read().is_err() || socket.send(page_says("null")).is_err())
}

#[test]
fn bad_callers_are_sent_away_while_the_game_goes_on() {
    let mut sides = linked("press size_9");
    play(&mut sides, 0, "e5");
    let url = sides[0].run("")["url"].as_str().unwrap().to_owned();
    let (address, token) = url.trim_start_matches("http://").split_once('/').unwrap();
    let path = format!("/{token}/socket");
    let page = || socket(address, &path, Some(&format!("http://{address}"))).unwrap();

    assert!(socket(address, "/aaaaaaaaaa/socket", None).is_none());
    assert!(socket(address, &path, Some("http://example.org")).is_none());
    assert!(socket(address, "/link", Some(&format!("http://{address}"))).is_none());
    let out_of_turn = vec![page_says(r#"{"play":"a1"}"#), page_says(r#""surrender""#)];
    assert!(!is_closed_by(page(), out_of_turn, 2), "a watcher's commands are only ignored");
    let oversized = page_says(&format!("null{}", " ".repeat(1000)));
    for offence in [vec![oversized], vec![Message::text("{")], vec![page_says("null"); 2000]] {
        assert!(is_closed_by(page(), offence, 4));
    }

    let idle = Vec::from_iter((0..80).map(|_| TcpStream::connect(address).unwrap()));
    let is_served = |mut stream: &TcpStream| {
        let _ = write!(stream, "GET /{token} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
        let mut answer = String::new();
        stream.read_to_string(&mut answer).is_ok() && answer.starts_with("HTTP/1.1 200")
    };
    assert!(!is_served(&TcpStream::connect(address).unwrap()), "it has too many connections");
    play(&mut sides, 1, "d4 f6");
    drop(idle);
    until(&mut sides[0], |_| is_served(&TcpStream::connect(address).unwrap()));
}

#[test]
fn a_mismatch_of_versions_says_which_side_to_update() {
    for (version, cure) in [(0, "Update that one"), (99, "Update this one")] {
        let mut inviter = Player::with(&[]);
        let mut other = socket(&address(&inviter.run(INVITE)), "/link", None).unwrap();
        other.send(Message::binary(format!("gomoku {version}"))).unwrap();
        assert_eq!(other.read().unwrap().into_data(), "gomoku 1");
        until(&mut inviter, says(cure));
    }
}
