//! What every screen is, to the loop.

use std::time::Duration;

use serde_json::{Value, json};

use super::board::Scene;
use super::players::NameFor;
use super::records::{Collection, Doubts};
use super::{Job, Model};
use crate::device::Incoming;
use crate::device::input::{Gesture, Keystroke, Touch};
use crate::game::Player;
use crate::learn::path::{Activity, Chapter};
use crate::learn::study::{Study, StudyId};
use crate::learn::{PlayedGame, PuzzleChoice, Source};
use crate::record::Record;
use crate::rules::{Point, Position};
use crate::ui::{Button, Layout, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    /// A finger that did not land on a button.
    Finger(Gesture),
    /// A point of the screen's board was chosen, and has passed its check.
    Point(Point),
    /// The screen's deadline has come.
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Setup {
        computer: bool,
    },
    /// The model's link is an inviter's.
    Invite,
    /// With an address to call at once.
    Join(Option<String>),
    /// This board's, or the one that it asks to join.
    Club,
    Play,
    /// The saved game, as the program starts.
    Restored,
    Review(Box<Record>),
    Study(Box<Study>),
    StoredStudy(StudyId),
    /// A study of what was pasted or dropped.
    BroughtIn(Incoming),
    Studies,
    Drill(Box<Study>),
    Explorer(Box<Position>),
    Records,
    /// The review of a file's game, with no list before it to give the warnings.
    File(Box<Record>, Doubts),
    /// The games of one file.
    Collection(Collection),
    /// To choose the current player, or who takes a `seat`.
    Players {
        seat: Option<Player>,
    },
    /// One question from this lost game.
    SecondChance(Box<PlayedGame>),
    /// The current player's.
    Progress,
    Naming(NameFor),
    PlayersOnUsb,
    /// At this chapter's page, or else at that of the next step.
    Path(Option<Chapter>),
    OnPath(Activity),
    Album,
    /// The first of the player's own mistakes, or a word on what they are.
    MyMistakes,
    Puzzle(Source),
    /// It opens with this choice.
    ChoosePuzzles(PuzzleChoice),
    ChosenPuzzles(PuzzleChoice),
    /// The current pupil's open homework.
    Sheets,
    Settings,
    Calibrate,
    Pattern,
    Extras,
    Meteors {
        repeats: bool,
    },
    Linkup,
    Exit,
}

impl Route {
    /// `None` for what is only typed.
    pub fn bringing_in(incoming: &Incoming) -> Option<Self> {
        matches!(incoming, Incoming::Pasted(_) | Incoming::Dropped(_))
            .then(|| Self::BroughtIn(incoming.clone()))
    }

    pub fn study(study: Study) -> Self {
        Self::Study(Box::new(study))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Stay,
    /// Leaves every open screen.
    Go(Route),
    /// Lays a screen over this one, which is kept as it is.
    Open(Route),
    /// Returns to the screen beneath, or to the menu.
    Close,
    Quit,
}

pub struct Context<'a> {
    pub model: &'a mut Model,
    pub layout: &'a Layout,
    pub now: Duration,
}

pub trait Screen {
    /// As the mock's `state` gives it.
    fn name(&self) -> &'static str;

    /// Whether it only passes the time, until it is touched.
    fn is_screensaver(&self) -> bool {
        false
    }

    /// Whether it shows the current table or link, and so cannot wait beneath a tournament's game.
    fn shows_a_table(&self) -> bool {
        false
    }

    /// What is on its board, if it has one. That is drawn first, and [`Self::draw`] goes over it.
    fn board<'a>(&'a self, _model: &'a Model) -> Option<Scene<'a>> {
        None
    }

    fn draw(&self, model: &Model, view: &mut View);

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action;

    /// With `None`, the key presses the button that it usually stands for; see [`super::shortcut`].
    fn on_key(&mut self, _key: Keystroke, _context: &mut Context<'_>) -> Option<Action> {
        None
    }

    /// With `None`, any text comes as keys instead.
    fn on_incoming(&mut self, _incoming: &Incoming, _context: &mut Context<'_>) -> Option<Action> {
        None
    }

    /// When it next wants an [`Input::Tick`]. With none, the program sleeps until a touch,
    /// and the screensaver may start.
    fn deadline(&self, _model: &Model) -> Option<Duration> {
        None
    }

    /// What it is waiting for. A task that is no longer named here is stopped and its answer
    /// dropped, so no answer can arrive late.
    fn task(&self) -> Option<&Job> {
        None
    }

    /// Work that nobody waits for. It runs only when the model has none either.
    fn idle_task(&self) -> Option<&Job> {
        None
    }

    /// The task that it names has an answer to take.
    fn on_answer(&mut self, _context: &mut Context<'_>) {}

    /// The link has changed. What that did to its game is in [`crate::game::Sessions::fresh_events`].
    fn on_link(&mut self, _context: &mut Context<'_>) -> Action {
        Action::Stay
    }

    /// The screen that lay over it has closed.
    fn on_return(&mut self, _model: &Model) {}

    /// For a screen that keeps anything in screen pixels.
    fn on_resize(&mut self, _context: &Context<'_>) {}

    /// A touch as the panel sent it, before it becomes a gesture. Returns whether it mattered.
    fn on_raw_touch(&mut self, _touch: Touch, _context: &mut Context<'_>) -> bool {
        false
    }

    /// Whether a finger that stays down for seconds opens calibration. A panel that is out of true
    /// can reach any screen and then no way back, so most allow it. A finger on the board never does.
    fn yields_to_calibration(&self, _model: &Model) -> bool {
        true
    }

    /// Its own fields of the mock's `state`, as a JSON object. The board adds those of its position.
    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        json!({})
    }
}
