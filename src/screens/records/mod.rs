//! The list of games. Only the visible page is read, and never on the drawing thread.

mod copying;
mod faults;
mod homework;
mod lines;
mod reading;
mod row;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub use faults::{cause_and_cure, reason as why_unreadable};
pub use reading::{Collection, Doubts, GamesFile};
use reading::{Contents, Reply, Request};
use row::Row;
use serde_json::{Value, json};

use super::list::{ListEvent, PagedList, ROWS_A_PAGE};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task};
use crate::device::Incoming;
use crate::i18n::{FileText, Heading, Label, Lang, Sentence};
use crate::learn::study::Study;
use crate::record::Fault;
use crate::store::{Archive, CopyFailure, CopyReport, SaveError};
use crate::ui::{Button, Layout, Tone, View, buttons, place};

const EXPORT: Button = Button("export");
const RECORD: [Button; ROWS_A_PAGE] = buttons!("record_": 1 2 3 4 5 6);
/// Below this many pixels between lines, numbered stones cannot be read.
const FINEST_PITCH: i32 = 15;

enum Source {
    Archive(Archive, Vec<OsString>),
    Collection(Collection),
    /// Nothing is stored.
    Nowhere,
}

pub struct Records {
    source: Source,
    list: PagedList,
    rows: Vec<Row>,
    message: Option<String>,
    /// One task runs at a time: the first of these. One that is interrupted starts again.
    searching: Task<Option<PathBuf>>,
    naming: Task<Result<Vec<OsString>, SaveError>>,
    opening: Task<Reply>,
    listing: Task<Reply>,
    exporting: Task<Result<CopyReport, SaveError>>,
    /// What the last copy to a stick left out.
    not_copied: HashMap<OsString, CopyFailure>,
    /// What a tapped row has turned out to hold, until the next tick shows it.
    opened: Option<Contents>,
    tapped_row: usize,
    /// The file whose lines are in question.
    asking: Option<GamesFile>,
    /// It waits for all other tasks.
    checking: Task<Option<(usize, usize)>>,
    /// Of a collection: the first game that has a fault, and how many have.
    faulty_games: Option<(usize, usize)>,
}

impl Records {
    pub fn of_archive(model: &Model) -> Self {
        let source = |archive: &Archive| Source::Archive(archive.clone(), Vec::new());
        let mut records = Self::new(model.archive.as_ref().map_or(Source::Nowhere, source), model.lang);
        records.read_names(None, model);
        records
    }

    pub fn of_collection(collection: Collection, model: &Model) -> Self {
        let (file, count) = (collection.file.clone(), collection.count);
        let mut records = Self::new(Source::Collection(collection), model.lang);
        if count == 1 {
            records.asking = Some(file);
        } else {
            records.checking = Task::new(move |run| file.faulty_games(run.stop)).awaited();
        }
        records
    }

    fn new(source: Source, lang: Lang) -> Self {
        let mut records = Self {
            source,
            list: PagedList::default(),
            rows: Vec::new(),
            message: None,
            searching: Task::default(),
            naming: Task::default(),
            opening: Task::default(),
            listing: Task::default(),
            exporting: Task::default(),
            not_copied: HashMap::new(),
            opened: None,
            tapped_row: 0,
            asking: None,
            checking: Task::default(),
            faulty_games: None,
        };
        records.turn_to(0, lang);
        records
    }

    fn count(&self) -> usize {
        match &self.source {
            Source::Archive(_, names) => names.len(),
            Source::Collection(collection) => collection.count,
            Source::Nowhere => 0,
        }
    }

    fn turn_to(&mut self, page: usize, lang: Lang) {
        self.list.count = self.count();
        let shown = self.list.turn_to(page);
        let request = match &self.source {
            Source::Archive(archive, names) => {
                self.rows = names[shown.clone()].iter().map(|name| Row::of_file(name, lang)).collect();
                Request::Files(names[shown].iter().map(|name| GamesFile::at(archive.path(name))).collect())
            }
            Source::Collection(Collection { file, count: 1, .. }) => {
                self.rows = vec![Row::of_file(file.path.file_name().unwrap_or_default(), lang)];
                Request::Files(vec![file.clone()])
            }
            Source::Collection(Collection { file, .. }) => {
                self.rows = shown.clone().map(|index| Row::of_game(index + 1, lang)).collect();
                Request::Games(file.clone(), shown.start)
            }
            Source::Nowhere => return,
        };
        self.listing = request.task();
    }

