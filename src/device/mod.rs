//! The edge of the program: a screen, a finger, a speaker and a clock.

mod allocator;
mod clipboard;
mod dialogs;
pub mod input;
#[cfg(target_os = "linux")]
pub mod linux;
mod mock;
#[cfg(unix)]
mod self_pipe;
mod signals;
pub mod sound;
pub mod speaker;
mod surface;
#[cfg(not(target_arch = "arm"))]
pub mod window;

use std::sync::Arc;
use std::time::Duration;

pub use allocator::give_back_large_blocks;
pub use clipboard::{Clipboard, Incoming};
pub use dialogs::Dialogs;
pub use mock::Mock;
pub use signals::QuitSignal;
pub use surface::Surface;

use crate::device::input::{Keystroke, Mouse, Touch};
use crate::device::sound::{Sound, Volume};
use crate::ui::gfx::{Canvas, Rect, Xy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Touch(Touch),
    /// The touch device went away (`false`) or came back.
    TouchPresent(bool),
    Mouse(Mouse),
    Key(Keystroke),
    Incoming(Incoming),
    /// [`Platform::size`] has changed, and the picture is lost.
    Resized,
    Quit,
}

/// Ends a [`Platform::wait`] from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub trait Platform {
    /// Width and height.
    fn size(&self) -> Xy;

    /// Monotonic time since the start.
    fn now(&self) -> Duration;

    /// Sleeps until something happens or the deadline passes, and returns all that is pending.
    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event>;

    /// Shows a part of the screen, where its bounds say.
    fn present(&mut self, part: &Canvas);

    /// Begins a sound, and does not wait for it. Where none can be made, there is silence.
    fn sound(&mut self, sound: Sound, volume: Volume);

    /// Whether the computer's answers may arrive at any moment. A script says when they do.
    fn takes_answers(&self) -> bool {
        true
    }

    /// Only a desktop has them.
    fn dialogs(&self) -> Option<Dialogs> {
        None
    }

    /// The board has none.
    fn clipboard(&self) -> Option<Arc<dyn Clipboard>> {
        None
    }

    /// Lets the system's input method work at this caret; with none, keys come as they are.
    fn place_caret(&mut self, _caret: Option<Rect>) {}

    /// A platform whose `wait` returns often anyway needs none.
    fn waker(&self) -> Waker {
        Arc::new(|| {})
    }
}
