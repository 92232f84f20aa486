//! Who plays: the computer's opponents in a row, or the two seats of a game between people.

use crate::club::{Profile, Rival};
use crate::game::{Player, Setup, Skill};
use crate::i18n::PlayersText;
use crate::screens::{Model, portrait};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Tone, View, place, theme};

pub const SKILLS: [(Button, Skill); 6] = [
    (Button("level_auto"), Skill::Auto),
    (Button("level_1"), Skill::ALL[1]),
    (Button("level_2"), Skill::ALL[2]),
    (Button("level_3"), Skill::ALL[3]),
    (Button("level_4"), Skill::ALL[4]),
    (Button("level_5"), Skill::ALL[5]),
];
pub const SEATS: [(Button, Player); 2] = [(Button("seat_1"), Player::One), (Button("seat_2"), Player::Two)];

const ROW: Rect = Rect::new(22, 20, 452, 124);

pub fn draw_rivals(chosen: Rival, player: &Profile, view: &mut View) {
    let rivals = SKILLS.map(|(button, skill)| (button, Rival::of_skill(skill)));
    for (column, &(button, rival)) in (0..).zip(&rivals) {
        let area = ROW.column(column, rivals.len() as i32, 6);
        let (tone, background) =
            if rival == chosen { (Tone::Accent, theme::ACCENT) } else { (Tone::Light, theme::CREAM) };
        let ink = view.button_face(button, area, tone);
        let middle = area.centre().x;
        view.art(Xy::new(middle, area.y + 37), 58, Art::Face(portrait::rival_face(rival)));
        let name = view.lang.say(portrait::rival_name(rival));
        view.text(Rect::new(area.x + 2, area.y + 69, area.w - 4, 26), name, TextStyle::new(19, ink));
        if Rival::LEVELS.contains(&rival) {
            let color = portrait::star_color(player.results().has_star(rival), background);
            view.art(Xy::new(middle, area.y + 106), 21, Art::Star(color));
        }
    }
    view.art(Xy::new(place::HEADING.centre().x, 124), 140, Art::Face(portrait::rival_face(chosen)));
    let name = view.lang.say(portrait::rival_name(chosen));
    view.heading(name, theme::TEXT);
}

pub fn draw_seats(setup: &Setup, model: &Model, view: &mut View) {
    let names = portrait::seat_names(setup, model);
    for (column, (button, player)) in (0..).zip(SEATS) {
        let area = Rect { y: 28, h: 96, ..ROW }.column(column, 2, 8);
        let ink = view.button_face(button, area, Tone::Light);
        let person = model.roster.get_or_guest(setup.people[player]);
        view.art(Xy::new(area.x + 46, area.centre().y), 68, Art::Face(portrait::face(person)));
        let line = |y, height| Rect::new(area.x + 90, area.y + y, area.w - 96, height);
        let style = TextStyle::new(23, ink).aligned(Align::Left).user_text();
        view.text(line(17, 32), names[player].clone(), style);
        let advice = view.lang.say(PlayersText::TapToChange);
        view.text(line(52, 24), advice, TextStyle { size: 16, ..theme::NOTE_ON_CREAM }.aligned(Align::Left));
    }
}
