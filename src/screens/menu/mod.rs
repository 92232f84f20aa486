//! The first screen.

mod learning;
mod tiles;

use serde_json::{Value, json};

use super::link::INVITE;
use super::{Action, Context, Input, Model, Route, Screen, portrait, report};
use crate::club::shortened;
use crate::device::Incoming;
use crate::game::Session;
use crate::i18n::{Heading, Label, LinkLabel, PlayersText};
use crate::rules::{Point, Position, Rule};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Shape, Tone, View, place, theme};

const PLAYERS: Button = Button("players");
const RESUME: Button = Button("resume");
const TWO_PLAYERS: Button = Button("two_players");
const JOIN: Button = Button("join");
const COMPUTER: Button = Button("computer");
const RECORDS: Button = Button("records");
const EXTRAS: Button = Button("extras");
const SETTINGS: Button = Button("settings");
const EXIT: Button = Button("exit");

pub struct Menu;

/// The game that is waiting, or else a few stones for the look of it. Faded, as it cannot be played here.
pub fn draw_board(model: &Model, view: &mut View) {
    let opening = [(4, 4), (3, 5), (4, 5), (4, 3), (5, 5), (5, 4), (3, 4), (3, 3), (6, 6)];
    let ornament = Position::after(9, Rule::Freestyle, &opening.map(|(col, row)| Point::new(col, row)));
    let ornament = ornament.expect("the opening is legal");
    view.position(model.sessions.current().map_or(&ornament, Session::position), None);
    view.push(view.layout.halves().0, Shape::Fill(theme::WOOD.with_alpha(160)));
}

/// A finished game, or another player's, is not the likely next step.
fn draw_resume(session: &Session, model: &Model, view: &mut View) {
    let (lang, is_open) = (view.lang, !session.game().is_over() || session.is_in_progress());
    let owner = model.other_owner().filter(|_| model.linkage().is_none());
    let owner = owner.map(|owner| shortened(&portrait::name(owner, lang)));
    let is_likely = is_open && owner.is_none();
    let label = match (owner, is_open) {
        (None, true) => lang.say(Label::Resume).into(),
        (None, false) => lang.say(Label::LastGame).into(),
        (Some(name), true) => lang.fill(Label::ResumeOthers, &[&name]),
        (Some(name), false) => lang.fill(Label::OthersLastGame, &[&name]),
    };
    let area = place::panel(112, 60);
    let ink = view.button_face(RESUME, area, if is_likely { Tone::Accent } else { Tone::Plain });
    view.text(area.inset(7, 15), label, TextStyle::new(25, ink).user_text());
}

fn draw_subtitle(model: &Model, view: &mut View) {
    let lang = view.lang;
    view.text(place::panel(108, 36), lang.say(Label::OtherTitle), TextStyle { size: 22, ..theme::CAPTION });
    // For the first start only: after one game, the touches are evidently right.
    if model.has_panel && !model.uses_mouse {
        let style = TextStyle { size: 14, ..theme::CAPTION };
        view.text(place::panel(152, 22), lang.say(Label::HoldToCalibrate), style);
    }
}

/// Whose progress the tiles show, and the way to everyone else. It has only a number that never falls.
fn draw_player(model: &Model, view: &mut View) {
    let (lang, player, area) = (view.lang, model.roster.current(), Rect::new(20, 20, 456, 64));
    view.button_face(PLAYERS, area, Tone::Faded);
    view.art(Xy::new(54, 52), 52, Art::Face(portrait::face(player)));
    let name = TextStyle::new(25, theme::INK).bold().user_text().aligned(Align::Left);
    view.text(Rect::new(92, 35, 180, 34), portrait::name(player, lang), name);
    let stars = model.learning().path_summary().stars;
    if stars > 0 {
        view.art(Xy::new(294, 52), 26, Art::Star(theme::ACCENT));
        view.text(
            Rect::new(312, 37, 56, 30),
            stars.to_string(),
            TextStyle::new(24, theme::INK).bold().aligned(Align::Left),
        );
    }
    let link = theme::BODY.colored(theme::INK).aligned(Align::Right);
    view.text(Rect::new(374, 38, 72, 28), lang.say(PlayersText::Players), link);
    view.chevron(Xy::new(458, 52), 1, 6, theme::INK);
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        view.backdrop(None);
        draw_player(model, view);
        tiles::draw(model, view);
        view.text(place::panel(32, 72), lang.say(Heading::Title), theme::TITLE);
        match model.sessions.current() {
            Some(session) => draw_resume(session, model, view),
            None => draw_subtitle(model, view),
        }
        let row = place::panel(184, 60);
        view.button(TWO_PLAYERS, Rect { w: 176, ..row }, lang.say(Label::TwoPlayers), Tone::Light);
        // During a game that was invited from here, the code lets others watch.
        let (button, label) =
            if model.host().is_some() { (INVITE, LinkLabel::Code) } else { (JOIN, LinkLabel::Join) };
        view.button(button, Rect { x: row.x + 184, w: 88, ..row }, lang.say(label), Tone::Quiet);
        view.button(COMPUTER, place::panel(256, 60), lang.say(Label::PlayComputer), Tone::Light);
        view.button_row(
            place::UPPER_BUTTONS,
            &[(RECORDS, Label::Records, Tone::Card), (EXTRAS, Label::Extras, Tone::Card)],
        );
        view.button_row(
            place::LOWER_BUTTONS,
            &[(SETTINGS, Label::Settings, Tone::Card), (EXIT, Label::Exit, Tone::Card)],
        );
    }

    fn on_incoming(&mut self, incoming: &Incoming, _context: &mut Context<'_>) -> Option<Action> {
        Route::bringing_in(incoming).map(Action::Open)
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        Action::Go(match input {
            Input::Press(RESUME) => Route::Play,
            Input::Press(TWO_PLAYERS) => Route::Setup { computer: false },
            Input::Press(JOIN) => Route::Join(None),
            Input::Press(INVITE) => Route::Invite,
            Input::Press(COMPUTER) => Route::Setup { computer: true },
            Input::Press(RECORDS) => Route::Records,
            Input::Press(EXTRAS) => Route::Extras,
            Input::Press(SETTINGS) => Route::Settings,
            Input::Press(EXIT) => Route::Exit,
            Input::Press(PLAYERS) => Route::Players { seat: None },
            Input::Press(button) => {
                return learning::route(button, context.model).map_or(Action::Stay, Action::Go);
            }
            _ => return Action::Stay,
        })
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        json!({"player": report::player(model.roster.current())})
    }
}
