//! The tables that can be joined, and the wait to be let in.

use std::time::Duration;

use serde_json::{Value, json};

use super::address::{AddressField, Typed};
use super::{about, draw_meeting, name_of, on_the_wood, six_digits};
use crate::club::Club;
use crate::device::input::Keystroke;
use crate::i18n::{Heading, Label, Lang, LinkLabel, LinkSentence, MemberLabel, MemberSentence};
use crate::net::{Fault, FoundTable, Link, Listing, Offer, Rejection, Standing, TableId, Visitor};
use crate::screens::list::{ListEvent, ListRow, PagedList, ROWS_A_PAGE};
use crate::screens::{Action, Context, Input, Model, Route, Screen, menu, words};
use crate::ui::gfx::{Align, Rect, TextStyle};
use crate::ui::{Button, Layout, Tone, View, buttons, place, theme};

const TABLES: [Button; ROWS_A_PAGE] = buttons!("table_": 1 2 3 4 5 6);
const ADDRESS: Button = Button("address");
/// A link that was down takes two seconds to come up.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Join {
    /// It is called as soon as the game that this screen has is left.
    wanted: Option<String>,
    /// While that is in question, what it would cost.
    cost: Option<String>,
    list: PagedList,
    advice_due: Option<Duration>,
    field: AddressField,
    is_typing: bool,
    /// A club was chosen, but this board is in another.
    must_leave_club: bool,
}

impl Join {
    pub fn new(address: Option<String>, context: &mut Context<'_>) -> Self {
        let mut join =
            Self { wanted: address, cost: context.model.cost_of_leaving_link(), ..Self::default() };
        if join.cost.is_none() {
            join.begin(context);
        }
        join
    }

    fn begin(&mut self, Context { model, now, .. }: &mut Context<'_>) {
        self.cost = None;
        match self.wanted.take() {
            Some(address) => call(vec![address], None, model, *now),
            None => {
                model.leave_link(*now);
                model.link = Some(Link::search(&mut model.orders));
                (self.list, self.advice_due) = (PagedList::default(), Some(*now + PATIENCE));
            }
        }
    }

    fn join_club(
        &mut self,
        id: TableId,
        name: String,
        addresses: Vec<String>,
        context: &mut Context<'_>,
    ) -> Action {
        self.must_leave_club = !context.model.ask_to_join(id, name, addresses);
        if self.must_leave_club {
            self.begin(context);
            return Action::Stay;
        }
        context.model.leave_link(context.now);
        Action::Go(Route::Club)
    }

    fn on_page<'a>(&self, model: &'a Model) -> impl Iterator<Item = &'a FoundTable> {
        tables(model).iter().skip(self.list.index(0)).take(ROWS_A_PAGE)
    }

    fn draw_list(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        for (index, FoundTable { listing, .. }) in self.on_page(model).enumerate() {
            let (button, title) = (TABLES[index], title(listing, lang).to_owned());
            let detail = match listing.offer {
                Offer::Table { size, rule, .. } => lang.fill(
                    LinkLabel::TableDetail,
                    &[&listing.id.number(), &size, &lang.say(words::rule(rule))],
                ),
                _ if is_our_club(listing.id, model) => lang.say(MemberLabel::OurClub).into(),
                Offer::Club { .. } => lang.say(MemberLabel::AsksTheTeacher).into(),
            };
            let row =
                ListRow { button, title, detail, is_complaint: false, miniature: None, can_delete: false };
            self.list.draw_row(view, index, row);
        }
        if self.must_leave_club {
            view.sentence(lang.say(MemberSentence::LeaveFirst), theme::WARNING);
        } else if let Some(fault) = model.link_fault() {
            view.sentence(lang.say(about(fault)), theme::WARNING);
        } else if self.list.count > ROWS_A_PAGE {
            self.list.draw_paging(view, lang.say(LinkSentence::PickATable).into(), false);
        } else if self.list.count > 0 {
            view.sentence(lang.say(LinkSentence::PickATable), theme::TEXT);
        } else if self.advice_due.is_some() {
            on_the_wood(view, 210, 50, lang.say(LinkLabel::Looking), 26);
        } else {
            on_the_wood(view, 60, 50, lang.say(LinkLabel::NobodyFound), 26);
            let checks = [
                (130, 56, LinkLabel::CheckInvite),
                (196, 70, LinkLabel::CheckCable),
                (276, 96, LinkLabel::CheckWifi),
            ];
            for (y, height, check) in checks {
                let style = TextStyle::new(21, theme::INK).aligned(Align::Left);
                view.text(Rect::new(40, y, 420, height), lang.say(check), style);
            }
        }
        let (back, address) = (lang.say(Label::Back), lang.say(LinkLabel::TypeAddress));
        view.button(Button::BACK, Rect { w: 96, ..place::LOWER_BUTTONS }, back, Tone::Plain);
        view.button(ADDRESS, Rect { x: 620, w: 164, ..place::LOWER_BUTTONS }, address, Tone::Quiet);
    }
}

fn call(addresses: Vec<String>, table: Option<TableId>, model: &mut Model, now: Duration) {
    model.leave_link(now);
    model.link = Some(Link::Visitor(Box::new(Visitor::ask(addresses, table, &mut model.orders))));
}

