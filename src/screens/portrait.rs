//! How players and opponents are shown: their faces, names and stars.

use std::borrow::Cow;

use super::{Model, words};
use crate::club::{Profile, Rival, Roster, Stranger, shortened};
use crate::game::{ByPlayer, Player, Seat, Setup};
use crate::i18n::{Label, Lang};
use crate::ui::gfx::{Color, TextStyle, Xy};
use crate::ui::{Art, Face, View, place, theme};

pub type SeatNames = ByPlayer<Cow<'static, str>>;

pub fn face(player: &Profile) -> Face {
    if player.name().is_some() { Face::Chosen(player.face()) } else { Face::Guest }
}

pub fn name(player: &Profile, lang: Lang) -> Cow<'static, str> {
    player.name().map_or(lang.say(Label::Guest).into(), |name| name.to_owned().into())
}

/// Those that people chose, which may be cut short where our own words must fit.
pub fn given_names<'a>(setup: &Setup, roster: &'a Roster) -> ByPlayer<Option<&'a str>> {
    ByPlayer(Player::BOTH.map(|player| match setup.seats[player] {
        Seat::Person => roster.get_or_guest(setup.people[player]).name(),
        Seat::Remote => roster.stranger().and_then(Stranger::name),
        Seat::Engine(_) => None,
    }))
}

pub fn seat_names(setup: &Setup, model: &Model) -> SeatNames {
    seat_names_from(given_names(setup, &model.roster), setup, model.lang)
}

pub fn seat_names_from(given: ByPlayer<Option<&str>>, setup: &Setup, lang: Lang) -> SeatNames {
    ByPlayer(Player::BOTH.map(|player| match given[player] {
        Some(name) => shortened(name).into(),
        None => words::player(lang, setup, player).into(),
    }))
}

/// As [`seat_names`], where there is little room: the computer goes by its character's name.
pub fn short_seat_names(setup: &Setup, model: &Model) -> SeatNames {
    let mut names = seat_names(setup, model);
    if let Some(opponent) = setup.opponent() {
        names[Player::Two] = model.lang.say(words::skill(opponent.skill).0).into();
    }
    names
}

/// `None` between two guests, whom only their stones tell apart.
pub fn seat_face(setup: &Setup, player: Player, roster: &Roster) -> Option<Face> {
    match setup.seats[player] {
        Seat::Engine(skill) => Some(rival_face(Rival::of_skill(skill))),
        _ if setup.opponent().is_none() && given_names(setup, roster) == ByPlayer([None; 2]) => None,
        Seat::Person => Some(face(roster.get_or_guest(setup.people[player]))),
        Seat::Remote => Some(roster.stranger().and_then(|it| it.face).map_or(Face::Guest, Face::Chosen)),
    }
}

pub fn rival_face(rival: Rival) -> Face {
    match rival {
        Rival::Auto => Face::Robot,
        Rival::Novice => Face::Chick,
        Rival::Pupil => Face::Rabbit,
        Rival::Club => Face::Fox,
        Rival::Expert => Face::Tiger,
        Rival::Master => Face::Owl,
        Rival::People => Face::Guest,
    }
}

pub fn rival_name(rival: Rival) -> Label {
    rival.skill().map_or(Label::Computer, |skill| words::skill(skill).0)
}

/// A star for each level, in a row round `centre`. Those still to earn fade into the `background`.
pub fn stars(player: &Profile, centre: Xy, side: i32, background: Color, view: &mut View) {
    for (place, rival) in (-2..).zip(Rival::LEVELS) {
        let color = star_color(player.results().has_star(rival), background);
        view.art(centre + Xy::new(place * (side + side / 8), 0), side, Art::Star(color));
    }
}

pub fn star_color(is_earned: bool, background: Color) -> Color {
    match (is_earned, background == theme::CREAM) {
        (true, true) => theme::STAR_ON_CREAM,
        (true, false) => theme::GOLD,
        (false, true) => background.mix(theme::INK, 36),
        (false, false) => background.mix(theme::TEXT, 44),
    }
}

/// The top of the panel, down to where a heading goes.
pub fn in_panel(player: &Profile, view: &mut View) {
    let middle = place::HEADING.centre().x;
    view.art(Xy::new(middle, 78), 104, Art::Face(face(player)));
    view.text(
        place::panel(134, 38),
        name(player, view.lang),
        TextStyle::new(28, theme::TEXT).bold().user_text(),
    );
    stars(player, Xy::new(middle, 188), 24, theme::PANEL, view);
}
