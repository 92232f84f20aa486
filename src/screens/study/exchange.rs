//! Games that come in and go out: by the clipboard, the system's dialogs, a dropped file or a stick.

use std::path::PathBuf;

use super::{Mode, StudyScreen};
use crate::device::Incoming;
use crate::i18n::{FileText, Lang, StudyText};
use crate::learn::study::{Study, StudyId};
use crate::record::{Defaults, Fault, Games, MOST_GAME_BYTES, ReadError, Record, Warnings};
use crate::rules::{Position, Rule, Start};
use crate::screens::records::Doubts;
use crate::screens::{GamesFile, Model, Route, Task, stick, why_unreadable};
use crate::store::{self, ImportReport};
use crate::ui::{Button, marked_diagram};

pub const COPY: Button = Button("copy");
pub const COPY_SGF: Button = Button("copy_sgf");
pub const COPY_PICTURE: Button = Button("copy_picture");
pub const PASTE: Button = Button("paste");
pub const OPEN: Button = Button("open");
pub const SAVE_AS: Button = Button("save_as");
pub const FROM_STICK: Button = Button("from_stick");

/// How an exchange ended.
pub enum Exchanged {
    /// With what must be said of it.
    Study(Box<Study>, Option<String>),
    Collection(Route),
    Saved((StudyId, u64)),
    Stick(Option<PathBuf>),
    Imported(ImportReport),
    Failed(String),
    Cancelled,
}

impl StudyScreen {
    /// For any button; it acts on those above.
    pub(super) fn exchange(&mut self, button: Button, model: &Model) {
        match button {
            COPY | COPY_SGF | COPY_PICTURE => self.copy(button, model),
            // A second dialog would open over the first.
            _ if self.exchanging.is_pending() => {}
            PASTE => {
                let text = model.clipboard.as_ref().and_then(|clipboard| clipboard.text());
                self.bring_in(&Incoming::Pasted(text.unwrap_or_default()), model);
            }
            OPEN => {
                let (Some(dialogs), lang) = (model.dialogs.clone(), model.lang) else { return };
                let pick = move || dialogs.pick_file(lang.say(StudyText::OpenTitle));
                self.exchanging =
                    Task::new(move |_| pick().map_or(Exchanged::Cancelled, |path| open(path, lang)));
            }
            SAVE_AS => self.save_as(model),
            FROM_STICK => {
                let find = stick::finder(model);
                self.exchanging = Task::new(move |_| Exchanged::Stick(find())).awaited();
            }
            _ => {}
        }
    }

    fn copy(&mut self, button: Button, model: &Model) {
        let Some(clipboard) = &model.clipboard else { return };
        let (is_copied, news) = match button {
            COPY_SGF => (clipboard.set_text(self.study.record().to_sgf()), StudyText::CopiedSgf),
            COPY_PICTURE => {
                let picture =
                    marked_diagram(self.study.position(), &|view, grid| self.draw_notes(view, grid, false));
                (clipboard.set_picture(&picture), StudyText::CopiedPicture)
            }
            _ => (clipboard.set_text(moves_as_text(self.study.position())), StudyText::CopiedMoves),
        };
        self.message = Some(model.lang.say(if is_copied { news } else { StudyText::NoClipboard }).into());
    }

    pub(super) fn bring_in(&mut self, incoming: &Incoming, model: &Model) {
        let (lang, rule) = (model.lang, self.study.position().rule());
        self.exchanging = match incoming.clone() {
            _ if self.exchanging.is_pending() => return,
            Incoming::Pasted(text) => Task::new(move |_| paste(&text, rule, lang)).awaited(),
            Incoming::Dropped(path) => Task::new(move |_| open(path.clone(), lang)).awaited(),
            Incoming::Typed(_) | Incoming::Composing(_) => return,
        };
        self.message = Some(lang.say(FileText::Reading).into());
    }

    fn save_as(&mut self, model: &Model) {
        let (Some(dialogs), lang) = (model.dialogs.clone(), model.lang) else { return };
        let (record, version) = (self.study.record(), self.study.version());
        self.exchanging = Task::new(move |_| {
            let sgf = record.to_sgf();
            if sgf.len() > MOST_GAME_BYTES {
                return Exchanged::Failed(lang.say(StudyText::NotSavedTooLarge).into());
            }
            let Some(path) = dialogs.save_file(lang.say(StudyText::SaveTitle), &file_name(&record)) else {
                return Exchanged::Cancelled;
            };
            let Err(why) = store::export(&path, sgf.as_bytes()) else { return Exchanged::Saved(version) };
            log::warn!("cannot write {}: {why}", path.display());
            let is_full = why.kind() == std::io::ErrorKind::StorageFull;
            Exchanged::Failed(
                lang.say(if is_full { StudyText::NotSavedFull } else { StudyText::NotSavedThere }).into(),
            )
        });
    }

