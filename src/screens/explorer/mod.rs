//! The explorer, which `docs/study.md` describes: a board, and what was played from its position.

mod filters;
mod lists;
mod looking;
mod panel;

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use serde_json::{Value, json};

use super::board::{Look, Scene, legal_moves};
use super::list::{ListEvent, PagedList, ROWS_A_PAGE};
use super::players::NameFor;
use super::records::GamesFile;
use super::{Action, Context, Input, Job, Model, Route, Screen, Task};
use crate::device::input::Keystroke;
use crate::device::sound::Sound;
use crate::learn::explorer::Filter;
use crate::record::ReadError;
use crate::rules::{Move, Position};
use crate::store::{GameSource, Index, IndexProgress};
use crate::ui::{Button, Layout, View, buttons};
use looking::{Findings, Report};

const MOVE: [Button; 5] = buttons!("move_": 1 2 3 4 5);
const GAME: [Button; ROWS_A_PAGE] = buttons!("game_": 1 2 3 4 5 6);
const MORE_MOVES: Button = Button("more");
const GAMES: Button = Button("games");
const SKIPPED: Button = Button("skipped");
const FILTER: Button = Button("filter");
const STOP: Button = Button("stop");
const GO_ON: Button = Button("resume");

/// What outlives the screen.
#[derive(Clone, Debug, Default)]
pub struct Exploring {
    pub filter: Filter,
    /// A game that was found can be explored in turn, and both screens then share the index.
    index: Weak<Mutex<Index>>,
    /// The collections that have been opened since the start, wherever they lie.
    opened: Vec<GameSource>,
}

impl Exploring {
    pub fn include(&mut self, file: &GamesFile) {
        self.opened.retain(|known| known.path != file.path);
        self.opened.push(GameSource::collection(file.path.clone(), file.defaults));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Moves,
    Games,
    Skipped,
    Filter,
}

pub struct Explorer {
    position: Position,
    page: Page,
    index: Arc<Mutex<Index>>,
    looking: Task<Report>,
    /// While that task reads the files.
    indexing: Option<IndexProgress>,
    /// The position or the filter has changed since it began.
    must_look_again: bool,
    /// The user wants answers from the games that have been read.
    is_stopped: bool,
    findings: Findings,
    page_of_moves: usize,
    list: PagedList,
    opening: Task<Result<Route, ReadError>>,
    /// Until the next tick goes there.
    opened: Option<Route>,
    message: Option<String>,
    /// The screen that lay over this one has closed, and may have changed the filter.
    has_returned: bool,
}

impl Explorer {
    pub fn new(position: Position, model: &mut Model) -> Self {
        let index = model.exploring.index.upgrade().unwrap_or_default();
        model.exploring.index = Arc::downgrade(&index);
        let mut screen = Self {
            position,
            page: Page::Moves,
            index,
            looking: Task::default(),
            indexing: None,
            must_look_again: false,
            is_stopped: false,
            findings: Findings::default(),
            page_of_moves: 0,
            list: PagedList::default(),
            opening: Task::default(),
            opened: None,
            message: None,
            has_returned: false,
        };
        screen.index_and_look(model);
        screen
    }

    fn play(&mut self, played: Move, model: &mut Model) {
        if self.position.play(played).is_ok() {
            model.sounds.push(Sound::Stone);
            self.look_from_the_top(model);
        }
    }

    fn look_from_the_top(&mut self, model: &Model) {
        (self.page_of_moves, self.list.page) = (0, 0);
        self.look(model);
    }

    fn press_among_moves(&mut self, button: Button, model: &mut Model) -> Action {
        match button {
            Button::BACK => return Action::Close,
            Button::PREVIOUS => {
                self.position.undo();
                self.look_from_the_top(model);
            }
            MORE_MOVES => self.page_of_moves = (self.page_of_moves + 1) % self.pages_of_moves(),
            GAMES => self.show_list(Page::Games, model),
            SKIPPED => self.show_list(Page::Skipped, model),
            FILTER => self.page = Page::Filter,
            STOP => {
                (self.is_stopped, self.indexing) = (true, None);
                self.look(model);
            }
            GO_ON => self.index_and_look(model),
            _ => {}
        }
        // Until the answer comes, the rows are those of the position before.
        let row = button.index_in(&MOVE).filter(|_| !self.looking.is_pending());
        if let Some(&(played, _)) = row.and_then(|row| self.shown_moves().get(row)) {
            self.play(played, model);
        }
        Action::Stay
    }

    fn press(&mut self, button: Button, model: &mut Model) -> Action {
        self.opening.cancel();
        (self.opened, self.message) = (None, None);
        match (self.page, button) {
            (Page::Moves, _) => return self.press_among_moves(button, model),
            (_, Button::BACK) => self.page = Page::Moves,
            (Page::Filter, filters::PLAYER) => return Action::Open(Route::Naming(NameFor::Search)),
            (Page::Filter, _) => {
                filters::press(button, &mut model.exploring.filter);
                self.look_from_the_top(model);
            }
            (Page::Games | Page::Skipped, _) => match self.list.press(button) {
                Some(ListEvent::TurnTo(page)) => self.turn_to(page, model),
                _ => button.index_in(&GAME).into_iter().for_each(|row| self.open(row)),
            },
        }
        Action::Stay
    }
}

impl Screen for Explorer {
    fn name(&self) -> &'static str {
        match self.page {
            Page::Moves => "explorer",
            Page::Games => "explorer_games",
            Page::Skipped => "explorer_skipped",
            Page::Filter => "explorer_filter",
        }
    }

    fn board<'a>(&'a self, _model: &'a Model) -> Option<Scene<'a>> {
        (self.page == Page::Moves).then(|| Scene {
            look: Look::Numbered,
            check: self.position.finish().is_none().then(|| legal_moves(&self.position)),
            marks_fouls: true,
            ..Scene::of(&self.position)
        })
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let filter = &model.exploring.filter;
        match self.page {
            Page::Moves => self.draw_panel(filter, view),
            Page::Games | Page::Skipped => self.draw_list(view),
            Page::Filter => self.draw_filters(filter, view),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        if std::mem::take(&mut self.has_returned) {
            self.look(context.model);
        }
        match input {
            Input::Press(button) => return self.press(button, context.model),
            Input::Point(point) => self.play(point.into(), context.model),
            Input::Tick => return self.opened.take().map_or(Action::Stay, Action::Open),
            Input::Finger(_) => {}
        }
        Action::Stay
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let button = match key {
            _ if self.page != Page::Moves => return None,
            Keystroke::Left | Keystroke::Up | Keystroke::Undo => Button::PREVIOUS,
            Keystroke::Right | Keystroke::Down if self.indexing.is_none() => MOVE[0],
            _ => return None,
        };
        Some(self.handle(Input::Press(button), context))
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        (self.has_returned || self.opened.is_some()).then_some(Duration::ZERO)
    }

    fn task(&self) -> Option<&Job> {
        self.opening.job().or(self.looking.job())
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        self.take_report(context.model);
        self.take_opened(context.model);
    }

    fn on_return(&mut self, _model: &Model) {
        self.has_returned = true;
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        let statistics = self.indexing.is_none().then(|| self.findings.answer.statistics.to_json());
        json!({
            "explorer": statistics,
            "skipped": self.findings.fault_count,
            "thinking": self.task().is_some(),
            "page": self.list.page + 1,
        })
    }
}
