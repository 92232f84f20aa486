//! The study's panel: a status, the lines with a rail of quiet buttons beside them, and three rows of buttons.

use super::exchange::COPY;
use super::live::{DEFENCES, FIFTH_MOVES};
use super::{
    COMMENT, DELETE, EDIT, EXPLORE, MORE, Mode, PLAY_FROM_HERE, PROMOTE, RESUME, SAVE, SOLVE, STUDIES,
    StudyScreen, UNDO, VARIATION, comment,
};
use crate::game::Outcome;
use crate::i18n::{ExplorerText, Heading, Label, Lang, StudyHeading, StudyText};
use crate::learn::coach::Inquiry;
use crate::record::Unplayable;
use crate::rules::{Illegal, Move, Rule};
use crate::screens::{Model, words};
use crate::ui::gfx::{Align, Color, Rect, TextStyle};
use crate::ui::{Button, Icon, Tone, View, place, theme};

const BAR: Rect = place::panel(37, 10);
const STATUS: Rect = place::panel(52, 56);
const BAND: Rect = place::panel(112, 172);
const RAIL: Rect = BAND.column(3, 4, place::GAP);
const LINES: Rect = Rect { w: RAIL.x - 6 - BAND.x, ..BAND };
pub const STEPPER: Rect = place::panel(292, 56);
pub const TOOLS: Rect = place::panel(354, 56);
pub const LAST_ROW: Rect = place::panel(416, 56);

impl StudyScreen {
    pub(super) fn draw_panel(&self, model: &Model, view: &mut View) {
        if self.shows_tree && matches!(self.mode, Mode::Analysing) {
            return self.draw_tree(view);
        }
        self.draw_header(view);
        match &self.mode {
            Mode::AskingToDelete => {
                let detail = view.lang.say(StudyText::AskDelete);
                return view.question(StudyHeading::AskDelete, detail, [Label::Delete, Label::No]);
            }
            Mode::Reading(pages) => pages.draw(self.shows_tree, view),
            _ => {
                if !view.has_banner {
                    self.live.draw_bar(view, BAR);
                }
                self.draw_status(view);
                self.draw_lines(view);
                self.draw_rail(model, view);
                self.draw_tools(view);
            }
        }
        view.stepper(STEPPER, !self.study.is_at_start(), !self.study.is_at_end());
        let (lang, quarter) = (view.lang, |index| LAST_ROW.column(index, 4, place::GAP));
        view.button(Button::BACK, quarter(0), lang.say(Label::Back), Tone::Plain);
        view.icon_button(STUDIES, quarter(1), Icon::List, StudyText::Studies, Tone::Plain);
        view.icon_button(MORE, quarter(2), Icon::Dots, StudyText::More, Tone::Plain);
        let tone = Tone::Accent.enabled_if(self.can_play());
        view.icon_button(PLAY_FROM_HERE, quarter(3), Icon::Play, StudyText::PlayOn, tone);
    }

    pub(super) fn draw_header(&self, view: &mut View) {
        let (lang, position) = (view.lang, self.study.position());
        let progress = match position.moves().len() {
            0 => lang.say(StudyText::Start).into(),
            count => lang.fill(StudyText::MoveNumber, &[&count]),
        };
        let game_line = words::game_line(lang, position, &progress);
        match &self.study.game().header.title {
            Some(title) if !view.has_banner => {
                view.text(place::HEADER, title.clone(), theme::CAPTION.aligned(Align::Left).user_text())
            }
            _ => view.header(game_line),
        }
    }

    /// The most pressing of: a word about the last touch, the file's comment, and the verdict.
    pub(super) fn draw_status(&self, view: &mut View) {
        let is_narrow = self.draw_side_button(view);
        let area = if is_narrow { Rect { w: STATUS.w - 65, ..STATUS } } else { STATUS };
        let style = TextStyle { size: 17, ..theme::BODY };
        let excerpt = comment::excerpt(&self.study, view.lang);
        let excerpt = excerpt.filter(|_| self.live.inquiry() == Inquiry::Best);
        if let Some((notice, color)) = view.aiming.take().or_else(|| self.notice(view.lang)) {
            view.text(area, notice, style.colored(color));
        } else if let Some(excerpt) = excerpt {
            let ink = view.button_face(COMMENT, area, Tone::Light);
            view.text(area.inset(10, 4), excerpt, style.colored(ink).aligned(Align::Left).user_text());
        } else {
            self.live.draw_summary(view, area, !is_narrow);
        }
    }

