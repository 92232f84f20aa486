//! What the path's screens say with pictures, and the few words beside them.

use crate::i18n::{Label, Lang, LearningLabel, PathText};
use crate::learn::Progress;
use crate::learn::path::{Activity, Chapter, MOST_STARS, Role, Step, StepKind};
use crate::screens::portrait;
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Face, Icon, Picture, Tone, View, theme};

/// Each has a page of the map to itself.
pub const CHAPTERS_A_CHARACTER: u8 = 4;
const CHARACTERS: [(Face, PathText); 5] = [
    (Face::Chick, PathText::Chick),
    (Face::Rabbit, PathText::Rabbit),
    (Face::Fox, PathText::Fox),
    (Face::Tiger, PathText::Tiger),
    (Face::Owl, PathText::Owl),
];

/// The face and name of the opponent in its game.
pub fn character(chapter: Chapter) -> (Face, PathText) {
    CHARACTERS[usize::from(chapter.index() / CHAPTERS_A_CHARACTER) % CHARACTERS.len()]
}

pub fn numbered_title(chapter: Chapter, lang: Lang) -> String {
    lang.fill(PathText::Numbered, &[&(chapter.index() + 1), &lang.say(chapter.title())])
}

pub fn activity_name(activity: Activity, lang: Lang) -> String {
    match activity {
        Activity::Step(Step { kind: StepKind::Show, .. }) => lang.say(PathText::Show).into(),
        Activity::Step(Step { kind: StepKind::Practice, .. }) => lang.say(PathText::Practice).into(),
        Activity::Step(Step { chapter, .. }) => lang.fill(PathText::Game, &[&lang.say(character(chapter).1)]),
        Activity::Easier(_) => lang.say(PathText::Easier).into(),
        Activity::Placement => lang.say(PathText::FindingYourPlace).into(),
    }
}

pub fn role(chapter: Chapter) -> Picture {
    if matches!(chapter.role(), Role::Attack | Role::Trap) { Picture::Sword } else { Picture::Shield }
}

pub fn badge(picture: Picture, centre: Xy, side: i32, view: &mut View) {
    view.art(centre, side, Art::Dot(theme::TEXT));
    view.art(centre, side * 11 / 14, Art::Picture(picture));
}

/// Of a step's token.
pub fn rim(step: Step, next: Step, progress: &Progress) -> Color {
    match progress.stars(step) {
        _ if step == next => theme::ACCENT,
        0 => theme::WOOD.mix(theme::INK, 50),
        _ => theme::GOOD,
    }
}

/// A round token, with a rim.
pub fn step(step: Step, centre: Xy, side: i32, rim: Color, view: &mut View) {
    let inside = side * 7 / 8;
    view.art(centre, side, Art::Dot(rim));
    let picture = match step.kind {
        StepKind::Show => Picture::Eye,
        StepKind::Practice => role(step.chapter),
        StepKind::Game => return view.art(centre, inside, Art::Face(character(step.chapter).0)),
    };
    badge(picture, centre, inside, view);
}

/// Still wrapped, until the chapter is done. All of its stars give it a gold rim.
pub fn sticker(chapter: Chapter, progress: &Progress, centre: Xy, side: i32, view: &mut View) {
    if !progress.has_sticker(chapter) {
        return view.art(centre, side * 7 / 8, Art::Picture(Picture::Gift));
    }
    let is_perfect = chapter.steps().into_iter().all(|step| progress.stars(step) == MOST_STARS);
    view.art(centre, side, Art::Dot(if is_perfect { theme::STAR_ON_CREAM } else { Color::WHITE }));
    view.art(centre, side * 7 / 8, Art::Picture(Picture::Sticker(chapter.index())));
    if is_perfect {
        view.art(centre + Xy::new(side, -side) * 3 / 8, side / 3, Art::Star(theme::STAR_ON_CREAM));
    }
}

/// Those that were not earned fade into the `background`.
pub fn stars(earned: u8, centre: Xy, side: i32, background: Color, view: &mut View) {
    for place in 0..MOST_STARS {
        let color = match background {
            theme::WOOD if place < earned => theme::ACCENT,
            theme::WOOD => theme::WOOD.mix(theme::INK, 50),
            _ => portrait::star_color(place < earned, background),
        };
        view.art(centre + Xy::new((i32::from(place) - 1) * side * 9 / 8, 0), side, Art::Star(color));
    }
}

pub fn button(button: Button, area: Rect, picture: Picture, word: &'static str, tone: Tone, view: &mut View) {
    let ink = view.button_face(button, area, tone);
    label(area, picture, word, ink, view);
}

/// A picture, and a word for those who read.
pub fn label(area: Rect, picture: Picture, word: &'static str, ink: Color, view: &mut View) {
    let (margin, size) = if area.w > 180 { (area.w / 2 - 66, 27) } else { (8, 21) };
    view.art(Xy::new(area.x + margin + 17, area.centre().y), size + 7, Art::Picture(picture));
    let line =
        Rect::new(area.x + margin + 34, area.centre().y - size / 2 - 2, area.w - 2 * margin - 38, size + 4);
    view.text(line, word, TextStyle::new(size, ink));
}

pub fn back_button(area: Rect, tone: Tone, view: &mut View) {
    button(Button::BACK, area, Picture::Back, view.lang.say(Label::Back), tone, view);
}

/// Its word is under its picture, which leaves room for the hand.
pub fn go_on_button(area: Rect, view: &mut View) {
    view.icon_button(Button::NEXT, area, Icon::Picture(Picture::Play), LearningLabel::GoOn, Tone::Accent);
}
