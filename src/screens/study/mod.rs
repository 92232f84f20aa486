//! The analysis board. `docs/study.md` describes it.

mod board;
mod editor;
mod panel;
mod reader;

use std::time::Duration;

use serde_json::{Value, json};

use super::aim::Aim;
use super::live::{self, Live};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task, report, words};
use crate::device::input::{Gesture, Keystroke};
use crate::device::sound::Sound;
use crate::engine::Solution;
use crate::game::Outcome;
use crate::i18n::StudyText;
use crate::learn::coach;
use crate::learn::study::{Snapshot, Study};
use crate::rules::{Point, Position};
use crate::ui::{Button, Layout, View};
use editor::Editor;
use reader::Reader;

const EDIT: Button = Button("edit");
const SOLVE: Button = Button("solve");
const DELETE: Button = Button("delete");
const SAVE: Button = Button("save");
const COMMENT: Button = Button("comment");
const VARIATION: Button = Button("variation");
const RESUME: Button = Button("resume");
const PLAY_FROM_HERE: Button = Button("play_from_here");

const PLAYBACK_PACE: Duration = Duration::from_millis(500);

enum Mode {
    Analysing,
    Solving(Task<Solution>),
    Reading(Reader),
    Editing(Box<Editor>),
    AskingToDelete,
}

/// A win appears stone by stone. The study has all of it already, so a touch can cut this short.
struct Playback {
    shown: Position,
    /// Last move first.
    rest: Vec<Point>,
    due: Duration,
}

pub struct StudyScreen {
    study: Study,
    /// What this study displaced, which `resume` brings back.
    earlier: Option<Snapshot>,
    mode: Mode,
    live: Live,
    aim: Aim,
    playback: Option<Playback>,
    /// The answer to the last press.
    message: Option<String>,
}

impl StudyScreen {
    pub fn new(study: Study, context: &mut Context<'_>) -> Self {
        let earlier = context.model.desk.kept.clone().filter(|kept| kept != study.snapshot());
        let (live, aim) = Default::default();
        let mut screen =
            Self { study, earlier, mode: Mode::Analysing, live, aim, playback: None, message: None };
        screen.follow_up(context);
        screen
    }

    /// Brings all that depends on the study into line with it.
    fn follow_up(&mut self, context: &mut Context<'_>) {
        context.model.desk.follow(&self.study);
        let is_analysed = self.can_play() && !matches!(self.mode, Mode::Editing(_));
        self.live.follow(is_analysed.then(|| self.study.position()), context.model);
        if let Mode::Reading(reader) = &mut self.mode {
            reader.follow(&self.study, context);
        }
    }

    fn can_play(&self) -> bool {
        self.study.refused().is_none() && self.study.position().finish().is_none()
    }

    fn takes_a_move(&self) -> bool {
        self.can_play() && !matches!(self.mode, Mode::AskingToDelete)
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        self.aim = Aim::default();
        self.message = None;
        let was_solving = matches!(self.mode, Mode::Solving(_));
        match &mut self.mode {
            Mode::Reading(reader) if reader::BUTTONS.contains(&button) => reader.turn_page(button),
            Mode::Reading(_) if button != COMMENT => {}
            Mode::Reading(_) => {
                self.mode = Mode::Analysing;
                return Action::Stay;
            }
            _ => self.mode = Mode::Analysing,
        }
        if self.live.press(button) {
            return Action::Stay;
        }
        match button {
            Button::FIRST => self.study.first(),
            Button::PREVIOUS => self.study.previous(),
            Button::NEXT => self.study.next(),
            Button::LAST => self.study.last(),
            VARIATION => self.study.switch_variation(),
            COMMENT => self.mode = Mode::Reading(Reader::default()),
            EDIT => self.mode = Mode::Editing(Box::new(Editor::new(self.study.clone(), &context.model.desk))),
            SOLVE if !was_solving => {
                let (position, patience) = (self.study.position().clone(), context.model.patience);
                self.mode = Mode::Solving(Task::new(move |run| coach::solve(&position, patience, run.stop)));
            }
            DELETE if !self.study.is_at_end() || self.study.notes().is_some() => {
                self.mode = Mode::AskingToDelete
            }
            DELETE | Button::YES => self.study.delete(),
            SAVE => self.save(context.model),
            RESUME => self.resume(context.model),
            PLAY_FROM_HERE => {
                context.model.sessions.start_practice(self.study.position().clone());
                return Action::Open(Route::Play);
            }
            Button::BACK => return Action::Close,
            _ => {}
        }
        Action::Stay
    }

    fn save(&mut self, model: &mut Model) {
        let mut message = StudyText::NowhereToSave;
        if model.archive.is_some() {
            self.study.save(&mut model.desk);
            message = StudyText::Saved;
        }
        self.message = Some(model.lang.say(message).into());
    }

    fn resume(&mut self, model: &mut Model) {
        let Some(earlier) = self.earlier.take() else { return };
        match Study::restore(&earlier) {
            Some(study) => {
                self.earlier = self.study.worth_resuming();
                self.study = study;
                model.desk.kept = Some(earlier);
            }
            None => self.message = Some(model.lang.say(StudyText::Unreadable).into()),
        }
    }

