//! The path's map, with one big button to the next step. Its exercises are in `round`, and its games
//! in `play::chapter`.

mod album;
pub(super) mod hand;
mod map;
mod round;
pub(super) mod signs;

use std::time::Duration;

pub use album::Album;
use hand::{Hand, HandTarget};
use serde_json::{Value, json};

use super::{Action, Context, Input, Model, Route, Screen, portrait};
use crate::i18n::PathText;
use crate::learn::Progress;
use crate::learn::path::{Activity, Chapter, PathSummary, Step, StepKind};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Picture, Tone, View, place, theme};

const START: Button = Button("start");
const ALBUM: Button = Button("album");
const PLACEMENT: Button = Button("placement");
const EARLIER: Button = Button("earlier");
const LATER: Button = Button("later");
const PAGER: Rect = place::panel(260, 56);

pub fn open(activity: Activity, context: &mut Context<'_>) -> Box<dyn Screen> {
    let Activity::Step(Step { chapter, kind: StepKind::Game }) = activity else {
        return Box::new(round::RoundScreen::new(activity, context));
    };
    let model = &mut *context.model;
    model.sessions.start_chapter_game(chapter.opening(&mut model.rng), chapter.index());
    super::open(Route::Play, context)
}

/// The `path` of the mock's `state`. Its step is the one at hand, or else the next.
pub fn report(progress: &Progress, at_hand: Option<Step>) -> Value {
    let PathSummary { steps_done, steps, stars, stickers, .. } = progress.path_summary();
    let step = at_hand.unwrap_or_else(|| progress.next_path_step()).index() + 1;
    json!({"step": step, "steps": steps, "done": steps_done, "stars": stars, "stickers": stickers})
}

/// The step that the big button is about. Easier practice is about the one that went badly.
pub fn upcoming(progress: &Progress) -> (Activity, Step) {
    match progress.next_activity() {
        easier @ Activity::Easier(step) => (easier, Step { kind: StepKind::Practice, ..step }),
        other => (other, progress.next_path_step()),
    }
}

pub struct PathScreen {
    page: u8,
    hand: Hand,
}

impl PathScreen {
    pub fn new(chapter: Option<Chapter>, context: &Context<'_>) -> Self {
        let mut hand = Hand::default();
        hand.follow(Some(HandTarget::Button(START)), context.now);
        let chapter = chapter.unwrap_or_else(|| upcoming(context.model.learning()).1.chapter);
        Self { page: map::page_of(chapter), hand }
    }

    fn draw_pager(&self, is_new: bool, view: &mut View) {
        let turns = [
            (EARLIER, PAGER.x, -1, self.page > 0),
            (LATER, PAGER.right() - 56, 1, self.page < map::LAST_PAGE),
        ];
        for (button, x, way, enabled) in turns {
            let area = Rect { x, w: 56, ..PAGER };
            let ink = view.button_face(button, area, Tone::Quiet.enabled_if(enabled));
            view.chevron(area.centre(), way, 9, ink);
        }
        if is_new {
            view.button(PLACEMENT, PAGER.inset(64, 0), view.lang.say(PathText::Placement), Tone::Quiet);
            return;
        }
        for page in 0..=map::LAST_PAGE {
            let centre = PAGER.centre() + Xy::new(11 * (2 * i32::from(page) - i32::from(map::LAST_PAGE)), 0);
            view.art(centre, 12, Art::Dot(if page == self.page { theme::TEXT } else { theme::CONTROL }));
        }
    }
}

fn draw_player(model: &Model, stars: usize, view: &mut View) {
    let (player, area) = (model.roster.current(), place::panel(26, 52));
    view.rounded(area, theme::CORNER, theme::CARD);
    view.art(Xy::new(area.x + 28, area.centre().y), 40, Art::Face(portrait::face(player)));
    let name = TextStyle::new(21, theme::TEXT).user_text().aligned(Align::Left);
    view.text(Rect::new(area.x + 56, area.y + 12, 124, 28), portrait::name(player, view.lang), name);
    view.art(Xy::new(area.x + 200, area.centre().y), 26, Art::Star(theme::GOLD));
    let count = TextStyle::new(24, theme::GOLD).bold().aligned(Align::Left);
    view.text(Rect::new(area.x + 218, area.y + 11, 50, 30), stars.to_string(), count);
}

impl Screen for PathScreen {
    fn name(&self) -> &'static str {
        "path"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, progress) = (view.lang, model.learning());
        let ((activity, step), summary) = (upcoming(progress), progress.path_summary());
        view.backdrop(None);
        map::draw(self.page, step, progress, view);

        draw_player(model, summary.stars, view);
        signs::step(step, place::panel(90, 96).centre(), 96, theme::ACCENT, view);
        view.text(place::panel(192, 32), lang.say(step.chapter.title()), TextStyle::new(26, theme::TEXT));
        view.text(
            place::panel(226, 26),
            signs::activity_name(activity, lang),
            theme::BODY.colored(theme::MUTED),
        );
        self.draw_pager(summary.stickers == 0, view);
        signs::back_button(place::half(place::UPPER_BUTTONS, 0), Tone::Plain, view);
        let album = place::half(place::UPPER_BUTTONS, 1);
        signs::button(ALBUM, album, Picture::Gift, lang.say(PathText::Stickers), Tone::Plain, view);
        signs::button(
            START,
            place::LOWER_BUTTONS,
            Picture::Play,
            lang.say(PathText::Start),
            Tone::Accent,
            view,
        );
        self.hand.draw(view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.hand.follow(Some(HandTarget::Button(START)), context.now);
        let Input::Press(button) = input else { return Action::Stay };
        let activity = match button {
            Button::BACK => return Action::Close,
            ALBUM => return Action::Open(Route::Album),
            START => Some(context.model.learning().next_activity()),
            PLACEMENT => Some(Activity::Placement),
            EARLIER | LATER => {
                self.page = if button == LATER { self.page + 1 } else { self.page - 1 };
                None
            }
            _ => map::step_of(button, self.page).map(Activity::Step),
        };
        activity.map_or(Action::Stay, |activity| Action::Go(Route::OnPath(activity)))
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.hand.deadline()
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        json!({"path": report(model.learning(), None), "page": self.page + 1, "hand": self.hand.report()})
    }
}