fn title(listing: &Listing, lang: Lang) -> &str {
    match &listing.offer {
        Offer::Table { person, .. } => name_of(person, lang),
        Offer::Club { name } => Club::title(name, lang),
    }
}

fn is_our_club(id: TableId, model: &Model) -> bool {
    model.member.as_ref().is_some_and(|member| member.id() == id && member.welcome().is_some())
}

fn tables(model: &Model) -> &[FoundTable] {
    if let Some(Link::Search(Ok(tables))) = &model.link { tables } else { &[] }
}

fn standing(model: &Model) -> Option<&Standing> {
    if let Some(Link::Visitor(visitor)) = &model.link { Some(&visitor.standing) } else { None }
}

fn draw_standing(standing: &Standing, fault: Option<Fault>, view: &mut View) {
    let lang = view.lang;
    view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    let (sentence, color) = match standing {
        Standing::Asked { inviter, code } if fault.is_none() => {
            let name = name_of(inviter, lang);
            return draw_meeting(
                inviter,
                name.into(),
                lang.fill(LinkSentence::AwaitingYes, &[&name]),
                *code,
                view,
            );
        }
        Standing::Rejected(Rejection::Declined) => (LinkSentence::NotLetIn, theme::WARNING),
        Standing::Rejected(Rejection::SeatTaken) => (LinkSentence::SeatTaken, theme::WARNING),
        Standing::Rejected(Rejection::Withdrawn) => (LinkSentence::Withdrawn, theme::WARNING),
        _ => fault.map_or((LinkSentence::Calling, theme::MUTED), |fault| (about(fault), theme::WARNING)),
    };
    view.title(Heading::Join);
    view.sentence(lang.say(sentence), color);
}

impl Screen for Join {
    fn name(&self) -> &'static str {
        if self.is_typing { "address" } else { "join" }
    }

    fn shows_a_table(&self) -> bool {
        true
    }

    fn draw(&self, model: &Model, view: &mut View) {
        if self.is_typing {
            return self.field.draw(view);
        }
        if let Some(cost) = &self.cost {
            menu::draw_board(model, view);
            view.title(Heading::Join);
            return view.question(Heading::AskLeave, cost.clone(), [Label::Yes, Label::No]);
        }
        if let Some(standing) = standing(model) {
            menu::draw_board(model, view);
            return draw_standing(standing, model.link_fault(), view);
        }
        view.backdrop(None);
        view.title(Heading::Join);
        self.draw_list(model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.advice_due.take_if(|due| *due <= context.now);
        let Input::Press(button) = input else { return Action::Stay };
        self.must_leave_club = false;
        match button {
            _ if self.is_typing => match self.field.press(button) {
                Typed::NotYet => {}
                Typed::Cancelled => self.is_typing = false,
                Typed::Address(address) => {
                    self.is_typing = false;
                    call(vec![address], None, context.model, context.now);
                }
            },
            Button::NO => return Action::Close,
            Button::YES => self.begin(context),
            Button::BACK if standing(context.model).is_some() => self.begin(context),
            Button::BACK => {
                context.model.leave_link(context.now);
                return Action::Close;
            }
            ADDRESS => self.is_typing = true,
            _ => {
                let chosen = button.index_in(&TABLES).and_then(|row| self.on_page(context.model).nth(row));
                if let Some(FoundTable { listing, addresses }) = chosen.cloned() {
                    if let Offer::Club { name } = listing.offer {
                        return self.join_club(listing.id, name, addresses, context);
                    }
                    call(addresses, Some(listing.id), context.model, context.now);
                } else if let Some(ListEvent::TurnTo(page)) = self.list.press(button) {
                    self.list.turn_to(page);
                }
            }
        }
        Action::Stay
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let button = match key {
            _ if !self.is_typing => return None,
            Keystroke::Char(letter) => {
                self.field.push(letter);
                return Some(Action::Stay);
            }
            _ => AddressField::button_for(key)?,
        };
        Some(self.handle(Input::Press(button), context))
    }

    fn on_link(&mut self, context: &mut Context<'_>) -> Action {
        if let Some(Link::Visitor(visitor)) = &context.model.link
            && let Standing::AtAClub { id, name } = visitor.standing.clone()
        {
            return self.join_club(id, name, visitor.addresses().to_vec(), context);
        }
        self.list.count = tables(context.model).len();
        self.list.turn_to(self.list.page);
        Action::Stay
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.advice_due
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        false
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let describe = |FoundTable { listing, .. }: &FoundTable| match listing.offer {
            Offer::Table { size, rule, .. } => {
                json!({"name": title(listing, model.lang), "size": size, "rule": rule.name()})
            }
            Offer::Club { .. } => json!({"name": title(listing, model.lang), "club": true}),
        };
        let code = if let Some(Standing::Asked { code, .. }) = standing(model) {
            Some(six_digits(*code))
        } else {
            None
        };
        json!({"tables": Vec::from_iter(self.on_page(model).map(describe)), "code": code, "typed": self.field.text()})
    }
}
