//! The analysis board, which `docs/study.md` describes. The review of a game is one of its modes.

mod comment;
mod document;
mod editor;
mod exchange;
mod header;
mod live;
mod marking;
mod marks;
mod panel;
mod playback;
mod review;
mod storing;
mod text_box;
mod tools;
mod tree;
mod writing;

use std::time::Duration;

use serde_json::{Value, json};

use super::board::{Look, Scene, legal_moves};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task, report};
use crate::device::Incoming;
use crate::device::input::Keystroke;
use crate::device::sound::Sound;
use crate::engine::Solution;
use crate::i18n::{FileText, Label};
use crate::learn::coach;
use crate::learn::study::{Study, StudyId};
use crate::record::Record;
use crate::rules::{Point, Position};
use crate::store::SaveError;
use crate::ui::{Button, Layout, Tone, View, place, theme};
use comment::CommentPages;
use editor::Editor;
use exchange::Exchanged;
use live::LiveAnalysis;
use marking::Brush;
use playback::Playback;
use review::Review;
use storing::Opening;
use writing::Writer;

const EDIT: Button = Button("edit");
const SOLVE: Button = Button("solve");
const DELETE: Button = Button("delete");
const PROMOTE: Button = Button("promote");
const UNDO: Button = Button("undo");
const REDO: Button = Button("redo");
const SAVE: Button = Button("save");
const COMMENT: Button = Button("comment");
const VARIATION: Button = Button("variation");
const RESUME: Button = Button("resume");
const STUDIES: Button = Button("studies");
const EXPLORE: Button = Button("explore");
const MORE: Button = Button("more");
const DRILL: Button = Button("drill");
const REVIEW: Button = Button("review");
const PLAY_FROM_HERE: Button = Button("play_from_here");

enum Mode {
    Opening(Opening),
    Analysing,
    Solving(Task<Solution>),
    Reading(CommentPages),
    Editing(Box<Editor>),
    AskingToDelete,
    ChoosingTool,
    Writing(Box<Writer>),
    Marking(Brush),
    Header,
    /// The study holds only the game so far and the moves that are tried, and is never kept.
    Reviewing(Box<Review>),
}

pub struct StudyScreen {
    study: Study,
    /// What this study displaced, which `resume` brings back.
    earlier: Option<StudyId>,
    mode: Mode,
    /// In the place of the lines.
    shows_tree: bool,
    live: LiveAnalysis,
    playback: Option<Playback>,
    /// The answer to the last press.
    message: Option<String>,
    saving: Task<Result<(), SaveError>>,
    exchanging: Task<Exchanged>,
    /// Where an answer leads, until the next tick goes there.
    next_screen: Option<Route>,
    /// Of the study, when Save was pressed.
    saved_version: Option<(StudyId, u64)>,
    /// The store's, when the study was last kept.
    restorations: u64,
    /// The screen that lay over this one has closed, and the next tick follows that up.
    has_returned: bool,
}

impl StudyScreen {
    pub fn new(study: Study, context: &mut Context<'_>) -> Self {
        let mut screen = Self::beside_the_last(study, context.model);
        screen.follow_up(context);
        screen
    }

    pub fn brought_in(incoming: &Incoming, context: &mut Context<'_>) -> Self {
        let mut screen = Self::new(Study::blank(), context);
        screen.bring_in(incoming, context.model);
        screen
    }

    pub fn stored(id: StudyId, model: &Model) -> Self {
        let mut screen = Self::beside_the_last(Study::blank(), model);
        screen.open(id, model);
        screen
    }

    fn beside_the_last(study: Study, model: &Model) -> Self {
        let earlier = model.studies.recent.last.map(|(id, _)| id);
        Self { earlier, restorations: model.store.restorations(), ..Self::in_mode(study, Mode::Analysing) }
    }

    pub fn review(record: Record) -> Self {
        let study = review::study_of(record.position());
        Self::in_mode(study, Mode::Reviewing(Box::new(Review::new(record))))
    }

    fn in_mode(study: Study, mode: Mode) -> Self {
        Self {
            study,
            earlier: None,
            mode,
            live: LiveAnalysis::default(),
            shows_tree: false,
            playback: None,
            message: None,
            saving: Task::default(),
            exchanging: Task::default(),
            next_screen: None,
            saved_version: None,
            restorations: 0,
            has_returned: false,
        }
    }

    fn as_review(&self) -> Option<&Review> {
        if let Mode::Reviewing(review) = &self.mode { Some(review) } else { None }
    }