    fn import_from(&mut self, stick: PathBuf, model: &Model) -> String {
        let lang = model.lang;
        // Another window may have the folder, and then this one changes nothing in it.
        let Some(archive) = model.archive.clone().filter(|_| model.store.unsaved().is_none()) else {
            return lang.say(StudyText::NotBrought).into();
        };
        let import = Task::new(move |run| match store::import_records(&archive, &stick, run.stop) {
            Ok(report) => Exchanged::Imported(report),
            Err(_) => Exchanged::Failed(lang.say(StudyText::NotBrought).into()),
        });
        self.exchanging = import.awaited();
        lang.say(FileText::Reading).into()
    }

    pub(super) fn take_exchanged(&mut self, model: &mut Model) {
        let (lang, Some(exchanged)) = (model.lang, self.exchanging.take_answer()) else { return };
        self.message = match exchanged {
            Exchanged::Study(study, doubt) => {
                self.leave_review();
                self.earlier = self.study.worth_resuming().or(self.earlier);
                (self.study, self.mode, self.playback) = (*study, Mode::Analysing, None);
                doubt
            }
            Exchanged::Collection(route) => {
                self.next_screen = Some(route);
                None
            }
            Exchanged::Saved(version) => {
                if version == self.study.version() {
                    self.study.mark_saved();
                }
                Some(lang.say(StudyText::SavedAs).into())
            }
            Exchanged::Stick(Some(stick)) => Some(self.import_from(stick, model)),
            Exchanged::Stick(None) => Some(stick::absence(model)),
            Exchanged::Imported(ImportReport { brought: 0, known: 0, failed: 0 }) => {
                Some(lang.say(StudyText::NoGamesOnStick).into())
            }
            Exchanged::Imported(ImportReport { brought, known, failed }) => {
                let news = match failed {
                    0 => lang.fill(StudyText::Brought, &[&brought, &known]),
                    _ => lang.fill(StudyText::PartlyBrought, &[&brought, &failed]),
                };
                (model.file_warning, self.next_screen) = (Some(news), Some(Route::Records));
                None
            }
            Exchanged::Failed(why) => Some(why),
            Exchanged::Cancelled => None,
        };
    }
}

/// Bare, as other programs take them, unless that would lose the board's size or stones that were set up.
fn moves_as_text(position: &Position) -> String {
    if position.start() != Start::empty(15) {
        return Record::new(position.clone(), None).to_text();
    }
    Vec::from_iter(position.moves().iter().map(ToString::to_string)).join(" ")
}

fn file_name(record: &Record) -> String {
    let title = record.header.title.as_deref().unwrap_or("study");
    let plain = title.chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' });
    format!("{}.sgf", String::from_iter(plain.take(60)))
}

fn open(path: PathBuf, lang: Lang) -> Exchanged {
    match GamesFile::at(path).route() {
        Ok(Route::File(record, doubts)) => {
            Exchanged::Study(Box::new(Study::of_record(&record, record.position())), doubts.banner(lang))
        }
        Ok(route) => Exchanged::Collection(route),
        Err(why) => Exchanged::Failed(lang.fill(FileText::Unreadable, &[&why_unreadable(lang, &why)])),
    }
}

struct Pasted {
    record: Record,
    doubts: Doubts,
    has_more_games: bool,
}

fn read(text: &str, rule: Option<Rule>) -> Result<Pasted, ReadError> {
    let mut games = Games::open(text.as_bytes(), Defaults { rule, ..Defaults::default() })?;
    let mut warnings = Warnings::default();
    let record = games.pick(1)?.replay(&mut warnings)?;
    let has_more_games = games.next().transpose()?.is_some();
    Ok(Pasted { record, doubts: Doubts { notice: warnings.notice, guess: None }, has_more_games })
}

/// A game that names no rule takes `rule_in_use`, unless that would lose some of its moves.
fn read_under(text: &str, rule_in_use: Rule) -> Result<Pasted, ReadError> {
    let length = |pasted: &Pasted| pasted.record.position().moves().len();
    match (read(text, None), read(text, Some(rule_in_use))) {
        (Ok(plain), _) if plain.record.position().rule() != Rule::default() => Ok(plain),
        (Ok(plain), Ok(ruled)) if length(&ruled) < length(&plain) => Ok(plain),
        (plain, Err(_)) => plain,
        (_, ruled) => ruled,
    }
}

fn paste(text: &str, rule_in_use: Rule, lang: Lang) -> Exchanged {
    let why = match read_under(text, rule_in_use) {
        Ok(Pasted { record, doubts, has_more_games }) => {
            let more = has_more_games.then(|| lang.say(StudyText::PastedFirst).into());
            return Exchanged::Study(Box::new(Study::of_pasted(&record)), doubts.banner(lang).or(more));
        }
        Err(why) => why,
    };
    Exchanged::Failed(match why.fault() {
        Fault::TwoReadings => lang.say(StudyText::PasteOneGame).into(),
        Fault::NoGame if text.trim().is_empty() => lang.say(StudyText::NothingToPaste).into(),
        // Most sites' links only name a game, and nothing is fetched.
        Fault::NoGame if text.contains("://") => lang.say(StudyText::NoMovesInLink).into(),
        _ => lang.fill(StudyText::NotPasted, &[&why_unreadable(lang, &why)]),
    })
}
