//! The only loop. The board, the window and the mock all turn it.

mod pointer;
mod state;

use std::time::Duration;

use pointer::Pointer;

use crate::input::{Calibration, Gesture, Phase, Recogniser, Touch};
use crate::platform::{Event, Platform};
use crate::screens::{self, Action, Context, Input, Model, Route, Screen};
use crate::ui::{Layout, Painter, View};

pub struct App {
    model: Model,
    screen: Box<dyn Screen>,
    layout: Layout,
    painter: Painter,
    recogniser: Recogniser,
    pointer: Pointer,
    now: Duration,
    /// Something happened that may have changed the picture.
    dirty: bool,
    running: bool,
}

impl App {
    /// Draws the first frame.
    pub fn start(mut model: Model, platform: &mut dyn Platform) -> Result<Self, Box<dyn std::error::Error>> {
        let (layout, now) = (Layout::new(platform.size())?, platform.now());
        let screen = screens::open(Route::Menu, &mut Context { model: &mut model, layout: &layout, now });
        let mut app = Self {
            model,
            screen,
            layout,
            painter: Painter::new(layout.size()),
            recogniser: Recogniser::new(layout.scale),
            pointer: Pointer::default(),
            now,
            dirty: true,
            running: true,
        };
        app.draw(platform);
        Ok(app)
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Waits, takes in all that is pending, and then draws once: a burst of events never queues frames.
    pub fn turn(&mut self, platform: &mut dyn Platform) {
        let deadline =
            [self.recogniser.deadline(), self.screen.deadline(&self.model)].into_iter().flatten().min();
        let events = platform.wait(deadline);
        for event in events {
            match event {
                Event::Touch(touch) => self.touch(touch),
                Event::TouchPresent(_) => {}
                Event::Quit => self.running = false,
            }
        }
        self.now = platform.now();
        if let Some(gesture) = self.recogniser.tick(self.now) {
            self.gesture(gesture);
        }
        if self.screen.deadline(&self.model).is_some_and(|due| due <= self.now) {
            self.deliver(Input::Tick);
        }
        self.draw(platform);
    }

    fn touch(&mut self, touch: Touch) {
        let to_screen = |raw| {
            touch.panel.map_or(raw, |panel| Calibration::declared(panel).pixel(raw, self.layout.size()))
        };
        let phase = match touch.phase {
            Phase::Down(raw) => Phase::Down(to_screen(raw)),
            Phase::Move(raw) => Phase::Move(to_screen(raw)),
            other => other,
        };
        self.now = self.now.max(touch.time);
        if let Some(gesture) = self.recogniser.feed(phase, self.now) {
            self.gesture(gesture);
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        if self.dirty && matches!(gesture, Gesture::Down(_)) {
            // An earlier tap of the same burst may have changed the buttons.
            self.view();
        }
        let pressed = self.pointer.pressed();
        let input = self.pointer.route(gesture, self.now);
        self.dirty |= pressed != self.pointer.pressed();
        if let Some(input) = input {
            self.deliver(input);
        }
    }

    fn deliver(&mut self, input: Input) {
        log::trace!("{input:?} on {}", self.screen.name());
        self.dirty = true;
        let mut context = Context { model: &mut self.model, layout: &self.layout, now: self.now };
        match self.screen.handle(input, &mut context) {
            Action::Stay => {}
            Action::Go(route) => {
                self.screen = screens::open(route, &mut context);
                self.pointer.leave_screen(self.now);
            }
            Action::Quit => self.running = false,
        }
    }

    fn view(&mut self) -> View {
        let mut view = View::new(self.layout, self.model.lang, self.pointer.pressed());
        self.screen.draw(&self.model, &mut view);
        self.pointer.set_spots(&view.spots, self.now);
        view
    }

    fn draw(&mut self, platform: &mut dyn Platform) {
        if std::mem::take(&mut self.dirty) {
            let items = self.view().items;
            let damage = self.painter.paint(items);
            platform.present(self.painter.canvas(), damage.rects());
        }
    }
}

#[cfg(test)]
mod tests;
