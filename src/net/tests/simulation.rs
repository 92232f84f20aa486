//! Random games over a link that drops, delays, repeats and breaks, with power cuts on both sides.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::*;
use crate::game::{GameId, Handicap, OpeningRule, Outcome, TimeControl, Turn};
use crate::rules::Rule;

const GAMES_A_LINK: usize = 5;

/// One end of a connection.
#[derive(Default)]
struct End {
    /// Its side has not noticed a break yet.
    is_open: bool,
    latest: Option<String>,
    /// From the other end, in no order.
    arriving: Vec<String>,
}

struct World {
    rng: Rng,
    /// The inviter first.
    sides: [Side; 2],
    connection: ConnectionId,
    ends: [End; 2],
    is_broken: bool,
    /// The referee's last word on each game that the joiner has seen: its winner, if it is over.
    results: BTreeMap<GameId, Option<Option<Player>>>,
    /// The highest revision that has reached the joiner, which confirms it.
    confirmed: u64,
}

#[derive(Debug, Default)]
struct Counts(BTreeMap<&'static str, u64>);

impl Counts {
    fn add(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }
}

fn any_setup(rng: &mut Rng) -> Setup {
    let opening =
        if rng.u8(..8) == 0 { OpeningRule::ALL[rng.usize(..6)] } else { OpeningRule::ALL[rng.usize(..2)] };
    let (size, rule) = if opening.needs_renju() {
        (15, Rule::Renju)
    } else {
        (rng.u8(5..8), [Rule::Freestyle, Rule::Standard, Rule::Renju][rng.usize(..3)])
    };
    Setup {
        size,
        rule,
        opening,
        match_to: rng.bool().then_some(2),
        time: rng.bool().then_some(TimeControl { minutes: 1, increment: 2 }),
        strict: rng.u8(..4) == 0,
        handicap: (rng.u8(..4) == 0).then(|| Handicap { player: Player::BOTH[rng.usize(..2)], stones: 2 }),
        ..Setup::default()
    }
}

/// Mostly one that the table takes.
fn any_command(session: &Session, rng: &mut Rng) -> Command {
    let (game, size) = (session.game(), session.position().size());
    let is_asked = session.proposal().is_some_and(|proposal| proposal.by != session.person_at_hand());
    let mut any_point = || crate::rules::Point::new(rng.u8(..size), rng.u8(..size));
    let on_the_board = (0..200).map(|_| game.turn_at(any_point())).find(|&turn| game.check(turn).is_ok());
    let words = ["black", "white", "place_two", "offer_ten", "offers_2", "pass"];
    let other: Turn = words[rng.usize(..words.len())].parse().unwrap();
    match rng.u8(..60) {
        ..15 if is_asked => Command::Decline,
        _ if is_asked => Command::Accept,
        ..8 if game.is_over() => Command::Undo,
        _ if game.is_over() => Command::PlayAgain,
        0 => Command::Surrender,
        1 => Command::OfferDraw,
        2 | 3 => Command::Undo,
        4 => Command::AllowHints,
        5 => Command::TakeHint,
        6 => game.offers().first().map_or(Command::ClaimDraw, |&offer| Command::WithdrawFifthMove(offer)),
        7 => Command::Play(other),
        _ => Command::Play(on_the_board.unwrap_or(other)),
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (inviter, joiner) = seated(any_setup(&mut rng));
        let ends = [(); 2].map(|()| End { is_open: true, ..End::default() });
        Self {
            rng,
            sides: [inviter, joiner],
            connection: 1,
            ends,
            is_broken: false,
            results: BTreeMap::new(),
            confirmed: 0,
        }
    }

    fn step(&mut self, counts: &mut Counts) {
        let at = self.rng.usize(..2);
        match self.rng.u16(..400) {
            // Once all is settled, a restart ends the link.
            0 if self.sides[at].saved.1.is_some() => {
                self.sides[at].restart();
                (self.ends[at], self.is_broken) = (End::default(), true);
                assert!(self.sides[0].host().revision() >= self.confirmed, "a confirmed move is lost");
                counts.add(["inviter's power cuts", "joiner's power cuts"][at]);
            }
            0 | 1 => {
                self.is_broken = true;
                counts.add("breaks");
            }
            2..10 => self
                .sides
                .iter_mut()
                .for_each(|side| side.now += Duration::from_millis(self.rng.u64(..20_000))),
            10..30 => self.notice_a_break(at),
            30..50 => self.reconnect(),
            50..70 => self.transmit(at),
            70..76 if !self.ends[at].arriving.is_empty() => {
                self.ends[at].arriving.remove(0);
                counts.add("drops");
            }
            76..82 => {
                self.assert_agreement();
                counts.add("comparisons");
            }
            82..200 => self.save_and_send(at),
            200..320 => self.deliver(at),
            _ => {
                let command = any_command(self.sides[at].session(), &mut self.rng);
                let _ = self.sides[at].command(command);
            }
        }
    }

    fn notice_a_break(&mut self, at: usize) {
        if self.is_broken && std::mem::take(&mut self.ends[at]).is_open {
            self.sides[at].handle(NetEvent::Lost(self.connection, Duration::from_secs(4)));
            let table = self.sides[at].sessions.linked_table().unwrap();
            assert!(table.is_paused() && !self.sides[at].link.is_connected());
        }
    }

    fn reconnect(&mut self) {
        if self.ends.iter().all(|end| !end.is_open) {
            (self.connection, self.is_broken) = (self.connection + 1, false);
            self.ends.iter_mut().for_each(|end| end.is_open = true);
            let [inviter, joiner] = &mut self.sides;
            connect(self.connection, inviter, joiner);
        }
    }

    fn transmit(&mut self, from: usize) {
        let message = self.ends[from].latest.clone().filter(|_| !self.is_broken);
        self.ends[1 - from].arriving.extend(message);
    }

    fn save_and_send(&mut self, at: usize) {
        match self.sides[at].next_order() {
            Some(Order::Say(id, text)) if id == self.connection && self.ends[at].is_open => {
                self.ends[at].latest = Some(text);
                self.transmit(at);
            }
            Some(order @ (Order::HangUp(_) | Order::Close)) => panic!("{order:?}"),
            _ => {}
        }
    }

    fn deliver(&mut self, at: usize) {
        let arriving = &mut self.ends[at].arriving;
        if arriving.is_empty() {
            return;
        }
        let text = arriving.swap_remove(self.rng.usize(..arriving.len()));
        if let Some(revision) = text.strip_prefix(r#"{"table":{"revision":"#) {
            self.confirmed = self.confirmed.max(revision.split(',').next().unwrap().parse().unwrap());
        }
        self.sides[at].handle(NetEvent::Heard(self.connection, text));
        self.note_result();
    }

    /// From the inviter's disk. A game stays there at least until the joiner has answered its ending.
    fn note_result(&mut self) {
        let session = self.sides[0].saved.0.linked().unwrap();
        let winner = |outcome: Outcome| outcome.winner().map(|stone| session.game().player(stone));
        self.results.insert(session.snapshot().ending.unwrap().game, session.game().outcome().map(winner));
    }

    /// The link comes up, and behaves for a moment.
    fn assert_agreement(&mut self) {
        (0..2).for_each(|at| self.notice_a_break(at));
        self.reconnect();
        (0..2).for_each(|at| self.transmit(at));
        self.sides.iter_mut().for_each(|side| side.turn(|_, _| ()));
        while (0..2).any(|at| !self.sides[at].queue.is_empty() || !self.ends[at].arriving.is_empty()) {
            (0..2).for_each(|at| self.save_and_send(at));
            (0..2).for_each(|at| self.deliver(at));
        }
        self.note_result();
        let [inviter, joiner] = &self.sides;
        assert!(inviter.link.is_connected() && joiner.link.is_connected() && joiner.link.pending().is_none());
        let shown = |side: &Side| {
            let session = side.session();
            let ending = session.finished().map(|game| game.id);
            (
                session.game().clone(),
                session.score(),
                session.proposal(),
                session.setup().hints_agreed,
                ending,
            )
        };
        assert_eq!(shown(inviter), shown(joiner));
    }

    fn finished_games(&self) -> usize {
        self.results.values().flatten().count()
    }
}

fn simulate(games: usize) {
    let (mut counts, mut played) = (Counts::default(), 0);
    for seed in 0.. {
        let mut world = World::new(seed);
        while world.finished_games() < GAMES_A_LINK {
            world.step(&mut counts);
        }
        world.assert_agreement();
        let count = |winner| world.results.values().filter(|&&result| result == Some(winner)).count() as u32;
        let [one, draws, two] = [Some(Player::One), None, Some(Player::Two)].map(count);
        let kept =
            world.sides.each_ref().map(Side::tally).map(|tally| [tally.wins, tally.draws, tally.losses]);
        assert_eq!(kept, [[one, draws, two], [two, draws, one]], "seed {seed}");

        counts.add(world.sides[0].session().game().outcome().map_or("taken back", Outcome::cause));
        played += world.finished_games();
        if played >= games {
            break;
        }
    }
    println!("{played} games: {counts:?}");
    let troubles = ["inviter's power cuts", "joiner's power cuts", "breaks", "drops", "comparisons"];
    assert!(troubles.iter().all(|what| counts.0[what] >= games as u64 / 4), "{counts:?}");
    assert!(
        ["five", "time", "surrender", "agreement"].iter().all(|cause| counts.0.contains_key(cause)),
        "{counts:?}"
    );
}

#[test]
fn both_screens_agree_whenever_the_link_is_up_and_count_each_game_once() {
    simulate(300);
}

#[test]
#[ignore = "takes a minute"]
fn ten_thousand_linked_games() {
    simulate(10_000);
}
