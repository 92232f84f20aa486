//! Writes taps to a touch device's event node; the kernel hands them to every program that reads it.
//!
//! A device of our own, made with uinput, would be no use: the other program has its device open already.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use evdev::InputEvent;
use evdev::raw_stream::RawDevice;
use rustix::fs::{Mode, OFlags};

use super::TouchDevice;
use super::error::{DeviceError, Role};
use super::touch::capabilities;
use crate::device::input::codes::*;
use crate::device::input::{Axis, Calibration, Capabilities};
use crate::ui::gfx::Xy;

/// Long enough for a game that polls, and far too short for a hold.
const PRESSED_FOR: Duration = Duration::from_millis(40);
const ABS_MT_PRESSURE: u16 = 0x3a;
const ROLE: Role = Role::PressedTouchscreen;

/// Type, code and value.
type Event = (u16, u16, i32);

pub struct TapInjector {
    path: PathBuf,
    device: RawDevice,
    calibration: Calibration,
    screen: Xy,
}

impl TapInjector {
    /// `calibration` is how the other program turns this device's positions into pixels of `screen`.
    pub fn new(touch: &TouchDevice, calibration: Calibration, screen: Xy) -> Result<Self, DeviceError> {
        let path = touch.path();
        let file = rustix::fs::open(path, OFlags::RDWR | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())
            .map_err(|error| ROLE.unopened(path, &error.into()))?;
        let device = RawDevice::from_fd(file).map_err(|error| ROLE.failed(path, error))?;
        Ok(Self { path: path.to_owned(), device, calibration, screen })
    }

    pub fn tap(&mut self, at: Xy) -> Result<(), DeviceError> {
        self.press_and_lift(shares(&self.calibration, at, self.screen))
            .map_err(|why| ROLE.failed(&self.path, why))
    }

    fn press_and_lift(&mut self, shares: [f64; 2]) -> io::Result<()> {
        let declared = capabilities(&self.device)?;
        self.send(&landing(&declared, shares))?;
        std::thread::sleep(PRESSED_FOR);
        self.send(&lift(&declared))
    }

    fn send(&mut self, frame: &[Event]) -> io::Result<()> {
        let events: Vec<_> =
            frame.iter().map(|&(kind, code, value)| InputEvent::new(kind, code, value)).collect();
        self.device.send_events(&events)
    }
}

/// Undoes the calibration: where on the panel a pixel is, from 0 to 1 along each of its axes.
fn shares(calibration: &Calibration, pixel: Xy, screen: Xy) -> [f64; 2] {
    let [[a, b, c], [d, e, f]] = calibration.rows;
    let x = (f64::from(pixel.x) + 0.5) / f64::from(screen.x) - c;
    let y = (f64::from(pixel.y) + 0.5) / f64::from(screen.y) - f;
    let share = |raw: f64, (min, max): (i32, i32)| {
        (raw / (a * e - b * d) - f64::from(min)) / (f64::from(max) - f64::from(min))
    };
    [share(e * x - b * y, calibration.panel.x), share(a * y - d * x, calibration.panel.y)]
}

fn landing(declared: &Capabilities, [x, y]: [f64; 2]) -> Vec<Event> {
    let along = |code: u16, share: f64| {
        declared.axes.get(&code).map_or(0, |&Axis { min, max, value }| {
            let raw =
                (f64::from(min) + share.clamp(0.0, 1.0) * (f64::from(max) - f64::from(min)) + 0.5) as i32;
            // The kernel drops an axis that has not changed, and many games wait to hear of both.
            match raw {
                _ if raw != value => raw,
                _ if raw < max => raw + 1,
                _ => raw.saturating_sub(1),
            }
        })
    };
    let firmly = |code| (code, along(code, 0.75).max(1));
    let contact = [
        (ABS_MT_SLOT, 0),
        (ABS_MT_TRACKING_ID, 0),
        (ABS_MT_POSITION_X, along(ABS_MT_POSITION_X, x)),
        (ABS_MT_POSITION_Y, along(ABS_MT_POSITION_Y, y)),
        (ABS_MT_TOUCH_MAJOR, 1),
        firmly(ABS_MT_PRESSURE),
    ];
    frame(declared, &contact, &[(ABS_X, along(ABS_X, x)), (ABS_Y, along(ABS_Y, y)), firmly(ABS_PRESSURE)], 1)
}

fn lift(declared: &Capabilities) -> Vec<Event> {
    let contact: &[_] = if declared.axes.contains_key(&ABS_MT_SLOT) {
        &[(ABS_MT_SLOT, 0), (ABS_MT_TRACKING_ID, -1)]
    } else {
        &[(ABS_MT_TOUCH_MAJOR, 0)]
    };
    frame(declared, contact, &[(ABS_PRESSURE, 0)], 0)
}

