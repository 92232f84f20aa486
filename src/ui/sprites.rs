//! Sprites that are already rasterised.

use std::rc::Rc;

use super::Art;
use crate::ui::gfx::{Cache, Figure, Rect, Sprite};

/// A graph or an animation makes new figures without end, so the cache starts afresh at this many.
const MOST_FIGURES: usize = 256;

#[derive(Default)]
pub struct SpriteCache {
    /// Bounded by the few kinds of art and their few sizes.
    art: Cache<(Art, i32, i32), Rc<Sprite>>,
    figures: Cache<Figure, Rc<Sprite>>,
}

impl SpriteCache {
    pub fn art(&mut self, art: Art, area: Rect) -> Rc<Sprite> {
        let entry = self.art.entry((art, area.w, area.h));
        Rc::clone(entry.or_insert_with(|| Rc::new(art.sprite(area.w, area.h))))
    }

    pub fn figure(&mut self, figure: &Figure) -> Rc<Sprite> {
        if self.figures.len() >= MOST_FIGURES {
            self.figures.clear();
        }
        Rc::clone(self.figures.entry(figure.at_origin()).or_insert_with(|| Rc::new(figure.sprite())))
    }
}
