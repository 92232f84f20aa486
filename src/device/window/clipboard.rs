//! The system's clipboard, through arboard.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use crate::device::Clipboard;
use crate::ui::gfx::Canvas;

/// It connects when it is first used, and then stays: on X11, what was copied lives in its owner.
#[derive(Default)]
pub struct SystemClipboard(Mutex<Option<arboard::Clipboard>>);

impl SystemClipboard {
    fn with<T>(&self, call: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
        let mut connection = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = match &mut *connection {
            Some(clipboard) => call(clipboard),
            None => arboard::Clipboard::new().and_then(|clipboard| call(connection.insert(clipboard))),
        };
        answer.inspect_err(|why| log::warn!("cannot use the clipboard: {why}")).ok()
    }
}

impl Clipboard for SystemClipboard {
    fn text(&self) -> Option<String> {
        self.with(arboard::Clipboard::get_text)
    }

    fn set_text(&self, text: String) -> bool {
        self.with(|clipboard| clipboard.set_text(text)).is_some()
    }

    fn set_picture(&self, picture: &Canvas) -> bool {
        let size = picture.bounds().size();
        let mut rgba = Vec::new();
        for color in (0..size.y).flat_map(|y| picture.span(0, y, size.x)) {
            rgba.extend(color.channels());
            rgba.push(u8::MAX);
        }
        let image =
            arboard::ImageData { width: size.x as usize, height: size.y as usize, bytes: rgba.into() };
        self.with(|clipboard| clipboard.set_image(image)).is_some()
    }
}

impl fmt::Debug for SystemClipboard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("SystemClipboard")
    }
}