/// Of the multitouch axes, the single-touch axes and the button, those that the device declares.
fn frame(declared: &Capabilities, contact: &[(u16, i32)], single: &[(u16, i32)], button: i32) -> Vec<Event> {
    let has = |code| declared.axes.contains_key(&code);
    let axis = |&(code, value): &(u16, i32)| has(code).then_some((EV_ABS, code, value));
    let mut events = Vec::new();
    if has(ABS_MT_POSITION_X) {
        events.extend(contact.iter().filter_map(axis));
        events.extend((!has(ABS_MT_SLOT)).then_some((EV_SYN, SYN_MT_REPORT, 0)));
    }
    events.extend(single.iter().filter_map(axis));
    let key = [BTN_TOUCH, BTN_LEFT].into_iter().find(|key| declared.keys.contains(key));
    events.extend(key.map(|key| (EV_KEY, key, button)));
    events.push((EV_SYN, SYN_REPORT, 0));
    events
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::input::{Decoder, Panel, Phase, RawEvent};

    const SCREEN: Xy = Xy::new(800, 480);
    const X: (u16, i32) = (ABS_X, 1024);
    const Y: (u16, i32) = (ABS_Y, 600);
    const MT_X: (u16, i32) = (ABS_MT_POSITION_X, 1024);
    const MT_Y: (u16, i32) = (ABS_MT_POSITION_Y, 600);

    fn device(axes: &[(u16, i32)], keys: &[u16]) -> Capabilities {
        let axes = axes.iter().map(|&(code, max)| (code, Axis { min: 0, max, value: 0 }));
        Capabilities { axes: axes.collect(), keys: keys.to_vec() }
    }

    /// Taps twice, and requires our own decoder to see just that.
    fn check(declared: &Capabilities, calibrate: fn(Panel) -> Calibration) {
        let mut decoder = Decoder::new(declared.clone()).unwrap();
        let calibration = calibrate(decoder.panel());
        for at in [Xy::new(123, 456), Xy::new(700, 30)] {
            let events = [landing(declared, shares(&calibration, at, SCREEN)), lift(declared)].concat();
            let feed =
                |(kind, code, value)| decoder.feed(RawEvent { time: Duration::ZERO, kind, code, value });
            let phases: Vec<Phase> = events.into_iter().filter_map(feed).map(|touch| touch.phase).collect();
            let [Phase::Down(raw), Phase::Up] = phases[..] else { panic!("{phases:?} from {declared:?}") };
            let error = calibration.pixel(raw, SCREEN) - at;
            assert!(error.x.abs() <= 1 && error.y.abs() <= 1, "{error} off on {declared:?}");
        }
    }

    #[test]
    fn every_dialect_gives_one_tap_in_the_right_place() {
        for declared in [
            device(&[X, Y], &[BTN_TOUCH]),
            device(&[(ABS_X, 800), (ABS_Y, 480), (ABS_PRESSURE, 255)], &[BTN_TOUCH]),
            device(&[X, Y, (ABS_PRESSURE, 1)], &[]),
            device(&[(ABS_X, 32767), (ABS_Y, 32767)], &[BTN_LEFT]),
            device(&[MT_X, MT_Y, (ABS_MT_TOUCH_MAJOR, 255), (ABS_MT_PRESSURE, 255)], &[]),
            device(&[MT_X, MT_Y, (ABS_MT_TOUCH_MAJOR, 255), (ABS_MT_TRACKING_ID, 5)], &[]),
            device(&[X, Y, MT_X, MT_Y, (ABS_MT_SLOT, 9), (ABS_MT_TRACKING_ID, 65535)], &[BTN_TOUCH]),
        ] {
            check(&declared, |panel| Calibration::best(panel, None, None, SCREEN).0);
        }
    }

    #[test]
    fn a_calibration_with_swapped_and_mirrored_axes_is_undone() {
        let turned =
            |panel| Calibration { panel, rows: [[0.0, -1.0 / 580.0, 1.01], [1.0 / 1000.0, 0.0, 0.0]] };
        check(&device(&[X, Y], &[BTN_TOUCH]), turned);
    }

    #[test]
    fn an_axis_never_repeats_its_value() {
        let events = landing(&device(&[X, Y], &[BTN_TOUCH]), [0.0, 0.5]);
        assert_eq!(events[..2], [(EV_ABS, ABS_X, 1), (EV_ABS, ABS_Y, 300)]);
    }
}
