//! Who is connected to an inviter: programs that ask, the one who was let in, and pages that watch.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Host;
use crate::club::Stranger;
use crate::game::{Player, Session};
use crate::i18n::Lang;
use crate::net::identity::PublicKey;
use crate::net::message::{self, Farewell, FromHost, FromPage, FromVisitor, TableState};
use crate::net::traffic::Peer;
use crate::net::{ConnectionId, LinkContext, Order, Rejection, VERSION};

/// Fewer than the connections, so that the seat's holder can always come back.
const MOST_WATCHERS: usize = 16;
const MOST_ASKING: usize = 8;
const SECRET_LENGTH: usize = 32;

/// What opens the second seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Key(PublicKey),
    Secret(String),
}

#[derive(Clone, Debug)]
pub struct Caller {
    peer: Peer,
    /// What it has said of itself.
    introduction: Option<Introduction>,
    is_told: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Introduction {
    Program(Stranger),
    Page { lang: Lang, has_the_secret: bool },
}

impl Caller {
    pub fn new(peer: Peer) -> Self {
        Self { peer, introduction: None, is_told: false }
    }
}

/// A program that wants to be let in.
pub struct Asker<'a> {
    pub id: ConnectionId,
    pub person: &'a Stranger,
    pub code: u32,
}

/// A browser that is due a new view.
pub struct Page {
    pub id: ConnectionId,
    pub lang: Lang,
    pub is_seated: bool,
    /// It is another tab of the browser that has the seat.
    pub can_take_seat: bool,
}

