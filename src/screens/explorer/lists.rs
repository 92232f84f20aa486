//! The list of the games that were found, and that of the games and files that were left out.

use std::path::Path;

use super::{Explorer, GAME, Page};
use crate::i18n::{ExplorerText, FileText, Heading, Label, Lang};
use crate::learn::explorer::Ending;
use crate::learn::study::Study;
use crate::record::{Games, ReadError, Warnings};
use crate::rules::Stone;
use crate::screens::list::{ListRow, ROWS_A_PAGE};
use crate::screens::records::cause_and_cure;
use crate::screens::{Model, Route, Task, words};
use crate::store::{self, FoundGame, GameSource};
use crate::ui::{Button, Tone, View, place};

impl Explorer {
    pub(super) fn show_list(&mut self, page: Page, model: &Model) {
        self.page = page;
        self.turn_to(0, model);
    }

    pub(super) fn turn_to(&mut self, page: usize, model: &Model) {
        self.list.page = page;
        self.count_rows();
        self.look(model);
    }

    pub(super) fn count_rows(&mut self) {
        self.list.count = match self.page {
            Page::Skipped => self.findings.faults.len(),
            _ => self.findings.answer.statistics.total.games,
        };
        self.list.turn_to(self.list.page);
    }

    pub(super) fn open(&mut self, row: usize) {
        if self.page == Page::Skipped {
            let Some((source, number)) = self.findings.faults.get(self.list.index(row)).cloned() else {
                return;
            };
            self.opening = Task::new(move |_| read_again(&source, number)).awaited();
        } else if let Some(found) = self.findings.answer.listed.get(row).cloned() {
            let study = move || {
                let game = found.read()?;
                Ok(Route::study(Study::of_record(&game, &game.position().first(found.ply))))
            };
            self.opening = Task::new(move |_| study()).awaited();
        }
    }

    pub(super) fn take_opened(&mut self, model: &Model) {
        match self.opening.take_answer() {
            None => {}
            Some(Ok(route)) => self.opened = Some(route),
            Some(Err(why)) if self.page == Page::Skipped => {
                self.message = Some(cause_and_cure(model.lang, &why))
            }
            Some(Err(_)) => {
                self.message = Some(model.lang.say(ExplorerText::Changed).into());
                self.index_and_look(model);
            }
        }
    }

    pub(super) fn draw_list(&self, view: &mut View) {
        let (lang, is_of_faults) = (view.lang, self.page == Page::Skipped);
        view.backdrop(None);
        view.title(Heading::Records);
        let rows: Vec<[String; 2]> = if is_of_faults {
            let faults = self.findings.faults.iter().skip(self.list.index(0)).take(ROWS_A_PAGE);
            faults.map(|(source, number)| fault_lines(&source.path, *number, lang)).collect()
        } else {
            self.findings.answer.listed.iter().map(|game| game_lines(game, lang)).collect()
        };
        for (index, [title, detail]) in rows.into_iter().enumerate() {
            let (button, is_complaint) = (GAME[index], is_of_faults);
            let row = ListRow { button, title, detail, is_complaint, miniature: None, can_delete: false };
            self.list.draw_row(view, index, row);
        }
        let status = if self.opening.is_pending() || self.indexing.is_some() {
            lang.say(FileText::Reading)
        } else {
            lang.say(if is_of_faults { ExplorerText::TapForCause } else { ExplorerText::TapToOpen })
        };
        self.list.draw_paging(view, self.message.clone().unwrap_or(status.into()), self.message.is_some());
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }
}

/// The index has a fault only in English, so it is met again. One that has been mended opens.
fn read_again(source: &GameSource, number: Option<u32>) -> Result<Route, ReadError> {
    let mut games = Games::open(store::open_file(&source.path)?, source.defaults)?;
    let entry = games.pick(number.map_or(usize::MAX, |number| number as usize))?;
    Ok(Route::Review(Box::new(entry.replay(&mut Warnings::default())?)))
}

fn place_in_file(path: &Path, number: Option<u32>, lang: Lang) -> String {
    let number = number.map(|number| lang.fill(Label::RecordNumber, &[&number])).unwrap_or_default();
    format!("{}  {number}", path.file_name().unwrap_or_default().display())
}

fn fault_lines(path: &Path, number: Option<u32>, lang: Lang) -> [String; 2] {
    let what = if number.is_some() { ExplorerText::GameSkipped } else { ExplorerText::FileSkipped };
    [place_in_file(path, number, lang), lang.say(what).into()]
}

fn game_lines(FoundGame { path, number, facts, .. }: &FoundGame, lang: Lang) -> [String; 2] {
    let title = if facts.names == Default::default() {
        place_in_file(path, Some(*number), lang)
    } else {
        Stone::BOTH.map(|stone| words::player_name(facts.names[stone].as_ref(), stone, lang)).join(" – ")
    };
    let result = match facts.ending {
        Ending::Unfinished => lang.say(Label::Unfinished),
        Ending::BlackWins => lang.say(Heading::BlackWins),
        Ending::WhiteWins => lang.say(Heading::WhiteWins),
        Ending::Draw => lang.say(Heading::Draw),
    };
    let year = facts.year.map(|year| format!("{year} · ")).unwrap_or_default();
    let course = lang.fill(Label::MovesAndResult, &[&facts.moves, &result]);
    [title, format!("{year}{} · {course}", lang.say(words::rule(facts.rule)))]
}
