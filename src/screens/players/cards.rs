//! How the list of players draws its cards, and its keys for initials.

use super::shelf::{CARDS_A_PAGE, Card, Shelf};
use crate::club::{Profile, Rating, initial_of};
use crate::game::ProfileId;
use crate::i18n::{Lang, MemberLabel, PlayersText};
use crate::screens::portrait;
use crate::ui::gfx::{Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Tone, View, buttons, theme};

pub const PLAYERS: [Button; CARDS_A_PAGE] = buttons!("player_": 1 2 3 4 5 6 7 8 9 10 11 12);
pub const GROUPS: [Button; CARDS_A_PAGE] = buttons!("group_": 1 2 3 4 5 6 7 8 9 10 11 12);
pub const ADD: Button = Button("add");
const INITIALS: [Button; 27] =
    buttons!("initial_": a b c d e f g h i j k l m n o p q r s t u v w x y z other);

const COLUMNS: i32 = 4;

pub fn initials() -> impl Iterator<Item = (Button, char)> {
    INITIALS.into_iter().zip(('A'..='Z').chain(['#']))
}

pub fn draw_initials(players: &[&Profile], view: &mut View) {
    let used = String::from_iter(players.iter().filter_map(|player| player.name()).map(initial_of));
    for (index, (button, initial)) in (0..).zip(initials()).filter(|(_, key)| used.contains(key.1)) {
        let area = Rect::new(16, 18 + index / 6 * 90, 464, 82).column(index % 6, 6, 8);
        let ink = view.button_face(button, area, Tone::Light);
        view.text(area, initial.to_string(), TextStyle::new(36, ink));
    }
}

pub fn title(shelf: &Shelf, lang: Lang) -> String {
    match shelf {
        Shelf::Everyone | Shelf::Groups => String::new(),
        Shelf::Own => lang.say(MemberLabel::OwnPlayers).into(),
        Shelf::Initials(group) | Shelf::Group(group) | Shelf::Initial(group, _) => {
            if group.is_empty() {
                lang.say(MemberLabel::NoGroup).into()
            } else {
                group.clone()
            }
        }
    }
}

/// What tells a pupil from a namesake among `others`. In one group, the number is all that can.
fn distinction(player: &Profile, others: &[&Profile]) -> Option<String> {
    let pupil = player.pupil()?;
    let namesake = others.iter().find(|other| other.id() != player.id() && other.name() == player.name())?;
    let is_in_the_same_group = namesake.pupil().is_some_and(|other| other.group == pupil.group);
    Some(if is_in_the_same_group { pupil.number.clone() } else { pupil.detail() }).filter(|it| !it.is_empty())
}

/// `others` are all who are on its shelf.
pub fn draw(index: usize, card: &Card<'_>, chosen: ProfileId, others: &[&Profile], view: &mut View) {
    let (row, column) = (index as i32 / COLUMNS, index as i32 % COLUMNS);
    let area = Rect::new(16, 18 + row * 151, 464, 142).column(column, COLUMNS, 8);
    let line = |y, height| Rect::new(area.x + 3, area.y + y, area.w - 6, height);
    let (lang, centre) = (view.lang, Xy::new(area.centre().x, area.y + 47));
    match card {
        Card::Player(player) => {
            let tone = if player.id() == chosen { Tone::Accent } else { Tone::Light };
            let ink = view.button_face(PLAYERS[index], area, tone);
            view.art(centre, 74, Art::Face(portrait::face(player)));
            view.text(line(88, 26), portrait::name(player, lang), TextStyle::new(19, ink).user_text());
            if let Some(distinction) = distinction(player, others) {
                view.text(line(114, 20), distinction, TextStyle::new(15, ink).user_text());
            } else if let Some(points) = player.playing().settled().filter(|&it| it >= Rating::BEGINNERS_END)
            {
                view.text(line(114, 20), points.to_string(), TextStyle::new(15, ink));
            }
        }
        Card::Shelf(shelf, count) => {
            let tone = if *shelf == Shelf::Own { Tone::Faded } else { Tone::Light };
            let ink = view.button_face(GROUPS[index], area, tone);
            view.text(line(16, 88), title(shelf, lang), TextStyle::new(24, ink).user_text());
            view.text(line(114, 20), lang.fill(MemberLabel::Count, &[count]), TextStyle::new(15, ink));
        }
        Card::Add => {
            let ink = view.button_face(ADD, area, Tone::Light);
            view.art(centre, 74, Art::Dot(theme::CREAM.mix(theme::WOOD, 130)));
            for arm in [Xy::new(16, 0), Xy::new(0, 16)] {
                view.stroke(centre - arm, centre + arm, 5, theme::ACCENT);
            }
            view.text(line(88, 26), lang.say(PlayersText::AddPlayer), TextStyle::new(19, ink));
        }
    }
}
