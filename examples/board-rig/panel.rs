//! A touch panel, made with uinput, that talks as one of the GEC6818's drivers does.

use std::io;
use std::thread::sleep;
use std::time::Duration;

use evdev::uinput::VirtualDevice;
use evdev::{
    AbsInfo, AbsoluteAxisCode as Axis, AttributeSet, EventType, InputEvent, KeyCode, SynchronizationCode,
    UinputAbsSetup,
};

#[derive(Clone, Copy)]
enum Dialect {
    Gsl,
    GslMultitouch,
    Ft,
    FtMultitouch,
}

fn axis(axis: Axis, value: i32) -> InputEvent {
    InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
}

fn touching(down: bool) -> InputEvent {
    InputEvent::new(EventType::KEY.0, KeyCode::BTN_TOUCH.0, down.into())
}

fn end_of_contact() -> InputEvent {
    InputEvent::new(EventType::SYNCHRONIZATION.0, SynchronizationCode::SYN_MT_REPORT.0, 0)
}

impl Dialect {
    fn named(name: &str) -> io::Result<Self> {
        match name {
            "gslX680" => Ok(Self::Gsl),
            "gslX680-mt" => Ok(Self::GslMultitouch),
            "ft5x0x" => Ok(Self::Ft),
            "ft5x0x-mt" => Ok(Self::FtMultitouch),
            _ => Err(io::Error::other(format!("no dialect is called {name}"))),
        }
    }

    /// Each axis with its maximum, x and y first.
    fn axes(self) -> &'static [(Axis, i32)] {
        match self {
            Self::Gsl => &[(Axis::ABS_X, 1024), (Axis::ABS_Y, 600)],
            Self::GslMultitouch => &[
                (Axis::ABS_MT_POSITION_X, 1024),
                (Axis::ABS_MT_POSITION_Y, 600),
                (Axis::ABS_MT_TOUCH_MAJOR, 255),
                (Axis::ABS_MT_PRESSURE, 255),
            ],
            Self::Ft => &[(Axis::ABS_X, 800), (Axis::ABS_Y, 480), (Axis::ABS_PRESSURE, 255)],
            Self::FtMultitouch => &[
                (Axis::ABS_MT_POSITION_X, 800),
                (Axis::ABS_MT_POSITION_Y, 480),
                (Axis::ABS_MT_TOUCH_MAJOR, 255),
                (Axis::ABS_MT_TRACKING_ID, 5),
            ],
        }
    }

    fn contact(self, x: i32, y: i32) -> Vec<InputEvent> {
        let (x, y) = (axis(self.axes()[0].0, x), axis(self.axes()[1].0, y));
        match self {
            Self::Gsl => vec![x, y, touching(true)],
            // This driver puts the finger's number where the pressure belongs.
            Self::GslMultitouch => vec![
                axis(Axis::ABS_MT_PRESSURE, 1),
                axis(Axis::ABS_MT_TOUCH_MAJOR, 1),
                x,
                y,
                end_of_contact(),
            ],
            Self::Ft => vec![x, y, axis(Axis::ABS_PRESSURE, 200), touching(true)],
            Self::FtMultitouch => vec![
                x,
                y,
                axis(Axis::ABS_MT_TOUCH_MAJOR, 200),
                axis(Axis::ABS_MT_TRACKING_ID, 0),
                end_of_contact(),
            ],
        }
    }

    fn lift(self) -> Vec<InputEvent> {
        match self {
            Self::Gsl => vec![touching(false)],
            Self::GslMultitouch => {
                let mut events = [axis(Axis::ABS_MT_TOUCH_MAJOR, 0), end_of_contact()].repeat(10);
                events.push(end_of_contact());
                events
            }
            Self::Ft => vec![axis(Axis::ABS_PRESSURE, 0), touching(false)],
            Self::FtMultitouch => vec![end_of_contact()],
        }
    }

    fn plug_in(self, name: &str) -> io::Result<VirtualDevice> {
        let mut device = VirtualDevice::builder()?.name(name);
        if matches!(self, Self::Gsl | Self::Ft) {
            device = device.with_keys(&AttributeSet::from_iter([KeyCode::BTN_TOUCH]))?;
        }
        for &(axis, maximum) in self.axes() {
            let range = AbsInfo::new(0, 0, maximum, 0, 0, 0);
            device = device.with_absolute_axis(&UinputAbsSetup::new(axis, range))?;
        }
        device.build()
    }
}

/// Prints the new device's path and its range in x and y, then obeys standard input:
/// `down X Y` and `move X Y` in the panel's own units, `up`, `wait MS`, and `say WORD`.
pub fn run(name: &str) -> io::Result<()> {
    let dialect = Dialect::named(name)?;
    let mut device = dialect.plug_in(name)?;
    let node = device.enumerate_dev_nodes_blocking()?.next().ok_or(io::ErrorKind::NotFound)??;
    println!("{} {} {}", node.display(), dialect.axes()[0].1, dialect.axes()[1].1);

    let number = |word: &str| word.parse::<u16>().map_err(io::Error::other);
    for line in io::stdin().lines() {
        let line = line?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["down" | "move", x, y] => {
                device.emit(&dialect.contact(number(x)?.into(), number(y)?.into()))?;
            }
            ["up"] => device.emit(&dialect.lift())?,
            ["say", word] => println!("{word}"),
            ["wait", ms] => sleep(Duration::from_millis(number(ms)?.into())),
            _ => return Err(io::Error::other(format!("bad line: {line}"))),
        }
    }
    Ok(())
}
