//! Small buttons, each a sign above a word.

use crate::i18n::StudyText;
use crate::rules::Stone;
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Tone, View};

pub enum Sign {
    TwoStones,
    Lightning,
    Square,
    Bin,
    Tray,
    TurnBack,
    Branches,
    Text(String),
}

pub fn draw(view: &mut View, button: Button, area: Rect, sign: Sign, word: StudyText, tone: Tone) {
    let ink = view.button_face(button, area, tone);
    draw_sign(view, area.centre() - Xy::new(0, 9), sign, ink);
    view.text(
        Rect::new(area.x, area.centre().y + 5, area.w, 20),
        view.lang.say(word),
        TextStyle::new(16, ink),
    );
}

fn draw_sign(view: &mut View, centre: Xy, sign: Sign, ink: Color) {
    let paths: &[&[(i32, i32)]] = match sign {
        Sign::TwoStones => {
            view.art(centre + Xy::new(-6, 0), 26, Art::Stone(Stone::Black));
            return view.art(centre + Xy::new(6, 0), 26, Art::Stone(Stone::White));
        }
        Sign::Text(text) => {
            return view.text(Rect::around(centre, 56, 24), text, TextStyle::new(18, ink).bold());
        }
        Sign::Square => return view.rounded(Rect::around(centre, 17, 17), 3, ink),
        Sign::Lightning => &[&[(3, -11), (-7, 2), (-1, 2), (-3, 11), (7, -2), (1, -2), (3, -11)]],
        Sign::Branches => &[&[(-10, 0), (10, 0)], &[(-4, 0), (3, -8), (10, -8)], &[(-4, 0), (3, 8), (10, 8)]],
        Sign::Bin => &[&[(-9, -6), (9, -6)], &[(-3, -10), (3, -10)], &[(-7, -6), (-5, 9), (5, 9), (7, -6)]],
        Sign::Tray => {
            &[&[(0, -10), (0, 3)], &[(-5, -2), (0, 3), (5, -2)], &[(-9, 3), (-9, 9), (9, 9), (9, 3)]]
        }
        Sign::TurnBack => {
            &[&[(-3, -10), (-9, -4), (-3, 2)], &[(-9, -4), (4, -4), (9, 0), (9, 4), (4, 8), (-3, 8)]]
        }
    };
    for side in paths.iter().flat_map(|path| path.windows(2)) {
        view.stroke(centre + Xy::from(side[0]), centre + Xy::from(side[1]), 2, ink);
    }
}
