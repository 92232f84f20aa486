//! How live analysis looks: discs on the board, a bar, a summary and the lines.

use super::{BEST_MOVES, LINES, LiveAnalysis, UNLIMITED};
use crate::i18n::{AnalysisText, Lang, StudyHeading, StudyText};
use crate::learn::coach::{Inquiry, PrincipalVariation, Proved};
use crate::rules::{Point, Stone};
use crate::screens::words;
use crate::ui::gfx::{Align, Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Grid, Tone, View, theme};

const ROW_PITCH: i32 = 58;
const BEST: Color = Color::hex(0x1f5fbf);
pub const WEAKER: Color = Color::hex(0x6b6457);
/// A move within this many percent of the best is as good, for all that the search can tell.
const NEARLY_BEST: u8 = 5;

impl LiveAnalysis {
    pub(super) fn color(&self, variation: &PrincipalVariation) -> Color {
        let best = &self.variations()[0];
        match variation.proved {
            Some(Proved::Win) => theme::GOOD,
            Some(Proved::Loss) => theme::ACCENT,
            None if variation.point == best.point => BEST,
            None if variation.chance + NEARLY_BEST >= best.chance => BEST.mix(WEAKER, 120),
            None => WEAKER,
        }
    }

    /// The colour of the disc on this point, if it is a candidate.
    pub fn color_at(&self, point: Point) -> Option<Color> {
        let shows_twins = self.inquiry() != Inquiry::Best;
        let is_here =
            |it: &&PrincipalVariation| it.point == point || (shows_twins && it.twins.contains(&point));
        self.variations().iter().find(is_here).map(|variation| self.color(variation))
    }

    pub fn draw_candidates(&self, view: &mut View, grid: Grid) {
        if self.inquiry() != Inquiry::Best {
            return self.draw_survey_marks(view, grid);
        }
        for variation in self.variations() {
            let (text, style) = (disc_text(view.lang, variation), TextStyle::new(0, theme::TEXT).bold());
            view.badge(grid, variation.point, self.color(variation), text, style);
        }
    }

    /// Black's chance, from the left.
    pub fn draw_bar(&self, view: &mut View, area: Rect) {
        let Some((subject, best)) = self.subject.as_ref().zip(self.variations().first()) else {
            return view.rounded(area, area.h / 2, theme::CARD);
        };
        let chance = if subject.position.to_move() == Stone::Black { best.chance } else { 100 - best.chance };
        view.rounded(area, area.h / 2, if chance == 100 { theme::FAINT } else { theme::TEXT });
        if chance > 0 {
            let inside = area.inset(1, 1);
            let black = Rect { w: (inside.w * i32::from(chance) / 100).max(inside.h), ..inside };
            view.rounded(black, inside.h / 2, Color::BLACK);
        }
    }

    /// A stone, a verdict and a line of detail, in a band 56 high. While a tool is on, a tap on it ends that.
    pub fn draw_summary(&self, view: &mut View, area: Rect, has_room_for_stone: bool) {
        let Some((stone, verdict, detail)) = self.summary(view.lang) else { return };
        let way_out = if self.inquiry() == Inquiry::Best {
            self.is_unlimited.then_some(UNLIMITED)
        } else {
            Some(BEST_MOVES)
        };
        let mut column = area;
        if let Some(button) = way_out {
            let ink = view.button_face(button, area, Tone::Card);
            view.art(Xy::new(area.right() - 15, area.centre().y), 16, Art::Cross(ink));
            column = Rect { x: area.x + 8, w: area.w - 34, ..area };
        } else if has_room_for_stone {
            let centre = Xy::new(area.x + 20, area.centre().y);
            view.art(centre, 36, Art::Dot(theme::CONTROL));
            view.art(centre, 38, Art::Stone(stone));
            column = Rect { x: area.x + 46, w: area.w - 46, ..area };
        }
        let line = |y, h| Rect { y: area.y + y, h, ..column };
        view.text(line(3, 28), verdict, theme::BODY.aligned(Align::Left));
        view.text(line(31, 22), detail, TextStyle { size: 15, ..theme::CAPTION.aligned(Align::Left) });
    }

