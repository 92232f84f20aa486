//! What scripts and the benchmark need from the loop, beyond touches.

use serde_json::{Value, json};

use super::App;
use crate::device::Platform;
use crate::ui::Shape;

impl App {
    /// Lays out, paints and presents the whole screen, as a change of screen does.
    pub fn redraw(&mut self, platform: &mut dyn Platform) {
        self.painter.forget();
        self.dirty = true;
        self.draw(platform);
    }

    /// What a painter with no past makes of the screen. Anything that the screen fails to cover is magenta.
    #[cfg(debug_assertions)]
    pub fn paint_afresh(&mut self) -> crate::ui::gfx::Canvas {
        let shape = Shape::Fill(crate::ui::gfx::Color::hex(0xff00ff));
        let mut items = self.view().items;
        items.insert(0, crate::ui::Item { area: self.layout.screen, shape });
        crate::ui::Painter::new(self.layout.size()).picture(items)
    }

    pub fn state(&mut self) -> Value {
        let view = self.view();
        let texts = view.items.into_iter().filter_map(|item| match item.shape {
            Shape::Text(text, _) => Some(Value::from(text)),
            _ => None,
        });
        let scene = self.screen.board(&self.model);
        let mut state = scene.map_or(json!({}), |scene| self.board.report(&scene, &self.layout));
        if let Value::Object(fields) = self.screen.report(&self.model, &self.layout) {
            fields.into_iter().for_each(|(name, value)| state[name] = value);
        }
        state["screen"] = json!(self.screen.name());
        state["club"] = self.model.report_club();
        state["clipboard"] = json!(self.model.clipboard.as_ref().and_then(|clipboard| clipboard.text()));
        state["text"] = texts.collect();
        let buttons = self.pointer.enabled().map(|hit_box| {
            (hit_box.button.0, json!([hit_box.area.x, hit_box.area.y, hit_box.area.w, hit_box.area.h]))
        });
        state["buttons"] = buttons.collect();
        state["ghost"] = json!(view.ghost.map(|point| point.to_string()));
        state["taps"] = json!(self.pointer.taps);
        state["last_tap"] = json!(self.pointer.last_tap.map(|at| [at.x, at.y]));
        state
    }
}
