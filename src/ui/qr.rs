//! QR codes.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Shape, View, theme};
use crate::ui::gfx::{Color, Rect};

/// In modules, as the standard asks.
const QUIET_ZONE: i32 = 4;

impl View {
    /// Every module is a whole number of pixels, so that a camera sees sharp edges.
    pub fn qr_code(&mut self, area: Rect, text: &str) {
        let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return };
        self.rounded(area, theme::CORNER, Color::WHITE);
        let area = self.layout.rect(area);
        let module = area.w / (code.size() + 2 * QUIET_ZONE);
        let square = Rect::around(area.centre(), module * code.size(), module * code.size());
        for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
            if code.get_module(x, y) && !code.get_module(x - 1, y) {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count() as i32;
                let dark = Rect::new(square.x + x * module, square.y + y * module, run * module, module);
                self.push(dark, Shape::Fill(Color::BLACK));
            }
        }
    }
}
