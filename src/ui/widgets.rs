//! The parts of the panel, and the rows of choices, that several screens share.

use std::borrow::Cow;

use super::{Art, Button, Face, Shape, Tone, View, place, theme};
use crate::i18n::{Label, Phrase};
use crate::rules::Stone;
use crate::ui::gfx::{self, Align, Color, Rect, TextStyle, Xy};

/// A player's name, colour and score.
pub struct Card {
    pub name: Cow<'static, str>,
    /// The name is one that a person typed.
    pub is_named: bool,
    pub face: Option<Face>,
    pub note: Cow<'static, str>,
    pub clock: Option<ClockFace>,
    pub stone: Stone,
    pub score: Option<u32>,
    pub lit: bool,
}

/// With a clock, a card is mostly its time.
pub struct ClockFace {
    pub time: String,
    /// The last seconds of a clock that is running.
    pub is_urgent: bool,
}

/// One button in a row of choices.
pub struct Segment {
    button: Button,
    label: Cow<'static, str>,
    chosen: bool,
}

impl Segment {
    pub fn new(button: Button, label: impl Into<Cow<'static, str>>, chosen: bool) -> Self {
        Self { button, label: label.into(), chosen }
    }

    /// A row with a button for each value, of which `current` is the chosen one.
    pub fn among<T: Copy + PartialEq, L: Into<Cow<'static, str>>>(
        options: &[(Button, T)],
        current: T,
        label: impl Fn(T) -> L,
    ) -> Vec<Self> {
        options.iter().map(|&(button, value)| Self::new(button, label(value), value == current)).collect()
    }
}

impl View {
    pub fn header(&mut self, text: impl Into<Cow<'static, str>>) {
        let area = if self.has_banner { place::panel(23, 20) } else { place::HEADER };
        self.text(area, text, theme::CAPTION.aligned(Align::Left));
    }

    pub fn banner(&mut self, text: String) {
        let area = place::panel(0, 23).inset(-16, 0);
        self.rounded(area, 0, theme::ACCENT);
        self.text(area, text, theme::CAPTION.colored(theme::TEXT));
    }

    /// For a screen with no desktop to draw one. `tip` is in screen pixels.
    pub fn mouse_pointer(&mut self, tip: Xy) {
        let side = self.layout.length(26);
        self.push(Rect::new(tip.x - 1, tip.y - 1, side, side), Shape::Art(Art::Pointer));
    }

    /// The name of a screen that has no game.
    pub fn title(&mut self, title: impl Phrase) {
        self.text(place::panel(44, 60), self.lang.say(title), TextStyle { size: 38, ..theme::HEADING });
    }

    pub fn heading(&mut self, text: impl Into<Cow<'static, str>>, color: Color) {
        self.text(place::HEADING, text, theme::HEADING.colored(color));
    }

    pub fn sentence(&mut self, text: impl Into<Cow<'static, str>>, color: Color) {
        let area = if self.layout.has_large_text { place::LARGE_SENTENCE } else { place::SENTENCE };
        self.text(area, text, theme::BODY.colored(color));
    }

    pub fn progress_bar(&mut self, area: Rect, done: usize, all: usize, [bar, track]: [Color; 2]) {
        self.rounded(area, area.h / 2, track);
        if done > 0 {
            let filled = area.w * done.min(all) as i32 / all.max(1) as i32;
            self.rounded(Rect { w: filled.max(area.h), ..area }, area.h / 2, bar);
        }
    }

    /// Asks in the panel, so that the board stays in sight.
    pub fn question(
        &mut self,
        heading: impl Phrase,
        detail: impl Into<Cow<'static, str>>,
        [yes, no]: [Label; 2],
    ) {
        self.heading(self.lang.say(heading), theme::GOLD);
        self.sentence(detail, theme::TEXT);
        self.button(Button::YES, place::UPPER_BUTTONS, self.lang.say(yes), Tone::Accent);
        // Every button that raises a question is in the lower row or off the panel: a stray tap says no.
        self.button(Button::NO, place::LOWER_BUTTONS, self.lang.say(no), Tone::Plain);
    }

    /// `slot` is 0 for the upper card and 1 for the lower.
    pub fn card(&mut self, slot: i32, card: Card) {
        let area = place::panel(44 + slot * 76, 68);
        let (face, name, note) = if card.clock.as_ref().is_some_and(|clock| clock.is_urgent) {
            (theme::ALARM, theme::TEXT, theme::TEXT)
        } else if card.lit {
            (theme::GOLD, theme::PANEL, theme::INK)
        } else {
            (theme::CARD, theme::MUTED, theme::MUTED)
        };
        self.rounded(area, theme::CORNER, face);
        let (mut stone_at, mut side) = (Xy::new(area.x + 36, area.centre().y), 52);
        if let Some(face) = card.face {
            self.art(stone_at - Xy::new(4, 2), 52, Art::Face(face));
            stone_at += Xy::new(14, 16);
            side = 32;
        }
        if !card.lit {
            self.art(stone_at, side * 12 / 13, Art::Dot(theme::CONTROL.mix(theme::MUTED, 60)));
        }
        self.art(stone_at, side, Art::Stone(card.stone));
        let width = if card.clock.is_some() { 78 } else { 136 };
        let line = |y, h| Rect::new(area.x + 68, area.y + y, width, h);
        // Beside a clock, a long name is better small than cut short.
        let size = if card.clock.is_some() && gfx::columns(&card.name) > 8 { 16 } else { theme::BUTTON.size };
        let style = TextStyle::new(size, name).aligned(Align::Left);
        self.text(line(8, 28), card.name, if card.is_named { style.user_text() } else { style });
        self.text(line(38, 22), card.note, theme::CAPTION.colored(note).aligned(Align::Left));
        if let Some(clock) = card.clock {
            let style = TextStyle::new(46, name).bold().aligned(Align::Right);
            self.text(Rect::new(area.x + 146, area.y + 8, 116, 52), clock.time, style);
        }
        if let Some(score) = card.score {
            let size = [40, 40, 40, 30, 23].get(score.to_string().len()).copied().unwrap_or(18);
            let style = TextStyle::new(size, name).bold().aligned(Align::Right);
            self.text(Rect::new(area.right() - 68, area.y, 54, area.h), score.to_string(), style);
        }
    }

