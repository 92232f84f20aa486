//! The list of lessons.

use super::{Action, Context, Input, Model, Route, Screen};
use crate::i18n::{Label, LearningHeading, LearningLabel, LearningSentence};
use crate::learn::{LESSONS, Lesson, Source};
use crate::rules::Stone;
use crate::ui::gfx::{Align, Rect, Xy};
use crate::ui::{Art, Button, Icon, Tone, View, buttons, place, theme};

const START: Button = Button("start");
const TILES: [Button; LESSONS.len()] = buttons!("lesson_": 1 2 3 4 5 6 7 8 9 10 11 12);
const MOTIF_PITCH: i32 = 19;

pub struct Lessons;

impl Screen for Lessons {
    fn name(&self) -> &'static str {
        "lessons"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, progress) = (view.lang, model.learning());
        view.backdrop(None);
        for (index, lesson) in LESSONS.iter().enumerate() {
            let area = Rect::new(16, 14 + 115 * (index as i32 / 3), 464, 107).column(index as i32 % 3, 3, 8);
            if progress.next_lesson() == Some(index) {
                view.rounded(area.inset(-4, -4), theme::CORNER + 4, theme::ACCENT);
            }
            draw_tile(index, lesson, area, view);
            if progress.is_lesson_done(index) {
                let corner = Xy::new(area.right() - 18, area.y + 18);
                view.art(corner, 22, Art::Dot(theme::GOOD));
                view.icon(corner, Icon::Tick, theme::TEXT);
            }
        }

        let done = progress.lessons_done();
        view.title(LearningHeading::Lessons);
        view.text(
            place::panel(110, 76),
            lang.say(LearningSentence::AboutLessons),
            theme::BODY.colored(theme::MUTED),
        );
        view.progress_bar(
            place::panel(226, 12).inset(16, 0),
            done,
            LESSONS.len(),
            [theme::GOLD, theme::CONTROL],
        );
        view.text(
            place::panel(246, 30),
            lang.fill(LearningLabel::LessonsDone, &[&done, &LESSONS.len()]),
            theme::BODY,
        );
        let start = match progress.next_lesson() {
            None => lang.say(LearningHeading::Puzzles),
            Some(_) if progress.has_begun_lessons() => lang.say(LearningLabel::GoOn),
            Some(_) => lang.say(LearningLabel::Begin),
        };
        view.button(Button::BACK, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Plain);
        view.button(START, place::LOWER_BUTTONS, start, Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let progress = context.model.learning();
        let lesson = match input {
            Input::Press(Button::BACK) => return Action::Close,
            Input::Press(START) => progress.next_lesson(),
            Input::Press(button) => button.index_in(&TILES),
            _ => return Action::Stay,
        };
        Action::Open(Route::Puzzle(match lesson {
            Some(lesson) => Source::lesson(lesson, progress),
            None => Source::Puzzle(context.model.next_puzzle()),
        }))
    }
}

fn draw_tile(index: usize, lesson: &Lesson, area: Rect, view: &mut View) {
    let ink = view.button_face(TILES[index], area, Tone::Light);
    let number = Rect::new(area.x + 10, area.y + 4, 30, 24);
    view.text(number, (index + 1).to_string(), theme::CAPTION.colored(ink).aligned(Align::Left));
    let title = Rect::new(area.x + 5, area.bottom() - 34, area.w - 10, 26);
    view.text(title, view.lang.say(lesson.title), theme::BODY.colored(ink));

    let (width, height) = (lesson.motif[0].len() as i32, lesson.motif.len() as i32);
    let first = Xy::new(area.centre().x, area.y + 44) - Xy::new(width - 1, height - 1) * MOTIF_PITCH / 2;
    for (row, signs) in (0..).zip(lesson.motif) {
        for (col, sign) in (0..).zip(signs.chars()) {
            let (side, art) = match sign {
                'X' => (22, Art::Stone(Stone::Black)),
                'O' => (22, Art::Stone(Stone::White)),
                '#' => (16, Art::Cross(theme::ACCENT)),
                '.' => (7, Art::Dot(theme::ACCENT)),
                _ => continue,
            };
            view.art(first + Xy::new(col, row) * MOTIF_PITCH, side, art);
        }
    }
}
