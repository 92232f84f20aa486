//! The review's panel: the graph, the verdict and the buttons.

use super::remarks::WRITE_REVIEW;
use super::{LOSING_MOVE, Review, STUDY, WINNING_LINE, graph};
use crate::i18n::{Heading, Label, Lang, Sentence, StudyText};
use crate::rules::Position;
use crate::screens::study::{LiveAnalysis, PLAY_FROM_HERE};
use crate::screens::words;
use crate::ui::gfx::{Color, TextStyle};
use crate::ui::{Button, Icon, Tone, View, place, theme};

impl Review {
    /// A heading and a sentence. The verdict has the last position and the losing move to itself.
    fn comment(&self, lang: Lang) -> (String, String) {
        let (analysis, game) = (&self.analysis, self.game());
        let is_verdicts = self.ply == self.length()
            || self.losing_move().is_some_and(|lost| lost.note.ply_after() == self.ply);
        if let Some((rule, decisions)) = self.opening_comment(lang).filter(|_| self.shown_note.is_none()) {
            // There is room for the decisions and one heading.
            let verdict = analysis.verdict.as_ref().filter(|_| is_verdicts);
            return (
                verdict.map_or(rule, |verdict| words::verdict(lang, verdict, analysis, game).0),
                decisions,
            );
        }
        match (self.note_at_hand().filter(|_| self.shown_note.is_some() || !is_verdicts), &analysis.verdict) {
            (Some(note), _) => words::note(lang, note),
            (None, Some(verdict)) => words::verdict(lang, verdict, analysis, game),
            (None, None) => (
                lang.fill(Heading::Analysing, &[&analysis.percent_done()]),
                lang.say(Sentence::TapToTry).into(),
            ),
        }
    }

    pub fn draw_panel(&self, shown: &Position, live: &LiveAnalysis, view: &mut View) {
        let (lang, lost) = (view.lang, self.losing_move());
        let progress = if self.is_trying {
            lang.say(Label::Trying).into()
        } else {
            lang.fill(Label::MoveOf, &[&self.ply, &self.length()])
        };
        view.header(words::game_line_under(lang, shown, self.opening_rule(), &progress));
        graph::draw(view, &self.analysis, self.ply);
        self.draw_note_button(view);

        match view.aiming.take() {
            None if live.is_on() => live.draw_lines(view, place::panel(143, 114)),
            aiming => self.draw_comment(view, aiming),
        }

        let line = lost.map_or(Label::WinningLine, words::line);
        let has_line = lost.is_some_and(|lost| !lost.line.is_empty());
        view.button_row(
            place::panel(260, 56),
            &[
                (LOSING_MOVE, Label::LosingMove, Tone::Plain.enabled_if(lost.is_some())),
                (WINNING_LINE, line, Tone::Plain.enabled_if(has_line)),
            ],
        );
        view.stepper(
            place::UPPER_BUTTONS,
            !shown.moves().is_empty(),
            !self.is_trying && self.ply < self.length(),
        );
        let quarter = |index| place::LOWER_BUTTONS.column(index, 4, place::GAP);
        view.button(Button::BACK, quarter(0), lang.say(Label::Back), Tone::Plain);
        // It stands out when the file has more than this screen shows.
        let tone = if self.record.is_annotated() { Tone::Light } else { Tone::Plain };
        view.icon_button(STUDY, quarter(1), Icon::Branches, StudyText::Study, tone);
        let tone = Tone::Accent.enabled_if(shown.finish().is_none());
        if self.origin.is_some() {
            let play = Tone::Plain.enabled_if(tone != Tone::Disabled);
            view.icon_button(PLAY_FROM_HERE, quarter(2), Icon::Play, StudyText::PlayOn, play);
            let write = Tone::Accent.enabled_if(self.analysis.verdict.is_some());
            return view.icon_button(WRITE_REVIEW, quarter(3), Icon::Bubble, StudyText::WriteReview, write);
        }
        view.button(
            PLAY_FROM_HERE,
            place::half(place::LOWER_BUTTONS, 1),
            lang.say(Label::PlayFromHere),
            tone,
        );
    }

    /// What the finger is about to do takes the sentence's place.
    fn draw_comment(&self, view: &mut View, aiming: Option<(String, Color)>) {
        let (heading, sentence) = self.comment(view.lang);
        let (sentence, color) = aiming.unwrap_or((sentence, theme::TEXT));
        view.text(
            place::panel(146, 36),
            heading,
            TextStyle { size: 25, ..theme::HEADING.colored(theme::GOLD) },
        );
        view.text(place::panel(184, 70), sentence, TextStyle { size: 18, ..theme::BODY.colored(color) });
    }
}
