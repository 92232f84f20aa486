//! A desktop window, through winit. Our loop stays in charge, and pumps winit's.

mod clipboard;
mod controls;
mod dialogs;
mod pane;

use std::sync::Arc;
use std::time::{Duration, Instant};

use clipboard::SystemClipboard;
use controls::Controls;
use pane::Pane;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
use winit::window::WindowId;

use crate::device::sound::{Sound, Volume};
use crate::device::speaker::{Speaker, play_by_program};
use crate::device::{Clipboard, Dialogs, Event, Platform, Waker};
use crate::ui::gfx::{Canvas, Rect, Xy};

/// At first, on a display of ordinary density.
const SIZE: Xy = Xy::new(800, 480);

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn has_desktop() -> bool {
    !cfg!(target_os = "linux") || is_set("WAYLAND_DISPLAY") || is_set("DISPLAY")
}

/// What other threads send to the loop.
enum Call {
    Wake,
    OpenDialog(dialogs::DialogRequest),
    #[cfg(unix)]
    Quit,
}

/// What winit calls back.
struct Handler {
    /// A window can be made only from within a callback.
    pane: Option<Pane>,
    /// Why it could not be made.
    failure: Option<Box<dyn std::error::Error>>,
    controls: Controls,
    events: Vec<Event>,
    started: Instant,
}

impl ApplicationHandler<Call> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.set_control_flow(ControlFlow::Wait);
        if self.pane.is_none() {
            match Pane::open(event_loop) {
                Ok(pane) => self.pane = Some(pane),
                Err(why) => self.failure = Some(why),
            }
        }
    }

    fn user_event(&mut self, _event_loop: &ActiveEventLoop, call: Call) {
        match call {
            Call::Wake => {}
            Call::OpenDialog(request) => {
                if let Some(pane) = &self.pane {
                    request.open_over(pane.window());
                }
            }
            #[cfg(unix)]
            Call::Quit => self.events.push(Event::Quit),
        }
    }

    fn window_event(&mut self, _event_loop: &ActiveEventLoop, _id: WindowId, event: WindowEvent) {
        let Some(pane) = &mut self.pane else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.events.push(Event::Quit),
            WindowEvent::Resized(size) => self.events.extend(pane.resize(size).then_some(Event::Resized)),
            WindowEvent::RedrawRequested => {
                if let Err(why) = pane.redraw() {
                    log::warn!("cannot draw in the window: {why}");
                }
            }
            event => self.events.extend(self.controls.translate(event, pane, self.started.elapsed())),
        }
    }
}

pub struct Window {
    // Before the loop, so that the window is dropped first.
    handler: Handler,
    event_loop: EventLoop<Call>,
    speaker: Speaker,
}

impl Window {
    pub fn open() -> Result<Self> {
        let mut event_loop = connect()?;
        let mut handler = Handler {
            pane: None,
            failure: None,
            controls: Controls::default(),
            events: Vec::new(),
            started: Instant::now(),
        };
        while handler.pane.is_none() {
            if let PumpStatus::Exit(_) = event_loop.pump_app_events(Some(Duration::ZERO), &mut handler) {
                return Err("the desktop closed the connection".into());
            }
            if let Some(why) = handler.failure.take() {
                return Err(why);
            }
        }
        #[cfg(unix)]
        quit_on_signal(&event_loop)?;
        Ok(Self { handler, event_loop, speaker: Speaker::new(play_by_program) })
    }
}

/// winit takes Wayland whenever its variable is set, and gets no second try. Its errors name only its own
/// source files.
#[cfg(target_os = "linux")]
fn connect() -> Result<EventLoop<Call>> {
    let mut builder = EventLoop::with_user_event();
    let cure = if compositor_answers() {
        "libwayland-client or libxkbcommon is missing: install them, or unset WAYLAND_DISPLAY to use X11"
    } else if !is_set("DISPLAY") {
        return Err("neither WAYLAND_DISPLAY nor DISPLAY names a running desktop: start it from a new \
                    terminal on the desktop, or give --fb /dev/fb0 at a text console"
            .into());
    } else if xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        // winit would panic.
        return Err("libxkbcommon-x11 is missing: install libxkbcommon-x11-0 on Debian and Ubuntu, \
                    or libxkbcommon-x11 on Fedora and Arch"
            .into());
    } else {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
        "DISPLAY names no X server that can be used, or libX11, libX11-xcb, libXcursor or libXi is missing"
    };
    builder.build().map_err(|why| {
        log::info!("{why}");
        cure.into()
    })
}

/// The variable outlives its compositor in tmux, and is of no use after `su`.
#[cfg(target_os = "linux")]
fn compositor_answers() -> bool {
    let folder = std::path::PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    std::env::var_os("WAYLAND_DISPLAY")
        .is_some_and(|name| std::os::unix::net::UnixStream::connect(folder.join(name)).is_ok())
}

#[cfg(not(target_os = "linux"))]
fn connect() -> Result<EventLoop<Call>> {
    Ok(EventLoop::with_user_event().build()?)
}

/// winit sleeps through signals, so a thread waits for them.
#[cfg(unix)]
fn quit_on_signal(event_loop: &EventLoop<Call>) -> std::io::Result<()> {
    let (self_pipe, proxy) = (crate::device::self_pipe::SelfPipe::new()?, event_loop.create_proxy());
    let watch = move || {
        while !self_pipe.must_quit() {
            self_pipe.sleep(&[], None);
        }
        let _ = proxy.send_event(Call::Quit);
    };
    std::thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}

impl Platform for Window {
    fn size(&self) -> Xy {
        self.handler.pane.as_ref().map_or(SIZE, |pane| pane.picture_area().size())
    }

    fn now(&self) -> Duration {
        self.handler.started.elapsed()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event> {
        // Opening the window may have brought events already.
        if self.handler.events.is_empty() {
            let timeout = deadline.map(|deadline| deadline.saturating_sub(self.now()));
            if let PumpStatus::Exit(_) = self.event_loop.pump_app_events(timeout, &mut self.handler) {
                self.handler.events.push(Event::Quit);
            }
        }
        std::mem::take(&mut self.handler.events)
    }

    fn sound(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn present(&mut self, part: &Canvas) {
        if let Some(pane) = &mut self.handler.pane {
            pane.update(part);
        }
    }

    fn dialogs(&self) -> Option<Dialogs> {
        Some(dialogs::through(self.event_loop.create_proxy()))
    }

    fn clipboard(&self) -> Option<Arc<dyn Clipboard>> {
        Some(Arc::new(SystemClipboard::default()))
    }

    fn place_caret(&mut self, caret: Option<Rect>) {
        if let Some(pane) = &mut self.handler.pane {
            pane.place_caret(caret);
        }
    }

    fn waker(&self) -> Waker {
        let proxy = self.event_loop.create_proxy();
        // It fails only once the loop has ended.
        Arc::new(move || drop(proxy.send_event(Call::Wake)))
    }
}
