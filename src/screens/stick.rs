//! How a screen comes by a USB stick.

use std::path::PathBuf;

use super::{Model, Task};
use crate::i18n::{PlayersText, Sentence};
use crate::store;

/// The stick that is mounted. Where none is found, as on Windows and macOS, a desktop asks for a folder.
/// Name this task ahead of any other, since one that is interrupted would ask again.
pub fn search(model: &Model) -> Task<Option<PathBuf>> {
    let find = finder(model);
    Task::new(move |_| find()).awaited()
}

/// The work of [`search`], for a task with another answer.
pub fn finder(model: &Model) -> impl Fn() -> Option<PathBuf> + Send + Sync + use<> {
    let (dialogs, title) = (model.dialogs.clone(), model.lang.say(PlayersText::ChooseStick));
    let ask = move || dialogs.as_ref()?.pick_folder(title).map(store::stick_around);
    move || store::find_stick().or_else(&ask)
}

/// What to say during the search, if it can take long.
pub fn prompt(model: &Model) -> Option<String> {
    model.dialogs.as_ref().map(|_| model.lang.say(PlayersText::ChooseStick).into())
}

/// What to say when the search finds nothing.
pub fn absence(model: &Model) -> String {
    match model.dialogs {
        Some(_) => model.lang.say(PlayersText::NoFolder).into(),
        None => model.lang.say(Sentence::NoStick).into(),
    }
}
