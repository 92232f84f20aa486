//! Everyone's face, to choose from.

use std::time::Duration;

use serde_json::{Value, json};

use super::NameFor;
use super::cards::{self, ADD, GROUPS, PLAYERS};
use super::shelf::{CARDS_A_PAGE, Card, Shelf};
use crate::club::{Figures, Profile, Roster};
use crate::game::{Player, ProfileId};
use crate::i18n::{Label, Lang, MemberLabel, MemberSentence, PlayersText};
use crate::screens::{Action, Context, Input, Job, Model, Route, Screen, Task, portrait, report};
use crate::ui::{Button, Layout, Tone, View, place, theme};

const PROGRESS: Button = Button("progress");
const USB: Button = Button("usb");
const CLUB: Button = Button("club");
const UP: Button = Button("up");

pub struct List {
    /// The seat that is being filled, for a game between two people.
    seat: Option<Player>,
    /// Otherwise the first shows.
    opened: Option<Shelf>,
    /// A page that was turned to, and who was chosen then. Otherwise the chosen player's page shows.
    turned: Option<(usize, ProfileId)>,
    /// The figures of a player who was tapped, on its way from the store.
    loading: Task<Option<Figures>>,
    /// It closes as soon as nothing is loading.
    is_closing: bool,
}

impl List {
    pub fn new(seat: Option<Player>) -> Self {
        Self { seat, opened: None, turned: None, loading: Task::default(), is_closing: false }
    }

    /// The first seat is the current player's.
    fn seat(&self) -> Player {
        self.seat.unwrap_or(Player::One)
    }

    fn chosen<'a>(&self, roster: &'a Roster) -> &'a Profile {
        roster.get_or_guest(roster.seats()[self.seat()])
    }

    fn shelf(&self, roster: &Roster) -> Shelf {
        self.opened.clone().unwrap_or_else(|| Shelf::first(roster))
    }

    fn open(&mut self, shelf: Option<Shelf>) {
        (self.opened, self.turned) = (shelf, None);
    }

    fn last_page(&self, roster: &Roster) -> usize {
        self.shelf(roster).cards(roster).len().saturating_sub(1) / CARDS_A_PAGE
    }

    fn page(&self, roster: &Roster) -> usize {
        let chosen = self.chosen(roster).id();
        let is_chosen = |card: &Card<'_>| matches!(card, Card::Player(player) if player.id() == chosen);
        match self.turned {
            Some((page, then)) if then == chosen => page.min(self.last_page(roster)),
            _ => self.shelf(roster).cards(roster).iter().position(is_chosen).unwrap_or(0) / CARDS_A_PAGE,
        }
    }

    fn turn_to(&mut self, page: usize, roster: &Roster) {
        self.turned = Some((page, self.chosen(roster).id()));
    }

    fn advice(&self, roster: &Roster) -> PlayersText {
        let chosen = self.chosen(roster);
        let has_progress = chosen.results().games() > 0
            || chosen.puzzle_rating().count() > 0
            || roster.progress().has_begun_the_path();
        if self.seat.is_none() && chosen.name().is_none() && has_progress {
            PlayersText::KeepGuests
        } else if roster.named().is_empty() {
            PlayersText::WhyPlayers
        } else {
            PlayersText::TapYourFace
        }
    }

    fn choose(&mut self, player: ProfileId, model: &mut Model) {
        self.is_closing |= self.seat.is_some();
        if model.roster.is_loaded(player) {
            self.turned = None;
            self.loading.cancel();
            return model.roster.seat(self.seat(), player);
        }
        let store = model.store.clone();
        self.loading =
            Task::new(move |_| store.ask(move |store| store.figures(player)).ok().flatten()).awaited();
    }

    fn on_page<'a>(&self, roster: &'a Roster) -> Vec<Card<'a>> {
        let cards = self.shelf(roster).cards(roster).into_iter();
        cards.skip(self.page(roster) * CARDS_A_PAGE).take(CARDS_A_PAGE).collect()
    }

    fn press_card(&mut self, button: Button, model: &mut Model) {
        let index = button.index_in(&PLAYERS).or(button.index_in(&GROUPS));
        let initial = cards::initials().find(|&(key, _)| key == button);
        let card = index.and_then(|index| self.on_page(&model.roster).into_iter().nth(index));
        match (card, initial, self.shelf(&model.roster)) {
            (Some(Card::Player(player)), ..) => self.choose(player.id(), model),
            (Some(Card::Shelf(shelf, _)), ..) => self.open(Some(shelf)),
            (_, Some((_, initial)), Shelf::Initials(group)) => {
                self.open(Some(Shelf::Initial(group, initial)))
            }
            _ => {}
        }
    }

    /// Beside Done, on a club's board.
    fn way_up(&self, model: &Model, lang: Lang) -> Option<(Button, &'static str)> {
        let has_club = model.roster.club.is_some() || model.member.is_some();
        match self.shelf(&model.roster).above() {
            Some(Shelf::Groups) => Some((UP, lang.say(MemberLabel::Groups))),
            Some(_) => Some((UP, lang.say(Label::Back))),
            None => (has_club && self.seat.is_none()).then(|| (CLUB, lang.say(MemberLabel::Club))),
        }
    }
}

