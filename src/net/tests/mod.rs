//! Both sides of a link, with no socket, no thread and no disk.

mod rules;
mod simulation;

use std::collections::VecDeque;
use std::time::Duration;

use super::message::encode;
use super::traffic::Peer;
use super::*;
use crate::club::{EncodedFact, Figures, Roster, RosterChange, Seating, Tally};
use crate::game::{Command, Event, Player, ProfileId, Refusal, Session, Sessions, Setup};

/// What the saving thread has been handed, and has not done yet.
enum Queued {
    Save(Box<(Sessions, Option<SavedLink>, Vec<RosterChange>)>),
    Order(Order),
}

/// One board: the loop's part, the saver's queue and the disk.
struct Side {
    identity: Identity,
    player: ProfileId,
    sessions: Sessions,
    roster: Roster,
    link: Link,
    now: Duration,
    queue: VecDeque<Queued>,
    saved: (Sessions, Option<SavedLink>, Seating),
    facts: Vec<EncodedFact>,
}

impl Side {
    fn new(number: u8, link: impl FnOnce(ProfileId) -> Link) -> Self {
        let mut roster = Roster::default();
        let player = roster.add(&format!("Sample {number}"), number).unwrap();
        roster.seat(Player::One, player);
        let mut side = Self {
            identity: Identity { secret: [number; 32], public: [number; 32], port: 1 },
            player,
            sessions: Sessions::default(),
            roster,
            link: link(player),
            now: Duration::ZERO,
            queue: VecDeque::new(),
            saved: Default::default(),
            facts: Vec::new(),
        };
        side.open();
        side
    }

    fn inviter(setup: Setup) -> Self {
        Self::new(1, |player| {
            let people = crate::game::ByPlayer([player, ProfileId::GUEST]);
            Link::Host(Box::new(Host::invite(Setup { people, ..setup }, &mut Vec::new())))
        })
    }

    fn joiner(number: u8) -> Self {
        Self::new(number, |_| Link::Visitor(Box::new(Visitor::ask(Vec::new(), None, &mut Vec::new()))))
    }

    fn open(&mut self) {
        self.handle(NetEvent::Opened(self.identity.clone(), Addresses::default()));
    }

    /// One turn of the loop, in its order: the time, the input, the results, the disk, and then the words.
    fn turn<T>(&mut self, input: impl FnOnce(&mut Link, &mut LinkContext<'_>) -> T) -> T {
        let Self { sessions, roster, link, now, .. } = self;
        let context = &mut LinkContext { sessions, roster, orders: &mut Vec::new(), now: *now };
        link.handle_time(context);
        let answer = input(link, context);
        for (_, mut event) in context.sessions.take_events() {
            context.roster.follow(&mut event);
        }
        let changes = context.roster.take_changes();
        self.queue.push_back(Queued::Save(Box::new((
            context.sessions.clone(),
            link.saved(context.sessions),
            changes,
        ))));
        link.speak(context);
        self.queue.extend(context.orders.drain(..).map(Queued::Order));
        answer
    }

    fn handle(&mut self, event: NetEvent) {
        self.turn(|link, context| link.handle(event, context));
    }

    fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.turn(|link, context| link.command(command, context))
    }

    fn peer(&self) -> Peer {
        Peer::Program { key: self.identity.public, code: 0 }
    }

    /// Saves up to the next order, and returns that.
    fn next_order(&mut self) -> Option<Order> {
        loop {
            let (sessions, link, changes) = match self.queue.pop_front()? {
                Queued::Order(order) => return Some(order),
                Queued::Save(save) => *save,
            };
            (self.saved.0, self.saved.1) = (sessions, link);
            for change in changes {
                match change {
                    RosterChange::Fact(fact) => self.facts.push(fact.encode()),
                    RosterChange::Seating(seating) => self.saved.2 = seating,
                    other => panic!("{other:?}"),
                }
            }
        }
    }

    fn figures(&self) -> Figures {
        Figures::of(self.player, self.facts.clone())
    }

    fn tally(&self) -> Tally {
        self.figures().profile.results().total()
    }

    /// A power cut. What comes back has been through its stored form.
    fn restart(&mut self) {
        let (sessions, link, seating): (_, Option<SavedLink>, _) =
            serde_json::from_str(&encode(&self.saved)).unwrap();
        let figures = self.figures();
        (self.sessions, self.roster) =
            (sessions, Roster::new(seating, vec![figures.profile.clone()], vec![figures]));
        self.link = Link::restore(link.unwrap(), &mut Vec::new());
        self.queue.clear();
        self.open();
    }

    fn session(&self) -> &Session {
        self.sessions.linked().unwrap()
    }

    fn host(&self) -> &Host {
        let Link::Host(host) = &self.link else { panic!("{:?}", self.link) };
        host
    }
}

fn connect(id: ConnectionId, inviter: &mut Side, joiner: &mut Side) {
    inviter.handle(NetEvent::Connected(id, joiner.peer()));
    joiner.handle(NetEvent::Connected(id, inviter.peer()));
}

/// Carries all that is said on this connection, until both are silent. Returns the other orders.
fn talk(id: ConnectionId, inviter: &mut Side, joiner: &mut Side) -> Vec<Order> {
    let (mut others, mut sides) = (Vec::new(), [inviter, joiner]);
    while sides.iter().any(|side| !side.queue.is_empty()) {
        while let Some(order) = sides[0].next_order() {
            match order {
                Order::Say(to, text) if to == id => sides[1].handle(NetEvent::Heard(id, text)),
                other => others.push(other),
            }
        }
        sides.reverse();
    }
    others
}

/// In a game, on connection 1.
fn seated(setup: Setup) -> (Side, Side) {
    let (mut inviter, mut joiner) = (Side::inviter(setup), Side::joiner(2));
    connect(1, &mut inviter, &mut joiner);
    talk(1, &mut inviter, &mut joiner);
    inviter.turn(|link, context| {
        let Link::Host(host) = link else { unreachable!() };
        host.admit(1, context);
    });
    talk(1, &mut inviter, &mut joiner);
    (inviter, joiner)
}