    fn finger(&mut self, gesture: Gesture, context: &mut Context<'_>) {
        self.live.hide_preview();
        if !self.takes_a_move() {
            return;
        }
        let position = self.study.position();
        let confirm = context.model.confirms(position.size());
        if let Some(point) = self.aim.feed(gesture, position, context.layout.grid(position.size()), confirm) {
            self.study.play(point.into());
            self.message = None;
            if matches!(self.mode, Mode::Solving(_)) {
                self.mode = Mode::Analysing;
            }
            context.model.sounds.push(Sound::Stone);
        }
        context.model.sounds.extend(self.aim.take_sound());
    }

    /// Each change to the stones is a study at once, so that a power cut loses none of them.
    fn edit(&mut self, input: Input, context: &mut Context<'_>) {
        let Mode::Editing(editor) = &mut self.mode else { return };
        if input == Input::Press(Button::BACK) {
            self.study = editor.original.clone();
            editor.restore(&mut context.model.desk);
            self.mode = Mode::Analysing;
            return;
        }
        editor.handle(input, context.layout);
        let entered = editor.position().ok();
        if let Some(entered) = entered.as_ref().filter(|&entered| entered != self.study.position()) {
            if entered != editor.original.position() {
                self.study = Study::of_entered(entered);
                context.model.desk.supersede(&self.study);
            } else {
                self.study = editor.original.clone();
                editor.restore(&mut context.model.desk);
            }
        }
        if input == Input::Press(EDIT) && entered.is_some() {
            if self.study.position() != editor.original.position() {
                self.earlier = editor.original.worth_resuming().or(self.earlier.take());
            }
            self.mode = Mode::Analysing;
        }
    }

    fn take_solution(&mut self, solution: Solution, context: &Context<'_>) {
        let (lang, position) = (context.model.lang, self.study.position());
        self.mode = Mode::Analysing;
        self.message = Some(match &solution {
            Solution::Win(line) => lang.fill(StudyText::Solved, &[&line.len().div_ceil(2)]),
            Solution::NoWin => lang.fill(StudyText::NoWin, &[&lang.say(words::colour(position.to_move()))]),
            Solution::Unknown => lang.say(StudyText::Undecided).into(),
        });
        let Solution::Win(line) = solution else { return };
        let (shown, rest) = (live::numbered_from_here(position, &[]), line.iter().rev().copied().collect());
        self.playback = Some(Playback { shown, rest, due: context.now });
        self.aim = Aim::default();
        line.into_iter().for_each(|point| self.study.play(point.into()));
    }

    fn play_back(&mut self, context: &mut Context<'_>) {
        if let Some(playback) = &mut self.playback
            && let Some(point) = playback.rest.pop()
        {
            playback.shown.play(point).expect("the solver's lines are legal");
            playback.due = context.now + PLAYBACK_PACE;
            context.model.sounds.push(Sound::Stone);
        }
    }
}

impl Screen for StudyScreen {
    fn name(&self) -> &'static str {
        "study"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        if let Mode::Editing(editor) = &self.mode {
            return editor.draw(view);
        }
        self.draw_board(view);
        self.draw_panel(model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.playback.take_if(|_| input != Input::Tick);
        let mut action = Action::Stay;
        match input {
            _ if matches!(self.mode, Mode::Editing(_)) => self.edit(input, context),
            Input::Press(button) => action = self.press(button, context),
            Input::Finger(gesture) => self.finger(gesture, context),
            Input::Tick => self.play_back(context),
        }
        self.follow_up(context);
        context.model.desk.is_open &= action != Action::Close;
        action
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let button = match (key, &self.mode) {
            // Cancel would drop the new stones, and Analyse the old moves: the user must say which.
            (Keystroke::Escape, Mode::Editing(editor)) if editor.has_changes() => return Some(Action::Stay),
            (_, Mode::Editing(_) | Mode::AskingToDelete) => return None,
            (Keystroke::Escape, Mode::Reading(_)) => COMMENT,
            (Keystroke::Undo, _) if !self.study.is_at_start() => Button::PREVIOUS,
            _ => return None,
        };
        Some(self.handle(Input::Press(button), context))
    }

    fn on_resize(&mut self, context: &Context<'_>) {
        if let Mode::Reading(reader) = &mut self.mode {
            *reader = Reader::default();
            reader.follow(&self.study, context);
        }
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        self.live.take_answer();
        if let Mode::Solving(task) = &mut self.mode
            && let Some(solution) = task.take_answer()
        {
            self.take_solution(solution, context);
        }
        self.follow_up(context);
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.playback.as_ref().filter(|playback| !playback.rest.is_empty()).map(|playback| playback.due)
    }

    fn task(&self) -> Option<&Job> {
        match &self.mode {
            Mode::Solving(task) => task.job(),
            _ => self.live.task(),
        }
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        match &self.mode {
            Mode::Editing(editor) => !editor.aim.is_on_board(),
            _ => !self.aim.is_on_board(),
        }
    }

    fn report(&self, _model: &Model, layout: &Layout) -> Value {
        let position = self.study.position();
        let mut fields = report::game_on_screen(position, Outcome::of(position), &self.aim, layout);
        self.live.report(&mut fields);
        fields["variations"] = report::names(&self.study.variations());
        fields["comment"] =
            json!(self.study.notes().map(|notes| &notes.comment).filter(|text| !text.is_empty()));
        fields["thinking"] = json!(self.task().is_some());
        fields["editing"] = json!(false);
        if let Mode::Editing(editor) = &self.mode {
            editor.report(&mut fields, layout);
        }
        fields
    }
}
