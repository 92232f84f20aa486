//! How this board stands with its club: the wait to be let in, and the way out.

use serde_json::{Value, json};

use super::{about, six_digits};
use crate::club::Club;
use crate::i18n::{Heading, Label, Lang, MemberLabel, MemberSentence};
use crate::net::club::{Dismissal, Member, MemberStanding};
use crate::net::{Fault, TableId};
use crate::screens::{Action, Context, Input, Model, Route, Screen, menu};
use crate::store::Change;
use crate::ui::gfx::{Color, TextStyle};
use crate::ui::{Button, Layout, Tone, View, place, theme};

const AGAIN: Button = Button("again");
const PLAYERS: Button = Button("players");
const LEAVE: Button = Button("leave");

impl Model {
    /// Returns `false` if another club has admitted this board.
    pub(super) fn ask_to_join(&mut self, id: TableId, name: String, addresses: Vec<String>) -> bool {
        let is_calling = |member: &&Member| !matches!(member.standing(), MemberStanding::Dismissed(_));
        match self.member.as_mut() {
            Some(member) if member.id() == id && is_calling(&&*member) => {
                member.also_call(addresses, &mut self.club_orders)
            }
            Some(member) if member.membership().is_some() && is_calling(&&*member) => return false,
            _ => self.member = Some(Member::ask(id, name, addresses, &mut self.club_orders)),
        }
        true
    }

    fn stop_calling_club(&mut self) {
        self.member.take().into_iter().for_each(|member| member.leave(&mut self.club_orders));
    }

    fn is_in_club(&self) -> bool {
        self.roster.club.is_some() || self.member.as_ref().is_some_and(|it| it.membership().is_some())
    }

    /// While the teacher has yet to answer.
    pub fn club_code(&self) -> Option<String> {
        match self.member.as_ref()?.standing() {
            MemberStanding::Asking { code } => Some(six_digits(code)),
            _ => None,
        }
    }

    fn club_name(&self) -> Option<&str> {
        self.member.as_ref().map(|it| it.name.as_str()).or(self.roster.club.as_ref().map(|it| &*it.name))
    }

    /// The mock's `club`.
    pub fn report_club(&self) -> Value {
        let standing = match self.member.as_ref().map(Member::standing) {
            None => "by_stick",
            Some(MemberStanding::Calling(_)) => "calling",
            Some(MemberStanding::Asking { .. }) => "asking",
            Some(MemberStanding::Connected) if self.is_merged_with_club && !self.is_roster_stale() => {
                "merged"
            }
            Some(MemberStanding::Connected) => "merging",
            Some(MemberStanding::Dismissed(Dismissal::Revoked)) => "revoked",
            Some(MemberStanding::Dismissed(_)) => "declined",
        };
        json!(self.club_name().map(|name| json!({"name": name, "standing": standing})))
    }
}

#[derive(Default)]
pub struct ClubScreen {
    asks_to_leave: bool,
}

fn sentence(model: &Model, lang: Lang) -> (&'static str, Color) {
    let Some(member) = &model.member else { return (lang.say(MemberSentence::ByStick), theme::TEXT) };
    let (sentence, color) = match member.standing() {
        MemberStanding::Calling(Some(fault)) if fault != Fault::NoAnswer || member.membership().is_none() => {
            return (lang.say(about(fault)), theme::WARNING);
        }
        MemberStanding::Calling(Some(_)) => (MemberSentence::Alone, theme::TEXT),
        MemberStanding::Calling(None) => (MemberSentence::Calling, theme::MUTED),
        MemberStanding::Asking { .. } => (MemberSentence::AwaitingYes, theme::TEXT),
        MemberStanding::Connected if model.is_merged_with_club => {
            (MemberSentence::UpToDate, theme::GOOD_TEXT)
        }
        MemberStanding::Connected => (MemberSentence::Merging, theme::GOLD),
        MemberStanding::Dismissed(Dismissal::Revoked) => (MemberSentence::Revoked, theme::WARNING),
        MemberStanding::Dismissed(Dismissal::OtherClub) => (MemberSentence::LeaveFirst, theme::WARNING),
        MemberStanding::Dismissed(_) => (MemberSentence::Declined, theme::WARNING),
    };
    (lang.say(sentence), color)
}

fn is_dismissed(model: &Model) -> bool {
    model.member.as_ref().is_some_and(|member| matches!(member.standing(), MemberStanding::Dismissed(_)))
}

/// It was never admitted, so there is nothing to leave but the asking.
fn is_only_asking(model: &Model) -> bool {
    model.member.as_ref().is_some_and(|member| member.membership().is_none())
}

impl Screen for ClubScreen {
    fn name(&self) -> &'static str {
        "club"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        menu::draw_board(model, view);
        view.title(Heading::Club);
        let name = Club::title(model.club_name().unwrap_or_default(), lang).to_owned();
        view.text(place::panel(108, 64), name, TextStyle::new(24, theme::TEXT).user_text());
        if self.asks_to_leave {
            let detail = lang.say(MemberSentence::AskLeave);
            return view.question(Heading::AskLeaveClub, detail, [Label::Yes, Label::No]);
        }
        if let Some(code) = model.club_code() {
            view.text(place::panel(178, 66), code, TextStyle::new(52, theme::GOLD).bold());
        } else if let Some((_, welcome)) = model.member.as_ref().and_then(Member::welcome) {
            view.text(place::panel(196, 30), welcome.device.clone(), theme::CAPTION.user_text());
        }
        let (sentence, color) = sentence(model, lang);
        view.sentence(sentence, color);
        if is_dismissed(model) {
            view.button(AGAIN, place::UPPER_BUTTONS, lang.say(MemberLabel::AskAgain), Tone::Plain);
        } else if model.roster.named().iter().any(|player| player.pupil().is_some()) {
            view.button(PLAYERS, place::UPPER_BUTTONS, lang.say(MemberLabel::FindName), Tone::Accent);
        }
        let leave =
            if is_only_asking(model) { lang.say(MemberLabel::Cancel) } else { lang.say(MemberLabel::Leave) };
        view.button(LEAVE, place::half(place::LOWER_BUTTONS, 0), leave, Tone::Quiet);
        view.button(Button::BACK, place::half(place::LOWER_BUTTONS, 1), lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, Context { model, .. }: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        match button {
            AGAIN => model.member.iter_mut().for_each(|member| member.ask_again(&mut model.club_orders)),
            PLAYERS => return Action::Go(Route::Players { seat: None }),
            LEAVE | Button::BACK if is_only_asking(model) && (button == LEAVE || is_dismissed(model)) => {
                model.stop_calling_club();
                return Action::Close;
            }
            Button::BACK => return Action::Close,
            Button::YES if model.is_in_club() => {
                model.stop_calling_club();
                model.store.save(vec![Change::ClubLeft]);
                model.roster_revision = None;
                return Action::Go(Route::Menu);
            }
            _ => self.asks_to_leave = button == LEAVE,
        }
        Action::Stay
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        json!({"code": model.club_code()})
    }
}
