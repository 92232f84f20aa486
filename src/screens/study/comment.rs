//! A comment in full, page by page, in the place of the lines.

use super::COMMENT;
use super::document::WRITE_COMMENT;
use super::panel::TOOLS;
use crate::i18n::{Lang, StudyText};
use crate::learn::study::Study;
use crate::rules::Stone;
use crate::screens::{Context, words};
use crate::ui::gfx::{self, Align, Fonts, Rect, TextStyle, Xy};
use crate::ui::{Button, Icon, Tone, View, place, theme};

const PAGE_UP: Button = Button("page_up");
const PAGE_DOWN: Button = Button("page_down");
pub const BUTTONS: [Button; 2] = [PAGE_UP, PAGE_DOWN];

const SHEET: Rect = place::panel(44, 240);
const COLUMN: Rect = SHEET.inset(12, 9);
const STYLE: TextStyle = TextStyle::new(18, theme::INK).aligned(Align::Left).user_text();
/// In letters, and more than the panel has room for, so that the ellipsis still shows.
const LONGEST_EXCERPT: usize = 120;

#[derive(Default)]
pub struct CommentPages {
    text: String,
    /// Where each page before this one ended, in bytes.
    turned: Vec<usize>,
    /// Laid out when the page is turned, so a huge comment costs no more than a short one.
    lines: Vec<String>,
    end: usize,
}

impl CommentPages {
    pub fn follow(&mut self, study: &Study, context: &Context<'_>) {
        let text = full_text(study, context.model.lang);
        if text != self.text {
            *self = Self { text, ..Self::default() };
        }
        if self.lines.is_empty() {
            let start = self.turned.last().copied().unwrap_or(0);
            let (column, size) = (context.layout.rect(COLUMN), context.layout.paged_text_size(STYLE));
            let page = gfx::first_page(&mut Fonts::new(), &self.text[start..], column, size);
            self.lines = page.lines;
            self.end = start + page.length;
        }
    }

    pub fn turn_page(&mut self, button: Button) {
        if button == PAGE_DOWN {
            self.turned.push(self.end);
        } else {
            self.turned.pop();
        }
        self.lines.clear();
    }

    pub fn draw(&self, is_over_tree: bool, view: &mut View) {
        view.rounded(SHEET, theme::CORNER, theme::CREAM);
        if self.text.is_empty() {
            view.text(COLUMN, view.lang.say(StudyText::NoComment), theme::BODY.colored(theme::FAINT));
        }
        view.lines(COLUMN, &self.lines, STYLE);
        let quarter = |index| TOOLS.column(index, 4, place::GAP);
        let (icon, beneath) = if is_over_tree {
            (Icon::Branches, StudyText::Tree)
        } else {
            (Icon::List, StudyText::ShowAnalysis)
        };
        view.icon_button(COMMENT, quarter(0), icon, beneath, Tone::Plain);
        view.icon_button(WRITE_COMMENT, quarter(1), Icon::Bubble, StudyText::Write, Tone::Plain);
        let pagers = [(PAGE_UP, -1, !self.turned.is_empty()), (PAGE_DOWN, 1, self.end < self.text.len())];
        for (index, (button, way, enabled)) in (2..).zip(pagers) {
            let area = quarter(index);
            let ink = view.button_face(button, area, Tone::Plain.enabled_if(enabled));
            let tip = area.centre() + Xy::new(0, 5 * way);
            for side in [-9, 9] {
                view.stroke(tip + Xy::new(side, -9 * way), tip, 3, ink);
            }
        }
    }
}

/// The start of the comment, or else of the title and the names, run together.
pub fn excerpt(study: &Study, lang: Lang) -> Option<String> {
    let about = about_game(study, lang);
    let text = [comment(study), &about].into_iter().find(|text| !text.is_empty())?;
    Some(text.chars().take(LONGEST_EXCERPT).map(|letter| if letter == '\n' { ' ' } else { letter }).collect())
}

fn full_text(study: &Study, lang: Lang) -> String {
    format!("{}\n{}", about_game(study, lang), comment(study)).trim().to_owned()
}

fn comment(study: &Study) -> &str {
    study.comment().trim()
}

/// The title and the players, which stand at the start of a file.
fn about_game(study: &Study, lang: Lang) -> String {
    let game = study.game();
    let is_named = Stone::BOTH.iter().any(|&stone| game.header.names[stone].is_some());
    let names = Stone::BOTH.map(|stone| words::player_name(game.header.names[stone].as_ref(), stone, lang));
    let lines: Vec<String> =
        game.header.title.clone().into_iter().chain(is_named.then(|| names.join(" – "))).collect();
    if study.is_at_start() { lines.join("\n") } else { String::new() }
}