    /// Brings all that depends on the study into line with it.
    fn follow_up(&mut self, context: &mut Context<'_>) {
        let wants_analysis = if let Mode::Reviewing(review) = &mut self.mode {
            review.follow(self.study.position());
            review.is_trying && self.deadline(context.model).is_none()
        } else if matches!(self.mode, Mode::Opening(_)) {
            false
        } else {
            self.keep(context.model);
            !matches!(self.mode, Mode::Editing(_) | Mode::Writing(_) | Mode::Marking(_))
        };
        self.live.follow((wants_analysis && self.can_play()).then(|| self.study.position()), context.model);
        self.lay_out_text(context);
    }

    fn lay_out_text(&mut self, context: &Context<'_>) {
        match &mut self.mode {
            Mode::Reading(pages) => pages.follow(&self.study, context),
            Mode::Writing(writer) => writer.lay_out(context.layout),
            _ => {}
        }
    }

    fn can_play(&self) -> bool {
        self.study.refused().is_none() && self.study.position().finish().is_none()
    }

    /// A line that stands in for the position.
    fn preview(&self) -> Option<Position> {
        self.playback.as_ref().and_then(|playback| playback.preview.clone()).or_else(|| self.live.preview())
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        self.message = None;
        if self.press_within_mode(button, context) || self.return_to_study(button, context.model.lang) {
            return Action::Stay;
        }
        let was_solving = matches!(self.mode, Mode::Solving(_));
        match &mut self.mode {
            Mode::Reading(pages) if comment::BUTTONS.contains(&button) => pages.turn_page(button),
            Mode::Reading(_) if button != COMMENT => {}
            Mode::Reviewing(_) | Mode::Opening(_) => {}
            Mode::Reading(_) => {
                self.mode = Mode::Analysing;
                return Action::Stay;
            }
            _ => self.mode = Mode::Analysing,
        }
        if self.live.press(button, context) {
            return Action::Stay;
        }
        match (button, &mut self.mode) {
            (PLAY_FROM_HERE, _) => {
                context.model.sessions.start_practice(self.study.position().clone());
                return Action::Open(Route::Play);
            }
            (Button::BACK, _) => return Action::Close,
            (STUDIES, _) => return Action::Open(Route::Studies),
            (review::STUDY, Mode::Reviewing(review)) => {
                return Action::Open(Route::study(Study::of_record(&review.record, self.study.position())));
            }
            (_, Mode::Reviewing(review)) => {
                self.playback = review.press(button, &mut self.study, context.now)
            }
            (SOLVE, _) if was_solving => {}
            _ => return self.use_tool(button, context),
        }
        Action::Stay
    }

    fn use_tool(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        match button {
            Button::FIRST => self.study.first(),
            Button::PREVIOUS => self.study.previous(),
            Button::NEXT => self.study.next(),
            Button::LAST => self.study.last(),
            VARIATION => self.study.switch_variation(),
            EXPLORE => return Action::Open(Route::Explorer(Box::new(self.study.position().clone()))),
            MORE => self.mode = Mode::ChoosingTool,
            DRILL => return Action::Open(Route::Drill(Box::new(self.study.clone()))),
            REVIEW => self.start_review(),
            COMMENT => self.mode = Mode::Reading(CommentPages::default()),
            EDIT => {
                self.mode = Mode::Editing(Box::new(Editor::new(self.study.clone(), &context.model.studies)))
            }
            SOLVE => {
                let (position, budget) = (self.study.position().clone(), context.model.search_budget);
                self.mode = Mode::Solving(Task::new(move |run| coach::solve(&position, budget, run.stop)));
            }
            DELETE if !self.study.is_at_end() || self.study.notes().is_some() => {
                self.mode = Mode::AskingToDelete
            }
            DELETE | Button::YES => self.study.delete(),
            SAVE => self.save(context.model),
            RESUME => self.earlier.into_iter().for_each(|id| self.open(id, context.model)),
            _ => self.use_document_tool(button, context.model),
        }
        Action::Stay
    }

    fn play(&mut self, point: Point, model: &mut Model) {
        self.message = None;
        if let Mode::Marking(brush) = self.mode {
            return self.mark(point, brush, model);
        }
        self.study.play(point.into());
        if matches!(self.mode, Mode::Solving(_)) {
            self.mode = Mode::Analysing;
        }
        if self.as_review().is_none() {
            model.sounds.push(Sound::Stone);
        }
    }
}

