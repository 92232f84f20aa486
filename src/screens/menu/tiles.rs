//! The ways to learn, as tiles on the wood.

use super::learning;
use crate::i18n::{StudyHeading, StudyText};
use crate::learn::study::Study;
use crate::rules::Position;
use crate::screens::{Model, Route};
use crate::ui::gfx::{Rect, TextStyle};
use crate::ui::{Button, Tone, View, place, theme};

const LARGE: Rect = Rect::new(20, 108, 260, 352);
const COLUMN: Rect = Rect::new(292, 108, 184, 352);

pub struct MenuTile {
    pub button: Button,
    /// In bold, so a `Heading`.
    pub title: &'static str,
    pub note: String,
    /// The one tile that has a picture is the large one.
    pub picture: Option<Position>,
    /// How many are done, and of how many.
    pub progress: Option<(usize, usize)>,
    pub route: Route,
}

/// The small ones in their order from the top. There are always four, so homework takes the place of the
/// player's own mistakes: until it is done, and afterwards while there are none.
pub fn all(model: &Model) -> Vec<MenuTile> {
    let (lessons, study) = (learning::lessons(model), study(model));
    match learning::homework(model) {
        Some(due) if due.picture.is_some() => vec![due, learning::small_puzzles(model), lessons, study],
        Some(done) if model.learning().mistakes.first().is_none() => {
            vec![learning::puzzles(model), lessons, done, study]
        }
        _ => vec![learning::puzzles(model), lessons, learning::my_mistakes(model), study],
    }
}

fn study(model: &Model) -> MenuTile {
    MenuTile {
        button: Button("study"),
        title: model.lang.say(StudyHeading::Title),
        note: model.lang.say(StudyText::About).into(),
        picture: None,
        progress: None,
        route: Route::study(Study::blank()),
    }
}

pub fn draw(tiles: Vec<MenuTile>, view: &mut View) {
    let (large, small): (Vec<MenuTile>, Vec<MenuTile>) =
        tiles.into_iter().partition(|tile| tile.picture.is_some());
    for tile in large {
        view.button_face(tile.button, LARGE, Tone::Light);
        if let Some(position) = &tile.picture {
            view.thumbnail(Rect { h: LARGE.w, ..LARGE }.inset(12, 12), position);
        }
        caption(tile, Rect { y: LARGE.y + LARGE.w - 10, h: LARGE.h - LARGE.w + 6, ..LARGE }, view);
    }
    let pitch = (COLUMN.h + place::GAP) / small.len().max(3) as i32;
    for (row, tile) in (0..).zip(small) {
        let area = Rect { y: COLUMN.y + row * pitch, h: pitch - place::GAP, ..COLUMN };
        view.button_face(tile.button, area, Tone::Light);
        caption(tile, area, view);
    }
}

fn caption(tile: MenuTile, area: Rect, view: &mut View) {
    let top = area.centre().y - if tile.progress.is_some() { 44 } else { 36 };
    let line = |y, height| Rect::new(area.x + 8, top + y, area.w - 16, height);
    view.text(line(0, 36), tile.title, TextStyle::new(26, theme::INK).bold());
    // A sheet's title is the teacher's.
    let style = TextStyle { is_user_text: tile.button == learning::HOMEWORK, ..theme::NOTE_ON_CREAM };
    view.text(line(36, if tile.progress.is_some() { 28 } else { 42 }), tile.note, style);
    if let Some((done, of)) = tile.progress {
        let colors = [theme::ACCENT, theme::CREAM.mix(theme::INK, 44)];
        view.progress_bar(line(72, 10).inset(12, 0), done, of, colors);
    }
}
