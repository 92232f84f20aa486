//! The teacher's program. `web` serves `pages` to the teacher's own browser, and `room` serves boards and
//! pupils' browsers on another port. Both work on one [`School`], which keeps all in the ordinary store.

mod backup;
mod cards;
mod competition;
mod diary;
mod edit;
mod enrolment;
mod homework;
mod message;
mod pages;
mod pupils;
mod report;
mod room;
mod school;
mod stick;
#[cfg(test)]
mod tests;
mod web;

use std::io;
use std::sync::{Arc, mpsc};
use std::thread;

pub use enrolment::enrol;
pub use message::Message;
pub use school::School;

use crate::net::Reach;

/// A step that fails has something to tell the teacher.
type Result<T = ()> = std::result::Result<T, Message>;

/// Both listeners.
pub struct Server {
    school: Arc<School>,
    web: web::Listener,
    room: room::Service,
}

impl Server {
    pub fn start(school: School, reach: Reach) -> io::Result<Self> {
        let school = Arc::new(school);
        let room = room::Service::start(Arc::clone(&school), reach);
        Ok(Self { web: web::Listener::open(Arc::clone(&school), room.shared())?, room, school })
    }

    /// With its secret.
    pub fn address(&self) -> String {
        self.web.address()
    }

    /// Until the teacher stops it, on the page or with Ctrl-C.
    pub fn run(self) -> io::Result<()> {
        let (stop, stopped) = mpsc::channel::<()>();
        let outcome = thread::scope(|scope| {
            let school = &self.school;
            scope.spawn(move || diary::keep(school, &stopped));
            let outcome = self.web.serve();
            drop(stop);
            outcome
        });
        drop(self.room);
        outcome
    }
}