impl Screen for List {
    fn name(&self) -> &'static str {
        "players"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, roster) = (view.lang, &model.roster);
        view.backdrop(None);
        let shelf = self.shelf(roster);
        let on_shelf = shelf.players(roster);
        if let Shelf::Initials(_) = shelf {
            cards::draw_initials(&on_shelf, view);
        }
        for (index, card) in self.on_page(roster).iter().enumerate() {
            cards::draw(index, card, self.chosen(roster).id(), &on_shelf, view);
        }

        portrait::in_panel(self.chosen(roster), view);
        let (page, last) = (self.page(roster), self.last_page(roster));
        if last > 0 {
            view.page_number(222, page, last);
            view.stepper(place::panel(256, 60), page > 0, page < last);
        } else {
            let advice = match shelf {
                Shelf::Groups => lang.say(MemberSentence::TapYourGroup),
                Shelf::Initials(_) => lang.say(MemberSentence::TapYourInitial),
                Shelf::Group(_) | Shelf::Initial(..) => lang.say(PlayersText::TapYourFace),
                Shelf::Everyone | Shelf::Own => lang.say(self.advice(roster)),
            };
            view.sentence(advice, theme::MUTED);
        }
        if self.seat.is_none() {
            view.button(
                PROGRESS,
                place::half(place::UPPER_BUTTONS, 0),
                lang.say(PlayersText::Progress),
                Tone::Plain,
            );
            view.button(USB, place::half(place::UPPER_BUTTONS, 1), lang.say(PlayersText::Usb), Tone::Plain);
        }
        let mut done = place::LOWER_BUTTONS;
        if let Some((button, label)) = self.way_up(model, lang) {
            view.button(button, place::half(done, 0), label, Tone::Quiet);
            done = place::half(done, 1);
        }
        view.button(Button::BACK, done, lang.say(PlayersText::Done), Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let roster = &context.model.roster;
        let page = self.page(roster);
        match input {
            // They would be about the player who is being replaced.
            Input::Press(ADD | PROGRESS | USB | CLUB) if self.loading.is_pending() => {}
            Input::Press(ADD) => return Action::Open(Route::Naming(NameFor::NewPlayer(self.seat()))),
            Input::Press(PROGRESS) => return Action::Open(Route::Progress),
            Input::Press(USB) => return Action::Open(Route::PlayersOnUsb),
            Input::Press(CLUB) => return Action::Open(Route::Club),
            Input::Press(UP) => self.open(self.shelf(roster).above()),
            Input::Press(Button::BACK) => self.is_closing = true,
            Input::Press(button @ (Button::FIRST | Button::PREVIOUS | Button::NEXT | Button::LAST)) => {
                self.turn_to(button.step(page, self.last_page(roster)).unwrap_or(page), roster)
            }
            Input::Press(button) => self.press_card(button, context.model),
            _ => {}
        }
        if self.deadline(context.model).is_some() { Action::Close } else { Action::Stay }
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        (self.is_closing && !self.loading.is_pending()).then_some(Duration::ZERO)
    }

    fn task(&self) -> Option<&Job> {
        self.loading.job()
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        if let Some(figures) = self.loading.take_answer().flatten() {
            let player = figures.profile.id();
            context.model.roster.load(figures);
            self.choose(player, context.model);
        }
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let roster = &model.roster;
        let players: Vec<Value> = roster.all().map(report::player).collect();
        json!({"player": report::player(self.chosen(roster)), "players": players, "page": self.page(roster) + 1})
    }
}
