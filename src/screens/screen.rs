//! What every screen is, to the loop.

use std::time::Duration;

use serde_json::{Value, json};

use super::Model;
use crate::input::Gesture;
use crate::ui::{Button, Layout, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    /// A finger that did not land on a button.
    Finger(Gesture),
    /// The screen's deadline has come.
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Menu,
    Setup,
    Play,
    Settings,
    Extras,
    Linkup,
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Stay,
    Go(Route),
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

    fn draw(&self, model: &Model, view: &mut View);

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action;

    /// When it next wants an [`Input::Tick`]. With none, the program sleeps until a touch.
    fn deadline(&self, _model: &Model) -> Option<Duration> {
        None
    }

    /// Its own fields of the mock's `state`, as a JSON object.
    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        json!({})
    }
}