    /// Who stands how, and how sure that is.
    fn summary(&self, lang: Lang) -> Option<(Stone, String, String)> {
        let subject = self.subject.as_ref()?;
        let (mover, analysis) = (subject.position.to_move(), &subject.analysis);
        let name = |stone| lang.say(words::colour(stone));
        if subject.inquiry == Inquiry::Defences && analysis.proved != Some(Proved::Win) {
            let (verdict, detail) = self.defences_summary(lang, analysis.proved.is_some());
            return Some((mover, verdict, detail));
        }
        let Some(best) = analysis.variations.first() else {
            return Some((
                mover,
                lang.fill(StudyText::ToMove, &[&name(mover)]),
                lang.say(StudyText::Thinking).into(),
            ));
        };
        if let Some(proved) = analysis.proved {
            let winner = if proved == Proved::Win { mover } else { mover.other() };
            let verdict = lang.fill(StudyText::WinsIn, &[&name(winner), &winning_moves(best)]);
            return Some((winner, verdict, lang.say(StudyText::IsProved).into()));
        }
        let verdict = match subject.inquiry {
            Inquiry::FifthMoves => lang.say(AnalysisText::FifthMovesInOrder).into(),
            _ => lang.fill(StudyText::ToMoveWithChance, &[&name(mover), &best.chance]),
        };
        let detail = match self.task() {
            None => lang.fill(StudyText::Estimate, &[&analysis.depth]),
            Some(_) if self.is_unlimited => lang.fill(AnalysisText::DeepeningFreely, &[&analysis.depth]),
            Some(_) => lang.fill(StudyText::Deepening, &[&analysis.depth]),
        };
        Some((mover, verdict, detail))
    }

    /// A button for each of the best few, as many as `band` has room for.
    pub fn draw_lines(&self, view: &mut View, band: Rect) {
        if self.inquiry() != Inquiry::Best {
            return self.draw_tiles(view, band);
        }
        for (row, button) in LINES.into_iter().enumerate() {
            let area = Rect { y: band.y + ROW_PITCH * row as i32, h: 56, ..band };
            if area.bottom() > band.bottom() {
                break;
            }
            let Some(variation) = self.variations().get(row) else {
                view.rounded(area, theme::CORNER, theme::PANEL.mix(theme::CARD, 110));
                continue;
            };
            let is_shown = self.is_shown(button);
            view.button_face(button, area, if is_shown { Tone::Accent } else { Tone::Card });
            let disc = Xy::new(area.x + 28, area.centre().y);
            view.art(disc, 38, Art::Dot(self.color(variation)));
            let text = disc_text(view.lang, variation);
            view.text(Rect::around(disc, 36, 30), text, TextStyle::new(19, theme::TEXT).bold());
            draw_line(view, Rect { x: area.x + 56, w: area.w - 64, ..area }, variation, is_shown);
        }
    }
}

fn draw_line(view: &mut View, area: Rect, variation: &PrincipalVariation, is_shown: bool) {
    let lang = view.lang;
    let (verdict, color) = match variation.proved {
        Some(Proved::Win) => (lang.fill(StudyText::WinIn, &[&winning_moves(variation)]), theme::GOOD_TEXT),
        Some(Proved::Loss) => (lang.fill(StudyText::LossIn, &[&winning_moves(variation)]), theme::WARNING),
        None => (twins_text(variation), theme::TEXT),
    };
    let left = Rect::new(area.x, area.y + 4, 48, 26);
    let right = Rect { x: left.right() + 2, w: area.w - left.w - 6, ..left };
    view.text(left, variation.point.label(), TextStyle::new(21, theme::TEXT).bold().aligned(Align::Left));
    view.text(right, verdict, theme::CAPTION.colored(color).aligned(Align::Right));
    let replies: Vec<String> =
        variation.line.iter().skip(1).take(area.w as usize / 33).map(|point| point.label()).collect();
    let style = TextStyle::new(15, if is_shown { theme::TEXT } else { theme::MUTED }).aligned(Align::Left);
    view.text(Rect { y: area.y + 30, h: 22, ..area }, replies.join(" "), style);
}

/// How many moves the winner of a proved line makes.
fn winning_moves(variation: &PrincipalVariation) -> usize {
    variation.line.len().div_ceil(2)
}

fn twins_text(variation: &PrincipalVariation) -> String {
    match variation.twins[..] {
        [] => String::new(),
        [twin] => format!("= {}", twin.label()),
        _ => format!("×{}", variation.points().count()),
    }
}

pub fn disc_text(lang: Lang, variation: &PrincipalVariation) -> String {
    match variation.proved {
        Some(Proved::Win) => lang.say(StudyHeading::Win).into(),
        Some(Proved::Loss) => lang.say(StudyHeading::Loss).into(),
        None => variation.chance.to_string(),
    }
}