    /// Up to five captioned rows of buttons, on the wood.
    pub fn choices(&mut self, rows: &[(Label, Vec<Segment>)]) {
        let pitch = if rows.len() > 4 { 92 } else { 120 };
        let first = 240 - (pitch * (rows.len() as i32 - 1) + 92) / 2;
        for (top, (caption, segments)) in (first..).step_by(pitch as usize).zip(rows) {
            self.caption(top, self.lang.say(*caption));
            self.segments(top + 30, segments, Tone::Light);
        }
    }

    /// A line of words on the wood, above a row of buttons.
    pub fn caption(&mut self, top: i32, text: &'static str) {
        self.text(Rect::new(26, top, 444, 28), text, theme::BODY.colored(theme::INK).aligned(Align::Left));
    }

    /// One row of buttons across the wood; `tone` is for those that are not chosen.
    pub fn segments(&mut self, top: i32, segments: &[Segment], tone: Tone) {
        for (index, Segment { button, label, chosen }) in (0..).zip(segments) {
            let area = Rect::new(22, top, 452, 56).column(index, segments.len() as i32, 8);
            self.button(*button, area, label.clone(), if *chosen { Tone::Accent } else { tone });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Heading, Lang, Sentence};
    use crate::ui::Layout;
    use crate::ui::gfx::{Fonts, TextBlock};

    /// Draws each phrase of a table, its blanks filled with `value`, on the smallest and the usual screen.
    fn check_table<P: Phrase>(value: &str, draw: impl Fn(&mut View, String)) {
        let mut fonts = Fonts::new();
        for (lang, screen) in Lang::ALL.into_iter().flat_map(|lang| [(lang, (480, 272)), (lang, (800, 480))])
        {
            let mut view = View::new(Layout::new(screen.into()).unwrap(), lang, None);
            for &phrase in P::ALL {
                for lang in [lang, lang.for_a_mouse()] {
                    draw(&mut view, lang.fill(phrase, &[&value, &value, &value, &value]));
                }
            }
            assert_eq!(view.items.len(), 2 * P::ALL.len());
            for item in view.items {
                let Shape::Text(text, style) = item.shape else { panic!("only text was drawn") };
                assert!(fonts.is_cut_for(&text, style.weight), "run scripts/cut-font for {text:?}");
                assert!(TextBlock::new(&mut fonts, &text, item.area, style).fits, "{text:?} on {screen:?}");
            }
        }
    }

    #[test]
    fn every_heading_has_its_glyphs_and_fits() {
        check_table::<Heading>("225", |view, text| view.heading(text, theme::TEXT));
        check_table::<crate::i18n::StudyHeading>("", |view, text| view.heading(text, theme::TEXT));
        check_table::<crate::i18n::PathHeading>("", |view, text| view.heading(text, theme::TEXT));
        check_table::<crate::i18n::LearningHeading>("", |view, text| view.heading(text, theme::TEXT));
    }

    #[test]
    fn every_sentence_has_its_glyphs_and_fits() {
        check_table::<Sentence>("Player 2", |view, text| view.sentence(text, theme::TEXT));
        check_table::<crate::i18n::ClubSentence>("Player 2", |view, text| view.sentence(text, theme::TEXT));
        check_table::<crate::i18n::LinkSentence>("Player 2", |view, text| view.sentence(text, theme::TEXT));
        check_table::<crate::i18n::MemberSentence>("Sample", |view, text| view.sentence(text, theme::TEXT));
        check_table::<crate::i18n::LearningSentence>("White", |view, text| view.sentence(text, theme::TEXT));
    }

    /// The review's heading is smaller than others, and its tests check that it fits.
    #[test]
    fn the_coach_has_its_glyphs_and_its_sentences_fit() {
        check_table::<crate::i18n::CoachHeading>("225", |view, text| {
            view.text(place::SCREEN, text, theme::HEADING)
        });
        check_table::<crate::i18n::CoachSentence>("White", |view, text| view.sentence(text, theme::TEXT));
    }

    /// A label's box depends on its screen, so the tour in `tests/product/screens.rs` checks those.
    #[test]
    fn every_label_has_its_glyphs() {
        let anywhere = |view: &mut View, text: String| view.text(place::SCREEN, text, theme::BODY);
        check_table::<crate::i18n::ClubLabel>("15", anywhere);
        check_table::<crate::i18n::OpeningName>("", |view, text| view.header(text));
        check_table::<crate::i18n::PlayersText>("15", anywhere);
        check_table::<crate::i18n::StudyText>("White", |view, text| view.sentence(text, theme::TEXT));
        check_table::<crate::i18n::AnalysisText>("15", anywhere);
        check_table::<crate::i18n::ExplorerText>("15", anywhere);
        check_table::<crate::i18n::FileText>("15", anywhere);
        check_table::<Label>("15", anywhere);
        check_table::<crate::i18n::LinkLabel>("15", anywhere);
        check_table::<crate::i18n::MemberLabel>("15", anywhere);
        check_table::<crate::i18n::LearningLabel>("15", anywhere);
        check_table::<crate::i18n::LessonText>("", anywhere);
        check_table::<crate::i18n::PathText>("15", anywhere);
        check_table::<crate::i18n::LinkupText>("15", anywhere);
    }
}
