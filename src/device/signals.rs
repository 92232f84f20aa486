//! Turns SIGINT and SIGTERM into an orderly exit, and survives the loss of the terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};

#[cfg(unix)]
pub(super) const QUIT_SIGNALS: [i32; 3] = [SIGINT, SIGTERM, SIGQUIT];

pub struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    pub fn catch() -> io::Result<Self> {
        let raised = Arc::default();
        #[cfg(unix)]
        for signal in QUIT_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&raised))?;
        }
        Ok(Self(raised))
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Unplugging the serial cable, or closing ssh, must not end a game on the board's own screen.
#[cfg(target_os = "linux")]
pub(super) fn survive_hangup() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).map(drop)
}
