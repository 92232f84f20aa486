//! A mouse, made with uinput, that talks as a USB one does.

use std::io;

use evdev::uinput::VirtualDevice;
use evdev::{AttributeSet, EventType, InputEvent, KeyCode, RelativeAxisCode as Axis};

fn turn(axis: Axis, amount: &str) -> io::Result<InputEvent> {
    Ok(InputEvent::new(EventType::RELATIVE.0, axis.0, amount.parse().map_err(io::Error::other)?))
}

fn button(down: bool) -> InputEvent {
    InputEvent::new(EventType::KEY.0, KeyCode::BTN_LEFT.0, down.into())
}

/// Prints the new device's path, then obeys standard input: `by X Y`, `down` and `up`.
pub fn run() -> io::Result<()> {
    let mut device = VirtualDevice::builder()?
        .name("mouse")
        .with_keys(&AttributeSet::from_iter([KeyCode::BTN_LEFT, KeyCode::BTN_RIGHT]))?
        .with_relative_axes(&AttributeSet::from_iter([Axis::REL_X, Axis::REL_Y, Axis::REL_WHEEL]))?
        .build()?;
    let node = device.enumerate_dev_nodes_blocking()?.next().ok_or(io::ErrorKind::NotFound)??;
    println!("{}", node.display());

    for line in io::stdin().lines() {
        let line = line?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["by", x, y] => device.emit(&[turn(Axis::REL_X, x)?, turn(Axis::REL_Y, y)?])?,
            [way @ ("down" | "up")] => device.emit(&[button(way == "down")])?,
            _ => return Err(io::Error::other(format!("bad line: {line}"))),
        }
    }
    Ok(())
}
