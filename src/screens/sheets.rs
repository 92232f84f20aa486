//! The list of a pupil's open sheets of homework.

use serde_json::{Value, json};

use super::list::{ListEvent, ListRow, PagedList, ROWS_A_PAGE};
use super::puzzle::words;
use super::{Action, Context, Input, Model, Route, Screen};
use crate::club::Sheet;
use crate::i18n::{Label, LearningHeading, LearningSentence};
use crate::learn::Source;
use crate::rules::Position;
use crate::ui::{Button, Layout, Tone, View, buttons, place};

const SHEET: [Button; ROWS_A_PAGE] = buttons!("sheet_": 1 2 3 4 5 6);

/// It keeps no sheets, as the club may send others at any time.
#[derive(Default)]
pub struct SheetList {
    page: usize,
}

/// To the first problem that is still to be solved.
pub fn route_into(sheet: &Sheet, model: &Model) -> Route {
    let homework = sheet.homework(&model.roster.open_sheets());
    Source::homework(homework, model.learning()).map_or(Route::Menu, Route::Puzzle)
}

/// That of the problem to which [`route_into`] leads.
pub fn next_position<'a>(sheet: &'a Sheet, model: &Model) -> Option<&'a Position> {
    let index = sheet.standings(model.learning()).position(|standing| !standing.is_done());
    sheet.problems.get(index.unwrap_or(0)).map(|problem| &problem.exercise.position)
}

impl SheetList {
    /// With the sheets on its page.
    fn list<'a>(&self, model: &'a Model) -> (PagedList, Vec<&'a Sheet>) {
        let sheets = model.roster.open_sheets();
        let mut list = PagedList { count: sheets.len(), ..PagedList::default() };
        let shown = sheets[list.turn_to(self.page)].to_vec();
        (list, shown)
    }
}

impl Screen for SheetList {
    fn name(&self) -> &'static str {
        "sheets"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, (list, sheets)) = (view.lang, self.list(model));
        view.backdrop(None);
        view.title(LearningHeading::Homework);
        for (index, sheet) in sheets.into_iter().enumerate() {
            let row = ListRow {
                button: SHEET[index],
                title: sheet.title.clone(),
                detail: words::solved(lang, sheet.standings(model.learning())),
                is_complaint: false,
                miniature: next_position(sheet, model),
                can_delete: false,
            };
            list.draw_row(view, index, row);
        }
        let status =
            if list.count == 0 { LearningSentence::NoHomework } else { LearningSentence::ChooseSheet };
        list.draw_paging(view, lang.say(status).into(), false);
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        let (mut list, sheets) = self.list(context.model);
        if let Some(ListEvent::TurnTo(page)) = list.press(button) {
            self.page = page;
        }
        match button.index_in(&SHEET).and_then(|row| sheets.get(row)) {
            Some(sheet) => Action::Open(route_into(sheet, context.model)),
            None if button == Button::BACK => Action::Close,
            None => Action::Stay,
        }
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let (list, _) = self.list(model);
        json!({"sheets": list.count, "page": list.page + 1})
    }
}
