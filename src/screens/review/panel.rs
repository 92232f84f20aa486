//! The review's panel: the graph, the verdict and the buttons.

use super::{LOSING_MOVE, PLAY_FROM_HERE, Review, WINNING_LINE, graph};
use crate::gfx::TextStyle;
use crate::i18n::{Heading, Label, Sentence};
use crate::screens::{Model, words};
use crate::ui::{Button, Tone, View, place, theme};

impl Review {
    pub(super) fn draw_panel(&self, model: &Model, view: &mut View) {
        let (lang, mistake) = (view.lang, self.analysis.mistake.as_ref());
        let progress = if self.is_trying() {
            lang.say(Label::Trying).into()
        } else {
            lang.fill(Label::MoveOf, &[&self.ply, &self.length()])
        };
        view.header(words::game_line(lang, &self.shown, &progress));
        graph::draw(view, &self.analysis, self.ply);

        let (heading, sentence) = if self.analysis.done {
            words::verdict(lang, mistake, &self.record.position)
        } else {
            (
                lang.fill(Heading::Analysing, &[&self.analysis.percent_done()]),
                lang.say(Sentence::TapToTry).into(),
            )
        };
        let confirm = model.settings.placement.confirms(self.shown.size());
        let (sentence, color) =
            self.aim.status(lang, &self.shown, confirm).unwrap_or((sentence, theme::TEXT));
        view.text(
            place::panel(146, 36),
            heading,
            TextStyle { size: 25, ..theme::HEADING.colored(theme::GOLD) },
        );
        view.text(place::panel(184, 70), sentence, TextStyle { size: 18, ..theme::BODY.colored(color) });

        let line = mistake.map_or(Label::WinningLine, words::line);
        let has_line = mistake.is_some_and(|mistake| !mistake.line.is_empty());
        view.button_row(
            place::panel(260, 56),
            &[
                (LOSING_MOVE, Label::LosingMove, Tone::Plain.enabled_if(mistake.is_some())),
                (WINNING_LINE, line, Tone::Plain.enabled_if(has_line)),
            ],
        );
        view.stepper(
            place::UPPER_BUTTONS,
            !self.shown.moves().is_empty(),
            !self.is_trying() && self.ply < self.length(),
        );
        view.button_row(
            place::LOWER_BUTTONS,
            &[
                (Button::BACK, Label::Back, Tone::Plain),
                (PLAY_FROM_HERE, Label::PlayFromHere, Tone::Accent.enabled_if(self.shown.finish().is_none())),
            ],
        );
    }
}
