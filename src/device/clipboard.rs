//! What comes from other programs, and the clipboard that goes to them.

use std::fmt::Debug;
use std::path::PathBuf;

use crate::ui::gfx::Canvas;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// An input method has settled on this text.
    Typed(String),
    /// What an input method has so far. It replaces the last, and is not text yet.
    Composing(String),
    Pasted(String),
    Dropped(PathBuf),
}

/// Its setters return whether it took what they gave.
pub trait Clipboard: Debug + Send + Sync {
    fn text(&self) -> Option<String>;

    fn set_text(&self, text: String) -> bool;

    fn set_picture(&self, picture: &Canvas) -> bool;
}