    /// A game is read again, as its row keeps none of its variations.
    fn open(&mut self, row: usize, context: &Context<'_>) -> Action {
        self.tapped_row = row;
        if let Some(known @ (Contents::Collection(_) | Contents::Unreadable(_))) = &self.rows[row].contents {
            return self.show(known.clone(), context);
        } else if let Some((file, game)) = self.place_of(row) {
            self.opening = Request::Open(file, game).task();
        }
        Action::Stay
    }

    /// A row's file, and the index of its game unless it stands for all of the file.
    fn place_of(&self, row: usize) -> Option<(GamesFile, Option<usize>)> {
        let index = self.list.index(row);
        match &self.source {
            Source::Archive(archive, names) => Some((GamesFile::at(archive.path(names.get(index)?)), None)),
            Source::Collection(Collection { file, count, .. }) => {
                Some((file.clone(), (*count > 1).then_some(index)))
            }
            Source::Nowhere => None,
        }
    }

    fn show(&mut self, contents: Contents, context: &Context<'_>) -> Action {
        let lang = context.model.lang;
        self.message = Some(match contents {
            Contents::Game(game, _) if context.layout.grid(game.position().size()).pitch < FINEST_PITCH => {
                lang.fill(Sentence::TooLargeToShow, &[&game.position().size()])
            }
            Contents::Game(study, _) if self.rows[self.tapped_row].is_study(&study) => {
                return Action::Open(Route::study(Study::of_record(&study, study.position())));
            }
            Contents::Game(game, _) => return Action::Open(Route::Review(game)),
            Contents::Collection(file) => return Action::Open(Route::Collection(file)),
            Contents::Problems(problems) => return self.open_homework(problems, context.model),
            Contents::Unreadable(error) if error.fault() == Fault::TwoReadings => {
                self.asking = self.place_of(self.tapped_row).map(|(file, _)| file);
                return Action::Stay;
            }
            Contents::Unreadable(error) => faults::cause_and_cure(lang, &error),
        });
        Action::Stay
    }

    fn take(&mut self, reply: Reply) {
        match reply {
            Reply::Row(index, contents) => {
                if let Some(row) = self.rows.get_mut(index) {
                    row.contents = Some(contents);
                }
            }
            Reply::PageDone => {
                for row in &mut self.rows {
                    row.contents.get_or_insert_with(|| Contents::Unreadable(reading::gone()));
                }
            }
            Reply::Opened(contents) => self.opened = Some(contents),
        }
    }

    /// The store does it, after the records that it still has to write, and after deleting `doomed`.
    fn read_names(&mut self, doomed: Option<usize>, model: &Model) {
        let Source::Archive(archive, names) = &self.source else { return };
        let doomed = doomed.map(|row| names[self.list.index(row)].clone());
        let (archive, store) = (archive.clone(), model.store.clone());
        let work = move || {
            let (archive, doomed) = (archive.clone(), doomed.clone());
            store.ask(move |store| {
                doomed.map_or(Ok(()), |name| store.delete_record(&name))?;
                Ok(archive.names())
            })
        };
        self.naming = Task::new(move |_| work()).awaited();
    }

    fn take_names(&mut self, answer: Result<Vec<OsString>, SaveError>, lang: Lang) {
        match (answer, &mut self.source) {
            (Ok(fresh), Source::Archive(_, names)) if fresh != *names => {
                // A row that was tapped meanwhile is another row now, or none.
                (*names, self.list.doomed, self.opened) = (fresh, None, None);
                self.opening.cancel();
                self.turn_to(self.list.page, lang);
            }
            (Ok(_), _) => {}
            (Err(why), _) => {
                log::warn!("cannot delete the record: {why}");
                self.message = Some(lang.say(Sentence::NotDeleted).into());
            }
        }
    }

