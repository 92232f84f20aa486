//! Plays a game that another program is showing, by looking and tapping as a person would.

use std::error::Error;
use std::time::Duration;

use super::vision::{self, PictureReading};
use super::{ClearingOrder, FieldCell, Pair, Paths, Playfield, Solvability, solve};
use crate::ui::gfx::{Canvas, Xy};

/// Between taps: games ignore one that comes too soon after another.
const BETWEEN_TAPS: Duration = Duration::from_millis(150);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// How often to look for the end of an animation.
const LOOKS: usize = 30;
const MOST_IDLE_RESHUFFLES: usize = 10;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The other program, from the outside.
pub trait OtherProgram {
    fn look(&mut self) -> Fallible<Canvas>;
    fn tap(&mut self, at: Xy) -> Fallible;
    fn wait(&mut self, time: Duration) -> Fallible;
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Surprise {
    #[error(
        "stopped, as the tiles at {} and {} did not go when tapped; check that the game is in play, \
         and whether it needs --inside-only, or --touch for another device", .0[0], .0[1]
    )]
    PairStayed(Pair),
    #[error("stopped, as the tile at {0} changed or was covered; run this again when the field is still")]
    TileChanged(FieldCell),
    #[error("stopped, as tapping the --reshuffle point brought no new pair; check its X,Y")]
    NoReshuffle,
}

pub struct Autoplay<'a> {
    pub game: &'a mut dyn OtherProgram,
    pub paths: Paths,
    pub effort: u64,
    /// Where the game's button for it is.
    pub reshuffle: Option<Xy>,
    /// Hears of each pair that has gone, and (as `None`) of each reshuffle.
    pub progress: &'a mut dyn FnMut(Option<Pair>) -> Fallible,
}

impl Autoplay<'_> {
    /// Returns every pair that went, and the verdict on the last field.
    pub fn run(&mut self, mut reading: PictureReading) -> Fallible<ClearingOrder> {
        let (mut pairs, mut idle_reshuffles) = (Vec::new(), 0);
        loop {
            let plan = solve(&reading.field, self.paths, self.effort);
            let mut field = reading.field.clone();
            for &pair in &plan.pairs {
                field.remove(pair);
                self.take(pair, &reading, &field)?;
                (self.progress)(Some(pair))?;
                pairs.push(pair);
            }
            let Some(button) = self.reshuffle.filter(|_| plan.solvability != Solvability::Solved) else {
                return Ok(ClearingOrder { solvability: plan.solvability, pairs });
            };
            idle_reshuffles = if plan.pairs.is_empty() { idle_reshuffles + 1 } else { 0 };
            if idle_reshuffles > MOST_IDLE_RESHUFFLES {
                return Err(Surprise::NoReshuffle.into());
            }
            self.tap(button)?;
            reading = self.read_again(&reading, &field)?;
            (self.progress)(None)?;
        }
    }

    fn tap(&mut self, at: Xy) -> Fallible {
        self.game.tap(at)?;
        self.game.wait(BETWEEN_TAPS)
    }

    /// A tap may be lost, or let go a tile that was selected before we came. Then one of the two is left
    /// selected: one more tap either takes the pair, or clears the way for a fresh start.
    fn take(&mut self, pair: Pair, reading: &PictureReading, rest: &Playfield) -> Fallible {
        for taps in [&pair[..], &pair[1..], &pair[..]] {
            taps.iter().try_for_each(|&cell| self.tap(reading.lattice.centre(cell)))?;
            match self.await_removal(pair, reading, rest)? {
                None => return Ok(()),
                Some(Surprise::PairStayed(_)) => {}
                Some(surprise) => return Err(surprise.into()),
            }
        }
        Err(Surprise::PairStayed(pair).into())
    }

    fn await_removal(
        &mut self,
        pair: Pair,
        reading: &PictureReading,
        rest: &Playfield,
    ) -> Fallible<Option<Surprise>> {
        let mut surprise = None;
        for _ in 0..LOOKS {
            self.game.wait(BETWEEN_LOOKS)?;
            let picture = self.game.look()?;
            let shows = |cell: &FieldCell| reading.still_shows(&picture, *cell);
            surprise = if pair.iter().any(shows) {
                Some(Surprise::PairStayed(pair))
            } else {
                rest.tiles().into_iter().find(|cell| !shows(cell)).map(Surprise::TileChanged)
            };
            if surprise.is_none() {
                break;
            }
        }
        Ok(surprise)
    }

    /// Waits for a sure reading of as many tiles, the same twice running. A reshuffle may leave a few
    /// tiles as they were, so that is accepted too in the end.
    fn read_again(&mut self, before: &PictureReading, left: &Playfield) -> Fallible<PictureReading> {
        let mut last: Option<PictureReading> = None;
        for _ in 0..LOOKS {
            self.game.wait(BETWEEN_LOOKS)?;
            let picture = self.game.look()?;
            if left.tiles().iter().all(|&cell| before.still_shows(&picture, cell)) && last.is_some() {
                continue;
            }
            let now = vision::read(&picture, before.lattice);
            let is_whole = now.doubt.is_none() && now.field.tiles().len() == left.tiles().len();
            if is_whole && last.as_ref().is_some_and(|last| last.field == now.field) {
                return Ok(now);
            }
            last = is_whole.then_some(now);
        }
        last.ok_or_else(|| Surprise::TileChanged(left.tiles()[0]).into())
    }
}
