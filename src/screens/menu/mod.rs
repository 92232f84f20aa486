//! The first screen.

mod learning;
mod tiles;

use serde_json::{Value, json};

use super::{Action, Context, Input, Model, Route, Screen, portrait, report};
use crate::gfx::{Align, Rect, TextStyle, Xy};
use crate::i18n::{Heading, Label, PlayersText};
use crate::players::Profile;
use crate::rules::{Point, Position, Rule};
use crate::ui::{Art, Button, Layout, Tone, View, place, theme};

const PLAYERS: Button = Button("players");
const RESUME: Button = Button("resume");
const TWO_PLAYERS: Button = Button("two_players");
const COMPUTER: Button = Button("computer");
const RECORDS: Button = Button("records");
const EXTRAS: Button = Button("extras");
const SETTINGS: Button = Button("settings");
const EXIT: Button = Button("exit");

pub struct Menu;

/// The game that is waiting, or else a few stones for the look of it.
pub fn draw_board(model: &Model, view: &mut View) {
    if let Some(session) = model.sessions.current() {
        return view.position(session.position(), None);
    }
    let opening = [(4, 4), (3, 5), (4, 5), (4, 3), (5, 5), (5, 4), (3, 4), (3, 3), (6, 6)];
    let position = Position::after(9, Rule::Freestyle, &opening.map(|(col, row)| Point::new(col, row)));
    view.position(&position.expect("the opening is legal"), None);
}

/// Whose progress the tiles show, and the way to everyone else.
fn draw_player(player: &Profile, view: &mut View) {
    let (lang, area) = (view.lang, Rect::new(20, 20, 456, 76));
    view.button_face(PLAYERS, area, Tone::Light);
    view.art(Xy::new(60, 58), 60, Art::Face(portrait::face(player)));
    let name = TextStyle::new(25, theme::INK).bold().user_text().aligned(Align::Left);
    view.text(Rect::new(102, 27, 170, 34), portrait::name(player, lang), name);
    let ratings =
        lang.fill(PlayersText::Ratings, &[&player.playing().points(), &player.puzzle_rating.points()]);
    view.text(Rect::new(102, 62, 268, 26), ratings, theme::NOTE_ON_CREAM.aligned(Align::Left));
    portrait::stars(player, Xy::new(324, 44), 18, theme::CREAM, view);
    let link = theme::BODY.colored(theme::ACCENT).aligned(Align::Right);
    view.text(Rect::new(374, 44, 72, 28), lang.say(PlayersText::Players), link);
    view.chevron(Xy::new(458, 58), 1, 6, theme::ACCENT);
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, can_resume) = (view.lang, model.sessions.current().is_some());
        view.backdrop(None);
        draw_player(model.roster.current(), view);
        tiles::draw(tiles::all(model), view);
        view.text(place::panel(32, 72), lang.say(Heading::Title), theme::TITLE);
        if can_resume {
            view.button(RESUME, place::panel(112, 60), lang.say(Label::Resume), Tone::Accent);
        } else {
            view.text(
                place::panel(108, 36),
                lang.say(Label::OtherTitle),
                TextStyle { size: 22, ..theme::CAPTION },
            );
        }
        let first_choice = if can_resume { Tone::Plain } else { Tone::Accent };
        view.button(TWO_PLAYERS, place::panel(184, 60), lang.say(Label::TwoPlayers), first_choice);
        view.button(COMPUTER, place::panel(256, 60), lang.say(Label::PlayComputer), Tone::Plain);
        view.button_row(
            place::UPPER_BUTTONS,
            &[(RECORDS, Label::Records, Tone::Plain), (EXTRAS, Label::Extras, Tone::Plain)],
        );
        view.button_row(
            place::LOWER_BUTTONS,
            &[(SETTINGS, Label::Settings, Tone::Plain), (EXIT, Label::Exit, Tone::Plain)],
        );
        // For the first start only: after one game, the touches are evidently right.
        if model.has_panel && !model.uses_mouse && !can_resume {
            view.text(
                place::panel(461, 19),
                lang.say(Label::HoldToCalibrate),
                TextStyle { size: 14, ..theme::CAPTION },
            );
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        Action::Go(match input {
            Input::Press(RESUME) => Route::Play,
            Input::Press(TWO_PLAYERS) => Route::Setup { computer: false },
            Input::Press(COMPUTER) => Route::Setup { computer: true },
            Input::Press(RECORDS) => Route::Records,
            Input::Press(EXTRAS) => Route::Extras,
            Input::Press(SETTINGS) => Route::Settings,
            Input::Press(EXIT) => Route::Exit,
            Input::Press(PLAYERS) => Route::Players { seat: None },
            Input::Press(button) => {
                match tiles::all(context.model).into_iter().find(|tile| tile.button == button) {
                    Some(tile) => tile.route,
                    None => return Action::Stay,
                }
            }
            _ => return Action::Stay,
        })
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        json!({"player": report::player(model.roster.current())})
    }
}
