//! How long a move takes to show on the other screen: two whole loops, on loopback and with no disk.

use std::time::{Duration, Instant};

use super::{SCREEN, drawn_game};
use crate::app::Launch;
use crate::cli::Result;
use crate::cli::runner::Runner;
use crate::device::Mock;
use crate::game::Setup;
use crate::i18n::Lang;
use crate::net::Host;
use crate::screens::{Model, Route};
use crate::sorting::Sorting;
use crate::store::settings::Placement;
use crate::ui::Layout;

const PATIENCE: Duration = Duration::from_secs(5);
/// Nobody answers sooner, and a connection spaces its messages by less.
const BETWEEN_MOVES: Duration = Duration::from_millis(30);

fn started(first: Option<Route>) -> Result<Runner> {
    let mut model = Model::new(Lang::Zh, 1);
    model.settings.placement = Placement::Direct;
    Runner::start(Launch { first, stays_on_loopback: true, ..Launch::new(model) }, Mock::new(SCREEN))
}

fn serve_until(runner: &mut Runner, is_done: impl Fn(&Model) -> bool) -> Result {
    let until = Instant::now() + PATIENCE;
    while !is_done(runner.app.model()) {
        runner.serve_link(until.checked_duration_since(Instant::now()).ok_or("loopback does not answer")?);
    }
    Ok(())
}

fn has_moves(count: usize) -> impl Fn(&Model) -> bool {
    move |model| model.sessions.linked().is_some_and(|session| session.position().moves().len() == count)
}

pub fn latency() -> Result<String> {
    let setup = Setup { size: 15, ..Setup::default() };
    let mut inviter = started(None)?;
    ["press two_players", "press size_15", "press invite"]
        .into_iter()
        .try_for_each(|line| inviter.obey(line))?;
    let address = inviter.app.model().host().and_then(Host::address).ok_or("loopback is down")?;
    let mut joiner = started(Some(Route::Join(Some(address))))?;
    let until = Instant::now() + PATIENCE;
    while inviter.app.state()["asking"].is_null() && Instant::now() < until {
        [&mut inviter, &mut joiner].into_iter().for_each(|side| side.serve_link(BETWEEN_MOVES));
    }
    inviter.obey("press yes")?;
    serve_until(&mut joiner, has_moves(0))?;

    let (grid, mut times) = (Layout::new(SCREEN)?.grid(setup.size), Vec::new());
    let mut sides = [inviter, joiner];
    for (index, point) in drawn_game(setup, 100).into_iter().enumerate() {
        std::thread::sleep(BETWEEN_MOVES);
        let (mover, began) = (index % 2, Instant::now());
        sides[mover].tap(grid.centre(point));
        serve_until(&mut sides[1 - mover], has_moves(index + 1))?;
        times.push(began.elapsed());
        serve_until(&mut sides[mover], has_moves(index + 1))?;
    }
    times.order();
    let [median, slowest] = [times.len() / 2, times.len() - 1].map(|index| times[index].as_micros());
    Ok(format!("{median} us from the tap to its pixels, at most {slowest} us in {} moves", times.len()))
}
