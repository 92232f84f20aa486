//! X11, spoken directly, so that no system library is needed.

mod hints;
mod keymap;
mod pixels;

use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use keymap::{Keymap, Meaning};
use pixels::Pixels;
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateWindowAux, EventMask, Gravity, Screen, WindowClass};
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT};

use super::Result;
use super::frame::picture_in;
use crate::device::alarm::Alarm;
use crate::device::input::Mouse;
use crate::device::sound::{Sound, Volume};
use crate::device::speaker::{Speaker, play_by_program};
use crate::device::{Event, Platform, Waker};
use crate::ui::gfx::{Canvas, Rect, Xy};

const LEFT_BUTTON: u8 = 1;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

pub struct Window {
    server: RustConnection,
    id: u32,
    root: u32,
    atoms: hints::Atoms,
    keymap: Keymap,
    /// The key and the time. A held key repeats as a release and a press at one instant.
    last_release: Option<(u8, u32)>,
    pixels: Pixels,
    alarm: Alarm,
    speaker: Speaker,
    started: Instant,
}

impl Window {
    pub fn open() -> Result<Self> {
        let (server, screen) = RustConnection::connect(None)?;
        let screen = server.setup().roots[screen].clone();
        let size = hints::first_size(&server, &screen)?;
        let id = create(&server, &screen, size)?;
        let pixels = Pixels::new(&server, &screen, id, picture_in(size))?;
        let atoms = hints::describe(&server, id)?;
        server.map_window(id)?.check()?;
        Ok(Self {
            keymap: Keymap::of(&server)?,
            last_release: None,
            server,
            id,
            root: screen.root,
            atoms,
            pixels,
            alarm: Alarm::new()?,
            speaker: Speaker::new(play_by_program),
            started: Instant::now(),
        })
    }

    fn pending(&mut self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        while let Some(event) = self.server.poll_for_event()? {
            self.translate(event, &mut events)?;
        }
        Ok(events)
    }

    fn translate(&mut self, event: XEvent, events: &mut Vec<Event>) -> Result<()> {
        let corner = self.pixels.area().top_left();
        let moved = |x: i16, y: i16| Event::Mouse(Mouse::Moved(Xy::new(x.into(), y.into()) - corner));
        match event {
            XEvent::MotionNotify(motion) => events.push(moved(motion.event_x, motion.event_y)),
            XEvent::EnterNotify(entry) => events.push(moved(entry.event_x, entry.event_y)),
            XEvent::LeaveNotify(_) => events.push(Event::Mouse(Mouse::Gone)),
            XEvent::ButtonPress(press) => {
                events.push(moved(press.event_x, press.event_y));
                match press.detail {
                    LEFT_BUTTON => events.push(Event::Mouse(Mouse::Pressed)),
                    WHEEL_UP => events.push(Event::Mouse(Mouse::WheelUp)),
                    WHEEL_DOWN => events.push(Event::Mouse(Mouse::WheelDown)),
                    _ => {}
                }
            }
            XEvent::ButtonRelease(release) if release.detail == LEFT_BUTTON => {
                events.push(Event::Mouse(Mouse::Released));
            }
            XEvent::KeyRelease(release) => self.last_release = Some((release.detail, release.time)),
            XEvent::KeyPress(press) => {
                let is_repeat = self.last_release == Some((press.detail, press.time));
                match self.keymap.meaning(press.detail, press.state) {
                    Some(Meaning::Key(key)) if !is_repeat || key.may_repeat() => events.push(Event::Key(key)),
                    Some(Meaning::FullScreen) if !is_repeat => {
                        hints::toggle_full_screen(&self.server, &self.atoms, self.root, self.id)?
                    }
                    _ => {}
                }
            }
            XEvent::MappingNotify(_) => self.keymap = Keymap::of(&self.server)?,
            XEvent::ConfigureNotify(now) => {
                let area = picture_in(Xy::new(now.width.into(), now.height.into()));
                if area != self.pixels.area() {
                    self.pixels.move_to(&self.server, area)?;
                    events.push(Event::Resized);
                }
            }
            XEvent::Expose(exposed) if exposed.count == 0 => self.pixels.show_again(&self.server)?,
            XEvent::ClientMessage(message) if message.data.as_data32()[0] == self.atoms.WM_DELETE_WINDOW => {
                events.push(Event::Quit);
            }
            XEvent::DestroyNotify(_) => events.push(Event::Quit),
            _ => {}
        }
        Ok(())
    }
}

fn create(server: &RustConnection, screen: &Screen, size: Xy) -> Result<u32> {
    let wanted = EventMask::EXPOSURE
        | EventMask::STRUCTURE_NOTIFY
        | EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::ENTER_WINDOW
        | EventMask::LEAVE_WINDOW
        | EventMask::KEY_PRESS
        | EventMask::KEY_RELEASE;
    // With a gravity, the old picture stays during a resize, until the new one is ready.
    let options = CreateWindowAux::new()
        .event_mask(wanted)
        .background_pixel(screen.black_pixel)
        .bit_gravity(Gravity::NORTH_WEST);
    let (id, class) = (server.generate_id()?, WindowClass::INPUT_OUTPUT);
    let (width, height) = (size.x as u16, size.y as u16);
    server.create_window(
        COPY_DEPTH_FROM_PARENT,
        id,
        screen.root,
        0,
        0,
        width,
        height,
        0,
        class,
        COPY_FROM_PARENT,
        &options,
    )?;
    Ok(id)
}

impl Platform for Window {
    fn size(&self) -> Xy {
        self.pixels.area().size()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event> {
        // The connection may have buffered events already, and those would not end the sleep.
        let mut events = self.pending();
        if events.as_ref().is_ok_and(Vec::is_empty) {
            let timeout = deadline.map(|deadline| deadline.saturating_sub(self.now()));
            self.alarm.sleep(&[self.server.stream().as_fd()], timeout);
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
        // A lost connection shows up in the next `wait`.
        let _ = self.pixels.show(&self.server, canvas, areas);
    }

    fn waker(&self) -> Waker {
        self.alarm.waker()
    }
}
