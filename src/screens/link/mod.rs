//! Play on two screens: the invitation, the list of tables, and the model's hold on the link.

mod address;
mod club;
mod invite;
mod join;
mod tournament;

use std::time::Duration;

pub use club::ClubScreen;
pub use invite::Invite;
pub use join::Join;

use super::play::page::{self, PageGame};
use super::{BackgroundTask, Model, portrait};
use crate::club::Stranger;
use crate::game::{Command, Event, Player, Refusal, Table};
use crate::i18n::{Label, Lang, LinkSentence};
use crate::learn::coach;
use crate::net::{Fault, Host, Link, LinkContext, NetEvent, Order, Page, six_digits};
use crate::ui::gfx::{Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Face, View, place, theme};

pub const INVITE: Button = Button("invite");

/// How a game on two screens stands with the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Connected,
    Waiting,
    /// The other side has left. The game is only there to be looked at.
    Parted,
}

impl Linkage {
    /// `None` is a game at one screen.
    pub fn allows_play(linkage: Option<Self>) -> bool {
        linkage.is_none_or(|linkage| linkage == Self::Connected)
    }
}

impl Model {
    /// `None` unless the current game is on two screens.
    pub fn linkage(&self) -> Option<Linkage> {
        self.sessions.linked().filter(|_| self.sessions.practice().is_none())?;
        Some(match &self.link {
            Some(link) if link.is_connected() => Linkage::Connected,
            Some(_) => Linkage::Waiting,
            None => Linkage::Parted,
        })
    }

    pub fn host(&self) -> Option<&Host> {
        if let Some(Link::Host(host)) = &self.link { Some(host) } else { None }
    }

    pub(super) fn link_fault(&self) -> Option<Fault> {
        self.link.as_ref()?.fault()
    }

    pub fn is_visiting(&self, address: &str) -> bool {
        matches!(&self.link, Some(Link::Visitor(visitor)) if visitor.was_called_at(address))
            || self.member.as_ref().is_some_and(|member| member.calls_at(address))
    }

