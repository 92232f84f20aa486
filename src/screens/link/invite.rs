//! The invitation: a QR code for a phone, and the question when another board asks to join.

use std::time::Duration;

use serde_json::{Value, json};

use super::{about, draw_meeting, name_of, on_the_wood, six_digits};
use crate::i18n::{Heading, Label, LinkLabel, LinkSentence};
use crate::net::{Asker, ConnectionId, Host, Link};
use crate::screens::{Action, Context, Input, Model, Screen, words};
use crate::ui::gfx::{Rect, TextStyle};
use crate::ui::{Button, Layout, Tone, View, place, theme};

/// A yes that was meant for somebody who has just gone must not let the next one in.
const BETWEEN_ASKERS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Invite {
    asking: Option<ConnectionId>,
    next_asker_due: Option<Duration>,
    /// It shows the code again during a game, whose link was down.
    was_waiting: bool,
}

impl Invite {
    pub fn new(model: &Model) -> Self {
        let was_waiting = model.sessions.linked().is_some() && !model.host().is_some_and(Host::is_connected);
        Self { was_waiting, ..Self::default() }
    }

    fn asker<'a>(&self, model: &'a Model) -> Option<Asker<'a>> {
        model.host()?.askers().find(|asker| Some(asker.id) == self.asking)
    }

    fn turn_to_next_asker(&mut self, Context { model, now, .. }: &Context<'_>) {
        if self.asking.is_some() && self.asker(model).is_none() {
            (self.asking, self.next_asker_due) = (None, Some(*now + BETWEEN_ASKERS));
        }
        self.next_asker_due.take_if(|due| *due <= *now);
        if self.asking.is_none() && self.next_asker_due.is_none() {
            self.asking = model.host().and_then(|host| host.askers().next()).map(|asker| asker.id);
        }
    }
}

fn draw_ways_in(host: &Host, is_in_game: bool, view: &mut View) {
    let lang = view.lang;
    match (host.url(), host.address()) {
        (Some(url), Some(address)) => {
            view.qr_code(Rect::new(98, 28, 300, 300), &url);
            if is_in_game {
                on_the_wood(view, 344, 40, lang.say(LinkLabel::ScanToWatch), 24);
            } else {
                on_the_wood(view, 338, 40, lang.say(LinkLabel::ScanThis), 28);
                on_the_wood(view, 380, 30, lang.say(LinkLabel::OrJoin), 20);
            }
            // A projector's laptop has no camera to scan with.
            on_the_wood(
                view,
                430,
                28,
                if is_in_game { url } else { lang.fill(LinkLabel::Address, &[&address]) },
                18,
            );
        }
        (_, Some(address)) => {
            on_the_wood(view, 170, 80, lang.say(LinkLabel::TapJoin), 28);
            on_the_wood(view, 376, 50, lang.say(LinkLabel::NoPhones), 18);
            on_the_wood(view, 430, 28, lang.fill(LinkLabel::Address, &[&address]), 16);
        }
        _ if host.identity().is_none() => {}
        _ => on_the_wood(view, 200, 80, lang.say(LinkLabel::NoNetwork), 26),
    }
}

impl Screen for Invite {
    fn name(&self) -> &'static str {
        "invite"
    }

    fn shows_a_table(&self) -> bool {
        true
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, linked) = (view.lang, model.sessions.linked());
        view.backdrop(None);
        let back = |view: &mut View| {
            view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain)
        };
        let Some(host) = model.host() else { return back(view) };
        draw_ways_in(host, linked.is_some(), view);
        let setup = linked.map_or(host.invitation(), |session| session.setup());
        let size = lang.fill(Label::Size, &[&setup.size]);
        view.header(format!("{size} · {}", lang.say(words::rule(setup.rule))));
        if let Some(Asker { person, code, .. }) = self.asker(model) {
            let heading = lang.fill(Heading::WantsToJoin, &[&name_of(person, lang)]);
            draw_meeting(person, heading, lang.say(LinkSentence::WantsToJoin).into(), code, view);
            view.button(Button::YES, place::UPPER_BUTTONS, lang.say(LinkLabel::Admit), Tone::Accent);
            let refusals =
                [(Button::NO, Label::Decline, Tone::Plain), (Button::BACK, Label::Back, Tone::Quiet)];
            return view.button_row(place::LOWER_BUTTONS, &refusals);
        }
        view.title(Heading::Invite);
        if let Some(identity) = host.identity().filter(|_| linked.is_none()) {
            let table = lang.fill(LinkLabel::Table, &[&identity.table().number()]);
            view.text(place::panel(140, 60), table, TextStyle::new(40, theme::GOLD));
        }
        match model.link_fault() {
            Some(fault) => view.sentence(lang.say(about(fault)), theme::WARNING),
            None if linked.is_none() => view.sentence(lang.say(LinkSentence::Inviting), theme::MUTED),
            None => {}
        }
        back(view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match (input, self.asking) {
            (Input::Press(Button::BACK), _) => {
                if context.model.sessions.linked().is_none() {
                    context.model.leave_link(context.now);
                }
                return Action::Close;
            }
            (Input::Press(answer), Some(asker)) => {
                context.model.with_link(context.now, |link, context| match link {
                    Link::Host(host) if answer == Button::YES => host.admit(asker, context),
                    Link::Host(host) => host.decline(asker, context),
                    _ => {}
                });
            }
            _ => {}
        }
        self.turn_to_next_asker(context);
        Action::Stay
    }

    fn on_link(&mut self, context: &mut Context<'_>) -> Action {
        self.turn_to_next_asker(context);
        // A link that has ended is about to go, and there will be no news of that.
        let host = context.model.host().filter(|host| !host.has_ended());
        let has_served = host.is_none_or(|host| self.was_waiting && host.is_connected());
        if has_served { Action::Close } else { Action::Stay }
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.next_asker_due
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        false
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let asker = self.asker(model);
        json!({
            "address": model.host().and_then(Host::address),
            "url": model.host().and_then(Host::url),
            "asking": asker.as_ref().map(|asker| name_of(asker.person, model.lang)),
            "code": asker.map(|asker| six_digits(asker.code)),
        })
    }
}
