//! Plays a game that another program is showing, by looking and tapping as a person would.

use std::error::Error;
use std::time::Duration;

use super::sight::{self, Reading};
use super::{Cell, Field, Pair, Paths, Solution, Verdict, solve};
use crate::gfx::{Canvas, Xy};

/// Between taps: games ignore one that comes too soon after another.
const BETWEEN_TAPS: Duration = Duration::from_millis(150);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// How often to look for the end of an animation.
const LOOKS: usize = 30;
const MOST_IDLE_RESHUFFLES: usize = 10;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The other program, from the outside.
pub trait Game {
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
    TileChanged(Cell),
    #[error("stopped, as tapping the --reshuffle point brought no new pair; check its X,Y")]
    NoReshuffle,
}

pub struct Autoplay<'a> {
    pub game: &'a mut dyn Game,
    pub paths: Paths,
    pub effort: u64,
    /// Where the game's button for it is.
    pub reshuffle: Option<Xy>,
    /// Hears of each pair that has gone, and (as `None`) of each reshuffle.
    pub progress: &'a mut dyn FnMut(Option<Pair>) -> Fallible,
}

impl Autoplay<'_> {
    /// Returns every pair that went, and the verdict on the last field.
    pub fn run(&mut self, mut reading: Reading) -> Fallible<Solution> {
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
            let Some(button) = self.reshuffle.filter(|_| plan.verdict != Verdict::Solved) else {
                return Ok(Solution { verdict: plan.verdict, pairs });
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
    fn take(&mut self, pair: Pair, reading: &Reading, rest: &Field) -> Fallible {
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

    fn await_removal(&mut self, pair: Pair, reading: &Reading, rest: &Field) -> Fallible<Option<Surprise>> {
        let mut surprise = None;
        for _ in 0..LOOKS {
            self.game.wait(BETWEEN_LOOKS)?;
            let picture = self.game.look()?;
            let shows = |cell: &Cell| reading.still_shows(&picture, *cell);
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
    fn read_again(&mut self, before: &Reading, left: &Field) -> Fallible<Reading> {
        let mut last: Option<Reading> = None;
        for _ in 0..LOOKS {
            self.game.wait(BETWEEN_LOOKS)?;
            let picture = self.game.look()?;
            if left.tiles().iter().all(|&cell| before.still_shows(&picture, cell)) && last.is_some() {
                continue;
            }
            let now = sight::read(&picture, before.lattice);
            let is_whole = now.doubt.is_none() && now.field.tiles().len() == left.tiles().len();
            if is_whole && last.as_ref().is_some_and(|last| last.field == now.field) {
                return Ok(now);
            }
            last = is_whole.then_some(now);
        }
        last.ok_or_else(|| Surprise::TileChanged(left.tiles()[0]).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::linkup::stage::Stage;
    use crate::linkup::{Links, reshuffle};

    const BUTTON: Xy = Xy::new(1, 1);
    /// Its last four tiles are crossed.
    const STUCK_IN_THE_END: &str = "CCDDAB/EEFFBA/GGHHII";

    /// A game with the usual manners, or with a `quirk` that acts after each pair.
    struct Other {
        stage: Stage,
        quirk: fn(&mut Field),
        is_deaf: bool,
        /// Counts down to a tap that is lost.
        lost_tap: i32,
    }

    impl Other {
        fn new(rows: &str) -> Self {
            Self { stage: Stage::new(Field::sketch(rows)), quirk: |_| {}, is_deaf: false, lost_tap: -1 }
        }

        fn play(&mut self, paths: Paths, reshuffle: Option<Xy>) -> Fallible<Solution> {
            let reading = sight::find(&self.look()?)?;
            Autoplay { game: self, paths, effort: 1 << 20, reshuffle, progress: &mut |_| Ok(()) }.run(reading)
        }

        fn surprise(&mut self, reshuffle: Option<Xy>) -> Surprise {
            *self.play(Paths::RoundTheOutside, reshuffle).unwrap_err().downcast().unwrap()
        }
    }

    impl Game for Other {
        fn look(&mut self) -> Fallible<Canvas> {
            Ok(self.stage.picture())
        }

        fn tap(&mut self, at: Xy) -> Fallible {
            self.lost_tap -= 1;
            if self.lost_tap == 0 {
                return Ok(());
            }
            let (cell, Stage { field, lit, .. }) = (self.stage.cell_at(at), &mut self.stage);
            let links = Links::new(field, Paths::RoundTheOutside);
            match lit.pop() {
                _ if at == BUTTON => reshuffle(field, &mut fastrand::Rng::with_seed(1)),
                first if field.kind(cell) == 0 || first == Some(cell) => {}
                Some(first)
                    if !self.is_deaf
                        && field.kind(first) == field.kind(cell)
                        && links.joins([first, cell]) =>
                {
                    field.remove([first, cell]);
                    (self.quirk)(field);
                }
                _ => lit.push(cell),
            }
            Ok(())
        }

        fn wait(&mut self, _time: Duration) -> Fallible {
            Ok(())
        }
    }

    #[test]
    fn a_game_is_cleared_whichever_tile_was_selected() {
        for selected in Field::sketch("ABCA/DBCD").tiles() {
            let mut game = Other::new("ABCA/DBCD");
            game.stage.lit.push(selected);
            assert_eq!(game.play(Paths::RoundTheOutside, None).unwrap().pairs.len(), 4);
            assert_eq!(game.stage.field.tiles(), []);
        }
    }

    #[test]
    fn a_lost_tap_is_made_up_for() {
        for lost_tap in 1..=4 {
            let mut game = Other { lost_tap, ..Other::new("ABCA/DBCD") };
            assert_eq!(game.play(Paths::RoundTheOutside, None).unwrap().verdict, Verdict::Solved);
            assert_eq!(game.stage.field.tiles(), []);
        }
    }

    #[test]
    fn a_stuck_game_needs_its_reshuffle_button() {
        let mut game = Other::new(STUCK_IN_THE_END);
        let played = game.play(Paths::RoundTheOutside, None).unwrap();
        assert_eq!((played.verdict, game.stage.field.tiles().len()), (Verdict::Unsolvable, 4));

        let mut game = Other::new(STUCK_IN_THE_END);
        let played = game.play(Paths::RoundTheOutside, Some(BUTTON)).unwrap();
        assert_eq!(
            (played.verdict, played.pairs.len(), game.stage.field.tiles().len()),
            (Verdict::Solved, 9, 0)
        );

        assert_eq!(Other::new(STUCK_IN_THE_END).surprise(Some(Xy::new(2, 2))), Surprise::NoReshuffle);
    }

    #[test]
    fn play_stops_when_a_pair_stays_or_another_tile_changes() {
        let mut game = Other { is_deaf: true, ..Other::new("AABB/CDCD") };
        assert_eq!(game.surprise(None), Surprise::PairStayed([Cell::new(0, 0), Cell::new(0, 1)]));

        let mut game = Other { quirk: |field| field.set(Cell::new(1, 3), 1), ..Other::new("AABB/CDCD") };
        assert_eq!(game.surprise(None), Surprise::TileChanged(Cell::new(1, 3)));
        assert_eq!(game.stage.field.tiles().len(), 6, "nothing more is tapped");
    }
}
