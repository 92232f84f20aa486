//! The tools behind More. They take the board's place, in captioned rows, until one is chosen.

use super::document::{HEADER, MARKS, TREE, WRITE_COMMENT};
use super::exchange::{COPY_PICTURE, COPY_SGF, FROM_STICK, OPEN, PASTE, SAVE_AS};
use super::live::{DEFENCES, FIFTH_MOVES, UNLIMITED};
use super::panel::{LAST_ROW, TOOLS};
use super::{DRILL, REDO, REVIEW, StudyScreen, UNDO};
use crate::i18n::{Label, StudyText};
use crate::learn::coach::Inquiry;
use crate::screens::Model;
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, place};

/// Five rows fit, of four tools each.
const ROW_PITCH: i32 = 92;
const TOOLS_A_ROW: i32 = 4;

/// Pressing it closes the list, and goes to [`StudyScreen::use_tool`].
struct Tool {
    button: Button,
    label: StudyText,
    is_enabled: bool,
}

fn tool(button: Button, label: StudyText, is_enabled: bool) -> Tool {
    Tool { button, label, is_enabled }
}

/// It is left out on a machine that has no means for it.
fn tool_if(has_means: bool, button: Button, label: StudyText) -> Option<Tool> {
    has_means.then(|| tool(button, label, true))
}

fn writing_tools() -> Vec<Tool> {
    vec![
        tool(WRITE_COMMENT, StudyText::Comment, true),
        tool(MARKS, StudyText::Marks, true),
        tool(HEADER, StudyText::Header, true),
        tool(TREE, StudyText::Tree, true),
    ]
}

fn inward_tools(model: &Model) -> Vec<Tool> {
    let tools = [
        tool_if(model.clipboard.is_some(), PASTE, StudyText::Paste),
        tool_if(model.archive.is_some(), FROM_STICK, StudyText::FromStick),
        tool_if(model.dialogs.is_some(), OPEN, StudyText::Open),
    ];
    tools.into_iter().flatten().collect()
}

fn outward_tools(model: &Model) -> Vec<Tool> {
    let tools = [
        tool_if(model.clipboard.is_some(), COPY_SGF, StudyText::CopySgf),
        tool_if(model.clipboard.is_some(), COPY_PICTURE, StudyText::CopyPicture),
        tool_if(model.dialogs.is_some(), SAVE_AS, StudyText::SaveAs),
    ];
    tools.into_iter().flatten().collect()
}

impl StudyScreen {
    fn analysis_tools(&self) -> Vec<Tool> {
        let unlimited = if self.live.is_unlimited() { StudyText::Stop } else { StudyText::Unlimited };
        let awaits_fifth = self.can_play() && Inquiry::FifthMoves.suits(self.study.position());
        vec![
            tool(UNLIMITED, unlimited, true),
            tool(DEFENCES, StudyText::Defend, self.can_play()),
            tool(FIFTH_MOVES, StudyText::Offers, awaits_fifth),
        ]
    }

    fn practice_tools(&self) -> Vec<Tool> {
        vec![
            tool(REVIEW, StudyText::Review, self.has_moves()),
            tool(DRILL, StudyText::Drill, self.has_moves()),
        ]
    }

    fn has_moves(&self) -> bool {
        !(self.study.is_at_start() && self.study.is_at_end())
    }

    pub(super) fn draw_tool_list(&self, model: &Model, view: &mut View) {
        let rows = [
            (StudyText::Write, writing_tools()),
            (StudyText::AnalysisTools, self.analysis_tools()),
            (StudyText::PracticeTools, self.practice_tools()),
            (StudyText::InwardTools, inward_tools(model)),
            (StudyText::OutwardTools, outward_tools(model)),
        ];
        view.backdrop(None);
        let rows = rows.into_iter().filter(|(_, tools)| !tools.is_empty());
        for (top, (caption, tools)) in (10..).step_by(ROW_PITCH as usize).zip(rows) {
            view.caption(top, view.lang.say(caption));
            for (index, Tool { button, label, is_enabled }) in (0..).zip(tools) {
                let area = Rect::new(22, top + 30, 452, 56).column(index, TOOLS_A_ROW, 8);
                view.button(button, area, view.lang.say(label), Tone::on_wood(is_enabled));
            }
        }
        self.draw_side_panel(view);
    }

    /// While the board is covered, this shows what undo and redo do.
    pub(super) fn draw_side_panel(&self, view: &mut View) {
        self.draw_header(view);
        self.draw_status(view);
        view.thumbnail(place::panel(114, 232).inset(20, 0), self.study.position());
        self.draw_undo_row(view);
        view.button(Button::BACK, LAST_ROW, view.lang.say(Label::Back), Tone::Plain);
    }

    pub(super) fn draw_undo_row(&self, view: &mut View) {
        let tone = |is_enabled| Tone::Plain.enabled_if(is_enabled);
        view.button(UNDO, place::half(TOOLS, 0), view.lang.say(StudyText::Undo), tone(self.study.can_undo()));
        view.button(REDO, place::half(TOOLS, 1), view.lang.say(StudyText::Redo), tone(self.study.can_redo()));
    }
}
