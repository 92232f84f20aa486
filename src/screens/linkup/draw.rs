//! The tiles on the wood, the path of a pair, and the panel.

use embedded_graphics::prelude::{Primitive, Size};
use embedded_graphics::primitives::{Line, PrimitiveStyle, RoundedRectangle};

use super::{AGAIN, HINT, HelpUsed, Linkup, RESHUFFLE, SIDE, SOLVE};
use crate::extras::linkup::FieldCell;
use crate::i18n::{Heading, Label, LinkupText};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Shape, Tile, Tone, View, place, theme};

/// Where the cells are, in screen pixels. The pitch is whole, so that equal tiles are equal pixels.
pub struct TileLayout {
    corner: Xy,
    pub pitch: i32,
}

impl TileLayout {
    pub fn new(layout: &Layout) -> Self {
        let pitch = (56.0 * layout.scale) as i32;
        Self { corner: layout.xy(place::BOARD.centre()) - Xy::new(pitch, pitch) * SIDE / 2, pitch }
    }

    fn area(&self, cell: FieldCell) -> Rect {
        let at = self.corner + Xy::new(cell.col, cell.row) * self.pitch;
        Rect::new(at.x, at.y, self.pitch, self.pitch)
    }

    /// A cell outside the field stands for the narrow lane that runs round it.
    pub fn centre(&self, cell: FieldCell) -> Xy {
        let lane = self.pitch / 8;
        let along = |index: i32| (index * self.pitch + self.pitch / 2).clamp(-lane, SIDE * self.pitch + lane);
        self.corner + Xy::new(along(cell.col), along(cell.row))
    }

    pub fn cell_at(&self, at: Xy) -> FieldCell {
        let offset = at - self.corner;
        FieldCell::new(offset.y.div_euclid(self.pitch), offset.x.div_euclid(self.pitch))
    }
}

impl Linkup {
    pub(super) fn draw_tiles(&self, view: &mut View) {
        let tiles = TileLayout::new(&view.layout);
        let tile = |view: &mut View, cell, kind: u32, lit| {
            view.push(tiles.area(cell), Shape::Art(Art::Tile(Tile { kind: (kind - 1) as u8, lit })));
        };
        for &cell in self.hint.iter().flatten() {
            let glow = tiles.area(cell).inset(-tiles.pitch / 20, -tiles.pitch / 20);
            let glow =
                RoundedRectangle::with_equal_corners(glow.into(), Size::new_equal(tiles.pitch as u32 / 5));
            view.push_figure(glow.into_styled(PrimitiveStyle::with_fill(theme::MARK)));
        }
        for cell in self.field.tiles() {
            tile(view, cell, self.field.kind(cell), self.selected == Some(cell));
        }
        if let Some(leaving) = &self.leaving {
            let style = PrimitiveStyle::with_stroke(theme::ACCENT, tiles.pitch as u32 / 9);
            for leg in leaving.path.map(|cell| tiles.centre(cell)).windows(2) {
                view.push_figure(Line::new(leg[0], leg[1]).into_styled(style));
            }
            for end in [leaving.path[0], leaving.path[3]] {
                tile(view, end, leaving.kind, true);
            }
        }
    }

    pub(super) fn draw_panel(&self, view: &mut View) {
        let lang = view.lang;
        view.title(Heading::Linkup);
        self.draw_progress(view);
        let upper = |index| place::half(place::UPPER_BUTTONS, index);
        let lower = |index| place::half(place::LOWER_BUTTONS, index);
        view.button(Button::BACK, lower(0), lang.say(Label::Back), Tone::Plain);
        if self.pairs_left() == 0 {
            view.heading(lang.say(Heading::Cleared), theme::GOLD);
            let HelpUsed { hints, reshuffles, solved } = self.help;
            let summary = match (solved, hints + reshuffles) {
                (true, _) => LinkupText::SolvedForYou,
                (false, 0) => LinkupText::Unaided,
                (false, _) => LinkupText::Aided,
            };
            view.sentence(lang.fill(summary, &[&hints, &reshuffles]), theme::MUTED);
            return view.button(AGAIN, lower(1), lang.say(Label::Again), Tone::Accent);
        }
        let (stuck, solving) = (self.is_stuck(), self.is_solving());
        let (status, color) = match self.remark {
            _ if solving => (LinkupText::Solving, theme::TEXT),
            _ if stuck => (LinkupText::Stuck, theme::WARNING),
            Some(LinkupText::Blocked) => (LinkupText::Blocked, theme::WARNING),
            Some(remark) => (remark, theme::TEXT),
            None if self.selected.is_some() => (LinkupText::TapTwin, theme::TEXT),
            None if self.hint.is_some() => (LinkupText::Hinted, theme::TEXT),
            None => (LinkupText::Rule, theme::MUTED),
        };
        view.text(place::panel(214, 100), lang.say(status), theme::BODY.colored(color));
        view.button(HINT, upper(0), lang.say(Label::Hint), Tone::Plain.enabled_if(!stuck && !solving));
        let urged = if stuck { Tone::Accent } else { Tone::Plain };
        view.button(RESHUFFLE, upper(1), lang.say(LinkupText::Reshuffle), urged.enabled_if(!solving));
        let solve = if solving { LinkupText::Stop } else { LinkupText::Solve };
        view.button(SOLVE, lower(1), lang.say(solve), Tone::Plain);
    }

    fn draw_progress(&self, view: &mut View) {
        let (card, left) = (place::panel(116, 80), self.pairs_left() as i32);
        view.rounded(card, theme::CORNER, theme::CARD);
        let line = Rect::new(card.x + 18, card.y + 4, card.w - 36, 52);
        let caption = theme::BUTTON.colored(theme::MUTED).aligned(Align::Left);
        view.text(line, view.lang.say(LinkupText::PairsLeft), caption);
        view.text(line, left.to_string(), TextStyle::new(36, theme::TEXT).bold().aligned(Align::Right));
        let (bar, all) = (Rect { y: card.y + 60, h: 8, ..line }, SIDE * SIDE / 2);
        view.rounded(bar, 4, theme::CONTROL);
        if left < all {
            view.rounded(Rect { w: bar.w * (all - left) / all, ..bar }, 4, theme::GOLD);
        }
    }
}
