//! The only loop. The board, the window and the mock all turn it.

mod club;
mod desktop;
mod link;
mod merger;
mod notice;
mod pointer;
mod probe;
mod sounds;
mod worker;

use std::path::PathBuf;
use std::time::Duration;

use club::ClubLine;
use notice::Notices;
use pointer::Pointer;
use sounds::ClockWatch;
use worker::{KeptEngine, Worker};

use crate::device::input::{Calibration, Gesture, MouseTracker, Phase, Recogniser, Touch};
use crate::device::sound::Volume;
use crate::device::{Event, Platform, Waker};
use crate::game::Purpose;
use crate::learn::coach::SearchBudget;
use crate::net::{Network, Reach};
use crate::screens::{self, Action, BackgroundTask, BoardWidget, Context, Input, Model, Route, Screen};
use crate::store::{Change, Remark, Saver, Unsaved};
use crate::ui::gfx::Xy;
use crate::ui::{Layout, Painter, View};

/// What a command hands to the loop.
pub struct Launch {
    pub model: Model,
    pub saver: Option<Saver>,
    pub folder: Option<PathBuf>,
    pub stays_on_loopback: bool,
    /// Show this screen alone, and end when it closes.
    pub only: Option<Route>,
    /// Begin here, over the menu, rather than where the program stopped.
    pub first: Option<Route>,
    /// The text of tslib's calibration file.
    pub pointercal: Option<String>,
}

impl Launch {
    pub fn new(model: Model) -> Self {
        Self {
            model,
            saver: None,
            folder: None,
            stays_on_loopback: false,
            only: None,
            first: None,
            pointercal: None,
        }
    }
}

pub struct App {
    model: Model,
    screen: Box<dyn Screen>,
    beneath: Vec<Box<dyn Screen>>,
    ends_on_close: bool,
    board: BoardWidget,

    layout: Layout,
    painter: Painter,
    /// As it was last drawn.
    unsaved: Option<Unsaved>,
    clock_watch: ClockWatch,
    /// Something happened that may have changed the picture.
    dirty: bool,

    pointercal: Option<String>,
    touch_lost: bool,
    recogniser: Recogniser,
    mouse: MouseTracker,
    pointer: Pointer,

    saver: Option<Saver>,
    /// It is dropped after the saver, which may still hold its last words. A screen alone has none.
    network: Option<Network>,
    club: Option<ClubLine>,
    worker: Option<Worker>,
    background: BackgroundTask,
    engine: KeptEngine,
    waker: Waker,

    now: Duration,
    /// The screensaver counts from here.
    last_activity: Duration,
    running: bool,
}

impl App {
    /// Draws the first frame: straight into the game or the study, if one was open.
    pub fn start(launch: Launch, platform: &mut dyn Platform) -> Result<Self, Box<dyn std::error::Error>> {
        let Launch { mut model, saver, folder, stays_on_loopback, only, first, pointercal } = launch;
        let (layout, now, ends_on_close) = (Layout::new(platform.size())?, platform.now(), only.is_some());
        model.clipboard = platform.clipboard();
        if !platform.takes_answers() {
            model.search_budget = SearchBudget::Scripted;
        }
        let (route, above) = match (only, first) {
            (Some(only), _) => (only, None),
            (None, Some(Route::Join(Some(address)))) if model.is_visiting(&address) => {
                where_it_stopped(&model)
            }
            (None, Some(first)) => {
                model.studies.close();
                (Route::Menu, Some(first))
            }
            (None, None) => where_it_stopped(&model),
        };
        let reach = if stays_on_loopback {
            Reach::Loopback
        } else {
            Reach::of_environment(!platform.takes_answers())
        };
        let network = || (!ends_on_close).then(|| Network::new(reach, folder.clone(), platform.waker()));
        let mut app = Self {
            club: network().map(|network| ClubLine::new(network, model.member.as_ref())),
            screen: screens::open(route, &mut Context { model: &mut model, layout: &layout, now }),
            model,
            beneath: Vec::new(),
            ends_on_close,
            board: BoardWidget::default(),
            layout,
            painter: Painter::new(layout.size()),
            unsaved: None,
            clock_watch: ClockWatch::default(),
            dirty: true,
            pointercal,
            touch_lost: false,
            recogniser: Recogniser::new(layout.scale),
            mouse: MouseTracker::default(),
            pointer: Pointer::default(),
            saver,
            network: network(),
            worker: None,
            background: BackgroundTask::default(),
            engine: KeptEngine::new(),
            waker: platform.waker(),
            now,
            last_activity: now,
            running: true,
        };
        above.into_iter().for_each(|route| app.lay_over(route));
        app.draw(platform);
        app.follow_up();
        if !platform.takes_answers() {
            app.finish_awaited_tasks();
            app.draw(platform);
        }
        Ok(app)
    }