impl Screen for StudyScreen {
    fn name(&self) -> &'static str {
        if self.as_review().is_some() { "review" } else { "study" }
    }

    fn board<'a>(&'a self, _model: &'a Model) -> Option<Scene<'a>> {
        let position = self.study.position();
        let scene = Scene {
            look: self.preview().map_or(Look::Numbered, Look::preview),
            check: self.can_play().then(|| legal_moves(position)),
            marks_fouls: true,
            ..Scene::of(position)
        };
        Some(match &self.mode {
            Mode::Opening(_) | Mode::ChoosingTool | Mode::Header => return None,
            Mode::Writing(writer) if !writer.shows_board() => return None,
            Mode::Marking(_) => Scene { look: Look::Marking, check: Some(Box::new(|_| Ok(()))), ..scene },
            Mode::Editing(editor) => editor.scene(position),
            Mode::Reviewing(review) => review.scene(scene),
            Mode::AskingToDelete | Mode::Writing(_) => Scene { check: None, ..scene },
            _ => scene,
        })
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let position = self.study.position();
        let (grid, is_bare) = (view.layout.grid(position.size()), self.preview().is_some());
        match &self.mode {
            Mode::Opening(_) => {
                view.backdrop(None);
                view.sentence(view.lang.say(FileText::Reading), theme::MUTED);
                view.button_row(place::LOWER_BUTTONS, &[(Button::BACK, Label::Back, Tone::Plain)]);
            }
            Mode::Editing(editor) => editor.draw(view),
            Mode::ChoosingTool => self.draw_tool_list(model, view),
            Mode::Header => self.draw_header_form(view),
            Mode::Marking(brush) => {
                self.draw_marks(view, grid);
                self.draw_marking(*brush, view);
            }
            Mode::Writing(writer) => {
                if writer.shows_board() {
                    self.draw_marks(view, grid);
                }
                writer.draw(position, model, view);
            }
            Mode::Reviewing(review) => {
                if !is_bare {
                    review.draw_marks(position, view, grid);
                    self.live.draw_candidates(view, grid);
                }
                review.draw_panel(position, &self.live, view);
            }
            _ => {
                if !is_bare {
                    self.draw_marks(view, grid);
                }
                self.draw_panel(model, view);
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.playback.take_if(|_| input != Input::Tick);
        let has_returned = std::mem::take(&mut self.has_returned);
        let mut action = Action::Stay;
        match input {
            Input::Tick if self.next_screen.is_some() => {
                action = self.next_screen.take().map_or(action, Action::Open)
            }
            Input::Tick if has_returned => {}
            _ if matches!(self.mode, Mode::Editing(_)) => self.edit(input, context),
            Input::Press(button) => action = self.press(button, context),
            Input::Point(point) => self.play(point, context.model),
            Input::Finger(gesture) => {
                self.live.hide_preview();
                self.touch_panel(gesture, context.layout);
            }
            Input::Tick => self.play_back(context),
        }
        self.follow_up(context);
        if action == Action::Close && self.as_review().is_none() {
            context.model.studies.close();
        }
        action
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        self.take_key(key, context)
    }

    fn on_incoming(&mut self, incoming: &Incoming, context: &mut Context<'_>) -> Option<Action> {
        self.take_incoming(incoming, context)
    }

    fn on_resize(&mut self, context: &Context<'_>) {
        if let Mode::Reading(pages) = &mut self.mode {
            *pages = CommentPages::default();
        }
        self.lay_out_text(context);
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        self.live.take_answer(context);
        self.take_opened(context.model);
        self.take_saved(context.model);
        self.take_exchanged(context.model);
        match &mut self.mode {
            Mode::Reviewing(review) => review.take_answer(),
            Mode::Solving(task) => {
                if let Some(solution) = task.take_answer() {
                    self.take_solution(solution, context);
                }
            }
            _ => {}
        }
        self.follow_up(context);
    }

    fn on_return(&mut self, model: &Model) {
        // A dialog that was left open meanwhile would open a second time.
        if self.exchanging.job().is_some_and(|job| !job.is_awaited) {
            self.exchanging.cancel();
        }
        if self.as_review().is_none() {
            self.catch_up(model);
            self.has_returned = true;
        }
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        if self.has_returned || self.next_screen.is_some() {
            return Some(Duration::ZERO);
        }
        self.playback.as_ref()?.deadline()
    }

    fn task(&self) -> Option<&Job> {
        // First, as a dialog that was interrupted would open again.
        self.exchanging.job().or(self.saving.job()).or(match &self.mode {
            Mode::Opening(opening) => opening.task.job(),
            Mode::Solving(task) => task.job(),
            Mode::Reviewing(review) => self.live.task().or(review.task.job()),
            _ => self.live.task(),
        })
    }

    fn report(&self, model: &Model, layout: &Layout) -> Value {
        let mut fields = json!({"thinking": self.task().is_some()});
        self.live.report(&mut fields);
        if let Some(review) = self.as_review() {
            review.report(&mut fields, model);
            return fields;
        }
        fields["variations"] = report::names(&self.study.variations());
        self.report_document(&mut fields, layout);
        fields["editing"] = json!(matches!(self.mode, Mode::Editing(_)));
        if let Mode::Editing(editor) = &self.mode {
            fields["rule"] = json!(editor.rule.name());
        }
        fields
    }
}
