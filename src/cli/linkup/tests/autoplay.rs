use std::time::Duration;

use super::stage::StagedField;
use crate::extras::linkup::autoplay::{Autoplay, Fallible, OtherProgram, Surprise};
use crate::extras::linkup::{
    ClearingOrder, FieldCell, Links, Paths, Playfield, Solvability, reshuffle, vision,
};
use crate::ui::gfx::{Canvas, Xy};

const BUTTON: Xy = Xy::new(1, 1);
/// Its last four tiles are crossed.
const STUCK_IN_THE_END: &str = "CCDDAB/EEFFBA/GGHHII";

/// A game with the usual manners, or with a `quirk` that acts after each pair.
struct Other {
    stage: StagedField,
    quirk: fn(&mut Playfield),
    is_deaf: bool,
    /// Counts down to a tap that is lost.
    lost_tap: i32,
}

impl Other {
    fn new(rows: &str) -> Self {
        Self { stage: StagedField::new(Playfield::sketch(rows)), quirk: |_| {}, is_deaf: false, lost_tap: -1 }
    }

    fn play(&mut self, paths: Paths, reshuffle: Option<Xy>) -> Fallible<ClearingOrder> {
        let reading = vision::find(&self.look()?)?;
        Autoplay { game: self, paths, effort: 1 << 20, reshuffle, progress: &mut |_| Ok(()) }.run(reading)
    }

    fn surprise(&mut self, reshuffle: Option<Xy>) -> Surprise {
        *self.play(Paths::RoundTheOutside, reshuffle).unwrap_err().downcast().unwrap()
    }
}

impl OtherProgram for Other {
    fn look(&mut self) -> Fallible<Canvas> {
        Ok(self.stage.picture())
    }

    fn tap(&mut self, at: Xy) -> Fallible {
        self.lost_tap -= 1;
        if self.lost_tap == 0 {
            return Ok(());
        }
        let (cell, StagedField { field, lit, .. }) = (self.stage.cell_at(at), &mut self.stage);
        let links = Links::new(field, Paths::RoundTheOutside);
        match lit.pop() {
            _ if at == BUTTON => reshuffle(field, &mut fastrand::Rng::with_seed(1)),
            first if field.kind(cell) == 0 || first == Some(cell) => {}
            Some(first)
                if !self.is_deaf && field.kind(first) == field.kind(cell) && links.joins([first, cell]) =>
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
    for selected in Playfield::sketch("ABBC/CDDA").tiles() {
        let mut game = Other::new("ABBC/CDDA");
        game.stage.lit.push(selected);
        assert_eq!(game.play(Paths::RoundTheOutside, None).unwrap().pairs.len(), 4);
        assert_eq!(game.stage.field.tiles(), []);
    }
}

#[test]
fn a_lost_tap_is_made_up_for() {
    for lost_tap in 1..=4 {
        let mut game = Other { lost_tap, ..Other::new("ABCA/DBCD") };
        assert_eq!(game.play(Paths::RoundTheOutside, None).unwrap().solvability, Solvability::Solved);
        assert_eq!(game.stage.field.tiles(), []);
    }
}

#[test]
fn a_stuck_game_needs_its_reshuffle_button() {
    let mut game = Other::new(STUCK_IN_THE_END);
    let played = game.play(Paths::RoundTheOutside, None).unwrap();
    assert_eq!((played.solvability, game.stage.field.tiles().len()), (Solvability::Unsolvable, 4));

    let mut game = Other::new(STUCK_IN_THE_END);
    let played = game.play(Paths::RoundTheOutside, Some(BUTTON)).unwrap();
    assert_eq!(
        (played.solvability, played.pairs.len(), game.stage.field.tiles().len()),
        (Solvability::Solved, 9, 0)
    );

    assert_eq!(Other::new(STUCK_IN_THE_END).surprise(Some(Xy::new(2, 2))), Surprise::NoReshuffle);
}

#[test]
fn play_stops_when_a_pair_stays_or_another_tile_changes() {
    let mut game = Other { is_deaf: true, ..Other::new("AABB/CDCD") };
    assert_eq!(game.surprise(None), Surprise::PairStayed([FieldCell::new(0, 0), FieldCell::new(0, 1)]));

    let mut game = Other { quirk: |field| field.set(FieldCell::new(1, 3), 1), ..Other::new("AABB/CDCD") };
    assert_eq!(game.surprise(None), Surprise::TileChanged(FieldCell::new(1, 3)));
    assert_eq!(game.stage.field.tiles().len(), 6, "nothing more is tapped");
}
