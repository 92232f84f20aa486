//! The list of games. Only the files on the visible page are read.

mod row;

use std::ffi::OsString;

use row::Row;
use serde_json::{Value, json};

use super::{Action, Answer, Context, Input, Model, Route, Screen, Task};
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::record::Record;
use crate::storage::{SaveError, find_stick};
use crate::ui::{Button, Layout, Tone, View, place, theme};

const EXPORT: Button = Button("export");
/// Each row's two buttons.
const RECORD: [Button; ROWS_A_PAGE] = [
    Button("record_1"),
    Button("record_2"),
    Button("record_3"),
    Button("record_4"),
    Button("record_5"),
    Button("record_6"),
];
const DELETE: [Button; ROWS_A_PAGE] = [
    Button("delete_1"),
    Button("delete_2"),
    Button("delete_3"),
    Button("delete_4"),
    Button("delete_5"),
    Button("delete_6"),
];

const ROWS_A_PAGE: usize = 6;
/// Below this many pixels between lines, numbered stones cannot be read.
const FINEST_PITCH: i32 = 15;

enum Source {
    Archive(Vec<OsString>),
    Collection(Vec<Record>),
}

pub struct Records {
    source: Source,
    page: usize,
    rows: Vec<Row>,
    /// The row whose deletion is in question.
    doomed: Option<usize>,
    message: Option<String>,
    task: Option<Task>,
}

impl Records {
    pub fn of_archive(model: &Model) -> Self {
        Self::new(Source::Archive(model.archive.iter().flat_map(|archive| archive.names()).collect()), model)
    }

    pub fn of_collection(games: Vec<Record>, model: &Model) -> Self {
        Self::new(Source::Collection(games), model)
    }

    fn new(source: Source, model: &Model) -> Self {
        let mut records = Self { source, page: 0, rows: Vec::new(), doomed: None, message: None, task: None };
        records.turn_to(0, model);
        records
    }

    fn count(&self) -> usize {
        match &self.source {
            Source::Archive(names) => names.len(),
            Source::Collection(games) => games.len(),
        }
    }

    fn last_page(&self) -> usize {
        self.count().saturating_sub(1) / ROWS_A_PAGE
    }

    fn turn_to(&mut self, page: usize, model: &Model) {
        self.page = page.min(self.last_page());
        let row = |index: usize| match &self.source {
            Source::Archive(names) => {
                Some(Row::of_file(model.archive.as_ref()?, names.get(index)?, model.lang))
            }
            Source::Collection(games) => Some(Row::of_game(index + 1, games.get(index)?.clone(), model.lang)),
        };
        self.rows = (self.page * ROWS_A_PAGE..).take(ROWS_A_PAGE).map_while(row).collect();
    }

    fn open(&mut self, row: usize, context: &Context<'_>) -> Action {
        let lang = context.model.lang;
        self.message = match &self.rows[row].games[..] {
            [] => Some(lang.say(Sentence::Unreadable).into()),
            [game] if context.layout.grid(game.position.size()).pitch < FINEST_PITCH => {
                Some(lang.fill(Sentence::TooLargeToShow, &[&game.position.size()]))
            }
            [game] => return Action::Open(Route::Review(Box::new(game.clone()))),
            games => return Action::Open(Route::Collection(games.to_vec())),
        };
        Action::Stay
    }

    fn delete(&mut self, row: usize, model: &Model) {
        let (Source::Archive(names), Some(archive)) = (&mut self.source, &model.archive) else { return };
        let index = self.page * ROWS_A_PAGE + row;
        match archive.delete(&names[index]) {
            Ok(()) => drop(names.remove(index)),
            Err(error) => {
                log::warn!("cannot delete {}: {error}", archive.path(&names[index]).display());
                self.message = Some(model.lang.say(Sentence::NotDeleted).into());
            }
        }
        self.turn_to(self.page, model);
    }

    fn export(&mut self, model: &Model) {
        self.task =
            model.archive.clone().zip(find_stick()).map(|(archive, stick)| Task::Export { archive, stick });
        self.message = self.task.is_none().then(|| model.lang.say(Sentence::NoStick).into());
    }

    fn status(&self, lang: Lang) -> String {
        match (&self.message, &self.task, self.count()) {
            (Some(message), ..) => message.clone(),
            (_, Some(_), _) => lang.say(Sentence::Copying).into(),
            (_, _, 0) => lang.say(Sentence::NoRecords).into(),
            _ => lang.say(Sentence::TapToReview).into(),
        }
    }
}

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        let (lang, is_archive) = (view.lang, matches!(self.source, Source::Archive(_)));
        view.backdrop(None);
        view.title(Heading::Records);
        for (index, row) in self.rows.iter().enumerate() {
            row.draw(view, index, is_archive, self.doomed == Some(index));
        }
        if self.doomed.is_some() {
            return view.question(
                Heading::AskDelete,
                lang.say(Sentence::AskDelete),
                [Label::Delete, Label::No],
            );
        }
        view.text(
            place::panel(104, 28),
            lang.fill(Label::PageOf, &[&(self.page + 1), &(self.last_page() + 1)]),
            theme::CAPTION,
        );
        view.sentence(self.status(lang), if self.message.is_some() { theme::GOLD } else { theme::MUTED });
        view.stepper(place::UPPER_BUTTONS, self.page > 0, self.page < self.last_page());
        let can_copy = is_archive && self.count() > 0 && self.task.is_none();
        view.button_row(
            place::LOWER_BUTTONS,
            &[
                (Button::BACK, Label::Back, Tone::Plain),
                (EXPORT, Label::Export, Tone::Plain.enabled_if(can_copy)),
            ],
        );
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let (Input::Press(button), model) = (input, &*context.model) else { return Action::Stay };
        self.message = None;
        let row_among = |buttons: [Button; ROWS_A_PAGE]| buttons.iter().position(|&it| it == button);
        let doomed = std::mem::replace(&mut self.doomed, row_among(DELETE));
        if let Some(row) = row_among(RECORD) {
            return self.open(row, context);
        }
        match (button, doomed) {
            (Button::YES, Some(row)) => self.delete(row, model),
            (Button::FIRST, _) => self.turn_to(0, model),
            (Button::PREVIOUS, _) => self.turn_to(self.page.saturating_sub(1), model),
            (Button::NEXT, _) => self.turn_to(self.page + 1, model),
            (Button::LAST, _) => self.turn_to(usize::MAX, model),
            (EXPORT, _) => self.export(model),
            (Button::BACK, _) => return Action::Close,
            _ => {}
        }
        Action::Stay
    }

    fn on_answer(&mut self, answer: Answer, context: &mut Context<'_>) {
        let lang = context.model.lang;
        self.task = None;
        self.message = Some(match answer {
            Answer::Exported(Ok(count)) => lang.fill(Sentence::Copied, &[&count]),
            Answer::Exported(Err(SaveError::Full)) => lang.say(Sentence::StickFull).into(),
            _ => lang.say(Sentence::NotCopied).into(),
        });
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        json!({"records": self.count(), "page": self.page + 1})
    }
}
