//! Keeps the canvas equal to a list of items, by repainting only where the list changed.

use std::convert::Infallible;
use std::rc::Rc;

use embedded_graphics::image::Image;
use embedded_graphics::prelude::{Drawable, Primitive};
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};

use super::sprites::SpriteCache;
use super::{Grid, Item, Shape, backdrop};
use crate::ui::gfx::{Canvas, Color, Damage, Fonts, Rect, Sprite, TextBlock, Xy};

/// The slow part of drawing an item, done once when it appears.
enum Prepared {
    Fill(Color),
    Backdrop(Rc<Canvas>),
    Sprite(Rc<Sprite>),
    Text(TextBlock),
}

struct Shown {
    item: Item,
    prepared: Prepared,
    /// Every pixel that the item touches.
    ink: Rect,
}

impl Shown {
    fn draw(&self, canvas: &mut Canvas) -> Result<(), Infallible> {
        let area = self.item.area;
        match &self.prepared {
            Prepared::Fill(color) => {
                Rectangle::from(area).into_styled(PrimitiveStyle::with_fill(*color)).draw(canvas)
            }
            Prepared::Sprite(sprite) => Image::new(sprite.as_ref(), area.top_left()).draw(canvas),
            Prepared::Text(block) => block.draw(canvas),
            Prepared::Backdrop(backdrop) => {
                canvas.copy(backdrop, area.top_left());
                Ok(())
            }
        }
    }
}

pub struct Painter {
    canvas: Canvas,
    shown: Vec<Shown>,
    fonts: Fonts,
    sprites: SpriteCache,
    wood: Option<Rc<Canvas>>,
    /// Only the latest, as each takes a megabyte.
    board: Option<(Grid, Rc<Canvas>)>,
}

impl Painter {
    pub fn new(size: Xy) -> Self {
        let canvas = Canvas::new(size.x, size.y);
        Self {
            canvas,
            shown: Vec::new(),
            fonts: Fonts::new(),
            sprites: SpriteCache::default(),
            wood: None,
            board: None,
        }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// `items` go from back to front, and must cover the screen. Returns what changed.
    pub fn paint(&mut self, items: Vec<Item>) -> Damage {
        let damage = self.replace(items);
        for &area in damage.rects() {
            self.repaint(area);
        }
        damage
    }

    /// Makes the next paint lay out and draw everything.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Old items are kept only in their old order, so what is undamaged is also stacked as before.
    fn replace(&mut self, items: Vec<Item>) -> Damage {
        let mut damage = Damage::default();
        let screen = self.canvas.bounds();
        let mut old = std::mem::replace(&mut self.shown, Vec::with_capacity(items.len())).into_iter();
        for item in items {
            let kept = old.as_slice().iter().position(|shown| shown.item == item).and_then(|skipped| {
                old.by_ref().take(skipped).for_each(|gone| damage.add(gone.ink.intersect(screen)));
                old.next()
            });
            let shown = kept.unwrap_or_else(|| {
                let fresh = self.prepare(item);
                damage.add(fresh.ink.intersect(screen));
                fresh
            });
            self.shown.push(shown);
        }
        old.for_each(|gone| damage.add(gone.ink.intersect(screen)));
        damage
    }

    fn prepare(&mut self, item: Item) -> Shown {
        let (area, mut ink) = (item.area, item.area);
        let prepared = match item.shape {
            Shape::Wood(grid) => Prepared::Backdrop(self.backdrop(area, grid)),
            Shape::Fill(color) => Prepared::Fill(color),
            Shape::Figure(ref figure) => Prepared::Sprite(self.sprites.figure(figure)),
            Shape::Art(art) => Prepared::Sprite(self.sprites.art(art, area)),
            Shape::Text(ref text, style) => {
                let block = TextBlock::new(&mut self.fonts, text, area, style);
                // The tests of whole matches turn this on, and fail if it says anything.
                if log::log_enabled!(log::Level::Debug) && !style.is_user_text && !block.fits {
                    log::debug!("text does not fit: {text:?} in {area:?}");
                }
                ink = block.ink;
                if log::log_enabled!(log::Level::Debug) && style.growth > 0 && self.has_text_in(ink) {
                    log::debug!("large text does not fit beside other text: {text:?} in {area:?}");
                }
                Prepared::Text(block)
            }
        };
        Shown { item, prepared, ink }
    }

    fn has_text_in(&self, area: Rect) -> bool {
        let mut texts = self.shown.iter().filter(|shown| matches!(shown.prepared, Prepared::Text(_)));
        texts.any(|text| !text.ink.intersect(area).is_empty())
    }

    fn backdrop(&mut self, area: Rect, grid: Option<Grid>) -> Rc<Canvas> {
        let wood = self.wood.get_or_insert_with(|| Rc::new(backdrop::wood(area.w, area.h)));
        let Some(grid) = grid else { return Rc::clone(wood) };
        self.board.take_if(|(ruled, _)| *ruled != grid);
        let (_, board) = self.board.get_or_insert_with(|| {
            let mut board = Canvas::clone(wood);
            let Ok(()) = backdrop::rule(&mut board, grid, &mut self.fonts);
            (grid, Rc::new(board))
        });
        Rc::clone(board)
    }

    fn repaint(&mut self, area: Rect) {
        self.canvas.set_clip(area);
        for shown in self.shown.iter().filter(|shown| !shown.ink.intersect(area).is_empty()) {
            let Ok(()) = shown.draw(&mut self.canvas);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(x: i32, w: i32, color: Color) -> Item {
        Item { area: Rect::new(x, 0, w, 1), shape: Shape::Fill(color) }
    }

    #[test]
    fn only_changes_are_repainted() {
        let mut painter = Painter::new(Xy::new(8, 1));
        let with_dot_at =
            |x| vec![fill(0, 8, Color::BLACK), fill(x, 1, Color::WHITE), fill(7, 1, Color::WHITE)];
        painter.paint(with_dot_at(1));
        assert_eq!(painter.paint(with_dot_at(1)).rects(), []);
        assert_eq!(painter.paint(with_dot_at(4)).rects(), [Rect::new(4, 0, 1, 1), Rect::new(1, 0, 1, 1)]);
        assert_eq!(painter.canvas().ascii(), ["....#..#"]);
    }

    #[test]
    fn a_change_of_order_is_a_change() {
        let mut painter = Painter::new(Xy::new(4, 1));
        painter.paint(vec![fill(0, 3, Color::WHITE), fill(1, 3, Color::BLACK)]);
        painter.paint(vec![fill(1, 3, Color::BLACK), fill(0, 3, Color::WHITE)]);
        assert_eq!(painter.canvas().ascii(), ["###."]);
    }
}
