//! Everyone's face, to choose from.

use std::time::Duration;

use serde_json::{Value, json};

use super::NameFor;
use crate::club::{Figures, Profile, Roster};
use crate::game::{Player, ProfileId};
use crate::i18n::PlayersText;
use crate::screens::{Action, Context, Input, Job, Model, Route, Screen, Task, portrait, report};
use crate::ui::gfx::{Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Tone, View, buttons, place, theme};

const CARDS: [Button; CARDS_A_PAGE] = buttons!("player_": 1 2 3 4 5 6 7 8 9 10 11 12);
const ADD: Button = Button("add");
const PROGRESS: Button = Button("progress");
const USB: Button = Button("usb");

const CARDS_A_PAGE: usize = 12;
const COLUMNS: i32 = 4;

pub struct List {
    /// The seat that is being filled, for a game between two people.
    seat: Option<Player>,
    /// A page that was turned to, and who was chosen then. Otherwise the chosen player's page shows.
    turned: Option<(usize, ProfileId)>,
    /// The figures of a player who was tapped, on its way from the store.
    loading: Task<Option<Figures>>,
    /// It closes as soon as nothing is loading.
    is_closing: bool,
}

impl List {
    pub fn new(seat: Option<Player>) -> Self {
        Self { seat, turned: None, loading: Task::default(), is_closing: false }
    }

    /// The first seat is the current player's.
    fn seat(&self) -> Player {
        self.seat.unwrap_or(Player::One)
    }

    fn chosen<'a>(&self, roster: &'a Roster) -> &'a Profile {
        roster.get_or_guest(roster.seats()[self.seat()])
    }

    fn page(&self, roster: &Roster) -> usize {
        let chosen = self.chosen(roster).id();
        match self.turned {
            Some((page, then)) if then == chosen => page.min(last_page(roster)),
            _ => roster.all().position(|player| player.id() == chosen).unwrap_or(0) / CARDS_A_PAGE,
        }
    }

    fn turn_to(&mut self, page: usize, roster: &Roster) {
        self.turned = Some((page, self.chosen(roster).id()));
    }

    fn advice(&self, roster: &Roster) -> PlayersText {
        let chosen = self.chosen(roster);
        let has_progress = chosen.results().games() > 0
            || chosen.puzzle_rating().count() > 0
            || roster.progress().has_begun_lessons();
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

    fn on_page<'a>(&self, roster: &'a Roster) -> Vec<&'a Profile> {
        roster.all().skip(self.page(roster) * CARDS_A_PAGE).take(CARDS_A_PAGE).collect()
    }
}

/// The card that adds a player comes after the last of them.
fn last_page(roster: &Roster) -> usize {
    (roster.all().count() - usize::from(roster.is_full())) / CARDS_A_PAGE
}

fn card_area(index: usize) -> Rect {
    let (row, column) = (index as i32 / COLUMNS, index as i32 % COLUMNS);
    Rect::new(16, 18 + row * 151, 464, 142).column(column, COLUMNS, 8)
}

fn draw_card(index: usize, player: &Profile, is_chosen: bool, view: &mut View) {
    let area = card_area(index);
    let ink = view.button_face(CARDS[index], area, if is_chosen { Tone::Accent } else { Tone::Light });
    view.art(Xy::new(area.centre().x, area.y + 47), 74, Art::Face(portrait::face(player)));
    let line = |y, height| Rect::new(area.x + 3, area.y + y, area.w - 6, height);
    view.text(line(88, 26), portrait::name(player, view.lang), TextStyle::new(19, ink).user_text());
    if let Some(points) = player.playing().settled() {
        view.text(line(114, 20), points.to_string(), TextStyle::new(15, ink));
    }
}

fn draw_adding_card(index: usize, view: &mut View) {
    let area = card_area(index);
    let ink = view.button_face(ADD, area, Tone::Light);
    let centre = Xy::new(area.centre().x, area.y + 47);
    view.art(centre, 74, Art::Dot(theme::CREAM.mix(theme::WOOD, 130)));
    for arm in [Xy::new(16, 0), Xy::new(0, 16)] {
        view.stroke(centre - arm, centre + arm, 5, theme::ACCENT);
    }
    let caption = Rect::new(area.x + 3, area.y + 88, area.w - 6, 26);
    view.text(caption, view.lang.say(PlayersText::AddPlayer), TextStyle::new(19, ink));
}

impl Screen for List {
    fn name(&self) -> &'static str {
        "players"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, roster) = (view.lang, &model.roster);
        view.backdrop(None);
        let shown = self.on_page(roster);
        for (index, player) in shown.iter().enumerate() {
            draw_card(index, player, player.id() == self.chosen(roster).id(), view);
        }
        if shown.len() < CARDS_A_PAGE && !roster.is_full() {
            draw_adding_card(shown.len(), view);
        }

        portrait::in_panel(self.chosen(roster), view);
        let (page, last) = (self.page(roster), last_page(roster));
        if last > 0 {
            view.page_number(222, page, last);
            view.stepper(place::panel(256, 60), page > 0, page < last);
        } else {
            view.sentence(lang.say(self.advice(roster)), theme::MUTED);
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
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(PlayersText::Done), Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let roster = &context.model.roster;
        let page = self.page(roster);
        match input {
            // They would be about the player who is being replaced.
            Input::Press(ADD | PROGRESS | USB) if self.loading.is_pending() => {}
            Input::Press(ADD) => return Action::Open(Route::Naming(NameFor::NewPlayer(self.seat()))),
            Input::Press(PROGRESS) => return Action::Open(Route::Progress),
            Input::Press(USB) => return Action::Open(Route::PlayersOnUsb),
            Input::Press(Button::BACK) => self.is_closing = true,
            Input::Press(button @ (Button::FIRST | Button::PREVIOUS | Button::NEXT | Button::LAST)) => {
                self.turn_to(button.step(page, last_page(roster)).unwrap_or(page), roster)
            }
            Input::Press(card) => {
                let player =
                    card.index_in(&CARDS).and_then(|index| Some(self.on_page(roster).get(index)?.id()));
                player.into_iter().for_each(|player| self.choose(player, context.model));
            }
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
