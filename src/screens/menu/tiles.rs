//! The ways to learn, on the wood: the path is one big button, and the rest is quiet.

use super::learning::{self, HOMEWORK, PATH};
use crate::i18n::{LearningHeading, LearningLabel, PathHeading, PathText};
use crate::learn::Progress;
use crate::rules::Position;
use crate::screens::Model;
use crate::screens::path::{self, hand, signs};
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Picture, Tone, View, place, theme};

const LARGE: Rect = Rect::new(20, 96, 456, 276);
const QUIET: Rect = Rect::new(20, 384, 456, 76);
const GAP: i32 = 8;

pub struct QuietTile {
    pub button: Button,
    pub title: &'static str,
    /// Only once there is something to say.
    pub note: Option<String>,
}

pub enum HomeworkTile {
    /// The first open sheet that is not finished.
    Due {
        title: String,
        next: Option<Box<Position>>,
        done: usize,
        problems: usize,
    },
    Done,
}

pub fn draw(model: &Model, view: &mut View) {
    for (index, tile) in (0..).zip(learning::quiet_tiles(model)) {
        draw_quiet(tile, QUIET.column(index, 3, GAP), view);
    }
    let progress = model.learning();
    match learning::homework(model) {
        Some(HomeworkTile::Due { title, next, done, problems }) => {
            let area = place::half(LARGE, 0);
            view.rounded(area.inset(-4, -4), theme::CORNER + 4, theme::ACCENT);
            view.button_face(HOMEWORK, area, Tone::Light);
            draw_title(view.lang.say(LearningHeading::Homework), title, area, view);
            if let Some(position) = &next {
                view.thumbnail(Rect::around(Xy::new(area.centre().x, area.y + 164), 156, 156), position);
            }
            let bar = Rect::new(area.x + 20, area.bottom() - 24, area.w - 40, 10);
            view.progress_bar(bar, done, problems, [theme::ACCENT, theme::CREAM.mix(theme::INK, 44)]);
            draw_path(progress, place::half(LARGE, 1), theme::CONTROL, view);
        }
        Some(HomeworkTile::Done) => {
            let (area, lang) = (LARGE.column(2, 3, GAP), view.lang);
            view.button_face(HOMEWORK, area, Tone::Faded);
            view.art(area.centre() - Xy::new(0, 40), 56, Art::Picture(Picture::Tick));
            let line = |y| Rect::new(area.x + 6, area.centre().y + y, area.w - 12, 28);
            view.text(line(0), lang.say(LearningHeading::Homework), TextStyle::new(21, theme::INK));
            view.text(line(28), lang.say(LearningHeading::AllDone), TextStyle::new(16, theme::INK));
            draw_path(progress, Rect { w: area.x - GAP - LARGE.x, ..LARGE }, theme::ACCENT, view);
        }
        None => draw_path(progress, LARGE, theme::ACCENT, view),
    }
}

fn draw_quiet(tile: QuietTile, area: Rect, view: &mut View) {
    let ink = view.button_face(tile.button, area, Tone::Faded);
    let line = |y, height| Rect::new(area.x + 5, area.y + y, area.w - 10, height);
    view.text(line(if tile.note.is_some() { 6 } else { 24 }, 28), tile.title, TextStyle::new(21, ink));
    if let Some(note) = tile.note {
        view.text(line(34, 40), note, TextStyle::new(15, ink));
    }
}

fn draw_title(title: &'static str, note: String, area: Rect, view: &mut View) {
    let line = |y, height| Rect::new(area.x + 8, area.y + y, area.w - 16, height);
    view.text(line(14, 40), title, TextStyle::new(30, theme::INK).bold());
    view.text(line(54, 26), note, theme::NOTE_ON_CREAM.user_text());
}

/// The chapter at hand, above a bar of this colour.
fn draw_path(progress: &Progress, area: Rect, color: Color, view: &mut View) {
    let (lang, (_, next)) = (view.lang, path::upcoming(progress));
    view.button_face(PATH, area, Tone::Light);
    draw_title(lang.say(PathHeading::Path), signs::numbered_title(next.chapter, lang), area, view);

    let pitch = area.w * 7 / 30;
    let side = (pitch - 6).min(78);
    let stop = |number: i32| Xy::new(area.centre().x + pitch * (2 * number - 3) / 2, area.y + 138);
    view.stroke(stop(0), stop(3), side / 5, theme::WOOD);
    for step in next.chapter.steps() {
        signs::step(step, stop(step.kind as i32), side, signs::rim(step, next, progress), view);
    }
    signs::sticker(next.chapter, progress, stop(3), side, view);

    let bar = Rect::new(area.x + 12, area.bottom() - 78, area.w - 24, 66);
    view.rounded(bar, theme::CORNER, color);
    let has_begun = progress.has_begun_the_path();
    let word = if has_begun { lang.say(LearningLabel::GoOn) } else { lang.say(PathText::Start) };
    signs::label(bar, Picture::Play, word, theme::TEXT, view);
    if area == LARGE && !has_begun {
        let tip = view.layout.xy(bar.centre() + Xy::new(120, -20));
        hand::draw_at(tip, Picture::Hand, view);
    }
}
