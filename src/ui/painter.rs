//! Keeps the screen equal to a list of items, by repainting only where the list changed.

use std::rc::Rc;

use super::sprites::SpriteCache;
use super::{Grid, Item, Shape, backdrop};
use crate::ui::gfx::{Canvas, Color, Damage, Fonts, Rect, Sprite, TextBlock, Xy};

/// The screen is painted in bands of about this many pixels, and each is shown while it is still in the
/// processor's cache. So a pixel goes to main memory once, however many items lie on it.
const BAND_PIXELS: i32 = 48 * 1024;
/// Filling a narrower stretch costs less than skipping it.
const NARROWEST_SOLID: i32 = 64;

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
    /// A rectangle that it hides, if that is large enough to be worth painting round.
    fn solid(&self) -> Option<Rect> {
        let Prepared::Sprite(sprite) = &self.prepared else { return None };
        let solid = sprite.solid().filter(|solid| solid.w >= NARROWEST_SOLID)?;
        Some(solid.moved(self.item.area.top_left()))
    }

    /// `above` are the items that are drawn after it.
    fn draw(&self, canvas: &mut Canvas, above: &[&Self]) {
        let area = self.item.area;
        match &self.prepared {
            Prepared::Fill(color) => {
                // Cards and buttons hide half of the panel.
                let hidden: Vec<Rect> = above.iter().filter_map(|shown| shown.solid()).collect();
                canvas.fill_around(area.intersect(canvas.bounds()), *color, &hidden);
            }
            Prepared::Backdrop(backdrop) => canvas.copy(backdrop, area.top_left()),
            Prepared::Sprite(sprite) => sprite.draw(canvas, area.top_left()),
            Prepared::Text(block) => block.draw(canvas),
        }
    }
}

pub struct Painter {
    screen: Rect,
    band: Canvas,
    shown: Vec<Shown>,
    fonts: Fonts,
    sprites: SpriteCache,
    wood: Option<Rc<Canvas>>,
    /// Only the latest, as each takes a megabyte.
    board: Option<(Grid, Rc<Canvas>)>,
}

impl Painter {
    pub fn new(size: Xy) -> Self {
        Self {
            screen: Rect::new(0, 0, size.x, size.y),
            band: Canvas::new(0, 0),
            shown: Vec::new(),
            fonts: Fonts::new(),
            sprites: SpriteCache::default(),
            wood: None,
            board: None,
        }
    }

    /// `items` go from back to front, and must cover the screen. `present` gets what changed, band by band.
    pub fn paint(&mut self, items: Vec<Item>, present: &mut dyn FnMut(&Canvas)) {
        for &area in self.replace(items).rects() {
            let rows = (BAND_PIXELS / area.w).max(1);
            for y in (area.y..area.bottom()).step_by(rows as usize) {
                self.repaint(Rect { y, h: rows, ..area }.intersect(area));
                present(&self.band);
            }
        }
    }

    /// All of `items`, on a canvas of their own.
    #[cfg(any(test, debug_assertions))]
    pub fn picture(&mut self, items: Vec<Item>) -> Canvas {
        let mut picture = Canvas::new(self.screen.w, self.screen.h);
        self.forget();
        self.paint(items, &mut |band| picture.copy(band, Xy::zero()));
        picture
    }

    /// Makes the next paint lay out and draw everything.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Old items are kept only in their old order, so what is undamaged is also stacked as before.
    fn replace(&mut self, items: Vec<Item>) -> Damage {
        let mut damage = Damage::default();
        let screen = self.screen;
        // The board and its stones come first, and seldom change.
        let unchanged =
            self.shown.iter().zip(&items).take_while(|(shown, item)| shown.item == **item).count();
        let mut old = self.shown.split_off(unchanged).into_iter();
        for item in items.into_iter().skip(unchanged) {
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
        self.band.move_to(area);
        let mut seen = Vec::with_capacity(self.shown.len());
        seen.extend(self.shown.iter().filter(|shown| shown.ink.overlaps(area)));
        for (index, shown) in seen.iter().enumerate() {
            shown.draw(&mut self.band, &seen[index + 1..]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Label, Lang};
    use crate::rules::{Point, Position, Rule, points};
    use crate::ui::{Layout, View};

    fn fill(x: i32, w: i32, color: Color) -> Item {
        Item { area: Rect::new(x, 0, w, 1), shape: Shape::Fill(color) }
    }

    /// Returns the areas that changed.
    fn paint(painter: &mut Painter, screen: &mut Canvas, items: Vec<Item>) -> Vec<Rect> {
        let mut areas = Vec::new();
        painter.paint(items, &mut |band| {
            screen.copy(band, Xy::zero());
            areas.push(band.bounds());
        });
        areas
    }

    #[test]
    fn only_changes_are_repainted() {
        let (mut painter, mut screen) = (Painter::new(Xy::new(8, 1)), Canvas::new(8, 1));
        let mut with_dot_at = |x| {
            let items = vec![fill(0, 8, Color::BLACK), fill(x, 1, Color::WHITE), fill(7, 1, Color::WHITE)];
            paint(&mut painter, &mut screen, items)
        };
        with_dot_at(1);
        assert_eq!(with_dot_at(1), []);
        assert_eq!(with_dot_at(4), [Rect::new(4, 0, 1, 1), Rect::new(1, 0, 1, 1)]);
        assert_eq!(screen.ascii(), ["....#..#"]);
    }

    #[test]
    fn a_change_of_order_is_a_change() {
        let (mut painter, mut screen) = (Painter::new(Xy::new(4, 1)), Canvas::new(4, 1));
        paint(&mut painter, &mut screen, vec![fill(0, 3, Color::WHITE), fill(1, 3, Color::BLACK)]);
        paint(&mut painter, &mut screen, vec![fill(1, 3, Color::BLACK), fill(0, 3, Color::WHITE)]);
        assert_eq!(screen.ascii(), ["###."]);
    }

    #[test]
    fn bands_join_into_the_picture_of_painting_all_at_once() {
        let layout = Layout::new(Xy::new(801, 483)).unwrap();
        let mut view = View::new(layout, Lang::Zh, None);
        let position = Position::after(15, Rule::Renju, &points("h8 h9 i10 a1 o15 g7")).unwrap();
        view.numbered_position(&position, Some(Point::new(2, 3)));
        view.question(Label::Undo, "Five in a row", [Label::Undo, Label::Back]);
        let mut painter = Painter::new(layout.size());
        let picture = painter.picture(view.items);
        painter.repaint(layout.screen);
        assert!(picture == painter.band);
    }
}
