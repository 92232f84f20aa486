//! Small signs, drawn with strokes so that they need no font.

use super::{Art, Button, Picture, Tone, View};
use crate::i18n::Phrase;
use crate::rules::Stone;
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};

pub enum Icon {
    TwoStones,
    Lightning,
    Square,
    Bin,
    Tray,
    TurnBack,
    TurnOn,
    Up,
    ToTop,
    Bubble,
    Sheets,
    Return,
    Branches,
    List,
    Dots,
    Play,
    Magnifier,
    Shield,
    Shift,
    Backspace,
    Picture(Picture),
    Text(String),
}

impl View {
    /// A small button, with an icon above a word.
    pub fn icon_button(&mut self, button: Button, area: Rect, icon: Icon, word: impl Phrase, tone: Tone) {
        let ink = self.button_face(button, area, tone);
        self.icon(area.centre() - Xy::new(0, 9), icon, ink);
        let line = Rect::new(area.x, area.centre().y + 5, area.w, 20);
        self.text(line, self.lang.say(word), TextStyle::new(16, ink));
    }

    pub fn icon(&mut self, centre: Xy, icon: Icon, ink: Color) {
        let width = if matches!(icon, Icon::Shift | Icon::Backspace) { 3 } else { 2 };
        let paths: &[&[(i32, i32)]] = match icon {
            Icon::TwoStones => {
                self.art(centre + Xy::new(-6, 0), 26, Art::Stone(Stone::Black));
                return self.art(centre + Xy::new(6, 0), 26, Art::Stone(Stone::White));
            }
            Icon::Text(text) => {
                // Raised, so that a slash clears the word beneath when both are large.
                let area = Rect::around(centre - Xy::new(0, 3), 56, 24);
                return self.text(area, text, TextStyle::new(18, ink).bold());
            }
            Icon::Picture(picture) => return self.art(centre - Xy::new(0, 2), 30, Art::Picture(picture)),
            Icon::Square => return self.rounded(Rect::around(centre, 17, 17), 3, ink),
            Icon::Dots => {
                return [-9, 0, 9]
                    .into_iter()
                    .for_each(|x| self.art(centre + Xy::new(x, 0), 5, Art::Dot(ink)));
            }
            Icon::Play => &[&[(-6, -9), (9, 0), (-6, 9), (-6, -9)]],
            Icon::Shield => {
                &[&[(0, -10), (8, -7), (8, 1), (5, 6), (0, 10), (-5, 6), (-8, 1), (-8, -7), (0, -10)]]
            }
            Icon::Lightning => &[&[(3, -11), (-7, 2), (-1, 2), (-3, 11), (7, -2), (1, -2), (3, -11)]],
            Icon::Branches => {
                &[&[(-10, 0), (10, 0)], &[(-4, 0), (3, -8), (10, -8)], &[(-4, 0), (3, 8), (10, 8)]]
            }
            Icon::Bin => {
                &[&[(-9, -6), (9, -6)], &[(-3, -10), (3, -10)], &[(-7, -6), (-5, 9), (5, 9), (7, -6)]]
            }
            Icon::Tray => {
                &[&[(0, -10), (0, 3)], &[(-5, -2), (0, 3), (5, -2)], &[(-9, 3), (-9, 9), (9, 9), (9, 3)]]
            }
            Icon::TurnBack => {
                &[&[(-3, -10), (-9, -4), (-3, 2)], &[(-9, -4), (4, -4), (9, 0), (9, 4), (4, 8), (-3, 8)]]
            }
            Icon::TurnOn => {
                &[&[(3, -10), (9, -4), (3, 2)], &[(9, -4), (-4, -4), (-9, 0), (-9, 4), (-4, 8), (3, 8)]]
            }
            Icon::Up => &[&[(0, 9), (0, -9)], &[(-7, -2), (0, -9), (7, -2)]],
            Icon::ToTop => &[&[(-9, -10), (9, -10)], &[(0, 9), (0, -5)], &[(-6, 1), (0, -5), (6, 1)]],
            Icon::Bubble => &[&[(-10, -9), (10, -9), (10, 4), (0, 4), (-6, 9), (-6, 4), (-10, 4), (-10, -9)]],
            Icon::Sheets => {
                &[&[(-3, -5), (9, -5), (9, 9), (-3, 9), (-3, -5)], &[(-8, 4), (-8, -10), (4, -10)]]
            }
            Icon::Return => &[&[(12, -10), (12, 4), (-12, 4)], &[(-5, -3), (-12, 4), (-5, 11)]],
            Icon::List => &[&[(-9, -7), (9, -7)], &[(-9, 0), (9, 0)], &[(-9, 7), (9, 7)]],
            Icon::Magnifier => &[
                &[(-2, -10), (3, -8), (5, -3), (3, 2), (-2, 4), (-7, 2), (-9, -3), (-7, -8), (-2, -10)],
                &[(3, 2), (10, 9)],
            ],
            Icon::Shift => &[&[(0, -14), (14, 2), (6, 2), (6, 13), (-6, 13), (-6, 2), (-14, 2), (0, -14)]],
            Icon::Backspace => &[
                &[(-20, 0), (-8, -13), (18, -13), (18, 13), (-8, 13), (-20, 0)],
                &[(-2, -5), (8, 5)],
                &[(-2, 5), (8, -5)],
            ],
        };
        for ends in paths.iter().flat_map(|path| path.windows(2)) {
            self.stroke(centre + Xy::from(ends[0]), centre + Xy::from(ends[1]), width, ink);
        }
    }
}