    pub fn run(&mut self, platform: &mut dyn Platform) {
        while self.running {
            self.turn(platform);
        }
    }

    /// For a script. It waits for the disk, for at most `patience`; returns why it is not saving, if it is not.
    pub fn await_saves(&self, patience: Duration) -> Option<Unsaved> {
        self.model.store.flush(patience);
        self.model.store.unsaved()
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn shows_screensaver(&self) -> bool {
        self.screen.is_screensaver()
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Waits, takes in all that is pending, and then draws once: a burst of events never queues frames.
    pub fn turn(&mut self, platform: &mut dyn Platform) {
        let deadlines = [
            self.recogniser.deadline(),
            self.pointer.long_hold_due(),
            self.screen.deadline(&self.model),
            self.model.link_deadline(),
            self.screensaver_due(),
        ];
        let events = platform.wait(deadlines.into_iter().flatten().min());
        self.serve_link(platform);
        for event in events {
            match event {
                Event::Touch(touch) => self.touch(touch),
                Event::TouchPresent(present) => {
                    self.touch(Touch { time: platform.now(), phase: Phase::Cancel, panel: None });
                    self.touch_lost = !present;
                    self.dirty = true;
                }
                Event::Mouse(change) => {
                    self.now = platform.now();
                    self.on_mouse(change);
                }
                Event::Key(key) => {
                    self.now = platform.now();
                    self.on_key(key);
                }
                Event::Incoming(incoming) => self.on_incoming(&incoming, platform.now()),
                Event::Resized => self.resize(platform.size()),
                Event::Quit => self.running = false,
            }
        }
        self.now = platform.now();
        self.fire_timers();
        if self.model.is_roster_stale() {
            self.follow_up();
        }
        if platform.takes_answers() {
            self.take_answers(false);
        } else {
            self.finish_awaited_tasks();
        }
        self.draw(platform);
    }

    /// For a script, which takes other answers only when it says so.
    fn finish_awaited_tasks(&mut self) {
        while self.worker.as_ref().is_some_and(|worker| worker.job.is_awaited) && self.take_answer(true) {
            self.fire_timers();
        }
    }

    fn fire_timers(&mut self) {
        let now = self.now;
        let is_due = |deadline: Option<Duration>| deadline.is_some_and(|due| due <= now);
        if let Some(gesture) = self.recogniser.tick(now) {
            self.gesture(gesture);
        }
        if self.pointer.take_long_hold(now)
            && self.model.has_panel
            && !self.model.uses_mouse
            && !self.board.is_touched()
            && self.screen.yields_to_calibration(&self.model)
        {
            self.act(Action::Open(Route::Calibrate));
        }
        if is_due(self.screen.deadline(&self.model)) {
            self.deliver(Input::Tick);
        }
        if is_due(self.screensaver_due()) {
            self.act(Action::Open(Route::Meteors { repeats: true }));
        }
    }

    /// Never while something is going on, such as a clock, the computer's turn or a held finger.
    fn screensaver_due(&self) -> Option<Duration> {
        let idle = self.screen.deadline(&self.model).is_none()
            && self.screen.task().is_none()
            && !self.pointer.is_down()
            && !self.has_link();
        let minutes = self.model.settings.screensaver_minutes.filter(|_| idle && !self.is_unreachable())?;
        Some(self.last_activity + Duration::from_secs(60 * u64::from(minutes)))
    }

    /// The touchscreen has gone, and no mouse stands in for it.
    fn is_unreachable(&self) -> bool {
        self.touch_lost && self.mouse.at().is_none()
    }

    fn raw_touch(&mut self, touch: Touch) {
        if self.with_screen(|screen, context| screen.on_raw_touch(touch, context)) {
            self.act(Action::Stay);
        }
    }

    fn touch(&mut self, touch: Touch) {
        self.now = self.now.max(touch.time);
        if let Phase::Down(_) = touch.phase {
            self.put_mouse_away();
        }
        self.raw_touch(touch);
        let to_picture = |raw: Xy| {
            let Some(panel) = touch.panel else { return raw };
            let screen = self.layout.size();
            let (calibration, _) =
                Calibration::best(panel, self.model.settings.calibration, self.pointercal.as_deref(), screen);
            self.model.turned(calibration.pixel(raw, screen), screen)
        };
        let phase = match touch.phase {
            Phase::Down(raw) => Phase::Down(to_picture(raw)),
            Phase::Move(raw) => Phase::Move(to_picture(raw)),
            other => other,
        };
        if let Some(gesture) = self.recogniser.feed(phase, self.now) {
            self.gesture(gesture);
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        if let Gesture::Down(_) = gesture {
            if self.dirty {
                // An earlier tap of the same burst may have changed the buttons.
                self.view();
            }
            self.dismiss_remark();
        }
        let pressed = self.pointer.pressed();
        let input = self.pointer.route(gesture, self.now, self.model.uses_mouse);
        self.dirty |= pressed != self.pointer.pressed();
        if let Some(input) = input {
            self.deliver(input);
        }
    }

    fn dismiss_remark(&mut self) {
        self.dirty |= self.model.file_warning.take().is_some();
        let Some(remark) = self.model.remark.take() else { return };
        if let Remark::Restored(_) = remark {
            self.model.store.save(vec![Change::Restored(None)]);
        }
        self.dirty = true;
    }

    /// Those that are ready, or with `wait` all that are coming. Returns whether there were any.
    pub fn take_answers(&mut self, wait: bool) -> bool {
        let mut any = false;
        while self.take_answer(wait) {
            any = true;
        }
        any
    }

    fn take_answer(&mut self, wait: bool) -> bool {
        if !self.worker.as_ref().is_some_and(|worker| worker.deliver(wait)) {
            return false;
        }
        if !self.background.enter_answer(&mut self.model) {
            self.with_screen(|screen, context| screen.on_answer(context));
        }
        self.act(Action::Stay);
        true
    }

    fn deliver(&mut self, input: Input) {
        let (input, sound) = match self.screen.board(&self.model) {
            Some(scene) => self.board.filter(input, &scene, &self.model, &self.layout),
            None => (input, None),
        };
        self.model.sounds.extend(sound);
        log::trace!("{input:?} on {}", self.screen.name());
        let action = self.with_screen(|screen, context| screen.handle(input, context));
        self.act(action);
    }

    fn with_screen<T>(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context<'_>) -> T) -> T {
        self.last_activity = self.now;
        call(&mut *self.screen, &mut Context { model: &mut self.model, layout: &self.layout, now: self.now })
    }

    fn act(&mut self, action: Action) {
        self.dirty = true;
        let action = self.call_to_the_table().unwrap_or(action);
        if action != Action::Stay {
            self.pointer.leave_screen(self.now);
        }
        match action {
            Action::Stay => {}
            Action::Go(route) => {
                self.model.studies.close();
                (self.screen, self.beneath) = (self.open(route), Vec::new());
                // Its table is of no use to what comes next, and is most of the program's memory.
                self.engine = KeptEngine::new();
            }
            Action::Open(route) => self.lay_over(route),
            Action::Close if !self.ends_on_close => {
                self.screen = self.beneath.pop().unwrap_or_else(|| self.open(Route::Menu));
                self.screen.on_return(&self.model);
            }
            Action::Close | Action::Quit => self.running = false,
        }
        self.follow_up();
    }

    fn lay_over(&mut self, route: Route) {
        let above = self.open(route);
        self.beneath.push(std::mem::replace(&mut self.screen, above));
    }

    fn open(&mut self, route: Route) -> Box<dyn Screen> {
        self.with_screen(|_, context| screens::open(route, context))
    }

    /// Brings the background threads into line with the model and the screen.
    fn follow_up(&mut self) {
        self.save(self.now);
        self.model.speak(self.now);
        self.send_orders();
        self.speak_to_club();
        self.model.sounds.extend(self.clock_watch.look(self.model.sessions.current()));
        self.background.follow(&self.model);
        let wanted = self.screen.task().or(self.background.job()).or(self.screen.idle_task());
        if wanted != self.worker.as_ref().map(|worker| &worker.job) {
            self.worker =
                wanted.map(|job| Worker::start(job.clone(), self.engine.clone(), self.waker.clone()));
        }
    }

    fn save(&mut self, now: Duration) {
        self.model.sessions.note_chosen(self.model.roster.seats());
        let mut events = self.model.sessions.take_events();
        self.model.sounds.extend(events.iter().filter_map(|(_, event)| sounds::of_event(event)));
        for (_, event) in events.iter_mut().filter(|(purpose, _)| *purpose == Purpose::Real) {
            self.model.roster.follow(event);
        }
        if self.model.roster.take_need_of_reading() {
            self.model.roster_revision = None;
        }
        let (players, link) = (
            self.model.roster.take_changes(),
            self.model.link.as_ref().and_then(|link| link.saved(&self.model.sessions)),
        );
        let studies = Vec::from_iter(self.model.studies.take_changes().into_iter().map(Change::Study));
        if let Some(saver) = &mut self.saver {
            saver.note_games(&self.model.sessions, link, &events, players, now);
            saver.note_settings(&self.model.settings);
            if !studies.is_empty() {
                saver.store.save(studies);
            }
        }
    }

    fn view(&mut self) -> View {
        let lang = if self.model.uses_mouse { self.model.lang.for_a_mouse() } else { self.model.lang };
        self.layout.has_large_text = self.model.settings.large_text;
        let mut view = View::new(self.layout, lang, self.pointer.pressed());
        let (unsaved, remark) = (self.unsaved.as_ref(), self.model.remark.as_ref());
        let file_warning = self.model.file_warning.as_deref();
        let club_code = self.model.club_code().filter(|_| self.screen.name() != "club");
        let notices = Notices {
            unsaved,
            remark,
            file_warning,
            club_code: club_code.as_deref(),
            is_touch_lost: self.is_unreachable(),
        };
        view.has_banner = notices.banner(view.lang).is_some();
        view.hover = self.mouse.hovering();
        if let Some(scene) = self.screen.board(&self.model) {
            self.board.draw(&scene, &self.model, &mut view);
        }
        self.screen.draw(&self.model, &mut view);
        notices.draw(&mut view);
        if let Some(tip) = self.mouse.at().filter(|_| self.model.has_panel) {
            view.mouse_pointer(tip);
        }
        self.pointer.set_hit_boxes(&view.hit_boxes, self.now);
        view
    }

    pub fn draw(&mut self, platform: &mut dyn Platform) {
        let unsaved = self.model.store.unsaved();
        if std::mem::take(&mut self.dirty) || unsaved != self.unsaved {
            self.unsaved = unsaved;
            let view = self.view();
            platform.place_caret(view.caret);
            self.painter.paint(view.items, &mut |band| platform.present(band));
        }
        let volume = self.model.settings.volume;
        for sound in self.model.sounds.drain(..).filter(|_| volume != Volume::Off) {
            platform.sound(sound, volume);
        }
    }
}

/// The first screen, and any that lies over it.
fn where_it_stopped(model: &Model) -> (Route, Option<Route>) {
    match model.studies.recent.open {
        Some(study) => (Route::StoredStudy(study), model.sessions.practice().map(|_| Route::Restored)),
        None if model.sessions.current().is_some() => (Route::Restored, None),
        None => (Route::Menu, None),
    }
}

/// However the program ends, the clock's last seconds are saved too.
impl Drop for App {
    fn drop(&mut self) {
        self.save(Duration::MAX);
    }
}

#[cfg(test)]
mod tests;