impl Host {
    /// In the order in which they came.
    pub fn askers(&self) -> impl Iterator<Item = Asker<'_>> {
        self.callers.iter().filter(|_| self.admitted.is_none()).filter_map(|(&id, caller)| match caller {
            Caller {
                peer: Peer::Program { code, .. },
                introduction: Some(Introduction::Program(person)),
                ..
            } => Some(Asker { id, person, code: *code }),
            _ => None,
        })
    }

    pub fn admit(&mut self, id: ConnectionId, context: &mut LinkContext<'_>) {
        let person = self.askers().find(|asker| asker.id == id).map(|asker| asker.person.clone());
        if let (Some(person), Some(Caller { peer: Peer::Program { key, .. }, .. })) =
            (person, self.callers.get(&id))
        {
            self.begin(id, Pass::Key(*key), person, context);
        }
    }

    pub fn decline(&mut self, id: ConnectionId, context: &mut LinkContext<'_>) {
        self.reject(id, Rejection::Declined, context);
    }

    fn begin(&mut self, id: ConnectionId, pass: Pass, person: Stranger, context: &mut LinkContext<'_>) {
        for other in Vec::from_iter(self.askers().map(|asker| asker.id).filter(|&other| other != id)) {
            self.reject(other, Rejection::SeatTaken, context);
        }
        self.admitted = Some(pass);
        context.orders.push(Order::Advertise(None));
        context.roster.meet(person);
        context.sessions.open_linked(Session::new(self.invitation));
        self.revise();
        self.resume(id, context);
    }

    fn reject(&mut self, id: ConnectionId, why: Rejection, context: &mut LinkContext<'_>) {
        context.orders.push(Order::Say(id, message::encode(&FromHost::Rejected(why))));
        self.hang_up(id, context);
    }

    fn hang_up(&mut self, id: ConnectionId, context: &mut LinkContext<'_>) {
        context.orders.push(Order::HangUp(id));
        self.forget(id, Duration::ZERO, context);
    }

    pub(super) fn forget(&mut self, id: ConnectionId, silence: Duration, context: &mut LinkContext<'_>) {
        self.callers.remove(&id);
        if self.seated == Some(id) && !self.has_ended {
            self.pause(silence, context);
        }
    }

    pub(super) fn hear(&mut self, id: ConnectionId, text: &str, context: &mut LinkContext<'_>) {
        let Some(caller) = self.callers.get(&id).filter(|_| !self.has_ended) else { return };
        let outcome = match caller.peer {
            Peer::Program { key, .. } => {
                serde_json::from_str(text).map(|it| self.hear_program(id, key, it, context))
            }
            Peer::Browser(_) => serde_json::from_str(text).map(|it| self.hear_page(id, it, context)),
        };
        if let Err(why) = outcome {
            log::debug!("connection {id} sent nonsense: {why}");
            self.hang_up(id, context);
        }
    }

    fn hear_program(
        &mut self,
        id: ConnectionId,
        key: PublicKey,
        message: FromVisitor,
        context: &mut LinkContext<'_>,
    ) {
        self.introduce(id, Introduction::Program(message.person.clone()));
        match &self.admitted {
            None if message.farewell.is_some() || self.askers().count() > MOST_ASKING => {
                return self.hang_up(id, context);
            }
            None => return,
            Some(pass) if *pass != Pass::Key(key) => return self.reject(id, Rejection::SeatTaken, context),
            // Either a clone of the seated board, or that board itself, whose old connection will soon time out.
            Some(_) if self.seated.is_some_and(|seated| seated != id) => return self.hang_up(id, context),
            Some(_) => {}
        }
        if self.seated.is_none() {
            self.resume(id, context);
        }
        if let Some(farewell) = message.farewell {
            return self.part((farewell == Farewell::Forfeit).then_some(Player::Two), context);
        }
        context.meet(message.person);
        self.grant(message.wish, context);
    }

    fn hear_page(&mut self, id: ConnectionId, message: FromPage, context: &mut LinkContext<'_>) {
        if message.secret.len() != SECRET_LENGTH {
            return self.hang_up(id, context);
        }
        let (pass, person) = (Pass::Secret(message.secret), Stranger::named(&message.name));
        let may_play = message.version == VERSION;
        let is_new = self.callers[&id].introduction.is_none();
        if self.admitted.is_none() && may_play {
            self.begin(id, pass.clone(), person.clone(), context);
        }
        let has_the_secret = may_play && self.admitted == Some(pass);
        if has_the_secret
            && self.seated != Some(id)
            && (message.takes_over || (is_new && self.seated.is_none()))
        {
            self.resume(id, context);
        }
        let lang = Lang::named(&message.lang).unwrap_or(Lang::Zh);
        self.introduce(id, Introduction::Page { lang, has_the_secret });
        if self.seated == Some(id) {
            if context.roster.meet(person) {
                self.tell_everybody();
            }
            self.grant(message.wish, context);
        } else if is_new && (self.admitted.is_none() || (!has_the_secret && self.watchers() > MOST_WATCHERS))
        {
            self.hang_up(id, context);
        }
    }

    fn watchers(&self) -> usize {
        let watches = |caller: &&Caller| {
            matches!(caller.introduction, Some(Introduction::Page { has_the_secret: false, .. }))
        };
        self.callers.values().filter(watches).count()
    }

    fn introduce(&mut self, id: ConnectionId, introduction: Introduction) {
        if let Some(caller) =
            self.callers.get_mut(&id).filter(|it| it.introduction.as_ref() != Some(&introduction))
        {
            (caller.introduction, caller.is_told) = (Some(introduction), false);
        }
    }

    pub(super) fn tell_everybody(&mut self) {
        self.callers.values_mut().for_each(|caller| caller.is_told = false);
    }

    pub(in crate::net) fn speak(&mut self, context: &mut LinkContext<'_>) {
        for (&id, caller) in &mut self.callers {
            if caller.is_told || !matches!(caller.introduction, Some(Introduction::Program(_))) {
                continue;
            }
            let (person, has_left) = (context.own_person(), self.has_ended);
            let message = match context.sessions.linked().filter(|_| self.seated == Some(id)) {
                Some(session) => {
                    let (revision, state) = (self.referee.revision(), session.referee_state());
                    FromHost::Table(Box::new(TableState {
                        revision,
                        person,
                        state,
                        has_left,
                        is_paused: false,
                    }))
                }
                None if has_left => FromHost::Rejected(Rejection::Withdrawn),
                None => FromHost::Asked(person),
            };
            context.orders.push(Order::Say(id, message::encode(&message)));
            caller.is_told = true;
        }
    }

    /// The caller words their views, since the words are the screens'.
    pub fn take_pages_due(&mut self) -> Vec<Page> {
        let mut due = Vec::new();
        for (&id, caller) in self.callers.iter_mut().filter(|(_, caller)| !caller.is_told) {
            if let Some(Introduction::Page { lang, has_the_secret }) = caller.introduction {
                let is_seated = self.seated == Some(id);
                due.push(Page { id, lang, is_seated, can_take_seat: has_the_secret && !is_seated });
                caller.is_told = true;
            }
        }
        due
    }
}
