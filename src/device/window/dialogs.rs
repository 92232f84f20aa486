//! The system's dialogs, through rfd. A task asks for one, winit's loop opens it, and the task waits for it.
//!
//! macOS opens a dialog only while its loop runs, and we stop that loop to draw. A callback is the one
//! place where it is sure to be running.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use rfd::{AsyncFileDialog, FileHandle};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::Call;
use crate::device::dialogs::{Dialogs, Question};

type OpenDialog = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

pub struct DialogRequest {
    question: Question,
    title: String,
    file_name: String,
    reply: Sender<OpenDialog>,
}

impl DialogRequest {
    /// Returns at once.
    pub fn open_over(self, window: &Window) {
        let dialog = AsyncFileDialog::new().set_title(self.title).set_parent(window);
        let _ = self.reply.send(match self.question {
            Question::Folder => Box::pin(dialog.pick_folder()),
            // With no filter, as a record's format is told from its content.
            Question::FileToOpen => Box::pin(dialog.pick_file()),
            Question::FileToSave => {
                Box::pin(dialog.add_filter("SGF", &["sgf"]).set_file_name(self.file_name).save_file())
            }
        });
    }
}

pub(super) fn through(event_loop: EventLoopProxy<Call>) -> Dialogs {
    Dialogs(Arc::new(move |question, title, file_name| {
        let (reply, dialog) = mpsc::channel();
        let request = DialogRequest { question, title: title.into(), file_name: file_name.into(), reply };
        event_loop.send_event(Call::OpenDialog(request)).ok()?;
        pollster::block_on(dialog.recv().ok()?).map(|chosen| chosen.path().to_owned())
    }))
}
