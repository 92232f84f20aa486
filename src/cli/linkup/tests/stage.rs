//! Pictures of a field whose contents are known.

use crate::extras::linkup::{FieldCell, Playfield};
use crate::ui::gfx::{Canvas, Rect, Xy};
use crate::ui::{Art, Item, Painter, Shape, Tile};

const MARGIN: i32 = 45;
/// A kind that is drawn as a face with nothing on it.
const BLANK: u32 = b'_' as u32;

pub struct StagedField {
    pub field: Playfield,
    pub pitch: f32,
    pub lit: Vec<FieldCell>,
    /// Drawn over the wood, and under the tiles.
    pub scenery: Vec<Item>,
}

impl StagedField {
    pub fn new(field: Playfield) -> Self {
        Self { field, pitch: 40.0, lit: Vec::new(), scenery: Vec::new() }
    }

    /// At whole pixels, as a game draws, whatever the pitch.
    pub fn area(&self, cell: FieldCell) -> Rect {
        let place = |index: i32| MARGIN + (index as f32 * self.pitch) as i32;
        Rect::new(place(cell.col), place(cell.row), self.pitch as i32, self.pitch as i32)
    }

    pub fn cell_at(&self, at: Xy) -> FieldCell {
        let index = |place: i32| ((place - MARGIN) as f32 / self.pitch).floor() as i32;
        FieldCell::new(index(at.y), index(at.x))
    }

    pub fn picture(&self) -> Canvas {
        let corner = self.area(FieldCell::new(self.field.rows(), self.field.cols()));
        let screen = Rect::new(0, 0, corner.x + MARGIN, corner.y + MARGIN);
        let mut items = vec![Item { area: screen, shape: Shape::Wood(None) }];
        items.extend(self.scenery.iter().cloned());
        for cell in self.field.tiles() {
            let (area, kind) = (self.area(cell), self.field.kind(cell));
            let tile = Tile { kind: kind as u8, lit: self.lit.contains(&cell) };
            items.push(Item { area, shape: Shape::Art(Art::Tile(tile)) });
        }
        let mut picture = Painter::new(screen.size()).picture(items);
        for cell in self.field.tiles().into_iter().filter(|&cell| self.field.kind(cell) == BLANK) {
            let emblem = self.area(cell).inset(self.pitch as i32 / 8, self.pitch as i32 / 10);
            for y in emblem.y..emblem.bottom() {
                let face = picture.span(emblem.x, y, 1)[0];
                picture.span_mut(emblem.x, y, emblem.w).fill(face);
            }
        }
        picture
    }
}
