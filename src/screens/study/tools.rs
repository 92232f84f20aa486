//! The tools behind More. They take the board's place, in captioned rows, until one is chosen.

use super::live::{DEFENCES, FIFTH_MOVES, UNLIMITED};
use super::panel::LAST_ROW;
use super::{DRILL, REVIEW, StudyScreen};
use crate::i18n::{Label, StudyText};
use crate::learn::coach::Inquiry;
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

    pub(super) fn draw_tool_list(&self, view: &mut View) {
        let rows = [
            (StudyText::AnalysisTools, self.analysis_tools()),
            (StudyText::PracticeTools, self.practice_tools()),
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
        self.draw_header(view);
        view.thumbnail(place::panel(52, 232).inset(20, 0), self.study.position());
        view.button(Button::BACK, LAST_ROW, view.lang.say(Label::Back), Tone::Plain);
    }
}
