//! Work that waits for the store, done one piece after another off the room's thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use crate::teacher::School;

pub type Errand = Box<dyn FnOnce(&School) + Send>;

pub struct Errands(Option<(Sender<Errand>, JoinHandle<()>)>);

impl Errands {
    /// `wake` is called after each.
    pub fn start(school: Arc<School>, wake: impl Fn() + Send + 'static) -> Self {
        let (errands, inbox) = mpsc::channel::<Errand>();
        let run = move |errand: Errand| {
            errand(&school);
            wake();
        };
        Self(Some((errands, thread::spawn(move || inbox.into_iter().for_each(run)))))
    }

    pub fn send(&self, errand: Errand) {
        if let Some((errands, _)) = &self.0 {
            let _ = errands.send(errand);
        }
    }
}

/// Those that were sent are finished, so that the store closes cleanly after them.
impl Drop for Errands {
    fn drop(&mut self) {
        if let Some((errands, thread)) = self.0.take() {
            drop(errands);
            let _ = thread.join();
        }
    }
}