    fn notice(&self, lang: Lang) -> Option<(String, Color)> {
        let solving = matches!(self.mode, Mode::Solving(_)).then(|| lang.say(StudyText::Solving).into());
        solving.or(self.message.clone()).map(|text| (text, theme::GOLD))
    }

    /// Returns whether there is one.
    fn draw_side_button(&self, view: &mut View) -> bool {
        let area = STATUS.column(3, 4, place::GAP);
        let ((rank, count), position) = (self.study.rank(), self.study.position());
        if count > 1 {
            let icon = Icon::Text(format!("{rank}/{count}"));
            view.icon_button(VARIATION, area, icon, StudyText::Variation, Tone::Plain);
        } else if self.earlier.is_some() && self.study.is_at_start() {
            view.icon_button(RESUME, area, Icon::TurnBack, StudyText::Resume, Tone::Plain);
        } else if !self.offers_an_inquiry() {
            return false;
        } else if position.rule() == Rule::Renju && Inquiry::FifthMoves.suits(position) {
            view.icon_button(FIFTH_MOVES, area, Icon::Text("5".into()), StudyText::Offers, Tone::Quiet);
        } else {
            view.icon_button(DEFENCES, area, Icon::Shield, StudyText::Defend, Tone::Quiet);
        }
        true
    }

    /// Both are under More too, for when something else has their place.
    fn offers_an_inquiry(&self) -> bool {
        let is_idle = matches!(self.mode, Mode::Analysing) && self.live.inquiry() == Inquiry::Best;
        is_idle && self.can_play() && self.study.position().board().stones().nth(2).is_some()
    }

    /// Or why there are none.
    fn draw_lines(&self, view: &mut View) {
        let lang = view.lang;
        let outcome = Outcome::of(self.study.position());
        let (heading, reason) = match (self.study.refused(), outcome) {
            (Some((Some(Move::Place(point)), Unplayable::Move(why @ Illegal::Forbidden(_)))), _) => {
                (lang.say(Heading::WhiteWins), words::refusal(lang, point, why))
            }
            (Some(_), _) => (lang.say(StudyHeading::AgainstRules), lang.say(StudyText::Refused).into()),
            (None, Some(outcome)) => (lang.say(words::winner(outcome)), lang.say(StudyText::IsOver).into()),
            (None, None) => return self.live.draw_lines(view, LINES),
        };
        view.rounded(LINES, theme::CORNER, theme::CARD);
        view.text(
            Rect { y: LINES.y + 16, h: 44, ..LINES }.inset(6, 0),
            heading,
            theme::HEADING.colored(theme::GOLD),
        );
        view.text(
            Rect { y: LINES.y + 62, h: 102, ..LINES }.inset(8, 0),
            reason,
            theme::BODY.colored(theme::MUTED),
        );
    }

    /// What can be done with the line that is shown.
    fn draw_rail(&self, model: &Model, view: &mut View) {
        let slot = |index: i32| Rect { y: RAIL.y + 58 * index, h: 56, ..RAIL };
        let tone = Tone::Quiet.enabled_if(!self.study.is_at_start());
        view.icon_button(DELETE, slot(1), Icon::Bin, StudyText::Delete, tone);
        let tone = Tone::Quiet.enabled_if(!self.study.is_on_main_line());
        view.icon_button(PROMOTE, slot(0), Icon::ToTop, StudyText::Promote, tone);
        // A desktop has a key for undo, and the board has no clipboard.
        if model.clipboard.is_some() {
            view.icon_button(COPY, slot(2), Icon::Sheets, StudyText::Copy, Tone::Quiet);
        } else {
            let tone = Tone::Quiet.enabled_if(self.study.can_undo());
            view.icon_button(UNDO, slot(2), Icon::TurnBack, StudyText::Undo, tone);
        }
    }

    fn draw_tools(&self, view: &mut View) {
        let quarter = |index| TOOLS.column(index, 4, place::GAP);
        view.icon_button(EDIT, quarter(0), Icon::TwoStones, StudyText::Edit, Tone::Plain);
        if matches!(self.mode, Mode::Solving(_)) {
            view.icon_button(SOLVE, quarter(1), Icon::Square, StudyText::Stop, Tone::Plain);
        } else {
            let tone = Tone::Plain.enabled_if(self.can_play());
            view.icon_button(SOLVE, quarter(1), Icon::Lightning, StudyText::Solve, tone);
        }
        view.icon_button(EXPLORE, quarter(2), Icon::Magnifier, ExplorerText::Explore, Tone::Plain);
        view.icon_button(SAVE, quarter(3), Icon::Tray, StudyText::Save, Tone::Plain);
    }
}