    /// What stands in the panel while nothing is going on.
    fn warning(&self, lang: Lang) -> Option<String> {
        if self.opening.is_pending() || self.exporting.is_pending() {
            return None;
        }
        let faults = self.faulty_games.map(|(first, count)| match count {
            1 => lang.fill(FileText::FaultyGame, &[&first]),
            _ => lang.fill(FileText::FaultyGames, &[&count, &first]),
        });
        faults.or_else(|| {
            Some(lang.fill(FileText::AboutGuess, &[&self.rows.iter().find_map(Row::guess)?.0.name()]))
        })
    }

    fn status(&self, lang: Lang) -> String {
        if let Some(warning) = self.message.clone().or_else(|| self.warning(lang)) {
            return warning;
        }
        let status = if self.opening.is_pending() || self.naming.is_pending() {
            lang.say(FileText::Reading)
        } else if self.exporting.is_pending() {
            lang.say(Sentence::Copying)
        } else if self.count() == 0 {
            lang.say(Sentence::NoRecords)
        } else {
            lang.say(Sentence::TapToReview)
        };
        status.into()
    }
}

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        let (lang, is_archive) = (view.lang, matches!(self.source, Source::Archive(..)));
        view.backdrop(None);
        view.title(Heading::Records);
        for (index, row) in self.rows.iter().enumerate() {
            let mut row = row.listed(RECORD[index], is_archive, self.why_not_copied(index, lang), lang);
            row.is_complaint |= self.asking.is_some() && index == self.tapped_row;
            self.list.draw_row(view, index, row);
        }
        if self.list.draw_question(view, Heading::AskDelete, Sentence::AskDelete) {
            return;
        }
        self.draw_homework_button(view);
        if self.draw_lines_question(view) {
            return;
        }
        self.list.draw_paging(view, self.status(lang), self.message.is_some() || self.faulty_games.is_some());
        let can_copy = is_archive && self.count() > 0 && !self.exporting.is_pending();
        view.button_row(
            place::LOWER_BUTTONS,
            &[
                (Button::BACK, Label::Back, Tone::Plain),
                (EXPORT, Label::Export, Tone::Plain.enabled_if(can_copy)),
            ],
        );
    }

    fn on_incoming(&mut self, incoming: &Incoming, _context: &mut Context<'_>) -> Option<Action> {
        Route::bringing_in(incoming).map(Action::Open)
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        if let Some(contents) = self.opened.take_if(|_| input == Input::Tick) {
            return self.show(contents, context);
        }
        let (Input::Press(button), model) = (input, &*context.model) else { return Action::Stay };
        if self.searching.is_pending() && button != Button::BACK {
            return Action::Stay;
        }
        self.message = None;
        self.opening.cancel();
        self.opened = None;
        match self.list.press(button) {
            Some(ListEvent::TurnTo(page)) => self.turn_to(page, model.lang),
            Some(ListEvent::Delete(row)) => self.read_names(Some(row), model),
            None => {}
        }
        if button == homework::HOMEWORK {
            self.read_homework();
        }
        let was_asking = self.answer_lines_question(button);
        if let Some(row) = button.index_in(&RECORD) {
            return self.open(row, context);
        }
        match button {
            EXPORT => self.export(model),
            Button::BACK if !was_asking => return Action::Close,
            _ => {}
        }
        Action::Stay
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.opened.as_ref().map(|_| Duration::ZERO)
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        let lang = context.model.lang;
        if let Some(stick) = self.searching.take_answer() {
            self.copy_to(stick, context.model);
        }
        if let Some(names) = self.naming.take_answer() {
            self.take_names(names, lang);
        }
        if let Some(reply) = self.opening.take_answer().or_else(|| self.listing.take_answer()) {
            self.take(reply);
        }
        self.faulty_games = self.checking.take_answer().unwrap_or(self.faulty_games);
        if let Some(exported) = self.exporting.take_answer() {
            self.show_copy(exported, lang);
        }
    }

    /// A study that was saved meanwhile is a new record.
    fn on_return(&mut self, model: &Model) {
        self.read_names(None, model);
    }

    fn task(&self) -> Option<&Job> {
        let reading = self.naming.job().or(self.opening.job()).or(self.listing.job());
        self.searching.job().or(reading).or(self.exporting.job()).or(self.checking.job())
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        json!({"records": self.count(), "page": self.list.page + 1})
    }
}
