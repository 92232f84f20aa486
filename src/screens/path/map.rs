//! A page of the path on the wood: a road that winds upwards, with a chapter on each stretch.

use super::signs::{self, CHAPTERS_A_CHARACTER};
use crate::learn::Progress;
use crate::learn::path::{Chapter, Step};
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, View, buttons, theme};

const STEPS: [Button; 12] = buttons!("step_": 1 2 3 4 5 6 7 8 9 10 11 12);
pub const LAST_PAGE: u8 = (Chapter::COUNT as u8 - 1) / CHAPTERS_A_CHARACTER;
const STRETCH_PITCH: i32 = 116;
const ROAD_WIDTH: i32 = 20;
/// Half an ellipse, from the end of one stretch out and up to the start of the next.
const BEND: [(i32, i32); 9] =
    [(0, 0), (20, 4), (38, 17), (50, 36), (54, 58), (50, 80), (38, 99), (20, 112), (0, STRETCH_PITCH)];

pub fn page_of(chapter: Chapter) -> u8 {
    chapter.index() / CHAPTERS_A_CHARACTER
}

fn chapters(page: u8) -> impl Iterator<Item = Chapter> {
    Chapter::all().filter(move |&chapter| page_of(chapter) == page)
}

fn steps(page: u8) -> impl Iterator<Item = (Button, Step)> {
    STEPS.into_iter().zip(chapters(page).flat_map(Chapter::steps))
}

pub fn step_of(button: Button, page: u8) -> Option<Step> {
    button.pick(&Vec::from_iter(steps(page)))
}

/// 1 where a chapter's stretch runs to the right, and -1 where it runs back.
fn way(chapter: Chapter) -> i32 {
    if chapter.index().is_multiple_of(2) { 1 } else { -1 }
}

/// Its three steps, and then its sticker.
fn stop(chapter: Chapter, number: i32) -> Xy {
    let stretch = i32::from(chapter.index() % CHAPTERS_A_CHARACTER);
    Xy::new(248 + way(chapter) * (110 * number - 165), 418 - STRETCH_PITCH * stretch)
}

fn road_color(is_travelled: bool) -> Color {
    if is_travelled { theme::CREAM } else { theme::WOOD.mix(theme::CREAM, 110) }
}

fn draw_road(chapter: Chapter, progress: &Progress, view: &mut View) {
    for (number, step) in (0..).zip(chapter.steps()) {
        let color = road_color(progress.stars(step) > 0);
        view.stroke(stop(chapter, number), stop(chapter, number + 1), ROAD_WIDTH, color);
    }
    if usize::from(chapter.index()) + 1 < Chapter::COUNT {
        let corners = BEND.map(|(out, up)| stop(chapter, 3) + Xy::new(out * way(chapter), -up));
        for ends in corners.windows(2) {
            view.stroke(ends[0], ends[1], ROAD_WIDTH, road_color(progress.has_sticker(chapter)));
        }
    }
}

pub fn draw(page: u8, next: Step, progress: &Progress, view: &mut View) {
    chapters(page).for_each(|chapter| draw_road(chapter, progress, view));
    for chapter in chapters(page) {
        signs::sticker(chapter, progress, stop(chapter, 3), 72, view);
    }
    for (button, step) in steps(page) {
        let (centre, stars) = (stop(step.chapter, step.kind as i32), progress.stars(step));
        let is_pressed = view.bare_button(button, Rect::around(centre, 76, 76));
        let rim = if is_pressed { theme::GOLD } else { signs::rim(step, next, progress) };
        if step == next {
            view.art(centre, 120, Art::Glow);
            view.art(centre, 78, Art::Dot(rim));
        }
        signs::step(step, centre, if step == next { 72 } else { 62 }, rim, view);
        if stars > 0 {
            signs::stars(stars, centre + Xy::new(0, 42), 18, theme::WOOD, view);
        } else if step != next {
            view.art(centre, 62, Art::Dot(theme::WOOD.with_alpha(90)));
        }
    }
    // Last, or the next step's glow would pale one.
    for chapter in chapters(page) {
        let title = Rect::around(Xy::new(248, stop(chapter, 0).y - 50), 300, 22);
        view.text(title, signs::numbered_title(chapter, view.lang), TextStyle::new(16, theme::INK));
    }
}
