//! Linux desktops, Wayland ones through XWayland. Speaking X11 directly needs no system library,
//! and sees every click: polling the button, as minifb does, loses one that is shorter than a poll.

use std::error::Error;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, CreateGCAux, CreateWindowAux, EventMask, ImageFormat, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{SIZE, TITLE};
use crate::gfx::{Canvas, Rect, Xy};
use crate::input::{Phase, Touch};
use crate::platform::alarm::Alarm;
use crate::platform::speaker::{Speaker, play_by_program};
use crate::platform::{Event, Platform, Surface, Waker};
use crate::sound::{Sound, Volume};

const DEPTH: u8 = 24;
const LEFT_BUTTON: u8 = 1;
/// Keeps a request within the 256 KiB that every server takes.
const ROWS_A_REQUEST: usize = 64;

pub struct Window {
    server: RustConnection,
    id: u32,
    pen: u32,
    close_request: u32,
    surface: Surface,
    memory: Vec<u8>,
    alarm: Alarm,
    speaker: Speaker,
    started: Instant,
}

impl Window {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        let (server, screen) = RustConnection::connect(None)?;
        let screen = &server.setup().roots[screen];
        if screen.root_depth != DEPTH {
            return Err(format!("the desktop has {} bits a pixel, not {DEPTH}", screen.root_depth).into());
        }
        let (id, pen) = (server.generate_id()?, server.generate_id()?);
        let wanted = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::BUTTON1_MOTION;
        let (width, height, options) =
            (SIZE.x as u16, SIZE.y as u16, CreateWindowAux::new().event_mask(wanted));
        server.create_window(
            DEPTH,
            id,
            screen.root,
            0,
            0,
            width,
            height,
            0,
            WindowClass::INPUT_OUTPUT,
            0,
            &options,
        )?;
        server.create_gc(pen, id, &CreateGCAux::new())?;

        let protocols = server.intern_atom(false, b"WM_PROTOCOLS")?.reply()?.atom;
        let close_request = server.intern_atom(false, b"WM_DELETE_WINDOW")?.reply()?.atom;
        server.change_property32(PropMode::REPLACE, id, protocols, AtomEnum::ATOM, &[close_request])?;
        server.change_property8(
            PropMode::REPLACE,
            id,
            AtomEnum::WM_NAME,
            AtomEnum::STRING,
            TITLE.as_bytes(),
        )?;
        let fixed = Some((SIZE.x, SIZE.y));
        WmSizeHints { min_size: fixed, max_size: fixed, ..WmSizeHints::new() }
            .set_normal_hints(&server, id)?;
        server.map_window(id)?.check()?;

        let surface = Surface::stock(SIZE);
        let (memory, alarm) = (vec![0; surface.end()], Alarm::new()?);
        Ok(Self {
            server,
            id,
            pen,
            close_request,
            surface,
            memory,
            alarm,
            speaker: Speaker::new(play_by_program),
            started: Instant::now(),
        })
    }

    fn upload(&self, top: i32, height: i32) -> Result<(), ConnectionError> {
        let stride = self.surface.stride;
        let bands =
            self.memory[top as usize * stride..][..height as usize * stride].chunks(ROWS_A_REQUEST * stride);
        for (band, y) in bands.zip((top as i16..).step_by(ROWS_A_REQUEST)) {
            let (width, height) = (SIZE.x as u16, (band.len() / stride) as u16);
            self.server.put_image(
                ImageFormat::Z_PIXMAP,
                self.id,
                self.pen,
                width,
                height,
                0,
                y,
                0,
                DEPTH,
                band,
            )?;
        }
        self.server.flush()
    }

    fn pending(&self) -> Result<Vec<Event>, ConnectionError> {
        let touch = |phase| Event::Touch(Touch { time: self.now(), phase, panel: None });
        let at = |x: i16, y: i16| Xy::new(x.into(), y.into());
        let mut events = Vec::new();
        while let Some(event) = self.server.poll_for_event()? {
            match event {
                XEvent::ButtonPress(press) if press.detail == LEFT_BUTTON => {
                    events.push(touch(Phase::Down(at(press.event_x, press.event_y))));
                }
                XEvent::MotionNotify(motion) => {
                    events.push(touch(Phase::Move(at(motion.event_x, motion.event_y))))
                }
                XEvent::ButtonRelease(release) if release.detail == LEFT_BUTTON => {
                    events.push(touch(Phase::Up))
                }
                XEvent::Expose(exposed) if exposed.count == 0 => self.upload(0, SIZE.y)?,
                XEvent::ClientMessage(message) if message.data.as_data32()[0] == self.close_request => {
                    events.push(Event::Quit)
                }
                XEvent::DestroyNotify(_) => events.push(Event::Quit),
                _ => {}
            }
        }
        Ok(events)
    }
}

impl Platform for Window {
    fn size(&self) -> Xy {
        SIZE
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event> {
        // The connection may have buffered events already, and those would not end the sleep.
        let mut events = self.pending();
        if events.as_ref().is_ok_and(Vec::is_empty) {
            let timeout = deadline.map(|deadline| deadline.saturating_sub(self.now()));
            self.alarm.sleep(Some(self.server.stream().as_fd()), timeout);
            events = self.pending();
        }
        let mut events = events.unwrap_or_else(|_| vec![Event::Quit]);
        events.extend(self.alarm.must_quit().then_some(Event::Quit));
        events
    }

    fn sound(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn present(&mut self, canvas: &Canvas, areas: &[Rect]) {
        areas.iter().for_each(|&area| self.surface.write(&mut self.memory, canvas, area));
        let all = areas.iter().fold(Rect::default(), |all, &area| all.union(area));
        // A lost connection shows up in the next `wait`.
        let _ = self.upload(all.y, all.h);
    }

    fn waker(&self) -> Waker {
        self.alarm.waker()
    }
}
