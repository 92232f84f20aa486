//! The stickers that have been won, and the places of those to come.

use serde_json::{Value, json};

use super::signs;
use crate::i18n::{PathHeading, PathText};
use crate::learn::path::Chapter;
use crate::screens::{Action, Context, Input, Model, Screen};
use crate::ui::gfx::{Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Picture, Tone, View, place, theme};

const PAGE: Rect = Rect::new(14, 14, 468, 452);
const COLUMNS: i32 = 5;

pub struct Album;

impl Screen for Album {
    fn name(&self) -> &'static str {
        "album"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, progress) = (view.lang, model.learning());
        view.backdrop(None);
        view.rounded(PAGE, theme::CORNER, theme::CREAM);
        for (index, chapter) in (0..).zip(Chapter::all()) {
            let centre = Xy::new(68 + 90 * (index % COLUMNS), 78 + 108 * (index / COLUMNS));
            if progress.has_sticker(chapter) {
                view.art(centre + Xy::new(1, 3), 82, Art::Dot(theme::CREAM.mix(theme::INK, 50)));
                signs::sticker(chapter, progress, centre, 82, view);
            } else {
                view.art(centre, 72, Art::Dot(theme::CREAM.mix(theme::INK, 20)));
                let style = TextStyle::new(24, theme::CREAM.mix(theme::INK, 120));
                view.text(Rect::around(centre, 56, 30), (index + 1).to_string(), style);
            }
        }
        view.title(PathHeading::Album);
        view.art(place::panel(120, 88).centre(), 88, Art::Picture(Picture::Gift));
        let count = lang.fill(PathText::StickersWon, &[&progress.path_summary().stickers, &Chapter::COUNT]);
        view.text(place::panel(214, 40), count, TextStyle::new(28, theme::GOLD));
        view.text(
            place::panel(268, 110),
            lang.say(PathText::AboutStickers),
            theme::BODY.colored(theme::MUTED),
        );
        signs::back_button(place::LOWER_BUTTONS, Tone::Accent, view);
    }

    fn handle(&mut self, input: Input, _context: &mut Context<'_>) -> Action {
        if input == Input::Press(Button::BACK) { Action::Close } else { Action::Stay }
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        json!({"path": super::report(model.learning(), None)})
    }
}