    fn with_link<T>(
        &mut self,
        now: Duration,
        call: impl FnOnce(&mut Link, &mut LinkContext<'_>) -> T,
    ) -> Option<T> {
        let Self { link, sessions, roster, orders, .. } = self;
        Some(call(link.as_mut()?, &mut LinkContext { sessions, roster, orders, now }))
    }

    /// At the current table, wherever its referee is.
    pub(super) fn command(
        &mut self,
        player: Player,
        command: Command,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        match self.linkage() {
            None => self.sessions.apply(player, command),
            Some(_) => {
                self.with_link(now, |link, it| link.command(command, it)).unwrap_or(Err(Refusal::LinkDown))
            }
        }
    }

    /// A game on two screens goes on whichever screen shows here, so the loop tells it the time and the news.
    pub fn follow_link(&mut self, events: Vec<NetEvent>, now: Duration) {
        self.with_link(now, |link, context| {
            link.handle_time(context);
            events.into_iter().for_each(|event| link.handle(event, context));
        });
        if self.leaves_when_told && !self.host().is_some_and(Host::has_untold_news) {
            self.leave_link(now);
        }
    }

    pub fn link_deadline(&self) -> Option<Duration> {
        self.sessions.linked_table().and_then(Table::deadline)
    }

    /// Orders what the other screens have yet to be told.
    pub fn speak(&mut self, now: Duration) {
        self.with_link(now, Link::speak);
        let pages =
            if let Some(Link::Host(host)) = &mut self.link { host.take_pages_due() } else { Vec::new() };
        let say = |page: &Page| Some(Order::Say(page.id, self.page_view(page)?));
        let views = Vec::from_iter(pages.iter().filter_map(say));
        self.orders.extend(views);
        if self.link.take_if(|link| link.has_ended()).is_some() {
            self.orders.push(Order::Close);
        }
    }

    fn page_view(&self, page: &Page) -> Option<String> {
        let (host, session) = self.host().zip(self.sessions.linked())?;
        let linkage = match (host.has_ended(), host.is_connected()) {
            (true, _) => Linkage::Parted,
            (false, true) => Linkage::Connected,
            (false, false) => Linkage::Waiting,
        };
        let game = PageGame {
            session,
            revision: host.revision(),
            linkage,
            lang: page.lang,
            given_names: portrait::given_names(session.setup(), &self.roster),
            is_seated: page.is_seated,
            can_take_seat: page.can_take_seat,
            hint: host.page_hint().filter(|_| page.is_seated),
            wants_warnings: self.settings.warnings,
        };
        Some(page::view(&game).to_string())
    }

    pub fn leave_link(&mut self, now: Duration) {
        self.with_link(now, Link::leave);
        self.speak(now);
        self.orders.extend(self.link.take().map(|_| Order::Close));
        self.sessions.close_linked();
        self.leaves_when_told = false;
    }

    /// The person has gone to the menu. A game or a match that is not over waits for them, and so does an
    /// ending that the other board has not had yet.
    pub(super) fn get_up_from_linked_table(&mut self, now: Duration) {
        let Some(session) = self.sessions.linked() else { return };
        self.leaves_when_told =
            self.link.is_none() || (session.game().is_over() && !session.is_in_progress());
        self.follow_link(Vec::new(), now);
    }

    /// What leaving would cost, if anything.
    pub(super) fn cost_of_leaving_link(&self) -> Option<String> {
        let (link, session) = self.link.as_ref().zip(self.sessions.linked())?;
        let other = &portrait::seat_names(session.setup(), self)[session.person_at_hand().other()];
        let is_untold = !link.is_connected() && self.host().is_some_and(Host::has_untold_news);
        let cost = match (session.is_under_way(), link.is_connected()) {
            _ if session.setup().is_tournament() && !session.game().is_over() => {
                LinkSentence::AskLeaveTournament
            }
            (true, true) => LinkSentence::AskLeaveAndLose,
            (true, false) => LinkSentence::AskLeave,
            _ if is_untold && session.game().is_over() => LinkSentence::AskLeaveUntold,
            _ if session.is_settled() => return None,
            _ => LinkSentence::AskLeaveMatch,
        };
        Some(self.lang.fill(cost, &[&other]))
    }

    pub(super) fn hint_for_page(&self) -> Option<BackgroundTask> {
        let revision = self.host().filter(|host| host.owes_a_hint())?.revision();
        let position = self.sessions.linked()?.position().clone();
        Some(BackgroundTask::new(
            format!("find the page's hint at revision {revision}"),
            move |stop| coach::hint(&position, stop),
            |model, hint| {
                if let Some(Link::Host(host)) = &mut model.link {
                    host.give_hint(hint);
                }
            },
        ))
    }
}

fn name_of(person: &Stranger, lang: Lang) -> &str {
    person.name().unwrap_or(lang.say(Label::Guest))
}

pub(super) fn about(fault: Fault) -> LinkSentence {
    match fault {
        Fault::NotPermitted => LinkSentence::NotPermitted,
        Fault::CannotListen => LinkSentence::CannotListen,
        Fault::NoAnswer => LinkSentence::NoAnswer,
        Fault::Older => LinkSentence::Older,
        Fault::Newer => LinkSentence::Newer,
        Fault::Nonsense => LinkSentence::Nonsense,
    }
}

/// The panel while one side asks and the other decides. Both show the same `code`.
fn draw_meeting(person: &Stranger, heading: String, sentence: String, code: u32, view: &mut View) {
    let face = person.face.map_or(Face::Guest, Face::Chosen);
    view.art(Xy::new(place::HEADING.centre().x, 88), 88, Art::Face(face));
    view.text(place::panel(138, 38), heading, TextStyle::new(24, theme::TEXT).bold().user_text());
    view.text(place::panel(178, 66), six_digits(code), TextStyle::new(52, theme::GOLD).bold());
    view.sentence(sentence, theme::TEXT);
}

/// Words on the wood, where the board would be.
fn on_the_wood(view: &mut View, y: i32, height: i32, text: impl Into<String>, size: i32) {
    view.text(Rect::new(24, y, 448, height), text.into(), TextStyle::new(size, theme::INK));
}
