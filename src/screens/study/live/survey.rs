//! The inquiries that list many moves, which are the defences and the fifth moves: small tiles, in pages.

use serde_json::{Value, json};

use super::draw::{WEAKER, disc_text};
use super::{LINES, LiveAnalysis, MORE_LINES, THREAT};
use crate::i18n::{AnalysisText, Lang};
use crate::learn::coach::{Defences, Inquiry, PrincipalVariation, Proved};
use crate::rules::Point;
use crate::screens::report;
use crate::ui::gfx::{Color, Rect, TextStyle};
use crate::ui::{Art, Button, Grid, Shape, Tone, View, theme};

const TILES_A_ROW: i32 = 3;

impl LiveAnalysis {
    /// `None` unless they were asked for, and there is a threat.
    fn defences(&self) -> Option<&Defences> {
        Some(&self.subject.as_ref()?.analysis.defences).filter(|defences| !defences.threat.is_empty())
    }

    pub(super) fn holds(&self, point: Point) -> bool {
        self.defences().is_some_and(|defences| defences.holding.contains(&point))
    }

    fn unrefuted(&self) -> Vec<Point> {
        let left = self.variations().iter().flat_map(PrincipalVariation::points);
        left.filter(|&point| !self.holds(point)).collect()
    }

    /// The threat takes a tile, and so does the way to a next page.
    fn page_length(&self) -> usize {
        let tiles = LINES.len() - usize::from(self.defences().is_some());
        tiles - usize::from(self.variations().len() > tiles)
    }

    fn pages(&self) -> usize {
        self.variations().len().div_ceil(self.page_length()).max(1)
    }

    pub(super) fn page_shown(&self) -> usize {
        self.page % self.pages()
    }

    pub(super) fn variations_on_page(&self) -> &[PrincipalVariation] {
        self.variations().chunks(self.page_length()).nth(self.page_shown()).unwrap_or_default()
    }

    /// The verdict on the defences, and a line of detail.
    pub(super) fn defences_summary(&self, lang: Lang, is_lost: bool) -> (String, String) {
        let is_thinking = self.task().is_some();
        let Some(defences) = self.defences() else {
            let verdict = if is_thinking { AnalysisText::SeekingThreat } else { AnalysisText::NoThreat };
            return (lang.say(verdict).into(), String::new());
        };
        let verdict = match (defences.holding.len(), self.unrefuted().len()) {
            _ if is_lost => lang.say(AnalysisText::NoDefence).into(),
            _ if self.variations().is_empty() => lang.say(AnalysisText::TryingDefences).into(),
            (holding, 0) => lang.fill(AnalysisText::Holding, &[&holding]),
            (0, unrefuted) => lang.fill(AnalysisText::Unrefuted, &[&unrefuted]),
            (holding, unrefuted) => lang.fill(AnalysisText::HoldingAndUnrefuted, &[&holding, &unrefuted]),
        };
        let detail = if is_thinking { AnalysisText::LostSoFar } else { AnalysisText::Lost };
        (verdict, lang.fill(detail, &[&defences.lost.len()]))
    }

    /// A dot on each reply that loses, and a disc on every other; or each fifth move's rank.
    pub(super) fn draw_survey_marks(&self, view: &mut View, grid: Grid) {
        for &point in self.defences().into_iter().flat_map(|defences| &defences.lost) {
            view.push(grid.square(point, 30), Shape::Art(Art::Dot(theme::ACCENT)));
        }
        let (style, is_ranked) =
            (TextStyle::new(0, theme::TEXT).bold(), self.inquiry() == Inquiry::FifthMoves);
        for (index, variation) in self.variations().iter().enumerate() {
            let text =
                if is_ranked { (index + 1).to_string() } else { self.defence_text(view.lang, variation) };
            for point in variation.points() {
                // An offer's twin may be nearer to an edge, so it does not share a proof.
                let is_faded = is_ranked && point != variation.point;
                let color = if is_faded { WEAKER.mix(theme::WOOD, 90) } else { self.color(variation) };
                view.badge(grid, point, color, text.clone(), style);
            }
        }
    }

    fn defence_text(&self, lang: Lang, variation: &PrincipalVariation) -> String {
        let is_sure = variation.proved.is_some() || self.holds(variation.point);
        disc_text(lang, variation) + if is_sure { "" } else { "?" }
    }

    pub(super) fn draw_tiles(&self, view: &mut View, band: Rect) {
        let lang = view.lang;
        let place = |index: usize| {
            let row = Rect { y: band.y + 58 * (index as i32 / TILES_A_ROW), h: 56, ..band };
            row.column(index as i32 % TILES_A_ROW, TILES_A_ROW, 2)
        };
        let first = usize::from(self.defences().is_some());
        if let Some(defences) = self.defences() {
            let note = (lang.say(AnalysisText::Threat).into(), theme::WARNING);
            self.draw_tile(view, THREAT, place(0), defences.threat[0], note);
        }
        for (index, variation) in self.variations_on_page().iter().enumerate() {
            let note = match variation.proved {
                Some(Proved::Win) => (disc_text(lang, variation), theme::GOOD_TEXT),
                Some(Proved::Loss) => (disc_text(lang, variation), theme::WARNING),
                None if self.holds(variation.point) => {
                    (lang.say(AnalysisText::Holds).into(), theme::GOOD_TEXT)
                }
                None => (format!("{}%", variation.chance), theme::MUTED),
            };
            self.draw_tile(view, LINES[index], place(first + index), variation.point, note);
        }
        if self.pages() > 1 {
            let label = format!("{}/{}", self.page_shown() + 1, self.pages());
            view.button(MORE_LINES, place(LINES.len() - 1), label, Tone::Quiet);
        }
    }

    fn draw_tile(&self, view: &mut View, button: Button, area: Rect, point: Point, note: (String, Color)) {
        let is_shown = self.is_shown(button);
        let ink = view.button_face(button, area, if is_shown { Tone::Accent } else { Tone::Card });
        view.text(Rect { y: area.y + 4, h: 26, ..area }, point.label(), TextStyle::new(21, ink).bold());
        let style = TextStyle::new(15, if is_shown { ink } else { note.1 });
        view.text(Rect { y: area.y + 30, h: 22, ..area }, note.0, style);
    }

    pub(super) fn report_defences(&self) -> Value {
        let Some(defences) = self.defences() else { return Value::Null };
        json!({
            "threat": report::names(&defences.threat),
            "holding": defences.holding,
            "unrefuted": report::names(&self.unrefuted()),
            "lost": defences.lost,
        })
    }
}
