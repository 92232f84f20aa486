//! `gomoku meteors`: one shower, on the screen or in a terminal.

use std::io::{self, IsTerminal};

use super::options::Options;
use super::{Result, launch};
use crate::device::QuitSignal;
use crate::extras::meteors::{Shower, TICK, TICKS_A_STEP, Terminal};
use crate::screens::Route;

/// Watch a meteor shower; a touch or Ctrl-C ends it
#[derive(clap::Args)]
pub struct Arguments {
    /// Show it in this terminal, which needs 80 columns and 24 rows
    #[arg(long)]
    terminal: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(Arguments { terminal, options }: &Arguments) -> Result {
    if *terminal {
        return in_terminal(options.seed.or_fresh());
    }
    launch::run(options, Some(Route::Meteors { repeats: false }))
        .map_err(|why| format!("{why} (`gomoku meteors --terminal` needs no screen)").into())
}

fn in_terminal(seed: u64) -> Result {
    // A serial console reports a size of 0, which says nothing.
    #[cfg(unix)]
    if let Ok(size) = rustix::termios::tcgetwinsize(io::stdout())
        && ((1..crate::extras::meteors::COLUMNS.into()).contains(&size.ws_col)
            || (1..crate::extras::meteors::ROWS.into()).contains(&size.ws_row))
    {
        return Err(format!("this terminal is {}×{}; enlarge it to 80×24", size.ws_col, size.ws_row).into());
    }
    let (quit, watched) = (QuitSignal::catch()?, io::stdout().is_terminal());
    let mut terminal = Terminal::enter(io::stdout().lock())?;
    // Drawn from the seed as the screen's is, so that both show the same shower.
    let mut shower = Shower::new(fastrand::Rng::with_seed(seed).u64(..));
    terminal.show(&shower)?;
    while !shower.is_over() && !quit.is_raised() {
        if watched {
            std::thread::sleep(TICK * TICKS_A_STEP.into());
        }
        for _ in 0..TICKS_A_STEP {
            shower.tick();
        }
        terminal.show(&shower)?;
    }
    Ok(())
}
