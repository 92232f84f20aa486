//! A stand-in for the serial terminal. Killing this process is pulling out the cable.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::ptr::{null, null_mut};

/// Runs `command` as the leader of a session on a new pseudo-terminal, which is joined to our own
/// input and output, until nobody has the terminal open.
pub fn run(mut command: Command) -> io::Result<()> {
    let mut master = -1;
    // SAFETY: the optional arguments may be null, and this process has no second thread yet, so
    // the child may do anything.
    match unsafe { libc::forkpty(&raw mut master, null_mut(), null(), null()) } {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Err(command.exec()),
        _ => {}
    }
    // SAFETY: `forkpty` opened this descriptor, and nothing else owns it.
    let screen = File::from(unsafe { OwnedFd::from_raw_fd(master) });
    let keyboard = screen.try_clone()?;
    std::thread::spawn(move || relay(io::stdin(), keyboard));
    relay(screen, io::stdout())
}

/// Unlike `io::copy`, passes on a prompt that has no line end, and takes a hang-up for the end.
fn relay(mut from: impl Read, mut to: impl Write) -> io::Result<()> {
    let mut buffer = [0; 256];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        to.write_all(&buffer[..length])?;
        to.flush()?;
    }
    Ok(())
}
