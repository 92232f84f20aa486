//! The list of studies. Only the visible page is read, and never on the drawing thread.

use serde_json::{Value, json};

use super::list::{ListEvent, ListRow, PagedList, ROWS_A_PAGE};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task, words};
use crate::device::Incoming;
use crate::i18n::{FileText, Label, Lang, StudyHeading, StudyText};
use crate::store::{ListedStudy, SaveError};
use crate::ui::{Button, Layout, Tone, View, buttons, place};

const STUDY: [Button; ROWS_A_PAGE] = buttons!("study_": 1 2 3 4 5 6);
const NEW: Button = Button("new");
/// More than a row has room for.
const MOVES_IN_A_TITLE: usize = 12;

#[derive(Default)]
pub struct StudyList {
    list: PagedList,
    rows: Vec<ListedStudy>,
    listing: Task<Result<(usize, Vec<ListedStudy>), SaveError>>,
    has_failed: bool,
}

impl StudyList {
    pub fn new(model: &Model) -> Self {
        let mut screen = Self::default();
        screen.turn_to(0, model);
        screen
    }

    fn turn_to(&mut self, page: usize, model: &Model) {
        let (first, store) = (self.list.turn_to(page).start, model.store.clone());
        self.listing =
            Task::new(move |_| store.ask(move |store| store.studies(first, ROWS_A_PAGE))).awaited();
    }

    fn status(&self) -> Option<StudyText> {
        match self.list.count {
            _ if self.has_failed => Some(StudyText::Unlistable),
            _ if self.listing.is_pending() => None,
            0 => Some(StudyText::NoStudies),
            _ => Some(StudyText::TapToOpen),
        }
    }
}

fn row<'a>(study: &'a ListedStudy, button: Button, lang: Lang) -> ListRow<'a> {
    let position = &study.bookmark.miniature;
    let moves = position.moves();
    let name = study.bookmark.title.clone().unwrap_or_else(|| {
        let first = moves.iter().take(MOVES_IN_A_TITLE);
        let labels = first.map(|played| played.point().map_or("-".into(), |point| point.label()));
        Vec::from_iter(labels).join(" ")
    });
    let extent = match moves.len() {
        0 => lang.fill(StudyText::Stones, &[&position.board().stones().count()]),
        count => lang.fill(Label::Moves, &[&count]),
    };
    ListRow {
        button,
        title: format!("{}  {name}", lang.fill(StudyText::Number, &[&study.number])),
        detail: lang
            .fill(Label::GameLine, &[&position.size(), &lang.say(words::rule(position.rule())), &extent]),
        is_complaint: false,
        miniature: Some(position),
        can_delete: true,
    }
}

impl Screen for StudyList {
    fn name(&self) -> &'static str {
        "studies"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        let lang = view.lang;
        view.backdrop(None);
        view.title(StudyHeading::Studies);
        for (index, study) in self.rows.iter().enumerate() {
            self.list.draw_row(view, index, row(study, STUDY[index], lang));
        }
        if self.list.draw_question(view, StudyHeading::AskDeleteStudy, StudyText::AskDeleteStudy) {
            return;
        }
        let status = self.status().map_or(lang.say(FileText::Reading), |status| lang.say(status));
        self.list.draw_paging(view, status.into(), self.has_failed);
        let half = |index| place::half(place::LOWER_BUTTONS, index);
        view.button(Button::BACK, half(0), lang.say(Label::Back), Tone::Plain);
        view.button(NEW, half(1), lang.say(StudyText::New), Tone::Plain);
    }

    fn on_incoming(&mut self, incoming: &Incoming, _context: &mut Context<'_>) -> Option<Action> {
        Route::bringing_in(incoming).map(Action::Open)
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        match self.list.press(button) {
            Some(ListEvent::TurnTo(page)) => self.turn_to(page, context.model),
            Some(ListEvent::Delete(row)) => {
                context.model.studies.delete(self.rows.remove(row).id);
                self.list.count -= 1;
                self.turn_to(self.list.page, context.model);
            }
            None => {}
        }
        match (button, button.index_in(&STUDY).and_then(|row| self.rows.get(row))) {
            (_, Some(study)) => Action::Go(Route::StoredStudy(study.id)),
            (NEW, _) => Action::Go(Route::study(context.model.new_study())),
            (Button::BACK, _) => Action::Close,
            _ => Action::Stay,
        }
    }

    fn task(&self) -> Option<&Job> {
        self.listing.job()
    }

    fn on_answer(&mut self, _context: &mut Context<'_>) {
        let Some(answer) = self.listing.take_answer() else { return };
        self.has_failed = answer.as_ref().inspect_err(|why| log::warn!("{why}")).is_err();
        (self.list.count, self.rows) = answer.unwrap_or_default();
        // The question was about a row of the page before.
        self.list.doomed = None;
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        json!({"studies": self.list.count, "page": self.list.page + 1})
    }
}
