//! What the loop does for a board's club. The connection is its own, beside any game on two screens, and
//! its news neither draws nor keeps the screensaver away.

use std::sync::Arc;

use super::App;
use super::merger::Merger;
use crate::i18n::MemberLabel;
use crate::net::club::{Dismissal, Member, MemberStanding, Membership};
use crate::net::{NetEvent, Network, Order};
use crate::store::Change;

pub struct ClubLine {
    network: Network,
    /// There is one while the club has this board admitted and connected.
    merger: Option<Merger>,
    saved: Option<Membership>,
    /// As it was last drawn.
    standing: Option<MemberStanding>,
}

impl ClubLine {
    pub fn new(network: Network, member: Option<&Member>) -> Self {
        Self { network, merger: None, saved: member.and_then(Member::membership).cloned(), standing: None }
    }
}

impl App {
    pub(super) fn serve_club(&mut self) {
        let (Some(line), Some(member)) = (&mut self.club, &mut self.model.member) else { return };
        for event in line.network.take_events(false) {
            match event {
                NetEvent::Parcel(id, answer) => line.merger.iter().for_each(|it| it.deliver(id, &answer)),
                event => member.handle(event, &mut self.model.club_orders),
            }
        }
        self.speak_to_club();
    }

    /// It must follow the saving of the roster's changes, which the merger reads from the store.
    pub(super) fn speak_to_club(&mut self) {
        let (Some(line), model) = (&mut self.club, &mut self.model) else { return };
        model.member.iter_mut().for_each(|member| member.speak(&model.roster, &mut model.club_orders));
        let member = model.member.as_ref();
        if let Some(new) = member.and_then(Member::membership).filter(|&it| Some(it) != line.saved.as_ref()) {
            model.store.save(vec![Change::Membership(Box::new(new.clone()))]);
            line.saved = Some(new.clone());
        }

        let welcome = member.and_then(Member::welcome);
        line.merger.take_if(|merger| Some(merger.connection) != welcome.map(|(id, _)| id));
        if let Some((id, welcome)) = welcome {
            let start = || Merger::start(id, model.store.clone(), Arc::clone(&self.waker));
            let merger = line.merger.get_or_insert_with(start);
            merger.tell(welcome, [model.store.revision(), model.roster.changes_made()]);
            model.club_orders.extend(merger.take_request().map(|request| Order::Send(id, request)));
        }
        for order in std::mem::take(&mut model.club_orders) {
            line.network.take_order(order).into_iter().for_each(|send| model.store.after_saving(send));
        }

        let (standing, is_merged) =
            (member.map(Member::standing), line.merger.as_ref().is_some_and(Merger::is_merged));
        if standing != line.standing && standing == Some(MemberStanding::Dismissed(Dismissal::Revoked)) {
            model.file_warning = Some(model.lang.say(MemberLabel::RevokedBanner).into());
        }
        self.dirty |= (standing, is_merged) != (line.standing, model.is_merged_with_club);
        (line.standing, model.is_merged_with_club) = (standing, is_merged);
    }

    /// Whether anything can come from the network.
    pub fn is_on_the_network(&self) -> bool {
        self.has_link() || self.model.member.is_some()
    }

    /// For a script, which otherwise takes answers only when it says so: a club does not wait for that.
    pub(super) fn read_roster_after_merging(&mut self) {
        if self.model.member.is_some() && self.model.is_roster_stale() && self.screen.task().is_none() {
            self.follow_up();
            self.take_answer(true);
        }
    }
}
