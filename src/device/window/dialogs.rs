//! The system's dialogs, through rfd. A task asks for one, winit's loop opens it, and the task waits for it.
//!
//! macOS opens a dialog only while its loop runs, and we stop that loop to draw. A callback is the one
//! place where it is sure to be running.

use std::pin::Pin;
use std::sync::mpsc::{self, Sender};

use rfd::{AsyncFileDialog, FileHandle};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::Call;
use crate::device::Dialogs;

type OpenDialog = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

pub struct FolderRequest {
    title: String,
    reply: Sender<OpenDialog>,
}

impl FolderRequest {
    /// Returns at once.
    pub fn open_over(self, window: &Window) {
        let dialog = AsyncFileDialog::new().set_title(self.title).set_parent(window).pick_folder();
        let _ = self.reply.send(Box::pin(dialog));
    }
}

pub(super) fn through(event_loop: EventLoopProxy<Call>) -> Dialogs {
    Dialogs::new(move |title| {
        let (reply, dialog) = mpsc::channel();
        event_loop.send_event(Call::PickFolder(FolderRequest { title: title.into(), reply })).ok()?;
        pollster::block_on(dialog.recv().ok()?).map(|folder| folder.path().to_owned())
    })
}
