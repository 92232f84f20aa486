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

const WRITING_TOOLS: [(Button, StudyText); 4] = [
    (WRITE_COMMENT, StudyText::Comment),
    (MARKS, StudyText::Marks),
    (HEADER, StudyText::Header),
    (TREE, StudyText::Tree),
];

/// Those that this machine has the means for.
fn exchange_tools(model: &Model) -> [Vec<Tool>; 2] {
    let (has_clipboard, has_dialogs) = (model.clipboard.is_some(), model.dialogs.is_some());
    let inward = [
        tool(PASTE, StudyText::Paste, has_clipboard),
        tool(OPEN, StudyText::Open, has_dialogs),
        tool(FROM_STICK, StudyText::FromStick, model.archive.is_some()),
    ];
    let outward = [
        tool(COPY_SGF, StudyText::CopySgf, has_clipboard),
        tool(COPY_PICTURE, StudyText::CopyPicture, has_clipboard),
        tool(SAVE_AS, StudyText::SaveAs, has_dialogs),
    ];
    [inward, outward].map(|tools| tools.into_iter().filter(|tool| tool.is_enabled).collect())
}

impl StudyScreen {
    fn analysis_tools(&self) -> Vec<Tool> {
        let unlimited = if self.live.is_unlimited() { StudyText::Stop } else { StudyText::Unlimited };
        let awaits_fifth = self.can_play() && Inquiry::FifthMoves.suits(self.study.position());
        vec![
            tool(UNLIMITED, unlimited, true),
            tool(DEFENCES, StudyText::Defences, self.can_play()),
            tool(FIFTH_MOVES, StudyText::FifthMoves, awaits_fifth),
            tool(REVIEW, StudyText::Review, self.has_moves()),
        ]
    }

    fn practice_tools(&self) -> Vec<Tool> {
        vec![tool(DRILL, StudyText::Drill, self.has_moves())]
    }

    fn has_moves(&self) -> bool {
        !(self.study.is_at_start() && self.study.is_at_end())
    }

    pub(super) fn draw_tool_list(&self, model: &Model, view: &mut View) {
        let [inward, outward] = exchange_tools(model);
        let rows = [
            (StudyText::WritingTools, WRITING_TOOLS.map(|(button, label)| tool(button, label, true)).into()),
            (StudyText::AnalysisTools, self.analysis_tools()),
            (StudyText::PracticeTools, self.practice_tools()),
            (StudyText::InwardTools, inward),
            (StudyText::OutwardTools, outward),
        ];
        view.backdrop(None);
        let rows = rows.into_iter().filter(|(_, tools)| !tools.is_empty());
        for (top, (caption, tools)) in (10..).step_by(ROW_PITCH as usize).zip(rows) {
            view.caption(top, view.lang.say(caption));
            for (index, Tool { button, label, is_enabled }) in (0..).zip(tools) {
                let area = Rect::new(22, top + 30, 452, 56).column(index, TOOLS_A_ROW, 8);
                view.button(button, area, view.lang.say(label), Tone::Light.enabled_if(is_enabled));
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
