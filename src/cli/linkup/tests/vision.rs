use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use fastrand::Rng;

use super::stage::StagedField;
use crate::extras::linkup::vision::{Doubt, Lattice, find, read};
use crate::extras::linkup::{FieldCell, Playfield, deal};
use crate::ui::gfx::{Canvas, Color, Rect, Xy};
use crate::ui::{Item, Shape};

const MID_GAME: &str = "A.BC..D/EFA.GBH/..CD.E./GH.FAA.";

/// Each kind's cells: the same for two fields that differ only in the names of their kinds.
#[track_caller]
fn assert_reads(picture: &Canvas, field: &Playfield) {
    let reading = find(picture).unwrap();
    assert_eq!((reading.doubt, reading.field.groups()), (None, field.groups()));
}

fn repainted(mut picture: Canvas, area: Rect, mut change: impl FnMut(Color) -> Color) -> Canvas {
    for y in area.y..area.bottom() {
        picture.span_mut(area.x, y, area.w).iter_mut().for_each(|pixel| *pixel = change(*pixel));
    }
    picture
}

#[test]
fn any_pitch_is_found_to_a_fraction_of_a_pixel() {
    for pitch in [22.0, 31.4, 52.5, 77.7, 130.0] {
        let stage = StagedField { pitch, ..StagedField::new(deal(6, 8, 4, &mut Rng::with_seed(1))) };
        let picture = stage.picture();
        assert_reads(&picture, &stage.field);
        let lattice = find(&picture).unwrap().lattice;
        assert!(lattice.pitch.iter().all(|found| (found - pitch).abs() < 0.15), "{lattice:?}");
        assert!(lattice.cells().all(|cell| stage.cell_at(lattice.centre(cell)) == cell));
    }
}

#[test]
fn noise_does_not_split_a_kind() {
    let (stage, mut rng) = (StagedField::new(Playfield::sketch(MID_GAME)), Rng::with_seed(1));
    let noisy = |pixel: Color| {
        let [red, green, blue] = pixel.channels().map(|value| value.saturating_add_signed(rng.i8(-25..=25)));
        Color::rgb(red, green, blue)
    };
    let picture = stage.picture();
    assert_reads(&repainted(picture.clone(), picture.bounds(), noisy), &stage.field);
}

#[test]
fn any_one_tile_may_be_selected_or_tinted() {
    let mut stage = StagedField::new(Playfield::sketch(MID_GAME));
    let plain = stage.picture();
    for cell in stage.field.tiles() {
        let tinted = repainted(plain.clone(), stage.area(cell), |pixel| pixel.mix(Color::hex(0x0040ff), 100));
        assert_reads(&tinted, &stage.field);
        stage.lit = vec![cell];
        assert_reads(&stage.picture(), &stage.field);
    }
}

#[test]
fn a_hinted_pair_stays_with_its_kind() {
    let stage = StagedField {
        lit: vec![FieldCell::new(3, 4), FieldCell::new(3, 5)],
        ..StagedField::new(Playfield::sketch(MID_GAME))
    };
    assert_reads(&stage.picture(), &stage.field);
}

#[test]
fn a_lit_pair_that_can_be_no_hint_is_a_doubt() {
    // No path joins the first pair. The second can go, but would make a full field's commonest kind.
    for (rows, lit) in
        [("ABCDEF/GAHGAB/.CDEF./AH.BB.", [(1, 1), (1, 4)]), ("AABCDE/FGHAIJ/KBCDEA/FGHIJK", [(0, 0), (0, 1)])]
    {
        let lit = lit.map(|(row, col)| FieldCell::new(row, col)).to_vec();
        let stage = StagedField { lit, ..StagedField::new(Playfield::sketch(rows)) };
        assert!(matches!(find(&stage.picture()).unwrap().doubt, Some(Doubt::Lookalike(..))), "{rows}");
    }
}

#[test]
fn a_border_on_one_tile_is_a_selection_and_on_half_of_them_a_doubt() {
    let stage = StagedField::new(deal(6, 8, 4, &mut Rng::with_seed(1)));
    let with_borders = |cells: &[FieldCell]| {
        let (mut picture, style) = (stage.picture(), PrimitiveStyle::with_stroke(Color::hex(0x2040d0), 3));
        for area in cells.iter().map(|&cell| stage.area(cell).inset(1, 1)) {
            let Ok(()) = Rectangle::from(area).into_styled(style).draw(&mut picture);
        }
        picture
    };
    assert_reads(&with_borders(&[FieldCell::new(2, 3)]), &stage.field);
    let half: Vec<FieldCell> = stage.field.groups().iter().flat_map(|kind| [kind[0], kind[1]]).collect();
    assert!(matches!(find(&with_borders(&half)).unwrap().doubt, Some(Doubt::Lookalike(..))));
}

#[test]
fn blank_faces_are_tiles() {
    let stage = StagedField::new(Playfield::sketch("AB_C.D/E.FAB./DC_.EF"));
    assert_reads(&stage.picture(), &stage.field);
}

#[test]
fn slots_and_ornaments_are_not_tiles() {
    let mut stage = StagedField::new(Playfield::sketch(MID_GAME));
    let fill = |area, color| Item { area, shape: Shape::Fill(color) };
    for cell in (0..28).map(|index| FieldCell::new(index / 7, index % 7)) {
        let slot = stage.area(cell).inset(4, 4);
        stage.scenery.extend([fill(slot, Color::WHITE), fill(slot.inset(2, 2), Color::hex(0x303848))]);
    }
    stage.scenery.extend([
        fill(Rect::new(0, 14, 999, 12), Color::BLACK),
        fill(Rect::new(20, 0, 5, 999), Color::WHITE),
    ]);
    assert_reads(&stage.picture(), &stage.field);
}

#[test]
fn an_odd_or_covered_tile_is_a_doubt() {
    let stage = StagedField::new(Playfield::sketch("ABCD/DCBA/EEFG"));
    assert!(matches!(find(&stage.picture()).unwrap().doubt, Some(Doubt::Unpaired(_, 135..155))));

    let stage = StagedField::new(Playfield::sketch(MID_GAME));
    let covered = repainted(stage.picture(), stage.area(FieldCell::new(1, 2)), |_| Color::BLACK);
    assert!(matches!(find(&covered).unwrap().doubt, Some(Doubt::Unpaired(..))));
}

#[test]
fn wood_noise_and_tiny_pictures_have_no_grid() {
    let mut rng = Rng::with_seed(1);
    let noise = repainted(Canvas::new(300, 200), Rect::new(0, 0, 300, 200), |_| Color::hex(rng.u32(..)));
    let wood = StagedField::new(Playfield::sketch("......../........")).picture();
    for picture in [noise, wood, Canvas::new(1, 1), Canvas::new(40, 40), Canvas::new(5000, 3)] {
        assert_eq!(find(&picture).err(), Some(Doubt::NoGrid));
    }
}

#[test]
fn a_given_grid_keeps_its_empty_edges() {
    for rows in ["..../.A../...A", "..../..../...."] {
        let stage = StagedField::new(Playfield::sketch(rows));
        let Xy { x, y } = stage.area(FieldCell::new(0, 0)).centre() - Xy::new(20, 20);
        let lattice = Lattice { origin: [x as f32, y as f32], pitch: [40.0; 2], cols: 4, rows: 3 };
        let reading = read(&stage.picture(), lattice);
        assert_eq!((reading.doubt, reading.field.groups()), (None, stage.field.groups()));
    }
}
