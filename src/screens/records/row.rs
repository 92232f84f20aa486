//! One line of the list of games.

use std::ffi::OsStr;

use super::{DELETE, RECORD};
use crate::gfx::{Align, Rect};
use crate::i18n::{Label, Lang};
use crate::record::{self, Defaults, Record};
use crate::rules::Stone;
use crate::screens::words;
use crate::storage::{Archive, read_small};
use crate::ui::{Art, Tone, View, theme};

/// Thousands of games. The list is read between two frames, so a larger file would freeze a board.
const LARGEST_LISTED: u64 = 1 << 20;

pub struct Row {
    title: String,
    detail: String,
    /// Empty if the file cannot be read.
    pub games: Vec<Record>,
}

impl Row {
    pub fn of_file(archive: &Archive, name: &OsStr, lang: Lang) -> Self {
        let label = match Archive::number(name) {
            Some(number) => lang.fill(Label::RecordNumber, &[&number]),
            None => name.to_str().unwrap_or(lang.say(Label::Imported)).into(),
        };
        let path = archive.path(name);
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            Ok(record::read(&read_small(&path, LARGEST_LISTED)?, Defaults::default())?.games)
        };
        let games = read().inspect_err(|why| log::warn!("cannot list {}: {why}", path.display()));
        Self::new(label, games.unwrap_or_default(), lang)
    }

    pub fn of_game(number: usize, game: Record, lang: Lang) -> Self {
        Self::new(lang.fill(Label::RecordNumber, &[&number]), vec![game], lang)
    }

    fn new(label: String, games: Vec<Record>, lang: Lang) -> Self {
        let (title, detail) = match &games[..] {
            [] => (label, lang.say(Label::Unreadable).into()),
            [game] => {
                let black = words::player_name(game.names.black.as_ref(), Stone::Black, lang);
                let white = words::player_name(game.names.white.as_ref(), Stone::White, lang);
                (format!("{label}  {black} – {white}"), words::summary(lang, &game.position, game.outcome))
            }
            _ => (label, lang.fill(Label::GameCount, &[&games.len()])),
        };
        Self { title, detail, games }
    }

    pub fn draw(&self, view: &mut View, index: usize, can_delete: bool, doomed: bool) {
        let whole = Rect::new(16, 16 + index as i32 * 76, 464, 68);
        let area = Rect { w: whole.w - if can_delete { 66 } else { 0 }, ..whole };
        let tone = if doomed { Tone::Accent } else { Tone::Light };
        let ink = view.button_face(RECORD[index], area, tone);
        let line = |y, h| Rect::new(area.x + 14, area.y + y, area.w - 24, h);
        view.text(line(6, 30), self.title.clone(), theme::BODY.colored(ink).aligned(Align::Left).user_text());
        view.text(
            line(36, 26),
            self.detail.clone(),
            theme::CAPTION.colored(ink.mix(theme::WOOD, 60)).aligned(Align::Left),
        );
        if can_delete {
            let area = Rect { x: whole.right() - 58, w: 58, ..whole };
            let ink = view.button_face(DELETE[index], area, tone);
            view.art(area.centre(), 22, Art::Cross(ink));
        }
    }
}
