//! The screen's questions to the index, which a thread of its own asks.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, PoisonError};

use super::Explorer;
use crate::record::Defaults;
use crate::screens::list::ROWS_A_PAGE;
use crate::screens::{Model, Task};
use crate::store::{Answer, Archive, GameSource, Index, IndexProgress, Query, StoreHandle};

static STOPPED: AtomicBool = AtomicBool::new(true);

pub enum Report {
    Progress(IndexProgress),
    Done(Box<Findings>),
}

#[derive(Default)]
pub struct Findings {
    pub answer: Answer,
    /// Files, each with the number of a bad game, or with none if the fault is the file's.
    pub faults: Vec<(GameSource, Option<u32>)>,
    /// Also of those that are not listed.
    pub fault_count: usize,
    pub has_failed: bool,
}

impl Explorer {
    pub(super) fn index_and_look(&mut self, model: &Model) {
        (self.is_stopped, self.indexing) = (false, Some(IndexProgress::default()));
        self.looking = self.new_task(true, model);
    }

    pub(super) fn look(&mut self, model: &Model) {
        // Interrupted, the reading would first have to find its place again.
        self.must_look_again = self.indexing.is_some();
        if !self.must_look_again {
            // A stop may have come before the files were listed.
            let lists_files = self.is_stopped && self.looking.is_pending();
            self.looking = self.new_task(lists_files, model).awaited();
        }
    }

    fn new_task(&self, lists_files: bool, model: &Model) -> Task<Report> {
        let first = self.list.index(0);
        let (position, filter) = (self.position.clone(), model.exploring.filter.clone());
        let query = Query { position, filter, listed: first..first + ROWS_A_PAGE };
        let (index, is_stopped) = (Arc::clone(&self.index), self.is_stopped);
        let (archive, store) = (model.archive.clone(), model.store.clone());
        let opened = model.exploring.opened.clone();
        Task::new(move |run| {
            let mut index = index.lock().unwrap_or_else(PoisonError::into_inner);
            if lists_files {
                follow_files(&mut index, archive.as_ref(), &opened, &store);
            }
            let stop = if is_stopped { &STOPPED } else { run.stop };
            let answer = index.look_up(&query, stop, &|so_far| (run.progress)(Report::Progress(so_far)));
            let answer = answer.inspect_err(|why| log::warn!("cannot index the games: {why}"));
            let mut findings = Findings { has_failed: answer.is_err(), ..Findings::default() };
            findings.answer = answer.unwrap_or_default();
            for file in index.files() {
                let games = file.named_skips.iter().map(|&(number, _)| Some(number));
                let faults = games.chain(file.failure.as_ref().map(|_| None));
                findings.faults.extend(faults.map(|number| (file.source.clone(), number)));
                findings.fault_count += file.skipped + usize::from(file.failure.is_some());
            }
            Report::Done(Box::new(findings))
        })
    }

    pub(super) fn take_report(&mut self, model: &Model) {
        match self.looking.take_answer() {
            None => {}
            Some(Report::Progress(so_far)) => self.indexing = Some(so_far),
            Some(Report::Done(findings)) => {
                (self.findings, self.indexing) = (*findings, None);
                self.page_of_moves %= self.pages_of_moves();
                let page = self.list.page;
                self.count_rows();
                if self.must_look_again || self.list.page != page {
                    self.look(model);
                }
            }
        }
    }
}

fn follow_files(index: &mut Index, archive: Option<&Archive>, opened: &[GameSource], store: &StoreHandle) {
    // The store answers once it has written the last game. A second window changes nothing in the folder.
    let may_write = store.ask(|store| Ok(store.is_up_to_date())) == Ok(true);
    let mut sources = archive.map(|archive| archive.sources(Defaults::default())).unwrap_or_default();
    opened.iter().for_each(|source| source.clone().join(&mut sources));
    index.follow(archive.filter(|_| may_write).map(|archive| archive.index_path("records.db")), sources);
}
