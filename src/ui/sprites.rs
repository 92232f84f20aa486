//! Sprites that are already rasterised.

use std::hash::Hash;
use std::rc::Rc;

use super::Art;
use crate::ui::gfx::{Cache, Figure, Rect, Sprite};

/// A graph makes new figures without end, and art comes in many sizes and colours. So each cache starts
/// afresh at this many.
const MOST_SPRITES: usize = 256;

#[derive(Default)]
pub struct SpriteCache {
    art: Cache<(Art, i32, i32), Rc<Sprite>>,
    figures: Cache<Figure, Rc<Sprite>>,
}

impl SpriteCache {
    pub fn art(&mut self, art: Art, area: Rect) -> Rc<Sprite> {
        cached(&mut self.art, (art, area.w, area.h), || art.sprite(area.w, area.h))
    }

    pub fn figure(&mut self, figure: &Figure) -> Rc<Sprite> {
        cached(&mut self.figures, figure.at_origin(), || figure.sprite())
    }
}

fn cached<K: Hash + Eq>(
    cache: &mut Cache<K, Rc<Sprite>>,
    key: K,
    make: impl FnOnce() -> Sprite,
) -> Rc<Sprite> {
    if cache.len() >= MOST_SPRITES {
        cache.clear();
    }
    Rc::clone(cache.entry(key).or_insert_with(|| Rc::new(make())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::gfx::Color;

    #[test]
    fn art_is_kept_but_not_without_end() {
        let (mut cache, area) = (SpriteCache::default(), Rect::new(0, 0, 4, 4));
        let first = cache.art(Art::Glow, area);
        assert!(Rc::ptr_eq(&first, &cache.art(Art::Glow, area)));
        for shade in 0..MOST_SPRITES as u32 {
            cache.art(Art::Dot(Color::hex(shade)), area);
        }
        assert_eq!(Rc::strong_count(&first), 1);
    }
}
